#include "proof/engine.hpp"

#include <algorithm>

namespace taquin {

void Iteration::merge(Iteration part) {
    expanded += part.expanded;
    look_ups += part.look_ups;
    if (part.result == Result::none || result == Result::found) return;
    result = part.result;
    path = std::move(part.path);
}

Iteration Walker::search_all(int bound, PacketSource& source, Budget& budget, std::uint64_t slice) {
    Iteration total{Iteration::Result::none};
    while (const std::optional<Packet> packet = source.take()) {
        Iteration part;
        // A packet cannot be split where its trails end, so a slice that gets nowhere is tried again at twice the size.
        for (std::uint64_t nodes = slice;; nodes *= 2) {
            Budget share(budget, nodes);
            total.expanded += part.expanded;
            part = search(bound, *packet, share);
            if (part.result != Iteration::Result::stopped || part.reached > packet->begin || budget.exhausted()) break;
        }
        source.settle(*packet, part.result == Iteration::Result::none ? packet->end : part.reached);
        const bool ends = part.result == Iteration::Result::found || budget.exhausted();
        if (!ends) part.result = Iteration::Result::none;
        total.merge(std::move(part));
        if (ends) break;
    }
    return total;
}

}  // namespace taquin
