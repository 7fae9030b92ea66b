// Estimates how well a proof would spread over many workers, from the measured sizes of its packets.
//
//     taquin-packets BOARD WORKERS GIBIBYTES
//
// It proves the board on one thread, with each long iteration cut as it would be for that many workers. Then it
// replays the hand-out: each packet goes to the worker that is free first. Messages and tables cost nothing here.

#include <algorithm>
#include <iostream>
#include <numeric>
#include <queue>

#include "proof/cluster.hpp"
#include "solver/context.hpp"
#include "taquin/reader.hpp"

namespace taquin {
namespace {

class MeasuringSource final : public PacketSource {
public:
    MeasuringSource(PacketSource& source, const Budget& budget) : source_(source), budget_(budget) {}

    std::optional<Packet> take() override {
        nodes_before_ = budget_.nodes();
        return source_.take();
    }
    void settle(Packet packet, Trail reached) override {
        sizes.push_back(budget_.nodes() - nodes_before_);
        source_.settle(packet, reached);
    }
    void close() override { source_.close(); }

    std::vector<std::uint64_t> sizes;

private:
    PacketSource& source_;
    const Budget& budget_;
    std::uint64_t nodes_before_ = 0;
};

class ImaginedCluster final : public Cluster {
public:
    explicit ImaginedCluster(int workers) : workers_(workers) {}

    int threads() const override { return workers_ - 1; }

    Iteration share(const IterationTask& task, PacketQueue& packets, Budget& budget,
                    const std::function<Iteration(PacketSource&)>& own_work) override {
        MeasuringSource measured(packets, budget);
        Iteration iteration = own_work(measured);
        if (iteration.result == Iteration::Result::none && !measured.sizes.empty()) print(task.bound, measured.sizes);
        return iteration;
    }

private:
    void print(int bound, const std::vector<std::uint64_t>& sizes) const {
        std::priority_queue free_at(std::greater<>(), std::vector<std::uint64_t>(workers_, 0));
        std::uint64_t end = 0;
        for (const std::uint64_t size : sizes) {
            const std::uint64_t done = free_at.top() + size;
            free_at.pop();
            free_at.push(done);
            end = std::max(end, done);
        }
        const std::uint64_t nodes = std::reduce(sizes.begin(), sizes.end());
        const double efficiency = static_cast<double>(nodes) / workers_ / static_cast<double>(end);
        std::cout << bound << '\t' << nodes << '\t' << sizes.size() << '\t' << std::ranges::max(sizes) << '\t'
                  << efficiency << std::endl;
    }

    int workers_;
};

}  // namespace
}  // namespace taquin

int main(int argc, char** argv) {
    try {
        if (argc != 4 || std::stoi(argv[2]) < 1)
            throw std::invalid_argument("usage: taquin-packets BOARD WORKERS GIBIBYTES");
        taquin::Solver solver(
            {.threads = 1, .memory = std::uint64_t{std::stoul(argv[3])} << 30, .device = taquin::Device::cpu});
        taquin::ImaginedCluster cluster(std::stoi(argv[2]));
        context_of(solver).cluster = &cluster;
        std::cout << "bound\tnodes\tpackets\tlargest\tefficiency\n";
        solver.solve(taquin::Puzzle(taquin::parse_board(argv[1])), {.optimal = true});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
