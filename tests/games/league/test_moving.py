import asyncio
import gzip

from tests.games.league.pub import derives_the_same, labels, regulars, said, write
from tests.support.process import until
from zkbot.chat.league import copies
from zkbot.store.league_file import staging
from zkbot.values.league_file import FILE_NAME, MOST_BYTES
from zkbot.values.options import DAY


def files_in(chat):
    return [each for each in chat.messages if each.document and each.document.name == FILE_NAME]


async def exported(friends):
    await friends.say(friends.people[0], "/export")
    return files_in(friends.chat)[-1].document.content


async def offered(friends, content, person=None):
    """What the bot says to /import in reply to this file."""
    person = person or friends.people[0]
    await friends.say(person, "/import", reply_to=person.send_file(friends.chat, FILE_NAME, content))
    return friends.last.text


async def move(friends, content):
    await offered(friends, content)
    await friends.tap(friends.people[0], "Ano")


async def a_league(harness):
    friends = await regulars(harness, "Jana", "Petr|Novák", "Eva")
    await write(friends, "Petr, Děda, Jana", "Eva, Petr, Jana")
    return friends


def edited(content, old, new):
    text = gzip.decompress(content)
    assert old.encode() in text
    return gzip.compress(text.replace(old.encode(), new.encode()))


async def test_a_league_moves_to_a_new_group_and_its_people_get_their_results_back(harness):
    jana, petr, eva = old = await a_league(harness)
    await old.set(pace=180)
    await old.say(petr, "/export")
    assert not files_in(old.chat)
    board, stats = await said(old, "/tabulka"), await said(old, "/stats", petr)
    new = await harness.group_of(*old, title="Chata")

    question = await offered(new, await exported(old))
    assert "Liga skupiny Chalupa\n2 kola, poslední 15. 1. 2027\nHráči: 4 · Sezóny: 1" in question
    message, yes = jana.button(new.chat, "Ano")
    assert "jen správce" in (await harness.press(petr, message, yes.data)).text
    for _ in range(2):
        jana.press(message, yes.data)
    await harness.settle()
    assert "Liga je tady, 2 kola" in new.last.text and message.deleted
    assert (await said(new, "/tabulka")).count("host") == 3

    assert await said(new, "/stats", petr) == stats
    await new.tap(eva, "Sezóna")
    assert await said(new, "/tabulka") == board == await said(old, "/tabulka")
    assert (await new.state()).options.pace == 180 and not (await new.state()).awaits_people
    assert "Jana sem přenáší ligu, 2 kola" in await said(new, "/oprava")
    await write(new, "Děda, Eva")
    assert "3. kolo" in new.last.text and await derives_the_same(new)
    assert "už svou ligu má" in await offered(new, await exported(old))


async def test_a_file_proves_nothing_about_the_people_in_it(on_sqlite):
    _, petr, eva = old = await a_league(on_sqlite)
    content = edited(await exported(old), '"Petr"', '"Trouba"')
    newcomer = on_sqlite.tg.person("Evička")
    content = edited(content, str(eva.id), str(newcomer.id))
    await on_sqlite.say(petr, petr.private, "/start")
    other = await on_sqlite.group_of("Ota", newcomer, title="Cizí")
    before = len(on_sqlite.tg.exposures)
    await move(other, content)
    board = await said(other, "/tabulka")
    assert "Trouba" in board and "Petr" not in board
    since = on_sqlite.tg.exposures[before:]
    assert {each.chat for each in since} == {other.chat}
    assert not any(each.message and each.message.mentions for each in since)
    assert "Petr" in await said(old, "/tabulka")
    await on_sqlite.say(petr, petr.private, "/tabulka")
    assert "Chalupa" in petr.private.messages[-1].text and not petr.private.messages[-1].buttons
    assert "Evička · 1× LESNÍ" in await said(other, "/tabulka", newcomer)


async def test_no_import_brings_back_or_keeps_someone_who_asked_to_be_forgotten(harness):
    jana, petr, eva = old = await a_league(harness)
    content, new = await exported(old), await harness.group_of(*old, title="Chata")
    await offered(new, content)
    await old.say(petr, "/forgetme")
    await old.tap(petr, "Ano, smazat")
    await new.tap(jana, "Ano")
    await old.say(eva, "/forgetme")
    await old.tap(eva, "Ano, smazat")
    board = await said(new, "/tabulka", petr)
    assert board.count("Neznámý hráč") == 2 and "Petr" not in board and "Eva" not in board
    assert str(petr.id).encode() not in gzip.decompress(await exported(new))
    assert await harness.sql("select count(*) from awaited") == [(0,)]

    # Whoever comes back by themselves moves with their new results.
    await new.say(petr, "/new")
    await new.say(petr, "/leave")
    await write(new, "Petr, Jana")
    await harness.wait(1)
    third = await harness.group_of(jana, title="Sklep")
    await move(third, await exported(new))
    assert "Petr · 1× LESNÍ · 1 kolo" in await said(third, "/tabulka")


