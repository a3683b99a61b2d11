"""Every release opens a database in format 2, whole, and plays on.

It holds one group. Its closed season is 100 rounds with real cards, with a checkpoint, ended matches, two
opening balances, the guest Děda, a guest handed over to Ota, and Karel, who has left. In the second season a
round is voided and one was played in the chat. Petr's sheet awaits its Ano, and Iva hears of new tables.
At its three tables: Jana, in the Mini App, must answer Petr's seven; Eva and Ota play Rychlovka slowly; and
Iva waits in the lobby.
"""

from functools import partial
from pathlib import Path

import pytest

from tests.commands.shell import settings_for
from tests.games.league.pub import derives_the_same, said
from tests.games.table.test_several_tables import LINDEN, OAK, SPRUCE, AtTable
from tests.support.app_player import APP_NAME, in_the_app, my_turn
from tests.support.friends import Friends
from tests.support.harness import with_app
from zkbot.commands.doctor import data
from zkbot.rules.record import play_through
from zkbot.store import rounds

FORMAT_2 = Path(__file__).parents[1] / "fixtures/format-2.sql"
FROZEN_AT = 1_800_032_433
WAITING_SHEET = "confirm:1:1001309:0"
OAK_IN_THE_APP = "1-w15poKgw74bNCwmYxfL7pGdV"


@pytest.fixture
async def pub(thaw):
    """The same people and chat, on a server that has none of the old messages or pictures."""
    thawed_url = thaw("format-2.sql")
    harness = with_app(thawed_url, now=FROZEN_AT + 5)
    people = [harness.tg.person(*name.split()) for name in ("Jana", "Petr Novák", "Eva", "Ota", "Iva")]
    chat = harness.tg.group("Chalupa", people, admins=people[:1])
    chat.add_bot(people[0])
    async with harness:
        yield Friends(harness, chat, people)
    assert [finding for finding in data.check(settings_for(thawed_url)) if not finding.healthy] == []


async def test_the_league_is_whole_and_goes_on(pub):
    jana, _, eva, *_ = pub
    facts = {
        "/tabulka": [
            "102 kol",
            "Petr · 32× LESNÍ · 102 kol · 🃏\u00a04",
            "Děda · 28× LESNÍ · 91 kol · 🃏\u00a05 · host",
            "Karel · 1× LESNÍ · 1 kolo · už tu není",
            "Ota · 0× LESNÍ · 1 kolo",
        ],
        "/season": ["2. sezóna od 14. 1. 2027 · 2 kola", "(14. 1. 2027): 🏆 Eva"],
        "/oprava": ["ruší 101. kolo", "přebírá je Ota", "ze staré ligy: Děda, 7× LESNÍ, 31 kol"],
        "/tabulka partie": ["3 kola"],
    }
    for command, expected in facts.items():
        text = await said(pub, command)
        assert [fact for fact in expected if fact not in text] == []
    await pub.tap(jana, "Minulá partie")
    assert "končí 99. kolo · 12 kol" in pub.last.text and "Partii vyhrává Eva" in pub.last.text
    assert await derives_the_same(pub)
    assert await pub.harness.sql("SELECT player_id FROM watchers") == [(5,)]

    assert (await pub.harness.press(eva, pub.last, WAITING_SHEET)).text == "Zapsáno."
    assert "Bába · 1× LESNÍ · 1 kolo" in await said(pub, "/tabulka")

    assert await pub.harness.sql("SELECT number FROM checkpoints") == [(100,)]
    await pub.say(jana, "/oprava")
    for label in ("Zrušit nebo vrátit", "Vrátit 101."):
        await pub.tap(jana, label)
    assert "Eva · 41× LESNÍ" in await said(pub, "/tabulka") and await derives_the_same(pub)


async def test_each_table_plays_on_in_the_app_or_the_chat(pub):
    harness, (jana, petr, eva, ota, iva) = pub.harness, pub
    oak, linden = AtTable(pub, OAK, [jana, petr]), AtTable(pub, LINDEN, [eva, ota])
    await pub.set(pictures="off")  # They take seconds to draw.
    for person in (jana, eva, iva):
        await pub.say(person, "/table")
    assert "Berou se 4 karty" in oak.table.text and "Na tahu: Jana" in oak.table.text
    assert "Na tahu: Ota · čas vyprší v sobotu v 16:00" in linden.table.text
    assert SPRUCE in pub.last.text and "Iva · 5 karet" in pub.last.text

    link = f"https://t.me/zkbot_demo_bot/{APP_NAME}?startapp={OAK_IN_THE_APP}"
    async with in_the_app(harness.tg.launch(jana, link)) as app:
        assert my_turn(app.view) and [card["card"] for card in app.view["hand"]["cards"]] == ["7g", "Qa"]
        await app.tap("p:3:1:7g")
        await oak.tap(petr, "Moje karty")
        await oak.play(petr, "Beru 6")
        await app.tap((await app.shows(my_turn))["hand"]["cards"][0]["tap"])
        await harness.settle()
    assert "Vyhrává Jana" in pub.showing("104. kolo ligy")[0].text

    for person in linden:
        await linden.tap(person, "Moje karty")
    await harness.press(ota, linden.hand(ota), "p:1_2:5:1:take4")
    await linden.play_out()
    assert "Rychlovka" in pub.showing("105. kolo ligy")[0].text
    for round_id in (104, 105):
        record = await harness.app.database.read(partial(rounds.record_so_far, round_id=round_id))
        assert play_through(record)[0].over
    assert await derives_the_same(pub)
