# From the text of one Pod block to its tree.

my sub parse-pod(Str:D $text) { PodParser.new(lines => $text.split("\n")).directive }

my sub indent-of(Str:D $line --> Int:D) { $line.chars - $line.trim-leading.chars }

# The first word of a line such as "=head1 Title", without its "="; otherwise empty.
my sub directive-of(Str:D $line --> Str:D) {
    my $word = $line.words.head // '';
    $word.starts-with('=') && $word.chars > 1 && $word.substr(1, 1).uniprop.starts-with('L') ?? $word.substr(1) !! ''
}

my sub after-word(Str:D $text --> Str:D) { $text.trim-leading.substr(($text.words.head // '').chars).trim-leading }

my class PodParser {
    has @.lines;
    has Int $!at = 0;

    method !line() { @!lines[$!at] }
    method !in-paragraph(--> Bool:D) { so self!line.defined && self!line.trim && !directive-of self!line }
    method !closes(Str:D $name, Str:D $line --> Bool:D) { directive-of($line) eq 'end' && $line.words[1] eqv $name }

    method !paragraph(--> Array:D) {
        my @taken;
        @taken.push(@!lines[$!at++]) while self!in-paragraph;
        @taken
    }

    # The options may go on over lines that start with "=" and a space, or until a bracket closes.
    method !config(Str:D $first --> Hash:D) {
        my $text = $first;
        $text ~= ' ' ~ after-word @!lines[$!at++] while self!line.defined && self!line.words.head(2).join.starts-with('=:');
        loop {
            return $_ with parse-pod-config $text;
            $text ~= "\n" ~ (@!lines[$!at++] // die "A bracket is not closed in the Pod options '$first'");
        }
    }

    method directive() {
        my $line = @!lines[$!at++];
        my $margin = indent-of $line;
        my $kind = directive-of $line;
        my $rest = after-word $line;
        X::Syntax::Pod::BeginWithoutIdentifier.new.throw if $kind eq 'begin' | 'for' && !$rest;
        if $kind eq 'begin' | 'for' | 'config' {
            my $name = $rest.words.head // '';
            my %config = self!config(after-word $rest);
            return Pod::Config.new(type => $name, :%config) if $kind eq 'config';
            return self!delimited($name, %config, $margin) if $kind eq 'begin';
            return pod-block $name, %config, self!paragraph.map({ without-margin $_, $margin }).Array;
        }
        my %config;
        if $rest.words.head eqv '#' {
            %config<numbered> = True;
            $rest = after-word $rest;
        }
        pod-block $kind, %config, [|($rest if $rest), |self!paragraph.map({ without-margin $_, $margin })]
    }

    method !delimited(Str:D $name, %config, Int:D $margin) {
        return pod-block $name, %config, self!verbatim($name, $margin) if $name eq any <code input output comment table defn>;
        my $holds-code = $name eq 'pod' | 'nested' || $name eq $name.uc || numbered-name($name, 'item').defined;
        my @contents;
        loop {
            my $line = self!line // X::Syntax::Pod::BeginWithoutEnd.new(type => $name, spaces => ' ' x $margin).throw;
            last if self!closes($name, $line);
            if !$line.trim { $!at++ }
            elsif directive-of($line) eq 'end' { die "Expected \"=end $name\" to terminate \"=begin $name\"; found \"{$line.trim}\" instead" }
            elsif directive-of $line { @contents.push(self.directive) }
            elsif $holds-code && indent-of($line) > $margin { @contents.push(self!indented-code) }
            else { @contents.push(pod-paragraph self!paragraph) }
        }
        $!at++;
        pod-container $name, %config, @contents
    }

    # An `=end` that is indented further belongs to the text, unless there is no other.
    method !verbatim(Str:D $name, Int:D $margin --> Array:D) {
        my $ends := ($!at ..^ @!lines).grep({ self!closes($name, @!lines[$_]) }).cache;
        my $end = $ends.first({ indent-of(@!lines[$_]) <= $margin }) // $ends.head
            // X::Syntax::Pod::BeginWithoutEnd.new(type => $name, spaces => ' ' x $margin).throw;
        my @taken = @!lines[$!at ..^ $end].map({ without-margin $_, $margin });
        $!at = $end + 1;
        @taken
    }

    method !indented-code(--> Pod::Block::Code:D) {
        my $margin = indent-of self!line;
        my @taken;
        @taken.push(without-margin @!lines[$!at++], $margin)
            while self!line.defined && (!self!line.trim || indent-of(self!line) >= $margin && !directive-of self!line);
        Pod::Block::Code.new(contents => @taken.join("\n").trim-trailing)
    }
}

my sub without-margin(Str:D $line, Int:D $margin --> Str:D) { $line.substr(min $margin, indent-of $line) }

# The level in a name such as "head2", which is 1 if it has none. Nil for any other name.
my sub numbered-name(Str:D $name, Str:D $stem) {
    return Nil unless $name.starts-with($stem);
    my $digits = $name.substr($stem.chars);
    !$digits ?? 1 !! $digits.comb.all.uniprop eq 'Nd' ?? $digits.Int !! Nil
}

my sub pod-paragraph(@lines --> Pod::Block::Para:D) {
    Pod::Block::Para.new(contents => parse-formatting squeeze-spaces @lines.join(' '))
}

my sub pod-container(Str:D $name, %config, @contents --> Pod::Block:D) {
    return Pod::Heading.new(level => $_, :%config, :@contents) with numbered-name $name, 'head';
    return Pod::Item.new(level => $_, :%config, :@contents) with numbered-name $name, 'item';
    Pod::Block::Named.new(:$name, :%config, :@contents)
}

# A block that holds lines of text and no other blocks.
my sub pod-block(Str:D $name, %config, @lines --> Pod::Block:D) {
    given $name {
        when 'comment' { Pod::Block::Comment.new(:%config, contents => @lines.map(* ~ "\n").join) }
        when 'table'   { parse-pod-table %config, @lines }
        when 'code' | 'input' | 'output' {
            my $allowed = $name eq 'code' ?? (%config<allow> // '').join !! ('A'..'Z').join;
            Pod::Block::Code.new(:%config, contents => @lines.map({ |parse-formatting($_, $allowed), "\n" }).flat)
        }
        when 'defn' {
            my ($term, @rest) = @lines.map(&squeeze-spaces).join("\n").trim.split("\n");
            my @paragraphs = @rest.join("\n").split("\n\n").map(&squeeze-spaces).grep(*.chars);
            Pod::Defn.new(:$term, :%config, contents => @paragraphs.map({ Pod::Block::Para.new(contents => $_) }))
        }
        default { pod-container $name, %config, [pod-paragraph(@lines) if @lines] }
    }
}

# The index of the bracket that closes the one at `$from`. Quotes hide brackets, except in a word list.
my sub closing-bracket(Str:D $text, Int:D $from --> Int) {
    my $opener = $text.substr($from, 1);
    my $closer = $opener.uniprop('bmg');
    my ($depth, $quote) = 0, '';
    loop (my $at = $from; $at < $text.chars; $at++) {
        my $character = $text.substr($at, 1);
        if $quote { $character eq '\\' ?? $at++ !! ($quote = '' if $character eq $quote) }
        elsif $character eq '"' | "'" && $opener ne '<' && $opener ne '«' { $quote = $character }
        elsif $character eq $opener { $depth++ }
        elsif $character eq $closer && --$depth == 0 { return $at }
    }
    Nil
}

my sub pod-config-value(Str:D $opener, Str:D $inside) {
    return "%($inside)".EVAL if $opener eq '{';
    my @values = $opener eq '<' ?? $inside.words !! $opener eq '«' ?? "qww«$inside»".EVAL !! "[$inside]".EVAL;
    @values == 1 ?? @values[0] !! @values.List
}

# Colon pairs: `:a :!b :3c :d<x y> :e(1, 2) :f{g => 1}`. Nil if a bracket is still open.
my sub parse-pod-config(Str:D $text --> Hash) {
    my %config;
    my $at = 0;
    while ($at = $text.index(':', $at)).defined {
        my $from = ++$at;
        $at++ while $at < $text.chars && !" \t\n:<«([\{".contains($text.substr($at, 1));
        my $key = $text.substr($from ..^ $at);
        my $opener = $text.substr($at, 1);
        my $digits = $key.comb.first(*.uniprop ne 'Nd', :k) // 0;
        if $opener && '<«([{'.contains($opener) {
            my $end = closing-bracket($text, $at) // return Nil;
            %config{$key} = pod-config-value $opener, $text.substr($at ^..^ $end);
            $at = $end;
        }
        elsif $digits { %config{$key.substr($digits)} = $key.substr(0, $digits).Int }
        elsif $key.starts-with('!') { %config{$key.substr(1)} = False }
        elsif $key { %config{$key} = True }
    }
    %config
}
