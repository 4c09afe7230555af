# The most points that a board allows, in one pass over every tableau that it can reach.
#
# Here more stock is not always better, since a long run may be worth waiting for. So a tableau has
# a *row*: for each number of stock cards left, the most points with which it can be reached. What a
# play scores also depends on the run that it extends, so until a tableau's turn comes it has a list
# of *arrivals*, each a row for one last card and one length of run.
#
#     level n                                    level n + 1
#     tableau T   arrival: a 6, run of 1 -- play a 7 --> T less the 7   arrival: a 7, run of 2
#                 arrival: an 8, run of 3 - play a 7 -->                arrival: a 7, run of 4
#                 the best of all --- turn, play a 7 -->                arrival: a 7, run of 1
#
# Nothing is pruned, so jokers need no special case. Arrivals last for two levels, and only each
# tableau's best row is kept, from which retrace.pxd finds the line.

from libc.math cimport INFINITY
from libc.stdint cimport int32_t, uint32_t, uint64_t
from libc.string cimport memset

from golfcore.model.bits cimport bit, lowest_bit
from golfcore.model.board cimport MAX_STOCK, Board
from golfcore.model.points cimport Scheme, bonus, card_points
from golfcore.model.ranks cimport RANKS
from golfcore.model.rules cimport MAX_SLOTS, fits, free_after
from golfcore.runtime.budget cimport Budget, resize, size_of, spend
from golfcore.runtime.hash_table cimport Entry, HashTable, find, open_table


cdef enum:
    # Points get added to NO_WAY like any other, but can never lift it to POSSIBLE.
    NO_WAY = -1_500_000_000
    POSSIBLE = -500_000_000
    MOST_WIDTH = MAX_STOCK + 1


cdef struct Tableau:
    uint64_t left, free
    size_t arrivals  # the place of its newest arrival; 0 ends the list


cdef struct Arrival:  # its row follows it
    size_t earlier
    int32_t rank, run


cdef struct PointsSweep:
    const Board* board
    const Scheme* scheme
    Budget* budget
    int first_run  # the length of the run that is under way at the start
    int width  # of a row
    # By rank and stock left: all ones if the card turned last takes the rank, or else 0.
    int32_t fits[RANKS][MOST_WIDTH]

    HashTable index_of  # by tableau, its index plus one
    Tableau* tableaux
    int32_t* best_rows  # by tableau
    size_t count, capacity
    char* arrived  # this level's arrivals
    char* arriving  # the next level's
    size_t arriving_used

    # The best place to stop, so far.
    int32_t most
    size_t end
    int end_stock


cdef inline void sweep_points(
    PointsSweep* sweep, const Board* board, const Scheme* scheme, int run, Budget* budget
) noexcept nogil:
    cdef size_t index = 0, level_end = 0
    cdef int rank, left, size = board.stock_size
    memset(sweep, 0, sizeof(PointsSweep))
    sweep.board, sweep.scheme, sweep.budget, sweep.first_run = board, scheme, budget, run
    sweep.width = (size + 4) // 4 * 4  # whole vectors, for the compiler
    sweep.most, sweep.arriving_used = NO_WAY, sizeof(Arrival)
    for rank in range(RANKS):
        for left in range(size):
            sweep.fits[rank][left] = -fits(board.rules, rank, board.stock[size - 1 - left])
    open_table(&sweep.index_of, budget)

    make_room(sweep)
    reach(sweep, board.left, board.free)
    best_row(sweep, 0)[size] = 0
    set_to(arrive(sweep, 0, board.waste, run), best_row(sweep, 0), 0, sweep.width)
    while index < sweep.count:
        if index == level_end:
            level_end = sweep.count
            sweep.arriving, sweep.arrived = sweep.arrived, sweep.arriving
            sweep.arriving_used = sizeof(Arrival)
        consider_stopping(sweep, index)
        leave(sweep, index)
        index += 1


cdef inline int32_t* best_row(PointsSweep* sweep, size_t index) noexcept nogil:
    return sweep.best_rows + index * sweep.width


cdef inline Entry* entry_of(PointsSweep* sweep, uint64_t left) noexcept nogil:
    return find(&sweep.index_of, left or 1, not left)  # a key may not be 0


cdef inline size_t reach(PointsSweep* sweep, uint64_t left, uint64_t free) noexcept nogil:
    """A tableau's index, adding it if it is new."""
    cdef Entry* entry = entry_of(sweep, left)
    cdef int32_t* best
    cdef double capacity
    cdef int stock
    if not entry.value:
        if sweep.count == sweep.capacity:
            sweep.capacity += sweep.capacity // 2 + 256
            # An index must fit in 32 bits, however large the budget.
            capacity = INFINITY if sweep.capacity >> 31 else <double>sweep.capacity
            sweep.tableaux = <Tableau*>resize(
                sweep.budget, sweep.tableaux, capacity * sizeof(Tableau)
            )
            sweep.best_rows = <int32_t*>resize(
                sweep.budget, sweep.best_rows, capacity * 4 * sweep.width
            )
        sweep.tableaux[sweep.count] = Tableau(left, free, 0)
        best = best_row(sweep, sweep.count)
        for stock in range(sweep.width):
            best[stock] = NO_WAY
        sweep.count += 1
        entry.value = <uint32_t>sweep.count
    return entry.value - 1


