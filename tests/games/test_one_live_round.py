"""Whatever anyone does at whichever table, nobody is in two live rounds whose clocks run."""

from collections import Counter

from tests.games.test_offers import PEOPLE, Evening, conn  # noqa: F401
from zkbot.games import gate
from zkbot.games.core.answers import Refused
from zkbot.values import actions
from zkbot.values.notes import Phrase
from zkbot.values.options import DAY

TRIED = (actions.Join, actions.DealNext, actions.Pause, actions.Resume, actions.Leave)


def act(evening, actor, table):
    """Take an offer, change the pace as the admin, or open a table. Returns the answer."""

    def do(visit):
        visit, chance = visit.at(table), evening.chance
        if not visit.open_game:
            return gate.perform(visit, actions.AnotherTable(0, visit.register(), practice=False))
        if actor.admin and chance.random() < 0.5:
            return gate.perform(visit, actions.PickPace(visit.stamp, visit.me, chance.choice([90, 90, DAY])))
        offered = [each for each in gate.offers_to(visit) if isinstance(each, TRIED)]
        answer = gate.perform(visit, chance.choice(offered))
        assert not isinstance(answer, Refused)
        if getattr(answer, "choices", None) and chance.random() < 0.3:
            gate.perform(visit, answer.choices[0].action)
        return answer

    return evening.visit(actor, do)


def test_no_path_leads_into_two_live_rounds(conn):  # noqa: F811
    evening, refusals, side_by_side = Evening(conn, seed=1), set(), 0
    for actor in PEOPLE:
        evening.visit(actor, lambda visit: visit.register())
    for _ in range(700):
        evening.now += evening.chance.choice([1] * 30 + [2000])
        answer = act(evening, evening.chance.choice(PEOPLE[:6]), evening.chance.choice([1, 2, 3]))
        refusals.add(isinstance(answer, Refused) and answer.note.word)
        games = evening.group.games.values()
        live = [
            game.running for game in games if game.running and game.pace == 90 and not game.running.paused
        ]
        rounds_of = Counter(deal.seats[seat].player for deal in live for seat in deal.round.still_in())
        assert set(rounds_of.values()) <= {1}
        side_by_side += len(live) > 1
    assert side_by_side and Phrase.ONE_LIVE_ROUND in refusals
