"""Passing reactions from socket to socket, within one worker. They are never stored."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from zkbot.miniapp.frames import Json
from zkbot.miniapp.limits import Allowance, Limits
from zkbot.values.views import Venue


@dataclass
class _Audience:
    listeners: list[Callable[[int, Json], None]] = field(default_factory=list)
    allowances: dict[int, Allowance] = field(default_factory=dict)  # By player, however many their sockets.


class Reactions:
    def __init__(self, limits: Limits, clock: Callable[[], float]) -> None:
        self._limits, self._clock = limits, clock
        self._audiences: dict[int, _Audience] = {}  # By group: a cup moves people between its tables.

    @contextmanager
    def listening(self, group: int, heard: Callable[[int, Json], None]) -> Iterator[None]:
        listeners = self._audiences.setdefault(group, _Audience()).listeners
        listeners.append(heard)
        try:
            yield
        finally:
            listeners.remove(heard)
            if not listeners:
                del self._audiences[group]

    def send(self, venue: Venue, player: int, frame: Json) -> None:
        """Pass a reaction to the group's sockets with its table, or drop it if the player sends too many."""
        audience, now = self._audiences[venue.group], self._clock()
        fresh = Allowance(self._limits.reaction_burst, self._limits.reaction_rate, now)
        if audience.allowances.setdefault(player, fresh).spend(1, now):
            for heard in audience.listeners:
                heard(venue.table, frame)
