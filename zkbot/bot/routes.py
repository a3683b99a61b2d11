"""Every command and every button, and where it leads."""

from zkbot.games import (
    browsing,
    corrections,
    dealing,
    hands,
    lobby,
    options,
    privacy,
    seasons,
    solo,
    stopping,
    table_buttons,
    taps,
)
from zkbot.games.gate import Route, Where
from zkbot.games.visit import answer_no
from zkbot.values.buttons import Act, Page

_ANYWHERE = {
    "start": Route(browsing.start, Where.AFAR),
    "pause": Route(table_buttons.pause, Where.GROUP, perishable=True),
    "resume": Route(table_buttons.resume, Where.GROUP, perishable=True),
    "stop": Route(stopping.ask_to_stop, ranked=True, perishable=True),
    "deal": Route(dealing.deal_next, perishable=True),
    "leaderboard": Route(browsing.page(Page.LEADERBOARD), Where.GROUP),
    "stats": Route(browsing.stats),
    "season": Route(browsing.page(Page.SEASONS), Where.GROUP),
    "correct": Route(browsing.page(Page.CORRECTIONS), Where.GROUP),
    "export": Route(browsing.export, Where.GROUP),
    "settings": Route(options.settings, ranked=True),
    "rules": Route(browsing.page(Page.RULES)),
    "help": Route(browsing.page(Page.HELP)),
    "forgetme": Route(privacy.ask_to_forget),
}

GROUP_COMMANDS = _ANYWHERE | {
    "new": Route(lobby.new_table, perishable=True),
    "join": Route(lobby.join, perishable=True),
    "leave": Route(lobby.leave, perishable=True),
    "hand": Route(hands.open_panel, perishable=True),
    "table": Route(lobby.bring_table),
    "solo": Route(solo.offer, Where.PRIVATE),
}

PRIVATE_COMMANDS = _ANYWHERE | {
    "new": Route(solo.offer),
    "join": Route(lobby.join, Where.GROUP),
    "leave": Route(stopping.ask_to_stop, perishable=True),
    "hand": Route(browsing.page(Page.GAMES)),
    "table": Route(browsing.page(Page.GAMES)),
    "solo": Route(solo.offer),
    "leaderboard": Route(browsing.page(Page.LEAGUE)),
}

TYPED_SETTING = Route(options.settings, ranked=True, perishable=True)

ALIASES = {"tabulka": "leaderboard", "pravidla": "rules", "oprava": "correct"}

BUTTONS = {
    Act.NEW: Route(lobby.new_table, Where.GROUP),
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
    Act.RESUME: Route(table_buttons.resume, Where.AFAR),
    Act.AGREE: Route(table_buttons.agree, Where.AFAR),
    Act.DISAGREE: Route(table_buttons.disagree, Where.AFAR),
    Act.KICK: Route(table_buttons.kick, Where.AFAR),
    Act.STAND_IN: Route(table_buttons.stand_in, Where.AFAR),
    Act.SOLO: Route(solo.begin, Where.PRIVATE),
    Act.SOLO_ANEW: Route(solo.begin_anew, Where.PRIVATE),
    Act.PAGE: Route(browsing.turn_page),
    Act.STATS: Route(browsing.pick_stats, Where.GROUP),
    Act.SET: Route(options.set_option, ranked=True),
    Act.SET_MINE: Route(options.set_mine),
    Act.ASK_CLOSE_SEASON: Route(seasons.ask_to_close, Where.GROUP, ranked=True),
    Act.VOID: Route(corrections.void_round, Where.GROUP, ranked=True, prepare=corrections.foresee),
    Act.SIZE: Route(corrections.set_size, Where.GROUP, ranked=True),
    Act.RESTART: Route(corrections.restart_match, Where.GROUP, ranked=True),
    Act.RESIGN: Route(lobby.resign, Where.GROUP),
    Act.STOP: Route(stopping.stop, ranked=True),
    Act.CLEAR: Route(stopping.clear_abandoned, Where.GROUP),
    Act.CLOSE_SEASON: Route(seasons.close_by_hand, Where.GROUP, ranked=True),
    Act.FORGET: Route(privacy.forget),
    Act.CANCEL: Route(answer_no, ranked=True),
}
