"""My cards, each with the tap that plays it or the reason why none does."""

from zkbot.miniapp.frames.parts import Json, button, plain, tap
from zkbot.presenting import cards
from zkbot.presenting.hand import HandState, lesson, prompt, shouts, wish_question
from zkbot.presenting.names import Names
from zkbot.rules.cards import Card
from zkbot.rules.fit import misfit
from zkbot.rules.moves import Move
from zkbot.rules.views import SeatView
from zkbot.screens.content import Button
from zkbot.screens.notes import toast
from zkbot.screens.table import decisions
from zkbot.values.actions import Act, unpack
from zkbot.values.buttons import GiveIn, way_to_give_in
from zkbot.values.notes import Note, Phrase, foul_note
from zkbot.values.views import HandView
from zkbot.wording.catalogue import Catalogue


def hand(view: HandView, words: Catalogue, names: Names) -> Json:
    mine = view.mine
    return {
        "seat": mine.seat,
        "revision": view.revision,
        "cards": [_card(view, card, words) for card in mine.hand],
        "give_in": _give_in(view, words),
        "hint": button(words.plain("button-hint"), _mine(view, Act.HINT))
        if view.table.venue.solo and mine.on_turn
        else None,
        "prompt": _prompt(view, words),
        "lesson": plain(lesson(view, words)) if mine.on_turn else None,
        "buttons": _decisions(view, words, names),
    }


def _mine(view: HandView, act: Act, *what: object) -> str:
    """With the round and the seat's revision, so that a tap sent twice is made once."""
    return tap(act, view.table.stamp, view.revision, *what)


def _card(view: HandView, card: Card, words: Catalogue) -> Json:
    mine, public = view.mine, view.mine.public
    moves = [move for move in mine.legal if move.card == card]
    if not moves:
        return {"card": str(card), "refusal": toast(_why_not(mine, card), words.language)}
    ends_round = card == mine.winning and public.next_out_ends_it
    playable: Json = {"card": str(card), "shouts": shouts(mine, card)}
    if len(moves) == 1 or ends_round:  # Then the wish is not worth a tap.
        return playable | {"tap": _mine(view, Act.PLAY, moves[0])}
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
        "tap": _mine(view, Act.PLAY, move),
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
    label = words.plain(f"button-{way}", cards=threat.owed if threat else 1)
    style = "danger" if way is GiveIn.TAKE else "primary"
    draws = way in (GiveIn.DRAW, GiveIn.TAKE)
    return button(label, _mine(view, Act.PLAY, way.code(threat)), style) | {"draws": draws}


def _prompt(view: HandView, words: Catalogue) -> str | None:
    """Gives the prompt, or None when there is no more to say than whose turn it is."""
    state, text = prompt(view, words)
    if view.mine.public.turn is None or view.table.paused or (state is HandState.WAITING and view.mine.hand):
        return None
    return str(text)


def _decisions(view: HandView, words: Catalogue, names: Names) -> list[Json]:
    table, seat = view.table, view.mine.seat
    if table.public.turn is None or seat in table.public.resigned:
        return []
    playing = seat in table.public.still_in
    buttons = [
        button(each.label, tap(pressed.action.ACT, *pressed.action.args), each.style)
        for row in decisions(table, words, names)
        for each in row
        if isinstance(each, Button)
        and (pressed := unpack(each.data))
        and (playing or pressed.action.ACT not in (Act.AGREE, Act.DISAGREE, Act.CONSENT))
    ]
    if playing and seat in table.stand_ins:
        # Any button of a hand takes the seat back, and this one does nothing else.
        buttons.insert(0, button(words.plain("app-take-over"), _mine(view, Act.BACK), "primary"))
    if playing and seat in table.away:
        buttons.append(button(words.plain("button-away", days=0), tap(Act.AWAY, table.stamp, 0)))
    return buttons
