"""The app on the real bot: one game with two front ends."""

import json
import logging
import re
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from tests.games.league.pub import regulars, write
from tests.support.app_player import (
    APP_BUTTON,
    APP_NAME,
    deal_tap,
    in_the_app,
    launch_from,
    my_turn,
    next_tap,
    offered,
)
from tests.support.harness import Harness, with_app
from tests.support.player import buttons_of, hand_of
from tests.support.postgres import free_port
from zkbot.miniapp.farewell import Farewell


@asynccontextmanager
async def hosting(database_url, **settings):
    """A harness whose `enter` opens the app by the newest button in a chat, as the page does."""
    harness = with_app(database_url, **settings)
    async with harness, AsyncExitStack() as pages:

        async def enter(person, chat, frames=None):
            on_frame = (frames if frames is not None else []).append
            player = await pages.enter_async_context(in_the_app(launch_from(person, chat), on_frame))
            await player.tell(type="here")
            await harness.settle()
            return player

        harness.enter = enter
        yield harness


@pytest.fixture
async def bot(sqlite_url):
    async with hosting(sqlite_url) as harness:
        yield harness


def held(player):
    return [card["card"] for card in player.view["hand"]["cards"]]


def tap_of(player, name):
    card = next(card for card in player.view["hand"]["cards"] if card["card"] == name)
    return card.get("tap") or card["wishes"][0]["tap"]


async def is_turned_away(address):
    with pytest.raises(ConnectionError, match=str(Farewell.CLOSED.value)):
        async with in_the_app(address):
            pass


async def test_the_app_a_group_hand_and_a_private_hand_share_a_round(bot, caplog):
    caplog.set_level(logging.DEBUG, "zkbot")
    friends = await bot.group_of("Jana", "Petr", "Eva", "Ota")
    jana, petr, eva, ota = friends
    await friends.sit(jana, petr, eva)
    await friends.deal("9b Qa", "9r 7a", "8r 10a", talon="8g")
    await friends.go_private(eva)
    watched = []
    app, onlooker = await bot.enter(jana, friends.chat), await bot.enter(ota, friends.chat, watched)
    assert friends.hand(jana) is None and sorted(held(app)) == ["9b", "Qa"]

    move = tap_of(app, "9b")
    assert [(await app.tap(move))["refused"] for _ in range(2)] == [False, True]
    await bot.settle()
    assert "Na tahu: Petr" in friends.table.text
    await friends.play(petr, "9r")
    await friends.play(eva, "8r")
    await app.shows(my_turn)
    assert [line["number"] for line in app.view["log"]] == [1, 2, 3]
    assert (await app.ask(type="replay"))["refused"]
    assert (await onlooker.tap(tap_of(app, "Qa")))["refused"]
    await onlooker.shows(lambda view: view["top"] == "8r")
    assert not re.search(r'"(Qa|7a|10a|8g)', json.dumps([f for f in watched if f["type"] != "rules"]))

    await app.tap(tap_of(app, "Qa"))
    await bot.settle()
    assert "Vyhrává Jana" in friends.last.text and "Jana" in app.view["result"]["headline"]
    assert len((await app.ask(type="replay"))["steps"]) == 5
    assert (await app.ask(type="standings"))["rows"][0]["name"] == "Jana"
    for sheet in ("replay", "standings"):  # He has never tapped, but Telegram knows him as a member.
        assert (await onlooker.ask(type=sheet))["type"] == sheet
    assert (await onlooker.tap(deal_tap(app.view)))["refused"]
    assert await bot.sql("SELECT count(*) FROM players") == [(3,)]

    await app.tap(deal_tap(app.view))
    assert app.view["result"] is None and held(app)
    assert not re.search("auth_date|Qa", caplog.text)


async def test_the_standings_say_what_the_chats_do(bot):
    jana, petr, eva = friends = await regulars(bot)
    await write(friends, "Eva, Děda, Jana", "Eva, Petr")
    friends.chat.leave(eva)
    await friends.sit(jana, petr)
    app = await bot.enter(jana, friends.chat)
    first = await app.ask(type="standings")
    assert [row["mark"] for row in first["rows"]] == ["už tu není", "host", None, None]
    assert [row["name"] for row in first["rows"] if row["me"]] == ["Jana"]
    assert first["notes"] == ["Příště rozdává: Petr"]
    await friends.say(jana, "/tabulka")
    chat = friends.last

    for scope, order in zip(first["scopes"][::-1], first["orders"] * 2, strict=False):
        await friends.tap(jana, scope["label"])
        if any(button.label == "Jiné pořadí" for button in buttons_of(chat)):
            await friends.tap(jana, "Jiné pořadí")
        await friends.tap(jana, order["label"])
        await bot.wait(1)
        board = await app.ask(type="standings", scope=scope["scope"], order=order["order"])
        title, table, footing = chat.text.split("\n\n")
        assert [title, footing.splitlines()[0]] == [f"{board['title']} · {board['extent']}", *board["notes"]]
        for line, row in zip(table.splitlines(), board["rows"], strict=True):
            name, figures = line.split(" ", 1)[1].split(" · ", 1)
            numbers = [row[each] for each in ("score", "rounds", "cards") if row[each] is not None]
            assert (name, list(map(int, re.findall(r"\d+", figures)))) == (row["name"], numbers)


