# The rarer adverbs of match and subst, and what tr/// gives.

augment class Any {
    multi method match(Any:U: | --> Nil) { }
}

# What `:c` and `:p` without a position start from.
my sub end-of-match(Mu $latest --> Int:D) {
    my $match = $latest ~~ List ?? $latest.tail !! $latest;
    $match ~~ Match && $match ?? $match.to !! 0
}

# Applies `:nth` and `:x`. One number for `:nth` gives one Match; anything else gives a List.
my sub select-matches(Seq:D $all, Mu $nth, Mu $count) {
    my $matches := $all.cache;
    return $nth.THREAD: -> $each { select-matches $matches.Seq, $each, $count } if $nth ~~ Junction;
    with $nth {
        my $one = $nth !~~ Iterable;
        my $places = $nth ~~ Whatever ?? (max($matches.elems, 1),)
                  !! $nth ~~ Callable ?? ($nth.count ?? $nth($matches.elems) !! $nth(),)
                  !! $one ?? ($nth,) !! $nth;
        return $count.defined ?? () !! Nil if $nth ~~ Callable && $places[0] < 1;
        $matches := matches-at($matches, $places).cache;
        return $matches ?? $matches[0] !! Nil if $one && !$count.defined;
    }
    return $matches.eager.List without $count;
    my ($least, $most) = $count ~~ Whatever ?? (0, Inf)
                      !! $count ~~ Range    ?? ($count.min + $count.excludes-min, $count.max - $count.excludes-max)
                      !! $count ~~ Real     ?? ($count == Inf ?? 0 !! $count, $count)
                      !! X::Str::Match::x.new(got => $count).throw;
    my $taken := $matches.head($most).eager.List;
    $taken.elems >= $least ?? $taken !! ()
}

my sub matches-at(List:D $matches, $places --> Seq:D) {
    my $previous = 0;
    gather for $places.list -> $given {
        die "Attempt to retrieve before :1st match -- :nth($given)" if $given < 1;
        last if $given == Inf;
        my $place = $given.Int;
        die "Attempt to fetch match #$place after #$previous in :nth" if $place <= $previous;
        last unless $matches.EXISTS-POS($place - 1);
        take $matches[$place - 1];
        $previous = $place;
    }
}

my sub matches-as-text($found) { $found ~~ List ?? $found.map(*.Str).List !! $found.defined ?? $found.Str !! Nil }

# Applies `:samecase`, `:samemark` and `:samespace`. Where space is significant, it goes a word at a time.
my sub in-the-style-of(Str:D $text, Str:D $model, $case, $mark, $space, $sigspace --> Str:D) {
    my &restyle = -> $part, $pattern {
        my $cased = $case ?? $part.samecase($pattern) !! $part;
        $mark ?? $cased.samemark($pattern) !! $cased
    }
    return restyle $text, $model unless $space || $sigspace;
    my @words = $model.words;
    my $styled = @words ?? $text.subst(:g, /\S+/, -> $word { restyle ~$word, @words > 1 ?? @words.shift !! @words[0] }) !! $text;
    $space ?? $styled.samespace($model) !! $styled
}

# A string before and after a change. As a number, it is how many characters the change takes.
class StrDistance is Cool {
    has Str $.before;
    has Str $.after;

    multi method Str(StrDistance:D: --> Str:D) { $!after }
    multi method Bool(StrDistance:D: --> Bool:D) { $!before ne $!after }
    multi method Numeric(StrDistance:D: --> Int:D) { self.Int }
    multi method Int(StrDistance:D: --> Int:D) {
        my @after = $!after.comb;
        my @costs = 0..@after;
        for $!before.comb.kv -> $row, $character {
            my @next = $row + 1;
            for @after.kv -> $column, $other {
                @next.push: min @costs[$column] + ($character ne $other), @costs[$column + 1] + 1, @next[$column] + 1;
            }
            @costs = @next;
        }
        @costs.tail
    }
}
