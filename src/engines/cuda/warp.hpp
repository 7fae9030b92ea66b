#pragma once

#include "engines/cuda/lane.hpp"

namespace taquin::cuda {

/// A depth-first search whose 32 lanes share one stack. So all lanes have work while the stack has, and they work on
/// close relatives, whose look-ups often hit the same lines of the cache.
///
/// `Lanes` is the card's warp, or a loop on the host. All lanes take the same course through this class's own members.
template <class Lanes>
class Warp {
public:
    TAQUIN_ON_CARD Warp(const Launch& launch, const Tables& tables, Word number)
        : launch_(launch),
          lanes_(tables),
          number_(number),
          stack_(launch.stacks + std::size_t{number} * Launch::stack_nodes),
          height_(static_cast<int>(launch.heights[number])),
          rounds_left_(launch.rounds) {}

    /// Returns false, having done nothing, once it is time to `finish`.
    TAQUIN_ON_CARD bool run_round() {
        const Word idle = lanes_.vote([](const Lane& lane) { return lane.is_idle(); });
        if (rounds_left_ % rounds_per_poll == 0) poll();
        if (rounds_left_ > 0 && height_ < count_bits(idle) && !none_given_) take_given();
        if (idle == ~Word{0} && (rounds_left_ <= 0 || height_ == 0)) return false;
        if (rounds_left_ > 0) pop(idle);
        lanes_.each([](Lane& lane, int) { lane.work(); });
        push();
        --rounds_left_;
        return true;
    }

    TAQUIN_ON_CARD void finish() {
        Report& report = *launch_.report;
        if (none_given_ && height_ > 0) {
            copy(stack_, height_, launch_.returned + lanes_.add_once(report.returned, height_));
            height_ = 0;
        }
        launch_.heights[number_] = height_;
        if (height_ > 0) lanes_.add_once(report.kept, height_);
        lanes_.add_all(report.generated, [](const Lane& lane) { return lane.generated; });
        lanes_.add_all(report.expanded, [](const Lane& lane) { return lane.expanded; });
        lanes_.add_all(report.look_ups, [](const Lane& lane) { return lane.look_ups; });
    }

private:
    static constexpr int rounds_per_poll = 32;
    static constexpr int rounds_before_sharing = 96;

    TAQUIN_ON_CARD static int lesser(int a, int b) { return a < b ? a : b; }
    /// How many of these lanes come before that one.
    TAQUIN_ON_CARD static int place_among(Word lanes, int lane) { return count_bits(lanes & ((Word{1} << lane) - 1)); }

    TAQUIN_ON_CARD void copy(const Node* from, int count, Node* to) {
        lanes_.each([&](Lane&, int me) {
            for (int place = me; place < count; place += Launch::warp_lanes) to[place] = from[place];
        });
    }

    TAQUIN_ON_CARD void poll() {
        if (lanes_.read(launch_.report->found) != 0) rounds_left_ = lesser(rounds_left_, 0);
        if (lanes_.read(launch_.report->taken) >= launch_.given_count) notice_none_given();
    }

    /// Other warps will soon have nothing to do, so this one ends early and shares out its stack.
    TAQUIN_ON_CARD void notice_none_given() {
        none_given_ = true;
        rounds_left_ = lesser(rounds_left_, rounds_before_sharing);
    }

    TAQUIN_ON_CARD void take_given() {
        const Word first = lanes_.add_once(launch_.report->taken, launch_.portion);
        if (first >= launch_.given_count) return notice_none_given();
        const int count = lesser(static_cast<int>(launch_.portion), static_cast<int>(launch_.given_count - first));
        copy(launch_.given + first, count, stack_ + height_);
        height_ += count;
    }

    TAQUIN_ON_CARD void pop(Word idle) {
        lanes_.each([&](Lane& lane, int me) {
            const int place = height_ - 1 - place_among(idle, me);
            if (!lane.is_idle() || place < 0) return;
            const Node node = stack_[place];
            if (lane.adopt(node) || !Lanes::is_first_to_set(launch_.report->found)) return;
            launch_.report->goal_trail = node.trail;
            launch_.report->goal_moves_left = node.moves_left;
        });
        height_ -= lesser(count_bits(idle), height_);
    }

    TAQUIN_ON_CARD void push() {
        const Word pushing = lanes_.vote([](const Lane& lane) { return lane.has_child(); });
        if (height_ > Launch::stack_nodes - Launch::warp_lanes) {
            launch_.report->overflowed = 1;
            height_ = rounds_left_ = 0;
        }
        lanes_.each([&](Lane& lane, int me) {
            if (lane.has_child()) stack_[height_ + place_among(pushing, me)] = lane.take_child(launch_.bound);
        });
        height_ += count_bits(pushing);
    }

    const Launch& launch_;
    Lanes lanes_;
    Word number_;
    Node* stack_;
    int height_;
    /// At zero the lanes finish their parents, and take no more.
    int rounds_left_;
    bool none_given_ = false;
};

}  // namespace taquin::cuda
