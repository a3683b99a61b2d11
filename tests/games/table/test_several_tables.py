import pytest

from tests.faults.table import limit_to_twenty, stale
from tests.support.friends import Friends, stacked
from tests.support.player import buttons_of, next_tap_by_the_table
from zkbot.rules.cards import parse_cards

NAMES = ("Jana", "Petr", "Eva", "Ota", "Iva", "Karel", "Hana")
OAK, LINDEN, SPRUCE = "U dubu", "U lípy", "U smrku"
LONG = ("8g 9g 9r 9a Ka", "8r 8a Jg Ja Kb")


class AtTable(Friends):
    """Those at one of the group's tables, who see only the messages that bear its name."""

    def __init__(self, friends, name, people):
        super().__init__(friends.harness, friends.chat, people)
        self.name, self.seated = name, people

    @property
    def shared(self):
        return [message for message in super().shared if self.name in message.text]

    @property
    def table(self):
        """Its message, which is a line while it is aside."""
        return next(each for each in reversed(self.shared) if "Nahoře:" in each.text or "Hrají:" in each.text)

    def hand(self, person):
        if person in self.in_private:
            return next(each for each in reversed(person.private.messages) if "Nahoře:" in each.text)
        mine = [each for each in person.sees(self.chat) if each.receiver and self.name in each.text]
        return mine[-1] if mine else super().hand(person)

    async def tap(self, person, label):
        found = [(each, b) for each in self.shared for b in buttons_of(each) if label in b.label]
        return await self.harness.press(person, found[-1][0], found[-1][1].data)

    async def begin(self, *hands, thread=None, pace=None):
        first, *others = self.people
        await self.say(first, "/new", thread=thread)
        for person in others:
            await self.tap(person, "Přisednout")
        if pace:
            await self.tap(first, "Tempo a pravidla")
            await self.tap(first, pace)
        self.harness.decks.append(stacked([parse_cards(hand) for hand in hands], "8b", "", len(hands) - 1))
        await self.tap(first, "Rozdat")
        for person in self.people:
            if url := (await self.tap(person, "Moje karty")).url:
                person.follow(url)
                self.in_private.add(person)
                await self.harness.settle()
        return self


@pytest.fixture
async def pub(on_sqlite):
    return await crowd(on_sqlite)


async def crowd(harness, **kind):
    """Jana and Petr are in mid-round, at the only table."""
    friends = await harness.group_of(*NAMES, **kind)
    await friends.set(pictures="off")
    await friends.sit(*friends.people[:2])
    await friends.deal(*LONG)
    return friends


async def test_each_table_has_its_own_seats_hands_and_buttons(harness):
    jana, petr, eva, ota, *_ = pub = await crowd(harness, forum=True)
    assert not pub.showing(OAK)
    draw = pub.table, pub.table.buttons[-1][-1].data
    topic = pub.chat.open_topic("Karty")
    oak, linden = (
        AtTable(pub, OAK, [jana, petr]),
        await AtTable(pub, LINDEN, [eva, ota]).begin(*LONG, thread=topic),
    )

    assert (oak.table.thread, linden.table.thread, linden.hand(eva).chat) == (None, topic, eva.private)
    assert "Bereš" in (await harness.press(jana, *draw)).text  # Drawn before the other table's deal.
    await linden.play(eva, "8g")
    assert "Na tahu: Petr" in oak.table.text and "Na tahu: Ota" in linden.hand(ota).text
    assert "nehraješ" in (await oak.tap(eva, "Moje karty")).text and not await stale(harness)


