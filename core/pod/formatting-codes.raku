# Formatting codes within Pod text, such as `B<bold>` and `L<text|target>`.

# Runs of white space become one space. Spaces that do not break are kept.
my sub squeeze-spaces(Str:D $text --> Str:D) {
    return $text.words.join(' ') unless $text.contains("\xA0" | "\x202F" | "\x180E");
    my $spaced = $text.comb.map({ $_ eq "\x180E" || !.trim && $_ ne "\xA0" && $_ ne "\x202F" ?? ' ' !! $_ }).join;
    $spaced.split(' ', :skip-empty).join(' ')
}

# Where the text of the code whose bracket is at `$from` starts and ends, and where the code ends.
# A single angle nests; several in a row end only at as many. An empty list if it is never closed.
my sub formatting-extent(Str:D $text, Int:D $from --> List:D) {
    my $opener = $text.substr($from, 1);
    my $closer = $opener eq '<' ?? '>' !! '»';
    my $start = $from + 1;
    $start++ while $opener eq '<' && $text.substr-eq('<', $start);
    with $start - $from > 1 ?? $text.index($closer x $start - $from, $start) !! Nil -> $end is copy {
        $end++ while $text.substr-eq($closer, $end + $start - $from);
        return $start, $end, $end + $start - $from;
    }
    my $depth = 0;
    for $from ..^ $text.chars -> $at {
        $depth++ if $text.substr-eq($opener, $at);
        return $from + 1, $at, $at + 1 if $text.substr-eq($closer, $at) && --$depth == 0;
    }
    ()
}

# Strings and Pod::FormattingCodes. Only the codes with the allowed letters are recognised.
my sub parse-formatting(Str:D $text, Str:D $allowed = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' --> Array:D) {
    my @parts;
    my &add-text = -> Str $more { @parts && @parts[*-1] ~~ Str ?? (@parts[*-1] ~= $more) !! $more && @parts.push($more) }
    my $done = 0;
    for (|$text.indices('<', 1), |$text.indices('«', 1)).sort -> $at {
        my $letter = $text.substr($at - 1, 1);
        next unless $at > $done && $allowed.contains($letter);
        my ($start, $end, $after) = formatting-extent($text, $at) || next;
        add-text $text.substr($done ..^ $at - 1);
        my $inside = $text.substr($start ..^ $end);
        $letter eq 'V' ?? add-text($inside) !! @parts.push(formatting-code $letter, $inside, $allowed);
        $done = $after;
    }
    add-text $text.substr($done);
    @parts
}

# What is shown and what follows its "|", which must not be within another code.
my sub split-at-bar(Str:D $text --> List:D) {
    my $depth = 0;
    for $text.comb.kv -> $at, $character {
        $depth++ if $character eq '<' | '«' && $at > 0 && 'A' le $text.substr($at - 1, 1) le 'Z' || $depth && $character eq '<';
        $depth-- if $depth && $character eq '>' | '»';
        return $text.substr(0, $at), $text.substr($at + 1) if $character eq '|' && !$depth;
    }
    $text, Str
}

my sub formatting-code(Str:D $type, Str:D $inside, Str:D $allowed --> Pod::FormattingCode:D) {
    return Pod::FormattingCode.new(:$type, contents => $inside) if $type eq 'C';
    if $type eq 'E' {
        my @meta = $inside.split(';').map(*.trim).map({ .uniprop eqv 'Nd' ?? .Int !! $_ });
        return Pod::FormattingCode.new(:$type, :@meta, contents => @meta.map(&entity-text));
    }
    my ($shown, $hidden) = $type eq 'L' | 'X' | 'D' ?? split-at-bar($inside) !! ($inside, Str);
    my @meta = !$hidden.defined ?? ()
            !! $type eq 'L'     ?? $hidden.trim
            !! $type eq 'D'     ?? $hidden.split(';').map(*.trim)
            !!                     $hidden.split(';').map({ .split(',').map(*.trim).Array });
    Pod::FormattingCode.new(:$type, :@meta, contents => parse-formatting $shown, $allowed)
}

# A codepoint, the name of an HTML entity, or a Unicode name.
my sub entity-text($entity --> Str:D) {
    return $entity.chr if $entity ~~ Int;
    my $listed = html-entities;
    with $listed.index(" $entity:") -> $at {
        my $from = $at + $entity.chars + 2;
        return $listed.substr($from).words.head.split(',').map(*.parse-base(16)).chrs;
    }
    unicode-by-name($entity) // die "\"$entity\" is not a valid HTML5 entity or Unicode name"
}
