"""Everything between deals: menus, rounds, the coach and the records."""

import copy
from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType

import golf
from golf.tui import texts
from golf.tui.career import SINGLE, Career
from golf.tui.dialogs import Coach, Dialog, Menu, Notice, NumberPrompt
from golf.tui.felt import Marks
from golf.tui.table import Table

Change = Callable[[golf.Limit], None]


class Clubhouse(Table):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n,N", "new_game", show=False),
        Binding("r,R", "restart", show=False),
        Binding("d,D", "ask_number", show=False),
        Binding("v,V", "ask_variant", show=False),
        Binding("o,O", f"toggle_winnable('{SINGLE}')", show=False),
        Binding("g,G", "round", show=False),
        Binding("y,Y", "daily", show=False),
        Binding("s,S", "scorecard", show=False),
        Binding("c,C", "coach", show=False),
        Binding("b,B", "best_times", show=False),
        Binding("question_mark", "help", show=False),
        Binding("m,M", "menu", "Menu"),
        Binding("q,Q", "app.quit", "Quit"),
    ]

    def __init__(self, career: Career, opening: Change) -> None:
        super().__init__(career)
        self._opening = opening

    def on_mount(self) -> None:
        self._deal(self._opening, "Play a card one above or below the waste. Press ? for help.")

    def on_screen_suspend(self) -> None:
        if self.career.game:
            self.career.game.pause()

    def on_screen_resume(self) -> None:
        if self.game:
            self.game.resume()

    def idle_status(self) -> str:
        game, played = self.career.game, self.career.round
        if played and played.is_finished:
            return f"The round is over, with a total of {played.total}. N deals a new game."
        if game and game.is_over:
            return f"{texts.result(game)}. Enter: {self._next_label.lower()}."
        return ""

    def deal_ended(self) -> None:
        self.action_coach()

    def action_enter(self) -> None:
        if self.game and self.game.is_over:
            self._move_on()
        else:
            super().action_enter()

    def action_menu(self) -> None:
        self._open(Menu("Golf solitaire", texts.menu(self.career)), self._run)

    def action_help(self) -> None:
        self._open(Notice("How to play", texts.HELP))

    def action_new_game(self) -> None:
        self._deal(self.career.new_game)

    def action_single(self) -> None:
        self._deal(self.career.play_single)

    def action_round(self) -> None:
        self._deal(self.career.play_round)

    def action_new_round(self) -> None:
        self._deal(self.career.new_round)

    def action_daily(self) -> None:
        self._deal(self.career.play_daily)

    def action_restart(self) -> None:
        self.change(lambda _: self.career.restart(), "The same deal again.")

    def action_ask_number(self) -> None:
        self._open(
            NumberPrompt(),
            lambda number: self._deal(lambda limit: self.career.new_game(limit, number)),
        )

    def action_ask_variant(self) -> None:
        def switch(name: str) -> None:
            self.career.variant = golf.Variant.named(name)
            self.action_single()

        self._open(Menu("Variant", texts.variants(), self.career.variant.name), switch)

    def action_toggle_winnable(self, mode: str) -> None:
        is_on = self.career.winnable[mode] = not self.career.winnable[mode]
        games = "games" if mode == SINGLE else "rounds"
        self.say(f"New {games} will have {'only winnable deals' if is_on else 'any deals'}.")

    def action_scorecard(self) -> None:
        if played := self.career.round:
            title = "Round complete" if played.is_finished else f"Scorecard, at hole {played.hole}"
            text = played.share()
            self._open(
                Notice(title, text, {"close": "", "copy": "Copy"}), lambda _: self._copy(text)
            )
        else:
            self.say("You are not in a round. G starts one, and Y the daily course.")

    def action_best_times(self) -> None:
        records, variant = self.career.locker.records, self.career.variant
        try:
            text = texts.best_times(records, variant) if records else "The records cannot be used."
        except golf.RecordsError as error:
            text = str(error)
        self._open(Notice(f"Best times, {variant}", text))

    def action_coach(self) -> None:
        def show(review: golf.Review) -> None:
            def follow(choice: str) -> None:
                if choice == "next":
                    self._move_on()
                else:
                    self._go_back(int(choice), review.moves[int(choice)])

            self.say(self.idle_status())
            label = self._next_label if frozen.is_over else None
            self._open(Coach(review, texts.result(frozen), label), follow)

        if self.game:
            frozen = copy.copy(self.game)  # the player may move while the coach thinks
            self.say("The coach is thinking…")
            self.thinker.ask(lambda limit: golf.review(frozen, limit=limit), show)

    @property
    def _next_label(self) -> str:
        played = self.career.round
        return "New game" if not played else "Next hole" if played.hole < 9 else "Finish the round"

    def _move_on(self) -> None:
        if self.career.round:
            self._deal(self.career.finish_hole, then=self.action_scorecard)
        else:
            self.action_new_game()

    def _go_back(self, index: int, judged: golf.ReviewedMove) -> None:
        self.change(lambda game: game.seek(index))
        self.redraw(
            f"Back at move {index + 1}. The better move is in blue.", Marks(judged.better[0])
        )

    def _deal(
        self, change: Change, status: str = "", then: Callable[[], None] | None = None
    ) -> None:
        def dealt() -> None:
            if self.game and self.is_active:
                self.game.resume()
            self.redraw(self.idle_status() or status)
            if then:
                then()
            elif self.career.round and self.career.round.is_finished:
                self.action_scorecard()

        if not self.thinker.is_dealing:
            self.say("Dealing…")
            self.thinker.deal(change, dealt)

    def _open(self, dialog: Dialog, then: Callable[[str], None] | None = None) -> None:
        self.app.push_screen(dialog, lambda choice: then(choice) if choice and then else None)

    def _run(self, action: str) -> None:
        self.call_later(self.run_action, action)

    def _copy(self, text: str) -> None:
        self.app.copy_to_clipboard(text)
        self.say("The scorecard was sent to the terminal's clipboard.")
