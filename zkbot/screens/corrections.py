"""The admins' menus for correcting the league."""

from zkbot.presenting.board import date
from zkbot.presenting.names import voice
from zkbot.presenting.notes import sentence
from zkbot.rules.cards import FULL_DEAL
from zkbot.screens.content import Button, Content, Row, html, lines, paragraphs, rows
from zkbot.screens.menus import back_to, choice, page_button, pager, ticked
from zkbot.values import actions
from zkbot.values.buttons import Page
from zkbot.values.pages import MenuView, RoundsView, SizesView, TrailView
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
    keyboard.append([_restart_button(venue, words)])
    more = {"button-guests": Page.GUESTS, "button-balances": Page.BALANCES}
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
            date=f"{date(each.finished, words)} {each.finished.hour}:{each.finished:%M}",
            first=names(each.first),
            last=names(each.last),
        )
        + (" 📝" if each.real_cards else "")
        for each in view.rounds
    )
    buttons = (
        Button(
            words.plain("button-restore" if each.voided else "button-void", number=str(each.number)),
            actions.Void(each.number, not each.voided, view.paging.page).data(venue),
        )
        for each in view.rounds
    )
    legend = words("rounds-real") if any(each.real_cards for each in view.rounds) else None
    text = paragraphs(words("rounds-title"), lines(*listed) or words("board-empty"), legend)
    return Content(
        text,
        [*rows(buttons, 2), *pager(venue, Page.ROUNDS, view.paging), back_to(Page.CORRECTIONS, venue, words)],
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
        page_button(venue, f"{names(player)} · {size}", Page.SIZES, page, player)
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
