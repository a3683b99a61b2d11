"""What people type is understood, or answered with the cause."""

import re

import pytest

from zkbot.chat import routes
from zkbot.rules.house import PRESETS
from zkbot.wording.catalogue import LANGUAGES, Catalogue


def labels(message):
    return [button.label for row in message.buttons for button in row]


async def league(on_sqlite, *people, title="Chalupa"):
    """One round, won by the first of them."""
    friends = await on_sqlite.group_of(*people, title=title)
    await friends.set(pictures="off")
    await friends.quick_round(friends.people[0])
    return friends


@pytest.mark.parametrize(
    ("typed", "practice"),
    [
        ("/new!", False),
        ("\u200e/NEW@zkbot_demo_bot ?!", False),
        ("/new @zkbot_demo_bot", False),
        ("/new\u00a0practice", True),
        ("/new\u200bpractice.", True),
        ("/new tréning", True),
        ("/New,\u202fTRE\u0301NINK!", True),
    ],
)
async def test_new_is_read_as_its_clean_form(on_sqlite, typed, practice):
    [jana] = friends = await on_sqlite.group_of("Jana")
    await friends.say(jana, typed)
    assert (await friends.game()).practice == practice


async def test_an_unknown_kind_of_table_opens_none(on_sqlite):
    [jana] = friends = await on_sqlite.group_of("Jana")
    for typed in "/new rychlovka", "/new no practice", "/new 🍺":
        await friends.say(jana, typed)
    assert len(friends.showing("Takový stůl neznám")) == 3 and await friends.game() is None


async def test_only_what_is_meant_for_this_bot_is_answered(on_sqlite):
    [jana] = friends = await on_sqlite.group_of("Jana")
    for typed in "/new@other_bot", "/new/york", "/nevim", "new", "/news":
        await friends.say(jana, typed)
    assert len(friends.shared) == 1
    await friends.say(jana, "/nevim@zkbot_demo_bot")
    assert "/new" in friends.last.text and len(friends.shared) == 2
    await friends.say(jana, "/tabulka.")
    assert "Liga celkem" in friends.last.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_in_the_help_exists(language):
    for key, commands in (("help-group", routes.GROUP_COMMANDS), ("help-private", routes.PRIVATE_COMMANDS)):
        printed = re.findall(r"/(\w+)", Catalogue(language)(key).striptags())
        assert len(printed) > 5 and {routes.ALIASES.get(name, name) for name in printed} <= commands.keys()


@pytest.mark.parametrize(
    ("typed", "option", "value"),
    [
        ("language EN", "language", "en"),
        ("preset Rychlovka", "rules", PRESETS["rychlovka"]),
        ("na STRIDACKU!", "rules", PRESETS["stridacka"]),
        ("quiet 23:00–7:00", "quiet", (23, 7)),
        ("pace 24h", "pace", 86400),
        ("Časové pásmo: america/new york.", "zone", "America/New_York"),
    ],
)
async def test_a_typed_setting_is_accepted(on_sqlite, typed, option, value):
    [jana] = friends = await on_sqlite.group_of("Jana")
    await friends.say(jana, f"/settings\u00a0{typed}")
    assert getattr((await friends.state()).options, option) == value and "Jana" in friends.last.text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_line_of_the_settings_menu_can_be_typed_back(on_sqlite, language):
    [jana] = friends = await on_sqlite.group_of("Jana")
    await friends.set(language=language)
    await friends.say(jana, "/settings")
    printed, before = friends.last.text.split("\n\n")[1].splitlines(), (await friends.state()).options
    for line in printed:
        await friends.say(jana, f"/settings {line}")
        assert friends.last.text == Catalogue(language).plain("note-unchanged", setting=line)
    assert len(printed) >= 7 and (await friends.state()).options == before


async def test_a_setting_that_is_not_understood_names_the_cause(on_sqlite):
    [jana] = friends = await on_sqlite.group_of("Jana")
    before = (await friends.state()).options
    for typed, cause in {
        "barva zelená": "takové nastavení neznám",
        "none": "takové nastavení neznám",
        "pace 24": "na dálku, 24 h",
        "tempo": "bez limitu",
        "quiet 22:15": "celé hodiny",
        "quiet 22:30-7:00": "celé hodiny",
        "preset <b>": "Klasika · Na střídačku · Rychlovka",
        "language de": "Čeština · English",
    }.items():
        asked = await friends.say(jana, f"/settings {typed}")
        assert cause in friends.last.text and friends.last.id > asked.id
    assert (await friends.state()).options == before


