"""The names and meanings of the network's inputs, in the order in which it reads them.

The kernel fills these tuples, and the training stores their names with the weights. Each value is
scaled to lie roughly between 0 and 1.
"""

from typing import Annotated, NamedTuple


class CellFeatures(NamedTuple):
    """One row for each cell in play. Its "neighbours" are those that are not proven mines."""

    risk: Annotated[float, "The chance of a mine."]
    dead: Annotated[float, "Whether it looks as if it can show only one number."]
    progress: Annotated[float, "A rough chance that its number proves a neighbour safe."]
    region_sealed: Annotated[float, "The chance that only mines surround its region."]
    safe: Annotated[float, "Whether it is proven safe."]
    doubt: Annotated[float, "How close its risk is to a half."]
    frontier_known: Annotated[float, "Whether its frontier neighbours hold a fixed count of mines."]
    frontier_fraction: Annotated[float, "If not, the fractional part of their expected count."]
    interior_neighbours: Annotated[float, "Its undecided neighbours in the interior."]
    frontier_neighbours: Annotated[float, "Its undecided neighbours on the frontier."]
    safe_neighbours: Annotated[float, "Its covered neighbours that are proven safe."]
    numbers: Annotated[float, "The opened cells around it."]
    interior_clear: Annotated[float, "The chance that its interior neighbours are all safe."]
    frontier_clear: Annotated[float, "The chance that its frontier neighbours are all safe."]
    all_mines: Annotated[float, "The chance that all its covered neighbours are mines."]
    outside_mines: Annotated[float, "The same, for its neighbours outside its region."]
    variance: Annotated[float, "The variance of the mines among its frontier neighbours."]
    evenness: Annotated[float, "The greatest doubt of a frontier neighbour."]
    near_fewest: Annotated[float, "How near their expected mines are to the fewest possible."]
    near_most: Annotated[float, "How near their expected mines are to the most possible."]
    contained_clues: Annotated[float, "The numbers whose other cells are all its neighbours."]
    leak: Annotated[float, "One over the fewest cells that any other number has elsewhere."]
    drained: Annotated[float, "The best chance that its neighbours hold all of a number's mines."]
    split: Annotated[float, "How evenly its neighbours can split a number's mines from the rest."]
    expected_mines: Annotated[float, "The expected mines among its frontier neighbours."]
    tightness: Annotated[float, "One over the cells of the tightest number that touches it."]
    group_share: Annotated[float, "One over the size of its group."]
    region_fixed: Annotated[float, "Whether its region holds a fixed count of mines."]
    on_edge: Annotated[float, "Whether it is on the board's edge."]
    twin: Annotated[float, "Its doubt, times the chance of ending in a 50/50 with a neighbour."]


class BoardFeatures(NamedTuple):
    """One row for the whole position."""

    interior_size: Annotated[float, "The logarithm of the interior's size."]
    interior_risk: Annotated[float, "The chance of a mine in an interior cell."]
    interior_smallness: Annotated[float, "Near 1 when the interior is nearly gone."]
    interior_mines: Annotated[float, "The logarithm of the interior's expected mines."]
    log_log_layouts: Annotated[float, "The logarithm of `log_layouts`."]
    log_layouts: Annotated[float, "The logarithm of the count of layouts."]
    cells_in_play: Annotated[float, "The logarithm of the count of cell rows."]
    interior_on_edge: Annotated[float, "The interior cells on the board's edge."]
    regions: Annotated[float, "The count of regions."]
    any_safe: Annotated[float, "Whether some safe cell is not dead."]
    few_safe: Annotated[float, "One over one more than the count of such cells."]
    lowest_risk: Annotated[float, "The lowest risk of a guess that is not dead."]
    frontier_spread: Annotated[float, "The logarithm of the range of the frontier's mines."]


CELL_FEATURES = len(CellFeatures._fields)
BOARD_FEATURES = len(BoardFeatures._fields)
FEATURE_NAMES = [*CellFeatures._fields, *BoardFeatures._fields]
# The columns of a cell's row that kernels use by name.
RISK, DEAD, PROGRESS, REGION_SEALED = map(
    CellFeatures._fields.index, ("risk", "dead", "progress", "region_sealed")
)
