#include "text/fields.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "text/text.hpp"

namespace taquin::notation {
namespace {

struct Name {
    std::string_view text;
    Field field;
    Rank rank = Rank::loose;
};

constexpr Name names[] = {
    {"board", Field::board, Rank::own},
    {"start", Field::board},
    {"initial", Field::board},
    {"puzzle", Field::board},
    {"state", Field::board},
    {"goal", Field::goal, Rank::own},
    {"target", Field::goal},
    {"final", Field::goal},
    {"end", Field::goal},
    {"expected", Field::goal},
    {"size", Field::size},
    {"boardsize", Field::size},
    {"gridsize", Field::size},
    {"puzzlesize", Field::size},
    {"shape", Field::size},
    {"rows", Field::rows, Rank::own},
    {"height", Field::rows},
    {"cols", Field::cols, Rank::own},
    {"columns", Field::cols},
    {"width", Field::cols},
    {"blank", Field::blank, Rank::own},
    {"metric", Field::metric, Rank::own},
    {"moves", Field::moves, Rank::own},
    {"notation", Field::notation, Rank::own},
    {"id", Field::id, Rank::own},
    {"name", Field::id},
    {"walls", Field::walls},
    {"obstacles", Field::walls},
    {"error", Field::error},
    {"claimed", Field::length},
    {"claimedlength", Field::length},
    {"length", Field::length},
    {"result", Field::answer},
    {"fixed", Field::answer},
    {"steps", Field::answer},
    {"solutions", Field::answer},
    {"farthest", Field::answer},
    {"counts", Field::answer},
    {"best", Field::answer},
    {"remaining", Field::answer},
    {"mistakes", Field::answer},
    {"advice", Field::answer},
    {"splits", Field::answer},
    {"scores", Field::answer},
    {"reason", Field::answer},
    {"rank", Field::answer},
    {"seed", Field::answer},
    {"nodes", Field::answer},
    {"expanded", Field::answer},
    {"probes", Field::answer},
    {"trace", Field::answer},
    {"working", Field::answer},
    {"inversions", Field::answer},
    {"goalinversions", Field::answer},
    {"stored", Field::answer},
    {"duplicates", Field::answer},
    {"bytes", Field::answer},
    {"slots", Field::answer},
    {"collisions", Field::answer},
    {"seconds", Field::answer},
    {"lowerbound", Field::answer},
    {"rootbound", Field::answer},
};

/// What may follow the name of a board or a goal, and the best rank that it leaves.
constexpr std::pair<std::string_view, Rank> suffixes[] = {
    {"state", Rank::suffixed}, {"board", Rank::suffixed}, {"node", Rank::suffixed},       {"position", Rank::loose},
    {"grid", Rank::loose},     {"matrix", Rank::loose},   {"configuration", Rank::loose}, {"puzzle", Rank::loose},
};

Key key_of_word(std::string_view word) {
    if (const Name* name = std::ranges::find(names, word, &Name::text); name != std::end(names)) {
        return {name->field, name->rank};
    }
    for (const auto& [suffix, rank] : suffixes) {
        if (!word.ends_with(suffix)) continue;
        const Key key = key_of_word(word.substr(0, word.size() - suffix.size()));
        if (key.field == Field::board || key.field == Field::goal) return {key.field, std::max(key.rank, rank)};
    }
    return {};
}

}  // namespace

Key key_of(std::string_view name) {
    std::string storage;
    std::array<char, 32> word{};
    std::size_t size = 0;
    for (const char c : fold(name, storage)) {
        if (is_space(c) || c == '_' || c == '-') continue;
        if (size == word.size()) return {};
        word[size++] = lower(c);
    }
    return key_of_word({word.data(), size});
}

}  // namespace taquin::notation
