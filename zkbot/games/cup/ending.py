"""The end of a cup, and what corrections do to it afterwards."""

from zkbot.cup import ranking
from zkbot.cup.state import OpenCup, PastCup, Standing
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.games.cup import online, real_cards
from zkbot.games.cup.events import CupCancelled, CupChanged, CupEnded, PodiumCorrected
from zkbot.games.cup.keeping import hold, open_cup
from zkbot.games.league.events import GuestChanged, RewriteProposed, RoundRewritten
from zkbot.store import cups
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Note, Phrase

on = Reactions()


def end(room: Room, cup: OpenCup, by: int | None) -> None:
    """Stop what is being played, and end the cup with the standings so far. With none, it is cancelled."""
    cut_short = bool(cup.playing) or cup.goes_on
    if cup.real_cards:
        real_cards.withdraw_sheets(room)
    else:
        online.clear_tables(room, by)
    real_cards.dismiss_guests(room, cup, cup.new_guests)
    hold(room, None)
    if not any(stage.rounds for stage in cup.stages):
        room.tell(CupCancelled(cup, by))
        return
    ranked = cups.standings(room.conn, room.group.id, cup.stages)
    stages = [stage for stage in cup.stages if stage.rounds]
    past = PastCup(cup.rules, cup.real_cards, stages, cut_short, cup.withdrawn, ranking.podium(ranked))
    room.tell(CupEnded(cup, cups.add(room.conn, room.group.id, past, room.now), ranked))


@on(RewriteProposed)
def _ask_about_podium(room: Room, proposed: RewriteProposed) -> None:
    if not proposed.before:
        return
    of_round = cups.by_round(room.conn, room.group.id)
    for played in proposed.after:
        if archived := of_round.get(played.number):
            wanted = {played.number: [] if played.voided else played.results}
            if not ranking.same_steps(archived.cup.podium, _podium(room, archived.cup, wanted)):
                proposed.questions.append(Note(Phrase.ASK_CUP_PODIUM, {"cup": archived.number}))


@on(RoundRewritten)
def _follow_round(room: Room, rewritten: RoundRewritten) -> None:
    if cup := open_cup(room):
        online.note_scores(room, cup)
        room.at(NO_TABLE).tell(CupChanged())
    if archived := cups.by_round(room.conn, room.group.id).get(rewritten.after.number):
        _rank_again(room, archived)


@on(GuestChanged)
def _follow_heir(room: Room, event: GuestChanged) -> None:
    """Add up the scores of someone who played a cup under two names."""
    for archived in cups.of_group(room.conn, room.group.id):
        if any(event.heir in table.players for stage in archived.cup.stages for table in stage.tables):
            _rank_again(room, archived)


def _rank_again(room: Room, archived: cups.Archived) -> None:
    cup, before = archived.cup, archived.cup.podium
    cup.podium = _podium(room, cup, {})
    if set(cup.podium) != set(before):
        cups.save(room.conn, room.group.id, archived)
        room.at(NO_TABLE).tell(PodiumCorrected(archived.number, not ranking.same_steps(before, cup.podium)))


def _podium(room: Room, cup: PastCup, instead: ranking.Rounds) -> list[Standing]:
    rounds = {**cups.rounds_of(room.conn, room.group.id, cup.stages), **instead}
    return ranking.podium(ranking.standings(cup.stages, rounds))
