# Comparing values of any type, and finding the least and the greatest.

multi sub infix:<cmp>($a, $b --> Order:D) {
    return More if $a ~~ Num:D && $a == Inf || $b ~~ Num:D && $b == -Inf;
    return Less if $a ~~ Num:D && $a == -Inf || $b ~~ Num:D && $b == Inf;
    $a<> =:= $b<> ?? Same !! $a.Stringy.Str cmp $b.Stringy.Str
}
multi sub infix:<cmp>(ComplexStr:D $a, ComplexStr:D $b --> Order:D) { $a.Numeric cmp $b.Numeric || $a.Str cmp $b.Str }
multi sub infix:<cmp>(Code:D $a, Code:D $b --> Order:D) { $a.name cmp $b.name }

multi sub infix:<before>($? --> True) { }
multi sub infix:<before>($a, $b --> Bool:D) { ($a cmp $b) < 0 }
multi sub infix:<after>($? --> True) { }
multi sub infix:<after>($a, $b --> Bool:D) { ($a cmp $b) > 0 }

multi sub infix:<eqv>($? --> True) { }
multi sub infix:<eqv>(Mu $a, Mu $b) {
    return $a.THREAD(-> Mu $state { $state eqv $b }) if $a ~~ Junction:D;
    return $b.THREAD(-> Mu $state { $a eqv $state }) if $b ~~ Junction:D;
    $a.WHAT =:= $b.WHAT && $a.DEFINITE == $b.DEFINITE && $a.raku eq $b.raku
}

augment class Any {
    multi method minmax(Any: &by?, :by(&named) --> Range:D) {
        X::Cannot::Lazy.new(action => '.minmax').throw if self.is-lazy;
        my &order = &by // &named // &infix:<cmp>;
        my &compare = compares-two(&order) ?? &order !! -> $a, $b { order($a) cmp order($b) }
        my ($min, $max, $excludes-min, $excludes-max);
        for self.Seq -> $item {
            next unless $item.defined;
            my $range = $item ~~ Range ?? $item !! $item ~~ Positional ?? $item.minmax(&order) !! Nil;
            my ($low, $high) = $range.defined ?? $range.bounds !! ($item, $item);
            ($min, $excludes-min) = $low, $range.?excludes-min if !$min.defined || compare($low, $min) < 0;
            ($max, $excludes-max) = $high, $range.?excludes-max if !$max.defined || compare($high, $max) > 0;
        }
        Range.new($min // Inf, $max // -Inf, :$excludes-min, :$excludes-max)
    }
    multi method minpairs(Any: --> Seq:D) { extreme-pairs(self, Nil, -1).Seq }
    multi method maxpairs(Any: --> Seq:D) { extreme-pairs(self, Nil, 1).Seq }

    method !sorted-keys(Any: &by --> Seq:D) {
        my \items = self.cache;
        items.keys.sort: !&by ?? { items[$_] } !! compares-two(&by) ?? { by(items[$^a], items[$^b]) } !! { by(items[$_]) }
    }
}

multi sub minmax(+values, :&by --> Range:D) { values.minmax(:&by) }
multi sub infix:<minmax>(+values --> Range:D) { values.minmax }

# The pairs whose values tie for least or greatest; `$direction` is the sign that makes one better.
my sub extreme-pairs(Mu $source, Mu $by, Int:D $direction --> List:D) {
    my &compare = !$by ?? &infix:<cmp> !! compares-two($by) ?? $by !! -> $a, $b { $by($a) cmp $by($b) }
    my @best;
    for $source.pairs -> $pair {
        next unless $pair.value.defined;
        my $order = @best ?? compare($pair.value, @best[0].value) * $direction !! 1;
        @best = () if $order > 0;
        @best.push($pair) if $order >= 0;
    }
    @best.List
}

# min or max with `:v`, `:k`, `:kv` or `:p`, numbered in that order.
my sub all-extremes(Mu $source, Mu $by, Int:D $direction, Int:D $adverb --> List:D) {
    extreme-pairs($source, $by, $direction).map((*.value, *.key, *.kv.Slip, *.self)[$adverb]).List
}
