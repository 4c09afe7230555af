import os
import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest

from support import ROOT, run_python

EXAMPLES = ROOT / "examples"


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout


@pytest.mark.slow
def test_the_custom_player_beats_the_random_one():
    lines = output(sys.executable, EXAMPLES / "custom_player.py", "60").splitlines()
    strokes = {line.split()[0]: float(line.split()[-1]) for line in lines}
    assert strokes["tallest"] < strokes["random"]


@pytest.mark.skipif(not find_spec("pygame"), reason="pygame is not installed")
def test_the_pygame_game_is_played_by_clicks():
    code = """
import golf, pygame, pygame_golf
game, script = golf.Game(golf.deal(2)), golf.Game(golf.deal(2))
pygame.init()
for move in golf.solve(game).moves:
    target = pygame_golf.STOCK
    if not move.is_turn:
        slots = {slot.index: slot for slot in script.position.slots}
        target = pygame_golf.place(slots[move.slot_index])
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=target.center, button=1))
    script.play(move)
pygame.event.post(pygame.event.Event(pygame.QUIT))
pygame_golf.run(game)
assert game.strokes == -5
"""
    headless = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    # With no pipe, which Wine's desktop would inherit and hold open.
    assert run_python(code, cwd=EXAMPLES, env=headless, capture_output=False).returncode == 0


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
def test_the_node_script_plays_a_hole():
    played = output("node", EXAMPLES / "play_hole.mjs", "2", sys.executable, "-m", "golf")
    assert "The deal was cleared. Its best score was -5" in played


@pytest.mark.slow
def test_a_tiny_training_run_beats_the_random_player():
    sizes = ["--generations", "2", "--batch", "10", "--deals", "20"]
    last = output(sys.executable, EXAMPLES / "train_agent.py", *sizes).splitlines()[-1]
    assert last.startswith("agent less random:")
    assert float(last.split()[-1].rstrip(")")) < 0
