import pytest
from public_api import facts

from support import DATA

PINNED = (DATA / "public-api.txt").read_text().splitlines()


def parameters(line):
    """Those that may be given by position, in order, and those that must be given by name."""
    positional, _, named = line.partition("(")[2].removesuffix(")").partition("*")
    return [[name for name in part.split(", ") if name] for part in (positional, named)]


def still_holds(old, new):
    """Whether a line is the same, or a signature that has only gained optional parameters."""
    if old.partition("(")[:2] != new.partition("(")[:2]:
        return False
    (old_positional, old_named), (positional, named) = parameters(old), parameters(new)
    # A parameter that was needed may become optional.
    needed = {*old_positional, *old_named}
    positional, named = (
        [part.split("=")[0] if part.split("=")[0] in needed else part for part in parts]
        for parts in (positional, named)
    )
    added = {*positional, *named} - {*old_positional, *old_named}
    return (
        positional[: len(old_positional)] == old_positional
        and set(old_named) <= {*positional, *named}
        and all("=" in parameter for parameter in added)
    )


def test_every_public_name_is_pinned():
    assert set(facts()) - set(PINNED) == set()


def test_all_that_was_ever_pinned_still_holds():
    now = list(facts())
    assert [old for old in PINNED if not any(still_holds(old, new) for new in now)] == []


@pytest.mark.parametrize(
    "new", ["g(a, *, b=1)", "f(*, b=1)", "f(a, *, b=2)", "f(a, *, b=1, c)", "f(c=0, a, *, b=1)"]
)
def test_a_break_would_be_noticed(new):
    assert still_holds("f(a, *, b=1)", "f(a, c=0, *, d=0, b=1)")
    assert not still_holds("f(a, *, b=1)", new)


def test_a_needed_keyword_may_become_optional_but_not_the_reverse():
    assert still_holds("f(a, *, b)", "f(a, *, b=None)")
    assert not still_holds("f(a, *, b=None)", "f(a, *, b)")
    assert not still_holds("f(a, *, b)", "f(a, *, c=None)")
