"""Deals made from cards, rather than from a number."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from golf.arguments import check_list, check_type, check_whole, is_whole
from golf.errors import ArgumentError
from golf.model.cards import JOKER, UNSEEN, Card, card_from, places_in, rank_word
from golf.model.deals import Deal
from golf.model.decks import cards_beyond, cards_not_among, deck_of, too_many
from golf.model.fixed_cards import MOST_OF_A_RANK
from golf.model.positions import make_position
from golf.model.variants import EMPTY_STARTS, Variant, geometry_of

CardLike = Card | str | int
Tableau = dict[int, tuple[str, object]]  # for each slot that has a card: its place, and the card


def make_deal(
    variant: str | Variant | Mapping[str, Any],
    *,
    slots: Iterable[CardLike | None] | None = None,
    columns: Iterable[Iterable[CardLike]] | None = None,
    waste: CardLike | None,
    stock: Iterable[CardLike],
    played: Iterable[CardLike] = (),
    strict: bool = False,
    number: object = None,
) -> Deal:
    """A deal from your own cards: a tutorial, a puzzle, or a position in a game that you keep.

    A card is a `Card`, its text, a rank from 1 to 13 with 14 for a joker, or `"??"` if it is not
    known. If any is not known, or the variant leaves part of the deck undealt, all the cards that
    you do not name are among the unseen ones.

    Args:
        variant: A `Variant`, its name, or the object in its file.
        slots: The tableau in dealing order, with None for a card that is gone.
        columns: In place of `slots`, the cards left in each column, with its free card last.
        waste: Its top card. None if the variant starts without one, and no card is gone.
        stock: The next card first. It may be of any length up to 111.
        played: The cards under the waste's top, which are then not among the unseen ones.
        strict: Whether to refuse a card that the deck does not hold so often. Otherwise cards may
            repeat, up to 8 of a rank.
        number: Ignored, so that `make_deal(**position)` takes any plain position. A made deal has
            no number.

    Raises:
        ArgumentError: The cards do not make a position. The message names the place.

    >>> import golf
    >>> golf.make_deal("2x2", columns=[["7S", "6D"], [13]], waste="5H", stock=["??"]).position
    <Position 2x2: 3 left, waste 5H, stock 1>
    """
    variant = Variant.named(variant)
    if (slots is None) == (columns is None):
        raise ArgumentError("Give the tableau as slots or as columns, and not as both.")
    given = _from_slots(variant, slots) if columns is None else _from_columns(variant, columns)
    tableau = _tableau(variant, given)
    top = _waste(variant, waste, is_full=len(tableau) == variant.tableau_size)
    unturned, beneath = _pile("stock", stock), _pile("played", played)

    in_play = [*tableau.values(), *unturned]
    named = [*in_play, top, *beneath]
    if check_type("strict", strict, bool):
        _check_deck_holds(variant, named)
    spares = _unnamed_cards(variant, named, unknown=in_play.count(None))
    if cause := (
        too_many([*in_play, top], len(unturned), MOST_OF_A_RANK)
        or too_many([*in_play, top, *spares], 0)
    ):
        raise ArgumentError(f"That deal cannot be made: {cause}.")
    cards = [tableau.get(slot) for slot in range(variant.tableau_size)]
    left = sum(1 << slot for slot in tableau)
    return Deal(position=make_position(variant, cards, left, top, unturned, spares))


def _from_slots(variant: Variant, slots: object) -> Tableau:
    listed, size = check_list("slots", slots, 1000), variant.tableau_size
    if len(listed) != size:
        raise ArgumentError(f"slots must have {size} entries for {variant}, not {len(listed)}.")
    return {at: (f"slots[{at}]", card) for at, card in enumerate(listed) if card is not None}


def _from_columns(variant: Variant, columns: object) -> Tableau:
    if variant.layout:
        raise ArgumentError(f"{variant} has no columns, so give its cards as slots.")
    listed, piles = check_list("columns", columns, 1000), geometry_of(variant).piles
    if len(listed) != len(piles):
        count = len(listed)
        raise ArgumentError(f"columns must have {len(piles)} lists for {variant}, not {count}.")
    given: Tableau = {}
    for at, (pile, column) in enumerate(zip(piles, listed, strict=True)):
        cards = places_in(f"columns[{at}]", column)
        if len(cards) > len(pile):
            raise ArgumentError(f"columns[{at}] has {len(cards)} cards; {len(pile)} is the most.")
        given.update(zip(pile, cards, strict=False))
    return given


def _tableau(variant: Variant, given: Tableau) -> dict[int, Card | None]:
    """The cards by slot, if they could lie that way."""
    tableau = {slot: _card(*given[slot]) for slot in given}
    for slot in range(variant.tableau_size):
        if tableau.get(slot):
            continue
        above = [at for at in geometry_of(variant).covered_by[slot] if at in tableau]
        if above and slot not in tableau:
            raise ArgumentError(f"slots[{slot}] is gone from under slots[{above[0]}].")
        if slot in tableau and not above:
            raise ArgumentError(f"{given[slot][0]} is a free card, so it cannot be {UNSEEN}.")
    return tableau


def _waste(variant: Variant, waste: object, *, is_full: bool) -> Card | None:
    if waste is None and variant.first_waste in EMPTY_STARTS and is_full:
        return None
    if waste is None:
        raise ArgumentError(f"waste must be a card, here in {variant}.")
    if not (card := _card("waste", waste)):
        raise ArgumentError(f"waste is face up, so it cannot be {UNSEEN}.")
    return card


def _pile(name: str, cards: object) -> list[Card | None]:
    return [_card(place, card) for place, card in places_in(name, cards)]


def _card(place: str, value: object) -> Card | None:
    """None for a card that is not known."""
    if is_whole(value):
        return Card(check_whole(f"{place}, as a rank,", value, 1, JOKER.rank))
    return None if isinstance(value, str) and value == UNSEEN else card_from(place, value)


def _check_deck_holds(variant: Variant, cards: Sequence[Card | None]) -> None:
    if beyond := cards_beyond(cards, deck_of(variant)):
        name = beyond[0] if beyond[0].suit else rank_word(beyond[0].rank)
        raise ArgumentError(f"There is one {name} more than the deck of {variant} holds.")


def _unnamed_cards(variant: Variant, named: Sequence[Card | None], *, unknown: int) -> list[Card]:
    """The rest of the deck, wherever it could still turn up. Otherwise it has been played."""
    if variant.stock is None and not unknown:
        return []
    rest = cards_not_among(named, deck_of(variant))
    if unknown > len(rest):
        raise ArgumentError(
            f"The position has {unknown} of {UNSEEN}, but the deck has only {len(rest)} cards left."
        )
    return rest
