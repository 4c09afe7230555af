"""What a player has on the go, and how it gets into the records."""

import json
import os
from dataclasses import dataclass
from typing import Literal, get_args

from golf.arguments import check_choice
from golf.errors import GolfError, NoWinnableDealError
from golf.limits import Limit
from golf.model.deals import deal
from golf.model.variants import VARIANTS, Variant
from golf.play.courses import daily_course, random_course
from golf.play.game import Game
from golf.play.rounds import Round
from golf.records.storage import State, Storage, Trouble
from golf.records.store import Records
from golf.search.difficulty import winnable_deal

Mode = Literal["single", "round", "daily"]
_SETTINGS = "play"


@dataclass
class _Play:
    """A single game or a round. Each variant keeps one for each mode."""

    mode: Mode
    subject: Game | Round
    recorded: int | None = None  # the score already recorded for its game

    @property
    def round(self) -> Round | None:
        return self.subject if isinstance(self.subject, Round) else None

    @property
    def game(self) -> Game:
        return self.subject.game if isinstance(self.subject, Round) else self.subject

    @property
    def is_finished(self) -> bool:
        return bool(self.round and self.round.is_finished)


class Session:
    """What a frontend does between moves: it resumes games, keeps them, and records their results.

    Each variant has a single game, a round and a daily round on the go, so switching loses none.
    Call `resume` to begin, make moves on `game`, and call `save` after each. Several windows may
    share the records. Trouble with them never stops play: see `take_warning`.

    Args:
        records: Where to keep it all: a `Records` or its path, by default `Records()`.

    Attributes:
        winnable: Whether new deals must be clearable, for `"single"` and for `"round"`.

    >>> import golf
    >>> session = golf.Session()
    >>> session.new_game(2)
    >>> _ = session.game.play("AC")
    >>> session.save()
    >>> later = golf.Session()
    >>> later.resume()
    >>> later.game.position
    <Position classic: 34 left, waste AC, stock 16>
    """

    def __init__(self, records: Records | str | os.PathLike[str] | None = None) -> None:
        self.winnable = {"single": True, "round": False}
        self._variant = VARIANTS["classic"]
        self._mode: Mode = "single"
        self._play: _Play | None = None
        self._storage = Storage(records)
        self._storage.take(_SETTINGS, self._read_settings)

    @property
    def records(self) -> Records:
        """Where results go. They are in memory, if the file could not be used."""
        return self._storage.records

    @property
    def variant(self) -> Variant:
        """The rules in play, or last played."""
        return self._variant

    @property
    def mode(self) -> Mode:
        """`"single"`, `"round"` or `"daily"`."""
        return self._mode

    @property
    def game(self) -> Game | None:
        """The game in play, once there is one. A resumed one is paused."""
        return self._play.game if self._play else None

    @property
    def round(self) -> Round | None:
        """The round that the game is a hole of, if any."""
        return self._play.round if self._play else None

    @property
    def warning_reason(self) -> Trouble | None:
        """A code for the sentence that `take_warning` would give, for a frontend with its own.

        It is `"records"`, `"set-aside"` or `"no-winnable-deal"`.
        """
        return self._storage.warning[0] if self._storage.warning else None

    def resume(self, *, limit: Limit | None = None) -> None:
        """Carries on whatever was last in play, or else deals a single game.

        Args:
            limit: Bounds on the search for a deal.

        >>> import golf
        >>> golf.Session().switch("round")
        >>> session = golf.Session()
        >>> session.resume()
        >>> session.mode
        'round'
        """
        self.switch(limit=limit)

    def switch(
        self,
        mode: Mode | None = None,
        variant: str | Variant | None = None,
        *,
        limit: Limit | None = None,
    ) -> None:
        """Carries on what is kept for a mode and a variant, or else starts it.

        Args:
            mode: `"round"` starts afresh after a finished round, and `"daily"` on a new day. None
                is as `resume` or, for another variant, its single game.
            variant: A `Variant`, or its name; by default the last one.
            limit: Bounds on the search for deals.

        >>> import golf
        >>> session = golf.Session()
        >>> session.switch("daily", "wrap")
        >>> session.round.course == golf.daily_course(variant="wrap")
        True
        """
        rules = self._variant if variant is None else Variant.named(variant)
        if mode is not None:
            check_choice("mode", mode, get_args(Mode))
        if self._storage.has_changed(_SETTINGS):  # by another window
            self._storage.take(_SETTINGS, self._read_winnable)
        kept = self._kept(mode or (self._mode if rules == self._variant else "single"), rules)
        if mode == "daily":
            course = daily_course(variant=rules, limit=limit)
            if not (kept and kept.round and kept.round.course == course):
                return self._replace(_Play("daily", Round(course)))
        if mode == "round" and (not kept or kept.is_finished):
            return self.new_round(rules, limit=limit)
        return self._enter(kept) if kept else self.new_game(None, rules, limit=limit)

    def new_game(
        self,
        number: int | str | None = None,
        variant: str | Variant | None = None,
        *,
        limit: Limit | None = None,
    ) -> None:
        """Starts a single game. One that it replaces half played is recorded as abandoned.

        Args:
            number: The deal, or None for a random one. The deal in play just carries on.
            variant: A `Variant`, or its name; by default the last one.
            limit: Bounds on the search for a clearable deal.

        >>> import golf
        >>> session = golf.Session()
        >>> session.new_game()
        >>> golf.is_clearable(session.game)
        True
        """
        rules = self._variant if variant is None else Variant.named(variant)
        dealt = deal(number, rules)
        kept = None if number is None else self._kept("single", rules)
        if kept and not kept.game.is_over and kept.game.deal == dealt:
            return self._enter(kept)
        if number is None and self.winnable["single"]:
            try:
                dealt = winnable_deal(rules, limit=limit)
            except NoWinnableDealError as error:
                self._storage.warning = "no-winnable-deal", f"{error} This one may be lost."
        return self._replace(_Play("single", Game(dealt)))

    def new_round(
        self, variant: str | Variant | None = None, *, limit: Limit | None = None
    ) -> None:
        """Starts nine random holes. A round that they replace is recorded as far as it got.

        Args:
            variant: A `Variant`, or its name; by default the last one.
            limit: Bounds on the search for clearable deals.

        >>> import golf
        >>> session = golf.Session()
        >>> session.new_round()
        >>> session.mode, session.round.hole
        ('round', 1)
        """
        rules = self._variant if variant is None else variant
        course = random_course(rules, winnable=self.winnable["round"], limit=limit)
        self._replace(_Play("round", Round(course)))

    def finish_hole(self, *, limit: Limit | None = None) -> None:
        """As `Round.finish_hole`. After the last hole, it records the round.

        Raises:
            GolfError: No round is in play.

        >>> import golf
        >>> session = golf.Session()
        >>> session.new_round()
        >>> session.finish_hole()
        >>> session.round.total
        35
        """
        if not (self._play and (played := self.round)):
            raise GolfError("No round is in play.")
        self.save()
        played.finish_hole(limit=limit)
        if played.is_finished:
            self._storage.use(lambda records: records.add_round(played))
        else:
            self._play.recorded = None
        self.save()

    def restart(self) -> None:
        """Starts the same deal again. If it was half played, that is recorded as abandoned.

        >>> import golf
        >>> session = golf.Session()
        >>> session.new_game(2)
        >>> _ = session.game.play("t")
        >>> session.restart()
        >>> session.records.statistics().abandoned
        1
        """
        if (play := self._play) and not play.is_finished:
            self.save()
            self._abandon(play)
            play.game.restart()
            play.recorded = None
            self.save()

    def save(self) -> None:
        """Keeps the game. One that has just ended, or ended better than before, is recorded.

        >>> import golf
        >>> session = golf.Session()
        >>> session.new_game(2)
        >>> while hint := session.game.hint():
        ...     _ = session.game.play(hint.move)
        ...     session.save()
        >>> session.records.statistics().cleared
        1
        """
        self._save_play(unless_changed=False)

    def flush(self) -> None:
        """Keeps the time played and the settings, unless another window has played on since.

        Call it when the player looks away or quits.

        >>> import golf
        >>> session = golf.Session()
        >>> session.winnable["single"] = False
        >>> session.flush()
        >>> golf.Session().winnable["single"]
        False
        """
        self._save_play(unless_changed=True)
        self._save_settings(unless_changed=True)

    def close(self) -> None:
        """Another name for `flush`. It closes nothing, and the session can still be used.

        >>> import golf
        >>> golf.Session().close()
        """
        self.flush()

    def take_warning(self) -> str | None:
        """A sentence about any trouble since the last call, such as a full disk.

        >>> import golf
        >>> golf.Session().take_warning() is None
        True
        """
        warning, self._storage.warning = self._storage.warning, None
        return warning[1] if warning else None

    def _enter(self, play: _Play) -> None:
        self._play, self._mode, self._variant = play, play.mode, play.game.deal.variant
        self.save()
        self._save_settings(unless_changed=False)

    def _replace(self, play: _Play) -> None:
        if (old := self._kept(play.mode, play.game.deal.variant)) and not old.is_finished:
            self._abandon(old)
            if (played := old.round) and played.scorecard.holes:
                self._storage.use(lambda records: records.add_round(played))
        self._enter(play)

    def _abandon(self, play: _Play) -> None:
        if play.recorded is None and (play.game.moves or play.game.undone_moves):
            self._storage.use(lambda records: records.add(play.game))

    def _kept(self, mode: Mode, variant: Variant) -> _Play | None:
        def read(state: State) -> _Play:
            subject = (Game if mode == "single" else Round).from_json(state["save"])
            recorded = None if state["recorded"] is None else int(state["recorded"])
            return _Play(mode, subject, recorded)

        self._save_play(unless_changed=True)
        return self._storage.take(_name(mode, variant), read)

    def _save_play(self, *, unless_changed: bool) -> None:
        if not (play := self._play):
            return
        game = play.game
        if game.is_over and (play.recorded is None or game.strokes < play.recorded):
            play.recorded = game.strokes
            self._storage.use(lambda records: records.add(game))
        state = {"save": play.subject.to_json(), "recorded": play.recorded}
        self._storage.put(_name(play.mode, game.deal.variant), state, unless_changed=unless_changed)

    def _save_settings(self, *, unless_changed: bool) -> None:
        rules = self._variant
        variant = json.loads(rules.to_json()) if rules.title else rules.name
        settings = {"variant": variant, "winnable": self.winnable, "mode": self._mode}
        self._storage.put(_SETTINGS, settings, unless_changed=unless_changed)

    def _read_settings(self, state: State) -> None:
        self._variant = Variant.named(state["variant"])
        self._read_winnable(state)
        self._mode = state["mode"] if state["mode"] in get_args(Mode) else "single"

    def _read_winnable(self, state: State) -> None:
        self.winnable = {mode: bool(state["winnable"][mode]) for mode in self.winnable}


def _name(mode: Mode, variant: Variant) -> str:
    return f"{_SETTINGS}/{mode}/{variant.name}"
