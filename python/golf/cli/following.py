"""`golf advise --follow`: keeps up with a game that is being played with real cards."""

from collections.abc import Callable

import golf
from golf.cli import display, inputs, questions
from golf.cli.notebook import Notebook

_HELP = "Press Enter once you have made that move, or type the one you made. Or type undo, or quit."

Adviser = Callable[[golf.Position], golf.Advice]


def follow_game(deal: golf.Deal, advise_on: Adviser) -> None:
    inputs.standard_input()
    # A board with no ?? stands for a real game, in which nobody has seen the hidden cards.
    is_notes = not inputs.is_known(deal.position)
    notebook = Notebook(deal.position if is_notes else golf.fill_in(golf.View.of(deal)))
    display.say(_HELP, f"An undo forgets no card. {questions.FIX_HELP}", "")
    try:
        while True:
            position = notebook.game.position
            display.show_board(golf.Deal(position=position))
            _take_move(notebook, _advise(position, advise_on))
            display.say("")
    except EOFError:
        display.say("")


def _advise(position: golf.Position, advise_on: Adviser) -> golf.Move | None:
    try:
        advice = advise_on(position)
    except golf.SearchLimitError as error:  # which must not cost the cards typed so far
        display.say(f"{error} Make a move of your own.")
        return None
    display.show_advice(advice, golf.View.of(position))
    return advice.move


def _take_move(notebook: Notebook, advised: golf.Move | None) -> None:
    """Asks until the player has made a move, undone one, or corrected a card."""
    is_over = notebook.game.is_over
    while True:
        try:
            typed = questions.ask_or_fix(
                notebook, "u to undo, or Enter to finish:" if is_over else "Your move:"
            )
            if is_over and not typed:
                raise EOFError
            return _play(notebook, typed or advised or "")
        except questions.CorrectedError:
            return display.say("Corrected. The table should now look like this.")
        except questions.UndoError:
            if notebook.game.moves:
                notebook.game.undo()
                return None
            display.say("There is nothing to undo.")
        except golf.GolfError as error:
            display.say(str(error))


def _play(notebook: Notebook, typed: golf.Move | str) -> None:
    move, unknown = notebook.try_move(typed)
    try:
        if unknown:
            questions.ask_what_came_up(notebook, unknown)
    except questions.UndoError:
        return display.say("That move is taken back.")
    notebook.game.play(move)
    return None
