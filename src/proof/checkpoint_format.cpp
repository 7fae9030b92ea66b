#include "proof/checkpoint_format.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <nlohmann/json.hpp>

#include "platform/checksum.hpp"
#include "puzzle/parity.hpp"
#include "taquin/error.hpp"
#include "taquin/notation.hpp"
#include "taquin/solver.hpp"

namespace taquin {

namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view move_letters = "UDLR";
/// Far above any path that the solver gives, and far enough below the largest int to be raised.
constexpr int max_bound = 1'000'000'000;

std::string fixed_width(std::uint64_t number) {
    constexpr std::size_t most_digits = 20;
    const std::string digits = std::to_string(number);
    return std::string(most_digits - digits.size(), '0') + digits;
}

/// Removes the first line from `text`, and gives it with its line end.
std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size()) + 1);
    text.remove_prefix(line.size());
    return line;
}

Json to_json(const CheckpointRecord& record) {
    const Position& position = record.position;
    Json json{{"rows", position.shape.rows},
              {"cols", position.shape.cols},
              {"tiles", position.tiles},
              {"blank", position.blank},
              {"metric", name(record.metric)},
              {"bound", record.proof.bound},
              {"path", nullptr},
              {"rules", record.proof.rules},
              {"last_nodes", record.proof.last_nodes},
              {"tables", record.tables},
              {"shortening", record.shortening},
              {"finished", Json::array()}};
    if (record.proof.leap != 0) json["leap"] = record.proof.leap;
    for (const int tile : position.wanted) json["wanted"].push_back(tile == any_tile ? Json() : Json(tile));
    if (record.path) {
        std::string letters;
        for (const Move move : *record.path) letters += move_letters[static_cast<std::size_t>(move)];
        json["path"] = letters;
    }
    for (const Packet packet : record.proof.finished.packets()) json["finished"].push_back({packet.begin, packet.end});
    return json;
}

void require(bool holds, const char* cause) {
    if (!holds) throw Error(cause);
}

/// The JSON library's own conversions would wrap or round a number that does not fit.
template <class Number>
Number whole_number(const Json& json, Number most = std::numeric_limits<Number>::max()) {
    require(json.is_number_unsigned() && json.get<std::uint64_t>() <= static_cast<std::uint64_t>(most),
            "it holds a bad number");
    return json.get<Number>();
}

const Json::array_t& list(const Json& json) { return json.get_ref<const Json::array_t&>(); }

Position position_from(const Json& json) {
    Position position{{whole_number<int>(json.at("rows")), whole_number<int>(json.at("cols"))}};
    for (const Json& tile : list(json.at("tiles"))) position.tiles.push_back(whole_number<int>(tile));
    position.blank = whole_number<int>(json.at("blank"));
    if (json.contains("wanted")) {
        for (const Json& tile : list(json.at("wanted")))
            position.wanted.push_back(tile.is_null() ? any_tile : whole_number<int>(tile));
    }
    require(is_solvable_board(position), "it holds a bad board");
    return position;
}

CheckpointRecord from_json(const Json& json) {
    CheckpointRecord record{position_from(json), parse_metric(json.at("metric").get<std::string>())};
    const Position& position = record.position;
    record.proof.bound = whole_number(json.at("bound"), max_bound);
    if (json.contains("leap")) {
        record.proof.leap = whole_number<int>(json.at("leap"));
        require(record.proof.leap == length_step(position, record.metric), "it holds a bad number");
    }
    // The low byte plays no part.
    record.proof.rules = whole_number<Rules>(json.at("rules")) / 256 * 256;
    record.proof.last_nodes = whole_number<std::uint64_t>(json.at("last_nodes"));
    if (json.contains("tables")) record.tables = whole_number<EngineId>(json.at("tables"));
    record.shortening = json.at("shortening");
    require(record.shortening >= 0, "it holds a bad number");
    for (const Json& range : list(json.at("finished"))) {
        const Packet packet{whole_number<Trail>(range.at(0)), whole_number<Trail>(range.at(1))};
        require(packet.begin < packet.end && packet.end <= trail_end, "it holds a bad packet");
        record.proof.finished.insert(packet);
    }
    const int blank_distance = cell_distance(position.shape, position.blank, position.home());
    const bool wrong_parity = (record.proof.bound + blank_distance) % length_step(position, record.metric) != 0;
    require(record.proof.bound == 0 || !wrong_parity, "it holds a bad bound");
    if (json.at("path").is_null()) return record;

    record.path.emplace();
    for (const char letter : json.at("path").get<std::string>()) {
        require(move_letters.find(letter) != std::string_view::npos, "it holds a bad move");
        record.path->push_back(static_cast<Move>(move_letters.find(letter)));
    }
    require(solves(position, *record.path) && length(*record.path, record.metric) >= record.proof.bound,
            "it holds a bad path");
    return record;
}

/// The lines that the first one vouches for.
std::string_view checked_body(std::string_view text) {
    require(text.starts_with(checkpoint_mark), "it is not a checkpoint");
    const std::string_view first_line = take_line(text);
    const std::string_view version = first_line.substr(checkpoint_mark.size(), 2);
    const std::string_view numbers = first_line.substr(checkpoint_mark.size() + version.size());
    if (version == "1 ") {
        require(numbers == std::to_string(checksum(std::as_bytes(std::span(text)))) + "\n", "it is damaged");
        return text;
    }
    require(version == "2 ", "it is damaged, or from a later version of taquin");
    std::size_t bytes = 0;
    std::from_chars(numbers.data(), numbers.data() + numbers.size(), bytes);
    // What lies beyond is from a writer that was killed before it could vouch for it.
    const std::string_view body = text.substr(0, bytes);
    CheckpointHeader header;
    for (std::string_view rest = body; !rest.empty();) header.add(take_line(rest));
    require(first_line == header.text(), "it is damaged");
    return body;
}

}  // namespace

void CheckpointHeader::add(std::string_view line) {
    bytes_ += line.size();
    checksum_ = checksum(std::as_bytes(std::span(line)), checksum_);
}

std::string CheckpointHeader::text() const {
    return std::string(checkpoint_mark) + "2 " + fixed_width(bytes_) + " " + fixed_width(checksum_) + "\n";
}

std::string format_record(const CheckpointRecord& record) { return to_json(record).dump() + "\n"; }

std::vector<CheckpointRecord> parse_checkpoint(std::string_view text) {
    std::vector<CheckpointRecord> records;
    try {
        for (std::string_view body = checked_body(text); !body.empty();) {
            const std::string_view line = take_line(body);
            require(std::ranges::count(line, '{') == 1 && line.find("[[[") == std::string_view::npos, "it is damaged");
            records.push_back(from_json(Json::parse(line)));
        }
    } catch (const Json::exception&) {
        throw Error("it is damaged");
    }
    return records;
}

}  // namespace taquin
