#include <taquin/generate.hpp>
#include <taquin/puzzle.hpp>

int main() {
    taquin::Generator generator(taquin::goal_board({4, 4}), 7);
    return taquin::is_solvable(taquin::Puzzle(generator.next())) ? 0 : 1;
}
