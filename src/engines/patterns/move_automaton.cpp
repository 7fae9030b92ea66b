#include "engines/patterns/move_automaton.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "platform/threads.hpp"
#include "puzzle/compact_sort.hpp"
#include "puzzle/random.hpp"

namespace taquin {

namespace {

/// Five bits a cell.
__extension__ using PackedBoard = unsigned __int128;

struct Sequence {
    int length = 0;
    int start = 0;
    /// Two bits a move, the first move lowest.
    std::uint64_t moves = 0;

    Move operator[](int step) const { return static_cast<Move>(moves >> (2 * step) & 3); }
    friend auto operator<=>(const Sequence&, const Sequence&) = default;
};

/// Holds whole boards: a false match would prune a needed path.
class BoardSet {
public:
    explicit BoardSet(std::size_t capacity) : slots_(std::bit_ceil(capacity + capacity / 4 + 1)) {}

    bool insert(PackedBoard board) {
        std::size_t slot = Random::mix(static_cast<std::uint64_t>(board) ^ Random::mix(board >> 64));
        for (;; ++slot) {
            PackedBoard& held = slots_[slot & (slots_.size() - 1)];
            if (held == board) return false;
            if (held != 0) continue;
            held = board;
            return true;
        }
    }

private:
    std::vector<PackedBoard> slots_;
};

/// Breadth-first search from one cell: the sequences that arrive where an earlier one did.
std::vector<Sequence> find_redundant(Shape shape, int start, int depth) {
    struct Visit {
        PackedBoard board;
        std::uint64_t moves;
        int blank;
    };
    PackedBoard first = 0;
    for (int cell = 0; cell < shape.cells(); ++cell) first |= static_cast<PackedBoard>(cell ^ start) << (5 * cell);
    std::vector<Sequence> redundant;
    std::vector<Visit> older;
    std::vector<Visit> layer{{first, 0, start}};
    for (int length = 1; length <= depth; ++length) {
        // Only layers of the same parity can meet.
        BoardSet seen(older.size() + 3 * layer.size() + 1);
        for (const Visit& visit : older) seen.insert(visit.board);
        older.clear();
        for (const Visit& visit : layer) {
            for (const Move move : all_moves) {
                const int to = neighbour(shape, visit.blank, move);
                const bool undoes = length > 1 && opposite(move) == Sequence{.moves = visit.moves}[length - 2];
                if (to == no_cell || (undoes && length > 2)) continue;
                const PackedBoard tile = visit.board >> (5 * to) & 31;
                const Visit next{visit.board ^ tile << (5 * to) ^ tile << (5 * visit.blank),
                                 visit.moves | static_cast<std::uint64_t>(move) << (2 * length - 2), to};
                if (!seen.insert(next.board)) {
                    redundant.push_back({length, start, next.moves});
                } else if (length < depth) {
                    older.push_back(next);
                }
            }
        }
        std::swap(older, layer);
    }
    return redundant;
}

/// An Aho-Corasick matcher whose states also know the blank's cell.
class Matcher {
public:
    explicit Matcher(Shape shape) : shape_(shape) {
        for (int cell = 0; cell < shape.cells(); ++cell) states_.push_back({.cell = cell});
    }

    /// No forbidden sequence may contain another.
    void forbid(const Sequence& sequence) {
        int state = sequence.start;
        for (int step = 0; step + 1 < sequence.length; ++step) {
            if (next(state, sequence[step]) == unset) {
                next(state, sequence[step]) = static_cast<int>(states_.size());
                states_.push_back({.cell = neighbour(shape_, states_[state].cell, sequence[step])});
            }
            state = next(state, sequence[step]);
        }
        next(state, sequence[sequence.length - 1]) = forbidden;
    }

    std::optional<Pages> compile(Budget& budget) {
        complete();
        const std::vector<int> classes = equivalence_classes(budget);
        if (budget.exhausted()) return {};
        Pages pages((std::ranges::max(classes) + 1) * sizeof(AutomatonState));
        for (std::size_t state = 0; state < states_.size(); ++state) {
            Edge* edge = pages.as<AutomatonState>()[classes[state]].data();
            for (const Move move : all_moves) {
                const int to = next(static_cast<int>(state), move);
                if (to == forbidden) continue;
                const auto fanout = 4 - static_cast<int>(std::ranges::count(states_[to].next, forbidden));
                *edge++ = Edge(classes[to], fanout, states_[to].cell, move);
            }
        }
        return pages;
    }

private:
    static constexpr int unset = -1;
    static constexpr int forbidden = -2;

    struct State {
        std::array<int, 4> next{unset, unset, unset, unset};
        int cell = 0;
        /// The state of the longest proper suffix.
        int suffix = unset;
    };

