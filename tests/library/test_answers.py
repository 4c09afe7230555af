"""C gives what Python gives."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest
from calling import C, RefusedError, code_of

import golf
import mixed_positions
from support import BIG_NUMBER, LEVELS, TOP_CARD_FIRST


def move_of(step):
    return C["TURN"] if step["slot_index"] is None else step["slot_index"]


def check_notes(solver, deal):
    """Unknown cards stop a solve, unless the deck leaves only one rank for them."""
    try:
        strokes = golf.solve(deal).strokes
    except golf.UnknownCardError:
        with pytest.raises(RefusedError, match="NEEDS_UNKNOWN"):
            solver.solve()
    else:
        assert solver.solve()[0] == strokes


def check_case(solver, case):
    position, advice = case["position"], case["advise"]
    legal = golf.make_deal(**position).position.legal_moves
    solver.use(golf.Variant.named(position["variant"]))
    solver.set(position)
    moves = [C["TURN"] if move.is_turn else move.slot_index for move in legal]
    assert solver.listed("legal_moves") == moves
    key = "clear_chance" if case["objective"] == "clear" else "expected_strokes"
    options = [(move_of(option), option[key]) for option in advice["options"]]
    assert solver.advise(case["objective"]) == (options, advice["exact"])
    if "solve" not in case:
        check_notes(solver, golf.make_deal(**position))
        return
    strokes = case["solve"]["strokes"]
    assert solver.solve() == (strokes, list(map(move_of, case["solve"]["steps"])))
    assert solver.number("is_clearable") == case["is_clearable"]
    assert solver.hint() == (move_of(case["hint"]) if case["hint"] else C["NO_MOVE"], strokes)
    assert solver.move_values() == list(zip(moves, case["move_values"].values(), strict=True))
    assert solver.win_rate() == case["win_rate"]


def test_2000_mixed_positions_on_a_small_stack(solver):
    usual = threading.stack_size(256 << 10)
    try:
        with ThreadPoolExecutor(1) as thread:
            checks = [
                thread.submit(check_case, solver, case) for case in mixed_positions.cases(2000)
            ]
    finally:
        threading.stack_size(usual)
    assert [check.result() for check in checks] == [None] * 2000


def test_deals_and_moves_give_the_same_cards(solver):
    for game in islice(mixed_positions.games(seed=1), 300):
        solver.use(game.position.variant)
        solver.call("deal", str(game.deal.number).encode())
        for move in game.moves:
            solver.call("play", C["TURN"] if move.is_turn else move.slot_index)
        plain = mixed_positions.plain_position(game)
        piles = plain["slots"], [plain["waste"]], plain["stock"], plain["played"]
        assert solver.cards() == [list(map(code_of, pile)) for pile in piles]
        assert solver.number("strokes") == game.strokes


@pytest.mark.parametrize("number", [32000, 32001, 2**32, 2**64 - 1, 2**64, BIG_NUMBER])
def test_long_numbers(solver, number):
    solver.call("deal", str(number).encode())
    assert solver.cards()[2] == list(map(code_of, golf.deal(number).position.stock))


def test_a_line_for_people(solver):
    for number in range(1, 20):
        solver.call("deal", str(number).encode())
        best = golf.to_data(golf.solve(golf.deal(number), prefer_plays=True))
        assert solver.solve(True) == (best["strokes"], list(map(move_of, best["steps"])))


@pytest.mark.parametrize("level", LEVELS, ids=lambda path: path.stem)
def test_slots_may_be_numbered_in_any_order(solver, level):
    variant = golf.Variant.load(level)
    for number in range(1, 6):
        order = random.Random(number).sample(range(variant.tableau_size), variant.tableau_size)
        plain = mixed_positions.plain_position(game := golf.Game(golf.deal(number, variant)))
        solver.use(variant, order)
        solver.set({**plain, "slots": [plain["slots"][order.index(at)] for at in sorted(order)]})
        strokes, line = solver.solve()
        assert strokes == golf.solve(game).strokes
        for move in line:
            solver.call("play", move)
            game.play("t" if move == C["TURN"] else order.index(move) + 1)
        assert solver.number("strokes") == game.strokes == strokes


def test_some_covered_cards_may_lie_face_up(solver):
    variant = golf.Variant.load(TOP_CARD_FIRST)
    solver.use(variant)
    solver.call("use_face_down", [3, 4, 5], 3)
    for number in range(1, 20):
        deal = golf.deal(number, variant)
        solver.call("deal", str(number).encode())
        assert solver.win_rate() == golf.win_rate(deal)
        assert solver.advise()[0][0][1] == pytest.approx(golf.advise(deal).expected_strokes)


@pytest.mark.parametrize("name", ["classic", "tripeaks", "putt", "black-hole"])
def test_winnable_deals(solver, name):
    solver.use(golf.VARIANTS[name])
    numbers = [solver.winnable_deal(seed) for seed in (*range(10), 9)]
    assert len(set(numbers)) == 10
    assert all(golf.is_clearable(golf.deal(number, name)) for number in numbers)
    assert solver.cards()[0] == [
        code_of(s.card) for s in golf.deal(numbers[9], name).position.slots
    ]


def test_a_deal_within_a_band(solver):
    solver.use(golf.VARIANTS["tripeaks"])
    assert 0.4 <= golf.win_rate(golf.deal(solver.winnable_deal(1, 0.4, 0.5), "tripeaks")) <= 0.5
