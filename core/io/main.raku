# Calling MAIN with the command line's arguments, and explaining it when they do not fit.

my sub run-main(&main --> Nil) { sink RUN-MAIN &main, Nil }

sub RUN-MAIN(&main, Mu $mainline, Any :$in-as-argsfiles) {
    # The older way to take over the whole job.
    with main-hook(&main, '&ARGS-TO-CAPTURE') ?? Nil !! main-hook(&main, '&MAIN_HELPER') -> &helper {
        my &*MAIN = &main;
        return &helper.count == 2 ?? helper($in-as-argsfiles, $mainline) !! helper($mainline);
    }
    my &*ARGS-TO-CAPTURE = &capture-from-arguments;
    my &*GENERATE-USAGE  = &generate-usage;
    my $*USAGE := Proxy.new(FETCH => -> $ { generate-usage &main }, STORE => -> $, $ { X::Assignment::RO.new(value => '$*USAGE').throw });

    note "'is rw' on parameters of 'sub MAIN' usually cannot be satisfied.\nDid you mean 'is copy'?"
        if &main.candidates.first(*.signature.params.first(*.rw));
    my $capture = (main-hook(&main, '&ARGS-TO-CAPTURE') // &capture-from-arguments)(&main, @*ARGS);
    my $*MAIN-IS-RUNNING = True;
    for &main.candidates -> &candidate {
        my $arguments = fit-arguments &candidate, $capture;
        return main |$arguments if &candidate.cando($arguments);
    }

    my $asked = ?$capture.hash<help>;
    with main-hook &main, '&GENERATE-USAGE' -> &generate { ($asked ?? $*OUT !! $*ERR).say: generate &main, |$capture }
    orwith main-hook &main, '&USAGE' -> &usage { usage }
    else { ($asked ?? $*OUT !! $*ERR).say: generate-usage &main, |$capture }
    exit $asked ?? 0 !! 2;
}

my sub main-hook(&main, Str:D $name) { symbol-beside(&main, $name) }
my sub main-option(&main, Str:D $name) { (dynamic-variable('%*SUB-MAIN-OPTS') // symbol-beside(&main, '%*SUB-MAIN-OPTS') // {}){$name} }

# An option that was given once still suits a `:@list` parameter.
my sub fit-arguments(&candidate, Capture:D $capture --> Capture:D) {
    my %named = $capture.hash;
    for &candidate.signature.params.grep({ .named && .sigil eq '@' }) -> $parameter {
        for $parameter.named_names -> $name {
            next unless %named{$name}:exists;
            my @values = %named{$name}.list;
            my $of = $parameter.type.of;
            %named{$name} := $of =:= Mu || !@values.map(* ~~ $of).all ?? @values !! Array.^parameterize($of).new(@values);
        }
    }
    \(|$capture.list, |%named.Map)
}

my sub capture-from-arguments(&main, @arguments --> Capture:D) {
    my @left = @arguments;
    my (@positional, %named);
    my &convert = -> Str() $text { command-line-value &main, $text }
    my &set = -> Str:D $name, Mu $value { (%named{$name} //= []).push: $value }
    while @left {
        my $word = @left.shift.Str;
        last if $word eq '--';
        my $marker = $word.starts-with('--') ?? 2 !! $word.chars > 1 && ($word.starts-with('-') || $word.starts-with(':')) ?? 1 !! 0;
        if !$marker || $word.starts-with('---') {
            @positional.push: convert $word;
            main-option(&main, 'named-anywhere') ?? next !! last;
        }
        my ($name, $text) = $word.substr($marker).split('=', 2);
        my $negation = $name.starts-with('/') ?? 1 !! $name.starts-with('no-') && main-option(&main, 'allow-no') ?? 3 !! 0;
        $name = $name.substr($negation);
        my $bundled = $marker == 1 && $name.chars > 1 && main-option(&main, 'bundling');
        if $bundled && ($negation || $text.DEFINITE) {
            note "Can't combine bundling with explicit negation or arguments";
            exit 1;
        }
        if $text.DEFINITE { set $name, $negation ?? convert($text) but False !! convert($text) }
        elsif $marker == 1 && main-option(&main, 'numeric-suffix-as-value') && $name.chars > 1 && val($name.substr(1)) ~~ Int {
            set $name.substr(0, 1), convert $name.substr(1);
        }
        elsif $bundled { set $_, True for $name.comb }
        elsif !$negation && @left && option-needs-value(&main, $name) { set $name, convert @left.shift }
        else { set $name, !$negation }
    }
    @positional.append: @left.map(&convert);
    \(|@positional.List, |Map.new(%named.map({ .key => .value.elems == 1 ?? .value[0] !! .value })))
}

# Whether `--name value` is one option: a switch could not be bound to that parameter.
my sub option-needs-value(&main, Str:D $name --> Bool:D) {
    my @parameters = &main.candidates.map(*.signature.params.Slip).grep({ .named && $name eq .named_names.any });
    so @parameters && !@parameters.first({ .sigil eq '$' && .type.ACCEPTS(True) && .type !=:= Int && .type !=:= Cool })
}

# A word that names an enum value stands for it, and one that reads as a number is an allomorph.
my sub command-line-value(&main, Str:D $text) {
    for &main.candidates.map(*.signature.params.Slip).map(*.type).grep(Enumeration) -> $type {
        return $_ with $type.^enum_value_list.first({ $text eq .key | "{$type.^name}::{.key}" });
    }
    if $text.chars && $text.substr(0, 1) ne $text.substr(0, 1).lc {
        my \named = symbol-beside(&main, $text) // core-symbol($text);
        return named if named.DEFINITE && named.HOW ~~ Metamodel::EnumHOW;
    }
    my $value = $text eq '' ?? $text !! val $text;
    my $target := main-option &main, 'coerce-allomorphs-to';
    $value ~~ Allomorph && $target !=:= Any && $target !=:= Nil ?? $value."{$target.^name}"() !! $value
}

multi sub trait_mod:<is>(Routine:D $routine, :$hidden-from-USAGE!) { $routine does HiddenFromUsage }
my role HiddenFromUsage {
    method is-hidden-from-USAGE(--> True) { }
}

my sub generate-usage(&main, |given --> Str:D) {
    my @candidates = &main.candidates.grep({ $_ !~~ HiddenFromUsage });
    my @chosen = given.list ?? @candidates.grep({ subcommand-of($_) andthen $_ eq given.list[0] }) !! ();
    @candidates = @chosen if @chosen;
    my $program = $*PROGRAM-NAME eq '-e' ?? "-e '...'" !! shortest-program-name;
    my @lines = @candidates.map: -> &candidate {
        my @parameters = &candidate.signature.params;
        my @named = @parameters.grep(*.named).sort(*.optional).sort(*.slurpy);
        my @words = $program, |@named.map(&option-usage), |@parameters.grep({ !.named }).map(&argument-usage);
        '  ' ~ @words.grep(*.chars).join(' ') ~ (" -- {.Str.lines.join(' ')}" with &candidate.WHY)
    }
    ('Usage:', |@lines, |parameter-notes(@candidates)).join("\n")
}

my sub shortest-program-name(--> Str:D) {
    my $name = $*PROGRAM.basename;
    $*SPEC.path.map({ .IO.add($name) }).first({ .e && .x }) ~~ $*PROGRAM ?? $name !! $*PROGRAM-NAME
}

my sub subcommand-of(&candidate) {
    &candidate.signature.params.first(*.positional) andthen .constraint_list.first(Str:D)
}

my sub argument-usage(Parameter:D $parameter --> Str:D) {
    my @literals = $parameter.constraint_list.grep(Cool:D);
    my $text = @literals ?? @literals.map(*.gist).join('|') !! '<' ~ ($parameter.usage-name || $parameter.type.^name) ~ '>';
    $text = "'$text'" if $text.contains(' ');
    $parameter.slurpy || $parameter.capture ?? "[$text ...]" !! $parameter.optional ?? "[$text]" !! $text
}

my sub option-usage(Parameter:D $parameter --> Str:D) {
    return $parameter.name ?? "[--<{$parameter.usage-name}>=...]" !! '' if $parameter.slurpy;
    $parameter.optional ?? '[' ~ option-spelling($parameter) ~ ']' !! option-spelling($parameter)
}

my sub option-spelling(Parameter:D $parameter --> Str:D) {
    my $names = $parameter.named_names.reverse.map({ (.chars == 1 ?? '-' !! '--') ~ $_ }).join('|');
    my $type := $parameter.sigil eq '@' ?? $parameter.type.of !! $parameter.type;
    my @subsets = $parameter.constraint_list.grep({ .HOW ~~ Metamodel::SubsetHOW });
    my $name = @subsets ?? @subsets[0].^shortname !! $type =:= Mu ?? 'Any' !! $type.^shortname;
    return $names if $type =:= Bool;
    return "$names=<$name> ..." if $parameter.sigil eq '@';
    return "$names=<$name> ({$type.^enum_value_list.map(*.key).sort.join(' ')})" if $type ~~ Enumeration;
    True ~~ $type ?? "$names\[=$name]" !! "$names=<$name>"
}

# A table of the parameters that are documented.
my sub parameter-notes(@candidates --> List:D) {
    my @rows = @candidates.map(*.signature.params.Slip).grep(*.WHY).map(-> $parameter {
        my $default = ($parameter.default andthen .() andthen " [default: {$_ ~~ Str ?? "'$_'" !! .gist}]");
        ($parameter.named ?? option-spelling($parameter) !! argument-usage($parameter)) => $parameter.WHY.Str ~ ($default // '')
    }).unique(:as(*.key));
    my $width = @rows.map(*.key.chars).max;
    @rows ?? ('  ', |@rows.map({ '    ' ~ .key ~ ' ' x $width + 4 - .key.chars ~ .value })).List !! ()
}
