"""Every release opens a database in format 3, whole, and plays on.

Chalupa's closed season has three real-card rounds: one put right, and one written late with the nickname
Peťa. In the second season Jana has won a cup, Eva a round in the chat, and Ota has said /forgetme. Jana is
on turn in the next round, Petr's sheet awaits its Ano, and Jana gets a weekly copy.
Chata has imported that league as it was after the cup. Eva has yet to appear there, and Jana and Petr are in
the first stage of an online cup.
"""

import pytest

from tests.commands.shell import settings_for
from tests.games.league.pub import derives_the_same, said, write
from tests.games.league.test_moving import files_in
from tests.support.cup_night import CupNight
from tests.support.friends import Friends
from tests.support.harness import with_app
from zkbot.commands.doctor import data
from zkbot.values.options import DAY

FROZEN_AT = 1_800_010_982
WAITING_SHEET, JANAS_SEVEN, LAST_ROUND = "confirm:1:8:0", "p:1:4:0:7g", "hands:1:3:6"


@pytest.fixture
async def groups(thaw):
    """The same people and chats, on a server that has none of the old messages."""
    thawed_url = thaw("format-3.sql")
    harness = with_app(thawed_url, now=FROZEN_AT + 5)
    people = [harness.tg.person(*name.split()) for name in ("Jana", "Petr Novák", "Eva")]
    chats = [harness.tg.group(title, people, admins=people[:1]) for title in ("Chalupa", "Chata")]
    for chat in chats:
        chat.add_bot(people[0])
    people[0].say(people[0].private, "/start")
    async with harness:
        yield [Friends(harness, chat, people) for chat in chats]
    assert [finding for finding in data.check(settings_for(thawed_url)) if not finding.healthy] == []


async def test_the_league_is_whole_and_its_round_plays_on(groups):
    (jana, petr, eva) = pub = groups[0]
    facts = {
        "/tabulka": ["6 kol", "Eva · 2× LESNÍ · 5 kol", "Neznámý hráč 4", "Děda · 0× LESNÍ · 1 kolo"],
        "/season": ["2. sezóna od 15. 1. 2027 · 3 kola", "1. sezóna (15. 1. 2027): 🏆 Petr"],
        "/oprava": ["Teď: 1.\u00a0Petr, 2.\u00a0Jana", "3. kolo, zapsané zpětně"],
        "/stats": ["Vyhrané turnaje: 1", "Petr · 3:1"],
    }
    for command, expected in facts.items():
        text = await said(pub, command)
        assert [fact for fact in expected if fact not in text] == []

    await pub.say(jana, "/table")
    assert "Eva" in (await pub.harness.press(petr, pub.table, LAST_ROUND)).text
    pub.seated = [jana, petr, eva]
    for person in pub:
        await pub.tap(person, "Moje karty")
    await pub.harness.press(jana, pub.hand(jana), JANAS_SEVEN)
    assert "Berou se 2 karty" in pub.table.text
    await pub.play_out()
    assert (await pub.harness.press(eva, pub.last, WAITING_SHEET)).text == "Zapsáno."
    await write(pub, "Peťa, Děda")
    board = await said(pub, "/tabulka")
    assert "9 kol" in board and "Peťa" not in board and "Děda · 1× LESNÍ · 3 kola" in board
    assert await derives_the_same(pub)
    assert await pub.harness.sql("SELECT count(*) FROM forgotten") == [(1,)]
    await pub.harness.wait(7 * DAY)
    assert len(files_in(jana.private)) == 1


async def test_the_imported_league_gets_its_last_player_back_and_its_cup_ends(groups):
    (jana, petr, eva) = cabin = groups[1]
    assert "Eva · 1× LESNÍ · 4 kola · 🃏\u00a04 · host" in await said(cabin, "/tabulka")
    assert "Kola: 4" in await said(cabin, "/stats", eva)

    await cabin.say(jana, "/turnaj")
    await cabin.say(jana, "/table")
    night = CupNight(cabin)
    assert "kolo 1/2 · Blesk" in night.message.text
    await night.play([jana, petr], private=False)
    assert "7 kol" in await said(cabin, "/tabulka") and await derives_the_same(cabin)
