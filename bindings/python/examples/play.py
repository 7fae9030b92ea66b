"""Shuffles a 15-puzzle, solves it, and then plays it to the end by hints."""

import taquin

board = taquin.generate(4, seed=7, distance=20)
print(board, "is solvable:", taquin.is_solvable(board))

solution = taquin.solve(board)
print(f"{solution.length} moves, optimal: {solution.optimal}. The blank goes {solution.moves}")
assert taquin.verify(board, solution.moves).solved

while best := taquin.hint(board).best:
    board = board.after(best[0].move)
    print(f"Slide {best[0].tile:2}: {board}")
