"""Every command and every button, and where it leads."""

from dataclasses import replace
from functools import partial

from zkbot.chat.core.questions import answer_no
from zkbot.chat.core.request import Where
from zkbot.chat.core.route import Route, button, table_command
from zkbot.chat.cup import routes as cup
from zkbot.chat.group import browsing, privacy, settings
from zkbot.chat.league import commands as league_commands
from zkbot.chat.league import copies, corrections, importing
from zkbot.chat.table import commands, picking_up, results
from zkbot.values import actions
from zkbot.values.buttons import Page
from zkbot.wording.catalogue import spellings

ANY, GROUP, PRIVATE, FROM_A_SEAT = Where.ANY, Where.GROUP, Where.PRIVATE, Where.FROM_A_SEAT

_STOP = table_command(actions.AskToStop, ANY)
_SETTINGS = Route(settings.settings, concerns_admins=True)
_RULES = Route(settings.show_rules)
_SOLO = Route(commands.solo, PRIVATE, at_table=True, reads_text=True)
_LAST = {"help": Route(browsing.page(Page.HELP)), "forgetme": Route(privacy.ask_to_forget)}

# The two command menus, in order.
GROUP_MENU = {
    "new": Route(commands.new, perishable=True),
    "join": Route(commands.join, GROUP, at_table=True, perishable=True),
    "hand": Route(picking_up.open_panel, at_table=True, perishable=True),
    "table": Route(commands.table, at_table=True),
    "leave": table_command(actions.Leave, GROUP),
    "record": Route(league_commands.record, GROUP, perishable=True),
    "leaderboard": Route(browsing.leaderboard),
    "stats": Route(browsing.stats),
    "settings": _SETTINGS,
    "rules": _RULES,
    "help": _LAST["help"],
}
PRIVATE_MENU = {
    "solo": _SOLO,
    "hand": Route(browsing.page(Page.GAMES)),
    "leaderboard": Route(browsing.leaderboard),
    "stats": Route(browsing.stats),
    "rules": _RULES,
    "settings": _SETTINGS,
    "stop": _STOP,
    **_LAST,
}

GROUP_COMMANDS = GROUP_MENU | {
    "deal": Route(commands.deal, at_table=True, perishable=True),
    "cup": cup.COMMAND,
    "season": Route(browsing.page(Page.SEASONS), GROUP),
    "pause": table_command(actions.Pause, GROUP),
    "stop": _STOP,
    "export": Route(browsing.export, GROUP, concerns_admins=True),
    "import": Route(importing.begin, GROUP, concerns_admins=True),
    "correct": Route(league_commands.correct, GROUP, concerns_admins=True),
    "forgetme": _LAST["forgetme"],
    "start": Route(browsing.start, FROM_A_SEAT),
    "resume": table_command(actions.Resume, GROUP),
    "away": Route(commands.away, GROUP, at_table=True, perishable=True, reads_text=True),
    "nudge": table_command(actions.Nudge, GROUP, says_result=True),
    "solo": _SOLO,
}
PRIVATE_COMMANDS = {
    **GROUP_COMMANDS,
    **PRIVATE_MENU,
    "new": _SOLO,
    "table": PRIVATE_MENU["hand"],
    "leave": _STOP,
}

TYPED_SETTING = replace(_SETTINGS, perishable=True)

ALIASES: dict[str, str] = dict(map(str.split, spellings("command-aliases")))

_at_table = partial(button, at_table=True)

