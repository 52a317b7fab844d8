# Lists, and anything else seen as one.

augment class Any {
    multi method list(Any:) { List.from-iterator(self.iterator) }
    multi method List(Any: --> List:D) { List.from-iterator(self.iterator) }
    multi method Slip(Any: --> Slip:D) { Slip.from-iterator(self.iterator) }
    multi method elems(Any:) { self.list.elems }
    multi method ACCEPTS(Any:D: Any:D $topic --> Bool:D) { self === $topic }
}

augment class List {
    multi method list(List:D:) { self }
    multi method Numeric(List:D:) { self.elems }
    multi method Str(List:D: --> Str:D) { self.join(' ') }
    multi method gist(List:D: --> Str:D) { '(' ~ self.map(*.gist).join(' ') ~ ')' }
    multi method raku(List:D: --> Str:D) { '(' ~ self.map(*.raku).join(', ') ~ ')' }
}

augment class Slip {
    multi method defined(Slip:D: --> Bool:D) { ?self }
}

augment class Array {
    multi method gist(Array:D: --> Str:D) { '[' ~ self.map(*.gist).join(' ') ~ ']' }
}

augment class Seq {
    multi method Bool(Seq:D: --> Bool:D) { ?self.cache }
    multi method Str(Seq:D: --> Str:D) { self.cache.Str }
    multi method gist(Seq:D: --> Str:D) { self.cache.gist }
    multi method AT-POS(Seq:D: Int() $index) is raw { self.cache[$index] }
}

augment class Pair {
    multi method gist(Pair:D: --> Str:D) { self.key.gist ~ ' => ' ~ self.value.gist }
}

augment class Map {
    method new(*@pairs) { self.CREATE.STORE(@pairs) }
}

augment class Junction {
    multi method gist(Junction:D: --> Str:D) { self!type ~ '(' ~ self!states.map(*.gist).join(', ') ~ ')' }
    multi method raku(Junction:D: --> Str:D) { self!type ~ '(' ~ self!states.map(*.raku).join(', ') ~ ')' }
    multi method Str(Junction:D:) { self.THREAD(*.Str) }
}

sub as-positional(Mu $value) { $value ~~ Positional:D ?? decontainerize($value) !! $value.list }
