"""A run of the simplex method that the reader steers."""

from dataclasses import dataclass

from wmdviz.arrays import Floats
from wmdviz.ui.learn.lesson import simplex
from wmdviz.ui.learn.lesson.simplex import Cell, Table


@dataclass
class Watch:
    given: Floats  # the plan to start from
    tables: list[Table]  # at the start, and after each push
    picked: Cell | None = None

    @property
    def table(self) -> Table:
        return self.tables[-1]

    @property
    def corners(self) -> list[Cell]:
        """The loop of the picked cell, if that cell undercuts its prices."""
        undercuts = self.picked and simplex.slack(self.table)[self.picked] < 0
        return simplex.loop(self.table, self.picked) if self.picked and undercuts else []

    def press(self, cell: Cell) -> None:
        """The first press shows a cell's loop, and the second pushes mass round it."""
        if cell == self.picked and self.corners:
            self.advance()
        else:
            self.picked = cell

    def advance(self) -> None:
        """Push round the loop on show, or else pick the solver's next cell."""
        if corners := self.corners:
            self.tables.append(simplex.push(self.table, corners))
            self.picked = None
        else:
            self.picked = simplex.choose(self.table)

    def restart(self) -> None:
        self.tables, self.picked = self.tables[:1], None


def begin(plan: Floats, costs: Floats) -> Watch:
    return Watch(plan, [simplex.start(plan, costs)])
