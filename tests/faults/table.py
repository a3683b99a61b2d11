"""A known round to disturb, and the questions that every fault test asks of it."""

from tests.soak.screens import stale_screens

STALE = "Tohle tlačítko už neplatí."
TRY_AGAIN = "Zkus to prosím znovu."


async def dealt(harness, *, private=False, pictures=False, topic=False, **kind):
    """Jana is on turn, and 8g, 8r, 9r, 9b, 9a is a legal line of play."""
    friends = await harness.group_of("Jana", "Petr", forum=topic, **kind)
    if not pictures:  # Drawing them would be most of these tests' time.
        await friends.set(pictures="off")
    friends.thread = friends.chat.open_topic("Karty") if topic else None
    await friends.sit(thread=friends.thread)
    await friends.deal("8g 9r 9a Jb Qa", "8r 9b 8a 10a Ka", talon="Kb Kr Ab Ar Aa Ag 7b 7r", private=private)
    return friends


async def about_to_win(harness, **kind):
    """Jana ends the round with Qa."""
    friends = await harness.group_of("Jana", "Petr", forum=kind.pop("topic", False), **kind)
    await friends.set(pictures="off")
    friends.thread = friends.chat.open_topic("Karty") if friends.chat.forum else None
    await friends.sit(thread=friends.thread)
    await friends.deal("Qa", "9r")
    return friends


async def limit_to_twenty(harness):
    """From now on. Setting a table up within the limit would only slow the test down."""
    harness.settings["rate"] = harness.tg.rate = 20
    await harness.restart()


def data_of(friends, person, label):
    return next(b.data for row in friends.hand(person).buttons for b in row if label in b.label)


async def moves(harness):
    return [move for (move,) in await harness.sql("SELECT move FROM moves ORDER BY round_id, number")]


async def stale(harness):
    return await harness.app.database.read(lambda conn: list(stale_screens(conn, harness.tg)))


def calls_since(harness, start, chat):
    changes = ("send", "edit", "delete")
    return [c for c in harness.tg.calls[start:] if c.chat_id == chat.id and c.method.startswith(changes)]
