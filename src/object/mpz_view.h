// The bridge between Ints and GMP's integer functions.
#pragma once

#include <gmp.h>

#include "object/integer.h"

namespace kiln {

// A read-only view of an Int, valid while the view lives.
class MpzView {
public:
    explicit MpzView(Value number) : owner_(number) {
        if (number.isSmallInt()) {
            const std::int64_t small = number.asSmallInt();
            limb_ = small < 0 ? -small : small;
            view_ = {0, small < 0 ? -1 : small > 0 ? 1 : 0, &limb_};
        } else {
            view_ = {0, static_cast<int>(number.as<BigInt>()->signedSize), number.as<BigInt>()->limbs};
        }
    }
    MpzView(const MpzView&) = delete;
    operator mpz_srcptr() const { return &view_; }

private:
    [[maybe_unused]] Value owner_;
    mp_limb_t limb_ = 0;
    __mpz_struct view_;
};

// This thread's scratch integer, for GMP to write a result into.
mpz_ptr mpzScratch();
Value makeInt(mpz_srcptr number);

}  // namespace kiln
