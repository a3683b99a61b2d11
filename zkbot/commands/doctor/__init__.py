"""`zkbot doctor`: says what to fix, and changes nothing."""

import asyncio
from collections.abc import Callable, Iterator

from zkbot.commands.doctor import app, data, server
from zkbot.commands.doctor.finding import Finding, fix, ok
from zkbot.settings import Settings, unknown_names


def doctor(settings: Settings, say: Callable[[str], None]) -> int:
    healthy = True
    for finding in _findings(settings):
        healthy &= finding.healthy
        say(str(finding))
    return 0 if healthy else 1


def _findings(settings: Settings) -> Iterator[Finding]:
    if unknown := unknown_names():
        yield fix("settings", f"zkbot has no setting called {' or '.join(unknown)}: check the spelling.")
    else:
        yield ok("settings", "All are valid.")
    yield from asyncio.run(server.check(settings))
    yield from asyncio.run(app.check(settings))
    yield from data.check(settings.database)
