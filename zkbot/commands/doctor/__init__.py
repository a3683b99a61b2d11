"""`zkbot doctor`: says what to fix, and changes nothing."""

import asyncio
from collections.abc import Callable, Iterator

from zkbot.commands.doctor import app, data, server
from zkbot.commands.doctor.finding import Finding, fix, ok
from zkbot.errors import Fatal
from zkbot.settings import Settings, cautions, refuse_near_misses


def doctor(settings: Settings, say: Callable[[str], None]) -> int:
    healthy = True
    for finding in _findings(settings):
        healthy &= finding.healthy
        say(str(finding))
    return 0 if healthy else 1


def _findings(settings: Settings) -> Iterator[Finding]:
    yield _settings(settings)
    yield from asyncio.run(server.check(settings))
    yield from asyncio.run(app.check(settings))
    yield from data.check(settings)


def _settings(settings: Settings) -> Finding:
    amiss = cautions(settings)
    try:
        refuse_near_misses()
    except Fatal as error:
        amiss.insert(0, str(error))
    return fix("settings", " ".join(amiss)) if amiss else ok("settings", "All are valid.")
