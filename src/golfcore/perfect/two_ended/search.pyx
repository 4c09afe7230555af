"""Whether some line reaches a score, by searching from both ends of the stock.

The forward side takes the stock cards in order, and plays every run that starts on each. The
backward side takes them last first, and puts those runs back on the empty tableau. Whichever side
has less on hand takes the next card, and a tableau that both have reached joins two halves of a
line. Halfway through the stock, the supply bound has cut both sides down to very little.

       waste    1   2   3   4   5                   12  13  14  15  16
    deal ------------------------->  . . . . . .  <-------------------- empty tableau

That proves a "no" quickly, but is a slow way to a "yes". So now and then a beam goes ahead from
where the forward side stands, keeping only its best few states. If it meets the backward side, that
is a real line. If not, its work is undone. Each beam is wider than the last.
"""

cimport cython
from libc.stdint cimport int64_t

from golfcore.model.bits cimport count_bits
from golfcore.model.board cimport MAX_SLOTS, Board
from golfcore.perfect.two_ended.beam cimport Beam
from golfcore.perfect.two_ended.ends cimport Backward, Forward
from golfcore.perfect.two_ended.lines cimport line_through
from golfcore.perfect.two_ended.marks cimport Marks
from golfcore.perfect.two_ended.side cimport Visit
from golfcore.runtime.budget cimport Budget

cdef enum:
    # Tuned for speed; no answer depends on them.
    LEAN = 6  # a backward tableau leads to about this many times the work of a forward one
    FIRST_WORK = 8000  # before the first beam. Each later stint is five times the last
    FIRST_WIDTH = 16  # of the first beam. Each later one is four times as wide


@cython.final
cdef class Search:
    """A search for a line that scores `strokes` or better."""

    cdef Board board
    cdef Budget budget
    cdef Forward forward
    cdef Backward backward
    cdef Beam beam
    cdef int last_card  # the stock cards after this one are the backward side's, or out of play
    cdef int may_stay
    cdef bint is_going_back
    cdef size_t fewest_at  # in the forward log, a state with few enough cards, plus one; or 0

    def __cinit__(self, Board board not None, Budget budget not None, int strokes):
        if not -board.stock_size <= strokes <= MAX_SLOTS:
            raise ValueError("no line can have that score")
        cdef Marks marks = Marks(board, budget)
        self.board = board
        self.budget = budget
        self.last_card = board.stock_size + min(strokes, 0)
        self.may_stay = max(strokes, 0)
        self.forward = Forward(board, marks, self.last_card, self.may_stay)
        self.backward = Backward(board, marks, self.last_card, self.may_stay)
        self.beam = Beam(board)

    def run(self):
        """Whether there is such a line."""
        cdef int64_t work = FIRST_WORK
        cdef size_t width = FIRST_WIDTH
        with nogil:
            while not (self.alternate(self.budget.work + work) or self.send_beam(width)):
                work *= 5
                width *= 4
        return self.has_line()

    def try_beam(self, int width):
        """Whether a beam that keeps so many states finds such a line."""
        if not 1 <= width <= 1 << 20:
            raise ValueError("the width must be 1 to 2 ** 20")
        with nogil:
            self.send_beam(width)
        return self.has_line()

    def line(self):
        """The line that was found, as slots and turns."""
        if self.fewest_at:
            return line_through(self.forward, self.fewest_at - 1, self.backward)
        if self.forward.has_met:
            return line_through(self.forward, self.forward.meeting, self.backward)
        if self.backward.has_met:
            return line_through(self.backward, self.backward.meeting, self.forward)
        raise ValueError("no line has been found")

    cdef inline bint has_line(self) noexcept nogil:
        return self.forward.has_met or self.backward.has_met or self.fewest_at

    cdef inline bint has_stock(self) noexcept nogil:
        return self.forward.phases <= self.last_card  # its first phase is the waste card's

    cdef int alternate(self, int64_t pause_at) except -1 nogil:
        """Says whether the search has ended."""
        while not self.has_line():
            if self.budget.work >= pause_at:
                return False
            if self.is_going_back:
                self.step_back()
            elif self.forward.wave.count:
                self.forward.advance(True)
            elif not (self.has_stock() and self.forward.end_runs()):
                break
            elif not (self.backward.wave.count or self.backward.waiting.count):
                break
            elif self.forward.waiting.count <= LEAN * self.backward.wave.count:
                self.forward.turn()
            elif self.backward.may_stay:
                self.backward.leave_a_card()
            else:
                self.is_going_back = True
        self.find_fewest(0)
        return True

    cdef int step_back(self) except -1 nogil:
        """Goes on with the open runs. Once there are no more, closes those that it can."""
        if self.backward.wave.count:
            return self.backward.advance(True)
        # The runs that end where these begin are left until this side's turn comes again.
        self.is_going_back = False
        self.last_card -= 1
        return self.backward.close_runs(self.board.stock[self.last_card])

    cdef int send_beam(self, size_t width) except -1 nogil:
        """Says whether it found a line."""
        self.forward.save()
        while not self.has_line():
            if self.forward.wave.count:
                self.beam.trim(self.forward, self.forward.wave, 2 * width)
                self.forward.advance(True)
            elif self.has_stock() and self.forward.end_runs():
                self.beam.trim(self.forward, self.forward.waiting, width)
                self.forward.turn()
            else:
                self.find_fewest(self.forward.saved_log_count)
                break
        if not self.has_line():
            self.forward.restore()
        return self.has_line()

    cdef void find_fewest(self, size_t first) noexcept nogil:
        """Until the backward side has put back every card that stays, there is none to meet."""
        cdef const Visit* log = <Visit*>self.forward.log.data
        cdef int most = count_bits(self.board.left) - self.may_stay - 1
        cdef size_t index
        if self.may_stay and not self.has_line():
            for index in range(first, self.forward.log_count):
                if log[index].cards > most:
                    most = log[index].cards
                    self.fewest_at = index + 1
