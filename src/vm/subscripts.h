// `base[subscript]` and `base{subscript}` without adverbs.
//
// One element of a built-in aggregate is reached directly, and one of anything else through AT-POS
// and its family. Slices go to the core library's postcircumfix operators.
#pragma once

#include "object/value.h"

namespace kiln {

struct SubscriptForm {
    bool keyed;
    bool isItem;  // the subscript counts as one element even if it is a list
};

// An instance of a core class, or of a typed form of one, whose element methods are the built-in ones.
bool isBuiltIn(Value base);
// The base and the subscript may be containers. An undefined base in a container autovivifies.
Value readSubscript(Value base, Value subscript, SubscriptForm form, Need need);
// The value keeps its itemisation, for the sake of slices.
Value assignSubscript(Value base, Value subscript, SubscriptForm form, Value value, Need need);

}  // namespace kiln
