"""Picks the exact method for a board. docs/solver.md has the choices as a table."""

from golfcore.model.board import TURN_MOVE, Board
from golfcore.perfect.bounded_search import cards_that_must_stay, line_leaving_fewest
from golfcore.perfect.card_beam import finds_clear
from golfcore.perfect.column_sweep.retrace import retrace
from golfcore.perfect.column_sweep.sweep import Sweep, can_sweep, sweep_bytes
from golfcore.perfect.graph_cache import graph_of
from golfcore.perfect.stockless_search import clear_without_turns
from golfcore.perfect.tableau_graph import TableauGraph
from golfcore.perfect.two_ended.marks import can_mark
from golfcore.perfect.two_ended.search import Search
from golfcore.runtime.budget import Budget, Portion

_QUICK_SWEEP = 2_000_000  # tableaux, a few milliseconds' worth
_LEAST_PORTION = 3_700_000  # bytes
_OPENING_BEAM = 64


def solve(board: Board, budget: Budget) -> tuple[int, list[int]]:
    """The best score, and a line that reaches it."""
    is_small = _is_quick_sweep(board)
    if not is_small and _suits_two_ends(board):
        with _portion_for(board, budget) as portion:
            line = best_from_both_ends(board, portion)
            return board.strokes_after(line), line
    if is_small or _suits_sweep(board):
        sweep = Sweep(board, budget)
        return sweep.strokes, retrace(sweep)
    line = best_by_depth_first(board, budget)
    return board.strokes_after(line), line


def solve_preferring_plays(board: Board, budget: Budget) -> tuple[int, list[int]]:
    """As `solve`, with a line that turns the stock only where every play is worse."""
    strokes, ahead = solve(board, budget)
    line = []
    while ahead:
        if ahead[0] == TURN_MOVE and (play := play_that_keeps(board, strokes, budget)) is not None:
            ahead = [play, *solve(board.after(play), budget)[1]]
        line.append(ahead.pop(0))
        board = board.after(line[-1])
    return strokes, line


def play_that_keeps(board: Board, strokes: int, budget: Budget) -> int | None:
    """A play after which the best score is still this one, if there is any."""
    plays = (move for move in board.moves() if move != TURN_MOVE)
    return next((at for at in plays if _reaches(board.after(at), strokes, budget)), None)


def best_strokes(board: Board, budget: Budget) -> int:
    """The best score alone, which saves finding a line."""
    if _is_quick_sweep(board):
        return Sweep(board, budget).strokes
    return solve(board, budget)[0]


def is_clearable(board: Board, budget: Budget) -> bool:
    """Whether any line clears the board."""
    if _suits_two_ends(board):
        return _reaches(board, 0, budget)
    if board.stock_size or board.has_joker:
        if cards_that_must_stay(board, board.stock_size):
            return False
        if _card_beam_clears(board, budget):
            return True
        if _suits_sweep(board):
            return best_strokes(board, budget) <= 0
    return _clear_within(board, budget, board.stock_size) is not None


def is_soon_proved_clearable(board: Board, budget: Budget) -> bool:
    """Whether the board is clearable, and that is quick to show.

    Seeds and dates pick their deals by this, so its answers must never change.
    """
    is_quick = _is_quick_sweep(board) or not (board.stock_size or board.has_joker)
    if not (is_quick or _graph_for(board, budget)):
        return _card_beam_clears(board, budget)
    return is_clearable(board, budget)


def best_from_both_ends(board: Board, budget: Budget) -> list[int]:
    """A best line. It starts from a beam's, and asks for a better one until there is none."""
    search = Search(board, budget, board.left.bit_count())
    has_line = search.try_beam(_OPENING_BEAM)
    line: list[int] = []
    while has_line:
        line = search.line()
        del search  # so that two never hold memory at once
        if board.strokes_after(line) == -board.stock_size:
            break
        search = Search(board, budget, board.strokes_after(line) - 1)
        has_line = search.run()
    return line


def best_by_depth_first(board: Board, budget: Budget) -> list[int]:
    """A best line. It allows one more turn at a time, since with few turns the bounds cut most."""
    for turns in range(board.stock_size + 1):
        line = _clear_within(board, budget, turns)
        if line is not None:
            return line
    cards = board.left.bit_count()
    return (
        line_leaving_fewest(board, budget, most_turns=board.stock_size, fewer_than=cards, enough=1)
        or []
    )


def _reaches(board: Board, strokes: int, budget: Budget) -> bool:
    if _suits_two_ends(board) and strokes >= -board.stock_size:
        with _portion_for(board, budget) as portion:
            return Search(board, portion, strokes).run()
        if _suits_sweep(board):
            return Sweep(board, budget).strokes <= strokes
    return best_strokes(board, budget) <= strokes


def _clear_within(board: Board, budget: Budget, turns: int) -> list[int] | None:
    if turns == 0 and not board.has_joker:
        return clear_without_turns(board, budget)
    return line_leaving_fewest(board, budget, most_turns=turns, fewer_than=1, enough=0)


def _card_beam_clears(board: Board, budget: Budget) -> bool:
    return finds_clear(board, budget, 16) or finds_clear(board, budget, 1024)


def _portion_for(board: Board, budget: Budget) -> Portion:
    """What the two-ended search may take before it gives way: about what the sweep would."""
    if board.tableaux <= _QUICK_SWEEP:
        return Portion(budget, _LEAST_PORTION)
    return Portion(budget, sweep_bytes(board) if can_sweep(board) else budget.memory_left)


def _graph_for(board: Board, budget: Budget) -> TableauGraph | None:
    return None if board.rules.is_columns else graph_of(board.rules, budget)


def _is_quick_sweep(board: Board) -> bool:
    return board.tableaux <= _QUICK_SWEEP and can_sweep(board)


def _suits_two_ends(board: Board) -> bool:
    return board.stock_size > 0 and can_mark(board)


def _suits_sweep(board: Board) -> bool:
    # Without a stock few tableaux can be reached, and a search skips the rest.
    return can_sweep(board) and (board.stock_size > 0 or board.tableaux <= _QUICK_SWEEP)
