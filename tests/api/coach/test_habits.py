"""Each habit on a table that shows it, and what a remark may and may not rest on."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import golf
import reference
from golf.coach.habits import find_habit
from golf.coach.runs import Outlook
from golf.limits import Allowance
from support import any_variant, editor_variants, random_game, replayed, small_positions


@pytest.mark.parametrize(
    ("board", "move", "habit", "evidence"),
    [
        ("Stock: KS\nWaste: 2S\n4C 3C\n-\n-", "t", "save-the-stock", "the chance to play 3C 4C."),
        ("Waste: 4S\n5H\n6C 5C\n-", "5H", "count-the-run", "run 5C 6C 5H, and nothing in sight"),
        ("Stock: TS\nWaste: QS\nKD\nJH\n-", "JH", "clear-kings-and-aces", "KD has only one rank"),
        (
            "Stock: 9S\nWaste: 3S\n7H 8H 2H\nKC 2C\n-",
            "2C",
            "keep-connectors",
            "turning a 9 would let you play 8H 7H.",
        ),
    ],
)
def test_a_habit_is_shown_with_its_cards(board, move, habit, evidence):
    judged = golf.fair_review(replayed(golf.parse(board, "3x4"), [move])).moves[0]
    assert judged.habit == habit
    assert evidence in golf.describe(judged)


def test_the_deeper_of_two_like_cards_is_dug():
    lost = golf.play_out(golf.deal(2), "longest-run")
    judged = golf.fair_review(replayed(lost.positions[6], ["9C"])).moves[0]
    assert judged.habit == "dig-deep"
    assert "9S has 4 cards under it, and 9C has only 2." in golf.describe(judged)


def test_a_card_is_held_back_for_those_that_need_it():
    moves = ["3", "6", "6", "1", "t", "t", "t", "t", "5", "t", "1", "2", "1", "4", "t", "2", "6"]
    start = replayed(golf.deal(615965287), moves).position
    judged = golf.fair_review(replayed(start, ["QH"])).moves[0]
    assert judged.habit == "hold-back"
    assert "uses up QH, which KS KH could go on later. After that, 2" in golf.describe(judged)


def check_facts(position, judged):
    """By replaying the runs, and by the tests' own rules."""
    facts, view = judged.facts, golf.View.of(position)
    slots = {slot.card: slot for slot in view.slots if slot.card}
    for key, first in (("run", judged.best), ("other_run", judged.move)):
        if key in facts:
            assert facts[key][0] == first.card
            assert len(replayed(position, [slots[card] for card in facts[key]]).moves)
    if judged.habit == "count-the-run":
        assert len(facts["run"]) > len(facts["other_run"])
    if "depth" in facts:
        held = [slots[judged.best.card]]
        for slot in reversed(view.slots):
            held += [slot] * any(reference.lies_on(view.variant, top, slot) for top in held)
        assert facts["depth"] == len(held) - 1 > facts["other_depth"]
    if "hosts" in facts:
        rank, left = facts["needing"][0].rank, {*slots, *view.unseen} - {*facts["other_run"]}
        assert reference.fits(view.variant, rank, facts["connector"].rank)
        assert facts["hosts"] == sum(reference.fits(view.variant, rank, c.rank) for c in left)
    if "next_run" in facts:
        assert reference.fits(view.variant, facts["next_run"][0].rank, facts["next_rank"])
        assert not {*facts["next_run"]} & {*facts["run"]}


def test_the_facts_of_every_habit_are_true_and_no_remark_names_two_moves():
    habits = set()
    for name, seed in [*(("5x4+stock12", seed) for seed in range(1, 25)), ("escalator", 1)]:
        game = random_game(name, seed)
        for position, judged in zip(
            game.positions, golf.review(game, fair=True).moves, strict=False
        ):
            habits.add(judged.fair.habit)
            check_facts(position, judged.fair)
            named = re.findall(r"better move was (\w+)", golf.describe(judged))
            better = judged.better_move
            assert named in (
                [],
                ["to" if better and better.is_turn else str(better and better.card)],
            )
    assert len(habits - {None}) == 6


@settings(max_examples=60)
@given(small_positions(any_variant | editor_variants(), most_cards=10), st.integers(0, 99))
def test_shuffling_the_hidden_cards_changes_no_blame(position, seed):
    def blame(start, move):
        judged = golf.fair_review(replayed(start, [move])).moves[0]
        return judged.habit, judged.best, judged.grade, golf.describe(judged)

    view = golf.View.of(position)
    for move in view.legal_moves[-2:]:
        assert blame(position, move) == blame(view.sample(seed), move)


def test_the_lesson_is_the_costliest_habit():
    review = golf.fair_review(random_game("4x4+stock9", 3))
    costs = list(review.habits.values())
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == pytest.approx(sum(move.error for move in review.moves if move.habit))
    assert f"cost about {costs[0]:.1f} strokes" in review.lesson
    assert golf.describe(review, lesson=True) == review.lesson
    assert golf.fair_review(golf.play_out(golf.deal(3, "3x3"), "fair")).lesson is None


def test_a_perfect_game_is_told_of_its_risks_and_not_of_their_cost():
    deal = golf.deal(2, "5x4+stock12")
    summary = golf.review(replayed(deal, golf.solve(deal).moves), fair=True).summary
    assert "lost nothing. But on what you could see, you took risks" in summary


def test_a_second_try_is_judged():
    judged = golf.review(replayed(golf.parse("Waste: 4S\n5H\n6C 5C", "2x2"), "1"), fair=True).moves[
        0
    ]
    assert golf.describe(judged, instead="1") == "That is the move that you made before."
    assert golf.describe(judged, instead="2") == (
        "That is better than your first try, by about 2.0 strokes. No move beats it. "
        "The deal can still be cleared."
    )
    with pytest.raises(golf.ArgumentError, match="one of the moves 2, 1"):
        golf.describe(judged, instead="t")


def test_where_the_runs_are_past_counting_no_habit_is_named():
    view = golf.View.of(golf.deal(1, "64x1+2decks+wrap"))
    assert find_habit(Outlook(view, Allowance(None)), *view.legal_moves[:2]) == (None, {})