async def test_stats_are_of_whoever_is_named_or_mentioned(on_sqlite):
    jana, jiri, eva = friends = await league(
        on_sqlite, "Jana", "Jiří|Malý", on_sqlite.tg.person("Eva", username="Evka")
    )
    for who, typed, how, shown in [
        (jana, "/stats JIRI.", {}, "Jiří"),
        (eva, "/stats Jana", {"mention": jana}, "Jana"),
        (jana, "/stats maly", {}, "Jiří"),
        (eva, "/stats @evka", {}, "Eva"),
        (jana, "/stats Jiří", {"anonymous": True}, "Jiří"),
        (jiri, "/stats Jana", {"reply_to": eva.say(friends.chat, "ahoj")}, "Jana"),
    ]:
        await friends.say(who, typed, **how)
        assert friends.last.text.startswith(f"📊 {shown}\n")


async def test_an_unknown_or_ambiguous_name_offers_the_members(on_sqlite):
    _, stara, petr = friends = await league(on_sqlite, "Jana|Nová", "Jana|Stará", "Petr")
    everyone = ["Jana Nová", "Jana Stará", "Petr"]
    stranger = on_sqlite.tg.person("Petr")
    for typed, how, cause, offered in [
        ("Karel", {}, "Takového hráče tu neznám", everyone),
        ("Petr", {"mention": stranger}, "Takového hráče tu neznám", everyone),
        ("@petr", {}, "Uživatelská jména si neukládám", everyone),
        ("jana", {}, "víc hráčů", everyone[:2]),
    ]:
        await friends.say(petr, f"/stats {typed}", **how)
        assert cause in friends.last.text and labels(friends.last) == offered
    offer = friends.last
    assert "neplatí" in (await on_sqlite.press(petr, offer, offer.buttons[0][0].data + "99")).text
    await friends.tap(petr, "Jana Nová")
    assert friends.last is offer and offer.text.startswith("📊 Jana Nová") and "LESNÍ: 1" in offer.text
    await friends.say(petr, "/stats Jana", mention=stara)
    assert friends.last.text.startswith("📊 Jana Stará")


async def test_in_private_stats_are_ones_own_and_the_leaderboard_is_of_ones_groups(on_sqlite):
    jana, petr = await league(on_sqlite, "Jana", "Petr")
    _, eva = work = await league(on_sqlite, petr, "Eva", title="Práce")

    async def answer(person, typed):
        await on_sqlite.say(person, person.private, typed)
        return person.private.messages[-1]

    assert "jen tvoje výsledky" in (await answer(jana, "/stats Petr")).text
    assert (await answer(jana, "/stats jana")).text.startswith("📊 Jana")
    assert "v žádné nehraješ" in (await answer(on_sqlite.tg.person("Cizí"), "/tabulka")).text
    board = await answer(jana, "/tabulka")
    assert "Chalupa" in board.text and "Jana · 1× LESNÍ" in board.text and not board.buttons
    choice = await answer(petr, "/tabulka")
    assert labels(choice) == ["Chalupa", "Práce"]
    await on_sqlite.tap(petr, petr.private, "Práce")
    assert "Petr · 1× LESNÍ" in choice.text and "Eva" in choice.text
    await on_sqlite.tap(petr, petr.private, "Zpět")
    assert labels(choice) == ["Chalupa", "Práce"]

    [(hers,)] = await on_sqlite.sql("SELECT id FROM groups WHERE chat_id = :chat", chat=jana.id)
    await on_sqlite.press(jana, board, f"page:{hers}:league:{(await work.state()).id}:0:0")
    assert "Chalupa" in board.text and eva.first_name not in board.text


@pytest.mark.parametrize("supergroup", [False, True])
async def test_the_private_start_adds_the_bot_to_a_group_which_is_greeted_once(on_sqlite, supergroup):
    jana = on_sqlite.tg.person("Jana")
    await on_sqlite.say(jana, jana.private, "/start")
    link = (await jana.tap(jana.private, "Přidat do skupiny")).url
    assert link == "https://t.me/zkbot_demo_bot?startgroup=added"
    group = on_sqlite.tg.group("Chata", [jana], supergroup=supergroup)
    jana.invite(link, group)
    await on_sqlite.settle()
    assert [labels(message) for message in group.messages if message.from_bot] == [["Nová hra", "Pravidla"]]
