"""Playing alone against the computer."""

from zkbot.games.core.answers import Confirm, Done, Refused, yes_or_no
from zkbot.games.core.rights import require_asker, require_this_round
from zkbot.games.core.use_case import UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.table import opening, set_up
from zkbot.games.table.dealing import deal_round
from zkbot.games.table.finish import abandon_game
from zkbot.rules.cards import MAX_SEATS
from zkbot.values.actions import Solo, SoloAnew
from zkbot.values.notes import Note, Phrase

cases = UseCases()


def _may_begin(visit: Visit, chosen: Solo | SoloAnew) -> None:
    if not visit.group.solo or not 0 < chosen.opponents < MAX_SEATS:
        raise Refused(Phrase.STALE)
    if isinstance(chosen, SoloAnew):
        require_asker(visit, chosen)
        require_this_round(visit, chosen.subject)


@cases.takes(Solo, _may_begin)
def begin(visit: Visit, chosen: Solo) -> Done | Confirm:
    """Deal against these opponents, or ask first if that throws a round away."""
    anew = SoloAnew(visit.stamp, visit.sign(), chosen.opponents, chosen.strong)
    return (
        yes_or_no(visit.table, Note(Phrase.ASK_SOLO_ANEW), anew) if visit.running else begin_anew(visit, anew)
    )


@cases.takes(SoloAnew, _may_begin)
def begin_anew(visit: Visit, chosen: SoloAnew) -> Done:
    secret = visit.game.secret if visit.open_game else ""
    abandon_game(visit)
    opening.open_for_actor(visit, practice=False)
    visit.game.secret = secret  # So that an open Mini App stays with its player.
    for _ in range(chosen.opponents):
        set_up.seat_computer(visit.game, chosen.strong)
    deal_round(visit, by=visit.me)
    return Done()
