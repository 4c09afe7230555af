"""A table of cards in a few lines of text, for the coach's window and for the command line."""

from collections.abc import Mapping
from itertools import groupby

from rich.text import Text

import golf

_PLAYED, _BETTER = ("(", ")", "bold yellow"), ("[", "]", "bold bright_blue")


def tableau_lines(variant: golf.Variant, names: Mapping[int, Text], pitch: int = 4) -> list[Text]:
    """The names, by slot, as the cards lie. A dash stands for each card that is gone."""
    lines = []
    if not variant.layout:
        numbers = range(1, variant.columns + 1)
        lines.append(Text("".join(f"{number:>{pitch}}" for number in numbers), "dim"))
    places = sorted(golf.deal(1, variant).position.slots, key=lambda slot: (slot.y, slot.x))
    edge = min(slot.x for slot in places)
    for _, row in groupby(places, key=lambda slot: slot.y):
        line = Text()
        for slot in row:
            name = names.get(slot.index, Text("-", "dim"))
            # A closing bracket hangs over, so that the cards stay in line.
            end = round(pitch * (slot.x - edge)) + pitch + name.plain.endswith((")", "]"))
            line.pad_right(max(1, end - len(name) - len(line)))
            line += name
        lines.append(line)
    return lines


def card_text(card: golf.Card | None, *, symbols: bool = False) -> Text:
    name = "??" if card is None else card.label if symbols and not card.is_joker else str(card)
    return Text(name, style="red" if card and card.is_red else "")


def choice_lines(
    view: golf.View, played: golf.Move, better: golf.Move | None, *, symbols: bool = False
) -> list[Text]:
    """What the player saw before a move, with the (played) and the [better] move marked."""

    def marked(name: Text, slot_index: int | None) -> Text:
        for move, (before, after, style) in ((played, _PLAYED), (better, _BETTER)):
            if move and move.slot_index == slot_index:
                return Text(f"{before}{name.plain}{after}", style)
        return name

    names = {
        slot.index: marked(card_text(slot.card, symbols=symbols), slot.index) for slot in view.slots
    }
    waste = card_text(view.waste, symbols=symbols) if view.waste else Text("empty")
    piles = Text("Waste: ") + waste + "   Stock: " + marked(Text(f"{view.stock_size} left"), None)
    key = Text.assemble("The moves are marked ", ("(played)", _PLAYED[2]), " and ")
    key += Text.assemble(("[better]", _BETTER[2]), ".")
    return [*tableau_lines(view.variant, names, pitch=6 if symbols else 5), piles, key]
