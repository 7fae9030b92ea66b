import multiprocessing
import os
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import taquin

BOARDS = taquin.generate(3, count=5000, seed=1)


def last_method(solver):
    return taquin.solve_batch(BOARDS, solver=solver)[-1].method


def private_bytes():
    lines = Path("/proc/self/smaps_rollup").read_text().splitlines()
    return 1024 * sum(int(line.split()[1]) for line in lines if line.startswith("Private_Dirty"))


def nodes_and_growth(solver):
    before = private_bytes()
    return taquin.solve(taquin.generate(4, seed=1), solver=solver).nodes, private_bytes() - before


def test_a_pickle_is_the_same_solver_or_one_like_it():
    solver = taquin.Solver(threads=1, cache="")
    assert pickle.loads(pickle.dumps(solver)) is solver
    pickled = pickle.dumps(taquin.Solver(threads=1, cache=""))
    assert last_method(pickle.loads(pickled)) == "distance-table"
    assert taquin.solve(BOARDS[0], solver=pickle.loads(pickled)).method == "distance-table"


def test_a_child_gets_its_tables_though_a_thread_was_building_others():
    solver = taquin.Solver(threads=1, memory=1 << 30, cache="")
    with ThreadPoolExecutor(1) as threads:
        loading = threads.submit(solver.load_tables, 5)
        threading.Event().wait(0.3)
        try:
            with multiprocessing.get_context("fork").Pool(1) as pool:
                assert pool.apply(last_method, [solver]) == "distance-table"
        finally:
            while not loading.done():
                solver.cancel()
                threading.Event().wait(0.01)
    assert isinstance(loading.exception(), InterruptedError)


@pytest.mark.skipif(not os.path.exists("/proc/self/smaps_rollup"), reason="needs Linux's count of private memory")
def test_children_share_the_tables_of_their_parent():
    solver = taquin.Solver(threads=1, memory=64 << 20, cache="")
    solver.load_tables(4)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        nodes, growth = pool.apply(nodes_and_growth, [solver])
    board = taquin.generate(4, seed=1)
    assert nodes == taquin.solve(board, solver=solver).nodes
    assert nodes < taquin.solve(board, solver=taquin.Solver(threads=1, cache="")).nodes
    assert growth < 4 << 20
