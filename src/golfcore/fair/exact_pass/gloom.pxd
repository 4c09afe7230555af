# By how much an estimate's worths come out too low, so that this can be added back.
#
# Marking the exits down (see kept_tableaux.pxd) costs a position more, the likelier its play is to
# leave by one. To find how likely, the rough game is played again on the kept tableaux alone, with
# a toll on every exit. What a position loses by the toll is a measure of its *gloom*.

from golfcore.fair.exact_pass.kept_tableaux cimport KeptTableaux
from golfcore.fair.exact_pass.rough_values cimport (
    KNOTS,
    STROKE,
    RoughRow,
    RoughValues,
    find_rough_values,
    free_rough_values,
    turning_row,
    worth_at,
)
from golfcore.model.board cimport Board
from golfcore.model.ranks cimport RankCounts
from golfcore.runtime.budget cimport Budget, give_back, take


cdef enum:
    # Both are fitted to exact values.
    TOLL = STROKE * 3 // 4
    GLOOM_PERCENT = 66  # of what the toll takes


cdef inline RoughRow* losses_to_toll(
    const KeptTableaux* kept, const Board* board, RankCounts stock, Budget* budget
) noexcept nogil:
    """By kept tableau, what the toll takes from the rough worth of turning there."""
    cdef size_t plays = kept.graph.first_play[kept.graph.count], at
    cdef RoughRow* losses = <RoughRow*>take(budget, <double>kept.graph.count * sizeof(RoughRow))
    cdef RoughRow* exits = <RoughRow*>take(budget, <double>plays * sizeof(RoughRow))
    cdef RoughValues tolled
    cdef int knot
    for at in range(plays):
        for knot in range(KNOTS):
            exits[at].at[knot] = max(kept.playing[at].at[knot] - <int>TOLL, 0)
    find_rough_values(&tolled, &kept.graph, exits, board, stock, False, budget)
    for at in range(kept.graph.count):
        for knot in range(KNOTS):
            losses[at].at[knot] = kept.turning[at].at[knot] - turning_row(&tolled, at).at[knot]
    free_rough_values(&tolled, budget)
    give_back(budget, exits)
    return losses


cdef inline float gloom_of(const KeptTableaux* kept, const RoughRow* loss, int size) noexcept nogil:
    """In strokes, with a stock of that size."""
    return worth_at(loss, size * kept.knots_per_card) * <int>GLOOM_PERCENT / (100 * <int>STROKE)
