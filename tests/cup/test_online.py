import csv

from tests.games.league.pub import derives_the_same, labels, said
from tests.games.league.test_moving import exported, move
from tests.support.app_player import in_the_app, launch_from, my_turn, next_tap, offered
from tests.support.cup_night import CupNight
from tests.support.harness import with_app
from tests.support.player import hand_of
from zkbot.store import cups, leagues
from zkbot.values import actions
from zkbot.values.options import DAY

REFUSED = "Tenhle stůl patří turnaji"


async def the_cup(night):
    return cups.open_in(await night.friends.state())


def stage(night, name):
    return lambda: name in night.message.text


def hand(person):
    return hand_of(person, person.private)


async def test_three_friends_play_a_cup_that_leaves_the_match_alone_and_stays_on_record(harness):
    night = await CupNight.of(harness, 4)
    jana, petr, eva, karel = friends = night.friends
    three = [jana, petr, eva]
    await friends.set(pictures="off")
    assert "🏆 Turnaje" not in labels(await friends.say(jana, "/season") and friends.last)
    await night.sign_up([petr, jana, eva], "2 kola", "Blesk")
    assert "Potrvá asi 5 min." in night.message.text
    assert "jen pořadatel" in (await night.tap(eva, "Začít")).text
    assert "už jsi" in (await night.tap(eva, "Přihlásit se")).text
    await night.tap(petr, "Začít")

    async def nothing_breaks_the_cup():
        game, group = await friends.game(), await friends.state()
        at = game.stamp
        breaking = (actions.Join(at), actions.DealNext(at), actions.AddComputer(at, False), actions.Pause(at))
        breaking += (actions.SetTable(at, "preset", "klasika"), actions.Unseat(at, 1), actions.Kick(at, 1))
        breaking += (actions.SetPractice(at, True), actions.OpenLobby(at), actions.Stop(at, 0))
        for action in breaking:
            data = ":".join((action.ACT, str(group.id), *action.args))
            toast = await harness.press(jana, night.message, data)
            assert toast.text.startswith(REFUSED), action

    await nothing_breaks_the_cup()
    await night.play(three, private=False, until=stage(night, "začne za chvíli"))
    assert labels(friends.showing("V turnaji:")[0])[:2] == ["Odejít", "Hrát v soukromí"]
    await nothing_breaks_the_cup()
    await friends.set(preset="stridacka")
    await friends.set(preset="klasika")
    assert (await friends.game()).rules.hand == "three"

    # Another table opens beside it, and must leave the entrants alone even in a break.
    await friends.say(karel, "/new")
    await friends.say(eva, "/join")
    await friends.say(karel, "/deal")
    assert not (await friends.state()).games[2].deal
    await friends.say(karel, "/stop")
    await friends.tap(karel, "Ano")

    await harness.restart(down_for=60)
    await night.play(three, private=False)
    group = await friends.state()
    assert (group.rounds, group.games, group.cup) == (2, {}, None)
    assert await harness.app.database.read(lambda conn: leagues.match(conn, group.id)) == leagues.Match()
    assert await derives_the_same(friends) and not friends.showing("večer")

    winners = [each for each in three if each.first_name in night.message.text.splitlines()[0]]
    for person in three:
        assert ("Vyhrané turnaje: 1" in await said(friends, "/stats", person)) == (person in winners)
    await friends.say(jana, "/season")
    for label in ("🏆 Turnaje", "1. turnaj"):
        await friends.tap(eva, label)
    standings = friends.last.text
    assert standings.count("× LESNÍ") == 3

    content = await exported(friends)
    [file] = [
        each.document for each in friends.shared if each.document and each.document.name == "turnaje.csv"
    ]
    rows = list(csv.DictReader(file.content.decode("utf-8-sig").splitlines(), delimiter=";"))
    assert [sum(int(row[name]) for row in rows) for name in ("LESNÍ", "Body")] == [2, 36]

    moved = await harness.group_of(*friends.people, title="Jinde")
    await move(moved, content)
    await moved.say(winners[0], "/forgetme")
    await moved.tap(winners[0], "Ano")
    host = next(each for each in three if each is not winners[0])
    await moved.say(host, "/season")
    for label in ("🏆 Turnaje", "1. turnaj"):
        await moved.tap(host, label)
    assert winners[0].first_name not in moved.last.text and "Neznámý hráč" in moved.last.text
    assert moved.last.text.count("× LESNÍ") == 3 and host.first_name in moved.last.text


