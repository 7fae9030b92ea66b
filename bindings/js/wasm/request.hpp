#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "taquin/taquin.hpp"

namespace taquin::wasm {

/// The arguments of a call, as src/engine.ts writes them: names and values in turn, each after its size in 4 bytes.
/// src/request.ts has checked their types and ranges. Numbers are in decimal.
class Request {
public:
    explicit Request(std::string_view bytes) : bytes_(bytes) {}

    std::optional<std::string_view> text(std::string_view name) const;
    std::optional<std::uint64_t> number(std::string_view name) const;
    bool flag(std::string_view name) const { return text(name) == "true"; }

    BoardOptions board_options() const { return {text("size"), text("blank"), text("goal")}; }
    /// It has a puzzle.
    Entry entry() const;
    /// Of a field that holds 4 bytes for each.
    std::vector<Label> labels(std::string_view name) const;
    MoveOptions move_options() const { return MoveOptions::named(text("metric"), text("notation")); }
    Limits limits() const;

private:
    std::string_view bytes_;
};

/// The JSON of the answer. Each module has its own, in its calls.cpp.
std::string dispatch(const Request& request);

}  // namespace taquin::wasm
