"""The private core of `golf`. It knows ranks, slots and masks, and nothing of suits or text."""

from golfcore.model.board import (
    JOKER_RANK,
    MOST_COPIES,
    MOST_SLOTS,
    MOST_STOCK,
    TURN_MOVE,
    Board,
    Rules,
)
from golfcore.model.dealer import LAST_SHORT_NUMBER, Dealer
from golfcore.model.game_batch import FACE_DOWN_RANK, GameBatch
from golfcore.model.points import MOST_BONUS, MOST_PER_CARD, Scheme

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
    "Dealer",
    "GameBatch",
    "Rules",
    "Scheme",
]
