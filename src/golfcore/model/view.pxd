# What a player knows of a position. The fair searches get nothing else, so no card can leak.

from libc.stdint cimport uint64_t
from libc.string cimport memset

from golfcore.model.board cimport TURN, Board, cards_of_rank, index_ranks
from golfcore.model.ranks cimport RankCounts, count_cards


cdef struct View:
    Board board  # with rank 0 for each hidden card
    RankCounts unseen  # the hidden cards, and any that were not dealt


cdef struct Costs:
    # What a view's moves are worth. score.pxd says what a cost is.
    double of_move[TURN + 1]  # set for the legal moves only
    bint is_exact


cdef inline void hide_all_but(Board* board, uint64_t slots) noexcept nogil:
    """Makes the stock unknown, and every slot but these."""
    cdef int slot
    for slot in range(board.rules.slot_count):
        board.ranks[slot] *= slots >> slot & 1
    memset(board.stock, 0, sizeof(board.stock))
    index_ranks(board)


cdef inline bint has_enough_unseen(const View* view) noexcept nogil:
    """Whether the hidden cards can all come from the unseen ones."""
    return count_cards(view.unseen) >= view.board.stock_size + cards_of_rank(&view.board, 0)
