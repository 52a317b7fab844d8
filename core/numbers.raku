# The number tower.

constant Inf = infinity;
constant NaN = not-a-number;

augment role Numeric {
    multi method Numeric(Numeric:D:) { unboxed self }
    multi method gist(Numeric:D: --> Str:D) { self.Str }
    multi method raku(Numeric:D: --> Str:D) { self.Str }
    multi method ACCEPTS(Numeric:D: Any:D $topic) { $topic == self }
}

augment role Real {
    multi method Real(Real:D:) { unboxed self }
    multi method WHICH(Real:D: --> ValueObjAt:D) { ValueObjAt.new(self.^name ~ '|' ~ self.raku) }
}

augment class Cool {
    multi method Real(Cool:D:) { self.Numeric }
    multi method Int(Cool:D:) { self.Numeric.Int }
}

class IntStr is Str is Int { }
sub val(Str:D $text) { parse-real($text) ~~ Int ?? box(IntStr, +$text, $text) !! $text }
