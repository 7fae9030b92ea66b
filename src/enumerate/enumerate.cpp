#include "taquin/enumerate.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <string>

#include "enumerate/bit_search.hpp"
#include "enumerate/list_search.hpp"
#include "enumerate/pattern_search.hpp"
#include "platform/shortage.hpp"
#include "puzzle/labels.hpp"
#include "puzzle/numbering.hpp"
#include "puzzle/parity.hpp"
#include "puzzle/symmetry.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace census {
namespace {

constexpr std::uint64_t most_farthest = 100;
constexpr Seconds least_save_interval{30};
/// Saving less often than this keeps even a slow disk to a small share of the time.
constexpr double saved_bytes_per_second = 20e6;

/// The layers so far.
struct Findings {
    std::vector<std::uint64_t> counts;
    /// Of the last layer.
    std::vector<Position> samples;
    bool complete = false;
    std::optional<Stop> stopped;

    int distance() const { return static_cast<int>(counts.size()) - 1; }
};

/// On a single row or column the tiles keep their order, so the blank's cell says all.
Findings count_line(const Request& request) {
    const int cells = request.shape.cells();
    const auto distance = [&](int cell) {
        return std::min(std::abs(cell - request.home), request.metric == Metric::multi ? 1 : cells);
    };
    const int greatest = std::max(distance(0), distance(cells - 1));
    Findings findings;
    findings.counts.resize(std::min(greatest, request.max_distance) + 1);
    findings.complete = findings.distance() == greatest;
    for (int cell = 0; cell < cells; ++cell) {
        if (distance(cell) > findings.distance()) continue;
        ++findings.counts[distance(cell)];
        if (distance(cell) < findings.distance() || findings.samples.size() == request.most_samples) continue;
        Position& position = findings.samples.emplace_back(Position::goal(request.shape, request.home));
        while (position.blank != cell) position.apply(cell < request.home ? Move::up : Move::down);
    }
    return findings;
}

/// Runs a search layer by layer, and keeps its checkpoint.
class Counter {
public:
    Counter(const Request& request, const Board& goal, const EnumerateOptions& options)
        : request_(request), checkpoint_(options.checkpoint), key_(goal.labels()) {
        const double log_bytes = log_bit_search_bytes(request.shape, request.metric);
        const bool fits = log_bytes <= std::log10(static_cast<double>(request.memory));
        if (!fits && !options.max_distance) {
            throw Error("counting every " + shape_name(goal.shape()) + " board needs " +
                        shortage_text(log_bytes, request.memory) + "; raise the limit or set a maximum distance");
        }
        search_ = fits ? make_bit_search(request) : make_list_search(request);
        key_.insert(key_.end(), {goal.shape().rows, goal.blank(), static_cast<int>(request.metric), fits ? 1 : 0});
        if (!checkpoint_.empty()) open_checkpoint();
    }

    Findings run(Budget& budget) {
        while (!findings_.complete && findings_.distance() < request_.max_distance) {
            if (is_time_to_save()) save();
            budget.begin_stage(Progress::Stage::proving);
            budget.report_lower_bound(findings_.distance() + 1);
            if (budget.exhausted()) break;
            std::optional<Layer> layer = search_->advance(findings_.distance() + 1, budget);
            if (!layer) break;
            findings_.counts.push_back(layer->count);
            findings_.samples = std::move(layer->samples);
            findings_.complete = has_counted_all();
        }
        if (!findings_.complete && findings_.distance() < request_.max_distance) findings_.stopped = budget.stop();
        save();
        return std::move(findings_);
    }

private:
    bool has_counted_all() const {
        return Numbering::covers(request_.shape) && std::reduce(findings_.counts.begin(), findings_.counts.end()) ==
                                                        Numbering(request_.shape, request_.home).count();
    }

    void open_checkpoint() {
        lease_.emplace(checkpoint_);
        std::error_code missing;
        if (std::filesystem::exists(checkpoint_, missing)) load();
        if (findings_.complete) return;
        // Better to learn now than after the work that the file cannot be written.
        const AtomicFile trial(lease_->path());
    }

    void load() {
        SnapshotReader reader(checkpoint_);
        const std::vector<int> key = reader.read<int>();
        reader.require(!key.empty());
        if (key != key_) {
            const bool same_space = std::equal(key_.begin(), key_.end() - 1, key.begin(), key.end() - 1);
            reader.refuse(same_space ? "it was made under a memory limit that calls for another search"
                                     : "it is for another goal or metric");
        }
        findings_.counts = reader.read<std::uint64_t>();
        reader.require(!findings_.counts.empty() && findings_.counts[0] == 1);
        if (findings_.distance() > request_.max_distance) {
            reader.refuse("it is already at distance " + std::to_string(findings_.distance()));
        }
        findings_.samples.clear();
        for (const int blank : reader.read<int>()) {
            findings_.samples.push_back({request_.shape, reader.read<int>(), blank});
            reader.require(is_solvable_board(findings_.samples.back()) &&
                           findings_.samples.back().home() == request_.home);
        }
        findings_.complete = has_counted_all();
        if (!findings_.complete) search_->load(reader);
        reader.finish();
        saved_distance_ = findings_.distance();
        saved_at_ = Budget::Clock::now();
    }

