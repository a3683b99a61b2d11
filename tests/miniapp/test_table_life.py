"""All that is done at a table besides moving, through the app's socket."""

from contextlib import AsyncExitStack, asynccontextmanager

from tests.miniapp.hosting import STRANGER, hosted
from tests.support.app_player import in_the_app, launch_from, offered
from tests.support.harness import with_app
from tests.support.player import buttons_of
from zkbot.games import gate
from zkbot.miniapp import frames
from zkbot.miniapp.frames.parts import tap
from zkbot.store import awaited, groups, guests
from zkbot.values import actions


@asynccontextmanager
async def in_their_apps(table, *numbers):
    """Each player comes with `heard`, the news and the reactions that have reached them."""

    async def enter(number):
        heard = []
        link = table.link(number)
        player = await stack.enter_async_context(
            in_the_app(link, lambda frame: heard.extend(frame.get("news", frame.get("sign", ""))))
        )
        player.heard = heard
        return player

    async with AsyncExitStack() as stack:
        yield [await enter(number) for number in numbers]


async def hears(player):
    await player.ask(type="rules")
    heard, player.heard[:] = player.heard[:], []
    return heard


def view_of(sight):
    return sight.lobby or sight.round.table


async def app_taps(table, number):
    sight = await table.sight(number)
    settings = [choice for group in frames.setup(sight)["groups"] for choice in group["choices"]]
    return {each["tap"] for each in (*frames.view(sight)["offers"], *settings)}, sight


async def test_the_app_offers_whatever_the_chat_does_at_a_table(sqlite_url):
    # Moves, a hand's own buttons, the answers to questions, and what only rearranges the chat's messages.
    apart = (actions.OnHand, actions.GiveInAtTable, actions.Yes, actions.EnterApp, actions.TurnSeen)
    apart += (actions.SeekTable, actions.OpenLobby, actions.Solo, actions.WatchTable)
    expected = {shape.ACT for shape in gate.TABLE_ACTIONS if not issubclass(shape, apart)}
    met = set()

    async def compare():
        await table.harness.settle()
        shared = (each for message in table.friends.shared for each in buttons_of(message))
        pressed = (actions.unpack(each.data) for each in shared if each.data)
        in_the_chat = {each.action for each in pressed if each}
        for number in (1, 2, 3, STRANGER):
            taps, sight = await app_taps(table, number)
            allowed = {action for action in sight.offers if action.ACT in expected}
            leaving = {actions.Unseat(view_of(sight).stamp, sight.player)}  # Odejít does that.
            assert {tap(action) for action in allowed - leaving} <= taps
            met.update(action.ACT for action in allowed)
        table_buttons = {action for action in in_the_chat if action.ACT in expected}
        assert table_buttons and table_buttons <= set(view_of(sight).offers)

    async with hosted(sqlite_url, names=("Jana", "Petr", "Eva"), settings={"ending": "play_on"}) as table:
        jana, *_ = friends = table.friends
        await compare()
        await friends.tap(jana, "Lehký")
        await compare()
        await friends.tap(jana, "Hejkal")
        await friends.set(pace=86400)
        await friends.deal("Qg", "7b", "8b", top="9b")
        await compare()
        await table.play("Qg>b")
        await compare()
        seats = (await table.deal()).seats
        seats[2].strikes = 3
        await table.alter(shuffler=1, seats=seats)
        await friends.say(jana, "/pause")
        await compare()
        await table.alter(stoppers=[seats[1].player])
        await friends.tap(jana, "Pokračovat")
        await compare()
    assert met == expected


async def test_only_someone_whom_telegram_confirms_sits_down_from_a_link(sqlite_url):
    async with hosted(sqlite_url) as table, in_their_apps(table, 1, STRANGER) as (jana, ota):
        table.harness.tg.fail("500", "getChatMember")
        refusal = await ota.press("Přisednout")
        assert "nepotvrdil" in refusal["text"] and refusal["link"].startswith("https://t.me/c/")
        assert await table.harness.sql("SELECT count(*) FROM players") == [(2,)]

        assert not (await ota.press("Přisednout"))["refused"]
        await table.harness.settle()
        assert "Ota" in table.friends.last.text and await hears(jana) == ["Ota si přisedá."]
        assert not any(group["choices"] for group in (await ota.ask(type="setup"))["groups"])
        pace = (await jana.ask(type="setup"))["groups"][0]["choices"][0]
        assert (await ota.tap(pace["tap"]))["refused"] and not (await jana.tap(pace["tap"]))["refused"]
        assert pace["label"] in (await hears(ota))[0]

        question = await jana.press("Uvolnit místo: Ota")
        assert len(jana.view["chairs"]["seated"]) == 3
        await jana.tap(question["yes"]["tap"])
        assert await hears(ota) == ["U stolu už nesedíš."]


async def test_a_pause_a_proposal_and_reactions_are_told_with_their_names(sqlite_url):
    async with (
        hosted(sqlite_url, "8g 9r | 7b 9a | 8b 7r") as table,
        in_their_apps(table, 2, 2, 3, STRANGER) as (petr, again, zofie, ota),
    ):
        await petr.press("⏸ Pauza")
        assert await hears(zofie) == [zofie.view["status"]] == ["⏸ Petr dává pauzu."]
        await zofie.press("Pokračovat")
        await petr.tap((await petr.press("🛑 Ukončit hru"))["yes"]["tap"])
        assert await hears(zofie) == ["Hraje se dál.", "🛑 Petr navrhuje ukončit hru."]

        await table.harness.settle()
        stored = await table.harness.sql("SELECT * FROM groups")
        for sender, sign in ((ota, "😂"), (petr, "cokoli"), *[(petr, "👍"), (again, "🍺")] * 3):
            await sender.tell(type="react", sign=sign)
        assert await hears(zofie) == ["👍", "🍺", "👍"]
        assert await table.harness.sql("SELECT * FROM groups") == stored


