# Expectimax over every set of ranks that the stock can run down to, from the empty tableau up.
#
# A tableau has rows (see stock_rows.pxd) of *worth*, which is the cost (see model/score.pxd) turned
# round so that more is better and none is negative:
#
#     playing[r]   the best play on rank r      = the largest `arriving` of the plays that fit
#     turning      turning the stock            = the sum, over ranks r, of the larger of `turning`
#                                                 and `playing[r]` with one r fewer in the stock
#     arriving[r]  having just played a rank r  = the larger of `turning` and `playing[r]`
#
# Rows are large, so each is given back as soon as the last tableau that needs it is done. Of
# `turning`, only the places that the caller asked about are kept.
#
# If only some tableaux are kept, a play that leaves them is given its rough value.

from libc.stdint cimport int16_t, int32_t, uint8_t, uint64_t
from libc.string cimport memset

from golfcore.fair.exact_pass.kernel cimport AHEAD, RowKernel, golf_row_kernel
from golfcore.fair.exact_pass.rough_values cimport RoughValues, row_after, trusted_worth
from golfcore.fair.exact_pass.stock_rows cimport LANES, StockRows, lay_out_stocks, place_of_stock
from golfcore.fair.exact_pass.tableau_graph cimport Edge, TableauGraph, slot_of, target_of
from golfcore.fair.exact_pass.values cimport Values
from golfcore.model.bits cimport bit, count_bits, lowest_bit
from golfcore.model.ranks cimport RANKS, copies_of
from golfcore.model.rules cimport MAX_SLOTS
from golfcore.model.score cimport final_cost
from golfcore.runtime.budget cimport (
    Budget,
    Checkpoint,
    free_since,
    spend,
    take,
    take_aligned,
    take_zeroed,
)


cdef struct Arrivals:
    # By the rank played to reach one tableau.
    int32_t row[RANKS]
    uint8_t uses[RANKS]  # how many kept tableaux lead here by that rank


cdef struct BackwardPass:
    Values* values
    const RowKernel* kernel
    StockRows layout
    size_t* wanted  # by stock, its place in a row
    Arrivals* arrivals  # by kept tableau
    # The pool of rows. The first RANKS are for `playing`. `pool` is NULL on the dry run.
    float* pool
    int32_t* users  # by row; for a spare one, the next spare one instead
    int32_t spare, row_count


cdef struct Visit:
    # The tableau that is being valued.
    uint64_t kept_plays, rough_plays  # its free slots, by whether they lead to a kept tableau
    int32_t onward[MAX_SLOTS]  # by slot: the `arriving` row of a kept play, or else the play
    unsigned ranks  # those that can be on the waste here
    int32_t turning  # its row
    const float* playing[RANKS]


cdef inline void fill_values(Values* values, Budget* budget) noexcept nogil:
    cdef Checkpoint start = budget.now
    cdef BackwardPass work
    cdef size_t stock
    work.values, work.kernel, work.pool = values, golf_row_kernel(budget.workspace.path), NULL
    lay_out_stocks(&work.layout, values.stocks.items[0], budget)
    work.wanted = <size_t*>take(budget, <double>sizeof(size_t) * values.stocks.count)
    work.arrivals = <Arrivals*>take_zeroed(budget, <double>sizeof(Arrivals) * values.kept_count)
    work.users = <int32_t*>take(budget, 4.0 * <int>RANKS * (values.kept_count + 2))
    for stock in range(values.stocks.count):
        work.wanted[stock] = place_of_stock(&work.layout, values.stocks.items[stock])
        values.orders[stock] = work.layout.orders[work.wanted[stock]]
    count_uses(&work)
    visit_all(&work, budget)  # a dry run, to count the rows that are needed at once
    work.pool = <float*>take_aligned(
        budget, 4.0 * <int>LANES * (1 + work.layout.shape.vectors) * work.row_count
    )
    visit_all(&work, budget)
    free_since(budget, start)


cdef inline void count_uses(BackwardPass* work) noexcept nogil:
    cdef const TableauGraph* graph = work.values.graph
    cdef size_t index, at
    cdef int32_t there
    for index in range(graph.count):
        if work.values.kept_index[index] < 0:
            continue
        for at in range(graph.first_play[index], graph.first_play[index + 1]):
            there = work.values.kept_index[target_of(graph.plays[at])]
            if there >= 0:
                work.arrivals[there].uses[work.values.board.ranks[slot_of(graph.plays[at])]] += 1


cdef inline void visit_all(BackwardPass* work, Budget* budget) noexcept nogil:
    cdef size_t index = work.values.graph.count
    work.spare, work.row_count = -1, RANKS
    while index:
        index -= 1
        if work.values.kept_index[index] >= 0:
            spend(budget, 200 + 15 * work.layout.shape.vectors * (work.pool != NULL))
            visit_tableau(work, index)


cdef inline void visit_tableau(BackwardPass* work, size_t index) noexcept nogil:
    cdef Values* values = work.values
    cdef size_t kept = values.kept_index[index], stock
    cdef Arrivals* arrivals = &work.arrivals[kept]
    cdef Visit visit
    cdef int rank
    find_plays(work, index, &visit)
    visit.turning = take_row(work, 1)
    if work.pool:
        visit.ranks = 0
        for rank in range(1, RANKS):
            visit.ranks |= (arrivals.uses[rank] + copies_of(work.layout.stock, rank) > 0) << rank
        gather_kept_plays(work, &visit)
        if visit.rough_plays:
            add_rough_plays(work, &visit)
        fill_turning(work, index, &visit)
        for stock in range(values.stocks.count):
            values.turning[kept * values.stocks.count + stock] = (
                row_at(work, visit.turning)[work.wanted[stock]]
            )
    for rank in range(1, RANKS):
        if not arrivals.uses[rank]:
            continue
        if not (visit.kept_plays | visit.rough_plays) & values.board.fitting[rank]:
            arrivals.row[rank] = visit.turning  # since it can only turn
            work.users[visit.turning] += arrivals.uses[rank]
            continue
        arrivals.row[rank] = take_row(work, arrivals.uses[rank])
        if work.pool:
            set_to_larger(work, arrivals.row[rank], visit.playing[rank], visit.turning)
    while visit.kept_plays:
        give_row_back(work, visit.onward[lowest_bit(visit.kept_plays)])
        visit.kept_plays &= visit.kept_plays - 1
    give_row_back(work, visit.turning)


