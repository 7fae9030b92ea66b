#include "follower.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>

#include "messages.hpp"
#include "optimal/pattern/pattern_prover.hpp"
#include "solver/workshop.hpp"

namespace taquin::cluster {

namespace {

/// One assignment. To the search threads it is a source of packets; the main thread carries its messages.
class Shift final : public PacketSource {
public:
    explicit Shift(const Assignment& assignment) : assignment_(assignment) {}

    Iteration work(Workshop& workshop) {
        const Position& position = assignment_.position;
        TableLibrary::Shelf& shelf = workshop.library.shelf({Metric::single, position.shape, position.home()});
        if (!workshop.library.climb_to(shelf, assignment_.rung, workshop.threads, budget_)) return {};
        const auto prover = std::dynamic_pointer_cast<const PatternProver>(workshop.library.equipment(shelf).prover);
        // Under other rules, a finished packet would prove nothing to the leader.
        if (!prover || PatternProver::rules != assignment_.rules) return {};
        return prover->search_packets(position, assignment_.bound, *this, budget_, workshop.threads);
    }

    std::optional<Packet> take() override {
        std::unique_lock lock(mutex_);
        if (closed_) return {};
        outbox_.push_back({leader_rank, Tag::request, {assignment_.number}});
        answered_.wait(lock, [&] { return !answers_.empty() || dismissed_; });
        if (answers_.empty()) return {};
        const Words words = std::move(answers_.front());
        answers_.pop_front();
        return words.empty() ? std::nullopt : std::optional(Packet{words[0], words[1]});
    }

    void finish(Packet packet) override {
        const std::lock_guard lock(mutex_);
        outbox_.push_back({leader_rank, Tag::finished, {new_nodes(), packet.begin, packet.end}});
    }

    void close() override { closed_ = true; }
    bool closed() override { return closed_; }
    bool dismissed() const { return dismissed_; }

    void receive(const Message& message) {
        const std::lock_guard lock(mutex_);
        if (message.tag == Tag::packet) answers_.push_back(message.words);
        if (message.tag == Tag::stop && message.words[0] == assignment_.number) closed_ = true;
        if (message.tag == Tag::dismissal) dismissed_ = closed_ = true;
        answered_.notify_all();
    }

    void send_outbox() {
        const std::lock_guard lock(mutex_);
        for (const Message& message : std::exchange(outbox_, {})) send(message);
    }

    void report(const Iteration& iteration) {
        send_outbox();
        Words words{assignment_.number, new_nodes(), iteration.expanded,
                    iteration.result == Iteration::Result::found ? 1U : 0U};
        for (const Move move : iteration.path) words.push_back(static_cast<std::uint64_t>(move));
        send({leader_rank, Tag::report, words});
    }

private:
    std::uint64_t new_nodes() {
        const std::uint64_t nodes = budget_.nodes();
        return nodes - std::exchange(reported_nodes_, nodes);
    }

    const Assignment& assignment_;
    std::atomic<bool> closed_ = false;
    std::atomic<bool> dismissed_ = false;
    Limits limits_{.interrupt = &dismissed_};
    Budget budget_{limits_};
    std::mutex mutex_;
    std::condition_variable answered_;
    std::vector<Message> outbox_;
    std::deque<Words> answers_;
    std::uint64_t reported_nodes_ = 0;
};

/// Returns false if the leader has dismissed this rank meanwhile.
bool serve(const Assignment& assignment, Workshop& workshop) {
    Shift shift(assignment);
    std::future<Iteration> result = std::async(std::launch::async, [&] { return shift.work(workshop); });
    while (result.wait_for(Seconds(0)) != std::future_status::ready) {
        shift.send_outbox();
        if (const std::optional<Message> message = poll()) shift.receive(*message);
    }
    shift.report(result.get());
    return !shift.dismissed();
}

Message await_orders() {
    send({leader_rank, Tag::idle});
    for (;;) {
        std::optional<Message> message = poll();
        if (message && message->tag != Tag::stop) return std::move(*message);
    }
}

}  // namespace

void follow(const MachineShare& share) {
    std::optional<Workshop> workshop;
    for (Message orders = await_orders(); orders.tag == Tag::assignment; orders = await_orders()) {
        const Assignment assignment = Assignment::decode(orders.words);
        if (!workshop) workshop.emplace(share.claim(assignment.resources));
        if (!serve(assignment, *workshop)) break;
    }
    send({leader_rank, Tag::goodbye});
}

}  // namespace taquin::cluster
