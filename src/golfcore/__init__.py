"""The private core of `golf`. docs/contributing.md has a map of it.

This gives its model. Only `golf.search` may call the searches, which are in `golfcore.binding`.
"""

from golfcore.binding import (
    FACE_DOWN_RANK,
    JOKER_RANK,
    LAST_SHORT_NUMBER,
    MOST_BONUS,
    MOST_COPIES,
    MOST_PER_CARD,
    MOST_SLOTS,
    MOST_STOCK,
    TURN_MOVE,
    Board,
    Budget,
    Dealer,
    GameBatch,
    Rules,
    Scheme,
)

__all__ = [
    "FACE_DOWN_RANK",
    "JOKER_RANK",
    "LAST_SHORT_NUMBER",
    "MOST_BONUS",
    "MOST_COPIES",
    "MOST_PER_CARD",
    "MOST_SLOTS",
    "MOST_STOCK",
    "TURN_MOVE",
    "Board",
    "Budget",
    "Dealer",
    "GameBatch",
    "Rules",
    "Scheme",
]
