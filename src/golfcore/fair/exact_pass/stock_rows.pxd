# Lays out a row of floats with a place for every set of ranks that the stock can run down to.
#
# Each card adds a fixed offset to the place, so "this stock less one 7" is always the same distance
# back, and 16 places can be worked out at once. For that, no offset may be under 16. So a few
# ranks, with at most 16 combinations, pick the lane, and each of their cards also skews it along
# the row. With 4 lanes for one ace and one 2, and a skew of one vector:
#
#     vector    lane 0    lane 1    lane 2    lane 3
#       0       -
#       1       9         A         2
#       2       9 9       A 9       2 9       A 2
#       3                 A 9 9     2 9 9     A 2 9
#       4                                     A 2 9 9
#
# A value is stored times the number of orders in which its ranks can come. The mean over the next
# card is then a plain sum, with nothing to multiply, and for a short stock it is exact.

from libc.math cimport INFINITY
from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t

from golfcore.fair.exact_pass.kernel cimport RowShape, Term
from golfcore.model.ranks cimport RANKS, RankCounts, copies_of
from golfcore.runtime.budget cimport Budget, give_back, spend, take_aligned, take_zeroed


cdef enum:
    LANES = 16
    SKEW = 3  # vectors: enough that a store has landed before a load straddles it
    MOST_PLACES = 1 << 24


cdef struct StockRows:
    RankCounts stock  # the whole of it
    size_t offset[RANKS]  # what one card of a rank adds to a place
    RowShape shape
    float* orders  # by place: in how many orders its ranks can come; 0 where there is no stock
    uint8_t* sizes  # by place: how many cards


cdef inline double row_size(RankCounts stock) noexcept nogil:
    """How many floats a row takes. It is infinite if it is too large to be made."""
    cdef int lanes, rank, copy, cards = 0, skew = 0
    cdef double vectors = 1, orders = 1
    cdef unsigned lane_ranks = choose_lane_ranks(stock, RANKS - 1, LANES, &lanes)
    for rank in range(RANKS):
        if lane_ranks >> rank & 1:
            skew += SKEW * copies_of(stock, rank)
        else:
            vectors *= copies_of(stock, rank) + 1
        for copy in range(1, copies_of(stock, rank) + 1):
            cards += 1
            orders = orders * cards / copy
    cdef double size = <int>LANES * (vectors + skew)
    # A value times the orders must still fit a float.
    return size if size <= <int>MOST_PLACES and orders <= 1e35 else INFINITY


