import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
import taquin

# Nothing here ends on this board unless it is interrupted.
ENDLESS = taquin.generate(7, seed=1)


@pytest.mark.parametrize(
    "call",
    [
        lambda solver: taquin.solve(ENDLESS, optimal=True, solver=solver),
        lambda solver: taquin.solve_batch([ENDLESS] * 4, optimal=True, solver=solver),
        lambda solver: taquin.hint(ENDLESS, optimal=True, solver=solver),
        lambda solver: taquin.distances([ENDLESS] * 4, optimal=True, solver=solver),
        lambda solver: taquin.solve(ENDLESS, optimal=True, method="idastar", heuristic=len, solver=solver),
        lambda solver: taquin.generate(4, distance=80, seed=1, time_limit=float("inf"), solver=solver),
    ],
)
def test_ctrl_c_ends_a_search_and_leaves_the_solver_usable(call):
    solver = taquin.Solver(threads=2, memory=64 << 20, cache="")
    # A shell starts background jobs with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer is a Python thread, so it fires only if the search has released the GIL.
    timer = threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        call(solver)
    assert taquin.solve("867254301", solver=solver).length == 31


def test_another_thread_cancels():
    solver = taquin.Solver(threads=2, memory=64 << 20, cache="")
    with ThreadPoolExecutor(2) as pool:
        one = pool.submit(taquin.solve, ENDLESS, optimal=True, solver=solver)
        many = pool.submit(taquin.solve_batch, [ENDLESS] * 4, optimal=True, solver=solver)
        while wait([one, many], timeout=0.05).not_done:
            solver.cancel()
    assert one.result().stopped == "signal"
    assert taquin.verify(ENDLESS, one.result().moves)
    assert isinstance(many.exception(), InterruptedError)
    assert taquin.solve("867254301", solver=solver).optimal


def test_threads_share_a_solver():
    boards = taquin.generate((3, 4), count=20, seed=1, distance=(10, 10))
    with ThreadPoolExecutor(4) as pool:
        assert [solution.length for solution in pool.map(taquin.solve, boards)] == [10] * 20
