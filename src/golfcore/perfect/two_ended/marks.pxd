# Where the two sides of a search note the tableaux that they reach, and so find each other. Each
# place has a word of *marks*: a bit for each way in which either side has reached that tableau.

from libc.stdint cimport uint32_t
from libc.string cimport memset

from golfcore.model.bits cimport bit
from golfcore.model.board cimport Board
from golfcore.perfect.two_ended.places cimport Places, number_places
from golfcore.runtime.budget cimport (
    MEMORY_REFUSED,
    Budget,
    count_as_taken,
    give_back,
    size_of,
    spend,
    stop,
    take_zeroed,
)
from golfcore.runtime.workspace cimport GRID_SIZE, borrow_grid


cdef enum:
    FEWEST_BITS = 11
    ROOMY_BITS = 19  # up to here memory is no concern, and the cells grow fourfold


cdef struct Cell:
    uint32_t key  # the place plus one, or 0 in an unused cell
    uint32_t marks


cdef struct Marks:
    Places places
    uint32_t* grid  # by place, if there are few enough of them for the workspace's grid
    # Otherwise they are hashed.
    Cell* cells
    int bits  # there are 2 to this power
    size_t count  # of those in use


cdef inline void open_marks(Marks* marks, const Board* board, Budget* budget) noexcept nogil:
    memset(marks, 0, sizeof(Marks))
    number_places(board, &marks.places)
    if marks.places.count <= <uint32_t>GRID_SIZE:
        count_as_taken(budget, 4 * marks.places.count)
        marks.grid = borrow_grid(budget.workspace)
        if not marks.grid:
            stop(budget, MEMORY_REFUSED)


cdef inline size_t first_cell(uint32_t key, int bits) noexcept nogil:
    return <uint32_t>(key * 0x9E3779B1u) >> (32 - bits)


cdef inline Cell* cell_for(Cell* cells, int bits, uint32_t key) noexcept nogil:
    # "Is it in use, and by another?" is asked as one question, whose answer is seldom yes.
    cdef size_t index = first_cell(key, bits)
    while min(cells[index].key, cells[index].key ^ key):
        index = (index + 1) & ((<size_t>1 << bits) - 1)
    return &cells[index]


cdef inline uint32_t* marks_at(Marks* marks, uint32_t place) noexcept nogil:
    """For a place that has been marked."""
    return &marks.grid[place] if marks.grid else &cell_for(marks.cells, marks.bits, place + 1).marks


cdef inline void make_room(Marks* marks, size_t more, Budget* budget) noexcept nogil:
    cdef int bits = max(marks.bits, <int>FEWEST_BITS)
    if marks.grid:
        return
    # Probing on costs little beside the cache misses of a large table, so that gets fuller.
    while bits < 32 and marks.count + more > bit(bits - 2) * (2 if bits <= ROOMY_BITS else 3):
        bits += 2 if bits < ROOMY_BITS else 1
    if bits != marks.bits:
        grow(marks, bits, budget)


cdef inline void grow(Marks* marks, int bits, Budget* budget) noexcept nogil:
    cdef Cell* old = marks.cells
    cdef size_t used = 0, index
    marks.cells = <Cell*>take_zeroed(budget, <double>bit(bits) * sizeof(Cell))
    for index in range(size_of(old) // sizeof(Cell)):  # packs those that still have marks
        old[used] = old[index]
        used += old[used].marks != 0
    for index in range(used):
        cell_for(marks.cells, bits, old[index].key)[0] = old[index]
    marks.bits, marks.count = bits, used
    if old:
        give_back(budget, old)
    spend(budget, size_of(marks.cells) // 16 + 8 * used)
