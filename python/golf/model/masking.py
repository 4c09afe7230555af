"""Hides from a state what the player cannot see. Every view is made here, so it is kept quick."""

from dataclasses import replace
from functools import lru_cache, partial
from operator import getitem

from golf.model.cards import Card
from golf.model.moves import Slot
from golf.model.state import SlotCache, State


def masked(state: State) -> tuple[State, tuple[Slot, ...]]:
    """The state with every hidden card unknown, and its slots in the order to draw them."""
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
    slots = map(getitem, cache.slots, stages)
    if not state.geometry.is_dealt_in_draw_order:
        slots = map(list(slots).__getitem__, state.geometry.draw_order)
    return hidden, tuple(filter(None, slots))


def _fill(cache: SlotCache, state: State) -> None:
    geometry, has_unknown = state.geometry, bool(state.spares)
    slots = []
    for index, (number, card, at, angle) in enumerate(
        zip(geometry.numbers, state.cards, geometry.places, geometry.angles, strict=True)
    ):
        is_hidden = bool(geometry.face_down >> index & 1) or (has_unknown and not card)
        slots.append(_as_shown(index, number, card, is_hidden, *at, angle))
        if geometry.data_texts[index]:  # each game has its own copy
            (_, covered, free), data = slots[-1], geometry.data(index)
            slots[-1] = None, replace(covered, data=data), replace(free, data=data)
    cache.slots = slots
    cache.cards = [(None, covered.card, free.card) for _, covered, free in cache.slots]


@lru_cache(maxsize=4096, typed=True)  # enough for every card in every slot of a variant
def _as_shown(
    index: int, number: int, card: Card | None, is_hidden: bool, x: float, y: float, angle: float
) -> tuple[None, Slot, Slot]:
    slot = partial(Slot, index=index, number=number, x=x, y=y, angle=angle)
    covered = slot(card=None if is_hidden else card, is_free=False, is_face_up=not is_hidden)
    return None, covered, slot(card=card, is_free=True, is_face_up=True)
