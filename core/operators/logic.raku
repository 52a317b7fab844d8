# The logical operators as routines, for metaoperators and `&[...]`, and those that need helpers.

multi sub infix:<?&>(Mu $a = True --> Bool:D) { ?$a }
multi sub infix:<?&>(Mu $a, Mu $b --> Bool:D) { ?$a && ?$b }
multi sub infix:<?|>(Mu $a = False --> Bool:D) { ?$a }
multi sub infix:<?|>(Mu $a, Mu $b --> Bool:D) { ?$a || ?$b }
multi sub infix:<?^>(Mu $a = False --> Bool:D) { ?$a }
multi sub infix:<?^>(Mu $a, Mu $b --> Bool:D) { ?$a != ?$b }
multi sub prefix:<?^>(Mu $a --> Bool:D) { !$a }

multi sub infix:<&&>(Mu \a = True) { a }
multi sub infix:<&&>(Mu \a, Mu \b) { a && forced b }
multi sub infix:<and>(Mu \a = True) { a }
multi sub infix:<and>(Mu \a, Mu \b) { a && forced b }
multi sub infix:<||>(Mu \a = False) { a }
multi sub infix:<||>(Mu \a, Mu \b) { a || forced b }
multi sub infix:<or>(Mu \a = False) { a }
multi sub infix:<or>(Mu \a, Mu \b) { a || forced b }
multi sub infix:<//>(Mu \a = Any) { a }
multi sub infix:<//>(Mu \a, Mu \b) { a // forced b }

# A reduction passes its later operands as code, so that they run only when they are needed.
my sub forced(Mu \operand) { operand ~~ Callable:D && operand.arity == 0 ?? operand.() !! operand }

sub infix:<^^>(**@operands is raw) { exclusive-or @operands.kv.map(-> $index, Mu \operand { ($index ?? forced(operand) !! operand).item }) }
sub infix:<xor>(|operands) { infix:<^^>(|operands) }
my sub exclusive-or-thunks(**@thunks) { exclusive-or @thunks.map({ decontainerize(.()).item }) }

# The one true operand; Nil as soon as there is a second; otherwise the last.
my sub exclusive-or(\operands) {
    my ($found, $outcome) = False, False;
    for operands -> Mu $operand {
        if $operand {
            return Nil if $found;
            $found = True;
            $outcome := $operand;
        }
        elsif !$found { $outcome := $operand }
    }
    decontainerize $outcome
}

# An operand after the first that is code is called with the value before it.
my sub follow-on(Mu \previous, Mu \operand) { operand ~~ Callable:D ?? (operand.count ?? operand.(previous) !! operand.()) !! operand }

multi sub infix:<andthen>(Slip:D $ where !*, Mu $, |) { Empty }
multi sub infix:<andthen>(+operands) { operands ?? follow-while(operands, True) !! True }
sub infix:<notandthen>(+operands) { operands ?? follow-while(operands, False) !! True }
sub infix:<orelse>(+operands) { operands ?? follow-while(operands, False, :keep) !! Nil }

# Goes on to the next operand while each is defined, or while each is not.
my sub follow-while(\operands, Bool:D $defined, :$keep) {
    my $value := operands[0];
    for 1 ..^ operands.elems -> $index {
        return $keep ?? $value !! Empty if $value.defined != $defined;
        $value := follow-on $value, operands[$index];
    }
    $value
}

multi sub infix:<o>() { -> Mu \value { value } }
multi sub infix:<o>(&only) { &only }
multi sub infix:<o>(&outer, &inner --> Block:D) {
    my &composed = &outer.count > 1 ?? -> |arguments { outer |inner |arguments } !! -> |arguments { outer inner |arguments };
    (&composed but Composition).joining(&outer, &inner)
}

# A composed function takes what the inner one takes, and gives what the outer one gives.
my role Composition {
    has &!outer;
    has &!inner;
    method joining(&!outer, &!inner) { self }
    method arity() { &!inner.arity }
    method count() { &!inner.count }
    method of() { &!outer.of }
}

# `$count` is how many times the operator has been true since it last turned on.
my sub flip-flop($count is rw, &starts, &ends, Str:D $spelling) {
    my $starting = !$count;
    return Nil if $starting && !starts;
    my $number = ++$count;
    my $ending = !($starting && $spelling.contains('fff')) && ends;
    $count = 0 if $ending;
    $starting && $spelling.starts-with('^') || $ending && $spelling.ends-with('^') ?? Nil !! $number
}
