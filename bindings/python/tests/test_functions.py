import json
import os
import pickle
import subprocess

import numpy
import pytest
import taquin
from taquin import Board

HARDEST = "8 6 7/2 5 4/3 0 1"
TWO_STEPS = "1 2 3/4 5 6/0 7 8"


def command(*arguments):
    program = os.environ.get("TAQUIN_COMMAND", "taquin")
    output = subprocess.run([program, *arguments, "--json"], capture_output=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def test_a_15_puzzle_is_solved_as_by_the_command():
    board = taquin.generate(4, seed=7)
    solution = taquin.solve(board)
    (expected,) = command("solve", str(board))
    for field in ["solvable", "length", "lower_bound", "optimal", "notation", "metric"]:
        assert getattr(solution, field) == expected[field]
    assert solution.optimal and board.after(solution.moves) == solution.goal


@pytest.mark.parametrize(
    "flags, keywords",
    [
        ("", {}),
        ("--size 3x5 --goal snail", {"size": (3, 5), "goal": "snail"}),
        ("--size 3 --unique --blank-home", {"size": 3, "unique": True, "blank_home": True}),
        ("--size 3 --blank max", {"size": 3, "blank": "max"}),
        ("--goal 102/345", {"goal": [[1, 0, 2], [3, 4, 5]]}),
        ("--size 3 --distance 9..12 --metric multi", {"size": 3, "distance": (9, 12), "metric": "multi"}),
    ],
)
@pytest.mark.parametrize("seed", [0, 2**64 - 1])
def test_a_seed_gives_the_boards_of_the_command(flags, keywords, seed):
    expected = command("generate", "--count", "5", "--seed", str(seed), *flags.split())
    assert taquin.generate(count=5, seed=seed, **keywords) == [Board(json.dumps(line)) for line in expected]


def test_boards_differ_without_a_seed():
    assert taquin.generate() != taquin.generate()


def test_an_unsolvable_board_is_an_answer():
    board = "1 2 3/4 5 6/8 7 0"
    assert not taquin.is_solvable(board) and taquin.is_solvable(board, "snail")
    for answer in (taquin.solve(board), taquin.hint(board)):
        assert (answer.solvable, answer.length, answer.optimal) == (False, None, False)
        assert "1 inversion" in answer.reason


def test_goals():
    assert taquin.solve("283104765", "snail").length == 4
    assert taquin.solve("1 0 2/3 4 5", range(6)).moves == "L"
    record = '{"board": "1 0/2 3", "goal": "blank-first"}'
    assert taquin.solve(record).moves == "L"


def test_a_boards_own_goal_wins_over_the_argument():
    record = '{"board": "1 0/2 3", "goal": "blank-first"}'
    for board in record, Board(record), Board("1 0/2 3", goal="blank-first"):
        assert taquin.solve(board, "1 3/2 0").moves == "L"
    assert command("solve", record, "--goal", "1 3/2 0")[0]["moves"] == "L"
    assert taquin.solve(Board(record).tolist(), "1 3/2 0").moves == "D"


def test_a_goal_with_the_labels_of_its_board_has_its_blank():
    assert taquin.solve("0 1 2/3 4 5/6 x 7", "0 1 2/3 4 5/6 7 8").length == 1


@pytest.mark.parametrize("goal", ["snail", "blank-first", [[2, 1, 3], [4, 0, 5], [6, 7, 8]]])
def test_a_generated_board_keeps_its_goal(goal):
    board = taquin.generate(3, goal, seed=1, distance=12)
    solution = taquin.solve(board)
    assert (solution.length, solution.goal) == (12, board.goal)
    for copy in Board(board), str(board), eval(repr(board)), pickle.loads(pickle.dumps(board)), solution.board:
        assert taquin.verify(copy, solution.moves)
    assert taquin.hint(board.after(solution.moves[0])).length == 11
    assert taquin.solve(taquin.verify(board, solution.moves[:2]).result).length == 10


def test_a_board_for_the_default_goal_takes_another():
    first, second = taquin.generate(3, count=2, seed=1)
    assert taquin.solve(first, second).goal == second


def test_the_inputs_id_and_metric():
    record = json.dumps({"id": "two", "board": TWO_STEPS, "metric": "multi"})
    found = taquin.solve_batch([record, TWO_STEPS, Board(record)])
    assert [(solution.id, solution.length) for solution in found] == [("two", 1), (None, 2), ("two", 1)]
    assert taquin.hint(record).length == taquin.verify(record, "RR").length == 1
    assert taquin.solve(record, metric="single").length == 2


def test_a_goal_under_its_label_is_a_board():
    assert Board("Goal\n1 2\n0 3") == Board("1 2/0 3")


def test_metrics_and_notations():
    assert taquin.solve(TWO_STEPS, notation="tile").moves == "LL"
    assert taquin.solve(TWO_STEPS, notation="number").moves == "7 8"
    assert taquin.solve(TWO_STEPS, metric="multi").length == 1
    assert taquin.hint(TWO_STEPS, metric="multi", notation="tile").best == ((8, "L"),)


def test_a_limit_still_gives_a_path():
    board = taquin.generate(10, seed=1)
    assert taquin.solve(HARDEST).stopped is None
    for limit, stopped in ({"time_limit": 0}, "time"), ({"node_limit": 100}, "nodes"):
        solution = taquin.solve(board, **limit)
        assert solution.stopped == stopped
        assert not solution.optimal and solution.lower_bound < solution.length
        assert taquin.verify(board, solution.moves)


def test_hint_lists_every_best_move():
    hint = taquin.hint("1 2 3/4 0 8/7 6 5")
    assert (hint.length, hint.best) == (6, ((6, "D"), (8, "R")))


def test_verify():
    assert taquin.verify(TWO_STEPS, "r2", metric="multi").length == 1
    verdict = taquin.verify(TWO_STEPS, "RD")
    assert not verdict and verdict.reason
    assert (verdict.length, verdict.result) == (1, Board("123456708"))
    assert not taquin.verify(TWO_STEPS, "7 8 1", notation="number")


def test_ranks_are_whole_numbers_of_any_size():
    assert taquin.rank("123804765") == 46685
    assert taquin.rank(taquin.unrank(5, 10**25)) == 10**25


def test_a_batch_answers_in_order():
    boards = numpy.array([Board(text) for text in (HARDEST, "213456780", TWO_STEPS)])
    solver = taquin.Solver(threads=2, memory=64 << 20, cache="")
    assert [solution.length for solution in taquin.solve_batch(boards, solver=solver)] == [31, None, 2]
    assert taquin.solve_batch([]) == []


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: taquin.solve(HARDEST, "snale"), "snail"),
        (lambda: taquin.solve(HARDEST, "1 2/3 0"), "^the goal: "),
        (lambda: taquin.solve(HARDEST, metric="double"), "multi"),
        (lambda: taquin.solve(HARDEST, time_limit=float("nan")), "time_limit"),
        (lambda: taquin.solve(HARDEST, node_limit=-1), "node_limit"),
        (lambda: taquin.solve(taquin.generate((2, 300))), "256"),
        (lambda: taquin.solve_batch([HARDEST, [1, 1, 2, 0]]), r"boards\[1\]"),
        (lambda: taquin.solve_batch(HARDEST), "not one str"),
        (lambda: taquin.verify(TWO_STEPS, "7 8"), "give the notation number"),
        (lambda: taquin.generate(1), "too small"),
        (lambda: taquin.generate(seed=-1), "seed"),
        (lambda: taquin.generate(2, count=12, unique=True), "11"),
        (lambda: taquin.generate(3, distance=32), "31"),
        (lambda: taquin.unrank(2, 24), "23"),
        (lambda: taquin.Solver(threads=0), "threads"),
    ],
)
def test_bad_requests_name_their_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_distance_out_of_reach_times_out():
    with pytest.raises(TimeoutError):
        taquin.generate(4, distance=80, seed=1, time_limit=0.05)


def test_a_solver_takes_a_device():
    assert taquin.solve(HARDEST, solver=taquin.Solver(device="cpu", cache="")).device == "cpu"
    with pytest.raises(ValueError, match="auto, cpu or gpu"):
        taquin.Solver(device="abacus")
