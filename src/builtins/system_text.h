// Text that comes from the operating system or goes to it: names, arguments and the environment.
// Bytes that are not UTF-8 survive the round trip.
#pragma once

#include "object/str.h"

namespace kiln {

Value fromSystem(std::string_view bytes);
// Raises if the text holds a null character, which would cut it short.
Result<std::string> toSystem(const Str* text);

}  // namespace kiln
