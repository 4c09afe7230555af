"""Seeded plain positions of every kind: columns, layouts and jokers, at all stages of a game.

    python tests/mixed_positions.py 2000

prints that many lines of JSON, each with a position and Python's answers on it.
"""

import json
import random
import sys
from itertools import count, islice
from pathlib import Path

import golf

LEVELS = [golf.Variant.load(path) for path in sorted(Path(__file__).parent.glob("data/levels/*"))]
HOUSE = [
    "5x4",
    "6x4+wrap+dead-king+2jokers",
    "4x4+face-down+stock12+3jokers+turn-first",
    "5x5+stock9",
    "14x2+wrap+stock7",
    "9x3+wrap+2decks+stock20",
    "10x3+wrap+stock0+2jokers",
]
VARIANTS = [*golf.VARIANTS.values(), *map(golf.Variant.named, HOUSE), *LEVELS]


def plain_variant(variant):
    """Its name if it is built in, or else an object that needs no coordinates worked out."""
    if variant.name in golf.VARIANTS:
        return variant.name
    covers = {"covered_by": variant.layout.covered_by} if variant.layout else {}
    return json.loads(json.dumps({**json.loads(variant.to_json()), **covers}))


def plain_position(game, write=str):
    position = game.position
    cards = {slot.index: write(slot.card) for slot in position.slots}
    return {
        "variant": plain_variant(position.variant),
        "slots": [cards.get(index) for index in range(position.variant.tableau_size)],
        "waste": position.waste and write(position.waste),
        "stock": [write(card) for card in position.stock],
        "played": [write(before.waste) for before in game.positions[:-1] if before.waste],
    }


def games(seed=0):
    """Every 40th is at its opening, and the others have had some sensible or random moves."""
    chance = random.Random(seed)
    for index in count():
        variant = chance.choice(VARIANTS)
        number = chance.choice([chance.randint(1, 32000), chance.randint(1, 10**20 - 1)])
        played = golf.play_out(golf.deal(number, variant), chance.choice(["longest-run", "random"]))
        game = golf.Game(played.deal)
        share = chance.uniform(0.3, 1.05) if index % 40 else 0
        for move in played.moves[: int(share * len(played.moves))]:
            game.play(move)
        yield game


def positions(size):
    """Some have ranks for cards, and some do not know their stock, or know only part of it."""
    for index, game in enumerate(islice(games(), size)):
        position = plain_position(game, (lambda card: card.rank) if index % 7 == 3 else str)
        if index % 11 == 5:
            position["stock"] = ["??"] * len(position["stock"])
        elif index % 11 == 8:
            for at in range(index % 4, len(position["stock"]), 1 + index % 3 // 2):
                position["stock"][at] = "??"
        yield position


def answers(position, objective):
    """As the engine gives them. Perfect play is left out where a card is not known."""
    game = golf.Game(golf.make_deal(**position))
    advice = golf.advise(game.deal, objective=objective)
    found = {"legal_moves": game.legal_moves, "advise": advice}
    if "??" not in position["stock"]:
        found |= {
            "solve": golf.solve(game),
            "is_clearable": golf.is_clearable(game),
            "hint": game.hint(),
            "move_values": golf.move_values(game),
            "win_rate": golf.win_rate(game),
        }
    return golf.to_data(found)


def cases(size):
    for index, position in enumerate(positions(size)):
        objective = "clear" if index % 3 == 2 else "strokes"
        yield {"position": position, "objective": objective, **answers(position, objective)}


if __name__ == "__main__":
    for case in cases(int(sys.argv[1])):
        print(json.dumps(case))
