# Enums, Bool among them.

augment role Enumeration {
    method key(Enumeration:D: --> Str:D) { boxed-text self }
    method value(Enumeration:D:) { unboxed self }
    method enums(--> Map:D) { Map.new: self.^enum_value_list.map: { .key => .value } }
    multi method gist(Enumeration:D: --> Str:D) { self.key }
    multi method Str(Enumeration:D: --> Str:D) { self.value ~~ Str ?? self.value !! self.key }
    multi method raku(Enumeration:D: --> Str:D) { self.^name ~ '::' ~ self.key }
}

augment class Bool {
    multi method Str(Bool:D: --> Str:D) { self ?? 'True' !! 'False' }
    multi method raku(Bool:D: --> Str:D) { 'Bool::' ~ self.Str }
    multi method ACCEPTS(Bool:D: Mu $ --> Bool:D) { self }
    method succ(--> True) { }
    method pred(--> False) { }
}
