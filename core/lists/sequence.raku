# The sequence operator.

multi sub infix:<...>(|parts --> Seq:D) { chained-sequence parts.list, False }
multi sub infix:<...^>(|parts --> Seq:D) { chained-sequence parts.list, True }
multi sub infix:<^...>(|parts --> Seq:D) { infix:<...>(|parts).skip }
multi sub infix:<^...^>(|parts --> Seq:D) { infix:<...^>(|parts).skip }
multi sub infix:<…>(|parts --> Seq:D) { infix:<...>(|parts) }
multi sub infix:<…^>(|parts --> Seq:D) { infix:<...^>(|parts) }
multi sub infix:<^…>(|parts --> Seq:D) { infix:<^...>(|parts) }
multi sub infix:<^…^>(|parts --> Seq:D) { infix:<^...^>(|parts) }

my sub sequence-terms(Mu $terms --> List:D) { type-accepts(Iterable, $terms) && $terms.DEFINITE ?? $terms.cache !! List.new($terms) }

# In `a ... b, c ... d` each middle list ends one sequence with its first item and starts the next.
my sub chained-sequence(List:D $parts, Bool:D $excludes-last --> Seq:D) {
    return sequence-terms($parts[0]).Seq if $parts.elems < 2;
    my \lists = $parts.map(-> Mu \part { sequence-terms part }).List;
    my \items = gather {
        my $seeds = lists[0];
        my $repeats = False;
        for lists[1 ..^ lists.end] -> $middle {
            my $matches = is-matcher $middle[0];
            my Mu $latest;
            for sequence($seeds<>, List.new($middle[0]), !$matches).skip(+$repeats) -> Mu \item {
                take item;
                $latest = item;
            }
            $seeds = $matches ?? ($latest<>, |$middle.skip) !! $middle;
            $repeats = $matches;
        }
        take $_ for sequence($seeds<>, lists.tail, $excludes-last).skip(+$repeats);
    }
    items.lazy-if(is-endless lists.tail[0])
}

my sub is-matcher(Mu $limit --> Bool:D) { !$limit.DEFINITE || type-accepts(Code, $limit) || type-accepts(Junction, $limit) }
my sub is-endless(Mu $limit --> Bool:D) { type-accepts(Whatever, $limit) || type-accepts(Num, $limit) && $limit.DEFINITE && $limit == Inf }

my sub sequence(Mu \left, Mu \right, Bool:D $excludes-last --> Seq:D) {
    my \seeds = sequence-terms left;
    my \ends = sequence-terms right;
    X::Cannot::Empty.new(action => 'get sequence endpoint', what => 'list (use * or :!elems instead?)').throw unless ends;
    my \limit = ends[0]<>;
    limit.sink if type-accepts(Failure, limit);
    my @plan;
    my \items = continue-sequence (gather @plan = take-seeds seeds, limit, $excludes-last), @plan, $excludes-last;
    return items.lazy if is-endless(limit) && !items.is-lazy;
    ends.EXISTS-POS(1) ?? (|items, |ends.skip).Seq !! items
}

# Takes the seeds. If the sequence goes on, gives what `continue-sequence` needs: the latest items, how
# many the end test takes, the generator, and the tests for the last item and for having gone past it.
my sub take-seeds(List:D $seeds, Mu $limit, Bool:D $excludes-last --> List:D) {
    my $endless = is-endless $limit;
    my $tests = type-accepts(Code, $limit) && !type-accepts(Regex, $limit) && $limit.DEFINITE;
    my $tested = $tests ?? $limit.count !! 1;
    my @recent;
    my &ends = $endless ?? Callable
        !! $tested <= 1 ?? -> Mu $item { $limit.ACCEPTS($item) }
        !! -> Mu $ { @recent >= $limit.arity && $limit(|@recent.tail($tested)) }

    my (&generate, &passed, @held);
    for $seeds<> -> Mu $seed {
        if type-accepts(Code, $seed) {
            &generate = $seed;
            last;
        }
        @recent.push($seed);
        @held.push($seed);
        if &ends && ends($seed) {
            @held.pop if $excludes-last;
            take $_<> for @held;
            return ();
        }
        take @held.shift<> if @held > 3;
    }
    unless &generate {
        X::Cannot::Empty.new(action => 'get sequence start value', what => 'list').throw unless @held;
        if @held.tail ~~ Str:D && $limit ~~ Str:D && @held.tail !~~ Numeric && @held == 1 && @held[0].chars == $limit.chars {
            take $_ unless $excludes-last && $_ eq $limit for strings-between(@held[0], $limit);
            return ();
        }
        my \deduced = deduce-sequence @held, $limit;
        &generate = deduced[0];
        &passed = deduced[1] unless $endless;
        # Numbers are computed afresh from the first of the seeds that were used, so that their type is even.
        if @held > 1 && !@held.first({ $_ !~~ Numeric:D }, :k).defined {
            @recent.splice(@recent - @held + 1);
            @held.splice(1);
        }
    }
    for @held -> Mu $seed {
        return () if &passed && $seed ~~ Real && passed($seed);
        take $seed<>;
    }

    @recent.item, $tested, &generate, &ends, &passed
}

# The generator that up to three seeds imply, and a test of whether an item has gone past the limit.
my sub deduce-sequence(@seeds, Mu $limit --> List:D) {
    my $last = @seeds.tail;
    my $bounded = type-accepts(Real, $limit) && $limit.DEFINITE;
    unless @seeds.first({ $_ !~~ Numeric:D }, :k).defined || @seeds == 1 {
        my $step = $last - @seeds[*-2];
        if @seeds == 2 || @seeds[1] - @seeds[0] == $step {
            return (* + $step), !$bounded || $step !~~ Real ?? Callable !! $step > 0 ?? * > $limit !! $step < 0 ?? * < $limit !! Callable;
        }
        X::Sequence::Deduction.new(from => @seeds.join(',')).throw
            unless @seeds[0] && @seeds[1] && @seeds[1] / @seeds[0] == $last / @seeds[1];
        my $ratio = $last / @seeds[1];
        $ratio .= Int if $ratio ~~ Rational && $ratio.denominator == 1;
        my $first = @seeds[0];
        my $rises = $last > @seeds[1];
        return (* * $ratio), !$bounded ?? Callable
            !! $ratio < 0 ?? { (.abs / -$ratio <=> $limit.abs) * (.abs <=> $limit.abs) < 0 && $_ != $first }
            !! $rises ?? * > $limit !! * < $limit;
    }

    my $comparable = $limit.DEFINITE && !is-endless($limit) && $limit !~~ Code && $limit !~~ Junction;
    my $direction = $comparable ?? $last cmp $limit !! @seeds > 1 ?? @seeds[*-2] cmp $last !! Less;
    return { $last }, Callable if @seeds > 1 && (@seeds[*-2] cmp $last) == Same;
    if $last ~~ Str:D && $last !~~ Numeric && $limit ~~ Str:D {
        my $step = $direction == More ?? -1 !! 1;
        return { (.ord + $step).chr }, { (.ord <=> $limit.ord) == $step } if $last.chars == 1 && $limit.chars == 1;
        return *.succ, { .chars > $limit.chars || .chars == $limit.chars && $_ gt $limit } if $direction != More;
    }
    $direction == More ?? (*.pred, $comparable ?? * before $limit !! Callable) !! (*.succ, $comparable ?? * after $limit !! Callable)
}
