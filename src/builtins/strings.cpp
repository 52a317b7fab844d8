// Methods of Str.
#include "object/str.h"
#include "vm/native.h"

namespace kiln {

METHOD(Str, "multi method Str(Str:D:)", Str* self) { return self; }
METHOD(Str, "multi method chars(Str:D:)", Str* self) {
    return Value::smallInt(static_cast<std::int64_t>(self->size()));
}

METHOD(Str, "multi method substr(Str:D: Int:D $from, Int $count?)", Str* self, std::int64_t from,
       Value count) {
    const auto size = static_cast<std::int64_t>(self->size());
    if (from < 0 || from > size)
        return failure("X::OutOfRange", {{"what", "Start argument to substr"},
                                         {"got", Value::smallInt(from)},
                                         {"range", cat("0..", size)}});
    return self->slice(
        from, count ? std::max<std::int64_t>(std::min(TRY(toInt64(count)), size - from), 0) : size - from);
}

}  // namespace kiln
