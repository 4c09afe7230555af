"""Solvitaire's JSON, in which the last stock card is turned first."""

import json

from golf.errors import BoardError, quoted
from golf.formats.board_checks import Pile, columns_to_slots, fault, read_entry, to_position
from golf.model.cards import Card
from golf.model.positions import Position
from golf.model.variants import Variant

_PILES = "tableau piles"
_OUR_OTHER_FILES = {
    "golf-game": "a saved game",
    "golf-round": "a saved round",
    "golf-variant": "a variant file",
    "golf-levels": "a level pack",
}


def read_solvitaire(data: object, variant: Variant) -> Position:
    if isinstance(data, dict) and (kind := _OUR_OTHER_FILES.get(str(data.get("format")))):
        raise BoardError(f"This is {kind}, not a board.")
    if not isinstance(data, dict) or not isinstance(data.get(_PILES), list):
        raise BoardError(f'The JSON is not a Solvitaire board: it has no list of "{_PILES}".')
    if variant.layout:
        raise BoardError(f"Solvitaire's JSON holds columns, and {variant} has none.")
    if "stock" not in data and (others := sorted(data.keys() - {_PILES, "hole"})):
        raise BoardError(f'The JSON has {quoted(others[0])} but no "stock".')
    piles = data[_PILES]
    if len(piles) != variant.columns:
        raise fault(f'"{_PILES}"', f"{len(piles)} columns where {variant.columns} are needed")
    columns = [_pile(pile, f"tableau pile {number}") for number, pile in enumerate(piles, start=1)]
    hole = data.get("hole") or []
    waste = _pile(hole if isinstance(hole, list) else [hole], '"hole"')
    stock = _pile(data["stock"], '"stock"', step=-1) if "stock" in data else None
    return to_position(variant, columns_to_slots(variant, columns), waste=waste, stock=stock)


def write_solvitaire(position: Position) -> str:
    data: dict[str, object] = {_PILES: [list(map(_name, column)) for column in position.columns]}
    if position.variant.stock_size:
        data["stock"] = [_name(card) for card in reversed(position.stock)]
    if position.waste:
        data["hole"] = _name(position.waste)
    return json.dumps(data) + "\n"


def _pile(names: object, where: str, step: int = 1) -> Pile:
    if not isinstance(names, list):
        raise fault(where, "expected a list of cards")
    return Pile([read_entry(name, where) for name in names[::step]], where)


def _name(card: Card | None) -> str:
    return str(card).replace("T", "10")
