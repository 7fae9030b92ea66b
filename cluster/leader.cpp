#include "leader.hpp"

#include <future>

namespace taquin::cluster {

Leader::Leader(int followers, Workshop& workshop, const Resources& resources)
    : followers_(followers), workshop_(workshop), assignment_{.resources = resources} {}

Iteration Leader::share(const Position& position, int bound, std::uint64_t rules, PacketSource& packets, Budget& budget,
                        const std::function<Iteration(PacketSource&)>& own_work) {
    TableLibrary& library = workshop_.library;
    const std::size_t rung = library.equipment(library.shelf({Metric::single, position.shape, position.home()})).rung;
    assignment_ = {assignment_.number + 1, assignment_.resources, rung, rules, bound, position};
    assigned_.clear();
    Iteration total{Iteration::Result::none};
    for (const int rank : std::exchange(waiting_, {})) answer({rank, Tag::idle}, packets, budget, total);

    std::future<Iteration> own = std::async(std::launch::async, own_work, std::ref(packets));
    try {
        bool told_to_stop = false;
        while (!working_.empty() || own.wait_for(Seconds(0)) != std::future_status::ready) {
            if (const std::optional<Message> message = poll()) answer(*message, packets, budget, total);
            if (budget.exhausted()) packets.close();
            if (!packets.closed() || std::exchange(told_to_stop, true)) continue;
            for (const int rank : working_) send({rank, Tag::stop, {assignment_.number}});
        }
    } catch (...) {
        packets.close();
        throw;
    }
    Iteration here = own.get();
    here.expanded = total.expanded += here.expanded;
    return total.result == Iteration::Result::found ? total : here;
}

void Leader::answer(const Message& message, PacketSource& packets, Budget& budget, Iteration& total) {
    const auto& [rank, tag, words] = message;
    if (tag == Tag::idle) {
        if (assigned_.insert(rank).second) {
            send({rank, Tag::assignment, assignment_.encode()});
        } else {
            waiting_.push_back(rank);
        }
    } else if (tag == Tag::request) {
        const std::optional<Packet> packet = words[0] == assignment_.number ? packets.take() : std::nullopt;
        if (packet) working_.insert(rank);
        send({rank, Tag::packet, packet ? Words{packet->begin, packet->end} : Words{}});
    } else if (tag == Tag::finished) {
        budget.spend(words[0]);
        packets.finish({words[1], words[2]});
    } else if (tag == Tag::report && words[0] == assignment_.number) {
        working_.erase(rank);
        budget.spend(words[1]);
        total.expanded += words[2];
        if (words[3] == 0) return;
        packets.close();
        total.result = Iteration::Result::found;
        total.path.clear();
        for (const std::uint64_t move : std::span(words).subspan(4)) total.path.push_back(static_cast<Move>(move));
    }
}

void dismiss(int followers) {
    for (int rank = 1; rank <= followers; ++rank) send({rank, Tag::dismissal});
    while (followers > 0) {
        if (const std::optional<Message> message = poll(); message && message->tag == Tag::goodbye) --followers;
    }
}

}  // namespace taquin::cluster