    int& next(int state, Move move) { return states_[state].next[static_cast<int>(move)]; }

    void complete() {
        for (int cell = 0; cell < shape_.cells(); ++cell) by_depth_.push_back(cell);
        for (std::size_t head = 0; head < by_depth_.size(); ++head) {
            const int state = by_depth_[head];
            for (const Move move : all_moves) {
                const int to = neighbour(shape_, states_[state].cell, move);
                const int suffix = states_[state].suffix;
                const int fallback = to == no_cell ? forbidden : suffix == unset ? to : next(suffix, move);
                int& child = next(state, move);
                if (child == unset) {
                    child = fallback;
                } else if (child != forbidden) {
                    states_[child].suffix = fallback;
                    by_depth_.push_back(child);
                }
            }
        }
    }

    /// Moore's minimisation, which makes the automaton several times smaller. Shallow states, the most used, come
    /// first.
    std::vector<int> equivalence_classes(Budget& budget) const {
        std::vector<int> classes(states_.size());
        for (std::size_t state = 0; state < states_.size(); ++state) classes[state] = states_[state].cell;
        std::vector<std::pair<std::array<int, 5>, int>> signatures(states_.size());
        std::vector<int> leader(states_.size());
        for (int count = shape_.cells(), before = 0; count != before && !budget.exhausted();) {
            before = std::exchange(count, 0);
            for (std::size_t place = 0; place < states_.size(); ++place) {
                auto& [signature, owner] = signatures[place];
                owner = static_cast<int>(place);
                signature[0] = classes[by_depth_[place]];
                std::ranges::transform(states_[by_depth_[place]].next, &signature[1],
                                       [&](int to) { return to == forbidden ? to : classes[to]; });
            }
            compact_sort(signatures);
            for (std::size_t i = 0, first = 0; i < signatures.size(); ++i) {
                if (signatures[i].first != signatures[first].first) first = i;
                leader[signatures[i].second] = signatures[first].second;
            }
            for (std::size_t place = 0; place < states_.size(); ++place) {
                const bool leads = leader[place] == static_cast<int>(place);
                classes[by_depth_[place]] = leads ? count++ : classes[by_depth_[leader[place]]];
            }
        }
        return classes;
    }

    Shape shape_;
    std::vector<State> states_;
    std::vector<int> by_depth_;
};

}  // namespace

Edge first_edge(Shape shape, int blank) {
    const auto fanout =
        std::ranges::count_if(all_moves, [&](Move move) { return neighbour(shape, blank, move) != no_cell; });
    return {static_cast<std::uint32_t>(blank), static_cast<int>(fanout), blank, Move::up};
}

std::optional<Pages> learn_automaton(Shape shape, int depth, int threads, Budget& budget) {
    std::vector<std::vector<Sequence>> redundant(shape.cells());
    // Each search holds whole layers, so more threads would cost more memory than they save time.
    parallel_for(std::min(threads, 2), shape.cells(), [&](std::size_t start, int) {
        if (budget.exhausted()) return;
        redundant[start] = find_redundant(shape, static_cast<int>(start), depth);
        compact_sort(redundant[start]);
    });
    if (budget.exhausted()) return {};
    Matcher matcher(shape);
    for (const std::vector<Sequence>& sequences : redundant) {
        for (const Sequence& sequence : sequences) {
            const Sequence tail{sequence.length - 1, neighbour(shape, sequence.start, sequence[0]),
                                sequence.moves >> 2};
            if (!std::ranges::binary_search(redundant[tail.start], tail)) matcher.forbid(sequence);
        }
    }
    return matcher.compile(budget);
}

bool is_well_formed_automaton(Shape shape, const Pages& pages) {
    const std::span<const AutomatonState> states = pages.as<AutomatonState>();
    if (std::ssize(states) < shape.cells()) return false;
    // Shallow states come first, so one that is not entered before its turn never is.
    const Edge not_entered(0, 7, 0, Move::up);
    std::vector<Edge> entered(states.size(), not_entered);
    for (int cell = 0; cell < shape.cells(); ++cell) entered[cell] = first_edge(shape, cell);
    for (std::size_t state = 0; state < states.size(); ++state) {
        const Edge arrival = entered[state];
        if (arrival.fanout() > 4) continue;
        for (const Edge edge : std::span(states[state]).first(arrival.fanout())) {
            if (edge.state() >= states.size() || edge.fanout() > 4 ||
                edge.cell() != neighbour(shape, arrival.cell(), edge.move()))
                return false;
            Edge& known = entered[edge.state()];
            if (known.fanout() > 4 && edge.state() > state) known = edge;
            if (known.cell() != edge.cell() || known.fanout() != edge.fanout()) return false;
        }
    }
    return true;
}

}  // namespace taquin
