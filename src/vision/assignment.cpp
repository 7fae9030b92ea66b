#include "vision/assignment.hpp"

#include <limits>

namespace taquin::vision {

Assignment cheapest_assignment(const Costs& costs) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    constexpr int none = -1;
    const int count = costs.width;
    // Rows come in one by one, each along the cheapest chain of columns that change hands. `entry` is where it starts.
    const int entry = count;
    std::vector<int> owners(count + 1, none);
    std::vector<double> row_prices(count), column_prices(count + 1);
    for (int newcomer = 0; newcomer < count; ++newcomer) {
        std::vector<double> slack(count + 1, endless);
        std::vector<int> before(count + 1);
        std::vector<char> reached(count + 1);
        int column = entry;
        for (owners[entry] = newcomer; owners[column] != none;) {
            reached[column] = 1;
            const int row = owners[column];
            int next = none;
            for (int other = 0; other < count; ++other) {
                if (reached[other] != 0) continue;
                const double cost = costs(other, row) - row_prices[row] - column_prices[other];
                if (cost < slack[other]) slack[other] = cost, before[other] = column;
                if (next == none || slack[other] < slack[next]) next = other;
            }
            const double rise = slack[next];
            for (int other = 0; other <= count; ++other) {
                slack[other] -= rise;
                if (reached[other] != 0) row_prices[owners[other]] += rise, column_prices[other] -= rise;
            }
            column = next;
        }
        for (; column != entry; column = before[column]) owners[column] = owners[before[column]];
    }
    Assignment best{std::vector<int>(count)};
    for (int column = 0; column < count; ++column) {
        best.columns[owners[column]] = column;
        best.cost += costs(column, owners[column]);
    }
    return best;
}

std::vector<Assignment> near_assignments(const Costs& costs, double reach) {
    const Assignment best = cheapest_assignment(costs);
    const int count = costs.width;
    // A rival is a cycle of rows that each take the next one's column. The toll keeps rounding from making loops pay.
    constexpr double toll = 1e-6;
    const auto taking = [&](int row, int from) {
        return costs(best.columns[from], row) - costs(best.columns[row], row) + toll;
    };
    Costs chains(count, count);
    Plane<int> next(count, count);
    for (int row = 0; row < count; ++row) {
        for (int end = 0; end < count; ++end) chains(end, row) = taking(row, end), next(end, row) = end;
    }
    for (int via = 0; via < count; ++via) {
        for (int row = 0; row < count; ++row) {
            for (int end = 0; end < count; ++end) {
                const double cost = chains(via, row) + chains(end, via);
                if (cost < chains(end, row)) chains(end, row) = cost, next(end, row) = next(via, row);
            }
        }
    }

    std::vector<Assignment> found{best};
    for (int row = 0; row < count; ++row) {
        for (int from = 0; from < count; ++from) {
            const double more = taking(row, from) + chains(row, from);
            if (from == row || more >= reach) continue;
            Assignment rival{best.columns, best.cost + more};
            rival.columns[row] = best.columns[from];
            for (int loser = from; loser != row; loser = next(row, loser))
                rival.columns[loser] = best.columns[next(row, loser)];
            found.push_back(std::move(rival));
        }
    }
    return found;
}

}  // namespace taquin::vision
