// One run of one regex's program. It lives on the machine stack, and moves to the heap if it succeeds
// with choices left that its caller may come back for.
#pragma once

#include "regex/program.h"
#include "regex/rules.h"
#include "regex/small_stack.h"

namespace kiln::regex {

class Matcher {
public:
    Matcher(RegexSource* source, const Request& request, Values closures, Match* cursor)
        : source_(source), program_(source->program), request_(request), cursor_(cursor) {
        registers_.resize(program_->registers);
        for (const Value closure : closures) closures_.push(closure);
    }
    Matcher(Matcher&&) = default;

    // These give what the functions in rules.h do.
    Value search();
    Value resume();

private:
    struct Register {
        std::uint32_t position;  // or a loop's count,
        std::uint32_t choices;   // its least
        std::uint32_t log;       // and its most
    };
    struct Choice {
        enum class Kind : std::uint8_t {
            Jump,
            Restore,  // the register `pc`
            Shrink,   // a character at a time, down to `limit`
            Grow,     // likewise, up to `limit`
            Resume,   // the rule that gave `match`
        };
        Kind kind : 8;
        std::uint32_t pc : 24;
        std::uint32_t position;
        std::uint32_t log;
        std::uint32_t limit;
        Match* match;
    };
    // What running or going back comes to, other than a position.
    static constexpr std::int64_t failed = noMatch;
    static constexpr std::int64_t unwound = -2;

    // The instruction loop (matcher.cpp)
    template <class Char>
    std::int64_t scan(const Char* text);
    template <class Char>
    std::int64_t run(const Char* text, std::uint32_t position, bool resumes);
    template <class Char>
    std::int64_t backtrack(const Char* text, const Instr*& pc);
    void choose(Choice::Kind kind, const Instr* pc, std::uint32_t position, std::uint32_t limit = 0,
                Match* match = nullptr) {
        choices_.push({kind, static_cast<std::uint32_t>(pc - program_->code.data()), position, log_.size(),
                       limit, match});
    }
    bool skipToVariable(std::uint32_t& start) const;
    void remember(std::uint32_t reg);
    void mark(const Instr* pc, std::uint32_t position);
    const Instr* chooseLongest(const Instr* pc, std::uint32_t position);
    std::int64_t matchCaptured(const Instr* pc, std::uint32_t position);
    Value finish(std::int64_t end);

    // Rules and Raku code (callouts.cpp)
    std::int64_t take(const Instr* pc, std::uint32_t position, Value result);
    Value call(const Instr* pc, std::uint32_t position);
    Value callIndirectly(const Instr* pc, const Request& request);
    Value interpolate(const Instr* pc, std::uint32_t position);
    Value prepare(const Instr* pc, Value value);
    Value prepareAlternatives(const Instr* pc, Values items);
    Value compileString(const Instr* pc, Str* text);
    Value evaluate(const Instr* pc, Embedded code, std::uint32_t position, Need need = Need::Value);
    Value startCount(const Instr* pc, std::uint32_t position);
    Request requestFor(const Instr* pc, std::uint32_t position) const {
        return {request_.subject, request_.grammar, position, false, pc->flag, !pc->node->atomic};
    }
    // The captures of the innermost group so far.
    std::span<const CaptureEntry> groupLog(const Instr* pc) const {
        return {log_.begin() + registers_[pc->reg].log, log_.end()};
    }

    RegexSource* source_;
    const Program* program_;
    Request request_;
    Match* cursor_;                // the regex's `self`, if it has a frame
    Value* attributes_ = nullptr;  // those that methods called from here have set
    bool onHeap_ = false;
    SmallStack<Register, 8> registers_;
    SmallStack<Choice, 8> choices_;
    SmallStack<CaptureEntry, 8> log_;
    SmallStack<Value, 4> closures_;
};

}  // namespace kiln::regex
