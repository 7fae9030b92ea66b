#pragma once

#include <cstddef>
#include <vector>

namespace taquin {

/// Empties `found` layer by layer. `expand(node, distance)` adds to it the node's unseen neighbours, which are that far
/// from the first layer. Returns false if `may_go_on(size)` refuses a layer.
template <class Node, class Expand, class MayGoOn>
bool expand_by_layers(std::vector<Node>& found, Expand expand, MayGoOn may_go_on) {
    std::vector<Node> layer;
    for (int distance = 1; !found.empty(); ++distance) {
        if (!may_go_on(found.size())) return false;
        layer.swap(found);
        found.clear();
        for (const Node& node : layer) expand(node, distance);
    }
    return true;
}

template <class Node, class Expand>
void expand_by_layers(std::vector<Node>& found, Expand expand) {
    expand_by_layers(found, expand, [](std::size_t /*size*/) { return true; });
}

}  // namespace taquin
