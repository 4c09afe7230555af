from collections.abc import Iterator, Sequence

import click
from click.core import ParameterSource

import golf
from golf.cli import common, inputs

_CHART_ROWS = 8


@click.command(
    context_settings=common.TAKES_NUMBER, epilog='Example: golf review 2 --moves "5 t t 6"'
)
@click.argument("source", metavar="SAVED_GAME|BOARD")
@click.option("--moves", help='The moves made from BOARD, such as "3 t 5".')
@click.option("--fair", is_flag=True, help="Also list each move's error and luck.")
@common.variant_option
@common.json_option
@common.limit_options
def review(
    source: str,
    moves: str | None,
    fair: bool,
    variant: golf.Variant,
    as_json: bool,
    limit: golf.Limit,
) -> None:
    """Find the moves that mattered, why they did, and whether they were mistakes or bad luck."""
    if moves is None:
        game = _saved_game(source)
    else:
        game = inputs.replay(inputs.read_board(source, variant), moves)
    is_given = (
        click.get_current_context().get_parameter_source("variant") != ParameterSource.DEFAULT
    )
    if is_given and variant != game.deal.variant:
        raise common.BadInput(f"The saved game is of {game.deal.variant}, not {variant}.")
    if as_json:
        found = (
            golf.fair_review(game, limit=limit)
            if fair
            else golf.review(game, fair=True, limit=limit)
        )
        common.print_json(golf.to_data(found))
    elif not _is_known(game.deal.position):  # there is no hindsight without every card
        _show_errors_and_luck(game, golf.fair_review(game, limit=limit))
    else:
        result = golf.review(game, fair=True, limit=limit)
        _show_review(game, result)
        if fair and result.fair:
            _show_errors_and_luck(game, result.fair)


def _is_known(position: golf.Position) -> bool:
    return all(position.stock) and all(slot.card for slot in position.slots)


def _saved_game(source: str) -> golf.Game:
    hint = 'To review a board, give its moves too: --moves "3 t 5".'
    if inputs.is_number(source):
        raise common.BadInput(hint)
    try:
        return golf.Game.from_json(inputs.read_source(source))
    except golf.SaveError as error:
        raise common.BadInput(f"{error} {hint}") from None


def _show_review(game: golf.Game, result: golf.Review) -> None:
    from golf.cli import display

    scores = [result.best_strokes, *(move.best_strokes for move in result.moves)]
    display.say(
        display.heading(game.deal), display.wrapped(result.summary), "", "Best score within reach"
    )
    display.say(*_chart(scores, display.block()))
    for at in result.key_moves:
        display.say("", display.wrapped(f"Move {at + 1}. {golf.describe(result.moves[at])}"))
    if result.fork is not None:
        display.say("", f"A line that clears, from just before move {result.fork + 1}:")
        display.show_line(result.moves[result.fork].better_line, game.deal.variant)


def _show_errors_and_luck(game: golf.Game, result: golf.FairReview) -> None:
    from golf.cli import display

    scores = [result.expected_strokes, *(move.expected_strokes for move in result.moves)]
    display.say("", result.summary, "", "Expected score")
    display.say(*_chart(scores, display.block()), "")
    notable = display.table("Move", "Played", "Grade", "Best", "Error", "Luck", left=4)
    for count, move in enumerate(result.moves, start=1):
        is_error = move.grade not in (None, "good")
        if is_error or abs(move.luck) >= 0.5:
            played = display.move_text(move.move, game.deal.variant)
            notable.add_row(
                str(count),
                played + f" {move.move.card}" if move.move.is_turn else played,
                move.grade or "forced",
                display.move_text(move.best, game.deal.variant) if is_error else "",
                f"{move.error:.2f}",
                f"{move.luck:+.2f}",
            )
    display.say(notable if notable.rows else "No errors, and no great luck.")


def _chart(scores: Sequence[float], mark: str) -> Iterator[str]:
    """A mark for the start and each move, with the better scores at the top."""
    top, bottom = round(min(scores)), round(max(scores))
    step = (bottom - top) // _CHART_ROWS + 1
    for level in range(top, bottom + 1, step):
        row = "".join(mark if 0 <= round(score) - level < step else " " for score in scores)
        yield f"{level:>4} |{row}".rstrip()
    yield "     +" + "-" * len(scores)
    gap = 10 if len(scores) > 10 else 2
    yield "move  " + "".join(f"{move:<{gap}}" for move in range(0, len(scores), gap)).rstrip()
