#include "follower.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <iostream>
#include <mutex>

#include "messages.hpp"
#include "proof/driver.hpp"
#include "solver/context.hpp"

namespace taquin::cluster {

namespace {

/// One assignment. To the search threads it is a source of packets; the main thread carries its messages.
class RemotePackets final : public PacketSource {
public:
    explicit RemotePackets(const Assignment& assignment) : assignment_(assignment) {}

    Iteration work(SolverContext& context) {
        const auto& [number, resources, metric, id, rules, bound, expected, slice, position] = assignment_;
        TableLibrary::Entry& tables = context.library.entry(position, metric);
        const std::shared_ptr<LoadedEngine> loaded = context.library.engine(tables, id, budget_);
        // Under other rules, a finished packet would prove nothing to the leader.
        if (!loaded || loaded->engine->traits().rules != rules) return {};
        const auto nodes = static_cast<double>(expected);
        const double seconds = nodes * loaded->engine->traits().seconds_per_node / context.pool.threads;
        try {
            const std::shared_ptr<const Engine> engine = context.gpu.choose(*loaded, seconds, seconds);
            return search_packets({*engine, id, position, bound, nodes, slice}, *this, budget_, context.pool.threads);
        } catch (const cuda::CardFailure& failure) {
            context.gpu.give_up(failure);
            return {};
        }
    }

    std::optional<Packet> take() override {
        std::unique_lock lock(mutex_);
        if (budget_.exhausted()) return {};
        outbox_.push_back({leader_rank, Tag::request, {assignment_.number}});
        answered_.wait(lock, [&] { return !answers_.empty() || dismissed_; });
        if (answers_.empty()) return {};
        const Words words = std::move(answers_.front());
        answers_.pop_front();
        return words.empty() ? std::nullopt : std::optional(Packet{words[0], words[1]});
    }

    void settle(Packet packet, Trail reached) override {
        const std::lock_guard lock(mutex_);
        outbox_.push_back({leader_rank, Tag::settled, {new_nodes(), packet.begin, packet.end, reached}});
    }

    void close() override { budget_.end(); }
    bool dismissed() const { return dismissed_; }

    void receive(const Message& message) {
        const std::lock_guard lock(mutex_);
        if (message.tag == Tag::packet) answers_.push_back(message.words);
        if (message.tag == Tag::dismissal) dismissed_ = true;
        if (dismissed_ || (message.tag == Tag::stop && message.words[0] == assignment_.number)) close();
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
    std::atomic<bool> dismissed_ = false;
    Budget budget_;
    std::mutex mutex_;
    std::condition_variable answered_;
    std::vector<Message> outbox_;
    std::deque<Words> answers_;
    std::uint64_t reported_nodes_ = 0;
};

/// Returns false if the leader has dismissed this rank meanwhile.
bool serve(const Assignment& assignment, SolverContext& context) {
    RemotePackets packets(assignment);
    std::future<Iteration> result = std::async(std::launch::async, [&] { return packets.work(context); });
    while (result.wait_for(Seconds(0)) != std::future_status::ready) {
        packets.send_outbox();
        if (const std::optional<Message> message = poll()) packets.receive(*message);
    }
    packets.report(result.get());
    return !packets.dismissed();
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
    std::optional<Solver> solver;
    for (Message orders = await_orders(); orders.tag == Tag::assignment; orders = await_orders()) {
        const Assignment assignment = Assignment::decode(orders.words);
        Resources resources = share.claim(assignment.resources);
        resources.on_notice = [](std::string_view notice) { std::cerr << "taquin: " + std::string(notice) + '\n'; };
        if (!solver) solver.emplace(resources);
        if (!serve(assignment, context_of(*solver))) break;
    }
    send({leader_rank, Tag::goodbye});
}

}  // namespace taquin::cluster