cdef inline unsigned choose_lane_ranks(
    RankCounts stock, int rank, int room, int* lanes
) noexcept nogil:
    """Among this rank and those below, the ones that fill most of so many lanes."""
    cdef int with_it = 0, copies = copies_of(stock, rank)
    cdef unsigned chosen, others = 0
    if not rank:
        lanes[0] = 1
        return 0
    chosen = choose_lane_ranks(stock, rank - 1, room, lanes)
    if 0 < copies < room:
        others = choose_lane_ranks(stock, rank - 1, room // (copies + 1), &with_it)
        with_it *= copies + 1
    if with_it <= lanes[0]:
        return chosen
    lanes[0] = with_it
    return others | 1 << rank


cdef inline void lay_out_stocks(StockRows* rows, RankCounts stock, Budget* budget) noexcept nogil:
    cdef size_t places = <size_t>row_size(stock), vectors = places // LANES
    cdef size_t lane = 1, outer = LANES
    cdef int lanes, rank
    cdef unsigned lane_ranks = choose_lane_ranks(stock, RANKS - 1, LANES, &lanes)
    rows.stock = stock
    for rank in range(1, RANKS):
        if lane_ranks >> rank & 1:
            rows.offset[rank] = SKEW * LANES + lane
            lane *= copies_of(stock, rank) + 1
        else:
            rows.offset[rank] = outer
            outer *= copies_of(stock, rank) + 1
    rows.orders = <float*>take_zeroed(budget, places * sizeof(float))
    rows.sizes = <uint8_t*>take_zeroed(budget, places)
    rows.shape = RowShape(vectors, NULL, NULL, NULL, rows.orders, rows.sizes)

    cdef uint16_t* held = <uint16_t*>take_zeroed(budget, 2 * places)  # by place, its set of ranks
    fill_places(rows, RANKS - 1, 0, 0, 1, 0, held)
    list_terms(rows, held, budget)
    give_back(budget, held)


cdef inline size_t place_of_stock(const StockRows* rows, RankCounts stock) noexcept nogil:
    cdef size_t place = 0
    cdef int rank
    for rank in range(1, RANKS):
        place += copies_of(stock, rank) * rows.offset[rank]
    return place


cdef inline void fill_places(
    StockRows* rows, int rank, size_t place, int size, double orders, unsigned ranks, uint16_t* held
) noexcept nogil:
    """Visits every stock, by choosing how many it has of this rank and of each below."""
    cdef int copy
    if not rank:
        rows.orders[place], rows.sizes[place], held[place] = <float>orders, size, ranks
        return
    fill_places(rows, rank - 1, place, size, orders, ranks, held)
    for copy in range(1, copies_of(rows.stock, rank) + 1):
        orders = orders * (size + copy) / copy
        place += rows.offset[rank]
        fill_places(rows, rank - 1, place, size + copy, orders, ranks | 1 << rank, held)


cdef inline void list_terms(StockRows* rows, const uint16_t* held, Budget* budget) noexcept nogil:
    """For each vector, the ranks that can be drawn in it, and in which lanes."""
    cdef size_t vectors = rows.shape.vectors, vector
    cdef Term* term = <Term*>take_zeroed(budget, <double>vectors * RANKS * sizeof(Term))
    cdef uint8_t* counts = <uint8_t*>take_zeroed(budget, vectors)
    cdef int ranks[RANKS]
    cdef int index, lane
    cdef unsigned lanes
    rows.shape.terms, rows.shape.term_counts = term, counts
    sort_furthest_first(rows, ranks)
    for vector in range(vectors):
        spend(budget, 500)
        for index in range(RANKS - 1):
            lanes = 0
            for lane in range(LANES):
                lanes |= (held[vector * LANES + lane] >> ranks[index] & 1) << lane
            if lanes:
                term[0] = Term(<int32_t>rows.offset[ranks[index]], ranks[index], lanes)
                term += 1
                counts[vector] += 1
    rows.shape.masks = share_masks(<Term*>rows.shape.terms, term - rows.shape.terms, budget)


cdef inline void sort_furthest_first(const StockRows* rows, int* ranks) noexcept nogil:
    # The nearest terms come last, so that a sum waits least for the vector just stored.
    cdef int rank, at
    for rank in range(1, RANKS):
        at = rank - 1
        while at and rows.offset[ranks[at - 1]] < rows.offset[rank]:
            ranks[at] = ranks[at - 1]
            at -= 1
        ranks[at] = rank


cdef inline uint32_t* share_masks(Term* terms, size_t count, Budget* budget) noexcept nogil:
    """Makes a vector of each distinct set of lanes, and gives the terms its index instead."""
    cdef size_t index, distinct = 0, at
    cdef uint16_t* sets = <uint16_t*>take_zeroed(budget, 2 * count)
    for index in range(count):
        at = distinct
        while at and sets[at - 1] != terms[index].mask:  # a repeat is likeliest among the latest
            at -= 1
        if not at:
            sets[distinct] = terms[index].mask
            at = distinct = distinct + 1
        terms[index].mask = <uint16_t>(at - 1)
    cdef uint32_t* masks = <uint32_t*>take_aligned(budget, 4 * LANES * distinct)
    for index in range(LANES * distinct):
        masks[index] = 0xFFFFFFFFU if sets[index // LANES] >> index % LANES & 1 else 0
    give_back(budget, sets)
    return masks
