# Code objects, signatures and captures.

augment class Code {
    method arity(Code:D:) { self.signature.arity }
    method count(Code:D:) { self.signature.count }
    method returns(Code:D:) { self.signature.returns }
    method of(Code:D:) { self.signature.returns }
    multi method ACCEPTS(Code:D $code: Mu $topic is raw) { $code.count ?? $code($topic) !! $code() }
    multi method Str(Code:D: --> Str:D) {
        warn "{self.^name} object coerced to string (please use .gist or .raku to do that)";
        self.name
    }
    multi method raku(Code:D: --> Str:D) { '-> ' ~ self.signature.params.map(*.raku).join(', ') ~ ' { ... }' }
}

augment class Routine {
    multi method gist(Routine:D: --> Str:D) { self.name ?? '&' ~ self.name !! 'sub { }' }
    multi method raku(Routine:D: --> Str:D) { "sub {self.name} {self.signature.gist} \{ ... }" }
    method wrap(Routine:D: &wrapper) { Routine::WrapHandle.new(routine => self, wrapping => self!wrap(&wrapper)) }
    method unwrap(Routine:D: $handle --> Empty) {
        X::Routine::Unwrap.new.throw unless $handle ~~ Routine::WrapHandle && $handle.restore
    }
}

class Routine::WrapHandle {
    has Routine $!routine is built;
    has Code $!wrapping is built;
    method restore(--> Bool:D) { unwrap-routine $!routine, $!wrapping }
}

augment class Signature {
    multi method gist(Signature:D: --> Str:D) { '(' ~ self.params.map(*.raku).join(', ') ~ ')' }
    multi method raku(Signature:D: --> Str:D) { ':' ~ self.gist }
}

augment class Parameter {
    multi method raku(Parameter:D: --> Str:D) {
        self.type.^name ~ self.modifier ~ ' ' ~ self.prefix ~ (':' if self.named_names) ~ (self.name || self.sigil)
    }
}

augment class Capture {
    multi method Capture(Capture:D:) { self }
    multi method elems(Capture:D:) { self.list.elems }
    multi method AT-POS(Capture:D: Int() $index) is raw { self.list[$index] }
    multi method AT-KEY(Capture:D: Str() $key) is raw { self.hash{$key} }
}

multi sub trait_mod:<is>(Mu $target, *%traits) {
    my $name = %traits.keys[0];
    X::Inheritance::UnknownParent.new(child => $target.^name, parent => $name).throw unless $target.DEFINITE;
    X::Comp::Trait::Unknown.new(type => 'is', subtype => $name, declaring => ' ' ~ $target.^name).throw
}
