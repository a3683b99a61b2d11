"""Every command and every button, and where it leads."""

from zkbot.games.chat import browsing, options, preferences, privacy, writing
from zkbot.games.clock import slow_play
from zkbot.games.core.dialogs import answer_no
from zkbot.games.gate import Route, Where
from zkbot.games.league import confirming, corrections, guests, seasons, sheets
from zkbot.games.table import dealing, decisions, hands, lobby, opening, solo, stopping, taps
from zkbot.values.actions import Act
from zkbot.values.buttons import Page

_STOP = Route(stopping.ask_to_stop, ranked=True, perishable=True, at_table=True)
_SETTINGS = Route(options.settings, ranked=True)
_RULES = Route(options.show_rules)
_LAST = {"help": Route(browsing.page(Page.HELP)), "forgetme": Route(privacy.ask_to_forget)}

# The two command menus, in order.
GROUP_MENU = {
    "new": Route(opening.new_table, perishable=True),
    "join": Route(lobby.join, perishable=True, at_table=True),
    "hand": Route(hands.open_panel, perishable=True, at_table=True),
    "table": Route(lobby.bring_table, at_table=True),
    "leave": Route(lobby.leave, perishable=True, at_table=True),
    "record": Route(writing.record, Where.GROUP, perishable=True),
    "leaderboard": Route(browsing.page(Page.LEADERBOARD)),
    "stats": Route(browsing.stats),
    "settings": _SETTINGS,
    "rules": _RULES,
    "help": _LAST["help"],
}
PRIVATE_MENU = {
    "solo": Route(solo.offer),
    "hand": Route(browsing.page(Page.GAMES)),
    "leaderboard": Route(browsing.page(Page.LEAGUE)),
    "stats": Route(browsing.stats),
    "rules": _RULES,
    "settings": _SETTINGS,
    "stop": _STOP,
    **_LAST,
}

GROUP_COMMANDS = GROUP_MENU | {
    "deal": Route(dealing.deal_next, perishable=True, at_table=True),
    "season": Route(browsing.page(Page.SEASONS), Where.GROUP),
    "pause": Route(decisions.pause, Where.GROUP, perishable=True, at_table=True),
    "stop": _STOP,
    "export": Route(browsing.export, Where.GROUP),
    "correct": Route(writing.correct, Where.GROUP, ranked=True),
    "forgetme": _LAST["forgetme"],
    "start": Route(browsing.start, Where.AFAR),
    "resume": Route(decisions.resume, Where.GROUP, perishable=True, at_table=True),
    "away": Route(slow_play.away_by_command, Where.GROUP, perishable=True, at_table=True, reads_text=True),
    "nudge": Route(slow_play.nudge, Where.GROUP, perishable=True, at_table=True),
    "solo": Route(solo.offer, Where.PRIVATE),
}
PRIVATE_COMMANDS = {
    **GROUP_COMMANDS,
    **PRIVATE_MENU,
    "new": PRIVATE_MENU["solo"],
    "table": PRIVATE_MENU["hand"],
    "join": Route(lobby.join, Where.GROUP),
    "leave": _STOP,
}

TYPED_SETTING = Route(options.settings, ranked=True, perishable=True)

ALIASES = {
    "tabulka": "leaderboard",
    "pravidla": "rules",
    "zapis": "record",
    "oprava": "correct",
    "pryc": "away",
    "stouchni": "nudge",
}

