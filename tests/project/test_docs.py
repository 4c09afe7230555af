import doctest
import importlib.metadata
import io
import json
import re
import shutil

import pytest

import golf
from golf.cli import main
from golf.engine import stdio
from golf.engine.methods import NAMES
from support import ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "path", [path for path in PAGES if b">>>" in path.read_bytes()], ids=lambda path: path.name
)
def test_python_examples(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "examples" / "peacock.json", tmp_path)
    text = path.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, path.name, str(path), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted
    assert not result.failed


def test_the_designers_files_and_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "examples", tmp_path / "examples"))
    text = page("levels.md")
    for name in ("peacock.json", "campaign.csv"):
        assert (ROOT / "examples" / name).read_text() in text
    commands = re.findall(r"^\$ golf (.*?)(?: > (\S+))?\n([^`]*)", text, re.M)
    for command, picture, shown in commands:
        result = run(*command.split())
        expected = page(picture) if picture else shown
        assert (result.exit_code, result.stderr) == (0, "")
        assert result.stdout.split() == expected.split()
    assert len(commands) == text.count("```console")


def test_the_engine_conversation():
    sent, received = (
        re.findall(f"^{arrow} (.*)", page("engine.md"), re.M) for arrow in ("-->", "<--")
    )
    replies = io.BytesIO()
    stdio.serve(io.BytesIO("\n".join(sent).encode()), replies)
    for reply, shown in zip(replies.getvalue().decode().splitlines(), received, strict=True):
        assert json.loads(reply)
        assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), reply)
    assert sent


def test_the_reference_is_complete():
    assert [name for name in golf.__all__ if not re.search(rf"`{name}\b", page("api.md"))] == []
    assert [name for name in NAMES if f"`{name}`" not in page("engine.md")] == []
    flags = {part.opts[0] for command in main.commands.values() for part in command.params}
    assert [flag for flag in flags if flag[0] == "-" and flag not in page("cli.md")] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\((?!https?:|#)([\w./-]+)[)#]", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []


def test_the_description_for_pypi_has_no_link_that_would_break_there():
    description = importlib.metadata.metadata("golf-solitaire").json["description"]
    assert "golf solve 2" in description
    assert re.findall(r"!\[|\]\((?!https?:)", description) == []


def test_every_file_that_gives_the_version_gives_the_same():
    assert f"\nversion: {golf.__version__}\n" in (ROOT / "CITATION.cff").read_text()
    if (package := ROOT / "web" / "package.json").exists():  # which an sdist does not have
        assert json.loads(package.read_text())["version"] == golf.__version__
