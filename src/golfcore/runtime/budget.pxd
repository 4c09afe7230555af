cimport cython
from libc.stdint cimport int64_t, uint8_t


cdef class Budget:
    cdef readonly size_t memory_left  # in bytes
    cdef readonly int64_t work  # all that has been spent
    cdef int64_t next_check  # the work at which to ask again

    # Counts work, roughly in nanoseconds, and now and then asks whether to go on.
    cdef int spend(self, int64_t work) except -1 nogil


@cython.final
cdef class Portion(Budget):
    cdef Budget whole


@cython.final
@cython.no_gc
cdef class Buffer:
    # Memory that counts against a budget for as long as it lives.
    cdef Budget budget
    cdef void* data
    cdef size_t size
    cdef size_t also_counted
    cdef bint grows  # whether it is resized again and again, which suits another allocator

    # Keeps the contents. The size is a double so that no caller's product can overflow.
    cdef void* resize(self, double size) except NULL nogil
    # As `resize`, for memory that is sized once and will all be written.
    cdef void* allocate(self, double size) except NULL nogil
    # As `resize`, for a list that grows: it never shrinks, and leaves room for more.
    cdef void* reserve(self, double size) except NULL nogil
    # Counts memory that is held elsewhere, such as in a cache, for as long as this lives.
    cdef int count_also(self, size_t size) except -1
    # Stops counting, for memory that is to outlive its search. It must not be resized again.
    cdef void leave_budget(self) noexcept


cdef inline uint8_t* cache_aligned(void* memory) noexcept nogil:
    # Skips up to 64 bytes, so that no vector straddles two cache lines.
    return <uint8_t*>memory + (64 - <size_t>memory % 64)


cdef inline void swap_contents(Buffer one, Buffer other) noexcept nogil:
    # For two buffers of one budget and one kind.
    one.data, other.data = other.data, one.data
    one.size, other.size = other.size, one.size
