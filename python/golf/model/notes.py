"""A player's notes on a real game: a position in which each card not yet seen is `??`."""

from collections.abc import Mapping

from golf.arguments import check_type, check_whole
from golf.errors import ArgumentError
from golf.model.cards import UNSEEN, Card, card_from, in_deck_order, rank_word
from golf.model.decks import cards_not_among
from golf.model.positions import Playable, Position, make_position, state_of
from golf.model.views import View, visible_state


def fill_in(
    x: Playable | View,
    *,
    slots: Mapping[int, Card | str] | None = None,
    stock: Mapping[int, Card | str] | None = None,
    waste: Card | str | None = None,
) -> Position:
    """The position with some of its cards named, as they come up in a real game.

    Each card is taken from those that have no known place. A card that was already there goes back
    among them, so this also corrects a slip, and `"??"` forgets a card.

    Args:
        x: A deal, a position or a game; or a view, all of whose hidden cards start as `??`.
        slots: Cards by the `index` of their slot.
        stock: Cards by their place in the stock, where 0 is the next to be turned.
        waste: The waste's top card.

    Raises:
        ArgumentError: There is no such place, or no such card is left.

    >>> import golf
    >>> notes = golf.fill_in(golf.View.of(golf.deal(2)), stock={0: "3S"})
    >>> notes.stock[:2]
    (Card.parse('3S'), None)
    """
    state = visible_state(x) if isinstance(x, View) else state_of(x)
    cards, unturned, top = list(state.cards), list(state.stock), [state.waste]
    changes: list[tuple[list[Card | None], int, Card | None]] = []
    if waste is not None:
        changes.append((top, 0, card_from("waste", waste)))
    for at, card in _given("slots", slots, len(cards)):
        if not state.board.left >> at & 1:
            raise ArgumentError(f"slots[{at}] is gone.")
        if not card and state.board.free >> at & 1:
            raise ArgumentError(f"A free card is face up, so it cannot be {UNSEEN}.")
        changes.append((cards, at, card))
    changes += [(unturned, at, card) for at, card in _given("stock", stock, len(unturned))]
    if waste is not None and not state.waste:
        raise ArgumentError("The waste is empty.")

    spares = [*state.spares, *filter(None, (pile[at] for pile, at, _ in changes))]
    for pile, at, card in changes:
        pile[at], spares = card, _without(card, spares) if card else spares
    spares.sort(key=in_deck_order)
    return make_position(state.variant, cards, state.board.left, top[0], unturned, spares)


def deduced(position: Position) -> Position:
    """The position with its unknown cards named, if the deck leaves only one rank for them."""
    state = state_of(position)
    if state.board.is_known or len({card.rank for card in state.spares}) != 1:
        return position
    card = state.spares[0] if len(set(state.spares)) == 1 else Card(state.spares[0].rank)
    return fill_in(
        position,
        slots={slot.index: card for slot in state.slots if not slot.card},
        stock={at: card for at, known in enumerate(state.stock) if not known},
    )


def _given(name: str, cards: object, size: int) -> list[tuple[int, Card | None]]:
    given = {} if cards is None else dict(check_type(name, cards, Mapping))  # type: ignore[type-abstract]
    if given and not size:
        raise ArgumentError(f"The {name} is empty.")
    return [
        (
            check_whole(f"An index of {name}", at, 0, size - 1),
            None if isinstance(card, str) and card == UNSEEN else card_from(f"{name}[{at}]", card),
        )
        for at, card in given.items()
    ]


def _without(card: Card, spares: list[Card]) -> list[Card]:
    """Where either card has no suit, the rank is enough."""
    same_rank = [spare for spare in spares if spare.rank == card.rank]
    if card in same_rank or (same_rank and not card.suit):
        return cards_not_among([card], spares)
    if Card(card.rank) in same_rank:
        return cards_not_among([Card(card.rank)], spares)
    name = card if card.suit else rank_word(card.rank)
    raise ArgumentError(f"There is no {name} among the unseen cards.")
