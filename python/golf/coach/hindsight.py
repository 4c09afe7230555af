"""The review: what each move cost in hindsight, why, and whether the player could have known."""

import functools
from dataclasses import replace

from golf.arguments import check_type
from golf.coach.comments import comment_text
from golf.coach.fair_play import fair_review_within
from golf.coach.reasons import Choice, find_reason
from golf.coach.reviews import FairMove, Outcome, Review, ReviewedMove, is_error
from golf.limits import Allowance, Limit
from golf.model.moves import Move
from golf.model.positions import Position, make_move
from golf.model.voice import ENGLISH, Facts
from golf.play.game import Game, stretches_of
from golf.search.advice import Option
from golf.search.solver import solve_within, strokes_within


def review(game: Game, *, fair: bool = False, limit: Limit | None = None) -> Review:
    """Judges each move of a game, finished or not, against play that sees every card.

    Args:
        fair: Whether also to judge by what the player could see, which tells a mistake from bad
            luck. That takes far longer, so ask for it when a person will read the review.
        limit: Bounds on the whole review.

    Raises:
        UnknownCardError: The board has cards given as `??`.
        SearchLimitError: The limit ran out.

    >>> import golf
    >>> result = golf.review(golf.play_out(golf.deal(2), "longest-run"))
    >>> result.outcome, result.fork
    ('lost at the fork', 6)
    """
    moves, positions = check_type("game", game, Game).moves, game.positions
    allowance, fair = Allowance(limit), check_type("fair", fair, bool)
    best = [score for stretch in stretches_of(game) for score in _best_scores(stretch, allowance)]
    forks = [at for at in range(len(moves)) if best[at] <= 0 < best[at + 1]]
    fork = forks[-1] if forks and best[-1] > 0 else None
    outcome: Outcome
    if best[-1] <= 0:
        outcome = "cleared" if positions[-1].is_cleared else "still clearable"
    else:
        outcome = "never clearable" if fork is None else "lost at the fork"
    judged = [
        _judge(positions[at], move, best[at], best[at + 1], allowance)
        for at, move in enumerate(moves)
    ]
    seen = fair_review_within(game, allowance) if fair else None
    return Review(
        outcome=outcome,
        best_strokes=best[0],
        best_strokes_now=best[-1],
        fork=fork,
        moves=tuple(map(_with_fairness, judged, seen.moves) if seen else judged),
        fair=seen,
    )


def _best_scores(positions: tuple[Position, ...], allowance: Allowance) -> list[int]:
    """The best score never improves, so between two equal scores nothing need be solved."""
    score = functools.cache(lambda at: strokes_within(positions[at], allowance))

    def between(first: int, last: int) -> list[int]:
        if score(first) == score(last) or last - first == 1:
            return [score(first)] * (last - first)
        middle = (first + last) // 2
        return between(first, middle) + between(middle, last)

    return [*between(0, len(positions) - 1), score(len(positions) - 1)]


def _judge(
    position: Position, move: Move, before: int, after: int, allowance: Allowance
) -> ReviewedMove:
    if after <= before:
        return ReviewedMove(move=move, strokes_lost=0, best_strokes=after)

    def line_from(first: Move) -> tuple[Move, ...]:
        made, onward = make_move(position, first)
        return (made, *solve_within(onward, allowance, prefer_plays=True).moves)

    scores = {
        each: after if each == move else strokes_within(position.after(each), allowance)
        for each in position.legal_moves
    }
    ranked = sorted(scores, key=scores.__getitem__)
    better = [other for other in ranked if scores[other] < after]
    line = line_from(better[0])
    own_line = (move,) if move.is_turn else line_from(move)
    reason, facts = find_reason(Choice(position, line, own_line))
    facts = Facts(facts, strokes_lost=after - before, lost_clear=before <= 0 < after)
    return ReviewedMove(
        move=move,
        strokes_lost=after - before,
        best_strokes=after,
        better=tuple(better),
        better_line=line,
        options=tuple(
            Option(move=each, expected_strokes=float(scores[each]), clear_chance=None)
            for each in ranked
        ),
        comment=comment_text(reason, facts, ENGLISH),
        reason=reason,
        facts=facts,
    )


def _with_fairness(judged: ReviewedMove, fair: FairMove) -> ReviewedMove:
    knowable = is_error(fair) if judged.strokes_lost else None
    return replace(judged, knowable=knowable, fair=fair)
