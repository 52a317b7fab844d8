# Choosing items at random.

augment class Any {
    multi method pick(Any: HyperWhatever --> Seq:D) {
        my \items = self.cache;
        (^(items ?? Inf !! 0)).map: { items.pick(*).Slip }
    }
}

augment class Range {
    multi method roll(Range:D: $count --> Seq:D) {
        return self.list.roll($count) unless self.is-int || self.infinite;
        (^(self.infinite || self.elems ?? pick-count($count, self.elems) !! 0)).map: { self.roll }
    }

    multi method pick(Range:D: HyperWhatever --> Seq:D) { self.list.pick(**) }
    # A shuffle that remembers only the positions that it has disturbed.
    multi method pick(Range:D: $count --> Seq:D) {
        return self.list.pick($count) unless self.is-int && ($count !~~ Whatever || self.elems > 2 ** 24);
        my $left = self.elems;
        my $first = self.min + self.excludes-min;
        my %moved{Int};
        (^min($left, pick-count($count, $left))).map: {
            my $index = random-below $left--;
            my $chosen = %moved{$index} // $index;
            %moved{$index} = %moved{$left} // $left;
            $first + $chosen
        }
    }

    multi method rand(Range:D:) {
        my ($min, $max) = self.min, self.max;
        fail "Can only get a random value on Real values, did you mean .pick?" unless $min ~~ Real && $max ~~ Real;
        fail X::Range::Rand::InvalidEndpoints.new(:$min, :$max) unless -Inf < $min < $max < Inf;
        loop {
            my $fraction = 1e0.rand;
            my $value = $min * (1 - $fraction) + $max * $fraction;
            return $value if self.ACCEPTS($value);
        }
    }
}

# A count given as a number, `*` or code that takes the number of items. It is an Int or Inf.
my sub pick-count($count, $size) {
    $count ~~ Callable ?? pick-count($count($size), $size) !! $count ~~ Whatever || $count == Inf ?? Inf !! $count.Int + 0
}
