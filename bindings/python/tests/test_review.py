import taquin


def test_reviews_moves():
    review = taquin.review("1 2 3/4 5 6/0 7 8", "UDRRL")
    assert (bool(review), review.excess, review.best.moves, review.proven) == (False, None, "RR", True)
    assert (review.remaining, review.mistakes) == ((2, 3, 2, 1, 0, 1), (0, 4))
    assert review.advice == ((0, (4, "U"), (7, "R"), 2, True), (4, (8, "L"), None, 2, True))
    assert review.splits[-1] == taquin.Split(row=1, end=2, length=2, lost=2)
    assert review.scores["multi"] == (4, 1, True)
    assert not taquin.review("2 1/3 0", "U").best.solvable


def test_shortens_a_known_path():
    board = taquin.Board([*range(1, 400), 0]).after("U9L9D5R5")
    for search in taquin.solve, taquin.hint:
        assert search(board, known_path="UDL5U5LRR9D9", time_limit=0).length == 28