# `PickTable` leads where its command does.
BUTTONS = {
    # The lobby
    **button(actions.NewTable, GROUP),
    **button(actions.AnotherTable, GROUP),
    **_at_table(actions.SetUp, GROUP, commands.set_up, concerns_admins=True),
    **_at_table(actions.SetTable, GROUP),
    **_at_table(actions.OpenLobby, GROUP),
    **_at_table(actions.FinalHands, FROM_A_SEAT, results.show_final_hands),
    **_at_table(actions.Unseat, GROUP),
    **_at_table(actions.FreeSeat, GROUP),
    **_at_table(actions.Join, GROUP),
    **_at_table(actions.Leave, GROUP),
    **_at_table(actions.DealNext, FROM_A_SEAT, commands.deal_next),
    **_at_table(actions.SetPractice, GROUP),
    **_at_table(actions.AddComputer, GROUP),
    **_at_table(actions.DropComputer, GROUP),
    **_at_table(actions.Solo, PRIVATE, commands.begin_solo),
    **_at_table(actions.SoloAnew, PRIVATE, commands.begin_solo_anew),
    # The hand
    **_at_table(actions.OpenPanel, GROUP, picking_up.open_panel),
    **_at_table(actions.GoPrivate, GROUP, picking_up.link_to_private),
    **_at_table(actions.BringHand, FROM_A_SEAT, picking_up.bring_hand),
    **_at_table(actions.Play, FROM_A_SEAT, picking_up.tap_hand),
    **_at_table(actions.Choose, FROM_A_SEAT, picking_up.tap_hand),
    **_at_table(actions.Back, FROM_A_SEAT, picking_up.tap_hand),
    **_at_table(actions.AskHint, PRIVATE, picking_up.tap_hand),
    **_at_table(actions.GiveInAtTable, GROUP, picking_up.make_move),
    # The round
    **_at_table(actions.Pause, GROUP),
    **_at_table(actions.Resume, FROM_A_SEAT),
    **_at_table(actions.Agree, FROM_A_SEAT),
    **_at_table(actions.Disagree, FROM_A_SEAT),
    **_at_table(actions.StandIn, FROM_A_SEAT),
    **_at_table(actions.Kick, FROM_A_SEAT),
    **_at_table(actions.Remove, FROM_A_SEAT),
    **_at_table(actions.Resign, GROUP),
    **_at_table(actions.More, FROM_A_SEAT, commands.more),
    **_at_table(actions.Nudge, FROM_A_SEAT),
    **_at_table(actions.Away, FROM_A_SEAT),
    **_at_table(actions.AskToStop, ANY),
    **_at_table(actions.Stop, ANY),
    **_at_table(actions.Consent, FROM_A_SEAT),
    **_at_table(actions.ClearTable, GROUP),
    # The group
    **button(actions.TurnPage, ANY, browsing.turn_page),
    **button(actions.PickStats, GROUP, browsing.pick_stats),
    **button(actions.SetOption, ANY, settings.set_option, concerns_admins=True),
    **_at_table(actions.PickPace, GROUP),
    **button(actions.SetMine, FROM_A_SEAT, settings.set_mine),
    **button(actions.Forget, ANY, privacy.forget),
    **button(actions.No, FROM_A_SEAT, answer_no, concerns_admins=True),
    **cup.BUTTONS,
    # The league
    **button(actions.ImportLeague, GROUP),
    **button(actions.StopCopies, PRIVATE, copies.stop),
    **button(actions.AskToCloseSeason, GROUP),
    **button(actions.CloseSeason, GROUP),
    **button(actions.Void, GROUP, corrections.void),
    **button(actions.VoidAnyway, GROUP, corrections.void_anyway),
    **button(actions.SetSize, GROUP, corrections.set_size),
    **button(actions.AskToRestart, GROUP),
    **button(actions.RestartNow, GROUP),
    **button(actions.RestartMatch, GROUP, corrections.restart_match),
    **button(actions.ClaimGuest, GROUP, corrections.claim_guest),
    **button(actions.HandOver, GROUP, corrections.hand_over),
    **button(actions.EraseGuest, GROUP, corrections.erase_guest),
    **button(actions.NewSheet, GROUP),
    **button(actions.PlaceOnSheet, GROUP),
    **button(actions.AmendSheet, GROUP),
    **button(actions.ConfirmSheet, GROUP),
    **button(actions.ConfirmAnyway, GROUP),
    **button(actions.PutRight, GROUP),
    **button(actions.ForgetNicknames, GROUP, corrections.forget_nicknames),
}
