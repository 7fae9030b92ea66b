#include "solver/checkpoint.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "platform/checksum.hpp"
#include "platform/file.hpp"
#include "puzzle/parity.hpp"
#include "taquin/error.hpp"
#include "taquin/notation.hpp"
#include "taquin/solver.hpp"

namespace taquin {

namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view first_words = "taquin checkpoint ";
constexpr int format_version = 1;
constexpr std::string_view move_letters = "UDLR";
/// Far above any path that the solver gives, and far enough below the largest int to be raised.
constexpr int max_bound = 1'000'000'000;
constexpr Seconds save_interval{10};

std::string first_line(std::string_view body) {
    return std::string(first_words) + std::to_string(format_version) + " " +
           std::to_string(checksum(std::as_bytes(std::span(body)))) + "\n";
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
              {"rung", record.rung},
              {"shortening", record.shortening},
              {"finished", Json::array()}};
    if (record.path) {
        std::string letters;
        for (const Move move : *record.path) letters += move_letters[static_cast<std::size_t>(move)];
        json["path"] = letters;
    }
    for (const Packet packet : record.proof.finished.packets()) json["finished"].push_back({packet.begin, packet.end});
    return json;
}

std::uint64_t hash(const Position& position) { return checksum(std::as_bytes(std::span(position.tiles))); }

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
    const Board board(position.shape, position.tiles);
    require(board.blank() == 0 && position.blank < position.shape.cells() && is_solvable(position),
            "it holds a bad board");
    return position;
}

CheckpointRecord from_json(const Json& json) {
    CheckpointRecord record{position_from(json), parse_metric(json.at("metric").get<std::string>())};
    const Position& position = record.position;
    record.proof.bound = whole_number(json.at("bound"), max_bound);
    record.proof.rules = whole_number<std::uint64_t>(json.at("rules"));
    record.proof.last_nodes = whole_number<std::uint64_t>(json.at("last_nodes"));
    record.rung = whole_number<std::size_t>(json.at("rung"));
    record.shortening = json.at("shortening");
    require(record.shortening >= 0, "it holds a bad number");
    for (const Json& range : list(json.at("finished"))) {
        const Packet packet{whole_number<Trail>(range.at(0)), whole_number<Trail>(range.at(1))};
        require(packet.begin < packet.end && packet.end <= trail_end, "it holds a bad packet");
        record.proof.finished.insert(packet);
    }
    const bool wrong_parity =
        record.metric == Metric::single && record.proof.bound % 2 != manhattan_distance(position) % 2;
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

}  // namespace

std::string format_checkpoint(std::span<const CheckpointRecord> records) {
    std::string body;
    for (const CheckpointRecord& record : records) body += to_json(record).dump() + "\n";
    return first_line(body) + body;
}

std::vector<CheckpointRecord> parse_checkpoint(std::string_view text) {
    require(text.starts_with(first_words), "it is not a checkpoint");
    require(text.substr(first_words.size()).starts_with(std::to_string(format_version) + " "),
            "it is damaged, or from a later version of taquin");
    std::string_view body = text.substr(text.find('\n') + 1);
    require(text.starts_with(first_line(body)), "it is damaged");
    std::vector<CheckpointRecord> records;
    try {
        while (!body.empty()) {
            const std::string_view line = body.substr(0, body.find('\n'));
            require(std::ranges::count(line, '{') == 1 && line.find("[[[") == std::string_view::npos, "it is damaged");
            records.push_back(from_json(Json::parse(line)));
            body.remove_prefix(std::min(body.size(), line.size() + 1));
        }
    } catch (const Json::exception&) {
        throw Error("it is damaged");
    }
    return records;
}

Checkpoint::Checkpoint(std::filesystem::path file) : file_(std::move(file)) {
    std::error_code ignored;
    AtomicFile::sweep(std::filesystem::absolute(file_, ignored).parent_path(), file_.filename().string());
    if (!std::filesystem::exists(file_, ignored)) return;
    try {
        const InputFile input(file_);
        // Look at the start first: the name of a huge file may have been given by mistake.
        std::string text(std::min<std::uint64_t>(input.size(), first_words.size()), '\0');
        input.read(0, std::as_writable_bytes(std::span(text)));
        if (text == first_words) text.resize(input.size());
        input.read(0, std::as_writable_bytes(std::span(text)));
        records_ = parse_checkpoint(text);
        for (const CheckpointRecord& record : records_) numbers_.emplace(hash(record.position), numbers_.size());
    } catch (const Error& error) {
        throw Error("cannot resume from " + file_.string() + ": " + error.what());
    }
}

std::size_t Checkpoint::claim(const Position& position, Metric metric) {
    std::size_t number = records_.size();
    for (auto [entry, end] = numbers_.equal_range(hash(position)); entry != end; ++entry) {
        const CheckpointRecord& record = records_[entry->second];
        if (record.metric == metric && record.position == position) number = std::min(number, entry->second);
    }
    if (number == records_.size()) {
        if (claimed_ < number)
            throw Error("cannot resume from " + file_.string() + ": it is for another puzzle or metric");
        records_.push_back({position, metric});
        numbers_.emplace(hash(position), number);
    }
    claimed_ = std::max(claimed_, number + 1);
    return number;
}

bool Checkpoint::is_due() const {
    return last_save_ == Budget::Clock::time_point{} || Budget::Clock::now() - last_save_ >= save_interval;
}

void Checkpoint::save() {
    if (claimed_ == 0) return;
    const std::string text = format_checkpoint(records_);
    AtomicFile file(file_);
    file.write(0, std::as_bytes(std::span(text)));
    file.commit(true);
    last_save_ = Budget::Clock::now();
}

}  // namespace taquin
