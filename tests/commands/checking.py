"""`zkbot check` against the local server, on a clock that never waits, with a person who follows it."""

import asyncio
import re

from pydantic import SecretStr

from tests.commands.shell import settings_for
from tests.support.wire import check_call
from zkbot.commands.check.report import report
from zkbot.commands.check.terminal import Terminal
from zkbot.commands.check.tour import tour
from zkbot.demo import LocalTelegram

# What the person taps when they see it, the first by preference.
WILLING = (
    *("I see the new hand", "I see this hand", "It has not changed", "I see no hand"),
    *("Begin", "Open the private chat", "Show my hand", "Try it"),
)


class Checking:
    """`upon` has what else happens, by a part of the line in the terminal that it follows."""

    def __init__(self, database_url, modes=None, group=None, **settings):
        self.now = 1_800_000_000.0
        self.tg = tg = LocalTelegram(token="123456789:AAsecret-secret-secret-secret", clock=lambda: self.now)
        vars(tg).update({"sleep": self._pass} | (modes or {}))
        self.jana = tg.person("Jana", "Nováková", "jana_n")
        self.group = tg.group("Zkouška", [self.jana], admins=[self.jana], **group or {})
        self.database_url, self.settings = database_url, settings
        self.lines, self.upon, self.taps = [], {}, WILLING
        self.thinks = 0  # Seconds before each act.
        self.link, self.long_poll = None, 0
        self._cue = None

    async def __aenter__(self):
        await self.tg.start()
        return self

    async def __aexit__(self, *_):
        await self.tg.stop()

    async def run(self):
        token = SecretStr(self.tg.token)
        settings = settings_for(self.database_url, token=token, api_url=self.tg.url, **self.settings)
        self.task = asyncio.ensure_future(
            tour(settings, Terminal(self._say, lambda: self.now, self._sleep, self.long_poll))
        )
        self.findings = await self.task
        self.report = report(self.findings)
        for call in self.tg.calls:
            if call.method != "getUpdates":
                check_call(call)
        assert not re.search(r"\d{5}|secret|Jana|Nov|jana|Zkou|zkbot_demo|127\.0", self.report), self.report
        return self.findings

    @property
    def said(self):
        return "\n".join(self.lines)

    def is_tidy(self):
        messages = [*self.group.messages, *self.jana.private.messages]
        return not self.group.has_bot and not any(each.from_bot for each in messages)

    def invite(self):
        self.jana.invite(self.link, self.group)

    def _say(self, line):
        self.lines.append(line)
        if found := re.search(r"https://\S+startgroup\S+", line):
            self.link = found[0]
        if found or line.startswith("  >"):
            self._cue = line, self.now + self.thinks
        for part in [part for part in self.upon if part in line]:
            self.upon.pop(part)()

    async def _pass(self, seconds):
        self.now += seconds

    async def _sleep(self, seconds):
        if self._cue and self.now >= self._cue[1]:
            line, self._cue = self._cue[0], None
            self._act(line)
        elif self._is_waiting():
            seconds = max(seconds, 4)  # Fewer polls make a quicker test.
        self.now += seconds
        self._follow_link()

    def _is_waiting(self):
        return [call.method for call in self.tg.calls[-3:]] == ["getUpdates"] * 3

    def _act(self, line):
        if "startgroup" in line:
            return self.invite()
        if "/hand" in line:
            [hand] = [each for each in self.tg.menu(self.jana, self.group) if each["command"] == "hand"]
            return self.jana.say(self.group, f"/hand@{self.tg.username}", ephemeral=hand["is_ephemeral"])
        offered = {b.label: (m, b.data) for m in self.jana.sees(self.group) for row in m.buttons for b in row}
        if "Do you see" not in line:
            offered.pop("I see this hand", None)
        if "say NEW" not in line:
            offered.pop("I see the new hand", None)
        if label := next((each for each in self.taps if each in offered), None):
            self.jana.press(*offered[label])
        return None

    def _follow_link(self):
        for tap in self.tg.taps.values():
            if tap.toast and tap.toast.url and tap.answered.is_set():
                tap.answered.clear()
                self.jana.follow(tap.toast.url)
