from golfcore.perfect.two_ended.side cimport Side


# The line through a state of one side's log: to the end if the other side has met it there, and
# otherwise only that far.
cdef list line_through(Side side, size_t index, Side other)
