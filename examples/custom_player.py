"""Measures a player of your own against two built-in ones: python custom_player.py [DEALS]"""

import sys

import golf


def tallest(view: golf.View) -> golf.Move:
    """Plays from the tallest column that fits, and turns when none does."""
    columns = view.columns
    return max(
        view.legal_moves, key=lambda move: len(columns[move.number - 1]) if move.number else 0
    )


if __name__ == "__main__":
    deals = range(1, 1 + int(sys.argv[1] if sys.argv[1:] else 1000))
    for name, player in {
        "tallest": tallest,
        "random": "random",
        "longest-run": "longest-run",
    }.items():
        summary = golf.survey(deals, player=player).finish()
        share, strokes = summary.share_cleared, summary.mean_strokes
        print(f"{name:<12} clears {share:.1%}, mean strokes {strokes:.2f}")