async def test_the_end_of_a_match_is_set_apart_from_what_comes_next(bot):
    jana, _ = friends = await bot.group_of("Jana", "Petr")
    await friends.deal("Qa", "")
    app = await bot.enter(jana, friends.chat)
    await app.tap(tap_of(app, "Qa"))
    match, notes = app.view["result"]["match"], app.view["result"]["notes"]
    assert (
        match[:2] == ["🏆 Partii vyhrává Jana!", "Má 1× LESNÍ, nejvíc ze všech."]
        and "Petr už nemá" in match[2]
    )
    assert notes == ["Příště rozdává Petr a dostane 5 karet.", "1. kolo ligy"]


async def test_a_parameter_opens_its_own_table_while_that_is_open(bot):
    friends = await bot.group_of("Jana", "Petr", "Eva")
    jana, petr, eva = friends
    await friends.sit(jana, petr)
    await friends.deal("9b Qa", "9r 7a")
    first, app = launch_from(jana, friends.chat), await bot.enter(jana, friends.chat)
    await friends.say(eva, "/new")
    link = eva.button(friends.chat, APP_BUTTON)[1].url
    other = await bot.enter(jana, friends.chat)
    assert other.view["type"] == "lobby" and "U lípy" in other.view["title"]
    await app.shows(lambda view: "U dubu" in view["title"])
    assert (await other.tap(tap_of(app, "9b")))["refused"]

    group, secret = link.partition("startapp=")[2].split("-", 1)
    assert len(secret) >= 22
    for guess in (f"{group}-", f"{group}-{secret[:-1]}", f"9-{secret}", group, f"{'9' * 30}-x"):
        await is_turned_away(bot.tg.launch(jana, link.replace(f"{group}-{secret}", guess)))

    await friends.say(jana, "/stop")
    await friends.tap(jana, "ukončit")
    await app.reading
    assert app.socket.close_code == Farewell.CLOSED
    await is_turned_away(first)


async def test_a_drawn_card_that_fits_an_empty_hand_sends_the_others_nothing(bot):
    friends = await bot.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.deal("9b", "9r 7a", talon="8r")
    await friends.play(jana, "9b")
    await friends.play(petr, "9r")
    frames = []
    drawer, other = await bot.enter(jana, friends.chat), await bot.enter(petr, friends.chat, frames)
    frames.clear()
    await drawer.tap(drawer.view["hand"]["give_in"]["tap"])
    await drawer.tell(**drawer.seen())
    await other.ask(type="rules")
    assert held(drawer) == ["8r"] and [frame["type"] for frame in frames] == ["rules"]

    await drawer.tap(drawer.view["hand"]["give_in"]["tap"])
    await other.shows(my_turn)
    assert [line["number"] for line in other.view["log"]] == [1, 2, 3]


async def test_with_no_name_the_button_leads_through_the_private_chat(sqlite_url):
    async with hosting(sqlite_url, name=None) as bot:
        friends = await bot.group_of("Jana", "Petr")
        jana, _ = friends
        await friends.deal("9b Qa", "9r 7a")
        link = jana.button(friends.chat, APP_BUTTON)[1].url
        jana.follow(link[:-1])
        await bot.settle()
        assert "už nehraje" in jana.private.messages[-1].text
        jana.follow(link)
        await bot.settle()
        assert sorted(held(await bot.enter(jana, jana.private))) == ["9b", "Qa"]


async def test_solo_has_the_app_with_hints_and_its_chat_hand_stays_true(bot):
    jana = bot.tg.person("Jana")
    await bot.say(jana, jana.private, "/solo")
    await bot.tap(jana, jana.private, "1 soupeř")
    app = await bot.enter(jana, jana.private)
    assert (await app.tap(app.view["hand"]["hint"]["tap"]))["hint"]
    await app.tap(app.view["hand"]["give_in"]["tap"])
    await bot.settle()
    assert re.search("Jana líže.*Hejkal", hand_of(jana, jana.private).text, re.DOTALL)
    await app.shows(lambda view: any(line["seat"] == 1 for line in view["log"]))


