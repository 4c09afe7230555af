from golf.coach import FairMove, FairReview, Review, ReviewedMove, describe, fair_review, review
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
from golf.formats.json_data import read_json, to_data
from golf.formats.plans import read_plan
from golf.formats.reading import load, parse
from golf.formats.svg import svg
from golf.formats.writing import FORMATS, dumps
from golf.limits import Limit
from golf.model.cards import Card
from golf.model.deals import Deal, deal
from golf.model.layouts import Layout
from golf.model.made_deals import make_deal
from golf.model.moves import Move, Slot
from golf.model.notes import fill_in
from golf.model.positions import Position
from golf.model.scoring import Scoring
from golf.model.variants import VARIANTS, Variant
from golf.model.views import View
from golf.play.autoplay import play_out
from golf.play.clock import time_text
from golf.play.courses import Course, daily_course, random_course
from golf.play.game import Game
from golf.play.level_packs import level_pack
from golf.play.points import BestPoints, best_points, points
from golf.play.rounds import Round
from golf.play.scorecards import Hole, Scorecard
from golf.records import Best, Records, Result, Session, Statistics
from golf.search.advice import Advice, Option, advise
from golf.search.batches import solve_many
from golf.search.difficulty import difficulty, win_rate, winnable_deal
from golf.search.estimates import Estimate
from golf.search.exploring import Exploration, explore
from golf.search.frozen_rating import DIFFICULTIES
from golf.search.players import PLAYERS
from golf.search.playtests import Playtest, playtest
from golf.search.solver import CODE_PATH, Hint, Solution, is_clearable, move_values, solve
from golf.surveys.comparisons import Comparison, Difference, Standing, compare
from golf.surveys.running import Survey, read_survey, survey
from golf.surveys.summaries import SurveySummary
from golf.surveys.tasks import SurveyRow

__version__: str
__all__ = [
    "CODE_PATH",
    "DIFFICULTIES",
    "FORMATS",
    "PLAYERS",
    "VARIANTS",
    "Advice",
    "ArgumentError",
    "Best",
    "BestPoints",
    "BoardError",
    "Card",
    "Comparison",
    "Course",
    "Deal",
    "Difference",
    "Estimate",
    "Exploration",
    "FairMove",
    "FairReview",
    "Game",
    "GolfError",
    "Hint",
    "Hole",
    "IllegalMoveError",
    "Layout",
    "Limit",
    "Move",
    "NoWinnableDealError",
    "Option",
    "Playtest",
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
    "Scoring",
    "SearchLimitError",
    "Session",
    "Slot",
    "Solution",
    "Standing",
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
    "best_points",
    "compare",
    "daily_course",
    "deal",
    "describe",
    "difficulty",
    "dumps",
    "explore",
    "fair_review",
    "fill_in",
    "is_clearable",
    "level_pack",
    "load",
    "make_deal",
    "move_values",
    "parse",
    "play_out",
    "playtest",
    "points",
    "random_course",
    "read_json",
    "read_plan",
    "read_survey",
    "review",
    "solve",
    "solve_many",
    "survey",
    "svg",
    "time_text",
    "to_data",
    "win_rate",
    "winnable_deal",
]
