# Renders Pod as plain text. `kiln --doc` uses it.
unit class Pod::To::Text;

method render($pod --> Str:D) { pod2text $pod }

proto sub pod2text($ --> Str:D) is export {*}
multi sub pod2text(Any:U $) { '' }
multi sub pod2text($other) { $other.Str }
multi sub pod2text(@blocks) { @blocks.map(&pod2text).grep(*.chars).join("\n\n") }
multi sub pod2text(Pod::Config:D $) { '' }
multi sub pod2text(Pod::Block::Comment:D $) { '' }
multi sub pod2text(Pod::Block:D $block) { inline $block }
multi sub pod2text(Pod::Block::Code:D $code) { inline($code).indent(4) }
multi sub pod2text(Pod::Heading:D $heading) { pod2text($heading.contents).indent(2 * min 2, $heading.level - 1) }
multi sub pod2text(Pod::Item:D $item) { ('* ' ~ pod2text($item.contents).chomp).indent(2 * $item.level) }
multi sub pod2text(Pod::Defn:D $definition) { $definition.term ~ "\n" ~ pod2text $definition.contents }

multi sub pod2text(Pod::Block::Named:D $block) {
    my $text = pod2text $block.contents;
    given $block.name {
        when 'pod' | 'para' { $text }
        when 'nested'       { $text.indent(4) }
        default             { "$_\n$text" }
    }
}

multi sub pod2text(Pod::Block::Table:D $table) {
    my @rows = ($table.headers, |$table.contents).grep(*.elems).map({ .map(&inline).List });
    my @widths = (^@rows.map(*.elems).max).map(-> $column { @rows.map({ (.[$column] // '').chars }).max });
    my @lines = @rows.map({ .kv.map({ sprintf '  %-*s', @widths[$^column], $^text }).join.trim-trailing });
    (|($table.caption || Empty), |@lines).map(* ~ "\n").join
}

multi sub pod2text(Pod::Block::Declarator:D $comment) { declaration($comment.WHEREFORE) ~ "\n" ~ $comment.contents }

sub inline($part --> Str:D) {
    return '' if $part ~~ Pod::FormattingCode && $part.type eq 'Z';
    $part ~~ Pod::Block ?? $part.contents.map(&inline).join !! $part.Str
}

sub declaration(Mu $subject --> Str:D) {
    given $subject {
        when Method:D    { "method {.name}" ~ parameters .signature, .signature.params.grep({ !.invocant && .name ne '%_' }) }
        when Sub:D       { "sub {.name}" ~ parameters .signature, .signature.params }
        when Code:D      { 'block ' ~ parameters .signature, .signature.params }
        when Attribute:D { "attribute {.type.^name} {.name}" }
        when Parameter:D { "parameter {.raku}" }
        when .HOW ~~ Metamodel::EnumHOW    { "enum {.^name} <{.^enum_value_list.map(*.key)}>" }
        when .HOW ~~ Metamodel::SubsetHOW  { "subset {.^name} of {.^refinee.^name}" }
        when .HOW ~~ Metamodel::ModuleHOW  { "module {.^name}" }
        when .HOW ~~ Metamodel::PackageHOW { "package {.^name}" }
        when .HOW ~~ Metamodel::ClassHOW   { "class {.^name}" }
        default                            { "role {.^name}" }
    }
}

sub parameters(Signature:D $signature, @shown --> Str:D) {
    my @lines = @shown.map({ .raku ~ ', ' ~ (.WHY ?? "# {.WHY}" !! '') });
    @lines.push("--> {$signature.returns.^name}") unless $signature.returns =:= Mu;
    @lines ?? "(\n" ~ @lines.map({ "\t$_\n" }).join ~ ')' !! '()'
}