cdef inline void make_room(PointsSweep* sweep) noexcept nogil:
    """For all the arrivals that one play can bring, so that none moves meanwhile."""
    cdef size_t room = (MAX_SLOTS + 2) * (sizeof(Arrival) + 4 * sweep.width)
    if sweep.arriving_used + room > size_of(sweep.arriving):
        sweep.arriving = <char*>resize(
            sweep.budget, sweep.arriving, 1.5 * sweep.arriving_used + room
        )


cdef inline int32_t* arrive(PointsSweep* sweep, size_t index, int rank, int run) noexcept nogil:
    """The row of a new arrival, for the caller to fill."""
    cdef Arrival* arrival = <Arrival*>(sweep.arriving + sweep.arriving_used)
    arrival[0] = Arrival(sweep.tableaux[index].arrivals, rank, run)
    sweep.tableaux[index].arrivals = sweep.arriving_used
    sweep.arriving_used += sizeof(Arrival) + 4 * sweep.width
    return <int32_t*>(arrival + 1)


cdef inline void consider_stopping(PointsSweep* sweep, size_t index) noexcept nogil:
    cdef uint64_t cards = sweep.tableaux[index].left
    cdef const int32_t* best = best_row(sweep, index)
    cdef int32_t extra = bonus(sweep.scheme, sweep.board.rules, cards, 0)
    cdef int left
    for left in range(sweep.board.stock_size, -1, -1):
        if not cards:
            extra = bonus(sweep.scheme, sweep.board.rules, cards, left)
        if best[left] + extra > sweep.most:
            sweep.most, sweep.end, sweep.end_stock = best[left] + extra, index, left


cdef inline void leave(PointsSweep* sweep, size_t index) noexcept nogil:
    """Makes every play from a tableau, all of whose arrivals are now in."""
    cdef Tableau here = sweep.tableaux[index]
    cdef int32_t* best = best_row(sweep, index)
    cdef int32_t turned[MOST_WIDTH]  # by stock left, the most points just after a turn
    cdef int32_t points = NO_WAY, turn = sweep.scheme.turn
    cdef uint64_t slots = here.free
    cdef int left
    for left in range(sweep.width - 1, -1, -1):
        turned[left] = points
        points = max(points, best[left]) + turn
    while slots:
        spend(sweep.budget, 50 + 4 * sweep.width)
        play(sweep, &here, lowest_bit(slots), turned)
        slots &= slots - 1


cdef inline void play(
    PointsSweep* sweep, const Tableau* here, int slot, const int32_t* turned
) noexcept nogil:
    cdef const Board* board = sweep.board
    cdef int rank = board.ranks[slot], width = sweep.width, left, run
    cdef unsigned hosts = board.rules.hosts[rank]
    cdef const int32_t* fitting = sweep.fits[rank]
    cdef int32_t rows[MAX_SLOTS][MOST_WIDTH]  # before the play, by the run that it extends
    cdef int32_t can_turn = 0
    cdef size_t place = here.arrivals
    cdef const Arrival* arrival
    for left in range(width):
        rows[0][left] = turned[left] & fitting[left] | NO_WAY & ~fitting[left]
        can_turn |= rows[0][left] > POSSIBLE
    cdef uint64_t runs = can_turn  # those that have a row
    while place:
        arrival = <Arrival*>(sweep.arrived + place)
        place = arrival.earlier
        if not hosts >> arrival.rank & 1:
            continue
        if runs & bit(arrival.run):
            raise_to(rows[arrival.run], <int32_t*>(arrival + 1), 0, width)
        else:
            set_to(rows[arrival.run], <int32_t*>(arrival + 1), 0, width)
        runs |= bit(arrival.run)
    if not runs:
        return

    cdef uint64_t free = free_after(board.rules, here.left, here.free, slot)
    cdef size_t there = reach(sweep, here.left ^ bit(slot), free)
    cdef int32_t points
    make_room(sweep)
    while runs:
        run = lowest_bit(runs)
        runs &= runs - 1
        points = card_points(sweep.scheme, run)
        raise_to(best_row(sweep, there), rows[run], points, width)
        if free & board.fitting[rank]:  # or else the run ends here, and needs no arrival
            set_to(arrive(sweep, there, rank, run + 1), rows[run], points, width)


cdef inline void set_to(int32_t* row, const int32_t* other, int32_t more, int size) noexcept nogil:
    cdef int index
    for index in range(size):
        row[index] = other[index] + more


cdef inline void raise_to(
    int32_t* row, const int32_t* other, int32_t more, int size
) noexcept nogil:
    cdef int index
    for index in range(size):
        row[index] = max(row[index], other[index] + more)
