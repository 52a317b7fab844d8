// The instructions that a regex compiles to.
//
// The matcher has a position, a log of captures, a stack of choices to go back to, and registers. A
// register holds a mark (a position, and the heights of the stack and the log) or a loop's count. An
// instruction that fails resumes the latest choice.
#pragma once

#include "object/match.h"
#include "regex/characters.h"
#include "vm/methods.h"

namespace kiln::regex {

class Automaton;
struct ProtoTable;

enum class Op : std::uint8_t {
    Char,      // min
    Literal,   // node
    Set,       // set
    Span,      // set, min to max times, for good
    Greedy,    // likewise, giving back; `follow` holds what can come next, `flag` that no Latin-1 is in both
    Frugal,    // likewise, taking more
    Anchor,    // node
    Jump,      // target
    Try,       // marks reg, and leaves a choice to go to target; goes there at once unless `set` has the next
               // character
    TryLater,  // marks reg, and goes to target leaving a choice to go on here
    Count,     // starts `counter` with min and max, or with what the node's code gives
    Loop,  // ends an iteration that began at reg, cutting back to it if `flag`; goes to target unless it was
           // empty
    Mark,  // reg
    Cut,   // drops the choices made since reg
    Rewind,       // goes back to reg's position
    Reject,       // cuts, and fails
    AtMark,       // fails unless at reg's position
    StepBack,     // min characters, and then more, up to max
    Longest,      // data: an Alternation
    Capture,      // logs site `min` from reg; `flag` if the captures since then are its own
    Note,         // logs the note `min`
    Call,         // node; logs site `min` if `flag`
    Interpolate,  // likewise; data: an InterpolationCache
    Recurse,
    Code,           // node
    BackReference,  // node; with `flag`, only whether there is one
    Succeed,
};

struct Instr {
    static constexpr std::uint32_t none = ~0U;

    Op op;
    bool flag = false;
    bool restores = false;    // going back past it restores the register that it sets
    bool mayBeEmpty = false;  // a Loop whose iterations can be; a Try after which that does not end the loop
    std::uint32_t reg = 0;    // for instructions that see `$/`: the innermost group's mark
    std::uint32_t counter = none;
    std::uint32_t target = 0;
    std::uint32_t min = 0;
    std::uint32_t max = 0;
    const CharSet* set = nullptr;
    const CharSet* follow = nullptr;
    const RegexNode* node = nullptr;
    const CaptureLayout* layout = nullptr;  // the innermost group's
    void* data = nullptr;
    mutable const MethodEntry* rule = nullptr;  // what a Call last found
};

// The branches of a `|`, or the candidates of a proto.
struct Alternation {
    const RegexSource* owner;
    Vec<RegexNode*> branches;
    Vec<std::uint32_t> targets;
    Automaton* automata = nullptr;  // one for each grammar that has used it
};

// What an interpolation last made of its values.
struct InterpolationCache {
    struct Choice {
        Vec<Value> items;
        Value alternatives;
    };
    const Choice* choice = nullptr;
    Hash* compiled = nullptr;  // from strings; guarded by definitionLock()
};

struct Program {
    Vec<Instr> code;
    std::uint32_t registers = 1;  // the first marks where the match began
    const CaptureLayout* layout = nullptr;

    // Set if the regex is only a Span, perhaps after an anchor, as `ws` and `digit` are.
    const Instr* run = nullptr;
    // What lets a search skip ahead.
    const CharSet* first = nullptr;
    int firstByte = -1;  // if `first` has only one Latin-1 member
    const CharSet* leadingRun =
        nullptr;  // failing at the start of a run of these means failing throughout it
    bool anchored = false;
    const ProtoTable* protoTables = nullptr;
    // The methods of the actions object that were last found.
    mutable const MethodEntry* action = nullptr;
    mutable const MethodEntry* fallback = nullptr;
};

[[gnu::always_inline]] inline Code* findCached(const MethodEntry*& cache, TypeKey invocant, Symbol name) {
    const MethodEntry* entry = cache;
    if (!entry || entry->key != invocant || entry->epoch != methodEpoch) [[unlikely]]
        cache = entry = findMethodEntry(invocant, name);
    return entry->code;
}

// The method that a match of this regex goes to, which may be FALLBACK; or null.
inline Code* actionFor(const RegexSource* source, const Subject* subject) {
    if (!source->action || !subject->actions) return nullptr;
    const TypeKey actions = subject->actions.key();
    // What every object inherits, such as `list` or `pairs`, is not an action.
    if (Code* action = findCached(source->program->action, actions, source->action))
        return action->body->core ? nullptr : action;
    return findCached(source->program->fallback, actions, SYM("FALLBACK"));
}

Program* compile(RegexSource* source);
inline Program* programOf(RegexSource* source) { return source->program ? source->program : compile(source); }

}  // namespace kiln::regex