async def test_what_cannot_be_imported_is_refused_with_the_cause_and_leaves_nothing(on_sqlite):
    jana, petr, _ = old = await a_league(on_sqlite)
    content, new = await exported(old), await on_sqlite.group_of(*old, title="Chata")
    assert "odpověz na něj /import" in await said(new, "/import")
    assert "jen správce" in await offered(new, content, petr)
    for bad, cause in (
        (b"1;Jana;12", "není soubor ligy"),
        (content[:-30], "není celý"),
        (edited(content, '"format":1,"made"', '"format":99,"made"'), "novější verze"),
        (edited(content, '"number":2', '"number":7'), "poškozený nebo upravený (řádek 3)"),
        (bytes(MOST_BYTES + 1), "nejvýš 20 MB"),
    ):
        assert cause in await offered(new, bad)
    on_sqlite.tg.fail("500", "getFile")
    assert "nedaří stáhnout" in await offered(new, content)

    jana.send_file(new.chat, FILE_NAME, content, caption="/import")
    await on_sqlite.settle()
    await new.deal()
    assert "Právě se tu hraje" in (await new.tap(jana, "Ano, přenést")).text
    assert await on_sqlite.sql("select count(*) from rounds where number > 0") == [(2,)]


async def test_an_import_is_all_or_nothing_when_it_is_overtaken_or_the_bot_stops(on_sqlite, monkeypatch):
    jana, *_ = old = await a_league(on_sqlite)
    content, tg = await exported(old), on_sqlite.tg
    overtaken, resumed = [await on_sqlite.group_of(*old, title=title) for title in ("Chata", "Sklep")]
    counts = "select (select count(*) from groups), (select count(*) from players), count(*) from rounds"
    before = await on_sqlite.sql(counts)

    await offered(overtaken, content)
    tg.fail("slow", "getFile", delay=0.3)
    await jana.tap(overtaken.chat, "Ano")
    jana.say(overtaken.chat, "/zapis Jana, Děda")
    await on_sqlite.settle()
    assert "Právě se tu hraje nebo zapisuje" in overtaken.last.text and await on_sqlite.sql(counts) == before

    def dies(*_):
        died.append(True)
        raise asyncio.CancelledError

    died = []
    await offered(resumed, content)
    with monkeypatch.context() as patch:
        patch.setattr(staging, "hand_over", dies)
        await resumed.tap(jana, "Ano")
        await until(lambda: died)
    assert (await resumed.state()).rounds == 0 and "Ligu přenáším" in await offered(resumed, content)
    await on_sqlite.restart(down_for=DAY)
    assert "Liga je tady, 2 kola" in resumed.last.text
    assert await on_sqlite.sql(counts) == [(3, 8, 4)]


async def test_an_admin_is_offered_a_weekly_copy_once_and_gets_it_while_it_changes(harness, monkeypatch):
    jana, petr, _ = friends = await a_league(harness)

    async def copies_after_a_week():
        await harness.wait(7 * DAY)
        return len(files_in(jana.private))

    monkeypatch.setattr(copies, "OFFERED_AT", 4)
    for offers in (0, 1, 1):
        await write(friends, "Jana, Petr")
        assert len(friends.showing("zálohu do soukromí")) == offers
    link = (await jana.tap(friends.chat, "Posílat mi zálohu")).url
    for person in (jana, petr):
        person.follow(link)
    await harness.settle()
    assert "jen správcům" in petr.private.messages[-1].text and not files_in(petr.private)
    [first] = files_in(jana.private)
    assert "Chalupa, 5 kol" in first.text and labels(first) == ["Už neposílat"]

    assert await copies_after_a_week() == 1
    await write(friends, "Petr, Jana")
    await harness.wait(6 * DAY)
    assert len(files_in(jana.private)) == 1 and await copies_after_a_week() == 2
    await write(friends, "Petr, Jana")
    await harness.tap(jana, jana.private, "Už neposílat")
    assert await copies_after_a_week() == 2

    jana.follow(link)
    await harness.settle()
    await write(friends, "Petr, Jana")
    friends.chat.leave(jana, announced=False)
    assert await copies_after_a_week() == 3 and "jen správcům" in jana.private.messages[-1].text


async def test_a_weekly_copy_that_never_arrived_is_sent_again_though_nothing_has_changed(on_sqlite):
    jana, *_ = friends = await a_league(on_sqlite)
    await exported(friends)
    on_sqlite.tg.fail("500", "sendDocument", times=None)
    jana.follow((await jana.tap(friends.chat, "Posílat mi zálohu")).url)
    for _ in range(12):
        await on_sqlite.wait(120)
    assert await on_sqlite.sql("select count(*) from screens where chat_id > 0") == [(0,)]
    on_sqlite.tg.heal()
    await on_sqlite.wait(3600)
    assert len(files_in(jana.private)) == 1


async def test_someone_who_left_unnoticed_sees_no_more_of_the_group_in_private(harness):
    jana, petr, eva = friends = await a_league(harness)
    await write(await regulars(harness, jana, petr, title="Práce"), "Jana, Petr")

    async def answer(command):
        await harness.say(petr, petr.private, command)
        return petr.private.messages[-1]

    assert "Eva" in (await answer("/stats")).text
    choice = await answer("/tabulka")
    assert labels(choice) == ["Chalupa", "Práce"]
    friends.chat.leave(petr, announced=False)
    await harness.tap(petr, petr.private, "Chalupa")
    for message in (choice, await answer("/tabulka"), await answer("/stats")):
        assert (
            "Práce" in message.text and "Chalupa" not in message.text and eva.first_name not in message.text
        )
    friends.chat.members.append(petr)
    assert "Eva" in (await answer("/stats")).text
