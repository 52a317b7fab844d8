// The types that C++ knows by number. Their ids are constants, so that a value can be made or
// recognised without its type having been built. Their methods are in src/builtins and core/.
#pragma once

#include <cstdint>

// X(id, Raku name, form, parent, representation, roles). A type of the form Declared takes its
// parents, roles and attributes from its declaration in core/.
// clang-format off
#define KILN_CORE_TYPES(X) \
    X(Mu, "Mu", Class, Mu, Instance, "") \
    X(Any, "Any", Class, Mu, Instance, "") \
    X(Cool, "Cool", Class, Any, Instance, "") \
    X(Nil, "Nil", Class, Cool, Instance, "") \
    X(Junction, "Junction", Class, Mu, Junction, "") \
    X(Numeric, "Numeric", Role, Mu, Instance, "") \
    X(Real, "Real", Role, Mu, Instance, "Numeric") \
    X(Rational, "Rational", Role, Mu, Instance, "Real") \
    X(Stringy, "Stringy", Role, Mu, Instance, "") \
    X(Positional, "Positional", Role, Mu, Instance, "") \
    X(Associative, "Associative", Role, Mu, Instance, "") \
    X(Callable, "Callable", Role, Mu, Instance, "") \
    X(Iterable, "Iterable", Role, Mu, Instance, "") \
    X(Iterator, "Iterator", Role, Mu, Instance, "") \
    X(PositionalBindFailover, "PositionalBindFailover", Role, Mu, Instance, "") \
    X(Sequence, "Sequence", Role, Mu, Instance, "PositionalBindFailover") \
    X(Enumeration, "Enumeration", Role, Mu, Instance, "") \
    X(Int, "Int", Class, Cool, Boxed, "Real") \
    X(Num, "Num", Class, Cool, Boxed, "Real") \
    X(Rat, "Rat", Class, Cool, Boxed, "Rational") \
    X(FatRat, "FatRat", Class, Cool, Boxed, "Rational") \
    X(Str, "Str", Class, Cool, Boxed, "Stringy") \
    X(Bool, "Bool", Enum, Int, Boxed, "") \
    X(Order, "Order", Enum, Int, Boxed, "Enumeration") \
    X(List, "List", Class, Cool, List, "Iterable Positional") \
    X(Slip, "Slip", Class, List, List, "") \
    X(Array, "Array", Class, List, Array, "") \
    X(NativeArray, "array", Class, Cool, Array, "Iterable Positional") \
    X(Seq, "Seq", Class, Cool, Seq, "Iterable Sequence") \
    X(Range, "Range", Class, Cool, Range, "Iterable Positional") \
    X(Map, "Map", Class, Cool, Hash, "Iterable Associative") \
    X(Hash, "Hash", Class, Map, Hash, "") \
    X(Stash, "Stash", Class, Hash, Hash, "") \
    X(Pair, "Pair", Class, Any, Pair, "Associative") \
    X(Capture, "Capture", Class, Any, Capture, "") \
    X(Code, "Code", Class, Any, Code, "Callable") \
    X(Block, "Block", Class, Code, Code, "") \
    X(WhateverCode, "WhateverCode", Class, Code, Code, "") \
    X(Routine, "Routine", Class, Block, Code, "") \
    X(Sub, "Sub", Class, Routine, Code, "") \
    X(Method, "Method", Class, Routine, Code, "") \
    X(Submethod, "Submethod", Class, Routine, Code, "") \
    X(Regex, "Regex", Class, Method, Code, "") \
    X(Signature, "Signature", Class, Any, Signature, "") \
    X(Parameter, "Parameter", Class, Any, Parameter, "") \
    X(Attribute, "Attribute", Class, Any, Attribute, "") \
    X(Scalar, "Scalar", Class, Any, Scalar, "") \
    X(Proxy, "Proxy", Class, Any, Proxy, "") \
    X(Whatever, "Whatever", Class, Any, Instance, "") \
    X(HyperWhatever, "HyperWhatever", Class, Any, Instance, "") \
    X(ObjAt, "ObjAt", Class, Any, Boxed, "") \
    X(ValueObjAt, "ValueObjAt", Class, ObjAt, Boxed, "") \
    X(NativeIterator, "NativeIterator", Class, Any, Opaque, "Iterator") \
    X(Opaque, "Opaque", Class, Any, Opaque, "") \
    X(Match, "Match", Declared, Capture, Opaque, "") \
    X(Exception, "Exception", Declared, Any, Instance, "") \
    X(Failure, "Failure", Declared, Nil, Instance, "")
// clang-format on

namespace kiln {

enum class TypeId : std::uint32_t {
#define KILN_ID(id, ...) id,
    KILN_CORE_TYPES(KILN_ID)
#undef KILN_ID
        FirstDynamic
};

// What dispatch caches compare: a type, and whether the value is its type object.
using TypeKey = std::uint32_t;
constexpr TypeKey instanceKey(TypeId id) { return static_cast<TypeKey>(id) * 2; }
constexpr TypeKey typeObjectKey(TypeId id) { return instanceKey(id) + 1; }

}  // namespace kiln
