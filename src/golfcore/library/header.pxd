# The names in golf.h, which says what each means.

from libc.stdint cimport int32_t


cdef extern from "golf.h" nogil:
    ctypedef struct golf_solver

    ctypedef int32_t (*golf_should_stop)(void* context) noexcept nogil

    enum:
        GOLF_OK, GOLF_BAD_ARGUMENT, GOLF_BAD_VARIANT, GOLF_BAD_POSITION, GOLF_ILLEGAL_MOVE
        GOLF_NEEDS_UNKNOWN, GOLF_SHORT_BUFFER, GOLF_OUT_OF_MEMORY, GOLF_OUT_OF_WORK, GOLF_STOPPED
        GOLF_NO_WINNABLE_DEAL, GOLF_BUG
        GOLF_MAX_CARDS, GOLF_MAX_LINE, GOLF_MAX_MOVES, GOLF_MAX_MESSAGE
        GOLF_NO_LIMIT
        GOLF_WRAP, GOLF_DEAD_KING, GOLF_FACE_DOWN, GOLF_EMPTY_WASTE, GOLF_TURN_FIRST, GOLF_ACE_FIRST
        GOLF_ALL_THE_REST
        GOLF_NO_CARD, GOLF_JOKER, GOLF_UNKNOWN, GOLF_CLUBS, GOLF_SPADES
        GOLF_SLOTS, GOLF_WASTE, GOLF_STOCK, GOLF_PLAYED
        GOLF_TURN, GOLF_NO_MOVE
        GOLF_FOR_STROKES, GOLF_FOR_A_CLEAR
        GOLF_EXACT_IF_QUICK, GOLF_ESTIMATE

    int GOLF_RANK_OF(int card)
