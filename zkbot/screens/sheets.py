"""A sheet while it is filled in and awaits its Ano, and what is left of one that was dropped."""

from collections.abc import Iterator

from markupsafe import Markup

from zkbot.league.sheets import Entry, Purpose, Sheet
from zkbot.presenting.board import date
from zkbot.presenting.cup import sheet_title
from zkbot.presenting.names import Names, clean, in_a_line, voice
from zkbot.rules.cards import MAX_SEATS
from zkbot.screens.content import Button, Content, Row, dotted, html, lines, paragraphs, rows
from zkbot.values import actions
from zkbot.values.pages import DroppedView, SheetView
from zkbot.values.sheets import LONGEST_GUEST_NAME, Amendment
from zkbot.wording.catalogue import Catalogue


def sheet(view: SheetView) -> Content:
    words, names = voice(view.venue)
    if view.sheet.complete:
        prompt, keyboard = _confirmation(view, words, names)
    elif question := view.sheet.question:
        prompt, keyboard = _question(view, question, words, names)
    else:
        prompt, keyboard = _picking(view, words, names)
    heading = lines(
        words("sheet-reminder", lapses=int(not view.sheet.tag)) if view.sheet.reminded else None,
        _title(view.sheet, words, names),
    )
    entries = _entries(view.sheet, words, names)
    if was := view.was:
        moved = date(was.evening, words) if view.sheet.day else None
        entries = paragraphs(
            dotted(words("sheet-before", places=names.numbered(was.placed)), moved),
            lines(words("sheet-after"), entries),
            words("sheet-still-voided") if was.voided else None,
        )
    return Content(paragraphs(heading, entries, prompt), keyboard)


def dropped(view: DroppedView) -> Content:
    words, names = voice(view.venue)
    sheet, fate = view.dropped.sheet, view.dropped.fate
    why = words(f"sheet-dropped-{fate}", name=names(view.dropped.by or 0))
    return Content(paragraphs(_title(sheet, words, names), _entries(sheet, words, names), why))


def balance(rank: str, name: str, lesni: int, rounds: int, words: Catalogue) -> Markup:
    key = "board-row" if rounds or not lesni else "balance-without-rounds"
    return words(key, rank=rank, name=name, lesni=lesni, rounds=rounds)


def _title(sheet: Sheet, words: Catalogue, names: Names) -> Markup:
    return dotted(
        sheet_title(sheet.tag, words)
        if sheet.tag
        else words(f"sheet-{sheet.purpose}", count=len(sheet.rows), number=str(sheet.number)),
        words("sheet-day", date=date(sheet.day, words)) if sheet.day else None,
        words("sheet-author", name=names(sheet.author)) if sheet.author or not sheet.tag else None,
    )


def _entries(sheet: Sheet, words: Catalogue, names: Names) -> Markup:
    def called(entry: Entry) -> str:
        if entry.guest:
            return words("sheet-new-guest", name=_typed(entry.guest))
        if entry.player:
            return names(entry.player)
        return "❓" if entry.typed.startswith("@") and not entry.near else f"❓ {_typed(entry.typed)}"

    first = enumerate(sheet.rows[0], 1)
    if sheet.purpose is Purpose.RENAME:
        return words("sheet-new-name", name=called(sheet.rows[0][0]), new=_typed(sheet.name))
    if sheet.purpose is Purpose.BALANCES:
        return lines(
            *(balance(f"{line}.", called(each), each.lesni, each.rounds, words) for line, each in first)
        )
    if len(sheet.rows) == 1:
        return lines(
            *(
                words("sheet-winner" if place == 1 else "result-place", place=place, name=called(each))
                for place, each in first
            )
        )
    in_line = Markup(", ").join
    return lines(
        *(
            Markup("{}) <b>{}</b>, {}").format(line, called(winner), in_line(map(called, others)))
            for line, (winner, *others) in enumerate(sheet.rows, 1)
        )
    )


