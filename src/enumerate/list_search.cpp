#include "enumerate/list_search.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>
#include <string>
#include <utility>

#include "enumerate/packed_boards.hpp"
#include "platform/pages.hpp"
#include "platform/shortage.hpp"
#include "platform/threads.hpp"
#include "taquin/error.hpp"

namespace taquin::census {

namespace {

using List = std::vector<std::uint64_t>;
/// The boards of a layer, by the blank's cell.
using Lists = std::map<int, List>;

std::uint64_t words_in(const Lists& lists) {
    std::uint64_t words = 0;
    for (const auto& [cell, list] : lists) words += list.size();
    return words;
}

/// The making of one list of the next layer.
struct Task {
    int cell = 0;
    /// The cells from which the blank comes.
    std::vector<int> sources;
    /// Of the boards that come, and of the earlier ones that they may repeat.
    std::uint64_t words = 0;
    List found;
};

class ListSearch final : public LayerSearch {
public:
    explicit ListSearch(const Request& request)
        : request_(request), packing_(request.shape, request.home), last_{{request.home, packing_.goal()}} {}

    std::optional<Layer> advance(int distance, Budget& budget) override {
        std::vector<Task> tasks = plan();
        std::uint64_t arriving = 0;
        std::uint64_t largest = 0;
        for (const Task& task : tasks) {
            for (const int source : task.sources) arriving += last_.at(source).size();
            largest = std::max(largest, task.words);
        }
        const std::uint64_t shared_bytes = state_bytes() + arriving * sizeof(std::uint64_t);
        const std::uint64_t thread_bytes =
            (largest + Packing::slots_for(largest / packing_.width())) * sizeof(std::uint64_t);
        require_room(distance, shared_bytes + thread_bytes);
        const auto threads = static_cast<int>(
            std::min<std::uint64_t>(request_.threads, (request_.memory - shared_bytes) / thread_bytes));

        std::vector<Pages> scratch(threads);
        std::atomic<std::size_t> done = 0;
        parallel_for(threads, tasks.size(), [&](std::size_t index, int thread) {
            if (budget.exhausted()) return;
            if (scratch[thread].size() == 0) scratch[thread] = Pages(thread_bytes);
            run(tasks[index], scratch[thread].as<std::uint64_t>());
            budget.report_fraction(static_cast<double>(++done) / static_cast<double>(tasks.size()));
            budget.spend(tasks[index].found.size() / packing_.width());
        });
        if (done < tasks.size()) return {};

        earlier_rate_ = rate();
        earlier_ = std::exchange(last_, {});
        for (Task& task : tasks) {
            if (!task.found.empty()) last_[task.cell] = std::move(task.found);
        }
        return last_layer();
    }

    std::uint64_t state_bytes() const override {
        return (words_in(earlier_) + words_in(last_)) * sizeof(std::uint64_t);
    }

    void save(SnapshotWriter& writer) const override {
        for (const Lists* lists : {&earlier_, &last_}) {
            std::vector<int> cells;
            for (const auto& [cell, list] : *lists) cells.push_back(cell);
            writer.write(cells);
            for (const auto& [cell, list] : *lists) writer.write(list);
        }
    }

    void load(SnapshotReader& reader) override {
        for (Lists* lists : {&earlier_, &last_}) {
            lists->clear();
            for (const int cell : reader.read<int>()) {
                const List& list = (*lists)[cell] = reader.read<std::uint64_t>();
                reader.require(cell >= 0 && cell < request_.shape.cells() && list.size() % packing_.width() == 0);
            }
        }
    }

private:
    std::vector<Task> plan() const {
        std::map<int, Task> by_cell;
        for (const auto& [source, list] : last_) {
            for (const Move move : all_moves) {
                for (int cell = source; (cell = neighbour(request_.shape, cell, move)) != no_cell;) {
                    by_cell[cell].sources.push_back(source);
                    by_cell[cell].words += list.size();
                    if (request_.metric == Metric::single) break;
                }
            }
        }
        std::vector<Task> tasks;
        for (auto& [cell, task] : by_cell) {
            task.cell = cell;
            for (const Lists* lists : {&earlier_, &last_})
                task.words += lists->contains(cell) ? lists->at(cell).size() : 0;
            tasks.push_back(std::move(task));
        }
        return tasks;
    }

    /// A move can be taken back, so a board that is not new is in one of the last two layers.
    void run(Task& task, Packing::Words scratch) const {
        std::size_t size = 0;
        const auto append = [&](const List& list) {
            std::ranges::copy(list, &scratch[size]);
            size += list.size();
            return scratch.first(size).last(list.size());
        };
        for (const Lists* lists : {&earlier_, &last_}) {
            if (lists->contains(task.cell)) append(lists->at(task.cell));
        }
        const std::size_t known = size;
        for (const int source : task.sources) packing_.slide(append(last_.at(source)), source, task.cell);
        const Packing::Words found = packing_.remove_repeats(scratch.first(size), scratch.subspan(size)).subspan(known);
        task.found.assign(found.begin(), found.end());
    }

    /// Throws unless the next layer fits, and those after it might.
    void require_room(int distance, std::uint64_t bytes) const {
        // How the rate of growth falls off with each layer: faster than in the spaces of up to 16 cells, and as in
        // them.
        constexpr double hopeful_decay = 0.9;
        constexpr double usual_decay = 0.97;
        const auto log_need = [&](double decay) {
            return std::log10(static_cast<double>(bytes)) + log_growth(request_.max_distance - distance, decay);
        };
        if (bytes <= request_.memory && log_need(hopeful_decay) <= std::log10(static_cast<double>(request_.memory)))
            return;
        throw Error("counting to distance " + std::to_string(request_.max_distance) + " needs an estimated " +
                    shortage_text(log_need(usual_decay), request_.memory) + "; raise the limit or lower the distance");
    }

    /// The logarithm of the last layer's growth, or 0 while the layers are too small to tell.
    double rate() const {
        constexpr std::uint64_t fewest_telling_boards = 10'000;
        if (words_in(earlier_) < fewest_telling_boards * packing_.width()) return 0;
        return std::log10(static_cast<double>(words_in(last_)) / static_cast<double>(words_in(earlier_)));
    }

    /// Over some more layers. The rate seesaws on narrow boards, so this starts from the lower of the last two.
    double log_growth(int layers, double decay) const {
        return std::max(std::min(rate(), earlier_rate_), 0.0) * decay * (1 - std::pow(decay, layers)) / (1 - decay);
    }

    Layer last_layer() const {
        Layer layer{words_in(last_) / packing_.width(), {}};
        for (const auto& [cell, list] : last_) {
            for (std::size_t at = 0; at < list.size() && layer.samples.size() < request_.most_samples;
                 at += packing_.width()) {
                layer.samples.push_back(packing_.position(&list[at], cell));
            }
        }
        return layer;
    }

    Request request_;
    Packing packing_;
    Lists earlier_;
    Lists last_;
    double earlier_rate_ = 0;
};

}  // namespace

std::unique_ptr<LayerSearch> make_list_search(const Request& request) { return std::make_unique<ListSearch>(request); }

}  // namespace taquin::census
