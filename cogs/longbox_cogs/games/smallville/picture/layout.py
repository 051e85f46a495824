"""Where each name of the map goes: on a grid, so that none overlap, and near those that it is tied to."""

import math
from itertools import combinations

Cell = tuple[int, int]  # its column and row


def grid_layout(names: list[str], ties: list[tuple[str, str]], columns: int, rows: int) -> dict[str, Cell]:
    import networkx  # with numpy it takes much memory, which a bot that draws no map is spared

    graph = networkx.Graph()
    graph.add_nodes_from(names)
    graph.add_edges_from(ties)
    places = networkx.spring_layout(graph, seed=1)
    downwards = sorted(names, key=lambda name: places[name][1])
    held: dict[Cell, str | None] = {}
    for row in range(rows):
        in_row = downwards[len(names) * row // rows : len(names) * (row + 1) // rows]
        across = dict(enumerate(sorted(in_row, key=lambda name: places[name][0])))
        held |= {(column, row): across.get(column) for column in range(columns)}
    return _shortened(held, {name: list(graph[name]) for name in names})


def _shortened(held: dict[Cell, str | None], neighbours: dict[str, list[str]]) -> dict[str, Cell]:
    """Swap cells for as long as that makes the arrows shorter."""
    cells = {name: cell for cell, name in held.items() if name}

    def length(name: str | None, cell: Cell, swapped: str | None) -> float:
        others = (cells[each] for each in neighbours.get(name or "", ()) if each != swapped)
        return sum(math.dist(cell, other) ** 1.5 for other in others)

    improved = True
    while improved:
        improved = False
        for here, there in combinations(held, 2):
            one, other = held[here], held[there]
            now = length(one, here, other) + length(other, there, one)
            if length(one, there, other) + length(other, here, one) < now - 1e-6:
                held[here], held[there], improved = other, one, True
                cells |= {name: cell for name, cell in ((one, there), (other, here)) if name}
    return cells
