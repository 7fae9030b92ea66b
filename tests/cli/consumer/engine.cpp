#include <taquin/taquin.hpp>

int main() {
    taquin::Solver solver;
    return solver.solve(taquin::Puzzle(taquin::parse_board("8 6 7/2 5 4/3 0 1"))).length == 31 ? 0 : 1;
}
