#include <array>

#include "bounds/registry.hpp"
#include "text/names.hpp"

namespace taquin {

namespace {

// In the order of the enumerations.
constexpr std::array<std::string_view, 10> method_names{"auto",     "bfs-chain",     "bfs-linear", "bfs-double",
                                                        "bfs-rank", "astar",         "idastar",    "bfs-bidirectional",
                                                        "greedy",   "weighted-astar"};
constexpr std::array<std::string_view, 4> event_names{"expand", "store", "duplicate", "prune"};
constexpr std::array<std::string_view, 3> device_names{"auto", "cpu", "gpu"};

std::vector<std::string_view> heuristic_names() {
    std::vector<std::string_view> names{"", "conflicts", "tables"};
    for_each_bound([&]<class B>(Heuristic heuristic, std::type_identity<B>) {
        names.resize(std::max(names.size(), static_cast<std::size_t>(heuristic) + 1));
        names[static_cast<std::size_t>(heuristic)] = B::name;
    });
    return names;
}

}  // namespace

std::string_view name(Method method) { return method_names.at(static_cast<std::size_t>(method)); }
std::string_view name(Heuristic heuristic) { return heuristic_names().at(static_cast<std::size_t>(heuristic)); }
std::string_view name(Device device) { return device_names.at(static_cast<std::size_t>(device)); }
std::string_view name(SearchStep::Event event) { return event_names.at(static_cast<std::size_t>(event)); }
Method parse_method(std::string_view text) { return notation::parse_name<Method>(text, method_names, "method"); }
Heuristic parse_heuristic(std::string_view text) {
    return notation::parse_name<Heuristic>(text, heuristic_names(), "heuristic");
}
Device parse_device(std::string_view text) { return notation::parse_name<Device>(text, device_names, "device"); }

}  // namespace taquin
