#include "comparison.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "prose.hpp"
#include "taquin/json.hpp"

namespace taquin::cli {
namespace {

using Count = std::optional<std::uint64_t>;

struct Field {
    std::string_view name;
    Count count;
};

std::vector<Field> fields_of(const Contender& contender) {
    const Tally& tally = contender.tally;
    const Storage storage = tally.storage.value_or(Storage{});
    const Hashing table = storage.hashing.value_or(Hashing{});
    const auto only_if = [](bool has, std::uint64_t count) { return has ? Count(count) : std::nullopt; };
    // A named method that was stopped has no path of its own to compare.
    const bool has_length = tally.stopped == 0 || contender.options.method == Method::automatic;
    return {{"boards", tally.boards},
            {"unsolvable", tally.unsolvable},
            {"stopped", tally.stopped},
            {"proven", tally.proven},
            {"length", only_if(has_length, tally.length)},
            {"nodes", tally.nodes},
            {"expanded", tally.expanded},
            {"stored", only_if(tally.storage.has_value(), storage.stored)},
            {"duplicates", only_if(tally.storage.has_value(), storage.duplicates)},
            {"bytes", only_if(tally.storage.has_value(), storage.bytes)},
            {"probes", tally.probes},
            {"slots", only_if(storage.hashing.has_value(), table.slots)},
            {"collisions", only_if(storage.hashing.has_value(), table.collisions)},
            {"longest_probe", only_if(storage.hashing.has_value(), table.longest_probe)}};
}

Count count_of(const Contender& contender, std::string_view name) {
    const std::vector<Field> fields = fields_of(contender);
    return std::ranges::find(fields, name, &Field::name)->count;
}

std::string count_text(Count count) { return count ? grouped(*count) : "-"; }

/// A bar for each method, from zero. Returns where they end.
int draw_bars(SvgFile& svg, int y, std::string_view title, std::span<const Contender> contenders, auto value_of,
              auto text_of) {
    constexpr int left = 270;
    constexpr int longest = 380;
    constexpr int pitch = 22;
    double most = 0;
    for (const Contender& contender : contenders) most = std::max(most, value_of(contender));
    svg.text(SvgFile::margin, y += 2 * pitch, "head", title);
    for (const Contender& contender : contenders) {
        const int width = most > 0 ? static_cast<int>(std::lround(longest * value_of(contender) / most)) : 0;
        svg.text(SvgFile::margin, y += pitch, "note", contender.name);
        svg.box(left, y - 12, width, 15, "placed");
        svg.text(left + width + 6, y, "note", text_of(contender));
    }
    return y;
}

}  // namespace

std::string comparison_text(std::span<const Contender> contenders) {
    std::vector<std::string> lines(contenders.size() + 1);
    const auto add_column = [&](std::string_view heading, auto cell_of) {
        std::vector<std::string> cells{std::string(heading)};
        for (const Contender& contender : contenders) cells.push_back(cell_of(contender));
        const std::size_t width = std::ranges::max(cells, {}, &std::string::size).size();
        for (std::size_t row = 0; row < lines.size(); ++row) {
            lines[row] += heading == "method" ? fmt::format("{:<{}}", cells[row], width)
                                              : fmt::format("  {:>{}}", cells[row], width);
        }
    };
    add_column("method", [](const Contender& contender) { return contender.name; });
    // All columns would not fit a screen, so those of the tables come only where breadth-first searches are compared.
    const bool of_sets =
        std::ranges::all_of(contenders, [](const Contender& contender) { return contender.name.starts_with("bfs"); });
    const std::vector<std::string_view> names =
        of_sets
            ? std::vector<std::string_view>{"unsolvable", "stopped", "proven", "length",     "nodes",
                                            "stored",     "bytes",   "probes", "collisions", "longest_probe"}
            : std::vector<std::string_view>{"unsolvable", "stopped", "proven", "length", "nodes", "expanded", "stored"};
    add_column("boards", [](const Contender& contender) { return grouped(contender.tally.boards); });
    for (const std::string_view name : names) {
        const auto has_some = [&](const Contender& contender) { return count_of(contender, name).value_or(0) > 0; };
        if (std::ranges::any_of(contenders, has_some))
            add_column(name, [&](const Contender& contender) { return count_text(count_of(contender, name)); });
    }
    add_column("time", [](const Contender& contender) { return duration_text(contender.tally.time); });
    return fmt::format("{}\n", fmt::join(lines, "\n"));
}

std::string comparison_csv(std::span<const Contender> contenders) {
    std::string text = "method";
    for (const Field& field : fields_of({})) (text += ',') += field.name;
    text += ",seconds\n";
    for (const Contender& contender : contenders) {
        text += contender.name;
        for (const Field& field : fields_of(contender))
            (text += ',') += field.count ? std::to_string(*field.count) : "";
        text += fmt::format(",{:.6f}\n", contender.tally.time.count());
    }
    return text;
}

std::string comparison_json(std::span<const Contender> contenders) {
    std::string text;
    for (const Contender& contender : contenders) {
        JsonLine json(text);
        json.text("method", contender.name);
        for (const auto& [name, count] : fields_of(contender)) count ? json.number(name, *count) : json.null(name);
        json.seconds("seconds", contender.tally.time).end();
    }
    return text;
}

void draw_comparison(std::span<const Contender> contenders, SvgFile& svg) {
    int y = SvgFile::margin + 16;
    svg.text(SvgFile::margin, y, "title", counted(contenders.size(), "method") + " compared");
    for (const auto& bars : {std::pair{"Moves", "length"}, {"Nodes generated", "nodes"}, {"Boards stored", "stored"}}) {
        y = draw_bars(
            svg, y, bars.first, contenders,
            [&](const Contender& contender) {
                return static_cast<double>(count_of(contender, bars.second).value_or(0));
            },
            [&](const Contender& contender) { return count_text(count_of(contender, bars.second)); });
    }
    y = draw_bars(
        svg, y, "Time", contenders, [](const Contender& contender) { return contender.tally.time.count(); },
        [](const Contender& contender) { return duration_text(contender.tally.time); });
    svg.save(y + SvgFile::margin);
}

}  // namespace taquin::cli