async def test_two_tables_with_a_latecomer_an_absentee_and_a_withdrawal_end_in_a_final(on_sqlite):
    harness, night = on_sqlite, await CupNight.of(on_sqlite, 9)
    jana, petr, eva, karel, iva, ota, zuzka, radim, hana = friends = night.friends
    await friends.set(pictures="off")
    await friends.say(hana, "/new")
    await friends.say(radim, "/new trénink")
    await friends.tap(radim, "Otevřít další stůl")
    await friends.say(jana, "/turnaj")
    for label in ("⚙️ Nastavit", "2 kola", "Blesk", "Zpět"):
        await night.tap(jana, label)
    led = [(await night.tap(each, "Přihlásit se")).url for each in (petr, eva, karel, iva, ota, zuzka)]
    assert list(map(bool, led)) == [False] * 4 + [True] * 2
    assert "⚠️ Jana, Petr, Eva, Karel, Iva: karty" in night.message.text
    for person in (jana, petr, eva, karel):
        await night.tap(person, "Karty do soukromí")
    assert "Obsazeno: U dubu, U lípy" in night.message.text
    assert "Stůl U dubu je obsazený" in (await night.tap(jana, "Začít")).text
    await friends.say(hana, "/leave")
    await night.tap(jana, "Začít")
    assert "Na Start se ještě čeká: Iva" in friends.last.text
    await friends.tap(jana, "Ano, začít")
    assert [bool(game.cup) for game in (await friends.state()).games.values()] == [True, False, True]
    assert "Od dalšího kola: Iva" in night.message.text and hand(iva) is None

    await harness.say(iva, iva.private, "/start")
    awake = [jana, petr, eva, iva, ota, zuzka]
    await night.play(awake, until=stage(night, "Dohráno"))
    done = next(each for each in awake if hand(each) and "👀" in labels(hand(each))[0])
    await harness.tap(done, done.private, "👀")
    watched = done.private.messages[-1]
    assert "Díváš se" in watched.text and "Karel" in watched.text and not watched.buttons
    await night.play(awake, until=lambda: "🤖" in watched.text)
    assert len((await friends.state()).league_deals[0].timed_out) == 2
    await night.play(awake, until=stage(night, "kolo 2/2"))
    assert watched.deleted and "kolo 2/2" in hand(iva).text
    assert all(sum("Talón" in each.text for each in person.private.messages) == 1 for person in awake)
    assert "Přihlásit se" not in labels(night.message)

    await friends.say(ota, "/leave")
    await friends.tap(ota, "Ano, odstupuji")
    began = harness.now
    await night.play(awake, until=stage(night, "finále"))
    assert harness.now - began < 90, "the absentee gets no second full turn"
    cup = await the_cup(night)
    assert len(cup.stages[-1].tables[0].players) == 4 and set(cup.withdrawn).isdisjoint(
        cup.playing[0].players
    )
    onlooker = next(each for each in awake if "Díváš se" in each.private.messages[-1].text)
    assert not (await night.tap(onlooker, "Moje karty")).url
    assert sum("Díváš se" in each.private.messages[-1].text for each in (*awake, karel)) == 2

    await night.play(awake)
    await friends.tap(jana, "Celé pořadí")
    assert "Finále\n1. " in friends.last.text and "už nehraje" in friends.last.text
    assert "hráčů bylo 7" in karel.private.messages[-1].text
    assert list((await friends.state()).games) == [2]

    await friends.say(jana, "/correct")
    for label in ("Opravit kolo", "Zrušit 5"):
        await friends.tap(jana, label)
    assert "stupně vítězů 1. turnaje" in friends.last.text


