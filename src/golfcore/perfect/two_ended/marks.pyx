"""Where the two sides of a search note the tableaux that they reach, and so find each other."""

cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset

from golfcore.model.bits cimport bit, count_bits, highest_bit, lowest_bit
from golfcore.model.board cimport MAX_SLOTS, Board
from golfcore.runtime.budget cimport Budget, Buffer, swap_contents


cdef enum:
    MOST_COLUMNS = 12  # with more, a depth-first search is faster
    MOST_CHAINS = 16  # in a layout, whose chains hold each other back
    LARGEST_GRID = 300_000  # places: classic Golf's fit
    MOST_SPARE_GRIDS = 8
    FEWEST_BITS = 11
    ROOMY_BITS = 19  # up to here memory is no concern, and the cells grow fourfold

cdef list spare_grids = []  # all wiped


def can_mark(Board board not None):
    """Whether a board is narrow enough for the two-ended search."""
    cdef Digit digits[MAX_SLOTS]
    return number_places(board, digits) != 0


cdef uint32_t number_places(Board board, Digit* digits) noexcept:
    """Fills in the digits and gives the number of places, or 0 if there are too many chains."""
    cdef uint64_t under[MAX_SLOTS]
    cdef uint64_t unused = board.left, chain, slots, places = 1
    cdef uint32_t base
    cdef int count = 0, slot
    if board.rules.is_columns and count_bits(board.free) > MOST_COLUMNS:
        return 0
    for slot in range(board.rules.slot_count):
        slots = under[slot] = board.rules.covers[slot]
        while slots:
            under[slot] |= under[lowest_bit(slots)]
            slots &= slots - 1
    while unused:
        chain, slots = 0, unused
        while slots:
            slot = highest_bit(slots)
            chain |= bit(slot)
            slots = under[slot] & unused
        unused ^= chain
        slots, base = chain, count_bits(chain) + 1
        while slots:
            slot = lowest_bit(slots)
            slots &= slots - 1
            digits[slot] = Digit(<uint32_t>places, base, count_bits(slots))
        places *= base
        count += 1
        if places >> 32 or count > MOST_CHAINS:
            return 0
    return <uint32_t>places


@cython.final
@cython.no_gc
cdef class Marks:
    def __cinit__(self, Board board not None, Budget budget not None):
        self.places = number_places(board, self.digits)
        if not self.places:
            raise ValueError("the board is too wide")
        self.memory, self.spare = Buffer(budget, True), Buffer(budget, True)
        if self.places <= LARGEST_GRID:
            self.memory.count_also(4 * self.places)
            self.grid_memory = wiped_grid(4 * self.places)
            self.grid = <uint32_t*><char*>self.grid_memory

    def __dealloc__(self):
        if self.grid and spare_grids is not None and len(spare_grids) < MOST_SPARE_GRIDS:
            spare_grids.append(self.grid_memory)

    cdef int make_room(self, size_t more) except -1 nogil:
        cdef int bits = max(self.bits, <int>FEWEST_BITS)
        if self.grid:
            return 0
        # Probing on costs little beside the cache misses of a large table, so that gets fuller.
        while bits < 32 and self.count + more > bit(bits - 2) * (2 if bits <= ROOMY_BITS else 3):
            bits += 2 if bits < ROOMY_BITS else 1
        return 0 if bits == self.bits else grow(self, bits)


cdef int grow(Marks marks, int bits) except -1 nogil:
    cdef Cell* old = marks.cells
    cdef size_t used = 0, index
    marks.cells = <Cell*>marks.spare.resize(<double>bit(bits) * sizeof(Cell))
    memset(marks.cells, 0, marks.spare.size)
    for index in range(marks.memory.size // sizeof(Cell)):  # packs those that still have marks
        old[used] = old[index]
        used += old[used].marks != 0
    for index in range(used):
        cell_for(marks.cells, bits, old[index].key)[0] = old[index]
    marks.bits, marks.count = bits, used
    swap_contents(marks.memory, marks.spare)
    marks.spare.resize(0)
    return marks.memory.budget.spend(marks.memory.size // 16 + 8 * used)


cdef bytearray wiped_grid(Py_ssize_t size):
    try:
        grid = spare_grids.pop()
    except IndexError:
        return bytearray(size)
    return grid if len(grid) >= size else bytearray(size)
