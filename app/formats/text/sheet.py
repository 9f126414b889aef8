"""What the steps that read a grid hand to one another."""

from dataclasses import dataclass
from functools import cached_property

from app.formats.text.lines import Line, Meanings, content


@dataclass(frozen=True)
class Sheet:
    """The lines that may hold cells, and the size if a header, a ruler or a frame settles it."""

    lines: list[Line]
    meanings: Meanings
    width: int | None = None
    height: int | None = None
    warnings: tuple[str, ...] = ()

    @cached_property
    def filled_lines(self) -> list[Line]:
        return [line for line in self.lines if content(line.text, self.meanings)]
