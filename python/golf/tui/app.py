"""The application: picks what to open with, and keeps the game on the way out."""

from functools import partial

from textual.app import App

import golf
from golf.tui.career import SINGLE, Career
from golf.tui.clubhouse import Change, Clubhouse


class GolfApp(App[None]):
    TITLE = "Golf solitaire"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False

    def __init__(
        self,
        *,
        number: int | None = None,
        variant: golf.Variant | None = None,
        daily: bool = False,
        new_round: bool = False,
    ) -> None:
        super().__init__()
        career = self.career = Career()
        if variant not in (None, career.variant):
            career.mode = SINGLE
        career.variant = variant or career.variant
        opening: Change
        if daily or new_round:
            opening = career.play_daily if daily else career.play_round
        elif number is not None:
            opening = partial(career.new_game, number=number)
        else:
            opening = career.carry_on
        self.table = Clubhouse(career, opening)

    def get_default_screen(self) -> Clubhouse:
        return self.table

    def on_unmount(self) -> None:
        self.table.thinker.cancel()
        self.career.close()
