#include "puzzle/deck.hpp"

#include <algorithm>

namespace taquin {

namespace {

/// A node of the map, and its buckets while they grow.
constexpr std::uint64_t entry_bytes = 56;
constexpr std::uint64_t least_capacity = 3000;
constexpr std::uint64_t stretch_deals = 4096;

}  // namespace

Deck::Deck(std::uint64_t size, Random random, std::uint64_t memory)
    : size_(size),
      left_(size),
      random_(random),
      capacity_(std::max(memory / entry_bytes, least_capacity)),
      known_deals_(capacity_) {}

std::uint64_t Deck::at(std::uint64_t place) const {
    const auto moved = moved_.find(place);
    return moved == moved_.end() ? place : moved->second;
}

std::uint64_t Deck::deal() {
    // A deal reads two places, and writes one of them.
    if (known_deals_ == 0) recall(known_deals_ = std::min(left_, capacity_ / 2));
    --known_deals_;
    if ((size_ - left_) % stretch_deals == 0) stretches_.push_back(random_);
    const std::uint64_t place = random_.below(left_--);
    const std::uint64_t dealt = at(place);
    moved_.insert_or_assign(place, at(left_));
    moved_.erase(left_);
    return dealt;
}

/// Follows each place that the next deals will read back through all earlier deals, to where its number began.
void Deck::recall(std::uint64_t deals) {
    // From where a number was, to where it is now.
    std::unordered_map<std::uint64_t, std::uint64_t> trace = std::move(moved_);
    trace.clear();
    Random ahead = random_;
    for (std::uint64_t left = left_; left > left_ - deals; --left) {
        for (const std::uint64_t place : {ahead.below(left), left - 1}) trace.emplace(place, place);
    }

    std::vector<std::uint64_t> places;
    for (std::size_t stretch = stretches_.size(); stretch-- > 0;) {
        Random again = stretches_[stretch];
        const std::uint64_t first_left = size_ - stretch * stretch_deals;
        places.resize(std::min(stretch_deals, first_left - left_));
        for (std::size_t deal = 0; deal < places.size(); ++deal) places[deal] = again.below(first_left - deal);
        for (std::size_t deal = places.size(); deal-- > 0;) {
            auto entry = trace.extract(places[deal]);
            if (!entry) continue;
            entry.key() = first_left - deal - 1;
            trace.insert(std::move(entry));
        }
    }

    moved_ = {};
    while (!trace.empty()) {
        auto entry = trace.extract(trace.begin());
        std::swap(entry.key(), entry.mapped());
        if (entry.key() != entry.mapped()) moved_.insert(std::move(entry));
    }
}

}  // namespace taquin
