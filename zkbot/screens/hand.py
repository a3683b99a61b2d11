"""A hand as an inline keyboard: one renderer for the group and the private chat."""

from collections import Counter
from math import ceil

from markupsafe import Markup

from zkbot.presenting import cards
from zkbot.presenting.hand import HandState, lesson, prompt, shouts, wish_question
from zkbot.presenting.names import Names, group_title, table_name, voice
from zkbot.presenting.notes import sentence
from zkbot.presenting.offers import Offers, giving_in
from zkbot.rules.moves import plays, wishes
from zkbot.screens.cards import picture
from zkbot.screens.content import (
    AnyButton,
    AppButton,
    Button,
    Content,
    Row,
    dotted,
    html,
    lines,
    paragraphs,
    rows,
)
from zkbot.screens.controls import button, buttons, final_hands_button
from zkbot.screens.menus import page_button
from zkbot.screens.result import result_text
from zkbot.screens.table import calling, decisions, is_last_call, last_round, more, table_text
from zkbot.values import actions
from zkbot.values.buttons import Page, way_to_give_in
from zkbot.values.views import HandView, Outcome
from zkbot.wording.catalogue import Catalogue

_HOLDING = (HandState.WAITING, HandState.MAY_PLAY, HandState.CANNOT_PLAY)
_SHORT_HAND = 2
_LISTED = 8  # The most playable cards that a prompt names.


def placeholder(language: str) -> Content:
    """Stands in for a hand until its first edit, because a server may post it to the whole group."""
    return Content(Catalogue(language)("hand-placeholder"))


def hand(view: HandView) -> Content:
    table, venue = view.table, view.table.venue
    words, names = voice(venue)
    if not view.private:
        if view.outcome and view.mine.seat not in table.public.still_in:
            return Content(words("table-over"))
        # Uncued, it says nothing that another player's move could make false.
        told = _is_cued(view) or _hides_the_table(view)
        situation = cards.situation(table.public, words, table.turned_up).lines if told else []
        moved = words("hand-moved") if view.left_private else None
        text = lines(table_name(venue, words), moved, *situation, _prompt(view, words), _tip(view, words))
        return Content(_in_short(view, words) or text, _keyboard(view, words))

    top = picture(table.public) if venue.options.pictures else None
    title = None if venue.solo else words("hand-group", title=group_title(venue.title, words))
    if view.outcome:
        return _after_the_round(view, view.outcome, title, words, names)._replace(picture=top)
    if view.mine.on_turn and table.reminders:
        # First, since a notification shows only the beginning.
        title = lines(calling(words, names(table.players[view.mine.seat]), is_last_call(table)), title)
    below = lines(
        _prompt(view, words),
        lesson(view, words),
        _tip(view, words) if view.first_hand or not view.lesson else None,
    )
    text = table_text(table, words, names, above=title, below=below)
    return Content(
        text,
        [
            *_keyboard(view, words),
            *_forced(view, words),
            *decisions(Offers(table, table.offers, words, names), venue),
        ],
        top,
    )


def _after_the_round(
    view: HandView, outcome: Outcome, title: Markup | None, words: Catalogue, names: Names
) -> Content:
    venue, app = view.table.venue, _to_the_app(view, words)
    text = paragraphs(title, result_text(venue, outcome, words, names))
    after = [*final_hands_button(outcome, venue, words), *app]
    if view.unseated:
        return Content(paragraphs(text, sentence(view.unseated, words, names)), [after] if after else [])
    row = buttons(
        Offers(view.table, view.table.offers, words, names).of(actions.DealNext, actions.WatchTable), venue
    )
    if venue.solo:
        row.append(page_button(venue, words.plain("button-other-opponents"), Page.SOLO, apart=True))
    return Content(text, [row, after] if len(row) > 1 and after else [[*row, *after]])


def _to_the_app(view: HandView, words: Catalogue) -> Row:
    return [AppButton(words.plain("button-app"), view.table.app.in_private)] if view.table.app else []


def _forced(view: HandView, words: Catalogue) -> list[Row]:
    data = actions.SetMine("forced_moves", "on").data(view.table.venue)
    return [[Button(words.plain("button-forced-moves-on"), data)]] if view.offers_forced else []


def _is_cued(view: HandView) -> bool:
    return view.cued and view.mine.on_turn


