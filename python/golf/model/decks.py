"""Sets of cards, compared with the deck that they should come from."""

from collections import Counter
from collections.abc import Iterable

from golf.model.cards import Card, in_deck_order, rank_word
from golf.model.variants import Variant, cards_of
from golfcore import MOST_COPIES, MOST_STOCK


def deck_of(variant: Variant) -> list[Card]:
    """All of a variant's cards, dealt or not."""
    return list(cards_of(variant))


def cards_not_among(cards: Iterable[Card | None], deck: Iterable[Card]) -> list[Card]:
    """The rest of a deck. Where a card has no suit, the rest of its rank have none either."""
    given, whole = Counter(filter(None, cards)), Counter(deck)
    rest = whole - given
    for suitless, count in (given - whole).items():
        if not suitless.suit:
            same_rank = [card for card in rest if card.rank == suitless.rank]
            rest[suitless] = sum(map(rest.pop, same_rank)) - count
    return sorted(rest.elements(), key=in_deck_order)


def cards_beyond(cards: Iterable[Card | None], deck: Iterable[Card]) -> list[Card]:
    """The cards that a deck has not enough of. One without a suit may be any of its rank."""
    given, whole = Counter(filter(None, cards)), Counter(deck)
    if not (beyond := given - whole):
        return []
    unused = Counter(card.rank for card in (whole - given).elements())
    for card in beyond:
        beyond[card] -= 0 if card.suit else unused[card.rank]
    return sorted(beyond.elements(), key=in_deck_order)


def too_many(cards: Iterable[Card | None], stock_size: int, most: int = MOST_COPIES) -> str | None:
    """Why the core cannot hold a position with these cards in it, if it cannot."""
    if stock_size > MOST_STOCK:
        return f"a stock holds at most {MOST_STOCK} cards, not {stock_size}"
    # Sorted, or the rank that is named would tell where hidden cards lie.
    for rank, count in sorted(Counter(card.rank for card in cards if card).items()):
        if count > most:
            return f"there would be {count} {rank_word(rank)}s, and {most} is the most"
    return None


def spares_that_fit(spares: Iterable[Card], in_play: Iterable[Card | None]) -> list[Card]:
    """As many of the cards that were not dealt as the core can hold beside those in play."""
    counts, fitting = Counter(card.rank for card in in_play if card), []
    for card in spares:
        counts[card.rank] += 1
        if counts[card.rank] <= MOST_COPIES:
            fitting.append(card)
    return fitting
