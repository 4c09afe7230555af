"""Golf solitaire: deals, play, an exact solver, fair advice and a coach."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from golf.advice import Advice, Option, advise
from golf.cards import Card
from golf.clocks import time_text
from golf.coach import Review, ReviewedMove, review
from golf.courses import Course, daily_course, random_course
from golf.deals import Deal, deal
from golf.errors import (
    ArgumentError,
    BoardError,
    GolfError,
    IllegalMoveError,
    NoWinnableDealError,
    RecordsError,
    RoundOverError,
    SaveError,
    SearchLimitError,
    SurveyError,
    UnknownCardError,
    UnreadableMoveError,
)
from golf.fairness import FairMove, FairReview, fair_review
from golf.formats.reading import load, parse
from golf.formats.writing import FORMATS, dumps
from golf.game import Game
from golf.limits import Limit
from golf.moves import Move, Slot
from golf.pictures import svg
from golf.plain import read_json, to_data
from golf.players import PLAYERS, play_out
from golf.positions import Position
from golf.ratings import DIFFICULTIES, difficulty, winnable_deal
from golf.rounds import Hole, Round, Scorecard
from golf.solver import CODE_PATH, Hint, Solution, is_clearable, solve
from golf.variants import VARIANTS, Variant
from golf.views import View

__version__ = "1.0.0"

if _TYPE_CHECKING:
    from golf.records import Best, Records, Result, Statistics
    from golf.surveys.running import Survey, survey
    from golf.surveys.summaries import SurveySummary
    from golf.surveys.tasks import SurveyRow
else:
    # These bring in SQLite and process pools, which most programs never need.
    _LATE = {
        **dict.fromkeys(("Best", "Records", "Result", "Statistics"), "golf.records"),
        **dict.fromkeys(("Survey", "survey"), "golf.surveys.running"),
        "SurveySummary": "golf.surveys.summaries",
        "SurveyRow": "golf.surveys.tasks",
    }

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module 'golf' has no attribute {name!r}")
        return getattr(_import_module(_LATE[name]), name)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "CODE_PATH",
    "DIFFICULTIES",
    "FORMATS",
    "PLAYERS",
    "VARIANTS",
    "Advice",
    "ArgumentError",
    "Best",
    "BoardError",
    "Card",
    "Course",
    "Deal",
    "FairMove",
    "FairReview",
    "Game",
    "GolfError",
    "Hint",
    "Hole",
    "IllegalMoveError",
    "Limit",
    "Move",
    "NoWinnableDealError",
    "Option",
    "Position",
    "Records",
    "RecordsError",
    "Result",
    "Review",
    "ReviewedMove",
    "Round",
    "RoundOverError",
    "SaveError",
    "Scorecard",
    "SearchLimitError",
    "Slot",
    "Solution",
    "Statistics",
    "Survey",
    "SurveyError",
    "SurveyRow",
    "SurveySummary",
    "UnknownCardError",
    "UnreadableMoveError",
    "Variant",
    "View",
    "advise",
    "daily_course",
    "deal",
    "difficulty",
    "dumps",
    "fair_review",
    "is_clearable",
    "load",
    "parse",
    "play_out",
    "random_course",
    "read_json",
    "review",
    "solve",
    "survey",
    "svg",
    "time_text",
    "to_data",
    "winnable_deal",
]
