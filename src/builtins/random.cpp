// Random numbers, from a xoshiro256** generator for each thread.
#include "builtins/numbers.h"
#include "os/system.h"
#include "vm/native.h"

namespace kiln {

namespace {

constinit thread_local std::uint64_t state[4];

// SplitMix64 spreads the seed over the state.
void seed(std::uint64_t bits) {
    for (std::uint64_t& word : state) {
        word = bits += 0x9E3779B97F4A7C15;
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
        word = (word ^ word >> 27) * 0x94D049BB133111EB;
        word ^= word >> 31;
    }
}

std::uint64_t randomBits() {
    if ((state[0] | state[1]) == 0) [[unlikely]]
        seed(os::entropy());
    const std::uint64_t result = std::rotl(state[1] * 5, 7) * 9;
    const std::uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = std::rotl(state[3], 45);
    return result;
}

}  // namespace

double randomFraction() { return static_cast<double>(randomBits() >> 11) * 0x1p-53; }

// Draws 64 bits more than the limit has, which makes the bias too small to observe.
Value randomBelow(Value limit) {
    if (limit.isSmallInt() && limit.asSmallInt() >> 32 == 0)
        return makeWideInt(static_cast<__int128>(randomBits()) * limit.asSmallInt() >> 64);
    Value bits = Value::smallInt(0);
    for (std::uint64_t count = 0; count < integer::bitLength(limit) + 64; count += 64)
        bits = integer::add(integer::shiftLeft(bits, 64), makeWideInt(randomBits()));
    return integer::modulo(bits, limit);
}

SUB("sub term:<rand>()") { return makeNum(randomFraction()); }
METHOD(Real, "multi method rand(Real:D $self:)", double self) { return makeNum(self * randomFraction()); }
METHOD(Cool, "multi method rand(Cool:D $self:)", double self) { return makeNum(self * randomFraction()); }

SUB("sub srand(Int:D $seed)", Value number) {
    seed(integer::lowBits(unbox(number)));
    return number;
}

// An Int from 0 to one less than the limit.
SUB("my sub random-below(Int:D $limit)", Value limit) {
    return integer::sign(unbox(limit)) > 0 ? randomBelow(unbox(limit)) : Value::smallInt(0);
}

}  // namespace kiln
