"""What `zkbot check` finds on each kind of server, and what it leaves behind."""

import ast

import pytest

from tests.commands.checking import WILLING, Checking
from tests.commands.shell import files_in
from tests.support.process import ROOT
from tests.support.wire import methods
from zkbot.commands.check.findings import Verdict
from zkbot.commands.check.tour import INTERRUPTED

YES, NO, UNCLEAR, NOT_TRIED = Verdict
COUNTED = {"ZKBOT_HANDS": "both", "ZKBOT_EPHEMERAL_COUNTS": "true"}
FREE = COUNTED | {"ZKBOT_EPHEMERAL_COUNTS": "false"}
PRIVATE = {"ZKBOT_HANDS": "private"}


def verdicts(found):
    return [
        each.verdict for each in (found.membership, found.hand_shows, found.late_edit, found.ephemeral_counts)
    ]


def amiss(found):
    return [kind for kind, why in found.calls.items() if why]


def methods_of_the_bot():
    """Each Bot API method that the source names, in a string or as a method of PTB's `Bot`."""
    known = {name.lower(): name[0].lower() + name[1:] for name in methods.__all__}
    del known["request"]  # A helper of aiogram's, not a method.
    named = set()
    for file in (ROOT / "zkbot").rglob("*.py"):
        if {"demo", "check"} & set(file.relative_to(ROOT).parts):
            continue
        for node in ast.walk(ast.parse(file.read_text())):
            match node:
                case ast.Constant(value=str(text)) if text != text.lower() and text in known.values():
                    named.add(text)
                case ast.Attribute(value=ast.Attribute(attr="bot") | ast.Name(id="bot"), attr=name):
                    named.add(known.get(name.replace("_", "")))
    return named - {None}


async def test_it_tries_every_method_of_the_bot_and_leaves_nothing_behind(sqlite_url, tmp_path):
    before = files_in(tmp_path)
    async with Checking(sqlite_url, app_url="https://bot.example.org/app") as check:
        found = await check.run()

    named = methods_of_the_bot()
    tried = {kind.split()[0] for kind in found.calls} & check.tg.counts.keys()
    assert {"sendPhoto", "deleteEphemeralMessage", "setWebhook"} < named
    assert not (untried := named - tried), f"try {untried} in zkbot/commands/check/calls.py"
    assert found.as_assumed and found.hidden_command.verdict is YES
    assert verdicts(found) == [YES] * 4 and found.settings() == COUNTED
    assert check.tg.flood_errors == 1
    assert check.is_tidy() and not check.tg.unconfirmed and not check.jana.private.messages
    assert all(tap.toast for tap in check.tg.taps.values())
    assert not [each for each in check.tg.exposures if each.public and "Your hand" in each.text]
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("modes", "group", "expected", "settings", "differs"),
    [
        ({"ephemeral_counts": False, "privacy": True}, {"supergroup": False}, [YES, YES, YES, NO], FREE, []),
        ({"ephemeral_counts": False, "sits_out": 8}, {"forum": True}, [YES, YES, YES, NO], FREE, []),
        ({"sits_out": 60}, {}, [YES, YES, YES, UNCLEAR], COUNTED, []),
        ({"rate": 0}, {}, [YES, YES, YES, UNCLEAR], COUNTED, []),
        ({"rate": 30}, {}, [YES, YES, YES, UNCLEAR], COUNTED, []),
        ({"ephemeral": False}, {}, [YES, NO, NOT_TRIED, NOT_TRIED], PRIVATE, ["sendMessage"]),
        ({"late_edits": "lost"}, {}, [YES, YES, NO, NOT_TRIED], PRIVATE, []),
        (
            {"late_edits": "refused", "members_need_admin": True},
            {},
            [NO, YES, NO, NOT_TRIED],
            PRIVATE,
            ["getChatMember", "editEphemeralMessageText"],
        ),
    ],
)
async def test_each_kind_of_server(sqlite_url, modes, group, expected, settings, differs):
    async with Checking(sqlite_url, modes, group) as check:
        found = await check.run()

    assert (verdicts(found), found.settings(), found.stopped) == (expected, settings, "")
    assert [kind.split()[0] for kind in amiss(found)] == differs
    assert check.tg.flood_errors <= 1 and check.is_tidy() and not check.tg.unconfirmed


