# Choosing items at random.

augment class Any {
    multi method roll(Any:) is raw {
        my \items = self.cache;
        fail X::Cannot::Lazy.new(action => '.roll from') if items.is-lazy;
        items ?? items[random-below items.elems] !! Nil
    }
    multi method roll(Any: $count --> Seq:D) {
        my \items = self.cache;
        X::Cannot::Lazy.new(action => '.roll from').throw if items.is-lazy;
        my $size = items.elems;
        (^($size ?? pick-count($count, $size) !! 0)).map: { items[random-below $size] }
    }

    multi method pick(Any:) is raw {
        my \items = self.cache;
        items.is-lazy ?? X::Cannot::Lazy.new(action => '.pick from').Failure !! items.roll
    }
    multi method pick(Any: HyperWhatever --> Seq:D) {
        my \items = self.cache;
        (^(items ?? Inf !! 0)).map: { items.pick(*).Slip }
    }
    multi method pick(Any: $count --> Seq:D) {
        my \items = self.cache;
        X::Cannot::Lazy.new(action => '.pick from').throw if items.is-lazy;
        my @left = items;
        (^min(@left.elems, pick-count($count, @left.elems))).map: {
            my $index = random-below @left.elems;
            my \chosen = @left[$index]<>;
            @left[$index] = @left[*-1];
            @left.pop;
            chosen
        }
    }
}

augment class Range {
    multi method roll(Range:D:) {
        return Nil if self.infinite;
        return self.list.roll unless self.is-int;
        self.elems ?? self[random-below self.elems] !! Nil
    }
    multi method roll(Range:D: $count --> Seq:D) {
        return self.list.roll($count) unless self.is-int || self.infinite;
        (^(self.infinite || self.elems ?? pick-count($count, self.elems) !! 0)).map: { self.roll }
    }

    multi method pick(Range:D:) { self.roll }
    multi method pick(Range:D: HyperWhatever --> Seq:D) { self.list.pick(**) }
    # A shuffle that remembers only the positions that it has disturbed.
    multi method pick(Range:D: $count --> Seq:D) {
        return self.list.pick($count) unless self.is-int;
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
sub pick-count($count, $size) {
    $count ~~ Callable ?? pick-count($count($size), $size) !! $count ~~ Whatever || $count == Inf ?? Inf !! $count.Int + 0
}