cdef inline void find_plays(BackwardPass* work, size_t index, Visit* visit) noexcept nogil:
    cdef const TableauGraph* graph = work.values.graph
    cdef size_t at
    cdef int slot, there
    visit.kept_plays = visit.rough_plays = 0
    for at in range(graph.first_play[index], graph.first_play[index + 1]):
        slot = slot_of(graph.plays[at])
        there = work.values.kept_index[target_of(graph.plays[at])]
        if there >= 0:
            visit.kept_plays |= bit(slot)
            visit.onward[slot] = work.arrivals[there].row[work.values.board.ranks[slot]]
        else:
            visit.rough_plays |= bit(slot)
            visit.onward[slot] = graph.plays[at]


cdef inline void gather_kept_plays(BackwardPass* work, Visit* visit) noexcept nogil:
    cdef uint64_t slots
    cdef int rank
    for rank in range(1, RANKS):
        slots = visit.kept_plays & work.values.board.fitting[rank]
        if not slots or not visit.ranks >> rank & 1:
            visit.playing[rank] = row_at(work, visit.turning)
            continue
        visit.playing[rank] = row_at(work, visit.onward[lowest_bit(slots)])
        slots &= slots - 1
        while slots:
            set_to_larger(work, rank, visit.playing[rank], visit.onward[lowest_bit(slots)])
            visit.playing[rank] = row_at(work, rank)
            slots &= slots - 1


cdef inline void add_rough_plays(BackwardPass* work, Visit* visit) noexcept nogil:
    cdef const RoughValues* rough = work.values.rough
    cdef float by_size[LANES]
    cdef const int16_t* worths
    cdef const float* so_far
    cdef uint64_t slots
    cdef int rank, size
    for rank in range(1, RANKS):
        slots = visit.rough_plays & rough.board.fitting[rank]
        if not slots or not visit.ranks >> rank & 1:
            continue
        memset(by_size, 0, sizeof(by_size))
        while slots:
            worths = row_after(rough, visit.onward[lowest_bit(slots)])
            slots &= slots - 1
            for size in range(min(<int>rough.width, <int>LANES)):
                by_size[size] = max(by_size[size], trusted_worth(rough, worths[size]))
        so_far = visit.playing[rank]
        if so_far == row_at(work, visit.turning):
            so_far = NULL
        work.kernel.at_least(&work.layout.shape, row_at(work, rank), so_far, by_size)
        visit.playing[rank] = row_at(work, rank)


cdef inline void fill_turning(BackwardPass* work, size_t index, Visit* visit) noexcept nogil:
    """With no stock, or no tableau, turning stands for stopping."""
    cdef float* row = row_at(work, visit.turning)
    cdef const float* ahead[AHEAD]
    cdef int cards = count_bits(work.values.graph.tableaux[index])
    cdef size_t place
    cdef double cost
    for place in range(LANES if cards else LANES * work.layout.shape.vectors):
        cost = final_cost(cards, work.layout.sizes[place], work.values.for_clear)
        row[place] = <float>((work.values.worst - cost) * work.layout.orders[place])
    if cards:
        look_ahead(work, index, ahead, row)
        work.kernel.turn(&work.layout.shape, row, visit.playing, ahead)


cdef inline void look_ahead(
    BackwardPass* work, size_t index, const float** ahead, const float* near
) noexcept nogil:
    """The rows that the next tableau needs and that were written longest ago."""
    cdef const Values* values = work.values
    cdef size_t upcoming = index - (index > 0), at
    cdef int count = 0, there, rank
    cdef Edge play
    while upcoming and values.kept_index[upcoming] < 0:
        upcoming -= 1
    at = values.graph.first_play[upcoming + 1]
    while count < AHEAD and at > values.graph.first_play[upcoming]:
        at -= 1
        play = values.graph.plays[at]
        there, rank = values.kept_index[target_of(play)], values.board.ranks[slot_of(play)]
        if there >= 0 and target_of(play) > index:
            ahead[count] = row_at(work, work.arrivals[there].row[rank])
            count += 1
    for count in range(count, AHEAD):
        ahead[count] = near


cdef inline void set_to_larger(
    BackwardPass* work, int out, const float* one, int other
) noexcept nogil:
    work.kernel.larger(row_at(work, out), one, row_at(work, other), work.layout.shape.vectors)


cdef inline float* row_at(BackwardPass* work, int32_t row) noexcept nogil:
    # The vector before each is a margin: masked lanes may read there.
    return work.pool + LANES * (1 + row * (1 + work.layout.shape.vectors))


cdef inline int32_t take_row(BackwardPass* work, int users) noexcept nogil:
    """The row given back last, which is the likeliest to be in the cache."""
    cdef int32_t row = work.spare
    if row < 0:
        row = work.row_count
        work.row_count += 1
    else:
        work.spare = work.users[row]
    work.users[row] = users
    return row


cdef inline void give_row_back(BackwardPass* work, int32_t row) noexcept nogil:
    work.users[row] -= 1
    if not work.users[row]:
        work.users[row] = work.spare
        work.spare = row