def _confirmation(view: SheetView, words: Catalogue, names: Names) -> tuple[Markup, list[Row]]:
    sheet = view.sheet
    changeable = sheet.by_buttons or any(each.typed for each in sheet.entries)
    others = _amend(view, words, Amendment.REOPEN if changeable else None, Amendment.DISCARD)
    if sheet.repeats:
        return words("sheet-repeats"), [_amend(view, words, Amendment.ANOTHER), others]
    if view.at_stake:
        prompt = words("sheet-confirm-dethroning", season=view.at_stake)
    elif view.witnesses:
        called = names.mentions(view.witnesses[:MAX_SEATS], None if sheet.reminded else ())
        prompt = words("sheet-confirm", names=html(called))
    else:
        prompt = words("sheet-confirm-admin")
    yes = actions.ConfirmSheet(sheet.id, sheet.revision).data(view.venue)
    keyboard: list[Row] = [[Button(words.plain("sheet-yes"), yes, "success"), *others]]
    if any(each.guest for each in sheet.entries):
        me = actions.AmendSheet(sheet.id, Amendment.ME).data(view.venue)
        keyboard.append([Button(words.plain("button-claim-guest"), me)])
    return prompt, keyboard


def _question(view: SheetView, asked: Entry, words: Catalogue, names: Names) -> tuple[Markup, list[Row]]:
    if asked.near:
        prompt = words("sheet-near", typed=_typed(asked.typed))
    elif asked.among and asked.typed:
        prompt = words("sheet-namesakes", typed=_typed(asked.typed))
    else:
        prompt = words("sheet-who")
    offer = _offer(view, {player: names.among_others(player) for player in view.offered})
    widen = Amendment.ANYONE if asked.among else Amendment.MORE if view.more else None
    same = Button(
        words.plain("sheet-same", name=clean(view.sheet.same_guest, LONGEST_GUEST_NAME)),
        actions.AmendSheet(view.sheet.id, Amendment.SAME).data(view.venue),
    )
    return prompt, [
        [same] if view.sheet.same_guest else [],
        *rows(offer, 3),
        _amend(view, words, Amendment.GUEST if asked.near else None, widen, Amendment.ME),
        _amend(view, words, Amendment.DISCARD),
    ]


def _picking(view: SheetView, words: Catalogue, names: Names) -> tuple[Markup, list[Row]]:
    sheet = view.sheet
    # A player who has been placed keeps their button, so that the others do not move under the finger.
    places = {entry.player: f"{place}. " for place, entry in enumerate(sheet.entries, 1)}
    offer = rows(_offer(view, {each: places.get(each, "") + names.bare(each) for each in view.offered}), 3)
    prompt = words("sheet-next" if sheet.entries else "sheet-first")
    if sheet.tag:
        return prompt, [*offer, _amend(view, words, Amendment.UNDO)]
    if not sheet.entries and sheet.purpose is Purpose.ROUNDS:
        prompt = lines(prompt, words("sheet-guests-are-typed"))
    return prompt, [
        *offer,
        _amend(view, words, Amendment.MORE if view.more else None, Amendment.ME),
        _amend(view, words, Amendment.UNDO, Amendment.DISCARD, Amendment.DONE),
    ]


def _offer(view: SheetView, labels: dict[int, str]) -> Iterator[Button]:
    for player, label in labels.items():
        yield Button(label, actions.PlaceOnSheet(view.sheet.id, player).data(view.venue))


def _amend(view: SheetView, words: Catalogue, *ways: Amendment | None) -> list[Button]:
    return [
        Button(words.plain(f"sheet-{how}"), actions.AmendSheet(view.sheet.id, how).data(view.venue))
        for how in ways
        if how and not (how is Amendment.DISCARD and view.sheet.tag)
    ]


def _typed(name: str) -> str:
    return in_a_line(clean(name, LONGEST_GUEST_NAME))
