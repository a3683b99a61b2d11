"""An evening with real cards."""

from tests.support.leagues import derived_league
from zkbot.store import leagues


async def regulars(harness, *names, **kind):
    """A group whose people the bot knows. The first is its admin."""
    friends = await harness.group_of(*names or ("Jana", "Petr", "Eva"), **kind)
    await friends.say(friends.people[0], "/zapis")
    for person in friends.people[1:]:
        await friends.tap(person, "Chybím tu")
    await friends.tap(friends.people[0], "Zahodit")
    return friends


async def write(friends, *rounds):
    """The admin writes each down and confirms it."""
    for places in rounds:
        await friends.say(friends.people[0], f"/zapis {places}")
        if "Je to další kolo?" in friends.last.text:
            await friends.tap(friends.people[0], "Je to další kolo")
        await friends.tap(friends.people[0], "Ano")


async def close_season(friends):
    await friends.say(friends.people[0], "/season")
    for label in ("Uzavřít sezónu", "Ano, uzavřít"):
        await friends.tap(friends.people[0], label)


async def open_guest(friends, name, *then, by=None):
    by = by or friends.people[0]
    await friends.say(by, "/correct")
    for label in ("Hosté", name, *then):
        toast = await friends.tap(by, label)
    return toast


async def said(friends, command, person=None):
    await friends.say(person or friends.people[0], command)
    return friends.last.text


def labels(message):
    return [button.label for row in message.buttons for button in row]


async def derives_the_same(friends):
    group = await friends.state()

    def compare(conn):
        stored, derived = leagues.load(conn, group.id, None), derived_league(conn, group.id)
        stored.seasons = {each: leagues.standings_of(conn, group.id, each) for each in derived.seasons}
        return stored == derived

    return await friends.harness.app.database.read(compare)
