"""Where the modules of earlier releases went. Pickles and survey files name them.

A module that still imports the names it once defined needs no entry. Those are `golf.records`,
`golf.coach`, and its `hindsight` and `fair_play`.
"""

import sys
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "golf.advice": ["golf.search.advice"],
    "golf.cards": ["golf.model.cards"],
    "golf.clocks": ["golf.play.clock"],
    "golf.courses": ["golf.play.courses"],
    "golf.deals": ["golf.model.deals"],
    "golf.fairness": ["golf.coach.fair_play"],
    "golf.game": ["golf.play.game"],
    "golf.moves": ["golf.model.moves"],
    "golf.pictures": ["golf.formats.svg"],
    "golf.plain": ["golf.formats.json_data"],
    "golf.players": ["golf.search.players", "golf.play.autoplay"],
    "golf.positions": ["golf.model.positions"],
    "golf.ratings": ["golf.search.difficulty"],
    "golf.rounds": ["golf.play.rounds"],
    "golf.solver": ["golf.search.solver"],
    "golf.variants": ["golf.model.variants"],
    "golf.views": ["golf.model.views"],
}


def add_old_modules() -> None:
    """Lets each old module be imported. It is empty, and fetches a name when asked for it."""
    for name in MOVED:
        module = sys.modules[name] = ModuleType(name)
        module.__spec__ = ModuleSpec(name, None)
        vars(module).update(__getattr__=partial(_fetch, name), __dir__=partial(_names_in, name))
        # An import would do this, if the module were not there already.
        setattr(sys.modules["golf"], name.removeprefix("golf."), module)


def _names_in(module: str) -> list[str]:
    names = {name for home in MOVED[module] for name in vars(import_module(home))}
    return sorted(name for name in names if not name.startswith("_"))


def _fetch(module: str, name: str) -> object:
    if name == "__all__":
        return _names_in(module)
    # Tools ask every module for the likes of `__file__`, which must load nothing.
    if name.startswith("__") or not (home := _home_of(module, name)):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    return getattr(import_module(home), name)


def _home_of(module: str, name: str) -> str | None:
    homes = MOVED.get(module, ())
    return next((home for home in homes if hasattr(import_module(home), name)), None)


def current_name(name: str) -> str:
    """Today's name for a function that an earlier release stored as `module.function`."""
    module, _, function = name.rpartition(".")
    return f"{home}.{function}" if (home := _home_of(module, function)) else name
