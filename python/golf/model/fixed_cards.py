"""A variant's whole deck, of which some cards may be fixed in their slots."""

from collections import Counter
from collections.abc import Sequence

from golf.errors import ArgumentError
from golf.model.cards import DECK, JOKER, Card, rank_word

MOST_OF_A_RANK = 8  # as in two decks
_ACE_OF_SPADES = Card(1, "S")


def unshuffled(
    fixed: Sequence[Card | None], *, decks: int, jokers: int, starts_on_ace: bool
) -> tuple[Card, ...]:
    """Every card in dealing order, with the fixed ones in their places. Deal numbers rest on it.

    `fixed` is by slot. Such a card comes out of the deck or, if that has none left, joins it.
    """
    loose = [*DECK * decks, *[JOKER] * jokers]
    counts = Counter(card.rank for card in loose)
    waste = [loose.pop(loose.index(_ACE_OF_SPADES))] if starts_on_ace else []
    for index, card in enumerate(fixed):
        if card and card in loose:
            loose.remove(card)
        elif card:
            counts[card.rank] += 1
            if counts[card.rank] > MOST_OF_A_RANK:
                raise ArgumentError(
                    f"In slots[{index}], the fixed card {card} is one too many: with those of the "
                    f"deck, a game has at most {MOST_OF_A_RANK} {rank_word(card.rank)}s."
                )
    # If the slots outnumber the cards this comes out short, and the variant is refused.
    tableau = [card or loose.pop() for card in fixed if card or loose]
    return (*tableau, *waste, *loose)
