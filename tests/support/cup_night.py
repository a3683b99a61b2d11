"""A cup as people play it, going only by what their phones show."""

import math

from tests.support.live_players import LivePlayers
from tests.support.player import buttons_of

NAMES = "Jana Petr Eva Karel Iva Ota Zuzka Radim Hana Luboš Věra Bořek Tonda Monika Dušan Sára".split()  # noqa: SIM905
_STUCK_AFTER = 200  # Seconds.


class _Entrants(LivePlayers):
    def _in_the_lobby(self, person):
        """A cup has none, and they leave Nová hra alone."""


class CupNight:
    def __init__(self, friends):
        self.friends, self.harness, self.chat = friends, friends.harness, friends.chat
        self.host = friends.people[0]

    @classmethod
    async def of(cls, harness, count):
        return cls(await harness.group_of(*NAMES[:count]))

    @property
    def message(self):
        """The cup's one message, which ends as its podium."""
        ours = (each for each in reversed(self.friends.shared) if each.text.startswith(("🏆", "✏️ Po opravě")))
        return next(each for each in ours if "Nahoře:" not in each.text and "Turnaj," not in each.text)

    @property
    def over(self):
        return "vyhráv" in self.message.text

    async def tap(self, person, label):
        """Tap a button of the cup's message as soon as it is there, and follow where it leads."""
        for _ in range(_STUCK_AFTER):
            shown = [self.message] if self.friends.showing("🏆") else []
            for message, button in ((each, button) for each in shown for button in buttons_of(each)):
                if button.label.removeprefix("✓ ") == label:
                    toast = await self.harness.press(person, message, button.data)
                    if toast.url:
                        person.follow(toast.url)
                        await self.harness.settle()
                    return toast
            await self.harness.wait(1)
        raise AssertionError(f"no {label} under {self.message.text}")

    async def sign_up(self, people, *settings):
        """Have the first open a cup with these settings, and all get ready for it."""
        await self.friends.say(people[0], "/turnaj")
        for label in ("⚙️ Nastavit", *settings, "Zpět") if settings else ():
            await self.tap(people[0], label)
        for person in people[1:]:
            await self.tap(person, "Přihlásit se")
        for person in people[:5] if len(people) > 5 and "Skutečné karty" not in settings else ():
            await self.tap(person, "Karty do soukromí")

    async def play(self, people, *, until=None, think=0, private=True, seconds=math.inf):
        """Let these people play, by default until the podium."""
        harness, end = self.harness, self.harness.now + seconds
        players = _Entrants(self.chat, people, think, harness.chance, private)
        players.hurry = not think
        while harness.now < end and not (until() if until else self.over):
            players.notice(harness.now)
            if players.next_at <= harness.now:
                players.act(harness.now)
                await harness.settle()
                continue
            planned = await harness.app.database.read(harness._next_plan)
            wait = min(end, planned or end, players.next_at) - harness.now
            assert wait < _STUCK_AFTER, f"the cup is stuck at {self.message.text}"
            await harness.wait(wait)

    @property
    def sheets(self):
        return [each for each in self.friends.shared if each.text.startswith("📝") and each.buttons]

    async def write_down(self, keeper, most=None):
        """Have an admin place and confirm the waiting sheets, each in the order of its buttons."""
        for sheet in self.sheets[:most]:
            for button in [each for each in buttons_of(sheet) if each.data.startswith("place:")][:-1]:
                await self.harness.press(keeper, sheet, button.data)
            while buttons_of(sheet)[0].data.startswith("place:"):
                await self.harness.wait(1)
            await self.harness.press(keeper, sheet, buttons_of(sheet)[0].data)
