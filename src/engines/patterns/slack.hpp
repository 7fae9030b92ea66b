#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engines/patterns/views.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace taquin {

/// The slack of a view that does not exist, or that a subtree has given up.
inline constexpr std::uint8_t unused_view = 255;

/// For each view, how many more moves may lead away from the goal: (moves left - the view's bound) / 2.
/// It is worked on in vectors of the width that every processor has.
class Slack {
public:
    void fill(std::uint8_t slack) { parts_.fill(Bytes{} + slack); }
    void set(int view, std::uint8_t slack) { parts_[view / lanes][view % lanes] = slack; }
    int operator[](int view) const { return parts_[view / lanes][view % lanes]; }

    ViewSet at_most(std::uint8_t most) const {
        ViewSet views = 0;
        for (int part = 0; part < parts; ++part) views |= to_bits(holds(parts_[part] <= most)) << lanes * part;
        return views;
    }

    Slack given_up_above(std::uint8_t most) const {
        Slack after = *this;
        for (Bytes& part : after.parts_) part |= holds(part > most);
        return after;
    }

    /// Adds one to each view in use.
    void raise() {
        for (Bytes& part : parts_) part -= holds(part != unused_view);
    }

    /// With one less in each of these views.
    Slack spent(ViewSet views) const {
        Slack after = *this;
        for (Bytes& part : after.parts_) {
            part -= std::bit_cast<Bytes>(Words{ones_of[views & 255], ones_of[views >> 8 & 255]});
            views >>= lanes;
        }
        return after;
    }

private:
    static constexpr int lanes = 16;
    static constexpr int parts = Views::max_views / lanes;
    static_assert(parts == 2);

    using Bytes = std::uint8_t __attribute__((vector_size(lanes)));
    using Words = std::uint64_t __attribute__((vector_size(lanes)));

    static constexpr std::uint64_t every_byte = 0x0101010101010101;
    static constexpr Bytes lane_bits{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};

    /// For each byte, its bits as a byte each.
    static constexpr auto ones_of = [] {
        std::array<std::uint64_t, 256> ones{};
        for (std::uint64_t byte = 0; byte < ones.size(); ++byte) {
            for (int bit = 0; bit < 8; ++bit) ones[byte] |= (byte >> bit & 1) << 8 * bit;
        }
        return ones;
    }();

    /// All ones in the lanes where a comparison held.
    static Bytes holds(auto comparison) { return std::bit_cast<Bytes>(comparison); }

    static ViewSet to_bits(Bytes flags) {
#ifdef __SSE2__
        return _mm_movemask_epi8(std::bit_cast<__m128i>(flags));
#else
        const auto words = std::bit_cast<Words>(flags & lane_bits);
        return words[0] * every_byte >> 56 | words[1] * every_byte >> 56 << 8;
#endif
    }

    std::array<Bytes, parts> parts_;
};

}  // namespace taquin
