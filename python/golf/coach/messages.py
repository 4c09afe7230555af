"""Words what the coach has found. Nothing here looks at a position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from golf.model.moves import Move
from golf.model.voice import Facts, Voice, later
from golf.search.advice import Advice
from golf.search.solver import action_text

if TYPE_CHECKING:
    from golf.coach.fair_play import FairReview
    from golf.coach.hindsight import Review, ReviewedMove
    from golf.coach.reasons import Reason

_NOTABLE = 1  # strokes of luck or of error, below which they are not worth a number


def advice_text(advice: Advice, voice: Voice) -> str:
    if advice.move is None:
        return voice.say("The deal is over.")
    if advice.clear_chance is None:
        value = f"{advice.expected_strokes:.1f}"
        exactly = later("From what you can see, expect {value} strokes.")
        roughly = later("From what you can see, expect about {value} strokes.")
    else:
        value = f"{advice.clear_chance:.0%}"
        exactly = later("From what you can see, the chance to clear is {value}.")
        roughly = later("From what you can see, the chance to clear is about {value}.")
    outlook = voice.say(exactly if advice.exact else roughly, value=value)
    return f"{action_text(advice.move, voice)} {outlook}"


def comment_text(reason: Reason, facts: Facts, voice: Voice) -> str:
    """What a move cost, and why."""
    sentences = [_cost(facts, voice), *_why(reason, facts, voice)]
    return " ".join(sentences)


def got_away_with(judged: ReviewedMove) -> bool:
    """Whether it was a mistake on what could be seen, and yet happened to lose nothing."""
    grade = judged.fair.grade if judged.fair else None
    return not judged.strokes_lost and grade in ("mistake", "blunder")


def move_text(judged: ReviewedMove, voice: Voice) -> str:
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


def review_text(review: Review, voice: Voice) -> str:
    outcome = {
        "cleared": later("The deal was cleared."),
        "still clearable": later("The deal can still be cleared."),
        "lost at the fork": later("The deal could be cleared until move {fork}."),
        "never clearable": later("The deal could never be cleared."),
    }[review.outcome]
    sentences = [voice.say(outcome, fork=(review.fork or 0) + 1)]
    if review.strokes_lost:
        sentences += [
            voice.count(
                "Its best score was {best}, and in hindsight the moves lost {count} stroke.",
                "Its best score was {best}, and in hindsight the moves lost {count} strokes.",
                review.strokes_lost,
                best=review.best_strokes,
            )
        ]
    else:
        perfect = later("Its best score was {best}, and the moves played lost nothing.")
        sentences += [voice.say(perfect, best=review.best_strokes)]
    if review.strokes_lost and review.outcome == "still clearable":
        sentences += [voice.say("The best score is now {best}.", best=review.best_strokes_now)]
    if gain := review.best_strokes + review.strokes_lost - review.best_strokes_now:
        sentences += [
            voice.count(
                "That was before cards were added, which gave back {count} stroke.",
                "That was before cards were added, which gave back {count} strokes.",
                gain,
            )
        ]
    if review.fair:
        sentences += [_errors(review.fair, voice), _luck(review.fair, voice)]
    return " ".join(sentences)


def fair_review_text(review: FairReview, voice: Voice) -> str:
    exactly = later("Best play without seeing the hidden cards averages {value} here.")
    roughly = later("Best play without seeing the hidden cards averages about {value} here.")
    value = f"{review.expected_strokes:.1f}"
    start = voice.say(exactly if review.exact else roughly, value=value)
    return " ".join([start, _errors(review, voice), _luck(review, voice)])


def _errors(review: FairReview, voice: Voice) -> str:
    if review.errors >= _NOTABLE:
        return voice.count(
            "From what you could see, your mistakes cost about {count} stroke.",
            "From what you could see, your mistakes cost about {count} strokes.",
            round(review.errors),
        )
    if any(move.grade not in (None, "good") for move in review.moves):
        return voice.say("From what you could see, your mistakes cost less than a stroke.")
    return voice.say("From what you could see, you played well.")


def _luck(review: FairReview, voice: Voice) -> str:
    strokes = round(abs(review.luck))
    if abs(review.luck) < _NOTABLE:
        return voice.say("The cards fell about as well as usual.")
    if review.luck > 0:
        return voice.count(
            "The cards were kind, by about {count} stroke.",
            "The cards were kind, by about {count} strokes.",
            strokes,
        )
    return voice.count(
        "The cards were unkind, by about {count} stroke.",
        "The cards were unkind, by about {count} strokes.",
        strokes,
    )


def _cost(facts: Facts, voice: Voice) -> str:
    strokes, card = facts["strokes_lost"], facts["card"]
    if facts["lost_clear"] and card:
        return voice.count(
            "Playing {card} lost the clear, and cost {count} stroke.",
            "Playing {card} lost the clear, and cost {count} strokes.",
            strokes,
            card=card,
        )
    if facts["lost_clear"]:
        return voice.count(
            "Turning lost the clear, and cost {count} stroke.",
            "Turning lost the clear, and cost {count} strokes.",
            strokes,
        )
    if card:
        return voice.count(
            "Playing {card} cost {count} stroke.",
            "Playing {card} cost {count} strokes.",
            strokes,
            card=card,
        )
    return voice.count("Turning cost {count} stroke.", "Turning cost {count} strokes.", strokes)


def _why(reason: Reason, facts: Facts, voice: Voice) -> list[str]:
    if reason == "missed-run":
        return [_missed_run(facts, voice), *([_better(facts, voice)] if facts["card"] else [])]
    if reason == "stranded-card":
        return [_stranded_card(facts, voice), _better(facts, voice)]
    if reason == "needed-link":
        link = voice.say("It was needed later, to link {link}.", **facts)
        return [link, _setback(facts, voice), _better(facts, voice)]
    if reason == "unopened-pile":
        sentence = later(
            "The better move was {better_card}, from {pile} {better_number}, to reach {reached}."
        )
        return [voice.say(sentence, **facts), _setback(facts, voice)]
    return [_better(facts, voice)]


def _missed_run(facts: Facts, voice: Voice) -> str:
    length = len(facts["run"])
    if not facts["longest"]:
        return voice.count(
            "{run} was there to be played.", "A run of {count} was there: {run}.", length, **facts
        )
    return voice.count(
        "A run of {length} was there ({run}), and this way gave only {count} card.",
        "A run of {length} was there ({run}), and this way gave at most {count} cards.",
        facts["longest"],
        length=length,
        **facts,
    )


def _stranded_card(facts: Facts, voice: Voice) -> str:
    if not facts["hosts"]:
        return voice.say("It was the last card that {stranded} could go on.", **facts)
    return voice.count(
        "That left {needing} cards of the rank of {stranded}, and only {count} to put them on.",
        "That left {needing} cards of the rank of {stranded}, and only {count} to put them on.",
        facts["hosts"],
        **facts,
    )


def _setback(facts: Facts, voice: Voice) -> str:
    if facts["turns_later"] is None:
        return voice.say("As it is, the best line leaves {reached} behind.", **facts)
    return voice.count(
        "As it is, the best line reaches that card {count} turn later.",
        "As it is, the best line reaches that card {count} turns later.",
        facts["turns_later"],
        **facts,
    )


def _better(facts: Facts, voice: Voice) -> str:
    if facts["better_card"]:
        return voice.say("The better move was {better_card}, from {pile} {better_number}.", **facts)
    return voice.say("The better move was to turn the stock.")
