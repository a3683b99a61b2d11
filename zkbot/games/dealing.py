"""Dealing a round to those seated."""

from zkbot.games import lobby, turns
from zkbot.games.finish import match_ahead, next_dealer
from zkbot.games.hands import post_hand
from zkbot.games.room import Refused, Room, hand_key
from zkbot.games.visit import Visit
from zkbot.rules import round as rules
from zkbot.rules.cards import MIN_SEATS, pack_for
from zkbot.rules.record import Record
from zkbot.store import outbox, players, rounds
from zkbot.store.outbox import Kind, Priority
from zkbot.store.snapshot import Clock, Deal, Seat
from zkbot.values.notes import Word


def deal_next(visit: Visit) -> None:
    game = visit.require_between_rounds()
    visit.require_seat()
    lobby.call_the_roll(visit)
    if len(game.seated) < MIN_SEATS:
        raise Refused(Word.TOO_FEW)
    deal_round(visit, by=visit.me.id)


def deal_round(room: Room, by: int) -> None:
    group, game, house = room.group, room.game, room.group.options.rules
    match = match_ahead(room.conn, group, game)
    due = next_dealer(game, match, house)
    record = Record(
        rules=house,
        deal=tuple(match.size(player) if match else rules.FULL_DEAL for player in game.seated),
        dealer=game.seated.index(due or room.world.lots.choice(game.seated)),
        deck=room.world.shuffle(pack_for(len(game.seated))),
    )
    group.stamp += 1
    game.active_at = room.now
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
    )
    if not game.lobby:
        room.post_table()  # The old one sits above the result.
    game.lobby = False
    room.touch_table()
    _hand_out(room)
    turns.begin_turn(room, game.deal)


def _hand_out(room: Room) -> None:
    """Open hands carry over to the next round; a player who prefers the private chat gets theirs unasked."""
    seated = room.game.seated
    open_hands = set()
    for screen in outbox.of_group(room.conn, room.group.id):
        if screen.kind in (Kind.HAND, Kind.PANEL):
            open_hands.add(screen.key)
            if screen.player_id not in seated:
                outbox.withdraw(room.conn, screen, room.now)
    for number in seated:
        key = hand_key(Kind.HAND, number)
        room.touch_hands(number, Priority.HAND)
        if number > 0 and key not in open_hands:
            player = players.get(room.conn, number)
            if player.reachable and (player.private_hand or room.world.private_hands):
                post_hand(room, player)
