// The candidates, for built-in types, of the operators that are also instructions.
#include "vm/operators.h"

#include "object/number.h"
#include "object/str.h"
#include "vm/native.h"

namespace kiln {

// Null if the operands are not of the built-in types; the core library then converts them.
SUB("sub operate-directly(Str:D $operator, Mu $a, Mu $b)", Str* name, Value a, Value b) {
    const Value result = findOperation(name->symbol())->direct(unbox(a), unbox(b));
    return result ? result : nil();
}

SUB("multi sub prefix:<?>(Mu $value)", bool value) { return boolean(value); }
SUB("multi sub prefix:<so>(Mu $value)", bool value) { return boolean(value); }
SUB("multi sub prefix:<!>(Mu $value)", bool value) { return boolean(!value); }
SUB("multi sub prefix:<not>(Mu $value)", bool value) { return boolean(!value); }
SUB("sub so(Mu $value)", bool value) { return boolean(value); }
SUB("sub not(Mu $value)", bool value) { return boolean(!value); }
SUB("sub stepped(Mu $value, Bool $down)", Value value, bool down) { return step(value, down); }

}  // namespace kiln
