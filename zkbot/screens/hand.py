"""A hand as an inline keyboard: one renderer for the group and the private chat."""

from collections import Counter
from math import ceil

from markupsafe import Markup

from zkbot.rules.cards import Card
from zkbot.rules.moves import plays, wishes
from zkbot.screens import cards
from zkbot.screens.content import Button, Content, Row, lines, paragraphs, rows
from zkbot.screens.menus import page_button
from zkbot.screens.names import Names, group_title, voice
from zkbot.screens.result import result_text
from zkbot.screens.table import calling, decisions, table_text
from zkbot.screens.words import Words
from zkbot.values.buttons import Act, GiveIn, Page, pack, way_to_give_in
from zkbot.values.views import HandView, Outcome, Venue


def placeholder(language: str) -> Content:
    """Holds no cards, because a server may post it to the whole group."""
    return Content(Words(language)("hand-placeholder"))


def hand(view: HandView) -> Content:
    table, venue = view.table, view.table.venue
    words, names = voice(venue)
    if not view.private:
        if view.outcome:
            return Content(words("hand-round-over"))
        # Off turn it says nothing of the table, so that other players' moves cost it no edit.
        situation = cards.situation(table.public, words) if view.mine.on_turn else None
        return Content(lines(situation, _prompt(view, words)), _keyboard(view, words))

    picture = cards.picture(table.public) if venue.options.pictures else None
    title = None if venue.solo else words("hand-group", title=group_title(venue.title, words))
    if view.outcome:
        return _after_the_round(venue, view.outcome, title, words, names)._replace(picture=picture)
    lesson = words(f"lesson-{view.lesson}", **table.public.rules.named()) if view.lesson else None
    if view.mine.on_turn and table.reminders:
        # First, since a notification shows only the beginning.
        title = lines(calling(words, names(table.players[view.mine.seat]), table.reminders > 1), title)
    text = table_text(table, words, names, above=title, below=paragraphs(lesson, _prompt(view, words)))
    return Content(text, [*_keyboard(view, words), *decisions(table, words, names)], picture)


def _after_the_round(
    venue: Venue, outcome: Outcome, title: Markup | None, words: Words, names: Names
) -> Content:
    row = [Button(words.plain("button-next-round"), pack(Act.DEAL, venue.group, outcome.stamp), "success")]
    if venue.solo:
        row.append(page_button(venue, words.plain("button-other-opponents"), Page.SOLO, apart=True))
    return Content(paragraphs(title, result_text(venue, outcome, words, names)), [row])


def _prompt(view: HandView, words: Words) -> Markup:
    mine = view.mine
    if mine.seat not in mine.public.still_in:
        return words("hand-lesni" if view.table.has_lesni(mine.seat) else "hand-out")
    if mine.seat in view.table.stand_ins:
        return words("hand-stand-in")
    if not mine.on_turn:
        return words("hand-waiting", cards=len(mine.hand))
    if view.choosing:
        return words("hand-choose", card=cards.labels([view.choosing]), rank=view.choosing.rank.name)
    if mine.just_drew:
        return words("hand-drawn", card=cards.labels(mine.hand))
    if playable := mine.playable:
        return words("hand-turn", cards=cards.labels(playable[:8]) + ("…" if len(playable) > 8 else ""))
    return words("hand-turn-nothing" if mine.hand else "hand-turn-empty")


def _keyboard(view: HandView, words: Words) -> list[Row]:
    mine, venue = view.mine, view.table.venue
    if mine.seat not in mine.public.still_in:
        return []

    def data(act: Act, *what: object) -> str:
        return pack(act, venue.group, view.table.stamp, view.revision, *what)

    if view.choosing and mine.on_turn:
        choices = [
            Button(cards.sign(move.wish), data(Act.PLAY, move)) for move in plays(view.choosing) if move.wish
        ]
        return [*rows(choices, 4), [Button(words.plain("button-back"), data(Act.BACK))]]

    playable, held = mine.playable, Counter(mine.hand)
    buttons = [
        Button(
            cards.label(card)
            + (f" ×{count}" if count > 1 else "")
            + (" LESNÍ!" if _shouts(view, card) else ""),
            data(Act.CHOOSE if wishes(card) else Act.PLAY, card),
            "success" if card in playable else None,
        )
        for card, count in held.items()
    ]
    last_row = []
    if way := way_to_give_in(mine):
        threat = mine.public.threat if mine.on_turn else None
        style = "danger" if way is GiveIn.TAKE else "primary" if mine.on_turn else None
        label = words.plain(f"button-{way}", cards=threat.owed if threat else 1)
        last_row.append(Button(label, data(Act.PLAY, way.code(threat)), style))
    if venue.solo:
        last_row.append(Button(words.plain("button-hint"), data(Act.HINT)))
    # Five fit across a phone, or four with a ×2 among them.
    widest = 5 if len(held) == len(mine.hand) else 4
    return [*_even_rows(buttons, widest), *filter(None, [last_row])]


def _even_rows(buttons: list[Button], widest: int) -> list[Row]:
    count = ceil(len(buttons) / widest)
    return rows(buttons, ceil(len(buttons) / count)) if buttons else []


def _shouts(view: HandView, card: Card) -> bool:
    return card == view.mine.winning and not view.mine.public.out
