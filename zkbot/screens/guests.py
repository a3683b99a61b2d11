"""The admins' menus about guests."""

from zkbot.presenting.names import voice
from zkbot.screens.content import Button, Content, Row, rows
from zkbot.screens.menus import back_to, page_button, pager
from zkbot.values import actions
from zkbot.values.buttons import Page
from zkbot.values.pages import GuestsView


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

    name, back = names(guest), [page_button(venue, words.plain("button-back"), Page.GUEST, guest)]
    match view.page:
        case Page.HEIRS:
            heirs = (
                page_button(venue, names.bare(each), Page.HAND_OVER, guest, each) for each in view.people
            )
            me = Button(words.plain("button-claim-guest"), actions.ClaimGuest(guest).data(venue))
            turns = pager(venue, Page.HEIRS, view.paging, guest)
            return Content(words("guest-heirs", name=name), [*rows(heirs, 2), *turns, [me], back])
        case Page.HAND_OVER:
            [heir] = view.people
            yes = Button(words.plain("button-hand-over"), actions.HandOver(guest, heir).data(venue), "danger")
            return Content(words("guest-hand-over", name=name, heir=names(heir)), [[yes], back])
        case Page.ERASE_GUEST:
            yes = Button(words.plain("button-forget"), actions.EraseGuest(guest).data(venue), "danger")
            return Content(words("guest-erase", name=name), [[yes], back])
    keyboard: list[Row] = [
        [page_button(venue, words.plain("button-heirs"), Page.HEIRS, guest)],
        [page_button(venue, words.plain("button-erase"), Page.ERASE_GUEST, guest)],
        back_to(Page.GUESTS, venue, words),
    ]
    return Content(words("guest-menu", name=name, typed=names.bare(guest)), keyboard)
