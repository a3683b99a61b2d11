"""A known round to disturb, and the questions that every fault test asks of it."""

from tests.soak.screens import stale_screens

STALE = "Tohle tlačítko už neplatí."
TRY_AGAIN = "Zkus to prosím znovu."


async def dealt(evening, *, private=False, pictures=False, topic=False, **kind):
    """Jana is on turn, and 8g, 8r, 9r, 9b, 9a is a legal line of play."""
    company = await evening.company("Jana", "Petr", forum=topic, **kind)
    if not pictures:  # Drawing them would be most of these tests' time.
        await company.set(pictures="off")
    company.thread = company.chat.open_topic("Karty") if topic else None
    await company.sit(thread=company.thread)
    await company.deal("8g 9r 9a Jb Qa", "8r 9b 8a 10a Ka", talon="Kb Kr Ab Ar Aa Ag 7b 7r", private=private)
    return company


async def about_to_win(evening, **kind):
    """Jana ends the round with Qa."""
    company = await evening.company("Jana", "Petr", forum=kind.pop("topic", False), **kind)
    await company.set(pictures="off")
    company.thread = company.chat.open_topic("Karty") if company.chat.forum else None
    await company.sit(thread=company.thread)
    await company.deal("Qa", "9r")
    return company


async def limit_to_twenty(evening):
    """From now on. Setting a table up within the limit would only slow the test down."""
    evening.settings["rate"] = evening.tg.rate = 20
    await evening.restart()


def data_of(company, person, label):
    return next(b.data for row in company.hand(person).buttons for b in row if label in b.label)


async def moves(evening):
    return [move for (move,) in await evening.sql("SELECT move FROM moves ORDER BY round_id, number")]


async def stale(evening):
    return await evening.app.database.read(lambda conn: list(stale_screens(conn, evening.tg)))


def calls_since(evening, start, chat):
    changes = ("send", "edit", "delete")
    return [c for c in evening.tg.calls[start:] if c.chat_id == chat.id and c.method.startswith(changes)]
