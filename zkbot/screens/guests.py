"""The admins' menus about guests and nicknames."""

from zkbot.presenting.names import clean, in_a_line, voice
from zkbot.presenting.text import shorten
from zkbot.screens.content import Button, Content, Row, lines, paragraphs, rows
from zkbot.screens.menus import back_to, page_button, pager
from zkbot.values import actions
from zkbot.values.buttons import Page
from zkbot.values.pages import GuestsView, NicknamesView
from zkbot.values.sheets import LONGEST_GUEST_NAME


def guests(view: GuestsView) -> Content:
    venue, guest = view.venue, view.guest
    words, names = voice(venue)
    if view.page is Page.GUESTS:
        listed = (page_button(venue, names.bare(each), Page.GUEST, each) for each in view.people)
        return Content(
            words("guests-title" if view.people else "guests-none"),
            [
                *rows(listed, 2),
                *pager(venue, Page.GUESTS, view.paging),
                back_to(Page.CORRECTIONS, venue, words),
            ],
        )

    name = in_a_line(clean(venue.names[guest].first, LONGEST_GUEST_NAME))
    back = [page_button(venue, words.plain("button-back"), Page.GUEST, guest)]
    match view.page:
        case Page.HEIRS:
            heirs = (
                page_button(venue, names.among_others(each), Page.HAND_OVER, guest, each)
                for each in view.people
            )
            me = Button(words.plain("button-claim-guest"), actions.ClaimGuest(guest).data(venue))
            turns = pager(venue, Page.HEIRS, view.paging, guest)
            return Content(words("guest-heirs", name=name), [*rows(heirs, 2), *turns, [me], back])
        case Page.HAND_OVER | Page.CLAIM:
            [heir] = view.people
            handing = actions.HandOver(guest, heir, claimed=view.page is Page.CLAIM)
            yes = Button(words.plain("button-hand-over"), handing.data(venue), "danger")
            return Content(words("guest-hand-over", name=name, heir=names(heir)), [[yes], back])
        case Page.ERASE_GUEST:
            yes = Button(words.plain("button-forget"), actions.EraseGuest(guest).data(venue), "danger")
            return Content(words("guest-erase", name=name), [[yes], back])
    keyboard: list[Row] = [
        [page_button(venue, words.plain("button-heirs"), Page.HEIRS, guest)],
        [page_button(venue, words.plain("button-erase"), Page.ERASE_GUEST, guest)],
        back_to(Page.GUESTS, venue, words),
    ]
    return Content(
        words("guest-menu", name=name, typed=clean(venue.names[guest].first, LONGEST_GUEST_NAME)), keyboard
    )


def nicknames(view: NicknamesView) -> Content:
    venue = view.venue
    words, names = voice(venue)
    listed = (f"• {names(player)}: {shorten(', '.join(called), 200)}" for player, called in view.rows)
    forget = (
        Button(f"✖ {names.bare(player)}", actions.ForgetNicknames(player).data(venue))
        for player, _ in view.rows
    )
    return Content(
        paragraphs(words("nicknames-title" if view.rows else "nicknames-none"), lines(*listed)),
        [
            *rows(forget, 3),
            *pager(venue, Page.NICKNAMES, view.paging),
            back_to(Page.CORRECTIONS, venue, words),
        ],
    )