async def test_one_person_holds_a_live_hand_in_the_group_and_a_slow_one_in_private(pub):
    jana, petr, eva, *_ = pub
    oak, linden = (
        AtTable(pub, OAK, [jana, petr]),
        await AtTable(pub, LINDEN, [eva, jana]).begin(*LONG, pace="24 h"),
    )
    assert "🍃 8" in oak.buttons(jana) and "❤️ 8" in linden.buttons(jana)
    await linden.play(eva, "8g")
    await pub.harness.say(jana, jana.private, "/hand")
    assert [row[0].label for row in jana.private.messages[-1].buttons] == [
        f"▶️ Chalupa · {n}" for n in (OAK, LINDEN)
    ]
    await pub.harness.tap(jana, jana.private, "❤️ 8")
    assert "Nahoře: ❤️" in linden.table.text and "Jana hraje" not in oak.table.text


async def test_a_command_means_the_table_replied_to_else_the_senders_else_it_asks(pub):
    jana, petr, eva, _, iva, *_ = pub
    oak, linden = (
        AtTable(pub, OAK, [jana, petr]),
        await AtTable(pub, LINDEN, [eva, jana]).begin(*LONG, pace="24 h"),
    )

    def paused():
        return ["Pauza" in each.table.text for each in (oak, linden)]

    await pub.say(eva, "/pause")
    assert paused() == [False, True]
    await pub.say(jana, "/resume", reply_to=linden.table)
    assert paused() == [False, False]
    await pub.say(jana, "/pause")
    question = pub.last
    assert paused() == [False, False] and [b.label for b in buttons_of(question)] == [OAK, LINDEN]
    await pub.tap(jana, OAK)
    assert paused() == [True, False] and question.deleted
    await pub.say(iva, "/join")
    await pub.tap(iva, LINDEN)
    assert "Od příštího kola: Iva" in linden.hand(jana).text


async def test_a_lobby_with_a_seat_is_offered_first_and_a_fourth_table_is_refused(pub):
    _, _, eva, ota, iva, karel, hana = pub
    await pub.say(eva, "/new")
    await pub.say(ota, "/new")
    offer = pub.last
    assert [b.label for b in buttons_of(offer)] == [f"Přisednout: {LINDEN}", "Otevřít další stůl"]
    await pub.tap(ota, f"Přisednout: {LINDEN}")
    assert offer.deleted
    await pub.say(iva, "/new")
    await pub.tap(iva, "Otevřít další stůl")
    await AtTable(pub, SPRUCE, [iva, karel]).tap(karel, "Přisednout")
    for opener in (eva, iva):
        await pub.say(opener, "/deal")
    await pub.say(hana, "/new")
    assert "tři stoly" in pub.last.text and list((await pub.state()).games) == [1, 2, 3]


async def test_the_last_table_left_loses_its_name_and_plays_on(pub):
    jana, _, eva, ota, *_ = pub
    linden = await AtTable(pub, LINDEN, [eva, ota]).begin(*LONG)
    await pub.say(jana, "/stop")
    await pub.tap(jana, "Ano, ukončit")
    assert pub.last.text.startswith(f"🌳 {OAK}\nJana ukončuje") and LINDEN not in pub.table.text
    await linden.play(eva, "8g")
    await pub.say(ota, "/pause")
    await pub.harness.wait(5)  # For the private hand that only watches.
    assert "Pauza. Na tahu: Ota" in pub.table.text and not await stale(pub.harness)


async def test_an_openers_pace_and_rules_stay_at_their_table(on_sqlite):
    _, petr, eva = friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    await friends.set(pictures="off")
    await friends.sit(petr, eva)
    assert "jen správce nebo" in (await friends.tap(eva, "Tempo a pravidla")).text
    for label in ("Tempo a pravidla", "Rychlovka", "12 h", "Domácí pravidla"):
        await friends.tap(petr, label)
    assert "jen správce skupiny" in (await friends.tap(petr, "S pivem")).text
    assert "Rychlovka · na dálku, 12 h" in friends.last.text
    await friends.deal()
    await friends.say(eva, "/rules")
    assert "Rychlovka" in friends.last.text
    await friends.say(eva, "/leave")
    await friends.tap(eva, "Ano, vzdávám")
    assert friends.showing("Pravidla: Rychlovka")
    await friends.say(petr, "/leave")
    await friends.say(eva, "/new")
    assert "Klasika · naživo, 90 s" in friends.last.text


