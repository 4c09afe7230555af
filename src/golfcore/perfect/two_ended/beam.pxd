cimport cython
from libc.stdint cimport int16_t

from golfcore.perfect.two_ended.ends cimport Forward
from golfcore.perfect.two_ended.side cimport ForkList


@cython.final
cdef class Beam:
    # Keeps only the most promising of a forward side's states.
    cdef int bytes_used  # of a mask of slots
    cdef int16_t burden[8][256]  # by byte of that mask and its value: the cost of those cards

    # Drops all but the best `width` of some forks.
    cdef int trim(self, Forward side, ForkList forks, size_t width) except -1 nogil
