"""The campaign's towns, and the roads between them."""

from msgspec import Struct

from wanderer.wasteland.cards.circumstances import Region


class Town(Struct):
    region: Region
    column: int
    row: int
    name: str = ""
    visits: int = 0
    # The Waypoint card that it is, once the crew has stopped there.
    card: str = ""
    # What the crew will find when it next comes.
    news: str = ""


class Country(Struct):
    """A town is known by its place in `towns`."""

    towns: list[Town]
    roads: list[tuple[int, int]]
    home: int
    # Where a saga may end. No other job goes there.
    far: int
    here: int
    walked: list[tuple[int, int]] = []

    def neighbors(self, town: int) -> list[int]:
        return [b if a == town else a for a, b in self.roads if town in (a, b)]

    def path(self, start: int, end: int) -> list[int]:
        """A shortest way, with both of its ends."""
        return self.paths_from(start)[end]

    def paths_from(self, start: int) -> dict[int, list[int]]:
        """A shortest way to every town."""
        paths, queue = {start: [start]}, [start]
        for town in queue:
            for other in self.neighbors(town):
                if other not in paths:
                    paths[other] = [*paths[town], other]
                    queue.append(other)
        return paths
