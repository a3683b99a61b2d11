"""Dealing a round to those seated."""

from zkbot.games.core.arguments import require_between_rounds
from zkbot.games.core.outlook import as_it_stands, is_latest, match_ahead, next_dealer
from zkbot.games.core.rights import require_seat
from zkbot.games.core.room import ABOUT_A_ROUND, Refused, Room
from zkbot.games.core.visit import Visit
from zkbot.games.table import in_app, lobby, turns
from zkbot.games.table.hands import offer_private, post_hand
from zkbot.rules import round as rules
from zkbot.rules.cards import FULL_DEAL, MIN_SEATS, pack_for
from zkbot.rules.record import Record
from zkbot.store import outbox, players, rounds
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload, read_payload
from zkbot.store.snapshot import CALM_TURN, Clock, Deal, Seat
from zkbot.values.buttons import SetupMenu
from zkbot.values.ids import is_person
from zkbot.values.notes import Phrase


def deal_next(visit: Visit) -> None:
    game = require_between_rounds(visit)
    require_seat(visit)
    lobby.call_the_roll(visit)
    if len(game.seated) < MIN_SEATS:
        raise Refused(Phrase.TOO_FEW)
    deal_round(visit, by=visit.sender.id)


def deal_round(room: Room, by: int) -> None:
    group, game, house = room.group, room.game, room.game.rules
    match = match_ahead(room.conn, group, game)
    due = next_dealer(game, match, house)
    record = Record(
        rules=house,
        deal=tuple(match.size(player) if match else FULL_DEAL for player in game.seated),
        dealer=game.seated.index(due or room.world.lots.choice(game.seated)),
        deck=room.world.shuffle(pack_for(len(game.seated))),
    )
    _close_result(room)
    room.withdraw_questions(*ABOUT_A_ROUND)
    room.withdraw(Kind.REMINDER)
    group.stamp += 1
    game.stamp, game.active_at, game.menu = group.stamp, room.now, SetupMenu.CLOSED
    game.deal = Deal(
        id=rounds.begin(room.conn, group.id, group.season, record, room.now),
        season=group.season,
        practice=game.next_is_practice,
        dealer=record.dealer,
        round=rules.deal(house, record.deal, record.dealer, record.deck),
        seats=[
            Seat(player, size, active_at=room.now if player == by else 0)
            for player, size in zip(game.seated, record.deal, strict=True)
        ],
        clock=Clock(room.now, room.now),
        tempo=0 if room.options.live else CALM_TURN,  # Picking up the cards fills the budget.
    )
    game.lobby = False
    if not group.solo:
        # The old message sits above the result, or under whatever was said while the seats filled.
        room.post(Kind.TABLE, Kind.TABLE, Priority.RESULT)
    _hand_out(room)
    turns.begin_turn(room, game.deal)
    if room.options.live and turns.shares_the_budget(room) and not in_app.has_everyone(room):
        offer_private(room, Phrase.TWO_LIVE_TABLES)


def _close_result(room: Room) -> None:
    """The last result becomes history, as it stands at this moment."""
    for screen in room.screens():
        outcome = read_payload(screen.payload).outcome if screen.kind == Kind.RESULT else None
        if outcome and screen.wanted == screen.shown:
            outbox.drop(room.conn, screen.id)
        elif outcome and is_latest(room.group, outcome, room.table):
            final = Payload(outcome=as_it_stands(room.conn, room.group, outcome, room.table))
            outbox.set_payload(room.conn, screen, final.write())


def _hand_out(room: Room) -> None:
    """Private hands carry over to the next round, and whoever prefers one gets theirs unasked."""
    game, open_hands = room.game, set()
    for screen in room.screens():
        if screen.kind == Kind.HAND and screen.player_id in game.queue:
            open_hands.add(screen.player_id)
            room.touch(screen.name, Priority.HAND)
        elif screen.kind in (Kind.HAND, Kind.PANEL):
            outbox.withdraw(room.conn, screen, room.now)
    for number in game.seated:
        if is_person(number) and number not in open_hands:
            player = players.get(room.conn, number)
            if player.reachable and (player.private_hand or room.world.private_hands):
                post_hand(room, player)