async def test_a_table_from_before_the_app_gets_its_button_and_none_without(sqlite_url):
    async with Harness(sqlite_url) as bot:
        friends = await bot.group_of("Jana", "Petr")
        jana, _ = friends
        await friends.deal("9b Qa", "9r 7a")
        rows = len(friends.table.buttons)
        assert not any(button.url for button in buttons_of(friends.table))
        port = free_port()
        bot.tg.apps[APP_NAME] = url = f"http://127.0.0.1:{port}"
        bot.settings |= {"app_url": url, "app_name": APP_NAME, "host": "127.0.0.1", "port": port}
        await bot.restart()
        await friends.play(jana, "9b")
        assert len(friends.table.buttons) == rows
        async with in_the_app(launch_from(jana, friends.chat)) as app:
            assert held(app) == ["Qa"]


async def test_players_in_the_app_outrun_the_budget_and_cost_it_nothing(sqlite_url):
    async with hosting(sqlite_url, rate=20) as bot:
        friends = await bot.group_of("Jana", "Petr")
        jana, petr = friends
        await friends.say(jana, "/new")
        await bot.wait(5)
        await friends.tap(petr, "Přisednout")
        apps = [await bot.enter(person, friends.chat) for person in friends]
        await apps[0].tap(deal_tap(apps[0].view))
        before = len(bot.tg.calls)
        for number in range(12):
            app = apps[number % 2]
            await app.shows(my_turn)
            assert not (await app.tap(app.view["hand"]["give_in"]["tap"]))["refused"]
            await bot.wait(0.5)
        await bot.wait(20)
        calls = [call for call in bot.tg.calls[before:] if call.method.startswith(("send", "edit"))]
        assert len(calls) < 12 and not any("ephemeral" in str(call).lower() for call in calls)
        assert "Jana · 11 karet" in friends.table.text and "Petr · 11 karet" in friends.table.text

        await apps[0].tell(**apps[0].seen())
        await bot.wait(20)
        assert "Jana, jsi na tahu" in friends.last.text
        assert APP_BUTTON in [button.label for button in buttons_of(friends.last)]


@pytest.mark.parametrize("shown", [True, False])
async def test_only_a_turn_that_the_app_has_shown_runs_out_while_telegram_fails(bot, shown):
    friends = await bot.group_of("Jana", "Petr")
    await friends.deal("9b Qa", "9r 7a")
    jana, petr = [await bot.enter(person, friends.chat) for person in friends]
    bot.tg.fail("500", chat=friends.chat, times=None)
    await jana.tap(tap_of(jana, "9b"))
    await petr.shows(my_turn)
    await (petr if shown else jana).tell(**petr.seen())
    await bot.wait(100)
    await petr.ask(type="rules")
    assert ("⏰" in petr.view["log"][-1]["text"]) == shown


@pytest.mark.parametrize("everyone", [True, False])
async def test_computers_wait_for_the_chat_unless_everyone_is_in_the_app(sqlite_url, everyone):
    async with hosting(sqlite_url, rate=20) as bot:
        friends = await bot.group_of("Jana")
        [jana] = friends
        await friends.say(jana, "/new")
        await bot.wait(5)
        await friends.tap(jana, "Lehký")
        app = await bot.enter(jana, friends.chat)
        await app.tap(deal_tap(app.view))
        await bot.wait(10)
        bot.tg.fail("500", chat=friends.chat, times=None)
        await app.tap(next_tap(app.view, bot.chance))
        if not everyone:
            await friends.tap(jana, "Moje karty")
        await bot.wait(4)
        await app.ask(type="rules")
        assert any(line["seat"] == 1 for line in app.view["log"]) == everyone


async def test_the_queue_an_absence_and_a_proposal_to_stop_are_shown_and_answered(bot):
    friends = await bot.group_of("Jana", "Petr", "Eva", "Ota", "Iva", "Dan", "Ela")
    jana, petr, *_, ela = friends
    await friends.set(pace=86400)
    await friends.sit()
    waiting = await bot.enter(ela, friends.chat)
    assert "ve frontě jsi 2." in waiting.view["chairs"]["notes"][0]
    await friends.say(jana, "/deal")
    app = await bot.enter(jana, friends.chat)
    await waiting.shows(lambda view: view["type"] == "table" and "ve frontě jsi 2." in view["notes"][0])

    await friends.say(jana, "/away 3")
    await friends.say(petr, "/stop")
    await friends.tap(petr, "navrhnout")
    await app.shows(lambda view: "souhlas 1/5" in " ".join(view["notes"]))
    assert app.view["deadline"] is None and "pryč" in app.view["seats"][0]["mark"]
    buttons = offered(app.view)
    await app.tap(buttons["Souhlasím, ukončit"])
    assert not (await app.tap(buttons["Jsem zpátky"]))["refused"]
    assert "souhlas 2/5" in " ".join(app.view["notes"]) and app.view["deadline"]
