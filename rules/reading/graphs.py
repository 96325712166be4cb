"""Cycles and reach in a directed graph, whose nodes are numbered from 0. Nothing recurses, so chains may be long."""

from collections.abc import Iterator, Sequence

Edges = Sequence[Sequence[int]]


def components(edges: Edges) -> Iterator[list[int]]:
    """The sets of nodes that all reach one another, each after every set that it reaches (Tarjan's algorithm)."""
    low: dict[int, int] = {}
    open_nodes: list[int] = []
    for start in range(len(edges)):
        if start in low:
            continue
        low[start] = 0
        open_nodes.append(start)
        path = [(start, 0, iter(edges[start]))]
        while path:
            node, depth, targets = path[-1]
            for target in targets:
                if target not in low:
                    low[target] = len(open_nodes)
                    path.append((target, len(open_nodes), iter(edges[target])))
                    open_nodes.append(target)
                    break
            else:
                path.pop()
                low[node] = min([depth, *(low[target] for target in edges[node])])
                if low[node] == depth:
                    component, open_nodes[depth:] = open_nodes[depth:], []
                    low.update(dict.fromkeys(component, len(edges)))
                    yield component


def reach(edges: Edges, counted: int) -> list[int]:
    """For each node, the set of nodes below `counted` that it leads to, a bit for each."""
    reached = [0] * len(edges)
    for component in components(edges):
        bits = 0
        for node in component:
            for target in edges[node]:
                bits |= reached[target] | (1 << target if target < counted else 0)
        for node in component:
            reached[node] = bits
    return reached


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
