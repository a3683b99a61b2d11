"""The admins' menus for correcting the league."""

from itertools import groupby

from zkbot.presenting.board import date
from zkbot.presenting.names import voice
from zkbot.presenting.notes import sentence
from zkbot.rules.cards import FULL_DEAL
from zkbot.screens.content import Button, Content, Row, html, lines, paragraphs, rows
from zkbot.screens.menus import back_to, choice, page_button, pager, ticked
from zkbot.values import actions
from zkbot.values.buttons import Page
from zkbot.values.pages import MenuView, PastRound, RoundsView, SizesView, TrailView
from zkbot.values.views import Venue
from zkbot.wording.catalogue import Catalogue


def trail(view: TrailView) -> Content:
    venue = view.venue
    words, names = voice(venue)
    entries = (
        words("trail-entry", date=date(at, words), what=html(sentence(note, words, names)))
        for at, note in view.entries
    )
    fixes = {"button-rounds": Page.ROUNDS, "button-sizes": Page.SIZES}
    keyboard: list[Row] = [[page_button(venue, words.plain(key), page)] for key, page in fixes.items()]
    if venue.options.real_cards:
        keyboard.insert(0, [page_button(venue, words.plain("button-rounds-to-put-right"), Page.ROUNDS)])
    keyboard.append([_restart_button(venue, words)])
    more = {
        "button-guests": Page.GUESTS,
        "button-nicknames": Page.NICKNAMES,
        "button-balances": Page.BALANCES,
    }
    flipped = "off" if venue.options.real_cards else "on"
    keyboard.append([page_button(venue, words.plain(key), page) for key, page in more.items()])
    keyboard.append([choice(venue, words.plain(f"button-record-{flipped}"), "record", flipped)])
    text = paragraphs(words("trail-title"), lines(*entries) or words("trail-empty"))
    return Content(
        text, [*keyboard, *pager(venue, Page.CORRECTIONS, view.paging), back_to(Page.SETTINGS, venue, words)]
    )


def rounds(view: RoundsView) -> Content:
    venue = view.venue
    words, names = voice(venue)
    listed = (
        words(
            "rounds-voided" if each.voided else "rounds-entry",
            number=str(each.number),
            date=date(each.evening, words),
            places=names.numbered(each.placed),
        )
        + (" 📝" if each.real_cards else "")
        for each in view.rounds
    )

    def void(round: PastRound) -> Button:
        label = words.plain("button-restore" if round.voided else "button-void", number=str(round.number))
        return Button(label, actions.Void(round.number, not round.voided, view.paging.page).data(venue))

    def put_right(round: PastRound) -> Button:
        label = words.plain("button-put-round-right", number=str(round.number))
        return Button(label, actions.PutRight(round.number).data(venue))

    keyboard: list[Row] = []
    for real_cards, run in groupby(view.rounds, key=lambda each: each.real_cards):
        alike = list(run)
        keyboard += (
            [[put_right(each), void(each)] for each in alike] if real_cards else rows(map(void, alike), 2)
        )
    legend = words("rounds-real") if any(each.real_cards for each in view.rounds) else None
    text = paragraphs(words("rounds-title"), lines(*listed) or words("board-empty"), legend)
    return Content(
        text, [*keyboard, *pager(venue, Page.ROUNDS, view.paging), back_to(Page.CORRECTIONS, venue, words)]
    )


def sizes(view: SizesView) -> Content:
    venue, page, chosen = view.venue, view.paging.page, view.chosen
    words, names = voice(venue)
    if chosen is not None:
        row = [
            Button(
                ticked(str(size), size == view.sizes[chosen]), actions.SetSize(chosen, size, page).data(venue)
            )
            for size in range(FULL_DEAL + 1)
        ]
        back = page_button(venue, words.plain("button-back"), Page.SIZES, page)
        return Content(words("sizes-choose", name=names(chosen)), [row, [back]])
    people = (
        page_button(venue, f"{names.bare(player)} · {size}", Page.SIZES, page, player)
        for player, size in view.sizes.items()
    )
    keyboard = [
        *rows(people, 2),
        *pager(venue, Page.SIZES, view.paging),
        back_to(Page.CORRECTIONS, venue, words),
    ]
    return Content(words("sizes-title"), keyboard)


def restart(view: MenuView) -> Content:
    """Offers to restart the match. Only the first release's menus lead here."""
    words, _ = voice(view.venue)
    keyboard: list[Row] = [[_restart_button(view.venue, words)], back_to(Page.CORRECTIONS, view.venue, words)]
    return Content(words("trail-title"), keyboard)


def _restart_button(venue: Venue, words: Catalogue) -> Button:
    return Button(words.plain("button-restart"), actions.AskToRestart().data(venue))
