# The metaobject classes. What they read and change in a type is in src/builtins/metamodel.cpp.

class Metamodel::MetaObject {
    method shortname(Mu $object --> Str:D) {
        my $name = self.name($object);
        my $start = 0;
        for ^$name.chars -> $at {
            last if $name.substr($at, 1) eq '[' | '+';
            $start = $at + 2 if $name.substr($at, 2) eq '::';
        }
        $name.substr($start)
    }

    method isa(Mu $object, Mu $type --> Bool:D) {
        return True if .WHERE == $type.WHAT.WHERE for self.mro($object);
        False
    }
    method does(Mu $object, Mu $type --> Bool:D) { type-accepts $type, $object }

    method parents(Mu $object, :$local, :$all --> List:D) {
        ($local ?? self!parents($object) !! self!classes($object, :$all).map(-> Mu \type { type if $++ })).List
    }
    method roles(Mu $object, :$local --> List:D) {
        self!classes($object, :$local, :all).map(-> Mu \type { |self!roles(type) }).List
    }
    method attributes(Mu $object, :$local --> List:D) {
        self!classes($object, :$local, :all).map(-> Mu \type { |self!attributes(type) }).List
    }
    method methods(Mu $object, :$local, :$all --> List:D) {
        self!classes($object, :$local, :$all).map(-> Mu \type { |self!methods(type) }).List
    }
    method find_method(Mu $object, Str() $name) { self.can($object, $name)[0] // Mu }
    method lookup(Mu $object, Str() $name) { self.find_method($object, $name) }

    method !classes(Mu $object, :$local, :$all --> List:D) {
        return ($object.WHAT,) if $local || !self.mro($object);
        self.mro($object).map(-> Mu \type { type if $all || type.WHERE != Cool.WHERE | Any.WHERE | Mu.WHERE }).List
    }
}

class Metamodel::ClassHOW is Metamodel::MetaObject {
    method new_type(Str :$name = '<anon>') { new-type $name, 'class', self.new }
}
class Metamodel::GrammarHOW is Metamodel::ClassHOW { }
class Metamodel::EnumHOW is Metamodel::MetaObject { }
class Metamodel::ParametricRoleGroupHOW is Metamodel::MetaObject { }
class Metamodel::ConcreteRoleHOW is Metamodel::MetaObject { }
class Metamodel::CurriedRoleHOW is Metamodel::MetaObject { }
class Metamodel::SubsetHOW is Metamodel::MetaObject { }
class Metamodel::DefiniteHOW is Metamodel::MetaObject { }
class Metamodel::CoercionHOW is Metamodel::MetaObject { }
class Metamodel::NativeHOW is Metamodel::MetaObject { }
class Metamodel::PackageHOW is Metamodel::MetaObject { }
class Metamodel::ModuleHOW is Metamodel::MetaObject { }
