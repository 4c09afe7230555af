# Which deals count as proved clearable, where a deal has to be picked quickly.
#
# A deal with a small tableau gets the exact verdict, by whatever method. So does one with neither a
# stock nor a joker. Any other counts only if the card beam clears it. The limits say what was quick
# when they were set, and no longer have anything to do with the searches' own.

from golfcore.frozen.card_beam cimport card_beam_clears
from golfcore.frozen.tableau_count cimport TableauCount, count_tableaux
from golfcore.model.bits cimport count_bits
from golfcore.model.board cimport Board, has_joker
from golfcore.model.columns cimport column_tableaux
from golfcore.runtime.budget cimport Budget


cdef enum:
    MOST_COLUMNS = 16
    MOST_COLUMN_TABLEAUX = 2_000_000
    MOST_LAYOUT_TABLEAUX = 1 << 21
    MOST_LAYOUT_PLAYS = 1 << 24

ctypedef bint (*ExactVerdict)(const Board* board, Budget* budget) noexcept nogil


cdef inline bint is_soon_proved_clearable(
    const Board* deal, bint is_tableau_small, ExactVerdict is_clearable, Budget* budget
) noexcept nogil:
    if is_tableau_small or not (deal.stock_size or has_joker(deal)):
        return is_clearable(deal, budget)
    return card_beam_clears(deal, budget)


cdef inline bint has_small_tableau(const Board* deal, Budget* budget) noexcept nogil:
    """This is the same for every deal of a variant, so callers ask only once."""
    cdef TableauCount count
    if deal.rules.is_columns:
        return (
            count_bits(deal.free) <= MOST_COLUMNS
            and column_tableaux(deal) <= <int>MOST_COLUMN_TABLEAUX
        )
    count = count_tableaux(deal.rules, deal.left, MOST_LAYOUT_TABLEAUX, budget)
    return (
        count.tableaux <= <size_t>MOST_LAYOUT_TABLEAUX and count.plays <= <size_t>MOST_LAYOUT_PLAYS
    )
