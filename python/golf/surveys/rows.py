"""A survey's rows as lines of CSV. The file holds nothing else, so that any tool reads it."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from golf.errors import SurveyError
from golf.surveys.settings import Settings, possible_answers
from golf.surveys.tasks import SurveyRow

HEADER = b"deal,clearable,strokes\n"
_ROW = re.compile(rb"([1-9]\d{0,19})?,([01]?),(-?\d{1,3})?\r?\n")
_LONGEST_LINE = 64


def line_of(row: SurveyRow) -> bytes:
    clearable = "" if row.clearable is None else int(row.clearable)
    return f"{row.deal or ''},{clearable},{'' if row.strokes is None else row.strokes}\n".encode()


class RowReader:
    """Gives a file's whole rows, and checks each. A last line that was cut short is passed over."""

    def __init__(self, path: Path, settings: Settings, *, knows_numbers: bool = True) -> None:
        self.end = 0  # the place in the file after the last whole line
        self._path, self._answers = path, possible_answers(settings)
        self._knows_numbers = knows_numbers

    def rows(self, lines: IO[bytes], numbers: Iterator[int | None]) -> Iterator[SurveyRow]:
        header = lines.readline(_LONGEST_LINE)
        if header.replace(b"\r", b"") != HEADER:
            if not HEADER.startswith(header):
                raise self._altered(1, "the header")
            return
        self.end = len(header)
        for count, line in enumerate(iter(lambda: lines.readline(_LONGEST_LINE), b""), start=2):
            if (number := next(numbers, 0)) == 0:
                raise self._altered(count, "the end of the file")
            if not self._knows_numbers:
                number = int(digits[0]) if (digits := re.match(rb"\d{1,20}", line)) else None
            if not line.endswith(b"\n") and self._could_start_a_row(line.rstrip(b"\r"), number):
                return
            yield self._read_row(line, count, number)
            self.end += len(line)

    def _could_start_a_row(self, text: bytes, number: int | None) -> bool:
        rows = (
            SurveyRow(deal=number, clearable=one, strokes=other) for one, other in self._answers
        )
        return any(line_of(row).startswith(text) for row in rows)

    def _read_row(self, line: bytes, count: int, number: int | None) -> SurveyRow:
        if (row := _ROW.fullmatch(line)) and (int(row[1]) if row[1] else None) == number:
            clearable, strokes = row[2] == b"1" if row[2] else None, int(row[3]) if row[3] else None
            if (clearable, strokes) in self._answers:
                return SurveyRow(deal=number, clearable=clearable, strokes=strokes)
        raise self._altered(count, f"a possible row{f' of deal {number}' if number else ''}")

    def _altered(self, line: int, expected: str) -> SurveyError:
        return SurveyError(
            f"On line {line} of {self._path}: expected {expected}. A file that has been edited, "
            "or saved again by a spreadsheet, cannot be continued or read back."
        )
