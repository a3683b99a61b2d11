"""My cards, each with the tap that plays it or the reason why none does."""

from zkbot.miniapp.frames.parts import Json, button, plain, tap
from zkbot.presenting import cards
from zkbot.presenting.hand import HandState, lesson, prompt, shouts, wish_question
from zkbot.presenting.notes import toast
from zkbot.presenting.offers import Control, Offers, control, giving_in
from zkbot.rules.cards import Card
from zkbot.rules.fit import misfit
from zkbot.rules.moves import Move
from zkbot.rules.views import SeatView
from zkbot.values import actions
from zkbot.values.buttons import GiveIn, way_to_give_in
from zkbot.values.notes import Note, Phrase, foul_note
from zkbot.values.views import HandView
from zkbot.wording.catalogue import Catalogue


def hand(view: HandView, offers: Offers, words: Catalogue) -> Json:
    mine = view.mine
    return {
        "seat": mine.seat,
        "revision": view.revision,
        "cards": [_card(view, card, words) for card in mine.hand],
        "give_in": _give_in(view, words),
        "hint": button(control(actions.AskHint(view.table.stamp, view.revision), words))
        if view.table.venue.solo and mine.on_turn
        else None,
        "prompt": _prompt(view, words),
        "lesson": plain(lesson(view, words)) if mine.on_turn else None,
        "buttons": _decisions(view, offers, words),
    }


def _play(view: HandView, move: Move | str) -> actions.Play:
    return actions.Play(view.table.stamp, view.revision, str(move))


def _card(view: HandView, card: Card, words: Catalogue) -> Json:
    mine, public = view.mine, view.mine.public
    moves = [move for move in mine.legal if move.card == card]
    if not moves:
        return {"card": str(card), "refusal": toast(_why_not(mine, card), words.language)}
    ends_round = card == mine.winning and public.next_out_ends_it
    playable: Json = {"card": str(card), "shouts": shouts(mine, card)}
    if len(moves) == 1 or ends_round:  # Then the wish is not worth a tap.
        return playable | {"tap": tap(_play(view, moves[0]))}
    return playable | {
        "question": str(wish_question(card, words)),
        "wishes": [_wish(view, move, words) for move in moves],
    }


def _wish(view: HandView, move: Move, words: Catalogue) -> Json:
    assert move.card is not None and move.wish is not None
    rest = list(view.mine.hand)
    rest.remove(move.card)
    held = sum(move.wish in (card.suit, card.rank) for card in rest)
    return {
        "value": str(move.wish),
        "sign": cards.sign(move.wish),
        "label": cards.wished(move.wish, words, signed=False),
        "held": words.plain("app-held", cards=held) if held else None,
        "tap": tap(_play(view, move)),
    }


def _why_not(mine: SeatView, card: Card) -> Note:
    public = mine.public
    foul = misfit(card, public.top, public.wish, public.threat, public.rules)
    if not mine.on_turn or foul is None:
        return Note(Phrase.NOT_YOUR_TURN)
    return foul_note(foul, public)


def _give_in(view: HandView, words: Catalogue) -> Json | None:
    threat = view.mine.public.threat
    if not view.mine.on_turn or (way := way_to_give_in(view.mine)) is None:
        return None
    draws = way in (GiveIn.DRAW, GiveIn.TAKE)
    return button(giving_in(_play(view, way.code(threat)), way, threat, words)) | {"draws": draws}


def _prompt(view: HandView, words: Catalogue) -> str | None:
    """Gives the prompt, or None when there is no more to say than whose turn it is."""
    state, text = prompt(view, words)
    if view.mine.public.turn is None or view.table.paused or (state is HandState.WAITING and view.mine.hand):
        return None
    return str(text)


def _decisions(view: HandView, offers: Offers, words: Catalogue) -> list[Json]:
    table, seat = view.table, view.mine.seat
    controls = [*offers.of(actions.Resume), *offers.for_the_absent(), *offers.votes()]
    if seat in table.stand_ins and seat in table.public.still_in and table.public.turn is not None:
        # Any button of a hand takes the seat back, and this one does nothing else.
        back = actions.Back(table.stamp, view.revision)
        controls.insert(0, Control(back, words.plain("app-take-over"), "primary"))
    if seat in table.away:
        controls += [each for each in offers.of(actions.Away) if each.action == actions.Away(table.stamp, 0)]
    return list(map(button, controls))
