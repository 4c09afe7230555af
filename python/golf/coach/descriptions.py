"""The one door to every sentence for a player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from golf.arguments import check_type
from golf.coach.comments import comment_text
from golf.coach.reviews import (
    FairReview,
    Review,
    ReviewedMove,
    fair_review_text,
    got_away_with,
    review_text,
)
from golf.errors import ArgumentError, IllegalMoveError, quoted, wording_of
from golf.model.moves import Move
from golf.model.voice import Voice, later
from golf.search.advice import Advice
from golf.search.solver import Hint, action_text, hint_text

if TYPE_CHECKING:
    from gettext import NullTranslations


def describe(
    result: Hint | Advice | ReviewedMove | Review | FairReview | IllegalMoveError,
    *,
    translations: NullTranslations | None = None,
    symbols: bool = False,
) -> str:
    """What to tell a player about a hint, an advice, a reviewed move, a review or an illegal move.

    Args:
        translations: A `gettext` catalogue, made from the package's `locale/golf.pot`. Whatever it
            lacks is in English.
        symbols: Whether to write cards as `10♦` rather than `TD`.

    Raises:
        ArgumentError: The result is none of those, or a translation has a field that is unknown.

    >>> import golf
    >>> golf.describe(golf.Game(golf.deal(2)).hint(), symbols=True)
    'Play A♣. The deal can be cleared, for a score of -5.'
    """
    if translations is not None and not hasattr(translations, "ngettext"):
        raise ArgumentError(
            f"translations must be a gettext catalogue, not {quoted(translations)}."
        )
    voice = Voice(translations, check_type("symbols", symbols, bool))
    if isinstance(result, Hint):
        return hint_text(result, voice)
    if isinstance(result, Advice):
        return _advice_text(result, voice)
    if isinstance(result, ReviewedMove):
        return _move_text(result, voice)
    if isinstance(result, Review):
        return review_text(result, voice)
    if isinstance(result, FairReview):
        return fair_review_text(result, voice)
    if isinstance(result, IllegalMoveError):
        sentence = wording_of(result)
        return voice.say(sentence, **result.facts) if sentence else str(result)
    raise ArgumentError(f"There is no sentence for {quoted(result)}.")


def _advice_text(advice: Advice, voice: Voice) -> str:
    if advice.move is None:
        return voice.say("The deal is over.")
    if advice.clear_chance is None:
        value = f"{advice.expected_strokes:z.1f}"
        exactly = later("From what you can see, expect {value} strokes.")
        roughly = later("From what you can see, expect about {value} strokes.")
    else:
        value = f"{advice.clear_chance:.0%}"
        exactly = later("From what you can see, the chance to clear is {value}.")
        roughly = later("From what you can see, the chance to clear is about {value}.")
    outlook = voice.say(exactly if advice.exact else roughly, value=value)
    return f"{action_text(advice.move, voice)} {outlook}"


def _move_text(judged: ReviewedMove, voice: Voice) -> str:
    if judged.fair and got_away_with(judged):
        if judged.move.is_turn:
            spared = voice.say("Turning happened to lose nothing.")
        else:
            spared = voice.say("Playing {card} happened to lose nothing.", card=judged.move.card)
        return f"{spared} {_best_on_sight(judged.fair.best, voice)}"
    if judged.reason is None:  # a review pickled by release 1.0 has only its comment
        return judged.comment or voice.say("That move lost nothing.")
    comment = comment_text(judged.reason, judged.facts, voice)
    if judged.knowable is None or judged.fair is None:
        return comment
    if not judged.knowable:
        return " ".join([comment, voice.say("You could not have known.")])
    if judged.fair.best == judged.better[0]:
        return " ".join([comment, voice.say("You could have seen that your move was a mistake.")])
    return f"{comment} {_best_on_sight(judged.fair.best, voice)}"


def _best_on_sight(best: Move, voice: Voice) -> str:
    if best.is_turn:
        return voice.say("Your move was a mistake: from what you could see, turning was best.")
    sentence = later("Your move was a mistake: from what you could see, {card} was best.")
    return voice.say(sentence, card=best.card)
