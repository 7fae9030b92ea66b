#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "taquin/error.hpp"

namespace taquin::testing {

/// A fuzzer's input: some leading bytes that choose among options, then text. Digits choose what they say.
class Input {
public:
    explicit Input(std::string_view bytes) : rest_(bytes) {}
    Input(const std::uint8_t* data, std::size_t size) : rest_(reinterpret_cast<const char*>(data), size) {}

    /// A number below `count`, from one byte.
    int choose(int count) {
        const std::string_view byte = take(1);
        return byte.empty() ? 0 : static_cast<std::uint8_t>(byte[0] - '0') % count;
    }

    std::string_view take(std::size_t bytes) {
        const std::string_view taken = rest_.substr(0, bytes);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
};

inline void expect(bool holds, const char* property, std::string_view detail = "") {
    if (holds) return;
    std::fprintf(stderr, "broken: %s\n", property);
    std::fwrite(detail.data(), 1, detail.size(), stderr);
    std::abort();
}

inline void expect_fit_to_print(std::string_view message) {
    expect(!message.empty() && message.size() <= 300, "a message is short", message);
    for (std::size_t at = 0; at < message.size(); ++at) {
        const auto byte = static_cast<std::uint8_t>(message[at]);
        const bool two_byte_control = at > 0 && message[at - 1] == '\xC2' && byte < 0xA0;
        expect(byte >= ' ' && byte != 0x7F && !two_byte_control, "a message has no control character", message);
    }
}

/// What `read` gives, or nothing if it refuses its input in the proper way. Any other exception is a crash.
template <class Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error& error) {
        expect(error.kind() == Error::Kind::bad_input, "bad input is called so", error.what());
        expect_fit_to_print(error.what());
        return {};
    }
}

}  // namespace taquin::testing
