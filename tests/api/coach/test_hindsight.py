import pytest

import golf
from support import random_game, replayed


@pytest.mark.parametrize("seed", [2, 5, 7])
def test_a_review_matches_solving_every_position(variant, seed):
    game = random_game(variant, seed)
    if variant.tableau_size > 60:  # the opening solves would take seconds
        game = replayed(game.positions[35], game.moves[35:])
    best = [golf.solve(position).strokes for position in game.positions]
    review = golf.review(game)
    assert (review.best_strokes, review.best_strokes_now) == (best[0], best[-1])
    forks = [at for at in range(len(game.moves)) if best[at] <= 0 < best[at + 1]]
    assert review.fork == next(iter(forks), None)
    for at, (position, judged) in enumerate(zip(game.positions, review.moves, strict=False)):
        assert judged.strokes_lost == best[at + 1] - best[at]
        assert bool(judged.comment) == bool(judged.better) == bool(judged.strokes_lost)
        if judged.strokes_lost:
            scores = {
                move: golf.solve(position.after(move)).strokes for move in position.legal_moves
            }
            assert set(judged.better) == {move for move in scores if scores[move] < best[at + 1]}
            assert replayed(position, judged.better_line).strokes == best[at]


@pytest.mark.parametrize(
    ("game", "outcome"),
    [
        (replayed(golf.deal(2), golf.solve(golf.deal(2)).moves), "cleared"),
        (golf.Game(golf.deal(2)), "still clearable"),
        (replayed(golf.deal(2), "t" * 16), "lost at the fork"),
        (replayed(golf.deal(1), "t"), "never clearable"),
    ],
)
def test_outcomes(game, outcome):
    assert golf.review(game).outcome == outcome


@pytest.mark.parametrize(
    ("text", "move", "comment"),
    [
        (
            "Stock: KS\nWaste: 2S\n6C 5C 4C 3C\n-\n-",
            "t",
            "Turning lost the clear, and cost 5 strokes. A run of 4 was there: 3C 4C 5C 6C.",
        ),
        (
            "Stock: 5D\nWaste: JS\nKD JD TD\nQH\n-",
            "QH",
            "Playing QH lost the clear, and cost 4 strokes. "
            "QH was the last card that KD could go on. The better move was TD, from column 1.",
        ),
        (
            "Waste: 4S\n5H\n6C 5C\n-",
            "5H",
            "Playing 5H lost the clear, and cost 2 strokes. "
            "A run of 3 was there (5C 6C 5H), and this way gave only 1 card. "
            "The better move was 5C, from column 2.",
        ),
    ],
)
def test_comments(text, move, comment):
    assert golf.review(replayed(golf.parse(text, "3x4"), [move])).moves[0].comment == comment
