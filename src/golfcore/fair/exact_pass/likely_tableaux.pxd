# Chooses the tableaux that good play is likeliest to visit, so that the rest can be left out.
#
# It sends probability forward through the game of rough_values.pxd, sharing it among the moves by
# how good they look, and keeps the tableaux through which most flows.

from libc.stdint cimport int16_t, int32_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from golfcore.fair.exact_pass.rough_values cimport RoughValues, row_after, turning_row
from golfcore.fair.exact_pass.tableau_graph cimport Edge, TableauGraph, index_of, slot_of, target_of
from golfcore.model.bits cimport bit, lowest_bit
from golfcore.model.board cimport MAX_STOCK, Board
from golfcore.model.ranks cimport RANKS
from golfcore.model.rules cimport MAX_SLOTS
from golfcore.runtime.budget cimport Budget, resize, size_of, spend, take_zeroed


cdef enum:
    STROKE_DOUBLINGS = 5  # a play that is a stroke better gets 2 ** this times the flow
    SHARPNESS = 10  # for a clear, the flow goes by the chance to this power
    MOST_WIDTH = MAX_STOCK + 1
    GRADES = 1 << 12  # for sorting flows by the top bits of their floats


cdef union Number:
    float value
    int32_t bits


cdef struct Inflow:  # by stock left, its flow follows it
    int32_t earlier, rank


cdef struct Flow:
    const RoughValues* rough
    Budget* budget
    float* visits  # by tableau
    int32_t* newest_inflow  # by tableau; 0 ends a list
    float* inflows
    int32_t spare_inflow, inflow_count


cdef inline void open_flow(Flow* flow, const RoughValues* rough, Budget* budget) noexcept nogil:
    flow[0] = Flow(rough, budget, NULL, NULL, NULL, spare_inflow=0, inflow_count=1)
    flow.visits = <float*>take_zeroed(budget, 4.0 * rough.graph.count)
    flow.newest_inflow = <int32_t*>take_zeroed(budget, 4.0 * rough.graph.count)


cdef inline void add_start(Flow* flow, uint64_t left, int waste, int stock_size) noexcept nogil:
    """Gives every move from a position a flow of its own."""
    cdef const TableauGraph* graph = flow.rough.graph
    cdef const Board* board = flow.rough.board
    cdef size_t index = index_of(graph, left), at
    cdef Edge play
    new_inflow(flow, index, 0)[stock_size] = 1  # rank 0 is made to turn
    flow.visits[index] = 1
    for at in range(graph.first_play[index], graph.first_play[index + 1]):
        play = graph.plays[at]
        if board.fitting[waste] & bit(slot_of(play)):
            new_inflow(flow, target_of(play), board.ranks[slot_of(play)])[stock_size] = 1
            flow.visits[target_of(play)] = 1


cdef inline double choose_likeliest(Flow* flow, size_t count, int32_t* is_kept) noexcept nogil:
    """Flags about `count` tableaux. Gives the share of all visits that goes to the others."""
    cdef uint32_t tally[GRADES]
    cdef size_t tableaux = flow.rough.graph.count, kept = 0, index
    cdef int cutoff = GRADES
    cdef double outside = 0, total = 1e-9
    memset(tally, 0, sizeof(tally))
    for index in range(tableaux):
        if flow.newest_inflow[index]:
            spend(flow.budget, 40 * flow.rough.width)
            share_out(flow, index)
        tally[grade_of(flow.visits[index])] += 1
    while cutoff > 1 and (kept < count or cutoff > grade_of(0.5)):  # every start is kept
        cutoff -= 1
        kept += tally[cutoff]
    for index in range(tableaux):
        is_kept[index] = grade_of(flow.visits[index]) >= cutoff
        total += flow.visits[index]
        outside += 0 if is_kept[index] else flow.visits[index]
    return outside / total


cdef inline Inflow* inflow_at(Flow* flow, int32_t place) noexcept nogil:
    return <Inflow*>(flow.inflows + <size_t>place * (2 + flow.rough.width))


cdef inline float* new_inflow(Flow* flow, size_t index, int rank) noexcept nogil:
    cdef int32_t place = flow.spare_inflow
    cdef double size = 4.0 * (2 + flow.rough.width) * (flow.inflow_count + 1)
    if place:
        flow.spare_inflow = inflow_at(flow, place).earlier
    else:
        if size > size_of(flow.inflows):
            flow.inflows = <float*>resize(flow.budget, flow.inflows, 2 * size)
        place = flow.inflow_count
        flow.inflow_count += 1
    inflow_at(flow, place)[0] = Inflow(flow.newest_inflow[index], rank)
    flow.newest_inflow[index] = place
    return <float*>memset(inflow_at(flow, place) + 1, 0, 4 * flow.rough.width)


