"""What each player chooses for themselves."""

from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.use_case import UseCases
from zkbot.games.core.visit import Visit
from zkbot.rules.round import legal_moves
from zkbot.store import players, watchers
from zkbot.values.actions import SetMine
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import SWITCH, Notices

cases = UseCases()


@cases.takes(SetMine)
def set_mine(visit: Visit, chosen: SetMine) -> Done:
    name, value = chosen.name, chosen.value
    if name == "notices" and value in set(Notices):
        players.change(visit.conn, visit.register(), notices=value)
    elif name in ("forced_moves", "private_hand") and value in SWITCH:
        players.change(visit.conn, visit.register(), **{name: SWITCH[value]})
    elif name == "tables" and value in SWITCH and not visit.group.solo:
        (watchers.add if SWITCH[value] else watchers.remove)(visit.conn, visit.group.id, visit.register())
    else:
        raise Refused(Phrase.STALE)
    for each in visit.tables() if name == "forced_moves" else ():
        if (deal := each.running) and deal.on_turn.player == visit.my_id:
            deal.clock.forced = SWITCH[value] and len(legal_moves(deal.round)) == 1
    return Done(Note(Phrase.SAVED_MINE, {"option": name, "value": value}))
