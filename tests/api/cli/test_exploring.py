"""`golf solve --explore`, answered by a player who has the real deal in another app."""

import re

import pytest

import golf
from explorer import Explorer
from golf.cli import questions
from support import run


def explore(monkeypatch, player, *options):
    monkeypatch.setattr(questions, "ask", player.answer)
    monkeypatch.setattr("golf.cli.display.say", player.read)
    return run("solve", "--explore", "--variant", "tripeaks", *options).exit_code


@pytest.mark.parametrize("number", [1, 2, 254])
def test_it_leads_to_a_clear(number, monkeypatch):
    player = Explorer(golf.deal(number, "tripeaks"))
    assert explore(monkeypatch, player) == 0
    assert player.game.is_cleared == golf.is_clearable(player.game.deal) != player.is_told_lost


def test_it_proves_a_deal_lost(monkeypatch):
    deals = (golf.deal(number, "tripeaks") for number in range(1, 999))
    player = Explorer(next(deal for deal in deals if not golf.is_clearable(deal)))
    assert (explore(monkeypatch, player), player.is_told_lost) == (0, True)


def test_the_notes_outlast_an_interruption(monkeypatch, tmp_path):
    deal, notes = golf.deal(2, "tripeaks"), tmp_path / "notes.txt"
    first, second = Explorer(deal, patience=12), Explorer(deal)
    explore(monkeypatch, first, "--save", notes)
    assert str(golf.load(notes, "tripeaks")).count("??") == 52 - first.cards_typed
    explore(monkeypatch, second, "--save", notes)
    assert second.game.is_cleared
    assert first.cards_typed + second.cards_typed <= 52


@pytest.mark.parametrize("correction", ["fix\n4", "fix 9 4"])
def test_a_slip_can_be_corrected(correction):
    typed = f"3\n5\n9\n{correction}\n"
    shown = run("solve", "--explore", "--variant", "1x1+stock2", stdin=typed).stdout
    assert re.search(r"Corrected.*This clears it.*play 3", shown, re.S)


def test_save_overwrites_no_other_file(tmp_path):
    (other := tmp_path / "board.txt").write_text(text := str(golf.deal(2)))
    result = run("solve", "--explore", "--save", other, stdin="")
    assert (result.exit_code, other.read_text()) == (2, text)
