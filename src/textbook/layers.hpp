#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <vector>

#include "textbook/key_space.hpp"
#include "textbook/meter.hpp"
#include "textbook/outcome.hpp"
#include "textbook/tracer.hpp"

namespace taquin::textbook {

/// What the two sides of a breadth-first search share.
struct Exploration {
    Exploration(const Position& position, const TextbookOptions& given, Budget& budget)
        : options(given), space(position, given), meter(budget), tracer(given, outcome.trace) {}

    const TextbookOptions& options;
    KeySpace space;
    Meter meter;
    Outcome outcome;
    Tracer tracer;
};

/// The boards around a root, by their distance from it.
template <class Set>
class Layers {
public:
    Layers(Key root, bool from_goal, Exploration& shared) : shared_(shared), from_goal_(from_goal), queue_{root} {}

    /// The layers whose expansion has begun.
    int depth() const { return static_cast<int>(layer_starts_.size()); }
    /// The boards that are yet to be expanded.
    std::size_t waiting() const { return queue_.size() - head_; }
    bool contains(Key key) const { return visited_ ? visited_->contains(key) : key == queue_.front(); }
    std::uint64_t bytes() const { return set_bytes() + queue_.size() * queue_entry_bytes; }

    /// Expands the next layer, as far as the first new board that `is_wanted`, which it sets as `found`. Returns false
    /// if the memory or the budget ends it first.
    template <class Wanted>
    bool expand_layer(std::uint64_t memory, Wanted is_wanted, Key& found) {
        layer_starts_.push_back(head_);
        for (const std::size_t end = queue_.size(); head_ < end && found == no_key; ++head_) {
            if (!may_go_on() || !make_room(memory)) return false;
            ++shared_.outcome.expanded;
            if (shared_.tracer.is_on()) trace({.event = Event::expand, .depth = depth() - 1}, queue_[head_]);
            shared_.space.any_successor(queue_[head_], [&](Key next, Move /*move*/, int /*steps*/) {
                if (reach(next) && is_wanted(next)) found = next;
                return found != no_key;
            });
        }
        return true;
    }

    /// From a board of the newest layer to the root. No parents are stored: each layer is scanned for a neighbour of
    /// the board after it.
    Path way_back(Key key) const {
        struct Way {
            Key key;
            Move move;
            int steps;
        };
        Path back;
        for (std::size_t layer = layer_starts_.size(); layer-- > 0;) {
            std::vector<Way> ways;
            shared_.space.any_successor(key, [&](Key next, Move move, int steps) {
                ways.push_back({next, move, steps});
                return false;
            });
            auto way = ways.end();
            for (auto earlier = queue_.begin() + layer_starts_[layer]; way == ways.end(); ++earlier) {
                way = std::ranges::find(ways, *earlier, &Way::key);
            }
            back.insert(back.end(), way->steps, way->move);
            key = way->key;
        }
        return back;
    }

    /// Adds its counts to those of the outcome.
    void report(Outcome& outcome) const {
        Storage& storage = outcome.storage ? *outcome.storage : outcome.storage.emplace();
        storage.stored += queue_.size();
        storage.duplicates += duplicates_;
        storage.bytes += set_bytes();
        if (!Set::hashed) return;
        outcome.probes = outcome.probes.value_or(0) + probes_;
        const Hashing other = storage.hashing.value_or(Hashing{});
        storage.hashing = {other.slots + slots_, other.collisions + collisions_,
                           std::max(other.longest_probe, longest_probe_)};
    }

private:
    static constexpr std::uint64_t first_slots = 1024;
    /// A key and its share of the deque's own records.
    static constexpr std::uint64_t queue_entry_bytes = sizeof(Key) + 1;

    std::uint64_t set_bytes() const { return Set::bytes(shared_.space.shape(), slots_, queue_.size()); }

    /// In a crowded table, a few nodes can take a long time.
    bool may_go_on() {
        constexpr std::uint64_t probes_per_poll = 1 << 20;
        if (probes_ < next_poll_) return shared_.meter.may_go_on();
        next_poll_ = probes_ + probes_per_poll;
        return shared_.meter.may_go_on_at(0);
    }

    /// Returns whether it is new.
    bool reach(Key key) {
        shared_.meter.count_node();
        const LookUp look_up = visited_->insert(key);
        probes_ += look_up.probes;
        longest_probe_ = std::max(longest_probe_, look_up.probes);
        collisions_ += look_up.is_new && look_up.met_other ? 1 : 0;
        duplicates_ += look_up.is_new ? 0 : 1;
        if (look_up.is_new) queue_.push_back(key);
        if (shared_.tracer.is_on()) [[unlikely]] {
            const Event event = look_up.is_new ? Event::store : Event::duplicate;
            trace({.event = event, .depth = depth(), .place = look_up.place, .probes = look_up.probes}, key);
        }
        return look_up.is_new;
    }

    void trace(SearchStep step, Key key) {
        step.board = shared_.space.labels(key);
        step.from_goal = from_goal_;
        shared_.tracer.add(std::move(step));
    }

    /// Doubles a hash table that is three quarters full, unless its size is fixed. Returns false if the memory or the
    /// budget does not allow it.
    bool make_room(std::uint64_t memory) {
        const bool grows = Set::hashed && shared_.options.slots == 0 && queue_.size() >= slots_ / 4 * 3;
        const std::uint64_t slots = grows ? 2 * slots_ : slots_;
        const std::uint64_t needed =
            Set::bytes(shared_.space.shape(), slots, queue_.size()) + queue_.size() * queue_entry_bytes;
        if (slots > max_slots || (Set::hashed && queue_.size() >= max_slots / 4 * 3) || needed > memory) return false;
        if (visited_ && !grows) return true;
        // The queue holds every key, so the old table can go first.
        visited_.emplace(shared_.space.shape(), slots_ = slots);
        for (std::size_t index = 0; index < queue_.size(); ++index) {
            if (!shared_.meter.may_go_on_at(index)) return false;
            visited_->insert(queue_[index]);
        }
        return true;
    }

    Exploration& shared_;
    bool from_goal_;
    /// Every board seen, by distance from the root.
    std::deque<Key> queue_;
    std::size_t head_ = 0;
    /// Where in the queue each layer begins, up to the one being expanded.
    std::vector<std::size_t> layer_starts_;
    std::optional<Set> visited_;
    std::uint64_t slots_ = shared_.options.slots > 0 ? shared_.options.slots : first_slots;

    std::uint64_t duplicates_ = 0;
    std::uint64_t collisions_ = 0;
    std::uint64_t probes_ = 0;
    std::uint64_t longest_probe_ = 0;
    std::uint64_t next_poll_ = 0;
};

}  // namespace taquin::textbook
