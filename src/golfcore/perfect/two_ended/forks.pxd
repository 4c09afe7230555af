# A *fork* is a state, with the choices still to be tried from it (see supply_bound/kernel.h).

from libc.string cimport memcpy

from golfcore.perfect.supply_bound.kernel cimport OVERRUN, Fork, State
from golfcore.runtime.budget cimport Budget, reserve


cdef struct ForkList:
    Fork* items
    size_t count


cdef inline int rank_of(State state) noexcept nogil:
    return state.counts & 15


cdef inline Fork with_rank(Fork fork, int rank) noexcept nogil:
    fork.state.counts = fork.state.counts >> 4 << 4 | rank
    return fork


cdef inline Fork* room_for(ForkList* forks, size_t more, Budget* budget) noexcept nogil:
    """Makes room for so many more, and gives the place of the first."""
    cdef double most = forks.count + more + OVERRUN
    forks.items = <Fork*>reserve(budget, forks.items, most * sizeof(Fork))
    return forks.items + forks.count


cdef inline void copy_forks(ForkList* copy, const ForkList* forks, Budget* budget) noexcept nogil:
    copy.count = 0
    if forks.count:
        memcpy(room_for(copy, forks.count, budget), forks.items, forks.count * sizeof(Fork))
    copy.count = forks.count
