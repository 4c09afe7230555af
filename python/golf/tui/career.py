"""What the player has on the go, and how it gets into the records. Nothing here draws."""

import json
import time
from collections.abc import Callable
from typing import Any

import golf

VERSION = 1
_NAME = "play"
SINGLE, ROUND, DAILY = "single", "round", "daily"


class Career:
    """A single game, a round and a daily round, each kept while another is played."""

    def __init__(self) -> None:
        self.variant = golf.VARIANTS["classic"]
        self.winnable = {SINGLE: True, ROUND: False}
        self.mode = SINGLE
        self.warning: str | None = None
        self.records: golf.Records | None = None
        self._single: golf.Game | None = None
        self._rounds: dict[str, golf.Round] = {}
        self._recorded: dict[str, int] = {}  # by mode, the score already recorded for its game
        try:
            self.records = golf.Records()
            self._restore(self.records)
        except golf.RecordsError as error:
            self.records, self.warning = None, f"{error} Nothing will be saved."

    @property
    def round(self) -> golf.Round | None:
        return self._rounds.get(self.mode)

    @property
    def game(self) -> golf.Game | None:
        return self._game_of(self.mode)

    def new_game(self, limit: golf.Limit, number: int | str | None = None) -> None:
        deal = None
        if number is None and self.winnable[SINGLE]:
            try:
                deal = golf.winnable_deal(self.variant, limit=limit)
            except golf.NoWinnableDealError as error:
                self.warning = f"{error} This one may be lost."
        game = golf.Game(deal or golf.deal(number, self.variant))
        self._leave_game(SINGLE)
        self._single = game
        self._enter(SINGLE)

    def play_single(self, limit: golf.Limit) -> None:
        """Goes back to the single game, if there is one of this variant."""
        if self._single and self._single.deal.variant == self.variant:
            self._enter(SINGLE)
        else:
            self.new_game(limit)

    def play_round(self, limit: golf.Limit) -> None:
        """Carries on an unfinished round of this variant, or starts one."""
        kept = self._rounds.get(ROUND)
        if not kept or kept.is_finished or kept.course.variant != self.variant:
            self.new_round(limit)
        self._enter(ROUND)

    def new_round(self, limit: golf.Limit) -> None:
        winnable = self.winnable[ROUND]
        self._start(ROUND, golf.random_course(self.variant, winnable=winnable, limit=limit))

    def play_daily(self, limit: golf.Limit) -> None:
        course, kept = golf.daily_course(variant=self.variant, limit=limit), self._rounds.get(DAILY)
        if not kept or kept.course != course:
            self._start(DAILY, course)
        self._enter(DAILY)

    def finish_hole(self, limit: golf.Limit) -> None:
        if played := self.round:
            played.finish_hole(limit=limit)
            if played.is_finished:
                self._store(lambda records: records.add_round(played))
            else:
                self._recorded.pop(self.mode, None)
            self.save()

    def restart(self) -> None:
        if game := self.game:
            self._leave_game(self.mode)
            game.restart()

    def save(self) -> None:
        """Keeps everything, and records a game that has just ended, or ended better than before."""
        game = self.game
        if game and game.is_over and game.strokes < self._recorded.get(self.mode, game.strokes + 1):
            self._recorded[self.mode] = game.strokes
            self._store(lambda records: records.add(game))
        state = {
            "version": VERSION,
            "variant": self.variant.name,
            "winnable": self.winnable,
            "mode": self.mode,
            "single": self._single.to_json() if self._single else None,
            "rounds": {mode: played.to_json() for mode, played in self._rounds.items()},
            "recorded": self._recorded,
        }
        self._store(lambda records: records.keep(_NAME, json.dumps(state)))

    def _game_of(self, mode: str) -> golf.Game | None:
        return self._rounds[mode].game if mode in self._rounds else self._single

    def _enter(self, mode: str) -> None:
        if self.game and mode != self.mode:
            self.game.pause()
        self.mode = mode
        self.save()

    def _start(self, mode: str, course: golf.Course) -> None:
        if (old := self._rounds.get(mode)) and not old.is_finished:
            self._leave_game(mode)
            if old.scorecard.holes:
                self._store(lambda records: records.add_round(old))
        self._recorded.pop(mode, None)
        self._rounds[mode] = golf.Round(course)
        self._enter(mode)

    def _leave_game(self, mode: str) -> None:
        """A game that was begun and never ended counts as abandoned."""
        game = self._game_of(mode)
        if self._recorded.pop(mode, None) is None and game and (game.moves or game.undone_moves):
            self._store(lambda records: records.add(game))

    def _store(self, write: Callable[[golf.Records], None]) -> None:
        try:
            if self.records:
                write(self.records)
        except golf.RecordsError as error:
            self.warning = str(error)

    def _restore(self, records: golf.Records) -> None:
        text = records.kept(_NAME)
        if text is None:
            return
        try:
            self._read(golf.read_json(text))
        except (golf.GolfError, AttributeError, LookupError, TypeError, ValueError) as error:
            aside = f"{_NAME}-unreadable-{time.time_ns()}"
            records.keep(aside, text)
            self.warning = (
                f"The kept game could not be opened, and is set aside as {aside}: {error}"
            )

    def _read(self, state: dict[str, Any]) -> None:
        if state["version"] != VERSION:
            raise golf.SaveError("It is from a newer release.")
        variant = golf.Variant.named(state["variant"])
        winnable = {mode: bool(state["winnable"][mode]) for mode in self.winnable}
        single = golf.Game.from_json(state["single"]) if state["single"] else None
        rounds = {mode: golf.Round.from_json(text) for mode, text in state["rounds"].items()}
        recorded = {mode: int(strokes) for mode, strokes in state["recorded"].items()}
        self.mode = state["mode"] if state["mode"] in rounds else SINGLE
        self.variant, self.winnable = variant, winnable
        self._single, self._rounds, self._recorded = single, rounds, recorded
