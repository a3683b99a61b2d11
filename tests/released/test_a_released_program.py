"""A use case written against the release, run through today's gate."""

PROGRAM = """
from zkbot.games import gate
from zkbot.games.visit import Person, Request
from zkbot.games.world import World
from zkbot.values.buttons import Act
from zkbot.values.notes import Word

def ask_to_stop(visit):
    visit.require_opener()
    visit.require_this_table()
    assert visit.is_opener and visit.signature == visit.me.id and visit.whisper.query_id == "q"
    visit.ask(Word.ASK_STOP, Act.STOP, visit.number(0))

def run(conn, now, chat, user):
    request = Request(1, chat, "Chalupa", None, Person(user, "Jana", ""), ("1",), group=1, query_id="q")
    return gate.handle(conn, World(lambda: now), gate.Route(ask_to_stop), request)
"""


async def test_it_still_asks_its_question(on_sqlite):
    [jana] = friends = await on_sqlite.group_of("Jana")
    await friends.sit()
    exec(PROGRAM, program := {})
    await on_sqlite.app.database.write(
        lambda conn: program["run"](conn, on_sqlite.now, friends.chat.id, jana.id)
    )
    await on_sqlite.settle()
    await friends.tap(jana, "Ano, ukončit")
    assert (await friends.state()).game is None
