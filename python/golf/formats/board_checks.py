"""A board as it was read, and the checks that make it a position."""

from collections.abc import Sequence
from dataclasses import dataclass

from golf.errors import BoardError, quoted
from golf.model.cards import UNSEEN, Card, card_named, in_deck_order, rank_word
from golf.model.decks import cards_beyond, cards_not_among, deck_of, too_many
from golf.model.positions import Position, make_position
from golf.model.variants import EMPTY_STARTS, Variant, geometry_of


@dataclass(frozen=True)
class Entry:
    """A card, or None for an unseen one, and where it was written."""

    card: Card | None
    where: str


@dataclass(frozen=True)
class Pile:
    entries: Sequence[Entry]
    where: str


def fault(where: str, cause: str) -> BoardError:
    return BoardError(f"On {where}: {cause}.")


def read_entry(name: object, where: str) -> Entry:
    card = card_named(name) if isinstance(name, str) else None
    if card is None and name != UNSEEN:
        raise fault(where, f"{quoted(name)} is not a card")
    return Entry(card, where)


def columns_to_slots(variant: Variant, columns: Sequence[Pile]) -> list[Entry | None]:
    slots: list[Entry | None] = [None] * variant.tableau_size
    for pile, column in zip(geometry_of(variant).piles, columns, strict=True):
        if len(column.entries) > len(pile):
            count = len(column.entries)
            raise fault(column.where, f"a column of {count} cards, where {len(pile)} is the most")
        for slot, entry in zip(pile, column.entries, strict=False):
            slots[slot] = entry
    return slots


def to_position(
    variant: Variant,
    slots: Sequence[Entry | None],
    *,
    waste: Pile | None = None,
    stock: Pile | None = None,
    extra: Pile | None = None,
    aside: Pile | None = None,
) -> Position:
    """`slots` has None where a card is gone, and a pile is None if it was left out.

    `extra` is the cards that the board has beyond its variant's deck, and `aside` the unseen ones
    that were not dealt.
    """
    tableau = [entry for entry in slots if entry]
    is_full = len(tableau) == len(slots)
    _check_waste(variant, waste, is_full)
    _check_stock(variant, stock, is_full, extra=extra, aside=aside)
    played, unturned = (pile.entries if pile else () for pile in (waste, stock))
    deck = [*deck_of(variant), *_known_cards(extra)]
    entries = [*tableau, *played, *unturned, *(aside.entries if aside else ())]
    _check_copies(variant, deck, entries)
    if len(entries) > len(deck):
        cause = f"the board has {len(entries)} cards in all, and {len(deck)} is the most"
        raise fault((played or entries)[-1].where, cause)

    for index, entry in enumerate(slots):
        if entry and entry.card:
            continue
        above = next(
            filter(None, (slots[at] for at in geometry_of(variant).covered_by[index])), None
        )
        if above and not entry:
            cause = "a card is gone from under one that is still there"
            raise fault(above.where, f"{cause}. If it is only face down, write {UNSEEN} for it")
        if entry and not above:
            raise fault(entry.where, f"a free card is face up, so it cannot be {UNSEEN}")

    has_unseen = not all(entry.card for entry in (*tableau, *unturned))
    spares = _known_cards(aside)
    if has_unseen or (variant.stock is not None and aside is None):
        spares += cards_not_among((entry.card for entry in entries), deck)
    in_play = [entry.card for entry in (*tableau, *played[-1:], *unturned)]
    if excess := too_many([*in_play, *spares], len(unturned)):
        raise fault(entries[-1].where, excess)
    return make_position(
        variant,
        [entry.card if entry else None for entry in slots],
        sum(1 << index for index, entry in enumerate(slots) if entry),
        played[-1].card if played else None,
        [entry.card for entry in unturned],
        sorted(spares, key=in_deck_order),
    )


def _known_cards(pile: Pile | None) -> list[Card]:
    if pile and not all(entry.card for entry in pile.entries):
        raise fault(pile.where, f"these cards must be named, so none can be {UNSEEN}")
    return [entry.card for entry in pile.entries if entry.card] if pile else []


def _check_waste(variant: Variant, waste: Pile | None, is_full: bool) -> None:
    if waste and waste.entries:
        if not waste.entries[-1].card:
            raise fault(waste.where, f"the waste's top card is face up, so it cannot be {UNSEEN}")
    elif variant.first_waste not in EMPTY_STARTS or not is_full:
        if waste:
            raise fault(waste.where, "the waste card is missing")
        raise BoardError("The waste card is missing: add a line such as 'Waste: 2S'.")


def _check_stock(
    variant: Variant, stock: Pile | None, is_full: bool, *, extra: Pile | None, aside: Pile | None
) -> None:
    if stock and len(stock.entries) > variant.stock_size and not extra:
        count = len(stock.entries)
        raise fault(stock.where, f"a stock of {count}, where {variant} has {variant.stock_size}")
    if stock is None and (other := extra or aside):
        raise fault(other.where, "if this is the stock, label it 'Stock:'; if not, add that line")
    if stock is None and is_full and variant.stock_size:
        raise BoardError(
            "The tableau is full but the stock line is missing: add 'Stock:' and its cards, "
            f"with {UNSEEN} for each unseen one."
        )


def _check_copies(variant: Variant, deck: Sequence[Card], entries: Sequence[Entry]) -> None:
    cards = [entry.card for entry in entries]
    if beyond := cards_beyond(cards, deck):
        extra = " ".join(map(str, cards_beyond(cards, deck_of(variant))))
        raise BoardError(
            f"{_one_too_many(beyond[0], deck, entries)} If the game really has such cards, write "
            f"the board as text with the lines 'Stock:', 'Waste:' and 'Extra: {extra}'."
        )


def _one_too_many(card: Card, deck: Sequence[Card], entries: Sequence[Entry]) -> str:
    if card.suit:
        places = [entry.where for entry in entries if entry.card == card]
        times = "twice" if len(places) == 2 else f"{len(places)} times"
        return f"{card} appears {times}, on {_listed(places)}."
    places = [entry.where for entry in entries if entry.card and entry.card.rank == card.rank]
    most = sum(other.rank == card.rank for other in deck)
    if card.is_joker:
        cause = f"This game has {most or 'no'} joker{'s' * (most != 1)}"
        return f"{cause}: see {_listed(places)}. A jack and a king are 'J K'."
    extra = {4: "a fifth", 8: "a ninth"}.get(most, "one more")
    return f"There is {extra} {rank_word(card.rank)}: see {_listed(places)}."


def _listed(places: list[str]) -> str:
    *others, last = sorted(set(places), key=lambda place: (len(place), place))
    return f"{', '.join(others)} and {last}" if others else last