async def test_an_admins_default_leaves_another_table_alone(pub):
    _, _, eva, ota, *_ = pub
    await AtTable(pub, LINDEN, [eva, ota]).begin(*LONG)
    await pub.set(finish="any")
    group = await pub.state()
    assert [each.rules.finish for each in (group.options, *group.games.values())] == ["any", "any", "ober"]


async def test_both_tables_enter_one_league_in_the_order_in_which_they_finish(pub):
    _, petr, eva, ota, *_ = pub
    await AtTable(pub, LINDEN, [eva, ota]).begin(*LONG)
    for loser in (ota, petr):
        await pub.say(loser, "/leave")
        await pub.tap(loser, "Ano, vzdávám")
    assert eva.private.messages[-1].text.endswith("1. kolo ligy")
    assert [each.text[-12:] for each in pub.showing(OAK)] == ["2. kolo ligy"]


async def test_an_unreadable_table_is_set_aside_alone(pub):
    _, _, eva, ota, *_ = pub
    linden = await AtTable(pub, LINDEN, [eva, ota]).begin(*LONG)
    await pub.harness.sql("UPDATE groups SET game = 'x' || game")
    await linden.play(eva, "8g")
    pub.harness.expect_errors("set aside")
    assert list((await pub.state()).games) == [2] and "Eva hraje" in pub.table.text
    assert [game[:2] for (game,) in await pub.harness.sql("SELECT game FROM set_aside")] == ["x{"]


async def hurry(table, seconds):
    """Both players draw as soon as the table names them. Returns the moves that it showed."""
    shown = set()
    for _ in range(seconds):
        await table.harness.wait(1)
        shown.add(table.table.buttons[-1][-1].data)
        for person in table.people:
            if next_tap_by_the_table(
                person.first_name, table.hand(person), table.table, table.harness.chance
            ):
                await table.tap(person, "Líznout")
    return len(shown)


async def test_a_busy_table_starves_neither_the_deal_nor_the_reminder_of_a_slow_one(pub):
    jana, petr, eva, ota, *_ = pub
    await pub.say(eva, "/new")
    linden = AtTable(pub, LINDEN, [eva, ota])
    for person, label in ((ota, "Přisednout"), (eva, "Tempo a pravidla"), (eva, "12 h")):
        await linden.tap(person, label)
    await limit_to_twenty(pub.harness)
    oak = AtTable(pub, OAK, [jana, petr])
    await hurry(oak, 45)
    await linden.tap(ota, "Rozdat")
    await hurry(oak, 40)
    [line] = linden.shared
    assert "Eva, jsi na tahu" in line.text and "\n" not in line.text


async def test_a_round_dealt_beside_a_busy_table_gets_its_table(pub):
    jana, petr, eva, ota, *_ = pub
    await pub.say(eva, "/new")
    linden = AtTable(pub, LINDEN, [eva, ota])
    await linden.tap(ota, "Přisednout")
    await pub.say(eva, "/settings tempo 5 min")  # So that no reminder brings the table along.
    await limit_to_twenty(pub.harness)
    oak = AtTable(pub, OAK, [jana, petr])
    await hurry(oak, 45)
    await linden.tap(ota, "Rozdat")
    await hurry(oak, 25)
    assert (await pub.state()).games[2].pace == 300 and linden.showing("Hrají:")


async def test_only_what_is_about_a_table_bears_its_name(pub):
    _, petr, eva, *_ = pub
    await pub.say(eva, "/new")
    for command in ("/forgetme", "/export", "/settings quiet 23-7", "/new poker"):
        await pub.say(petr, command)
        assert OAK not in pub.last.text
    for command in ("/pause", "/leave"):
        await pub.say(eva, command)
        assert LINDEN in pub.last.text


