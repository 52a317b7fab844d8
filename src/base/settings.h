// Process-wide switches. They are set once, before any Raku code runs.
#pragma once

namespace kiln {

struct Settings {
    bool jit = true;
    // The stress modes make rare paths common, so that the ordinary tests exercise them.
    bool collectConstantly = false;
    bool alwaysAllocateContainers = false;
    bool compileAtOnce = false;
};

inline constinit Settings settings;

}  // namespace kiln