async def test_an_app_that_shows_no_hand(sqlite_url):
    async with Checking(sqlite_url) as check:
        check.jana.shows_ephemeral = False
        found = await check.run()
    assert found.hand_shows.verdict is NO and found.settings() == PRIVATE and check.is_tidy()


async def test_an_admin_bot_settles_less_and_the_limit_is_tried_only_if_agreed(sqlite_url):
    async with Checking(sqlite_url, {"late_edits": "refused", "members_need_admin": True}) as check:
        check.upon["startgroup"] = lambda: check.group.add_bot(check.jana, admin=True)
        check.taps = [*(each for each in WILLING if each not in ("Try it", "Open the private chat")), "Skip"]
        found = await check.run()
    assert verdicts(found) == [UNCLEAR, YES, UNCLEAR, NOT_TRIED]
    assert found.settings() == {"ZKBOT_HANDS": "both"}
    assert check.tg.counts["editEphemeralMessageText"] == 2 and check.is_tidy()


async def test_an_anonymous_admin_is_known_by_their_taps(sqlite_url):
    async with Checking(sqlite_url, {"ephemeral": False}) as check:

        def type_it():
            check.group.add_bot(check.jana)
            typed = f"/start@{check.tg.username}  {check.link.partition('=')[2].title()} "
            check.jana.say(check.group, typed, anonymous=True)

        check.group.anonymous_admins, check.invite = [check.jana], type_it
        found = await check.run()
    assert not found.stopped and found.membership.verdict is UNCLEAR and check.is_tidy()


async def test_the_trial_stops_at_one_slow_call_and_lost_connections_are_no_findings(sqlite_url):
    async with Checking(sqlite_url, {"ephemeral_counts": False}) as check:

        def lag(call):
            check.now += 2 * call.params.get("text", "").endswith("call 30.")

        check.tg.on_call(lag)
        check.tg.fail("502", "editEphemeralMessageText")
        check.tg.fail("drop", "getUpdates", times=2)
        check.tg.fail("429", "sendPhoto")
        found = await check.run()
    assert found.as_assumed and verdicts(found) == [YES, YES, YES, UNCLEAR]
    assert not [call for call in check.tg.calls if call.params.get("text", "").endswith("call 31.")]


async def test_a_slow_person_gets_there_and_only_their_taps_count(sqlite_url):
    async with Checking(sqlite_url, {"ephemeral_counts": False}) as check:
        petr, meddling = check.tg.person("Petr"), []

        def meddle():
            check.group.join(petr)
            message, button = petr.button(check.group, "I see no hand")
            meddling.append(petr.press(message, button.data))

        check.thinks, check.upon["Do you see"] = 40, meddle
        found = await check.run()
    assert found.settings() == FREE and found.as_assumed
    assert meddling[0].toast.text == "This is someone else's check."


@pytest.mark.parametrize(
    ("step", "act", "why"),
    [
        ("Do you see", lambda check: setattr(check, "taps", ()), "Nobody answered"),
        ("Begin", lambda check: setattr(check, "taps", ["Not in this group"]), "wrong group"),
        ("s to go", lambda check: check.task.cancel(), INTERRUPTED),
    ],
)
async def test_a_check_that_is_cut_short_tidies_up(sqlite_url, step, act, why):
    async with Checking(sqlite_url) as check:
        check.upon[step] = lambda: act(check)
        found = await check.run()
    assert why in found.stopped and found.stopped in check.report and not found.as_assumed
    assert found.settings() == {} and check.is_tidy() and not check.tg.unconfirmed


async def test_ctrl_c_while_a_message_is_on_its_way(sqlite_url):
    async with Checking(sqlite_url) as check:
        check.tg.on_call(lambda call: call.method == "sendPhoto" and check.task.cancel())
        assert (await check.run()).stopped == INTERRUPTED
    assert check.is_tidy()


@pytest.mark.parametrize(
    ("act", "why"),
    [
        (lambda check: check.group.remove_bot(check.jana), "removed"),
        (lambda check: check.group.upgrade(), "became"),
    ],
)
async def test_a_lost_group_is_not_taken_for_a_finding(sqlite_url, act, why):
    async with Checking(sqlite_url, group={"supergroup": False}) as check:
        check.tg.on_call(lambda call: "ephemeral_message_parameters" in call.params and act(check))
        found = await check.run()
    assert why in found.stopped and not amiss(found) and found.settings() == {}
    assert not check.group.has_bot and "The bot is out of the group." in check.said
