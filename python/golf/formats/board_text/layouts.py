"""A tableau that is not in columns, typed slot by slot: TriPeaks, for one."""

import warnings
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate

from golf.errors import quoted
from golf.formats.board_checks import Entry, Pile, fault, read_entry, to_position
from golf.formats.board_text.piles import Spelling
from golf.formats.board_text.words import EMPTY, GONE, Line, all_suited, group_sizes
from golf.model.cards import card_named
from golf.model.positions import Position
from golf.model.variants import EMPTY_STARTS, Variant, geometry_of


def read_slots(lines: list[Line], variant: Variant, spelling: Spelling) -> list[Entry | None]:
    """The tableau alone, when the stock and the waste have labels."""
    lines, size = [line for line in lines if line.words], variant.tableau_size
    if lines and lines[0].number == size == len(_words(lines[1:])):
        lines = lines[1:]
    if (count := len(_words(lines))) != size:
        where = lines[-1].where if lines else "line 1"
        raise fault(where, f"{count} tableau cards where {size} are needed")
    return _slots(lines, variant, spelling)


def read_card_list(lines: list[Line], variant: Variant, spelling: Spelling) -> Position:
    """A board with no labels: the tableau, and before or after it the waste card and the stock."""
    size = variant.tableau_size
    has_waste = variant.first_waste not in EMPTY_STARTS
    total = size + has_waste + variant.stock_size
    lines = _without_counts([line for line in lines if line.words], size, total, spelling)
    words, last = _words(lines), lines[-1].where
    # A short list is a game in progress only if cards are gone; otherwise one was left out.
    is_under_way = any(word in (GONE, EMPTY) for word, _ in words[:size])
    if not (len(words) == total or (size < len(words) < total and is_under_way)):
        raise fault(last, f"{len(words)} cards where {total} are needed")
    _refuse_zero_for_ten(words, last)
    lines = _with_tableau_first(lines, variant, total)
    words, slots = _words(lines), _slots(lines, variant, spelling)
    if not has_waste:
        if is_under_way:
            raise fault(last, "label the lines 'Stock:' and 'Waste:', since play has begun")
        return to_position(variant, slots, stock=Pile([read_entry(*w) for w in words[size:]], last))
    waste, *stock = (read_entry(*word) for word in words[size:])
    lengths = [len(line.words) for line in lines]
    if lengths[-2:] == [len(stock), 1] and len(stock) > 1 and not _is_wrapped(lengths):
        raise fault(last, "the waste card could be this one. Label the lines 'Stock:' and 'Waste:'")
    return to_position(variant, slots, waste=Pile([waste], waste.where), stock=Pile(stock, last))


def _with_tableau_first(lines: list[Line], variant: Variant, total: int) -> list[Line]:
    """Moves the waste and the stock to the end, if the lines after them are plainly the rows."""
    lengths, size = [len(line.words) for line in lines], variant.tableau_size
    ends, rows = list(accumulate(lengths)), geometry_of(variant).rows
    if ends[-1] != total or total - size not in ends:
        return lines
    count = ends.index(total - size) + 1
    piles, table, order = lines[:count], lines[count:], _order_by_rows(lines, variant)
    # The tableau stays first if it reads well there: on lines of its own, or in a folded list.
    if not _are_rows(table, variant) or (order and (size in ends or _is_wrapped(lengths))):
        return lines
    advice = "Label the lines 'Stock:' and 'Waste:'"
    if order or size in ends:
        raise fault(lines[0].where, f"the stock could be before the tableau or after it. {advice}")
    if variant.first_waste not in EMPTY_STARTS and count > 1 and lengths[count - 1] == 1:
        raise fault(piles[-1].where, f"the waste card could be this one. {advice}")
    breaks, from_top = _breaks(lengths[count:], size), _breaks(map(len, rows), size)
    fits_top = _shows_rows(table, rows) or (breaks and breaks <= from_top)
    if len(rows) > 1 and fits_top and _shows_rows(table, rows[::-1]):
        cause = "this row could be the top or the bottom"
        raise fault(table[0].where, f"{cause}. {advice}, and put the top row first")
    return [*table, *piles]


