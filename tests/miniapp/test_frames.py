import random

import pytest

from tests.miniapp.hosting import NAMES, STRANGER, hosted
from tests.support.app_player import in_the_app, offered
from tests.support.positions import position, random_deal, with_hidden_cards_swapped
from zkbot.games.core.answers import Done
from zkbot.miniapp import frames
from zkbot.rules.cards import Rank, spell
from zkbot.rules.round import legal_moves
from zkbot.values.notes import Note, Phrase
from zkbot.wording.catalogue import LANGUAGES


async def held(table, card):
    return next(each for each in (await table.frame())["hand"]["cards"] if each["card"] == card)


async def the_others(table):
    return [await table.frame(2), await table.frame(STRANGER)]


async def taps(table, number):
    return [each["tap"] for each in (await table.frame(number))["offers"] if each["place"] == "asked"]


def check_offers(hand, legal):
    offers = [each for card in hand["cards"] for each in card.get("wishes", [card]) if "tap" in each]
    offered, plays = {each["tap"].split(":")[-1] for each in offers}, {str(m) for m in legal if m.card}
    if len(hand["cards"]) == 1 and offered != plays:  # An ober that ends the round needs no wish.
        assert len(offered) == 1 and offered < plays
    else:
        assert offered == plays
    assert bool(hand["give_in"]) == any(not move.card for move in legal)
    assert all(("refusal" in card) != ("shouts" in card) for card in hand["cards"])


@pytest.mark.parametrize("seed", range(6))
async def test_a_frame_offers_exactly_the_legal_moves_and_is_the_same_with_hidden_cards_swapped(
    sqlite_url, seed
):
    rng = random.Random(seed)
    dealt = random_deal(rng)
    hands, numbers = "|".join(map(spell, dealt.hands)), range(1, len(dealt.hands) + 1)
    rules = dealt.rules.changed()
    async with hosted(sqlite_url, hands, str(dealt.top), settings=rules, seed=seed) as table:
        await table.friends.set(language=LANGUAGES[seed % 2])
        for _ in range(25):
            if (round := (await table.deal()).round).over:
                break
            legal, seen = legal_moves(round), {each: await table.frame(each) for each in (*numbers, STRANGER)}
            for number in numbers:
                check_offers(seen[number]["hand"], legal if number - 1 == round.turn else [])
            for number in (round.turn + 1, rng.choice(numbers), STRANGER):
                await table.alter(round=with_hidden_cards_swapped(round, number - 1, rng))
                assert await table.frame(number) == seen[number]
            await table.alter(round=round)
            await table.play(str(rng.choice(legal)))


@pytest.mark.parametrize("turning", [False, True], ids=["from the talon", "turning the pile"])
async def test_a_drawn_card_that_fits_an_empty_hand_changes_only_its_owners_frame(sqlite_url, turning):
    async with hosted(sqlite_url, " | 7b 8b", talon="Qr") as table:
        if turning:
            round = position(" | 7b 8b", "9b")
            obers_first = tuple(sorted(round.talon, key=lambda card: card.rank is not Rank.OBER))
            await table.alter(round=round._replace(talon=(), pile=obers_first + round.pile))
        before = await the_others(table)
        await table.play("draw")
        assert await the_others(table) == before
        mine = (await table.frame())["hand"]
        assert mine["give_in"]["label"] == "Nechat si" and mine["cards"][0]["shouts"]


async def test_keeping_a_card_that_fits_looks_like_drawing_one_that_does_not(sqlite_url):
    async with hosted(sqlite_url, " | 7b 8b", talon="Qr 8g") as table:
        before = await table.deal()
        await table.play("draw pass")
        kept = await the_others(table)
        first, second, *rest = before.round.talon
        before.round, before.moves = before.round._replace(talon=(second, first, *rest)), 2
        await table.alter(**{name: getattr(before, name) for name in before.__slots__})
        await table.play("draw")
        assert await the_others(table) == kept


async def test_the_table_says_what_the_top_card_does_not_show_and_the_hand_how_to_answer(sqlite_url):
    async with hosted(sqlite_url, "7b Qg 8r 9r | 8g 10a") as table:
        wishes = (await held(table, "Qg"))["wishes"]
        assert [(each["label"], each["held"]) for each in wishes[:2]] == [
            ("zelené", None),
            ("červené", "máš 2"),
        ]
        assert (await table.frame())["asks"] is None

        await table.play("7b")
        threatened = await table.frame(2)
        assert threatened["owed"] == 2 and "2 karty" in threatened["asks"]
        assert threatened["hand"]["give_in"] == {
            "label": "Beru 2",
            "tap": "p:2:0:take2",
            "style": "danger",
            "draws": True,
        }
        eight, ten = threatened["hand"]["cards"]
        assert ten["tap"] == "p:2:0:10a" and "desít" in eight["refusal"]

        await table.play("draw")
        assert "se nebere" in (await table.frame())["asks"]
        await table.play("Qg>r")
        assert (await table.frame())["wish"]["label"] == "červené"


