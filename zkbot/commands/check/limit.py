"""Whether ephemeral calls count toward a group's limit.

For a minute, ordinary edits stay just within the limit while ephemeral ones take the total far beyond it.
If that passes, ordinary edits alone go on until the limit shows: one that never shows proves nothing.
The first 429 or slowed call ends the trial.
"""

from statistics import median

from telegram.error import RetryAfter, TelegramError

from zkbot.commands.check.findings import Answer, Verdict
from zkbot.commands.check.group import Group
from zkbot.commands.check.probe import Json

LIMIT, _WINDOW = 20, 60  # Telegram's, whatever ZKBOT_RATE says.
_MIXED = 54  # Calls: a minute of 18 moves, with an ephemeral call to spare for each.
_MARGIN = 2  # Calls by which Telegram's count may differ from ours.
_SLOWER = 0.8  # Seconds more than usual. Telegram sits out a short flood wait, in whole seconds.


async def ephemeral_counts(group: Group, hand: Json) -> Answer:
    await group.ask(
        "Last, the group's rate limit. If hands do not count toward it, play can be twice as fast. To find "
        "out, the bot edits a message every second for a minute or so, until Telegram first holds it "
        "back. Telegram may then make it wait for about a minute. Try it?",
        try_it="Try it",
        leave_it="Skip",
    )
    if await group.choice("try_it", "leave_it") == "leave_it":
        return Answer()
    await group.ask("Trying the limit. There is nothing more to tap: the result will be in the terminal.")
    trial = _Trial(group, hand)
    try:
        return await trial.mixed() or await trial.ordinary_alone()
    except TelegramError as error:
        return Answer(Verdict.UNCLEAR, f"a call failed: {group.probe.anonymous(error)}")


class _Trial:
    def __init__(self, group: Group, hand: Json) -> None:
        self._group, self._hand = group, hand
        self._usual = median(each.took for each in group.probe.spent)
        self._made = self._most = 0

    async def mixed(self) -> Answer | None:
        """None if Telegram let far more than its limit through."""
        for number in range(_MIXED):
            ordinary, total = self._last_minute()
            self._most = max(self._most, total)
            if held := await self._edit(ordinary=number % 3 == 2 and ordinary < LIMIT - _MARGIN):
                # Elsewhere it is some other limit, and one slow call may be the network's doing.
                at_the_limit = held == "a 429" and abs(total - LIMIT) <= _MARGIN
                why = f"{held} after {total} calls in a minute, {ordinary} of them ordinary"
                return Answer(Verdict.YES if at_the_limit else Verdict.UNCLEAR, why)
        if self._most < 2 * LIMIT:
            return Answer(Verdict.UNCLEAR, f"the connection carried only {self._most} calls a minute")
        return None

    async def ordinary_alone(self) -> Answer:
        passed = f"{self._most} calls a minute passed"
        for _ in range(LIMIT):
            ordinary, _ = self._last_minute()
            if held := await self._edit(ordinary=True):
                why = f"{passed}, then {held} after {ordinary} ordinary ones"
                return Answer(Verdict.NO if ordinary >= LIMIT - 1 else Verdict.UNCLEAR, why)
        return Answer(Verdict.UNCLEAR, f"{passed}, but ordinary calls met no limit either")

    async def _edit(self, ordinary: bool) -> str | None:
        """Make one edit, and say how Telegram held it back, if it did."""
        group = self._group
        self._made += 1
        if self._made % 10 == 0:
            group.terminal.say(f"    {self._made} calls.")
        method, at = (
            ("editMessageText", group.prompt) if ordinary else ("editEphemeralMessageText", self._hand)
        )
        try:
            await group.probe.once(method, at | {"text": f"Trying the limit: call {self._made}."})
        except RetryAfter:
            return "a 429"
        return "a slowed call" if group.probe.spent[-1].took > self._usual + _SLOWER else None

    def _last_minute(self) -> tuple[int, int]:
        """How many ordinary calls the group has had, and how many in all."""
        since = self._group.terminal.now() - _WINDOW
        calls = [each for each in self._group.probe.spent if each.chat == self._group.id and each.at > since]
        return sum(not each.ephemeral for each in calls), len(calls)