def _slots(lines: list[Line], variant: Variant, spelling: Spelling) -> list[Entry | None]:
    """The first cards of the lines, in dealing order."""
    size, order = variant.tableau_size, _order_by_rows(lines, variant)
    rows = geometry_of(variant).rows
    shape = ", ".join(str(len(row)) for row in rows)
    cause = f"the lines are not the tableau's rows, which have {shape} cards from the top"
    if not order:
        raise fault(lines[0].where, f"{cause}. Put each row on a line, and the rest after them")
    if order != sorted(order) and not _are_rows(lines, variant):
        if spelling.is_exported and len(lines) == size:
            order.sort()  # PySolFC writes a slot to a line, as they are dealt
        else:  # not refused, since such lists have always opened
            warnings.warn(
                f"On {lines[0].where}, {cause}. They were read as one list, row by row, which is "
                "not this layout's dealing order. To be sure, put each row on a line.",
                stacklevel=1,
            )
    slots: list[Entry | None] = [None] * size
    for slot, (word, where) in zip(order, _words(lines), strict=False):
        slots[slot] = None if word in (GONE, EMPTY) else read_entry(word, where)
    return slots


def _order_by_rows(lines: list[Line], variant: Variant) -> list[int] | None:
    """The slots in the order typed, if the lines' lengths say which row is first."""
    rows, size = geometry_of(variant).rows, variant.tableau_size
    from_top, from_bottom = _breaks(map(len, rows), size), _breaks(map(len, rows[::-1]), size)
    lengths = [len(line.words) for line in lines]
    breaks = from_bottom if _shows_rows(lines, rows[::-1]) else _breaks(lengths, size)
    if breaks <= from_top or (_is_wrapped(lengths) and not breaks <= from_bottom):
        return [slot for row in rows for slot in row]
    return [slot for row in reversed(rows) for slot in row] if breaks == from_bottom else None


def _are_rows(lines: list[Line], variant: Variant) -> bool:
    rows = geometry_of(variant).rows
    return _shows_rows(lines, rows) or _shows_rows(lines, rows[::-1])


def _shows_rows(lines: list[Line], rows: list[list[int]]) -> bool:
    """Whether the rows end where the lines do or, in the first line, at one kind of gap."""
    size, (first, *others) = sum(map(len, rows)), (len(line.words) for line in lines)
    ways = ([*sizes, *others] for sizes in ([first], *group_sizes(lines[0])))
    return any(_breaks(way, size) == _breaks(map(len, rows), size) for way in ways)


def _breaks(lengths: Iterable[int], size: int) -> set[int]:
    """After how many cards each line or row ends, within the tableau."""
    return {end for end in accumulate(lengths) if end < size}


def _is_wrapped(lengths: list[int]) -> bool:
    """Whether the lines are about equally long, as when one long line has been folded."""
    *full, last = lengths
    return not full or (max(full) - min(full) <= 1 and last <= max(full))


def _without_counts(lines: list[Line], size: int, total: int, spelling: Spelling) -> list[Line]:
    """Drops a number on its own line that counts the cards after it, or the tableau's."""
    kept: list[Line] = []
    spaced = [spelling.spaced(line) for line in lines]
    for index, line in enumerate(lines):
        before, after = len(_words(kept)), len(_words(spaced[index + 1 :]))
        counts = {0: (after, size), size: (after, after - 1), size + 1: (after,)}.get(before, ())
        if after and line.number in counts:
            as_cards = before + len(spaced[index].words) + after
            others = [word for word, _ in _words([*kept, *lines[index + 1 :]])]
            if as_cards > total or not spelling.could_be_cards(line.words[0]):
                continue
            if as_cards < total and all_suited(others):
                continue
            if as_cards < total or any(word in (GONE, EMPTY) for word in others):
                cause = f"{quoted(line.words[0])} could be a count or a card"
                raise fault(line.where, f"{cause}. Label the lines 'Stock:' and 'Waste:'")
        kept.append(spaced[index])
    return kept


def _refuse_zero_for_ten(words: list[tuple[str, str]], where: str) -> None:
    cards = [card_named("T" if word == GONE else word) for word, _ in words]
    ranks = Counter(card.rank for card in cards if card)
    if sum(word == GONE for word, _ in words) == 4 and list(ranks.values()) == [4] * 13:
        raise fault(where, f"{GONE} is a card that is gone, so write a ten as T or 10")


def _words(lines: list[Line]) -> list[tuple[str, str]]:
    return [(word, line.where) for line in lines for word in line.words]
