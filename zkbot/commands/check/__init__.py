"""`zkbot check`: leads one person through a test group, to learn how Telegram treats the bot."""

import asyncio
import signal
from functools import partial

from zkbot.commands.check.report import report
from zkbot.commands.check.saving import offer_to_save
from zkbot.commands.check.terminal import Terminal
from zkbot.commands.check.tour import INTERRUPTED, tour
from zkbot.settings import Settings


def check(settings: Settings) -> int:
    # SIGTERM acts as Ctrl-C, so that the group is tidied. A shell ignores that one in a background job.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    findings = asyncio.run(tour(settings, Terminal(partial(print, flush=True))))
    print(f"\n{report(findings)}\n")
    if findings.stopped == INTERRUPTED:
        return 130
    offer_to_save(settings, findings.settings())
    return 0 if findings.as_assumed else 1
