#include "engines/cuda/card_engine.hpp"

#include "engines/cuda/card_search.hpp"
#include "engines/cuda/card_tables.hpp"
#include "engines/patterns/batch_walker.hpp"
#include "engines/patterns/pattern_engine.hpp"
#include "puzzle/random.hpp"

namespace taquin::cuda {

namespace {

using Result = Iteration::Result;

/// What a card takes on at a time: a stop loses that much.
constexpr double shipment_nodes = 1e9;

class CardWalker final : public Walker {
public:
    CardWalker(const SearchTables& tables, const CardTables& on_card, CardSearch& card, const Position& position)
        : host_(tables, position), on_card_(on_card), card_(card) {}

    int lower_bound() const override { return host_.lower_bound(); }
    std::vector<Subtree> cut(int bound, std::size_t count) override { return host_.cut(bound, count); }
    Iteration search(int bound, Packet packet, Budget& budget) override {
        return search_together(bound, {&packet, 1}, budget);
    }

    /// A card is only full with many subtrees, and runs empty as it ends them. So it takes as many packets at a time
    /// as make that end a small part of their work.
    Iteration search_all(int bound, PacketSource& source, Budget& budget, std::uint64_t /*slice*/) override {
        Iteration total{Result::none};
        for (std::size_t count = 1; total.result == Result::none && !budget.exhausted();) {
            std::vector<Packet> packets;
            for (std::optional<Packet> packet; packets.size() < count && (packet = source.take());)
                packets.push_back(*packet);
            if (packets.empty()) break;
            const std::uint64_t before = budget.nodes();
            total.merge(search_together(bound, packets, budget));
            for (const Packet packet : packets)
                source.settle(packet, total.result == Result::none ? packet.end : packet.begin);
            const double fitting =
                static_cast<double>(count) * shipment_nodes / static_cast<double>(budget.nodes() - before + 1);
            count = static_cast<std::size_t>(std::clamp(fitting, 1.0, 4.0 * static_cast<double>(count)));
        }
        return total;
    }

private:
    Iteration search_together(int bound, std::span<const Packet> packets, Budget& budget) {
        Iteration iteration{Result::none};
        std::optional<CardSearch::Goal> goal;
        std::vector<Node> roots;
        const auto search_roots = [&] {
            CardSearch::Goal reached;
            iteration.merge(card_.search(std::exchange(roots, {}), bound, budget, reached));
            if (iteration.result == Result::found) goal = reached;
        };
        for (const Packet packet : packets) {
            Iteration top = host_.open(bound, packet, most_root_slack, budget, [&](const PatternNode& node) {
                roots.push_back(on_card_.convert(node));
                if (roots.size() == CardSearch::max_roots) search_roots();
                return iteration.result == Result::none;
            });
            iteration.merge(std::move(top));
            if (iteration.result != Result::none) break;
        }
        if (iteration.result == Result::none) search_roots();
        if (goal) {
            iteration.path = host_.path_of(goal->trail, bound - goal->moves_left, budget);
            if (!solves(host_.position(), iteration.path)) throw CardFailure("it reported a path that is none");
        }
        return iteration;
    }

    BatchWalker<Expander<>> host_;
    const CardTables& on_card_;
    CardSearch& card_;
};

/// No card is trusted with a proof until it has visited the very nodes of a small search that the processor does.
void test_card(const Engine& engine, const SearchTables& tables) {
    constexpr std::uint64_t enough_nodes = 20'000;
    const PatternTable& table = tables.views.sources.front().table;
    Random random(0);
    const Position position = random_position(table.index->shape(), table.home, random);
    BatchWalker<Expander<>> processor(tables, position);
    for (int bound = processor.lower_bound();; bound += 2) {
        Budget here;
        Budget there;
        const Result expected = processor.search(bound, {}, here).result;
        if (here.nodes() < enough_nodes && expected == Result::none) continue;
        const Result actual = engine.walker(position)->search(bound, {}, there).result;
        // Of two views, only the card gives one up.
        const bool agrees = tables.views.count > 2 ? there.nodes() == here.nodes() : there.nodes() >= here.nodes();
        if (actual == expected && (agrees || expected == Result::found)) return;
        throw CardFailure("it got a test search wrong");
    }
}

class CardEngine final : public Engine {
public:
    CardEngine(std::shared_ptr<Card> card, std::shared_ptr<const SearchTables> tables)
        : Engine({.method = "pattern-tables",
                  .rules = PatternEngine::rules,
                  .seconds_per_node = warp_seconds_per_node / card->warps(),
                  .on_card = true}),
          card_(std::move(card)),
          tables_(std::move(tables)),
          on_card_(*card_, *tables_),
          search_(*card_, on_card_.on_card()) {
        test_card(*this, *tables_);
    }

    std::unique_ptr<Walker> walker(const Position& position) const override {
        return std::make_unique<CardWalker>(*tables_, on_card_, search_, position);
    }

private:
    static constexpr double warp_seconds_per_node = 2.5e-7;

    std::shared_ptr<Card> card_;
    std::shared_ptr<const SearchTables> tables_;
    CardTables on_card_;
    mutable CardSearch search_;
};

}  // namespace

}  // namespace taquin::cuda

std::shared_ptr<const taquin::Engine> taquin::make_card_engine(std::shared_ptr<cuda::Card> card,
                                                               std::shared_ptr<const SearchTables> tables) {
    return std::make_shared<cuda::CardEngine>(std::move(card), std::move(tables));
}
