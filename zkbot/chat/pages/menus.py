"""The guides and the menus."""

from dataclasses import replace

from zkbot.chat.core.request import Where
from zkbot.chat.pages.declaring import Form, Lookup, Pages, Who
from zkbot.games.views.game_views import venue
from zkbot.store import groups, players
from zkbot.values.buttons import Page
from zkbot.values.pages import GamesView, MenuView, MineView, OpenGame

_GAMES = 50

pages = Pages()


@pages.declare(Page.HELP, Page.SETTINGS, Page.HOUSE, who=Who.ANY_MEMBER, where=Where.ANY)
@pages.declare(Page.PACE, Page.QUIET, Page.RESTART, who=Who.ANY_MEMBER, where=Where.GROUP)
@pages.declare(Page.WELCOME, Page.SOLO, who=Who.ANY_MEMBER, where=Where.PRIVATE)
def _menu(asked: Lookup) -> MenuView:
    return MenuView(venue(asked.conn, asked.group), asked.page, asked.first)


@pages.declare(Page.RULES, who=Who.ANY_MEMBER, where=Where.ANY, at_table=True)
@pages.declare(Page.CRIB, who=Who.ANY_MEMBER, where=Where.ANY, at_table=True, form=Form.PICTURE)
def _rules(asked: Lookup) -> MenuView:
    """The rules in force: in mid-round, those that it was dealt with. The choice is 1 if the next differ."""
    group, table = asked.group, asked.table
    game, ahead = group.games.get(table), group.options_at(table).rules
    in_force = game.running.round.rules if game and game.running else ahead
    shown = replace(venue(asked.conn, group, table=table), options=replace(group.options, rules=in_force))
    return MenuView(shown, asked.page, int(in_force != ahead))


@pages.declare(Page.MINE, who=Who.ANY_MEMBER, where=Where.ANY)
def _mine(asked: Lookup) -> MineView:
    me, here = players.find(asked.conn, asked.group.chat_id), venue(asked.conn, asked.group)
    if me is None:
        return MineView(here, {})
    switches = {"forced_moves": me.forced_moves, "private_hand": me.private_hand}
    chosen = {name: "on" if value else "off" for name, value in switches.items()}
    return MineView(here, chosen | {"notices": me.notices})


@pages.declare(Page.GAMES, who=Who.ANY_MEMBER, where=Where.PRIVATE)
def _games(asked: Lookup) -> GamesView:
    me, games = players.find(asked.conn, asked.group.chat_id), []
    for each in groups.of_player(asked.conn, me.id) if me else ():
        for table, game in each.games.items():
            if me and (deal := game.running) and (seat := deal.seat_still_in(me.id)) is not None:
                my_turn, named = seat == deal.round.turn, len(each.games) > 1
                playing = tuple(other.player for other in deal.seats)
                games.append(
                    OpenGame(each.id, each.title, each.solo, my_turn, table, named, game.pace, playing)
                )
    games.sort(key=lambda game: not game.my_turn)
    named_players = {player for game in games[:_GAMES] if game.named for player in game.players}
    return GamesView(venue(asked.conn, asked.group, named_players), games[:_GAMES])
