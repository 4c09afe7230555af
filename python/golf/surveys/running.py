"""A survey from start to finish."""

from __future__ import annotations

import copy
import os
import threading
import weakref
from collections import Counter, deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, closing, suppress
from typing import Any, Self

from golf.arguments import check_path, check_seed, check_text, check_type
from golf.errors import ArgumentError, quoted
from golf.limits import Limit
from golf.model.deals import Deal, check_deals, deal_number, number_or_deal
from golf.model.variants import Variant
from golf.search.players import Player, player_of
from golf.surveys import workers as pools
from golf.surveys.files import SurveyFile, read_back
from golf.surveys.settings import Settings, settings_of
from golf.surveys.summaries import SurveySummary, Tally, summarise
from golf.surveys.tasks import Item, SurveyRow, Task, number_of

Rows = Generator[SurveyRow, None, None]


class Survey(Iterator[SurveyRow]):
    """An iterator over a survey's rows, in order. Get one from `survey` or `read_survey`.

    The work is done as rows are taken. Use it in a `with` block if you may stop early.
    """

    def __init__(
        self, rows: Rows, kept: Tally, file: SurveyFile | None, settings: Settings | None = None
    ) -> None:
        self._rows, self._tally, self._kept, self._file = rows, kept, kept.total(), file
        self._settings = file.settings if file else settings
        self._has_begun = False
        if file:  # the lock goes with the survey, even if nobody closes it
            weakref.finalize(self, file.close)

    @property
    def rows_kept(self) -> int:
        """How many rows the file already had. They are in the summary, and are not given again."""
        return self._kept

    @property
    def settings(self) -> dict[str, Any] | None:
        """What is kept beside its file, such as its `variant` and `package_versions`; or None."""
        return copy.deepcopy(self._settings)

    @property
    def summary(self) -> SurveySummary:
        """The summary of the rows so far."""
        return summarise(self._tally)

    def finish(self) -> SurveySummary:
        """Runs to the end, and gives the summary.

        >>> import golf
        >>> golf.survey(range(1, 4), workers=1).finish().cleared
        1
        """
        deque(self, maxlen=0)
        return self.summary

    def close(self) -> None:
        """Stops the workers and closes the file. Leaving a `with` block does this too.

        >>> import golf
        >>> rows = golf.survey(range(1, 1001), workers=1)
        >>> next(rows).strokes
        6
        >>> rows.close()
        >>> rows.summary.deals
        1
        """
        self._rows.close()
        if self._file:
            self._file.close()

    def __next__(self) -> SurveyRow:
        try:
            row = next(self._rows)
            if self._file:
                self._file.append(row)
        except BaseException:
            self.close()
            raise
        if not self._has_begun:
            self._has_begun = True
            _close_at_exit(self)
        self._tally[row.clearable, row.strokes] += 1
        return row

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _close_at_exit(rows: Survey) -> None:
    """Otherwise a program that leaves its loop early waits, on exit, for deals that nobody wants.

    Pools do that waiting before `atexit` runs, from a hook in `threading`. Those hooks run newest
    first, so this one is added once the pool has started.
    """
    close = weakref.WeakMethod(rows.close)

    def close_if_alive() -> None:
        if method := close():
            with suppress(ValueError):  # another thread is still taking its rows
                method()

    if threading.current_thread() is threading.main_thread():
        with suppress(RuntimeError):  # the program is exiting already
            threading._register_atexit(close_if_alive)  # type: ignore[attr-defined]


def survey(
    numbers: Iterable[int | str | Deal],
    variant: str | Variant = "classic",
    *,
    verdict_only: bool = False,
    player: str | Player | None = None,
    player_name: str | None = None,
    seed: int | str = 0,
    workers: int | None = None,
    executor: Executor | None = None,
    out: str | os.PathLike[str] | None = None,
    limit: Limit | None = None,
) -> Survey:
    """Exact scores, verdicts only, or a player's results, for many deals on many cores.

    Args:
        numbers: The deals' numbers, or deals.
        variant: A `Variant`, or its name, for the numbers. A deal brings its own.
        verdict_only: Whether to find only if each deal can be cleared, which is faster.
        player: A name in `PLAYERS`, or a function from a `View` to a move, to play the deals.
        player_name: What `out` knows the player by. All but a plain function need one.
        seed: A player with a parameter `rng` gets a `random.Random` seeded from this and the deal.
        workers: How many processes to use, by default one for each core.
        executor: Where to run instead. `workers` then says how many to keep busy.
        out: A CSV file to write, to carry on, or to extend with more deals at its end.
        limit: Bounds on each deal, except that its `cancel` stops the whole survey.

    Raises:
        SurveyError: The file cannot be written or carried on, or the workers died.

    >>> import golf
    >>> [row.strokes for row in golf.survey(range(1, 4), workers=1)]
    [6, -5, 1]
    """
    task = Task(
        variant=Variant.named(variant),
        verdict_only=check_type("verdict_only", verdict_only, bool),
        player=player,
        seed=check_seed(seed) or 0,
        limit=Limit() if limit is None else check_type("limit", limit, Limit),
    )
    if player is not None:
        player_of(player)
        if verdict_only:
            raise ArgumentError("A survey is of a player or of verdicts only, not both.")
    if not isinstance(numbers, Iterable) or isinstance(numbers, str):
        raise ArgumentError(f"numbers must be a range or a list, not {quoted(numbers)}.")
    if isinstance(numbers, range) and numbers:
        deal_number(numbers[0])
        deal_number(numbers[-1])
    if player_name is not None and (player is None or not check_text("player_name", player_name)):
        raise ArgumentError("player_name must not be empty, and goes with a player.")
    count = pools.count_of(workers, executor)
    if out is None:
        return Survey(rows_of(task, map(number_or_deal, numbers), count, executor), Counter(), None)

    if not (items := numbers if isinstance(numbers, range) else check_deals(numbers)):
        raise ArgumentError("Writing a survey to a file needs at least one deal.")
    path, settings = check_path("out", out), settings_of(items, task, player_name)
    with ExitStack() as on_error:
        file = on_error.enter_context(closing(SurveyFile(path, items, settings)))
        kept = Counter((row.clearable, row.strokes) for row in file.kept_rows())
        on_error.pop_all()
    return Survey(rows_of(task, iter(items[kept.total() :]), count, executor), kept, file)


def read_survey(path: str | os.PathLike[str], *, unfinished: bool = False) -> Survey:
    """The rows that a survey wrote to a file, with its `settings`. Nothing is solved or written.

    Args:
        path: The CSV file.
        unfinished: Whether to accept a survey that was stopped before its last deal.

    Raises:
        SurveyError: The file is missing or damaged or, once its end is reached, unfinished.

    >>> import golf
    >>> _ = golf.survey(range(1, 4), workers=1, out="three.csv").finish()
    >>> [row.strokes for row in golf.read_survey("three.csv")]
    [6, -5, 1]
    """
    check_type("unfinished", unfinished, bool)
    settings, rows = read_back(check_path("path", path), unfinished=unfinished)
    return Survey(rows, Counter(), None, settings)


def rows_of(task: Task, items: Iterator[Item], workers: int, executor: Executor | None) -> Rows:
    with closing(pools.answers_to(task, items, workers, executor)) as answers:
        for item, answer in answers:
            clearable, strokes = answer or (None, None)
            yield SurveyRow(deal=number_of(item), clearable=clearable, strokes=strokes)
