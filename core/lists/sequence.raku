# The sequence operator.

multi sub infix:<...>(Mu \first, Mu \last --> Seq:D) { sequence first, last, False }
multi sub infix:<...>(|parts --> Seq:D) { chained-sequence parts.list, False }
multi sub infix:<...^>(Mu \first, Mu \last --> Seq:D) { sequence first, last, True }
multi sub infix:<...^>(|parts --> Seq:D) { chained-sequence parts.list, True }
multi sub infix:<^...>(|parts --> Seq:D) { infix:<...>(|parts).skip }
multi sub infix:<^...^>(|parts --> Seq:D) { infix:<...^>(|parts).skip }
multi sub infix:<…>(|parts --> Seq:D) { infix:<...>(|parts) }
multi sub infix:<…^>(|parts --> Seq:D) { infix:<...^>(|parts) }
multi sub infix:<^…>(|parts --> Seq:D) { infix:<^...>(|parts) }
multi sub infix:<^…^>(|parts --> Seq:D) { infix:<^...^>(|parts) }

sub sequence-terms(Mu \terms --> List:D) { type-accepts(Iterable, terms) && !is-item(terms) ?? terms.cache !! (terms,) }

# In `a ... b, c ... d` each middle list ends one sequence with its first item and starts the next.
sub chained-sequence(List:D $parts, Bool:D $excludes-last --> Seq:D) {
    return sequence-terms($parts[0]).Seq if $parts.elems < 2;
    my \lists = $parts.map(-> Mu \part { sequence-terms part }).List;
    my \items = gather for 1 ..^ lists.elems -> $index {
        my $final = $index == lists.end;
        take $_ for $final ?? sequence(lists[$index - 1], lists[$index], $excludes-last) !! sequence(lists[$index - 1], (lists[$index][0],), True);
    }
    items.lazy-if(is-endless lists.tail[0])
}

sub is-endless(Mu $limit --> Bool:D) { type-accepts(Whatever, $limit) || type-accepts(Num, $limit) && $limit.DEFINITE && $limit == Inf }

sub sequence(Mu \left, Mu \right, Bool:D $excludes-last --> Seq:D) {
    my \seeds = sequence-terms left;
    my \ends = sequence-terms right;
    X::Cannot::Empty.new(action => 'get sequence endpoint', what => 'list (use * or :!elems instead?)').throw unless ends;
    my \limit = ends[0]<>;
    limit.sink if type-accepts(Failure, limit);
    my \items = integer-sequence(seeds, limit, $excludes-last) // gather produce-sequence(seeds, limit, $excludes-last);
    return items.lazy if is-endless(limit) && !items.is-lazy;
    ends.EXISTS-POS(1) ?? (|items, |ends.skip).Seq !! items
}

# An arithmetic sequence of small Ints, or Nil.
sub integer-sequence(List:D $seeds, Mu $limit, Bool:D $excludes-last) {
    my $endless = is-endless $limit;
    return Nil unless !$seeds.is-lazy && 1 <= $seeds.elems <= 2 && $seeds[0].WHAT =:= Int && $seeds.tail.WHAT =:= Int
        && ($endless || $limit.WHAT =:= Int && $limit.DEFINITE);
    my $first = $seeds[0];
    my $step = $seeds.elems == 2 ?? $seeds[1] - $first !! $endless || $first <= $limit ?? 1 !! -1;
    return integer-steps($first, $step, -1) if $endless;
    return Nil unless $step;
    my $distance = $limit - $first;
    integer-steps $first, $step, max(0, $distance div $step + 1 - ($excludes-last && $distance %% $step))
}

# Takes the seeds, and then what a generator among them, or one deduced from them, goes on to make.
sub produce-sequence(List:D $seeds, Mu $limit, Bool:D $excludes-last --> Nil) {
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
            return;
        }
        take @held.shift<> if @held > 3;
    }
    unless &generate {
        X::Cannot::Empty.new(action => 'get sequence start value', what => 'list').throw unless @held;
        if @held.tail ~~ Str:D && $limit ~~ Str:D && @held.tail !~~ Numeric && @held == 1 && @held[0].chars == $limit.chars {
            take $_ unless $excludes-last && $_ eq $limit for strings-between(@held[0], $limit);
            return;
        }
        my \deduced = deduce-sequence @held, $limit;
        &generate = deduced[0];
        &passed = deduced[1] unless $endless;
    }
    for @held -> Mu $seed {
        return if &passed && passed($seed);
        take $seed<>;
    }

    my $taken = &generate.count;
    my $remembered = max $taken, $tested;
    loop {
        my \made = $taken == 1 && @recent ?? generate(@recent[*-1]<>) !! $taken == 2 && @recent >= 2 ?? generate(@recent[*-2]<>, @recent[*-1]<>) !! generate(|@recent.tail($taken));
        for type-accepts(Slip, made) ?? made<> !! (made,) -> Mu \item {
            @recent.push(item);
            @recent.shift if @recent > $remembered;
            if &ends && ends(item) {
                take item unless $excludes-last;
                return;
            }
            return if &passed && passed(item);
            take item;
        }
    }
}

# The generator that up to three seeds imply, and a test of whether an item has gone past the limit.
sub deduce-sequence(@seeds, Mu $limit --> List:D) {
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
        my $rises = $last > @seeds[1];
        return (* * $ratio), !$bounded ?? Callable
            !! $ratio < 0 ?? ($ratio < -1 ?? *.abs > $limit.abs !! $ratio > -1 ?? *.abs < $limit.abs !! Callable)
            !! $rises ?? * > $limit !! * < $limit;
    }

    my $comparable = $limit.DEFINITE && !is-endless($limit) && $limit !~~ Code && $limit !~~ Junction;
    my $direction = @seeds > 1 ?? @seeds[*-2] cmp $last !! $comparable ?? $last cmp $limit !! Less;
    return { $last }, Callable if $direction == Same && @seeds > 1;
    if $last ~~ Str:D && $last !~~ Numeric && $limit ~~ Str:D {
        my $step = $direction == More ?? -1 !! 1;
        return { (.ord + $step).chr }, { (.ord <=> $limit.ord) == $step } if $last.chars == 1 && $limit.chars == 1;
        return *.succ, { .chars > $limit.chars || .chars == $limit.chars && $_ gt $limit } if $direction != More;
    }
    $direction == More ?? (*.pred, $comparable ?? * before $limit !! Callable) !! (*.succ, $comparable ?? * after $limit !! Callable)
}
