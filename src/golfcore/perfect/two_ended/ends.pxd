cimport cython

from golfcore.perfect.two_ended.kernel cimport Supply
from golfcore.perfect.two_ended.side cimport ForkList, Side


@cython.final
cdef class Forward(Side):
    # How things stood at `save`.
    cdef ForkList saved_wave, saved_waiting
    cdef Supply saved_supply
    cdef size_t saved_log_count
    cdef int saved_phases

    cdef int save(self) except -1 nogil
    # Goes back to that, and takes out the marks made since.
    cdef void restore(self) noexcept nogil
    # Gives up the card on the waste as a host, since a turn will cover it. Says whether any
    # state is still waiting.
    cdef int end_runs(self) except -1 nogil
    # Turns up the next stock card, and makes a wave of the plays that go on it.
    cdef int turn(self) except -1 nogil


@cython.final
cdef class Backward(Side):
    # Puts a stock card back, and makes a wave of the tableaux from which a run starts on it.
    cdef int close_runs(self, int card) except -1 nogil
    # Before any of that, puts back one more card that is never played.
    cdef int leave_a_card(self) except -1 nogil
