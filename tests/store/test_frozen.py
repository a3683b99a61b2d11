"""Every release opens the databases of earlier ones, whole, and plays on.

Format 1 holds a group with a closed season, a voided round, a forgotten player and a round in which Jana owes
six cards; a second group that has yet to see its result; and Jana's solo game.
"""

import pytest

from tests.faults.table import STALE
from tests.support.friends import Friends
from tests.support.harness import Harness
from tests.support.leagues import derived_league
from tests.support.player import hand_of
from zkbot.demo.message import Message
from zkbot.rules.record import play_through
from zkbot.store import leagues, rounds

FROZEN_AT = 1_800_010_800


@pytest.fixture
def thawed_url(thaw):
    return thaw("format-1.sql")


@pytest.fixture
async def thawed(thawed_url):
    """The same people and chats, on a server that has none of the old messages or pictures."""
    harness = Harness(thawed_url, now=FROZEN_AT + 5)
    people = [harness.tg.person(*name.split()) for name in ("Jana", "Petr Novák", "Eva")]
    all_friends = []
    for title, members in (("Chalupa", people), ("Práce", people[1:])):
        chat = harness.tg.group(title, members, admins=members[:1])
        chat.add_bot(members[0])
        all_friends.append(Friends(harness, chat, members))
    async with harness:
        yield harness, *all_friends


async def test_the_league_is_whole(thawed):
    harness, home, _ = thawed
    facts = {
        "/leaderboard": ["3 kola", "Jana · 1× LESNÍ · 3 kola", "Neznámý hráč 4 · 0× LESNÍ"],
        "/stats": ["Rating: 1017 (předběžný)", "Nejvyšší trest: 5", "15 panáků", "Eva · 1:2"],
        "/season": ["2. sezóna od 15. 1. 2027 · 2 kola", "🏆 Eva"],
        "/correct": ["Jana ruší 3. kolo"],
    }
    for command, expected in facts.items():
        await home.say(home.people[0], command)
        assert [fact for fact in expected if fact not in home.last.text] == []

    stored, derived = await harness.app.database.read(
        lambda conn: (leagues.load(conn, 1, 2).all_time, derived_league(conn, 1).all_time)
    )
    assert stored == derived


async def test_the_round_in_progress_is_played_to_its_end(thawed):
    harness, home, _ = thawed
    jana = home.people[0]
    home.seated = home.people
    await home.say(jana, "/table")
    assert (
        "Bere se 6 karet" in home.table.text
        and "Na tahu: Jana · čas vyprší v sobotu v 19:00" in home.table.text
    )
    for person in home:
        await home.tap(person, "Moje karty")
    assert home.buttons(jana) == ["🍃 7", "🌰 Sv", "Beru 6"]

    await home.play_out()

    assert "5. kolo ligy" in home.last.text
    [(running,)] = await harness.sql("SELECT id FROM rounds WHERE group_id = 1 AND number = 5")
    record = await harness.app.database.read(lambda conn: rounds.record_so_far(conn, running))
    assert [str(move) for move in record.moves[:3]] == ["7b", "7r", "7a"] and play_through(record)[0].over


async def test_a_result_that_was_still_owed_arrives(thawed):
    _, _, work = thawed
    assert len(work.showing("Vyhrává Petr")) == 1


async def test_the_solo_game_goes_on(thawed):
    harness, home, _ = thawed
    jana = home.people[0]
    await harness.say(jana, jana.private, "/hand")
    games = jana.private.messages[-1]
    [solo] = [button for [button] in games.buttons if "Chalupa" not in button.label]
    await harness.press(jana, games, solo.data)
    playable = [b.label for row in hand_of(jana, jana.private).buttons for b in row if b.style == "success"]
    assert playable == ["❤️ Sv", "🌰 7"]
    await harness.tap(jana, jana.private, "🌰 7")
    assert "Jana hraje 🌰 žaludovou sedmu" in hand_of(jana, jana.private).text


async def test_no_released_round_overlaps_another(thawed):
    harness, _, _ = thawed
    found = await harness.sql("SELECT dealt_moment, moment FROM rounds WHERE group_id = 1 ORDER BY id")
    *moments, unfinished = [moment for each in found for moment in each]
    assert len(moments) == 9 and moments == sorted(moments) and unfinished is None


async def test_an_old_league_is_derived_once_in_the_background(thawed):
    harness, *_ = thawed
    assert await harness.sql("SELECT * FROM underived") == []
    stored, derived = await harness.app.database.read(
        lambda conn: ([leagues.standings_of(conn, 1, season) for season in (1, 2)], derived_league(conn, 1))
    )
    assert stored == [derived.seasons[1], derived.seasons[2]]


def left_in(chat, number, receiver=None):
    """A message of that release, under the id that the fixture has for it."""
    message = chat.post(Message(chat, receiver=receiver, text="Z prvního vydání"))
    index, field = (chat.by_ephemeral_id, "ephemeral_id") if receiver else (chat.by_id, "id")
    index[number] = index.pop(getattr(message, field))
    setattr(message, field, number)
    return message


async def test_the_buttons_that_the_release_left_in_a_group_play_on(thawed):
    """Their data is spelt as that release wrote it."""
    harness, home, work = thawed
    jana, petr, eva = home
    await harness.say(eva, eva.private, "/help")  # Or this server would not let the bot write there.
    table, panel, private = (
        left_in(home.chat, 1032),
        left_in(home.chat, 1001, jana),
        left_in(eva.private, 1002),
    )

    await harness.press(jana, panel, "p:1:6:1:7g")
    assert "Bere se 8 karet" in table.text and "Máš 1 kartu" in panel.text
    assert (await harness.press(jana, panel, "p:1:6:1:7g")).text == STALE
    await harness.press(petr, table, "panel:1")
    await harness.press(petr, home.hand(petr), "p:1:6:1:take8")
    await harness.press(eva, private, "p:1:6:1:draw")
    assert "Petr bere 8 karet" in table.text and "Eva líže" in table.text and "Eva líže" in private.text

    await harness.press(petr, work.last, "deal:2:2")
    assert await work.running()


async def test_the_hand_links_that_the_release_left_play_on(thawed):
    harness, home, _ = thawed
    jana = home.people[0]
    assert (await harness.press(jana, left_in(home.chat, 1032), "private:1")).url.endswith("?start=h1")
    await harness.say(jana, jana.private, "/start h1")
    await harness.press(jana, hand_of(jana, jana.private), "p:1:6:1:take6")
    assert "Jana bere 6 karet" in hand_of(jana, jana.private).text
    await harness.press(jana, jana.private.messages[-1], "bring:4")
    assert "Hejkal" in hand_of(jana, jana.private).text
