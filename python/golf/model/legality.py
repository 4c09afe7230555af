"""Works out which move someone means, and says why when it cannot be made."""

import re

from golf.arguments import is_whole
from golf.errors import IllegalMoveError, UnreadableMoveError, quoted
from golf.model.cards import Card, card_named
from golf.model.moves import Move, MoveLike, Slot
from golf.model.state import State
from golf.model.voice import later, refusal
from golfcore import TURN_MOVE

# As the command line prints a play: "AC(3)", or "AC (column 3)".
_PLACED = re.compile(r"(?P<card>\w{1,3}\W??)\s*+\((?:column |slot )?(?P<number>[0-9]{1,3})\)")


def resolve(state: State, move: MoveLike) -> int:
    """The core's code for a legal move. No error here depends on a hidden card."""
    code = _identify(state, move)
    meant = move.card if isinstance(move, (Move, Slot)) else None
    is_free = code != TURN_MOVE and state.board.free >> code & 1
    # A late hint or a second tap must not play whichever card lies there now.
    if is_free and isinstance(meant, Card) and not _could_be(meant, state.cards[code]):
        raise refusal("not-found", later("{card} is not there any more."), card=meant)
    if code in state.board.moves():
        return code
    if code == TURN_MOVE:
        if not state.board.left:
            raise refusal("cleared", later("The tableau is already cleared."))
        raise refusal("stock-empty", later("The stock is out."))
    raise _refusal(state, code)


def _could_be(meant: Card, there: Card | None) -> bool:
    if not there or meant is there:
        return True
    return meant.rank == there.rank and len({meant.suit, there.suit} - {None}) < 2


def _identify(state: State, move: object) -> int:
    piles = state.geometry.piles
    if isinstance(move, Slot) and move.index in range(state.variant.tableau_size):
        return int(move.index)
    if isinstance(move, Move) and not move.added:
        if move.number is None:
            return TURN_MOVE
        move = move.number
    if is_whole(move) and 1 <= move <= len(piles):
        stages = state.board.stages
        for slot in reversed(piles[move - 1]):
            if stages[slot]:
                break
        return slot
    if isinstance(move, str) and (code := _read(state, move.strip())) is not None:
        return code
    sentence = later(
        "{text} is not a move: give a {pile} from 1 to {last}, a card such as 7H, "
        "a rank such as K or seven, or t to turn."
    )
    facts = {"text": quoted(move), "pile": state.geometry.pile_word, "last": len(piles)}
    raise refusal("unreadable", sentence, UnreadableMoveError, **facts)


def _read(state: State, text: str) -> int | None:
    if text.lower() in ("t", "turn"):
        return TURN_MOVE
    # A number is a column, never a rank, or "7" would mean two things. But a ten cannot be T.
    if text.isdecimal() and (text != "10" or len(state.geometry.piles) >= 10):
        return _identify(state, int(text)) if len(text) < 4 else None
    if (placed := _PLACED.fullmatch(text)) and (card := card_named(placed["card"])):
        code = _identify(state, int(placed["number"]))
        if state.board.free >> code & 1 and not _could_be(card, state.cards[code]):
            sentence = later("{card} is not the free card of {pile} {number}.")
            pile, number = state.geometry.pile_word, int(placed["number"])
            raise refusal("not-found", sentence, card=card, pile=pile, number=number)
        return code
    return _slot_showing(state, card) if (card := card_named(text)) else None


def _slot_showing(state: State, card: Card) -> int:
    """The slot of a card, or of a rank if the card has no suit."""
    face_up = [(slot, slot.card) for slot in state.slots if slot.is_face_up and slot.card]
    showing = [slot for slot, there in face_up if card in (there, Card(there.rank))]
    free = [slot for slot in showing if slot.is_free]
    if not showing:
        raise refusal("not-found", later("{card} is not face up in the tableau."), card=card)
    if len(free) > 1:
        *others, last = sorted(slot.number for slot in free)
        in_columns = later("{card} is ambiguous: it is free in columns {others} and {last}.")
        in_slots = later("{card} is ambiguous: it is free in slots {others} and {last}.")
        sentence = in_slots if state.variant.layout else in_columns
        raise refusal("ambiguous", sentence, card=card, others=tuple(others), last=last)
    return (free or showing)[0].index


def _refusal(state: State, index: int) -> IllegalMoveError:
    waste = state.board.waste
    slot = next((slot for slot in state.slots if slot.index == index), None)
    if slot is None:
        pile, number = state.geometry.pile_word, state.geometry.numbers[index]
        if any(other.number == number for other in state.slots):
            return refusal("not-found", later("That card has already been played."))
        return refusal("empty", later("{pile} {number} is empty."), pile=pile, number=number)
    if not (slot.is_face_up and slot.card):
        return refusal("covered", later("That card is covered."))
    if not slot.is_free:
        return refusal("covered", later("{card} is covered."), card=slot.card)
    if not waste:
        return refusal("does-not-fit", later("Turn the stock first."))
    if state.variant.dead_king and waste == 13:
        return refusal("dead-king", later("Nothing goes on a king."))
    sentence = later("{rank} does not go on {waste_rank}.")
    return refusal("does-not-fit", sentence, rank=slot.card.rank, waste_rank=waste)
