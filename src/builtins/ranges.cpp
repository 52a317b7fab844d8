// Ranges: making them, and stepping through those of numbers and of single characters.
#include <algorithm>
#include <cmath>

#include "builtins/listing.h"
#include "object/number.h"
#include "object/str.h"

namespace kiln {

namespace {

Value makeRange(Value min, Value max, bool withoutMin, bool withoutMax) {
    if (isWhatever(min)) min = makeNum(-HUGE_VAL);
    if (isWhatever(max)) max = makeNum(HUGE_VAL);
    if (isReal(min) && max.isExactly(TypeId::Array)) max = TRY(toNumeric(max));
    if (!(isReal(min) && isReal(max)) && !(min.is(Kind::Str) && max.is(Kind::Str))) {
        List* ends = TRY(invoke(CORE("&range-endpoints"), min, max)).as<List>();
        min = TRY(ends->at(0));
        max = TRY(ends->at(1));
    }
    return heap::make<Range>(min, max, withoutMin, withoutMax);
}

bool isBefore(Value a, Value b, bool strictly) {
    const number::Ordering ordering = number::compare(a, b);
    return ordering == number::Ordering::Less || (!strictly && ordering == number::Ordering::Same);
}

bool isInfinite(Value end) { return end.kind() == Kind::Num && !std::isfinite(asNum(end)); }

Value stepThroughReals(const Range* range) {
    const Value one = Value::smallInt(1);
    const Value first = range->excludesMin ? TRY(number::add(range->min, one)) : range->min;
    const bool endless = isInfinite(range->min) || isInfinite(range->max);
    if (isInfinite(first) && asNum(first) > 0) return Seq::make(iterateList(List::make()));
    return generate(endless && isBefore(first, range->max, false),
                    [range, one, next = first](Need) mutable -> Value {
                        if (!isBefore(next, range->max, range->excludesMax)) return iterationEnd();
                        return std::exchange(next, TRY(number::add(next, one)));
                    });
}

bool isCharacter(Value end) {
    return end.is(Kind::Str) && end.as<Str>()->size() == 1 && end.as<Str>()->at(0) < firstSynthetic;
}

Value stepThroughCharacters(const Range* range) {
    std::int64_t next = range->min.as<Str>()->at(0) + (range->excludesMin ? 1 : 0);
    const std::int64_t last = std::int64_t{range->max.as<Str>()->at(0)} - (range->excludesMax ? 1 : 0);
    return generate(false, [next, last](Need) mutable -> Value {
        const auto codepoint = static_cast<char32_t>(next);
        return next++ > last ? iterationEnd() : Str::fromCodepoints({&codepoint, 1});
    });
}

}  // namespace

SUB("multi sub infix:<..>($min, $max)", Value min, Value max) { return makeRange(min, max, false, false); }
SUB("multi sub infix:<^..>($min, $max)", Value min, Value max) { return makeRange(min, max, true, false); }
SUB("multi sub infix:<..^>($min, $max)", Value min, Value max) { return makeRange(min, max, false, true); }
SUB("multi sub infix:<^..^>($min, $max)", Value min, Value max) { return makeRange(min, max, true, true); }
SUB("multi sub prefix:<^>($max)", Value max) {
    return makeRange(Value::smallInt(0), TRY(toNumeric(max)), false, true);
}

METHOD(Range, "multi method new(Range $self: $min, $max, :$excludes-min, :$excludes-max)", Value self,
       Value min, Value max, bool withoutMin, bool withoutMax) {
    const Value range = TRY(makeRange(min, max, withoutMin, withoutMax));
    range.object()->key = instanceKey(typeOf(self)->id);
    return range;
}
METHOD(Range, "multi method min(Range:D:)", Range* self) { return self->min; }
METHOD(Range, "multi method max(Range:D:)", Range* self) { return self->max; }
METHOD(Range, "method excludes-min(Range:D:)", Range* self) { return boolean(self->excludesMin); }
METHOD(Range, "method excludes-max(Range:D:)", Range* self) { return boolean(self->excludesMax); }

METHOD(Range, "multi method iterator(Range:D:)", Range* self) {
    if (std::int64_t first = 0, last = 0; self->smallIntBounds(first, last))
        return iteratorObject(
            iterateSteps(first, 1, std::clamp<__int128>(__int128{last} - first + 1, 0, INT64_MAX)));
    const Value items =
        TRY(isReal(self->min) && isReal(self->max)             ? stepThroughReals(self)
            : isCharacter(self->min) && isCharacter(self->max) ? stepThroughCharacters(self)
                                                               : send(self, SYM("!successors")));
    return iteratorObject(TRY(iterate(items)));
}

METHOD(Range, "multi method ACCEPTS(Range:D: Mu $topic)", Range* self, Value topic) {
    if (!isReal(topic) || !isReal(self->min) || !isReal(self->max)) return send(self, SYM("!holds"), topic);
    return boolean(isBefore(self->min, topic, self->excludesMin) &&
                   isBefore(topic, self->max, self->excludesMax));
}

// `count` Ints from `first` by `step`, endless if the count is negative; Nil unless all three are small.
SUB("sub integer-steps($first, $step, $count)", Value first, Value step, Value count) {
    if (!first.isSmallInt() || !step.isSmallInt() || !count.isSmallInt()) return nil();
    return Seq::make(iterateSteps(first.asSmallInt(), step.asSmallInt(), count.asSmallInt()));
}

}  // namespace kiln