async def test_join_and_table_mean_a_table_at_which_they_can_work(on_sqlite):
    jana, _, eva, *_ = pub = await crowd(on_sqlite, forum=True)
    topic = pub.chat.open_topic("Karty")
    await pub.say(eva, "/new", thread=topic)
    await pub.say(eva, "/new")
    assert LINDEN in pub.last.text and "v jiném tématu" in pub.last.text
    await pub.say(eva, "/table")
    assert OAK in pub.last.text and "Nahoře" in pub.last.text
    await pub.say(jana, "/join", thread=topic)
    assert "Jana" in pub.showing(LINDEN)[0].text


async def test_the_question_of_which_table_names_the_command_and_is_the_askers_alone(pub):
    jana, petr, eva, *_ = pub
    await AtTable(pub, LINDEN, [eva, jana]).begin(*LONG, pace="24 h")
    await pub.say(jana, "/pause")
    question = pub.last
    assert question.text.splitlines() == [
        "/pause",
        "U kterého stolu?",
        "",
        "🌳 U dubu · naživo, 90 s na tah · Jana a Petr",
        "🌿 U lípy · na dálku, 24 h na tah · Eva a Jana",
    ]
    assert "není pro tebe" in (await pub.tap(petr, OAK)).text
    assert not question.deleted and not pub.showing("Pauza")


async def test_the_question_of_which_table_offers_those_in_other_topics_too(on_sqlite):
    _, _, eva, ota, iva, karel, _ = pub = await crowd(on_sqlite, forum=True)
    await AtTable(pub, LINDEN, [eva, ota]).begin(*LONG)
    await pub.say(iva, "/new", thread=pub.chat.open_topic("Karty"))
    await pub.say(karel, "/join")
    question = pub.last
    assert [b.label for b in buttons_of(question)] == [OAK, LINDEN, SPRUCE]
    await pub.tap(karel, SPRUCE)
    assert question.deleted and "Iva, Karel" in pub.showing(SPRUCE)[0].text


async def test_nobody_is_asked_about_a_table_at_which_the_command_cannot_work(pub):
    jana, _, eva, ota, *_ = pub
    await pub.say(eva, "/new")
    await pub.say(ota, "/hand")
    assert "Nesedíš u žádného stolu" in pub.last.text
    await pub.say(eva, "/settings tempo 24 h")
    for command in ("/join", "/pause", "/deal"):
        await pub.say(jana, command)
    oak, linden = (await pub.state()).games.values()
    assert oak.running.paused and linden.running and not pub.showing("U kterého")


async def test_a_lone_table_is_offered_without_a_name(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.say(jana, "/new")
    await friends.say(petr, "/new trénink")
    assert [b.label for b in buttons_of(friends.last)] == ["Přisednout", "Otevřít další stůl"]


async def test_an_idle_round_need_not_be_cleared_to_open_a_table(pub):
    jana, _, eva, *_ = pub
    await pub.say(jana, "/pause")
    await pub.harness.wait(7 * 3600)
    await pub.say(eva, "/new")
    question = pub.last
    assert "Uklidit" in question.text
    await pub.tap(eva, "Otevřít další stůl")
    oak, linden = (await pub.state()).games.values()
    assert question.deleted and oak.running and not linden.running


async def test_a_new_default_leaves_the_pace_that_others_chose_unless_it_replies_to_them(on_sqlite):
    jana, petr, eva = friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    await friends.sit(petr, eva)
    await friends.say(petr, "/settings pace 24 h")
    await friends.say(petr, "/deal")
    await friends.set(pace=45)
    group = await friends.state()
    assert (group.options.pace, group.games[1].pace) == (45, 24 * 3600)
    await friends.say(jana, "/settings pace 180", reply_to=friends.table)
    assert (await friends.game()).pace == 180
