# Strings of codepoints, as they were given or in one of the normal forms.

class Uni is buffer does Positional[uint32] does Stringy {
    method COERCE(Mu $codes --> Uni:D) { self.new($codes) }
    method of() { uint32 }
    method Uni(Uni:D: --> Uni:D) { self }
    method codes(Uni:D: --> Int:D) { self.elems }
    multi method Bool(Uni:D: --> Bool:D) { self.elems > 0 }
    multi method Numeric(Uni:D: --> Int:D) { self.elems }
    multi method Int(Uni:D: --> Int:D) { self.elems }
    multi method EXISTS-POS(Uni:D: Int() $index --> Bool:D) { 0 <= $index < self.elems }
    multi method gist(Uni:D: --> Str:D) { self.^name ~ ':0x<' ~ self.list.fmt('%04x') ~ '>' }
    multi method raku(Uni:D: --> Str:D) {
        'Uni.new(' ~ self.list.fmt('0x%04x', ', ') ~ ')' ~ (self.WHAT =:= Uni ?? '' !! '.' ~ self.^name)
    }
    multi method ACCEPTS(Uni:D: Uni:D $topic --> Bool:D) { buffer-order(self, $topic) == Same }
}

class NFC is Uni {
    method new(|codes --> NFC:D) { Uni.new(|codes).NFC }
}

class NFD is Uni {
    method new(|codes --> NFD:D) { Uni.new(|codes).NFD }
}

class NFKC is Uni {
    method new(|codes --> NFKC:D) { Uni.new(|codes).NFKC }
}

class NFKD is Uni {
    method new(|codes --> NFKD:D) { Uni.new(|codes).NFKD }
}

multi sub infix:<cmp>(Uni:D $a, Uni:D $b --> Order:D) { buffer-order $a, $b }
multi sub infix:<eqv>(Uni:D $a, Uni:D $b --> Bool:D) { $a.WHAT =:= $b.WHAT && buffer-order($a, $b) == Same }