    bool is_time_to_save() const {
        const Seconds interval{static_cast<double>(search_->state_bytes()) / saved_bytes_per_second};
        return Budget::Clock::now() - saved_at_ >= std::max(interval, least_save_interval);
    }

    void save() {
        if (!lease_ || saved_distance_ == findings_.distance()) return;
        SnapshotWriter writer(lease_->path());
        writer.write(key_);
        writer.write(findings_.counts);
        std::vector<int> blanks;
        blanks.reserve(findings_.samples.size());
        for (const Position& sample : findings_.samples) blanks.push_back(sample.blank);
        writer.write(blanks);
        for (const Position& sample : findings_.samples) writer.write(sample.tiles);
        if (!findings_.complete) search_->save(writer);
        writer.commit();
        saved_distance_ = findings_.distance();
        saved_at_ = Budget::Clock::now();
    }

    Request request_;
    std::filesystem::path checkpoint_;
    std::optional<FileLease> lease_;
    /// What a checkpoint must agree on. The last number says which search it is.
    std::vector<int> key_;
    std::unique_ptr<LayerSearch> search_;
    Findings findings_{{1}, {Position::goal(request_.shape, request_.home)}};
    int saved_distance_ = 0;
    Budget::Clock::time_point saved_at_ = Budget::Clock::now();
};

Request make_request(const Position& goal, const EnumerateOptions& options, const Resources& resources) {
    if (options.max_distance.value_or(0) < 0) throw Error("a maximum distance cannot be negative");
    const std::uint64_t memory = std::min<std::uint64_t>(resources.memory, std::numeric_limits<std::ptrdiff_t>::max());
    // Huge boards get fewer samples, so that those stay a small part of the memory.
    const std::uint64_t samples = memory / (16 * sizeof(int) * goal.tiles.size());
    return {.shape = goal.shape,
            .home = goal.blank,
            .metric = options.metric,
            .max_distance = options.max_distance.value_or(std::numeric_limits<int>::max()),
            .most_samples = static_cast<std::size_t>(std::clamp<std::uint64_t>(samples, 1, most_farthest)),
            .threads = resources.threads,
            .memory = memory,
            .resumable = !options.checkpoint.empty()};
}

Enumeration count_pattern(const PatternSpace& space, const Request& request, Budget& budget) {
    if (request.resumable) throw Error("a goal with look-alike tiles or free cells is counted without a checkpoint");
    const std::unique_ptr<PatternSearch> search = make_pattern_search(space, request);
    Enumeration result;
    std::vector<Position> samples;
    for (int distance = 0;; ++distance) {
        budget.begin_stage(Progress::Stage::proving);
        budget.report_lower_bound(distance);
        std::optional<Layer> layer = search->advance(budget);
        result.complete = layer && layer->count == 0;
        if (!layer && distance <= request.max_distance) result.stopped = budget.stop();
        if (!layer || result.complete || distance > request.max_distance) break;
        result.counts.push_back(layer->count);
        samples = std::move(layer->samples);
    }
    for (Position& sample : samples) result.farthest.push_back(space.to_board(std::move(sample)));
    std::ranges::sort(result.farthest, {}, &Board::labels);
    return result;
}

}  // namespace
}  // namespace census

Enumeration enumerate(const Board& goal, const EnumerateOptions& options, const Resources& resources,
                      const Limits& limits) {
    Budget budget(limits);
    if (!goal.is_numbered()) {
        const PatternSpace space(goal);
        const Position solved = space.solved(space.homes().front());
        return census::count_pattern(space, census::make_request(solved, options, granted(resources)), budget);
    }
    const NormalForm form(Puzzle(goal, goal));
    const census::Request request = census::make_request(form.position, options, granted(resources));
    census::Findings findings =
        is_line(request.shape) ? census::count_line(request) : census::Counter(request, goal, options).run(budget);

    Enumeration result{std::move(findings.counts), {}, findings.complete, findings.stopped};
    for (const Position& sample : findings.samples) {
        result.farthest.push_back(to_board(form.symmetry.inverse()(sample), goal));
    }
    std::ranges::sort(result.farthest, {}, &Board::labels);
    return result;
}

}  // namespace taquin
