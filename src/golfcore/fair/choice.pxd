# Which search values the moves of a view. docs/solver.md has the same table.
#
# The choice rests on counts of work, and never on the clock, so it is the same on every machine.

from libc.math cimport INFINITY

from golfcore.fair.exact_pass.stock_rows cimport row_size
from golfcore.fair.exact_pass.tableau_graph cimport MOST_TABLEAUX
from golfcore.fair.stock_states cimport count_stock_states
from golfcore.frozen.tableau_count cimport count_tableaux
from golfcore.model.bits cimport count_bits
from golfcore.model.board cimport Board, is_face_up, is_over
from golfcore.model.columns cimport column_tableaux
from golfcore.model.ranks cimport RankCounts, count_cards
from golfcore.model.view cimport View
from golfcore.runtime.budget cimport Budget


cdef enum FairMethod:
    PERFECT_PLAY
    EXACT_PASS
    EXACT_COLUMNS
    EXACT_TREE
    LIKELY_PASS  # the exact pass, on the likeliest tableaux only
    ROLLOUTS


cdef enum Accuracy:
    EXACT_IF_QUICK
    EXACT
    ESTIMATE


cdef enum:
    # "Quick" is a few tenths of a second at most.
    QUICK_TABLEAUX = 500_000  # to list, and to give rough values
    QUICK_PASS = 90_000_000  # tableaux, times the places in a row
    PLACES_PER_TABLEAU = 150  # what a tableau costs before its row
    QUICK_COLUMNS = 8_000_000  # tableaux, times the states of the stock
    QUICK_STATES = 50_000
    QUICK_TREE_CARDS = 10
    QUICK_TREE_UNSEEN = 7

    # An estimate keeps so many tableaux, which puts a classic opening within 0.1 strokes. Within
    # these bounds on its work, it keeps more for a shorter row and fewer for a longer one.
    KEPT = 7000
    LEAST_WORK = 50_000_000
    MOST_WORK = 190_000_000
    # With fewer tableaux or a longer stock than these, the estimate is not trusted.
    FEWEST_KEPT = 3000
    LONGEST_ESTIMATED_STOCK = 19


cdef inline FairMethod choose_fair_method(
    const View* view, Accuracy accuracy, Budget* budget
) noexcept nogil:
    cdef const Board* board = &view.board
    cdef bint has_open_columns = board.rules.is_columns and is_face_up(board)
    if is_over(board) or (is_face_up(board) and not board.stock_size and accuracy != ESTIMATE):
        return PERFECT_PLAY  # since nothing is hidden

    cdef double tableaux = tableaux_for_a_pass(view, accuracy, budget)
    if accuracy == EXACT:
        if tableaux <= <int>MOST_TABLEAUX:
            return EXACT_PASS
        return EXACT_COLUMNS if has_open_columns else EXACT_TREE
    if accuracy == EXACT_IF_QUICK:
        if tableaux <= <int>QUICK_TABLEAUX and tableaux <= quick_tableaux(view.unseen):
            return EXACT_PASS
        if has_open_columns and is_quick_by_columns(view):
            return EXACT_COLUMNS
        if not has_open_columns and is_quick_by_tree(view):
            return EXACT_TREE
    if tableaux <= <int>QUICK_TABLEAUX and can_estimate(view):
        return LIKELY_PASS
    return ROLLOUTS


cdef inline double tableaux_for_a_pass(
    const View* view, Accuracy accuracy, Budget* budget
) noexcept nogil:
    """Infinite if the exact pass cannot serve. It needs every unseen card to be in the stock."""
    cdef const Board* board = &view.board
    cdef double most = MOST_TABLEAUX if accuracy == EXACT else QUICK_TABLEAUX
    if not (is_face_up(board) and 0 < board.stock_size == count_cards(view.unseen)):
        return INFINITY
    if row_size(view.unseen) == INFINITY:
        return INFINITY
    if accuracy != EXACT and not can_estimate(view):  # so that counting gives up sooner
        most = min(most, quick_tableaux(view.unseen))
    return tableaux_up_to(board, <size_t>most, budget)


cdef inline double tableaux_up_to(const Board* board, size_t most, Budget* budget) noexcept nogil:
    """How many can follow from a board. If that is over `most`, it may give any larger number."""
    if board.rules.is_columns:
        return column_tableaux(board)
    return count_tableaux(board.rules, board.left, most, budget).tableaux


cdef inline double quick_tableaux(RankCounts stock) noexcept nogil:
    """For how many tableaux the exact pass is quick."""
    return <int>QUICK_PASS / (row_size(stock) + <int>PLACES_PER_TABLEAU)


cdef inline size_t tableaux_to_keep(RankCounts stock) noexcept nogil:
    cdef double row = row_size(stock)
    return <size_t>min(max(<double><int>KEPT, <int>LEAST_WORK / row), <int>MOST_WORK / row)


cdef inline bint can_estimate(const View* view) noexcept nogil:
    return (
        view.board.stock_size <= LONGEST_ESTIMATED_STOCK
        and tableaux_to_keep(view.unseen) >= <size_t>FEWEST_KEPT
    )


cdef inline bint is_quick_by_columns(const View* view) noexcept nogil:
    cdef double states = count_stock_states(view.unseen, view.board.stock_size)
    cdef double tableaux = column_tableaux(&view.board)
    return states <= <int>QUICK_STATES and states * tableaux <= <int>QUICK_COLUMNS


cdef inline bint is_quick_by_tree(const View* view) noexcept nogil:
    return (
        count_bits(view.board.left) <= QUICK_TREE_CARDS
        and count_cards(view.unseen) <= QUICK_TREE_UNSEEN
    )
