# The rarer ways to take a string apart.

augment class Cool {
    # Pieces of a size, with a gap after each that may be negative.
    multi method comb(Cool:D: Pair:D $cycle, $limit = Inf, :$partial --> Seq:D) {
        my $text = self.Str;
        my $size = max 1, $cycle.key.Int;
        my $stride = max 1, $size + $cycle.value.Int;
        my $last-start = $text.chars - ($partial ?? 1 !! $size);
        (0 .. $last-start div $stride).map({ $text.substr($_ * $stride, $size) }).head($limit)
    }

    # At each place the earliest delimiter wins, and of those the longest.
    multi method split(Cool:D: List:D $delimiters, $limit = Inf, :$skip-empty, :$k, :$v, :$kv, :$p --> Seq:D) {
        check-split-adverbs $k, $v, $kv, $p;
        my $text = self.Str;
        my $left = $limit ~~ Whatever || $limit == Inf ?? Inf !! $limit.Int + 0;
        return ().Seq unless $left > 0 && $text && $delimiters;
        my @upcoming = $delimiters.map: { find-delimiter $text, $_, 0 }
        my $start = 0;
        gather {
            while --$left > 0 {
                my $key = earliest-delimiter(@upcoming) // last;
                my ($from, $to, $found) = @upcoming[$key].list;
                take $text.substr($start, $from - $start) unless $skip-empty && $from == $start;
                take $key if $k || $kv;
                take $found if $v || $kv;
                take $key => $found if $p;
                $start = $to;
                my $next = max $to, $from + 1;
                for ^@upcoming -> $each {
                    @upcoming[$each] = find-delimiter $text, $delimiters[$each], $next
                        if @upcoming[$each] && @upcoming[$each][0] < $next;
                }
            }
            take $text.substr($start) unless $skip-empty && $start == $text.chars;
        }
    }
    multi method split(Cool:D: Seq:D $delimiters, |rest --> Seq:D) { self.split($delimiters.List, |rest) }
    multi method split(Cool:D: Range:D $delimiters, |rest --> Seq:D) { self.split($delimiters.List, |rest) }
}

# The start, end and text of the next occurrence, or an empty list.
my sub find-delimiter(Str:D $text, $delimiter, Int:D $from --> List:D) {
    return () if $from > $text.chars;
    if $delimiter ~~ Regex {
        my $match = $text.match($delimiter, :continue($from));
        return $match ?? ($match.from, $match.to, $match) !! ();
    }
    my $at = $text.index($delimiter.Str, $from);
    $at.defined ?? ($at, $at + $delimiter.chars, $delimiter.Str) !! ()
}

my sub earliest-delimiter(@upcoming) {
    my ($best, $key);
    for @upcoming.kv -> $index, $each {
        next unless $each;
        next if $best && ($best[0] < $each[0] || $best[0] == $each[0] && $best[1] >= $each[1]);
        $best = $each;
        $key = $index;
    }
    $key
}

my sub check-split-adverbs($k, $v, $kv, $p --> Nil) {
    return if ?$k + ?$v + ?$kv + ?$p <= 1;
    my @nogo = (:$k, :$v, :$kv, :$p).grep(*.value).map(*.key);
    X::Adverb.new(what => 'split', source => 'Str', :@nogo).throw
}

# What the adverbs of split make of the fields between one string's occurrences.
my sub interleave-delimiter(Seq:D $fields, Str:D $delimiter, $skip-empty, $k, $v, $kv, $p --> Seq:D) {
    check-split-adverbs $k, $v, $kv, $p;
    my $between = !$delimiter ?? () !! $k ?? (0,) !! $v ?? ($delimiter,) !! $kv ?? (0, $delimiter) !! $p ?? (0 => $delimiter,) !! ();
    return $skip-empty ?? $fields.grep(*.chars) !! $fields unless $between;
    my $started = False;
    gather for @$fields -> \field {
        if $started { .take for @$between }
        $started = True;
        take field if field || !$skip-empty;
    }
}

sub split($delimiter, Cool $text, |rest) { $text.split($delimiter, |rest) }
sub comb($matcher, Cool $text, |rest) { $text.comb($matcher, |rest) }
multi sub lines($source, |rest) { $source.lines(|rest) }
multi sub words($source, |rest) { $source.words(|rest) }
