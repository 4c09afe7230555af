"""Words the habits: how one shows on a table, and how to keep it."""

from golf.coach.habits import Habit
from golf.model.voice import Facts, Voice, later

_MAXIMS: dict[Habit, str] = {
    "count-the-run": later("Count the run before you start."),
    "dig-deep": later("Dig where the cards lie deepest."),
    "clear-kings-and-aces": later("Get rid of kings and aces when you can."),
    "keep-connectors": later("Keep the cards that connect others."),
    "save-the-stock": later("Do not waste the stock."),
    "hold-back": later("Sometimes hold a card back."),
}
_ADVICE: dict[Habit, str] = {
    "count-the-run": later("When two cards fit, follow each as far as it goes, and then choose."),
    "dig-deep": later("Between equal runs, take the card that has more cards waiting under it."),
    "clear-kings-and-aces": later("Each has only one rank to go on, so its chances are few."),
    "keep-connectors": later("Before a run, see what the cards that it leaves could go on."),
    "save-the-stock": later("Look along the free cards before each turn."),
    "hold-back": later("Turn instead, if a short run would use up a card that others need."),
}


def lesson_text(habit: Habit, strokes: float, times: int, voice: Voice) -> str:
    cost = voice.count(
        "You broke that habit in {count} move, which cost about {strokes} strokes.",
        "You broke that habit in {count} moves, which cost about {strokes} strokes.",
        times,
        strokes=strokes,
    )
    return " ".join([voice.say(_MAXIMS[habit]), cost, voice.say(_ADVICE[habit])])


def habit_text(habit: Habit | None, facts: Facts, voice: Voice) -> str:
    """The cards that show the habit, and then the habit. `facts` must name the two moves' cards."""
    if habit is None:
        return voice.say("No simple habit shows it: only close calculation does.")
    return " ".join([*_evidence(habit, facts, voice), voice.say(_MAXIMS[habit])])


def _evidence(habit: Habit, facts: Facts, voice: Voice) -> list[str]:
    if habit == "save-the-stock":
        return [voice.say("The turn gave up the chance to play {run}.", **facts)]
    if habit == "count-the-run":
        alone = later("It starts the run {run}, and nothing in sight follows {card}.")
        shorter = later("It starts the run {run}, and the longest from {card} is {other_run}.")
        return [voice.say(shorter if facts["other_run"][1:] else alone, **facts)]
    if habit == "clear-kings-and-aces":
        fewer = later("No run from {card} takes as many kings and aces.")
        none = later("No run from {card} takes a king or an ace.")
        return [_cleared(facts, voice), voice.say(fewer if facts["others"] else none, **facts)]
    if habit == "dig-deep":
        return [_depths(facts, voice)]
    if "connector" in facts:
        return [_spent(facts, voice), _hosts_left(facts, voice)]
    comparison = later(
        "After {run}, the next turn would take {mean} cards on average, against {other_mean} after "
        "{other_run}. For instance, after {run}, turning {next_rank} would let you play {next_run}."
    )
    return [voice.say(comparison, **facts)]


def _cleared(facts: Facts, voice: Voice) -> str:
    if len(facts["run"]) == 1:
        return voice.say(
            "{better_card} has only one rank to go on, and here was its chance.", **facts
        )
    return voice.say("Its run ({run}) gets rid of {cleared}.", **facts)


def _depths(facts: Facts, voice: Voice) -> str:
    if not facts["other_depth"]:
        return voice.count(
            "{better_card} has {count} card under it, and {card} has none.",
            "{better_card} has {count} cards under it, and {card} has none.",
            facts["depth"],
            **facts,
        )
    return voice.count(
        "{better_card} has {depth} cards under it, and {card} has only {count}.",
        "{better_card} has {depth} cards under it, and {card} has only {count}.",
        facts["other_depth"],
        **facts,
    )


def _spent(facts: Facts, voice: Voice) -> str:
    alone = later("Playing {connector} now uses up a card that {needing} could go on later.")
    in_a_run = later("The run {other_run} uses up {connector}, which {needing} could go on later.")
    return voice.say(in_a_run if facts["other_run"][1:] else alone, **facts)


def _hosts_left(facts: Facts, voice: Voice) -> str:
    if not facts["hosts"]:
        return voice.say("After that, no card is left for {needing} to go on.", **facts)
    return voice.count(
        "After that, {count} card is left for {needing} to go on, and it may not come in time.",
        "After that, {count} cards are left for {needing} to go on, and they may not come in time.",
        facts["hosts"],
        **facts,
    )
