# List, Slip, Array and the native array, and the roles of things that hold items.

augment role Iterable {
    multi method lazy-if(Iterable:D: $condition) { $condition ?? self.lazy !! self }
}

augment role Positional {
    multi method of() { my \types = type-arguments(self, Positional); types ?? types[0] !! Mu }
}

augment class List {
    multi method List(List:D:) { self.WHAT =:= Slip ?? List.from-iterator(self.iterator) !! self }
    multi method Numeric(List:D:) { self.elems }
    multi method Int(List:D:) { self.elems }
    multi method Str(List:D: --> Str:D) { describe-structure self, '', { self.join(' ') } }
    multi method sink(List:D: --> Nil) { }
    multi method from(List:D:) { self[0].from }
    multi method to(List:D:) { self[*-1].to }

    multi method raku(List:D \list: --> Str:D) {
        my $prefix = is-item(list) ?? '$' !! '';
        describe-structure list, '@', {
            list.is-lazy ?? $prefix ~ lazy-raku(list)
                !! !list && $prefix ?? '$( )'
                !! "$prefix\({list.map(&item-raku).join(', ')}{',' if list.elems == 1})"
        }
    }

    multi method Capture(List:D: --> Capture:D) {
        fail X::Cannot::Lazy.new(action => 'create a Capture from') if self.is-lazy;
        my %named;
        my &is-named = -> Mu \item { type-accepts(Pair, item) && item.DEFINITE }
        %named{.key.Str} := .value for self.grep(&is-named);
        make-capture |self.grep(-> Mu \item { !is-named(item) }), |%named
    }

    multi method ACCEPTS(List:D: Mu $topic) {
        return $topic.THREAD({ self.ACCEPTS($_) }) if $topic ~~ Junction:D;
        return self if $topic !~~ Iterable:D && self && self[0] ~~ Capture:D;
        return False unless $topic ~~ Iterable:D;
        return True if self<> =:= $topic<>;
        !self.is-lazy && (!$topic.is-lazy || self.first(HyperWhatever, :k).defined) && items-match(self, $topic.cache, 0, 0)
    }

    multi method BIND-POS(List:D: $, Mu $) { X::Bind.new(target => 'an element of a List').throw }
    multi method DELETE-POS(List:D: $) { X::AdHoc.new(payload => 'Can not remove elements from a List').Failure }
    multi method push(List:D: |) { refuse-change self, 'push' }
    multi method append(List:D: |) { refuse-change self, 'append' }
    multi method unshift(List:D: |) { refuse-change self, 'unshift' }
    multi method prepend(List:D: |) { refuse-change self, 'prepend' }
    multi method pop(List:D: |) { refuse-change self, 'pop' }
    multi method shift(List:D: |) { refuse-change self, 'shift' }
    multi method shape(List:D: --> List:D) { (*,) }
}

my sub refuse-change(Mu $list, Str:D $method) { X::Immutable.new(typename => $list.^name, :$method).throw }
my sub item-raku(Mu \item) { item.raku }
my sub lazy-raku(Mu $list --> Str:D) {
    my \shown = $list.head(101).cache;
    '(' ~ shown.head(100).map(&item-raku).join(', ') ~ (shown > 100 ?? '...' !! shown == 1 ?? ',' !! '') ~ ').lazy'
}

# Whether the patterns from one position on match the items from another. `**` matches any run.
my sub items-match(List:D $patterns, List:D $items, Int:D $pattern is copy, Int:D $item is copy --> Bool:D) {
    my &has = { $items.is-lazy ?? $items.EXISTS-POS($_) !! $_ < $items.elems }
    while $pattern < $patterns.elems {
        my \matcher = $patterns[$pattern++];
        if type-accepts(HyperWhatever, matcher) {
            return True if $pattern == $patterns.elems;
            return False if $items.is-lazy;
            return ($item .. $items.elems).first({ items-match $patterns, $items, $pattern, $_ }).defined;
        }
        return False unless has($item) && matcher.ACCEPTS($items[$item++]);
    }
    not has($item)
}

augment class Slip {
    multi method defined(Slip:D: --> Bool:D) { ?self }
    multi method raku(Slip:D \slip: --> Str:D) {
        return 'Empty' unless slip;
        my $text = 'slip' ~ slip.List.raku;
        is-item(slip) ?? "\$($text)" !! $text
    }
    multi method CALL-ME(Slip:U: +values) { values.Slip }
}

augment class Array {
    multi method of(Array:U:) { element-types(self)[0] }
    multi method Array(Array:D:) { self.WHAT =:= Array ?? self !! Array.new(self<>) }
    multi method raku(Array:D \array: --> Str:D) {
        describe-structure array, '@', {
            my $items = array.is-lazy ?? '...' !! array.map(-> Mu $item { $item<>.raku }).join(', ');
            $items ~= ',' if !array.is-lazy && array.elems == 1 && array[0] ~~ Iterable:D;
            element-types(array)[0] !=:= Mu ?? "{array.^name}.new($items)" !! (is-item(array) ?? '$' !! '') ~ "[$items]"
        }
    }
    multi method grab(Array:D:) { self ?? self.splice(random-below(self.elems), 1)[0] !! Nil }
    multi method grab(Array:D: $count --> Seq:D) { (^min(self.elems, pick-count($count, self.elems))).map: { self.grab } }
}

augment class array {
    multi method of(array:U:) { element-types(self)[0] }
    multi method Numeric(array:D:) { self.elems }
    multi method Int(array:D:) { self.elems }
    multi method Str(array:D: --> Str:D) { self.join(' ') }
    multi method raku(array:D: --> Str:D) { "{self.^name}.new({self.map(*.raku).join(', ')})" }
    multi method Capture(array:D: --> Capture:D) { self.List.Capture }
    multi method ACCEPTS(array:D: Mu $topic) { self.List.ACCEPTS($topic) }
    multi method shape(array:D: --> List:D) { (*,) }
    multi method BIND-POS(array:D: |) { die 'Cannot bind to a natively typed array' }
    multi method DELETE-POS(array:D: |) { die 'Cannot delete from a natively typed array' }
    multi method grab(array:D:) { self ?? self.splice(random-below(self.elems), 1)[0] !! Nil }
    multi method grab(array:D: $count --> Seq:D) { (^min(self.elems, pick-count($count, self.elems))).map: { self.grab } }
}
