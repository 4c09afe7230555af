"""Judges a game that has been played, and puts the judgement into words."""

from golf.coach.descriptions import describe
from golf.coach.fair_play import fair_review
from golf.coach.hindsight import review
from golf.coach.reviews import FairMove, FairReview, Review, ReviewedMove

__all__ = ["FairMove", "FairReview", "Review", "ReviewedMove", "describe", "fair_review", "review"]
