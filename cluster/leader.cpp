#include "leader.hpp"

#include <future>

namespace taquin::cluster {

Leader::Leader(int followers, int threads_each, const Resources& resources)
    : threads_(followers * threads_each), assignment_{.resources = resources} {}

Iteration Leader::share(const IterationTask& task, PacketQueue& packets, Budget& budget,
                        const std::function<Iteration(PacketSource&)>& own_work) {
    const Engine::Traits& traits = task.engine.traits();
    assignment_ = {assignment_.number + 1,
                   assignment_.resources,
                   traits.metric,
                   task.engine_id,
                   traits.rules,
                   task.bound,
                   static_cast<std::uint64_t>(task.expected_nodes),
                   task.slice,
                   task.position};
    assigned_.clear();
    Iteration total{Iteration::Result::none};
    for (const int rank : std::exchange(waiting_, {})) receive({rank, Tag::idle}, packets, budget, total);

    std::future<Iteration> own = std::async(std::launch::async, own_work, std::ref(packets));
    // Even if this rank fails, the others must have left the iteration before the next begins.
    std::exception_ptr failure;
    bool told_to_stop = false;
    while (!working_.empty() || !asking_.empty() || own.wait_for(Seconds(0)) != std::future_status::ready) {
        try {
            if (const std::optional<Message> message = poll()) receive(*message, packets, budget, total);
        } catch (...) {
            failure = std::current_exception();
        }
        const bool ends = failure || budget.exhausted();
        if (ends) packets.close();
        answer_requests(packets);
        if (!ends || std::exchange(told_to_stop, true)) continue;
        for (const int rank : working_) send({rank, Tag::stop, {assignment_.number}});
    }
    if (failure) std::rethrow_exception(failure);
    total.merge(own.get());
    return total;
}

void Leader::answer_requests(PacketQueue& packets) {
    for (; !asking_.empty(); asking_.pop_front()) {
        const std::optional<Packet> packet = packets.try_take();
        if (!packet && !packets.is_spent()) return;
        if (packet) working_.insert(asking_.front());
        send({asking_.front(), Tag::packet, packet ? Words{packet->begin, packet->end} : Words{}});
    }
}

void Leader::receive(const Message& message, PacketQueue& packets, Budget& budget, Iteration& total) {
    const auto& [rank, tag, words] = message;
    if (tag == Tag::idle) {
        if (assigned_.insert(rank).second) {
            send({rank, Tag::assignment, assignment_.encode()});
        } else {
            waiting_.push_back(rank);
        }
    } else if (tag == Tag::request) {
        words[0] == assignment_.number ? asking_.push_back(rank) : send({rank, Tag::packet});
    } else if (tag == Tag::settled) {
        budget.spend(words[0]);
        packets.settle({words[1], words[2]}, words[3]);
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
