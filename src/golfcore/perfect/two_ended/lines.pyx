"""Recovers a line from the two sides' logs, which hold states but not what led to them."""

from libc.stdint cimport uint32_t, uint64_t

from golfcore.model.bits cimport bit, lowest_bit
from golfcore.model.board cimport TURN, Board
from golfcore.perfect.two_ended.marks cimport Digit
from golfcore.perfect.two_ended.side cimport ANY, Side, Visit


cdef list line_through(Side side, size_t index, Side other):
    cdef Visit meeting = (<Visit*>side.log.data)[index]
    cdef const Visit* log = <Visit*>other.log.data
    cdef uint32_t meets = side.ranks[meeting.rank].meets
    cdef size_t at = 0
    own, others = trace(side, index), []
    if side.has_met:
        while log[at].place != meeting.place or not other.ranks[log[at].rank].mark & meets:
            at += 1
        others = trace(other, at)
    return with_turns(side.board, own[::-1] + others if side.is_forward else others[::-1] + own)


cdef list trace(Side side, size_t index):
    """The slots that a side dealt with on its way to a state, the latest first."""
    cdef const Visit* log = <Visit*>side.log.data
    cdef int phase = side.phases - 1, slot
    cdef Visit state
    slots = []
    while index:
        state = log[index]
        while side.began[phase] > index:
            phase -= 1
        if state.rank == ANY and side.cards[phase] == ANY:
            break  # those that it dealt with before are the cards that stay
        if state.rank == ANY:
            index = find_open_run(side, index, side.cards[phase])
        else:
            index = find_parent(side, index, phase, &slot)
            slots.append(slot)
    return slots


cdef size_t find_open_run(Side side, size_t index, int card) noexcept:
    cdef const Visit* log = <Visit*>side.log.data
    cdef uint32_t place = log[index].place
    index -= 1
    while log[index].place != place or not side.board.rules.takes[card] >> log[index].rank & 1:
        index -= 1
    return index


cdef size_t find_parent(Side side, size_t index, int phase, int* slot) except? 0:
    """The latest earlier state that leads to this one, and the slot by which it does."""
    cdef const Visit* log = <Visit*>side.log.data
    cdef Visit state = log[index]
    cdef uint64_t last = last_of_rank(side, state)
    cdef uint64_t openers = side.board.fitting[side.cards[phase]] if side.is_forward else 0, slots
    while index:
        index -= 1
        if log[index].cards + 1 != state.cards:
            continue
        slots = side.ranks[log[index].rank].followers
        slots = last & (slots | openers if index < side.began[phase] else slots)
        while slots:
            slot[0] = lowest_bit(slots)
            slots &= slots - 1
            if <uint32_t>(log[index].place + side.place_steps[slot[0]]) == state.place:
                return index
    raise AssertionError("the search reached a state that nothing leads to")


cdef uint64_t last_of_rank(Side side, Visit state) noexcept:
    """The slots of a state's rank that, of their chain, the side has dealt with last."""
    cdef uint64_t slots = side.board.left & side.board.of_rank[state.rank], last = 0
    cdef Digit digit
    while slots:
        digit = side.marks.digits[lowest_bit(slots)]
        if state.place // digit.stride % digit.base == digit.above + side.is_forward:
            last |= slots & -slots
        slots &= slots - 1
    return last


cdef list with_turns(Board board, list slots):
    """The line that plays these slots, and turns only until the next one fits."""
    cdef int waste = board.waste, turns = 0, slot
    line = []
    for slot in slots:
        while not board.fitting[waste] & bit(slot):
            if turns == board.stock_size:
                raise AssertionError("the search found an order that the stock does not allow")
            waste = board.stock[turns]
            turns += 1
            line.append(TURN)
        line.append(slot)
        waste = board.ranks[slot]
    return line
