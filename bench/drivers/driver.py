"""For ../interfaces.py: prints the CPU seconds of WORK on COUNT boards of that SIDE."""

import importlib
import sys
import time

taquin = importlib.import_module("taquin")
work, side, count = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
solver = taquin.Solver(threads=1)
limit = 0 if side > 4 else None
boards = [] if work == "generate" else [list(board.labels) for board in taquin.generate(side, count=count, seed=1)]

start = time.process_time()
if work == "generate":
    taquin.generate(side, count=count, seed=1, solver=solver)
elif work == "check":
    for board in boards:
        taquin.is_solvable(board)
else:
    search = getattr(taquin, work)
    for board in boards:
        search(board, time_limit=limit, solver=solver)
print(time.process_time() - start)