async def test_log_lines_keep_their_numbers_as_older_ones_drop_out(sqlite_url):
    async with hosted(sqlite_url, "Kg 8a | Kr 8b", "9g") as table:
        await table.play("draw " * 8 + "Kg Kr")
        log = (await table.frame())["log"]
    assert [line["number"] for line in log] == list(range(5, 12))
    assert [line["scene"] and line["scene"]["kind"] for line in log[-3:]] == ["green-king", None, "curse"]


async def test_a_result_keeps_names_as_typed_and_gives_an_onlooker_no_hand_and_no_deal(sqlite_url):
    name = "<b>&amp;</b><!--"
    async with hosted(sqlite_url, "Qg | 7b 8b 9a 8a 7a", names=(name, "Petr")) as table:
        assert "wishes" not in await held(table, "Qg")  # It ends the round.
        await table.play("Qg>r")
        theirs, mine = await table.frame(STRANGER), await table.frame()
    assert (theirs["hand"], offered(theirs)) == (None, {"Přisednout": "join:2"})
    assert offered(mine)["Další kolo"] == "deal:2"
    assert [row["detail"] for row in theirs["result"]["rows"]] == ["LESNÍ!", "39 bodů"]
    assert "Petr" in mine["result"]["notes"][0] and "4 karty" in mine["result"]["notes"][0]
    texts = (mine["seats"][0]["label"], mine["log"][0]["text"], mine["result"]["headline"])
    for text in (*texts, mine["result"]["rows"][0]["name"]):
        assert name in text.replace("\u2060", "")


async def test_the_app_shows_a_computers_level_and_says_that_a_round_is_practice(sqlite_url):
    async with hosted(sqlite_url) as table:
        for level in ("Lehký", "Silný"):
            await table.friends.tap(table.friends.people[0], f"+ 🤖 {level}")
        details = [row["detail"] for row in (await table.frame())["chairs"]["seated"]]
        assert details == ["5 karet", "5 karet", "lehký soupeř", "silný soupeř"]
        await table.friends.deal()
        assert (await table.frame())["notes"] == ["Trénink, do ligy se nepočítá."]


async def test_the_chats_decisions_are_offered_with_no_group_in_them(sqlite_url):
    async with hosted(sqlite_url, "8g | 7b | 8b | 8a") as table:
        seats = (await table.deal()).seats
        seats[0].stand_in, seats[2].strikes = True, 3
        await table.alter(seats=seats, paused=True)
        assert await taps(table, 1) == ["back:2:0", "standin:2:2", "kick:2:2", "resume:2"]
        assert (await table.frame())["deadline"] is None

        await table.friends.say(table.friends.people[3], "/leave")
        await table.friends.tap(table.friends.people[3], "Ano")
        async with in_the_app(table.link(2)) as petr:
            await petr.tap((await petr.tap("kick:2:2"))["yes"]["tap"])
        seen = await table.frame()
    assert [seat["mark"] for seat in seen["seats"][2:]] == ["mimo hru", "vzdáno"]
    assert ["vzdá" in line["text"] for line in seen["log"][:2]] == [True, False]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_an_agreement_is_told_from_its_proposal_to_the_result(sqlite_url, language):
    async with hosted(sqlite_url, "Qg | 7b | 8b", settings={"ending": "play_on"}) as table:
        await table.friends.set(language=language)
        assert "wishes" in await held(table, "Qg")  # The round goes on.
        await table.play("Qg>b")
        async with in_the_app(table.link(2)) as petr, in_the_app(table.link(3)) as zofie:
            await petr.tap("agree:2:2")
            assert "Žofie" in (await table.frame(3))["notes"][0] and not await taps(table, 1)
            assert await taps(table, 3) == ["agree:2:2", "disagree:2"]
            await zofie.tap("agree:2:2")
        assert "Žofie" in (await table.frame())["log"][-1]["text"]


async def test_a_replay_steps_through_a_finished_round_and_never_a_running_one(sqlite_url):
    async with hosted(sqlite_url, "8b Qa | 9a", talon="7r") as table, in_the_app(table.link(1)) as jana:
        for move in ("8b", "draw", "Qa>g"):
            assert (await jana.ask(type="replay"))["refused"]
            await table.play(move)
        steps = (await jana.ask(type="replay"))["steps"]
    assert len(steps) == 4 and steps[0]["told"] == [f"Rozdává: {NAMES[1]}"]
    assert steps[-1]["hands"] == [[], ["7r", "9a"]]


async def test_the_rules_are_those_that_the_round_was_dealt_with(sqlite_url):
    async with hosted(sqlite_url, "Qg | 7b", settings={"ober": "strict"}) as table:
        dealt = frames.rules(await table.sight())
        await table.friends.set(ober="wild")
        assert frames.rules(await table.sight()) == dealt
        await table.play("Qg>r")
        await table.friends.deal()
        assert frames.rules(await table.sight()) != dealt


async def test_an_answer_points_at_a_hint_and_leaves_out_what_the_cards_show(sqlite_url):
    async with hosted(sqlite_url) as table:
        venue = (await table.sight()).venue
    hints = [
        frames.answer(Done(Note(Phrase.HINT, {"move": move})), venue)["hint"] for move in ("Qb>r", "draw")
    ]
    assert hints == [{"card": "Qb", "wish": "r"}, {"card": None, "wish": None}]
    assert frames.answer(Done(Note(Phrase.DREW, {"cards": "8g"})), venue)["text"] is None
