"""The steps of the check, in order."""

import asyncio
from contextlib import suppress

from zkbot.bot.hearing import host_of
from zkbot.commands.check import alone, calls, limit
from zkbot.commands.check.findings import Findings, Stopped, Verdict
from zkbot.commands.check.group import Group
from zkbot.commands.check.hand import Hand
from zkbot.commands.check.invitation import invitation
from zkbot.commands.check.probe import Json, Probe
from zkbot.commands.check.terminal import Terminal
from zkbot.commands.check.updates import Updates
from zkbot.errors import Fatal
from zkbot.settings import Settings

INTERRUPTED = "It was interrupted."


async def tour(settings: Settings, terminal: Terminal) -> Findings:
    """Run the check. Raises `Fatal` if it ends before there is a test group."""
    findings = Findings()
    probe = Probe(settings, terminal, findings.calls)
    updates = Updates(probe, terminal)
    terminal.say("The check takes about five minutes, with Telegram at hand. Ctrl-C stops it and tidies up.")
    terminal.say("\n1/7 Making sure that the bot is stopped")
    await alone.refuse_running_bot(settings.database, terminal)
    try:
        await probe.open()
        start = await _find_a_group(probe, updates, terminal, settings)
        findings.setting = _describe(settings, probe, start)
        group = Group(probe, updates, terminal, start)
        try:
            terminal.say(f"    The bot is in {start['chat'].get('title')!r}. The next steps are there too.")
            await _in_the_group(group, settings, findings)
        except Stopped as why:
            findings.stopped = str(why)
        except asyncio.CancelledError:
            findings.stopped = INTERRUPTED
        finally:
            terminal.say(f"\n{findings.stopped}\nTidying up" if findings.stopped else "\nTidying up")
            await group.tidy()
            await _hand_back(updates, terminal)
    except Stopped as why:
        raise Fatal(str(why)) from None
    finally:
        await probe.close()
    return findings


async def _find_a_group(probe: Probe, updates: Updates, terminal: Terminal, settings: Settings) -> Json:
    probe.record("getMe", "")
    if probe.bot.bot.can_join_groups is False:
        raise Fatal(f"@{probe.bot.username} may not join groups: allow it with @BotFather.")
    await alone.refuse_webhook(probe)
    await updates.start()
    probe.record("getUpdates", "")
    await calls.set_up(probe, settings)
    terminal.say("\n2/7 A test group")
    return await invitation(updates, terminal, probe.bot.username)


async def _in_the_group(group: Group, settings: Settings, findings: Findings) -> None:
    say, hand = group.terminal.say, Hand(group)
    await group.ask(
        "The check sends a few silent messages here. At the end the bot deletes them and leaves.",
        begin="Begin",
        wrong="Not in this group",
    )
    tap = await group.wait("begin", "wrong")
    if group.updates.choice_in(tap) == "wrong":
        await group.answer(tap)
        raise Stopped("That was the wrong group: check again, in a new one.")
    await group.answer(tap, "with a toast", text="Watch for 20 seconds.")

    say("\n3/7 Tables, pictures, files and membership")
    for step in calls.table, calls.photo, calls.document:
        await step(group)
    findings.membership = await calls.membership(group)
    say("\n4/7 The private chat")
    await calls.private_chat(group, settings.app_url)

    say("\n5/7 A hand in the group")
    findings.hand_shows = await hand.shows()
    if findings.hand_shows.verdict is not Verdict.YES:
        say("    There is no hand, so steps 6 and 7 are left out.")
        return
    findings.hidden_command = await hand.command_is_hidden()
    say("\n6/7 A late edit of the hand")
    findings.late_edit = await hand.late_edit_arrives()
    if findings.late_edit.verdict is Verdict.NO:
        say("    Hands belong in the private chat then, so step 7 is left out.")
        return
    say("\n7/7 The group's limit")
    findings.ephemeral_counts = await limit.ephemeral_counts(group, hand.address)


async def _hand_back(updates: Updates, terminal: Terminal) -> None:
    with suppress(Stopped):
        await updates.finish()
        if left := updates.left_for_the_bot:
            terminal.say(f"    Updates that Telegram still holds for the bot's next start: {left}.")


def _describe(settings: Settings, probe: Probe, start: Json) -> str:
    server = (
        "api.telegram.org" if host_of(settings.api_url) == "api.telegram.org" else "another Bot API server"
    )
    group = "forum" if start["chat"].get("is_forum") else start["chat"]["type"]
    privacy = "off" if probe.bot.bot.can_read_all_group_messages else "on"
    return f"On {server}, in a {group}, with privacy mode {privacy}"
