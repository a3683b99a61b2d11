"""Two people get as far as their cards with a bot that runs in another process."""

from tests.support.player import hand_of
from tests.support.process import until


async def first_deal(tg):
    """The group, and the labels of the cards that the first person holds."""
    jana, petr = tg.person("Jana"), tg.person("Petr")
    group = tg.group("Chalupa", [jana, petr], admins=[jana])
    group.add_bot(jana)
    jana.say(group, "/new")
    petr.say(group, "/join")
    await until(lambda: any("Petr" in message.text for message in group.messages if message.from_bot))
    jana.say(group, "/deal")
    await until(lambda: any("Nahoře:" in message.text for message in group.messages))
    await jana.tap(group, "Moje karty", timeout=30)
    return group, await until(lambda: _cards(hand_of(jana, group)))


def _cards(hand):
    labels = [button.label for row in hand.buttons for button in row] if hand else []
    return [label for label in labels if label[0] in "🍃❤🔔🌰"]
