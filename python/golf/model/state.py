"""What a position is made of. This is the package's internal interface to one.

Code outside `positions` gets a state from `state_of`, or from `visible_state` if it must not see
hidden cards. The core knows a move by a *code*: a slot's index, or `TURN_MOVE`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from golf.errors import UnknownCardError
from golf.model.cards import Card, in_deck_order
from golf.model.geometry import Geometry
from golf.model.moves import TURN, Move, Slot
from golf.model.variants import Variant
from golfcore import TURN_MOVE, Board

Cards = tuple[Card | None, ...]  # None is a card that is not known


@dataclass(slots=True, eq=False)
class SlotCache:
    """What a view shows in each slot when it is empty, covered and free. Filled on first use."""

    slots: Sequence[tuple[None, Slot, Slot]] = ()
    cards: Sequence[Cards] = ()


@dataclass(slots=True, eq=False)  # never changed, though not frozen, which would slow every move
class State:
    variant: Variant
    geometry: Geometry  # the variant's
    cards: Cards  # by slot; the board says which are left
    waste: Card | None
    stock: Cards
    spares: tuple[Card, ...]  # unseen but in no known place: not dealt, or what unknown cards are
    board: Board  # the same position, as the core has it
    cache: SlotCache = field(default_factory=SlotCache)  # shared by all the states of a game

    @property
    def slots(self) -> tuple[Slot, ...]:
        left, free, face_down = self.board.left, self.board.free, self.face_down
        return tuple(
            Slot(
                index=index,
                number=self.geometry.numbers[index],
                card=self.cards[index],
                is_free=bool(free >> index & 1),
                is_face_up=not face_down >> index & 1,
                x=x,
                y=y,
                angle=self.geometry.angles[index],
                data=self.geometry.data(index),
            )
            for index, (x, y) in enumerate(self.geometry.places)
            if left >> index & 1
        )

    @property
    def placed(self) -> list[Card | None]:
        """The cards in the tableau, and then those in the stock."""
        return [*self.cards_in(self.board.left), *self.stock]

    @property
    def face_down(self) -> int:
        """The slots whose cards the player cannot see, as a mask."""
        covered, hidden = self.board.left & ~self.board.free, self.geometry.face_down
        if self.spares and covered & ~hidden:
            hidden |= sum(1 << slot for slot, card in enumerate(self.cards) if card is None)
        return covered & hidden

    @property
    def unseen(self) -> tuple[Card, ...]:
        """Which cards the hidden ones are, in deck order."""
        hidden = [*self.stock, *self.spares, *self.cards_in(self.face_down)]
        return tuple(sorted(filter(None, hidden), key=in_deck_order))

    def cards_in(self, slots: int) -> list[Card | None]:
        """The cards in a mask of slots."""
        cards = []
        while slots:
            cards.append(self.cards[(slots & -slots).bit_length() - 1])
            slots &= slots - 1
        return cards

    def known_board(self) -> Board:
        """The board, for a search that must see every card."""
        if not self.board.is_known:
            raise UnknownCardError(
                "The board has unseen cards (??), so their order is unknown and it cannot be "
                "solved. Ask for advice instead."
            )
        return self.board

    def move(self, code: int) -> Move:
        """A move as the player sees it beforehand, so a turn has no card."""
        if code == TURN_MOVE:
            return TURN
        return self.geometry.moves[code].of(self.cards[code])

    def line(self, codes: Iterable[int]) -> tuple[Move, ...]:
        """The core's line as moves, each with its card."""
        stock, cards, moves = iter(self.stock), self.cards, self.geometry.moves
        return tuple(
            [
                moves[code][card.rank, card.suit] if card else moves[code].of(None)
                for code in codes
                for card in [next(stock) if code == TURN_MOVE else cards[code]]
            ]
        )

    def after(self, code: int) -> tuple[Move, State]:
        """A legal move with its card, and the state that it leads to."""
        board = self.board.after(code)
        if code == TURN_MOVE:
            card, stock = self.stock[0], self.stock[1:]
            made, revealed = self.geometry.moves[code].of(card), [card]
        else:
            card, stock = self.cards[code], self.stock
            made, revealed = self.move(code), self.cards_in(board.free & ~self.board.free)
        if not all(revealed):
            raise UnknownCardError("That move would reveal a card that the board gives as ??.")
        return made, State(
            self.variant, self.geometry, self.cards, card, stock, self.spares, board, self.cache
        )


def ranks_of(cards: Iterable[Card | None]) -> bytes:
    """Cards as the core takes them."""
    return bytes([0 if card is None else card.rank for card in cards])
