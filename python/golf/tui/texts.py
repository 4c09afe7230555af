"""What the game's menus and notices say."""

import golf
from golf.tui.career import DAILY, ROUND, SINGLE, Career

HELP = """\
Clear the table. Play a bright card that is one rank above or below the
waste's top card, in any suit. Turn the stock when you are stuck, or when
waiting is better. Cards left count against you, and after a clear, stock
left counts for you: the lowest score wins.

1 to 9, 0      play that column        Space     turn the stock
Left, Right    choose a free card      Enter     play it
Ctrl+Z or U    undo                    Ctrl+Y    redo
H              hint, seeing all cards  F         hint from what you see
W              can I still win?        M         menu, with its keys"""


def header(career: Career, game: golf.Game) -> str:
    position, deal = game.position, game.deal
    parts = [f"Cards {position.cards_left}"]
    parts += [f"Stock {len(position.stock)}"] if deal.variant.stock_size else []
    parts += [golf.time_text(game.seconds), f"Deal {deal.number}", deal.variant.name]
    if played := career.round:
        name = "Daily" if career.mode == DAILY else "Hole"
        parts.append(f"{name} {played.hole}/9, total {played.total}")
    return "   ".join(parts)


def menu(career: Career) -> dict[str, str]:
    """By action: its key and name."""
    single, round_ = ("on" if career.winnable[mode] else "off" for mode in (SINGLE, ROUND))
    return {
        "new_game": "N  New game",
        "restart": "R  The same deal again",
        "ask_number": "D  Deal by number",
        "ask_variant": f"V  Variant: {career.variant}",
        f"toggle_winnable('{SINGLE}')": f"O  Winnable deals only: {single}",
        "round": "G  Nine-hole round",
        "daily": "Y  Daily course",
        **({"single": "   Back to the single game"} if career.round else {}),
        "new_round": "   Start a fresh round",
        f"toggle_winnable('{ROUND}')": f"   Winnable deals only in new rounds: {round_}",
        "scorecard": "S  Scorecard",
        "coach": "C  Coach review",
        "best_times": "B  Best times",
        "help": "?  How to play",
        "app.quit": "Q  Quit, keeping the game",
    }


def variants() -> dict[str, str]:
    return {name: f"{name:<14}{_describe(variant)}" for name, variant in golf.VARIANTS.items()}


def _describe(variant: golf.Variant) -> str:
    facts = ["three peaks" if variant.peaks else f"{variant.columns} columns of {variant.depth}"]
    facts += ["two decks"] if variant.decks == 2 else []
    facts += [] if variant.stock_size else ["no stock"]
    facts += ["king and ace are neighbours"] if variant.wrap else []
    facts += ["nothing goes on a king"] if variant.dead_king else []
    return ", ".join(facts)


def best_times(records: golf.Records, variant: golf.Variant) -> str:
    totals = records.statistics(variant)
    clears = [best for best in records.bests(variant) if best.seconds is not None][:10]
    rows = [
        f"{golf.time_text(best.seconds or 0):>8}{best.strokes:>12}   {best.deal_number}"
        for best in clears
    ]
    return "\n".join(
        [
            f"Played {totals.played}: {totals.cleared} cleared, {totals.lost} lost, "
            f"{totals.abandoned} abandoned.",
            "",
            *([f"{'Time':>8}{'Best score':>12}   Deal", *rows] if rows else ["No clears yet."]),
        ]
    )


def result(game: golf.Game) -> str:
    if game.is_cleared:
        return f"Cleared in {golf.time_text(game.seconds)}, for a score of {game.strokes}"
    return f"Out of moves, for a score of {game.strokes}" if game.is_over else "So far"


def hint(given: golf.Hint) -> str:
    outlook = "" if given.clearable else f" No clear is left; the best score is {given.strokes}."
    return f"{_action(given.move)}.{outlook}"


def fair_hint(advice: golf.Advice) -> str:
    about = "" if advice.exact else "about "
    action = _action(advice.options[0].move)
    return f"{action}. From what you can see, expect {about}{advice.expected_strokes:.1f} strokes."


def _action(move: golf.Move) -> str:
    return f"Play {move.card.label}" if move.card and not move.is_turn else "Turn the stock"