async def test_timeouts_are_counted_for_their_player_and_marked_in_the_replay(sqlite_url):
    async with (
        hosted(sqlite_url, "8g | Qa | 8b", talon="8a 8r 9g 9a 9r 7g 7a 7r 10g 10a") as table,
        in_their_apps(table, 1, 2) as (jana, petr),
    ):
        for _ in range(3):
            await table.harness.wait(91)
            await table.play("draw draw" if (await table.deal()).round.turn else "")
        await hears(jana)
        assert jana.view["hand"]["missed"] == "⏰ Propadly ti 3 tahy."
        assert [each["label"] for each in jana.view["offers"] if each["place"] == "asked"] == ["Jsem zpět"]

        await hears(petr)
        assert (await petr.press("Vyřadit: Jana"))["type"] == "confirm"
        assert (await table.deal()).round.is_in(0)
        await petr.press("🤖 Záskok: Jana")
        await table.harness.wait(5)
        await hears(jana)
        assert not (await jana.press("Jsem zpět"))["refused"] and jana.view["hand"]["missed"] is None
        assert (await hears(petr))[-1] == "Jana je zpět."

        await table.play_out()
        await hears(petr)
        await petr.press("Další kolo")
        marks = [step["mark"] for step in (await petr.ask(type="replay"))["steps"] if step["mark"]]
        assert marks == ["⏰ vypršel čas"] * 3 + ["🤖 záskok"]


async def test_a_resigner_gets_no_medal_and_others_do_not_take_the_result_away(sqlite_url):
    async with (
        hosted(sqlite_url, "Qg | 7b 8b | 9a | Ka") as table,
        in_their_apps(table, 1, 3, 4, STRANGER) as (jana, zofie, karel, ota),
    ):
        for leaver in (zofie, karel):
            await leaver.tap((await leaver.press("🚪 Odejít od stolu"))["yes"]["tap"])
        await table.play("Qg>r")
        await ota.press("Přisednout")
        await table.friends.say(table.friends.people[1], "/table")
        await hears(jana)
        rows = jana.view["result"]["rows"]
        assert [row["medal"] for row in rows] == [True, True, False, False]
        assert [(row["cards"], row["score"]) for row in rows[:2]] == [([], "1×"), (["7b", "8b"], "0×")]
        assert [chair["name"] for chair in jana.view["chairs"]["seated"]] == ["Jana", "Petr", "Ota"]


async def test_solo_begins_with_its_aim_and_changes_opponents_in_the_same_app(sqlite_url):
    async with with_app(sqlite_url) as bot:
        jana = bot.tg.person("Jana")
        await bot.say(jana, jana.private, "/solo")
        await bot.tap(jana, jana.private, "1 soupeř")
        async with in_the_app(launch_from(jana, jana.private)) as app:
            assert app.view["hand"]["lesson"].startswith("🎯 Zbav se všech karet. Končit se smí jen svrškem")
            await app.tap((await app.press("3 soupeři · Silní"))["yes"]["tap"])
            assert len(app.view["seats"]) == 4 and "Přisednout" not in offered(app.view)


async def test_only_an_admin_changes_the_pace_of_a_league_round_and_the_chat_is_told(sqlite_url):
    async with hosted(sqlite_url, "8g | 7b") as table, in_their_apps(table, 1, 2) as (jana, petr):
        assert not any(group["choices"] for group in (await petr.ask(type="setup"))["groups"])
        pace, *rules = (await jana.ask(type="setup"))["groups"]
        assert not any(group["choices"] for group in rules)
        [faster] = (choice["tap"] for choice in pace["choices"] if choice["label"] == "45 s")
        assert (await petr.tap(faster))["refused"] and not (await jana.tap(faster))["refused"]
        assert "45 s" in (await hears(petr))[0] and petr.view["pace"] == 45
        await table.harness.settle()
        assert any("Jana" in each.text for each in table.friends.showing("45 s"))


async def test_someone_of_an_imported_league_sits_down_from_the_app_as_that_player(sqlite_url):
    async with hosted(sqlite_url) as table, in_their_apps(table, STRANGER) as (ota,):

        def await_him(conn):
            group, guest = groups.lock(conn, 1), guests.add(conn, 1, "Otakar")
            awaited.add(conn, group.id, table.user(STRANGER), guest)
            group.awaits_people = True
            groups.save(conn, group)
            return guest

        guest = await table.harness.app.database.write(await_him)
        await ota.press("Přisednout")
        chair = ota.view["chairs"]["seated"][-1]
        assert (chair["player"], chair["name"], chair["me"]) == (guest, "Ota", True)


async def test_the_log_reaches_back_to_my_last_move_while_the_chat_keeps_to_seven_lines(sqlite_url):
    async with hosted(
        sqlite_url, "8b 8g | 7g | 7r | 7a | Ag", talon="9g 9r 9a 10g 10r 10a Kr Ka Jr"
    ) as table:
        await table.play("8b draw draw draw draw")
        await table.harness.settle()
        await table.harness.wait(91)
        await table.play("draw draw draw draw")
        await table.harness.settle()
        log = (await table.frame(1))["log"]
        assert [line["number"] for line in log] == list(range(1, 11)) and log[0]["card"] == "8b"
        assert table.friends.table.text.count("líže") == 7
        await table.play("draw")
        assert len((await table.frame(1))["log"]) == 7
