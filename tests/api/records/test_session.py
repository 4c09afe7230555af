import shutil

import pytest

import golf
from support import DATA


def reopened():
    session = golf.Session()
    session.switch()
    return session


def play(session, moves):
    for move in moves:
        session.game.play(move)
        session.save()


def test_the_stored_game_in_progress_opens(tmp_path):
    (tmp_path / "home").mkdir()
    shutil.copy(DATA / "stored" / "records-v1.sqlite3", tmp_path / "home" / "records.sqlite3")
    session = reopened()
    assert (session.take_warning(), session.mode, session.round.hole) == (None, "daily", 2)


def test_damage_is_reported_and_nothing_is_overwritten():
    records = golf.Records()
    records.keep("play", "{}")
    aside = reopened().take_warning().split("set aside as ")[1].split(":")[0]
    assert records.kept(aside) == "{}"
    records.path.write_text("not a database, " * 99)
    assert "Nothing will be saved" in reopened().take_warning()
    assert records.path.read_text() == "not a database, " * 99


def test_each_mode_and_variant_keeps_its_own_game():
    session, places = golf.Session(), [("single", "wrap"), ("daily", "wrap"), ("round", "tripeaks")]
    for turns, place in enumerate(places, start=1):
        session.switch(*place)
        play(session, "t" * turns)
    session = reopened()
    assert (session.mode, session.variant.name) == places[-1]
    for turns, place in enumerate(places, start=1):
        session.switch(*place)
        assert len(session.game.moves) == turns
    assert session.records.statistics().played == 0


def test_a_game_is_recorded_once_unless_it_ends_better():
    session = golf.Session()
    session.new_game(2)
    play(session, golf.play_out(golf.deal(2), "longest-run").moves)
    play(session, [session.game.undo()])
    session.game.seek(0)
    play(session, golf.solve(session.game).moves)
    reopened().new_game()
    assert [result.strokes for result in session.records.results()] == [-5, 4]


def test_an_idle_window_yields_to_one_that_has_played_on():
    idle, busy = golf.Session(), golf.Session()
    idle.new_game(2)
    busy.switch()
    play(busy, "ttt")
    busy.winnable["single"] = False
    busy.close()
    idle.close()
    idle.switch()
    assert len(idle.game.moves) == 3
    assert idle.winnable == reopened().winnable == busy.winnable


def test_a_change_that_fails_leaves_the_game_in_play():
    session = golf.Session()
    session.new_game(2)
    with pytest.raises(golf.SearchLimitError):
        session.switch("single", "wrap", limit=golf.Limit(seconds=0))
    for wrong in (
        lambda: session.switch("match"),
        session.finish_hole,
        lambda: session.new_game(0),
    ):
        with pytest.raises(golf.GolfError):
            wrong()
    assert (session.variant.name, session.game.deal.number) == ("classic", 2)
