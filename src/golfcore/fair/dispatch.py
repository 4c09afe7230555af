"""Picks the method for fair play. Hidden cards come in as rank 0, so none can leak.

The choice rests on counts of work, and never on the clock, so it is the same on every machine.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from golfcore.fair.column_expectimax import cost_by_columns
from golfcore.fair.exact_pass.plan import Plan, Sight
from golfcore.fair.exact_pass.stock_rows import row_size
from golfcore.fair.rollouts import cost_by_rollouts
from golfcore.fair.stock_states import count_exact_states
from golfcore.fair.tree_expectimax import cost_by_tree
from golfcore.model.board import Board
from golfcore.perfect.dispatch import best_strokes, is_clearable
from golfcore.runtime.budget import Budget

Costs = tuple[dict[int, float], bool]  # by legal move (see model/score.pxd), and whether exact

# For the exact pass. Its work is the places in a row, times the tableaux.
_QUICK_PASS = 90_000_000
_PLACES_PER_TABLEAU = 150  # what a tableau costs before its row
_QUICK_TABLEAUX, _MOST_TABLEAUX = 500_000, 1 << 21
_KEPT, _FEWEST_KEPT = 7000, 3000
_LEAST_WORK, _MOST_WORK = 50_000_000, 190_000_000  # for an estimate
_LONGEST_ESTIMATED_STOCK = 19
_TURNS_PER_ESTIMATE = 3  # how far an estimate is trusted along a game
_MOST_STORED = 2_000_000  # values that a player keeps from one pass

# For the other methods. Their work is the states of the stock, times the tableaux.
_QUICK_COLUMNS, _QUICK_STATES = 8_000_000, 50_000
_QUICK_TREE_CARDS, _QUICK_TREE_UNSEEN = 10, 7


def cost_moves(
    board: Board, unseen: bytes, budget: Budget, *, for_clear: bool, exact: bool | None
) -> Costs:
    """`exact` insists on exact costs, or on the estimate; None takes them when they are quick."""
    if planned := _plan_for(board, unseen, budget, exact):
        plan, most_kept = planned
        plan.solve([(board, unseen)], [unseen], most_kept, budget, for_clear=for_clear)
        return plan.costs(board, unseen, budget), most_kept is None
    return _without_a_plan(board, unseen, budget, for_clear, exact)


def cost_game(sights: Sequence[Sight], budget: Budget) -> Iterator[Costs]:
    """The costs in strokes at each position of a line, with one pass for as many as it can."""
    while sights:
        planned = _plan_for(*sights[0], budget, None)
        if not planned:
            yield _without_a_plan(*sights[0], budget, False, None)
            sights = sights[1:]
            continue
        plan, most_kept = planned
        served = sights if most_kept is None else _within_an_estimate(sights)
        plan.solve(served, (unseen for _, unseen in served), most_kept, budget, for_clear=False)
        yield from ((plan.costs(*sight, budget), most_kept is None) for sight in served)
        sights = sights[len(served) :]
        del planned, plan  # so that two are never held at once


class Planner:
    """Costs in strokes along one game as it is played. It plans again only when it must."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._plan: Plan | None = None

    def costs(self, board: Board, unseen: bytes) -> dict[int, float]:
        if self._plan and (costs := self._plan.costs(board, unseen, self._budget)):
            return costs
        self._plan = None
        if not (planned := _plan_for(board, unseen, self._budget, None)):
            return _without_a_plan(board, unseen, self._budget, False, None)[0]
        self._plan, most_kept = planned
        turns = len(unseen) if most_kept is None else _TURNS_PER_ESTIMATE - 1
        stocks = _stocks_after(unseen, turns, _MOST_STORED / (most_kept or self._plan.tableaux))
        self._plan.solve([(board, unseen)], stocks, most_kept, self._budget, for_clear=False)
        return self._plan.costs(board, unseen, self._budget)


def _plan_for(
    board: Board, unseen: bytes, budget: Budget, exact: bool | None
) -> tuple[Plan, int | None] | None:
    """A plan, and how many tableaux to keep if not all; or None if the pass does not suit."""
    if not (board.left and board.is_face_up and 0 < board.stock_size == len(unseen)):
        return None
    row = row_size(unseen)
    kept = min(max(_KEPT, _LEAST_WORK / row), _MOST_WORK / row)
    can_estimate = kept >= _FEWEST_KEPT and len(unseen) <= _LONGEST_ESTIMATED_STOCK
    quick = min(_QUICK_TABLEAUX, _quick_tableaux(unseen))
    most = _MOST_TABLEAUX if exact else _QUICK_TABLEAUX if can_estimate else quick
    if row == float("inf") or (board.rules.is_columns and board.tableaux > most):
        return None
    plan = Plan(board, int(most), budget)
    if plan.tableaux > most:
        return None
    if exact or (exact is None and plan.tableaux <= quick):
        return plan, None
    if exact is None and _is_quick_by_columns(board, unseen):
        return None
    return (plan, int(kept)) if can_estimate else None


def _quick_tableaux(unseen: bytes) -> float:
    return _QUICK_PASS / (row_size(unseen) + _PLACES_PER_TABLEAU)


def _within_an_estimate(sights: Sequence[Sight]) -> list[Sight]:
    def is_served(sight: Sight) -> bool:
        board, unseen = sight
        is_near = len(sights[0][1]) - len(unseen) <= _TURNS_PER_ESTIMATE
        return is_near and board.tableaux > _quick_tableaux(unseen)

    return [sights[0], *takewhile(is_served, sights[1:])]


def _stocks_after(stock: bytes, turns: int, most: float) -> list[bytes]:
    """What the stock can run down to in so many turns, or in fewer if there would be too many."""
    stocks, last = [stock], [stock]
    for _ in range(turns):
        last = sorted({cards[:at] + cards[at + 1 :] for cards in last for at in range(len(cards))})
        if len(stocks) + len(last) > most:
            break
        stocks += last
    return stocks


def _is_quick_by_columns(board: Board, unseen: bytes) -> bool:
    states = count_exact_states(unseen, board.stock_size)
    return states <= _QUICK_STATES and board.tableaux * states <= _QUICK_COLUMNS


def _without_a_plan(
    board: Board, unseen: bytes, budget: Budget, for_clear: bool, exact: bool | None
) -> Costs:
    if not board.moves():
        return {}, True
    if board.is_known and not board.stock_size and exact is not False:
        costs = {move: _solved_cost(board.after(move), budget, for_clear) for move in board.moves()}
        return costs, True

    if board.is_open:
        if exact is None:
            exact = _is_quick_by_columns(board, unseen)
        if exact:
            return cost_by_columns(board, unseen, budget, exact=exact, for_clear=for_clear), exact
    elif exact is None:
        exact = board.left.bit_count() <= _QUICK_TREE_CARDS and len(unseen) <= _QUICK_TREE_UNSEEN

    if exact:
        return cost_by_tree(board, unseen, budget, for_clear=for_clear), True
    return cost_by_rollouts(board, unseen, budget, for_clear=for_clear), False


def _solved_cost(board: Board, budget: Budget, for_clear: bool) -> float:
    return -float(is_clearable(board, budget)) if for_clear else float(best_strokes(board, budget))