async def test_a_cup_ends_early_by_its_opener_by_desertion_or_by_neglect(on_sqlite):
    harness, night = on_sqlite, await CupNight.of(on_sqlite, 3)
    jana, petr, eva = friends = night.friends
    await friends.set(pictures="off")
    await night.sign_up([petr])
    assert "aspoň dva" in (await night.tap(petr, "Začít")).text
    assert "Online se každý přihlašuje sám" in await said(friends, "/turnaj Pepa", petr)
    old, button = petr.button(night.chat, "Přihlásit se")
    await harness.wait(7 * DAY)
    assert not old.buttons and await the_cup(night) is None

    await night.sign_up([petr, eva, jana], "Blesk")
    assert "už neplatí" in (await harness.press(jana, night.message, button.data)).text
    await night.tap(petr, "Začít")
    await night.play([petr, eva, jana], private=False, until=stage(night, "kolo 2/4"))
    await friends.say(jana, "/forgetme")
    await friends.tap(jana, "Ano")
    assert "Jana" not in night.message.text and len((await friends.running()).round.resigned) == 1
    assert "jen pořadatel" in await said(friends, "/stop", eva)
    await friends.say(petr, "/stop")
    await friends.tap(petr, "Ano, ukončit")
    assert "1 kolo · Blesk · ukončen předčasně" in night.message.text
    assert ((await friends.state()).rounds, (await friends.state()).games) == (1, {})

    await night.sign_up([petr, eva], "Blesk")
    await night.tap(petr, "Začít")
    await night.play([])
    assert not any("Pauza" in each.text for each in harness.tg.exposures)
    assert "2. turnaj" in night.message.text and "1 kolo · Blesk · ukončen předčasně" in night.message.text


async def test_a_sixth_player_splits_the_table_once_everyone_has_pressed_start(sqlite_url):
    async with with_app(sqlite_url) as harness:
        night = await CupNight.of(harness, 6)
        *five, ota = night.friends
        await night.friends.set(pictures="off")
        await night.sign_up(five, "Blesk")
        await night.tap(night.host, "Začít")
        assert (await night.tap(ota, "Přihlásit se")).url and "Talón" in night.friends.last.text
        await night.play(five, private=False, until=stage(night, "začne za chvíli"))
        assert night.friends.last is night.message and "⚠️ Jana, Petr" in night.message.text
        for person in five:
            await night.tap(person, "Karty do soukromí")
        await harness.wait(20)
        assert all("kolo 2/4" in hand(each).text for each in night.friends)
        assert not any("Talón" in each.text or each.receiver for each in night.chat.messages)

        async with in_the_app(launch_from(ota, night.chat)) as app:
            asked = await app.press("Odstoupit")
            assert "opravdu odstoupit" in asked["question"]
            await app.tap(asked["yes"]["tap"])
        assert len((await the_cup(night)).withdrawn) == 1


async def test_the_app_follows_its_player_and_lets_them_watch(sqlite_url):
    async with with_app(sqlite_url) as harness:
        night = await CupNight.of(harness, 6)
        people = night.friends.people
        await night.friends.set(pictures="off")
        await night.sign_up(people, "1 kolo", "Blesk")
        await night.tap(night.host, "Začít")
        cup, frames = await the_cup(night), []
        person = dict(zip(cup.entrants, people, strict=True))
        # The link is the first table's, and leads to this player's own all the same.
        me, *neighbours = cup.playing[1].players
        others = [each for each in people if each is not person[me]]

        link = launch_from(person[me], night.chat)
        async with in_the_app(link, frames.append) as app:

            async def play(people, until):
                while not until():
                    await night.play(people, seconds=1, until=until)
                    await app.ask(type="rules")
                    if my_turn(app.view):
                        await app.tap(next_tap(app.view, harness.chance))
                        await harness.settle()

            assert app.view["hand"] and list(offered(app.view)) == ["Odstoupit"]
            await play([person[each] for each in neighbours], lambda: app.view["result"])
            assert app.view["chairs"]["seated"] == [] and "Průběžné pořadí" in app.view["chairs"]["notes"][0]
            [watch] = [label for label in offered(app.view) if "👀" in label]
            await app.press(watch)
            assert (
                app.view["hand"] is None and app.view["turn"] is not None and watch[2:] in app.view["title"]
            )

            await play(others, lambda: "finále" in app.view["title"])
            assert bool(app.view["hand"]) == (me in (await the_cup(night)).playing[0].players)
            assert app.view["news"] == []
            await play(others, lambda: app.view["result"])
            await night.play([])
            await app.reading
        assert "1. turnaj vyhrává" in frames[-1]["headline"] and len(frames[-1]["rows"]) == 6