# `Act.PICK_TABLE` leads where its command does.
BUTTONS = {
    Act.NEW: Route(opening.new_table, Where.GROUP),
    Act.ANOTHER_TABLE: Route(opening.another_table, Where.GROUP),
    Act.SET_UP: Route(options.set_up, Where.GROUP, ranked=True),
    Act.SET_TABLE: Route(options.set_table, Where.GROUP, ranked=True),
    Act.UNSEAT: Route(lobby.unseat, Where.GROUP, ranked=True),
    Act.JOIN: Route(lobby.join, Where.GROUP),
    Act.LEAVE: Route(lobby.leave, Where.GROUP),
    Act.DEAL: Route(dealing.deal_next, Where.AFAR),
    Act.PRACTICE: Route(lobby.set_practice, Where.GROUP, ranked=True),
    Act.ADD_COMPUTER: Route(lobby.add_computer, Where.GROUP),
    Act.DROP_COMPUTER: Route(lobby.drop_computer, Where.GROUP),
    Act.PANEL: Route(hands.open_panel, Where.GROUP),
    Act.PRIVATE: Route(hands.link_to_private, Where.GROUP),
    Act.BRING_HAND: Route(hands.bring_hand, Where.AFAR),
    Act.PLAY: Route(taps.play, Where.AFAR),
    Act.CHOOSE: Route(taps.choose, Where.AFAR),
    Act.GIVE_IN: Route(taps.give_in, Where.GROUP),
    Act.BACK: Route(taps.back, Where.AFAR),
    Act.HINT: Route(taps.hint, Where.PRIVATE),
    Act.RESUME: Route(decisions.resume, Where.AFAR),
    Act.AGREE: Route(decisions.agree, Where.AFAR),
    Act.DISAGREE: Route(decisions.disagree, Where.AFAR),
    Act.KICK: Route(decisions.kick, Where.AFAR, ranked=True),
    Act.REMOVE: Route(decisions.remove, Where.GROUP, ranked=True),
    Act.CONSENT: Route(stopping.consent, Where.AFAR),
    Act.MORE: Route(slow_play.more, Where.AFAR),
    Act.NUDGE: Route(slow_play.nudge, Where.AFAR),
    Act.AWAY: Route(slow_play.away, Where.AFAR),
    Act.STAND_IN: Route(decisions.stand_in, Where.AFAR),
    Act.SOLO: Route(solo.begin, Where.PRIVATE),
    Act.SOLO_ANEW: Route(solo.begin_anew, Where.PRIVATE),
    Act.PAGE: Route(browsing.turn_page),
    Act.STATS: Route(browsing.pick_stats, Where.GROUP),
    Act.SET: Route(options.set_option, ranked=True),
    Act.SET_MINE: Route(preferences.set_mine, Where.AFAR),
    Act.ASK_CLOSE_SEASON: Route(seasons.ask_to_close, Where.GROUP, ranked=True),
    Act.VOID: Route(corrections.void_round, Where.GROUP, ranked=True, prepare=corrections.foresee),
    Act.SIZE: Route(corrections.set_size, Where.GROUP, ranked=True),
    Act.ASK_RESTART: Route(corrections.ask_to_restart, Where.GROUP, ranked=True),
    Act.RESTART_NOW: Route(corrections.restart_now, Where.GROUP, ranked=True),
    Act.RESTART: Route(corrections.restart_match, Where.GROUP, ranked=True),
    Act.RESIGN: Route(lobby.resign, Where.GROUP),
    Act.STOP: Route(stopping.stop, ranked=True),
    Act.CLEAR: Route(stopping.clear_abandoned, Where.GROUP, ranked=True),
    Act.CLOSE_SEASON: Route(seasons.close_by_hand, Where.GROUP, ranked=True),
    Act.FORGET: Route(privacy.forget),
    Act.NEW_SHEET: Route(sheets.next_sheet, Where.GROUP, ranked=True),
    Act.PLACE: Route(sheets.place, Where.GROUP, ranked=True),
    Act.AMEND_SHEET: Route(sheets.amend, Where.GROUP, ranked=True),
    Act.CONFIRM_SHEET: Route(confirming.confirm, Where.GROUP, ranked=True),
    Act.VOID_ANYWAY: Route(
        corrections.void_anyway, Where.GROUP, ranked=True, prepare=corrections.foresee_anyway
    ),
    Act.CLAIM_GUEST: Route(guests.claim, Where.GROUP),
    Act.HAND_OVER: Route(guests.hand_over, Where.GROUP, ranked=True, prepare=guests.foresee),
    Act.ERASE_GUEST: Route(guests.erase, Where.GROUP, ranked=True),
    Act.CANCEL: Route(answer_no, ranked=True),
}
