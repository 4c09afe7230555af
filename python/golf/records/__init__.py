"""Results, best times and scorecards, kept on this device."""

from golf.records.results import Best, Result, Statistics
from golf.records.session import Session
from golf.records.store import Records

__all__ = ["Best", "Records", "Result", "Session", "Statistics"]