def _hides_the_table(view: HandView) -> bool:
    """Whether it asks for a second tap, which takes more room than there may be beside other tables."""
    return view.table.venue.named and view.mine.on_turn and bool(view.choosing or view.mine.just_drew)


def _in_short(view: HandView, words: Catalogue) -> Markup | None:
    """Words a waiting hand in one line if another table's message may be taking room below it."""
    venue, waiting = view.table.venue, prompt(view, words).state in _HOLDING and not _is_cued(view)
    explains = view.first_hand and not view.revision
    if not (venue.named and venue.options.live and waiting) or explains or view.choosing or view.left_private:
        return None
    return dotted(table_name(venue, words), words("hand-held", cards=len(view.mine.hand)))


def _tip(view: HandView, words: Catalogue) -> Markup | None:
    """Reminds a short hand that it needs an ober, and tells a newcomer what the signs on the buttons mean."""
    mine = view.mine
    short = mine.seat in mine.public.still_in and len(mine.hand) <= _SHORT_HAND
    if short and mine.public.rules.finish == "ober":
        return words("hand-tip")
    return words("hand-signs") if view.first_hand and mine.seat in mine.public.still_in else None


def _prompt(view: HandView, words: Catalogue) -> Markup:
    mine, (state, text) = view.mine, prompt(view, words)
    match state:
        case HandState.LESNI:
            return "🌲 " + html(text)
        case HandState.STOOD_IN:
            return html(text) + " " + words("hand-take-over")
        case _ if view.choosing and mine.on_turn:
            return html(wish_question(view.choosing, words))
        case HandState.OUT | HandState.JUST_DREW:
            return html(text)
        case _ if not _is_cued(view):
            return words("hand-waiting" if view.private else "hand-neutral", cards=len(mine.hand))
        case HandState.MAY_PLAY:
            listed = cards.labels(mine.playable[:_LISTED]) + ("…" if len(mine.playable) > _LISTED else "")
            return "👉 " + html(text) + " " + words("hand-playable", cards=listed)
        case _:
            return "👉 " + html(text)


def _keyboard(view: HandView, words: Catalogue) -> list[Row]:
    mine, venue = view.mine, view.table.venue
    if mine.seat not in mine.public.still_in:
        return []

    stamp, revision = view.table.stamp, view.revision
    back = actions.Back(stamp, revision)

    def play(move: object) -> str:
        return actions.Play(stamp, revision, str(move)).data(venue)

    if view.choosing and mine.on_turn:
        choices = [Button(cards.sign(move.wish), play(move)) for move in plays(view.choosing) if move.wish]
        return [*rows(choices, 4), [button(back, venue, words)]]

    deciding = _is_cued(view) or mine.just_drew
    playable, held = mine.playable if deciding else [], Counter(mine.hand)
    card_buttons = [
        Button(
            cards.label(card)
            + (f" ×{count}" if count > 1 else "")
            + (" LESNÍ!" if deciding and shouts(mine, card) else ""),
            actions.Choose(stamp, revision, str(card)).data(venue) if wishes(card) else play(card),
            "success" if card in playable else None,
        )
        for card, count in held.items()
    ]
    last_row: list[AnyButton] = []
    if (way := way_to_give_in(mine)) and (deciding or view.private):
        threat = mine.public.threat if mine.on_turn else None
        give_in = giving_in(actions.Play(stamp, revision, way.code(threat)), way, threat, words)
        last_row += buttons([give_in if mine.on_turn else give_in._replace(style=None)], venue)
    elif mine.seat in view.table.stand_ins and not card_buttons:
        last_row.append(button(back, venue, words))
    if venue.solo:
        last_row.append(button(actions.AskHint(stamp, revision), venue, words))
    if view.private:
        last_row += [*more(view.table, words), *(() if venue.solo else last_round(view.table, words))]
        last_row += _to_the_app(view, words)
    # Five fit across a phone, or four with a ×2 among them.
    widest = 5 if len(held) == len(mine.hand) else 4
    return [*_even_rows(card_buttons, widest), *filter(None, [last_row])]


def _even_rows(held: list[Button], widest: int) -> list[Row]:
    count = ceil(len(held) / widest)
    return rows(held, ceil(len(held) / count)) if held else []
