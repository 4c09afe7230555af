"""The time and memory that a search may use."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int64_t
from libc.stdlib cimport free, realloc


cdef extern from "runtime/pages.h" nogil:
    void keep_freed_memory()
    void before_taking(size_t size)
    void free_growing(void* block, size_t size)
    void* resize_growing(void* block, size_t size, size_t wanted)
    void prefer_large_pages(void* memory, size_t size)


# Taking the GIL back can wait 5 ms for another thread, so checks are spaced wider than that.
cdef int64_t WORK_BETWEEN_CHECKS = 20_000_000

keep_freed_memory()


cdef class Budget:
    """One call's allowance. Subclasses say when to stop and which error to raise."""

    def __init__(self, size_t memory):
        self.memory_left = memory
        self.next_check = WORK_BETWEEN_CHECKS

    def check(self):
        """Raise to stop the search."""

    def memory_error(self, bint over_budget):
        """The error for memory that the budget, or else the system, refused."""
        return MemoryError("over budget" if over_budget else "refused by the system")

    cdef int spend(self, int64_t work) except -1 nogil:
        self.work += work
        return 0 if self.work < self.next_check else ask(self)


class OutOfRoomError(Exception):
    """A search needs more memory than its portion."""


@cython.final
cdef class Portion(Budget):
    """Part of a budget's memory, for a search that has another to fall back on.

    As a context, it ends the block quietly if that memory runs out.
    """

    def __cinit__(self, Budget whole not None, size_t memory):
        self.whole = whole

    def __init__(self, Budget whole not None, size_t memory):
        super().__init__(min(memory, whole.memory_left))

    def check(self):
        self.whole.check()

    def memory_error(self, bint over_budget):
        return OutOfRoomError() if over_budget else self.whole.memory_error(False)

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        if kind is None or kind is OutOfRoomError:
            self.whole.spend(self.work)
        return kind is OutOfRoomError


cdef int ask(Budget budget) except -1 with gil:
    budget.next_check = budget.work + WORK_BETWEEN_CHECKS
    PyErr_CheckSignals()
    budget.check()
    return 0


cdef int refuse(Budget budget, bint over_budget) except -1 with gil:
    raise budget.memory_error(over_budget)


@cython.final
@cython.no_gc
cdef class Buffer:
    def __cinit__(self, Budget budget not None, bint grows=False):
        self.budget = budget
        self.grows = grows

    def __dealloc__(self):
        if self.grows:
            free_growing(self.data, self.size)
        else:
            free(self.data)
        self.leave_budget()

    cdef void* allocate(self, double size) except NULL nogil:
        self.resize(size)
        prefer_large_pages(self.data, self.size)
        return self.data

    cdef void* reserve(self, double size) except NULL nogil:
        if size < self.size:
            return self.data
        return self.resize(size + max(size / 4, min(4 * size, 200_000.0), 60_000.0))

    cdef int count_also(self, size_t size) except -1:
        if size >= self.budget.memory_left:
            refuse(self.budget, True)
        self.budget.memory_left -= size
        self.also_counted += size
        return 0

    cdef void leave_budget(self) noexcept:
        if self.budget is not None:
            self.budget.memory_left += self.size + self.also_counted
            self.budget = None

    cdef void* resize(self, double size) except NULL nogil:
        cdef size_t available = self.budget.memory_left + self.size
        if size >= <double>available:
            refuse(self.budget, True)
        before_taking(<size_t>size)
        cdef void* data = (
            resize_growing(self.data, self.size, <size_t>size)
            if self.grows
            else realloc(self.data, <size_t>size + 1)
        )
        if not data:
            refuse(self.budget, False)
        self.data = data
        self.size = <size_t>size
        self.budget.memory_left = available - self.size
        return data
