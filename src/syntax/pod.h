// What a unit says about itself: Pod blocks and declarator comments.
//
// The parser only notes where they are. core/pod/ makes objects of them when a program asks.
#pragma once

#include "object/value.h"

namespace kiln {

// The comments on one declaration.
struct DeclaratorDoc {
    Value subject;
    std::string_view leading;  // `#|` comments, with a space between them
    std::string_view trailing;
    Value block;  // the Pod::Block::Declarator, once someone has asked

    // A closure shares its routine's, and an instance its type's. Null if there is none.
    static DeclaratorDoc* find(Value subject);
    static DeclaratorDoc* findOrAdd(Value subject);
    Value asBlock();
};

// What one parser has passed, in no particular order.
struct Documentation {
    struct Text {
        enum class Role : std::uint8_t { Block, Leading, Trailing } role;
        std::size_t from;
        std::string_view text;
    };
    struct Declaration {
        Value subject;
        std::size_t from;
        std::size_t to;
    };
    Map<std::size_t, Text> texts;  // by position, since the parser may pass one twice
    Vec<Declaration> declarations;
    bool hasComments = false;  // perhaps; otherwise declarations are not noted
    Value pod;                 // `$=pod`, if it is wanted: an Array that is filled at the end
    Value finish;              // `$=finish`, likewise a container
    std::size_t finishFrom = 0;
};

}  // namespace kiln
