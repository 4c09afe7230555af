"""Hides from a state what the player cannot see. Every view is made here, so it is kept quick."""

from functools import lru_cache
from operator import getitem

from golf.model.cards import Card
from golf.model.moves import Slot
from golf.model.state import SlotCache, State


def masked(state: State) -> tuple[State, tuple[Slot, ...]]:
    """The state with every hidden card unknown, and its slots."""
    cache, stages = state.cache, state.board.stages
    if not cache.cards:
        _fill(cache, state)
    hidden = State(
        state.variant,
        state.geometry,
        tuple(map(getitem, cache.cards, stages)),
        state.waste,
        (None,) * len(state.stock),
        state.unseen,
        state.board.showing(state.board.left & ~state.face_down),
    )
    return hidden, tuple(filter(None, map(getitem, cache.slots, stages)))


def _fill(cache: SlotCache, state: State) -> None:
    geometry, has_unknown = state.geometry, bool(state.spares)
    cache.slots = [
        _as_shown(index, number, card, geometry.hides_covered or (has_unknown and not card), *at)
        for index, (number, card, at) in enumerate(
            zip(geometry.numbers, state.cards, geometry.places, strict=True)
        )
    ]
    cache.cards = [(None, covered.card, free.card) for _, covered, free in cache.slots]


@lru_cache(maxsize=4096, typed=True)  # enough for every card in every slot of a variant
def _as_shown(
    index: int, number: int, card: Card | None, is_hidden: bool, x: float, y: float
) -> tuple[None, Slot, Slot]:
    def slot(shown: Card | None, *, is_free: bool, is_face_up: bool) -> Slot:
        return Slot(
            index=index, number=number, card=shown, is_free=is_free, is_face_up=is_face_up, x=x, y=y
        )

    covered = slot(None if is_hidden else card, is_free=False, is_face_up=not is_hidden)
    return None, covered, slot(card, is_free=True, is_face_up=True)
