// Running regexes, and calling the methods of a grammar as rules.
//
// Each of these gives null if there is no match. Otherwise it gives the Match, or, if the request allows,
// just the position where the match ends, as an Int.
#pragma once

#include "object/match.h"
#include "syntax/regex_tree.h"

namespace kiln::regex {

struct Request {
    Subject* subject;
    TypeKey grammar;  // the type of the cursor, and of the Matches
    std::uint32_t position;
    bool scans = false;  // the match may start anywhere from the position on
    bool wantsMatch = true;
    bool resumable = false;  // the caller may ask for another way to match
};

// Runs any method as a rule. A regex without parameters or code needs no frame and no cursor.
Value callRule(Code* rule, const Request& request, Args arguments = {});
// What a regex's own body does. The closures are its pieces of code; a proto passes on the arguments.
Value runRegex(RegexSource* source, const Request& request, Args closuresOrArguments = {},
               Match* cursor = nullptr);
// The next way for the same regex to match at the same place.
Value resume(Match* match);

Match* makeCursor(const Request& request);
// Calls the method with the cursor, and reads its answer.
Value callWithCursor(Code* rule, Match* cursor, Args arguments);

// The first match of a Regex, or of a Str as literal text, at the position or (if it scans) after it.
Value search(Value pattern, Subject* subject, std::size_t position, bool scans = true,
             bool resumable = false);
Result<Subject*> subjectOf(Value value);
// Where to look for the match after this one. An empty match must not be found again.
inline std::size_t nextStart(const Match* match) {
    return match->position + (match->position <= match->start ? 1 : 0);
}

// Sets the `$/` of the code that called into C++, if that code has one, and gives the value.
Value setCallerMatch(Value match);

}  // namespace kiln::regex
