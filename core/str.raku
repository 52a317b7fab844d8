# Strings.

augment class Str {
    multi method gist(Str:D: --> Str:D) { self.Str }
    multi method raku(Str:D: --> Str:D) { '"' ~ self ~ '"' }
    multi method Bool(Str:D: --> Bool:D) { self.chars > 0 }
    multi method WHICH(Str:D: --> ValueObjAt:D) { ValueObjAt.new(self.^name ~ '|' ~ self) }
    multi method ACCEPTS(Str:D: Any:D $topic) { $topic.Str eq self }
    multi method Numeric(Str:D:) {
        parse-real(self) // X::Str::Numeric.new(source => self, pos => 0, reason => 'not a number').Failure
    }
}
