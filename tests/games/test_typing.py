"""What people type is understood, or answered with the cause."""

import re

import pytest

from zkbot.bot import routes
from zkbot.rules.house import PRESETS
from zkbot.screens.words import Words
from zkbot.values.options import LANGUAGES


def labels(message):
    return [button.label for row in message.buttons for button in row]


async def league(lite, *people, title="Chalupa"):
    """One round, won by the first of them."""
    company = await lite.company(*people, title=title)
    await company.set(pictures="off")
    await company.quick_round(company.people[0])
    return company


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
async def test_new_is_read_as_its_clean_form(lite, typed, practice):
    [jana] = company = await lite.company("Jana")
    await company.say(jana, typed)
    assert (await company.state()).game.practice == practice


async def test_an_unknown_kind_of_table_opens_none(lite):
    [jana] = company = await lite.company("Jana")
    for typed in "/new rychlovka", "/new no practice", "/new 🍺":
        await company.say(jana, typed)
    assert len(company.showing("Takový stůl neznám")) == 3 and (await company.state()).game is None


async def test_only_what_is_meant_for_this_bot_is_answered(lite):
    [jana] = company = await lite.company("Jana")
    for typed in "/new@other_bot", "/new/york", "/nevim", "new", "/news":
        await company.say(jana, typed)
    assert len(company.shared) == 1
    await company.say(jana, "/nevim@zkbot_demo_bot")
    assert "/new" in company.last.text and len(company.shared) == 2
    await company.say(jana, "/tabulka.")
    assert "Liga celkem" in company.last.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_in_the_help_exists(language):
    for key, commands in (("help-group", routes.GROUP_COMMANDS), ("help-private", routes.PRIVATE_COMMANDS)):
        printed = re.findall(r"/(\w+)", Words(language)(key).striptags())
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
async def test_a_typed_setting_is_accepted(lite, typed, option, value):
    [jana] = company = await lite.company("Jana")
    await company.say(jana, f"/settings\u00a0{typed}")
    assert getattr((await company.state()).options, option) == value and "Jana" in company.last.text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_line_of_the_settings_menu_can_be_typed_back(lite, language):
    [jana] = company = await lite.company("Jana")
    await company.set(language=language)
    await company.say(jana, "/settings")
    printed, before = company.last.text.splitlines()[2:], (await company.state()).options
    for line in printed:
        await company.say(jana, f"/settings {line}")
        assert company.last.text == Words(language).plain("note-unchanged", setting=line)
    assert len(printed) >= 7 and (await company.state()).options == before


async def test_a_setting_that_is_not_understood_names_the_cause(lite):
    [jana] = company = await lite.company("Jana")
    before = (await company.state()).options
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
        asked = await company.say(jana, f"/settings {typed}")
        assert cause in company.last.text and company.last.id > asked.id
    assert (await company.state()).options == before


async def test_stats_are_of_whoever_is_named_or_mentioned(lite):
    jana, jiri, eva = company = await league(
        lite, "Jana", "Jiří|Malý", lite.tg.person("Eva", username="Evka")
    )
    for who, typed, how, shown in [
        (jana, "/stats JIRI.", {}, "Jiří"),
        (eva, "/stats Jana", {"mention": jana}, "Jana"),
        (jana, "/stats maly", {}, "Jiří"),
        (eva, "/stats @evka", {}, "Eva"),
        (jana, "/stats Jiří", {"anonymous": True}, "Jiří"),
        (jiri, "/stats Jana", {"reply_to": eva.say(company.chat, "ahoj")}, "Jana"),
    ]:
        await company.say(who, typed, **how)
        assert company.last.text.startswith(f"📊 {shown}\n")


async def test_an_unknown_or_ambiguous_name_offers_the_members(lite):
    _, stara, petr = company = await league(lite, "Jana|Nová", "Jana|Stará", "Petr")
    everyone = ["Jana Nová", "Jana Stará", "Petr"]
    stranger = lite.tg.person("Petr")
    for typed, how, cause, offered in [
        ("Karel", {}, "Takového hráče tu neznám", everyone),
        ("Petr", {"mention": stranger}, "Takového hráče tu neznám", everyone),
        ("@petr", {}, "Uživatelská jména si neukládám", everyone),
        ("jana", {}, "víc hráčů", everyone[:2]),
    ]:
        await company.say(petr, f"/stats {typed}", **how)
        assert cause in company.last.text and labels(company.last) == offered
    offer = company.last
    assert "neplatí" in (await lite.press(petr, offer, offer.buttons[0][0].data + "99")).text
    await company.tap(petr, "Jana Nová")
    assert company.last is offer and offer.text.startswith("📊 Jana Nová") and "LESNÍ: 1" in offer.text
    await company.say(petr, "/stats Jana", mention=stara)
    assert company.last.text.startswith("📊 Jana Stará")


async def test_in_private_stats_are_ones_own_and_the_leaderboard_is_of_ones_groups(lite):
    jana, petr = await league(lite, "Jana", "Petr")
    _, eva = work = await league(lite, petr, "Eva", title="Práce")

    async def answer(person, typed):
        await lite.say(person, person.private, typed)
        return person.private.messages[-1]

    assert "jen tvoje výsledky" in (await answer(jana, "/stats Petr")).text
    assert (await answer(jana, "/stats jana")).text.startswith("📊 Jana")
    assert "v žádné nehraješ" in (await answer(lite.tg.person("Cizí"), "/tabulka")).text
    board = await answer(jana, "/tabulka")
    assert "Chalupa" in board.text and "Jana · 1× LESNÍ" in board.text and not board.buttons
    choice = await answer(petr, "/tabulka")
    assert labels(choice) == ["Chalupa", "Práce"]
    await lite.tap(petr, petr.private, "Práce")
    assert "Petr · 1× LESNÍ" in choice.text and "Eva" in choice.text
    await lite.tap(petr, petr.private, "Zpět")
    assert labels(choice) == ["Chalupa", "Práce"]

    [(hers,)] = await lite.sql("SELECT id FROM groups WHERE chat_id = :chat", chat=jana.id)
    await lite.press(jana, board, f"page:{hers}:league:{(await work.state()).id}:0:0")
    assert "Chalupa" in board.text and eva.first_name not in board.text


@pytest.mark.parametrize("supergroup", [False, True])
async def test_the_private_start_adds_the_bot_to_a_group_which_is_greeted_once(lite, supergroup):
    jana = lite.tg.person("Jana")
    await lite.say(jana, jana.private, "/start")
    link = (await jana.tap(jana.private, "Přidat do skupiny")).url
    assert link == "https://t.me/zkbot_demo_bot?startgroup=added"
    group = lite.tg.group("Chata", [jana], supergroup=supergroup)
    jana.invite(link, group)
    await lite.settle()
    assert [labels(message) for message in group.messages if message.from_bot] == [["Nová hra", "Pravidla"]]
