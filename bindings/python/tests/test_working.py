import taquin


def test_the_working():
    assert taquin.inversions("8 1 2/0 4 3/7 6 5") == 11
    assert taquin.explain_inversions("8 1 2/0 4 3/7 6 5", "snail").endswith("match: solvable.\n")
    assert taquin.explain_rank("123804765").endswith("46685.\n")


def test_unsolvable_boards():
    assert not any(map(taquin.is_solvable, taquin.generate((3, 4), count=20, unsolvable=True)))
