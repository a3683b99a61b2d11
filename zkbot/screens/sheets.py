"""Writing down a round that was played with real cards, or an old league."""

from markupsafe import Markup

from zkbot.presenting.names import Names, clean, in_a_line, voice
from zkbot.presenting.result import match_end
from zkbot.screens.content import Button, Content, Row, lines, paragraphs, rows
from zkbot.screens.endings import board_button
from zkbot.screens.menus import back_to, page_button, pager
from zkbot.values import actions
from zkbot.values.buttons import Page
from zkbot.values.pages import BalancesView, SheetView, WrittenView
from zkbot.values.sheets import LONGEST_GUEST_NAME, Amendment, Entry, Sheet
from zkbot.wording.catalogue import Catalogue


def sheet(view: SheetView) -> Content:
    venue, sheet = view.venue, view.sheet
    words, names = voice(venue)

    def amend(*ways: Amendment) -> list[Button]:
        return [
            Button(words.plain(f"sheet-{how}"), actions.AmendSheet(sheet.number, how).data(venue))
            for how in ways
        ]

    title = words("sheet-balances" if sheet.balances else "sheet-round", name=names(sheet.author))
    entries = lines(*(_line(sheet, place, each, words, names) for place, each in enumerate(sheet.entries, 1)))
    if sheet.complete:
        yes = Button(
            words.plain("sheet-yes"),
            actions.ConfirmSheet(sheet.number, sheet.revision).data(venue),
            "success",
        )
        witnesses = [
            each
            for each in sheet.players
            if each not in (sheet.author, *view.gone) and venue.names[each].user_id
        ]
        question = (
            words("sheet-confirm", names=names.listed(witnesses))
            if witnesses and not sheet.balances
            else words("sheet-confirm-admin")
        )
        if not sheet.balances and any(each.guest for each in sheet.entries):
            question = lines(question, words("sheet-guest-or-member"))
        others = amend(Amendment.DISCARD) if sheet.balances else amend(Amendment.REOPEN, Amendment.DISCARD)
        return Content(paragraphs(title, entries, question), [[yes, *others]])

    # A player who has been placed keeps their button, so that the others do not move under the finger.
    places = {entry.player: f"{place}. " for place, entry in enumerate(sheet.entries, 1)}
    offer = [
        Button(
            places.get(player, "") + names.bare(player),
            actions.PlaceOnSheet(sheet.number, player).data(venue),
        )
        for player in view.offered
    ]
    keyboard: list[Row] = [
        *rows(offer, 3),
        amend(Amendment.MORE, Amendment.ME) if view.more else amend(Amendment.ME),
    ]
    if sheet.asking is not None:
        which = "sheet-which" if sheet.entries[sheet.asking].among else "sheet-who"
        return Content(
            paragraphs(title, entries, words(which, place=sheet.asking + 1)),
            [*keyboard, amend(Amendment.DISCARD)],
        )
    prompt = words("sheet-next" if sheet.entries else "sheet-first")
    keyboard.append(amend(Amendment.UNDO, Amendment.DISCARD, Amendment.DONE))
    return Content(paragraphs(title, entries, prompt), keyboard)


def _line(sheet: Sheet, place: int, entry: Entry, words: Catalogue, names: Names) -> Markup:
    name: str = "❓" if entry.open else names(entry.player) if entry.player else ""
    if entry.guest:
        name = words("sheet-new-guest", name=in_a_line(clean(entry.guest, LONGEST_GUEST_NAME)))
    if sheet.balances:
        return words("board-row", rank=f"{place}.", name=name, lesni=entry.lesni, rounds=entry.rounds)
    return words("sheet-winner" if place == 1 else "result-place", place=place, name=name)


def written(view: WrittenView) -> Content:
    venue, ending = view.venue, view.ending
    words, names = voice(venue)
    text = paragraphs(
        "🌲 " + words("result-lesni", name=names(view.placed[0])),
        lines(
            *(
                words("result-place", place=place, name=names(each))
                for place, each in enumerate(view.placed, 1)
            )
        ),
        lines(*match_end(ending, words, names)) if ending else None,
        lines(
            None if view.history else _ahead(view, words, names),
            words("result-voided" if view.voided else "written-number", number=str(view.number)),
        ),
    )
    again = Button(words.plain("button-next-sheet"), actions.NewSheet(view.number).data(venue), "success")
    board = board_button(venue, words, view.number, ending)
    return Content(text, [[again, board] if venue.options.real_cards else [board]])


def _ahead(view: WrittenView, words: Catalogue, names: Names) -> Markup:
    if not view.sizes:
        return words("written-rotate")
    dealer = view.dealer
    sizes = ", ".join(f"{names(player)}\u00a0{size}" for player, size in view.sizes.items())
    return lines(
        words("result-dealer", name=names(dealer), cards=view.sizes[dealer])
        if dealer
        else words("result-dealer-by-lot"),
        words("written-sizes", sizes=sizes),
        None if all(view.sizes.values()) else words("result-last-round"),
    )


def balances(view: BalancesView) -> Content:
    venue = view.venue
    words, names = voice(venue)
    listed = (
        words("board-row", rank="•", name=names(player), lesni=lesni, rounds=rounds)
        for player, lesni, rounds in view.rows
    )
    board = page_button(venue, words.plain("button-leaderboard"), Page.LEADERBOARD)
    return Content(
        paragraphs(words("balances-title"), lines(*listed), words("balances-help")),
        [*pager(venue, Page.BALANCES, view.paging), [*back_to(Page.CORRECTIONS, venue, words), board]],
    )