cdef inline void share_out(Flow* flow, size_t index) noexcept nogil:
    """Passes on all that has flowed into a tableau."""
    cdef const RoughValues* rough = flow.rough
    cdef const Board* board = rough.board
    cdef const Edge* plays = rough.graph.plays + rough.graph.first_play[index]
    cdef int count = rough.graph.first_play[index + 1] - rough.graph.first_play[index]
    cdef int width = rough.width, rank, left, play
    cdef float arrived[RANKS][MOST_WIDTH]  # by the waste's rank and stock left
    cdef float total[RANKS][MOST_WIDTH]  # the appeal of its moves, that of turning being 1
    cdef float appeal[MAX_SLOTS][MOST_WIDTH]  # by play
    cdef float turned[MOST_WIDTH + 1]
    cdef float again[MOST_WIDTH]
    cdef const int16_t* turning = turning_row(rough, index)
    cdef const int16_t* playing
    cdef unsigned hosts
    cdef float amount = 0, trickle = 1e-5  # a flow too small to follow
    cdef Inflow* inflow

    # Gather the inflows.
    for rank in range(RANKS):
        for left in range(width):
            arrived[rank][left], total[rank][left] = 0, 1
    memset(turned, 0, sizeof(turned))
    while flow.newest_inflow[index]:
        inflow = inflow_at(flow, flow.newest_inflow[index])
        for left in range(width):
            arrived[inflow.rank][left] += (<float*>(inflow + 1))[left]
            turned[left] += (<float*>(inflow + 1))[left]
        inflow.earlier, flow.spare_inflow, flow.newest_inflow[index] = (
            flow.spare_inflow, flow.newest_inflow[index], inflow.earlier
        )
    for left in range(width):
        amount += turned[left] * stake_of(turning[left], rough)
    flow.visits[index] += amount

    # Weigh each play against turning.
    for play in range(count):
        playing = row_after(rough, plays[play])
        for left in range(width):
            appeal[play][left] = appeal_of(playing[left], turning[left], rough.for_clear)
        hosts = board.rules.hosts[board.ranks[slot_of(plays[play])]] & ~1
        while hosts:
            for left in range(width):
                total[lowest_bit(hosts)][left] += appeal[play][left]
            hosts &= hosts - 1

    # What turns with n cards left comes back as each rank with n - 1, and may turn again.
    for left in range(width):
        turned[left] = again[left] = 0
    turned[width] = 0
    for rank in range(RANKS):
        for left in range(width):
            total[rank][left] = 1 / total[rank][left]
            turned[left] += arrived[rank][left] * total[rank][left]
            again[left] += rough.chance[rank] * total[rank][left]
    for left in range(width - 1, -1, -1):
        turned[left] += again[left] * turned[left + 1]
    for rank in range(1, RANKS):
        for left in range(width):
            arrived[rank][left] += rough.chance[rank] * turned[left + 1]
            arrived[rank][left] *= total[rank][left]

    # Send each play its share.
    for play in range(count):
        rank = board.ranks[slot_of(plays[play])]
        hosts = board.rules.hosts[rank] & ~1
        memset(again, 0, 4 * width)
        while hosts:
            for left in range(width):
                again[left] += arrived[lowest_bit(hosts)][left] * appeal[play][left]
            hosts &= hosts - 1
        amount = 0
        for left in range(width):
            again[left] = again[left] if again[left] > trickle / 64 else 0
            amount += again[left]
        if amount > trickle:
            memcpy(new_inflow(flow, target_of(plays[play]), rank), again, 4 * width)


cdef inline float appeal_of(int playing, int turning, bint for_clear) noexcept nogil:
    """How many times as much flow a play gets as turning does.

    The powers are done roughly, on the bits of floats, so as to be the same on any machine.
    """
    cdef Number number, over, under
    over.value, under.value = playing + 1, turning + 1
    cdef int doublings = (over.bits - under.bits >> 16) * SHARPNESS  # in 128ths
    if not for_clear:  # a stroke is 128 too
        doublings = (playing - turning) * STROKE_DOUBLINGS
    number.bits = (127 * 128 + max(-40 * 128, min(doublings, 40 * 128))) << 16
    return number.value


cdef inline float stake_of(int worth, const RoughValues* rough) noexcept nogil:
    """Where a clear is nearly sure or nearly hopeless, little hangs on the exact value."""
    cdef float chance = <float>worth / rough.unit
    return chance * (1 - chance) + <float>0.01 if rough.for_clear else 1


cdef inline int grade_of(float flow) noexcept nogil:
    cdef Number number
    number.value = flow
    return number.bits >> 19
