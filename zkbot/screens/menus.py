"""The settings menus, and the names of what they set."""

from collections.abc import Iterable

from markupsafe import Markup

from zkbot.presenting.length import SHORTEST_PRESET, length
from zkbot.presenting.options import (
    PACES,
    describe_option,
    describe_rules,
    language_name,
    on_or_off,
    pace_name,
    quiet_name,
)
from zkbot.rules.house import CHOICES, PRESETS, preset_of
from zkbot.screens.content import Button, Content, Row, html, lines, paragraphs, rows
from zkbot.values import actions
from zkbot.values.buttons import Page
from zkbot.values.options import GroupOptions, Notices
from zkbot.values.pages import MenuView, MineView, Paging
from zkbot.values.views import Venue
from zkbot.wording.catalogue import LANGUAGES, Catalogue

_QUIET_HOURS = ((22, 8), (23, 7), (21, 9), (0, 0))
_ZONES = ("Europe/Prague", "Europe/London", "America/New_York", "UTC")


def page_button(
    venue: Venue, label: str, page: Page, first: int = 0, second: int = 0, *, apart: bool = False
) -> Button:
    """Makes a button that turns its message to a page, or with `apart` opens the page in a new one."""
    return Button(label, actions.TurnPage(page, first, second, apart).data(venue))


def back_to(page: Page, venue: Venue, words: Catalogue) -> Row:
    return [page_button(venue, words.plain("button-back"), page)]


def pager(venue: Venue, page: Page, paging: Paging, scope: int | None = None) -> list[Row]:
    turns = [(paging.page - 1, "‹ {}"), (paging.page + 1, "{} ›")]
    row = [
        page_button(
            venue,
            label.format(f"{to + 1}/{paging.pages}"),
            page,
            to if scope is None else scope,
            0 if scope is None else to,
        )
        for to, label in turns
        if 0 <= to < paging.pages
    ]
    return [row] if row else []


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label


def choice(venue: Venue, label: str, name: str, value: object, chosen: bool = False) -> Button:
    return Button(ticked(label, chosen), actions.SetOption(name, str(value)).data(venue))


def settings(view: MenuView) -> Content:
    venue, options, words = view.venue, view.venue.options, Catalogue(view.venue.options.language)

    def go(key: str, page: Page) -> Button:
        return page_button(venue, words.plain(key), page)

    def switch(name: str, on: bool) -> Row:
        return [choice(venue, words.plain(f"button-{name}-{on_or_off(not on)}"), name, on_or_off(not on))]

    shown = (
        ["preset", "pictures"]
        if venue.solo
        else ["preset", "pace", "quiet", "zone", "pictures", "season", "opener"]
    )
    keyboard: list[Row] = [
        [go("button-house", Page.HOUSE), go("button-mine", Page.MINE)],
        [
            choice(venue, language_name(code), "language", code, code == options.language)
            for code in LANGUAGES
        ],
        switch("pictures", options.pictures),
    ]
    if not venue.solo:
        keyboard.insert(1, [go("button-pace", Page.PACE), go("button-quiet", Page.QUIET)])
        keyboard.append(switch("opener", options.opener_may_set))
        keyboard.append([go("button-seasons", Page.SEASONS), go("button-corrections", Page.CORRECTIONS)])
    return Content(
        paragraphs(
            words("settings-title"),
            _described(shown, options, words),
            None if venue.solo else words("settings-defaults"),
        ),
        keyboard,
    )


def house(view: MenuView) -> Content:
    venue, rules, words = view.venue, view.venue.options.rules, Catalogue(view.venue.options.language)
    presets = [
        choice(venue, words.plain(f"preset-{name}"), "preset", name, name == preset_of(rules))
        for name in PRESETS
    ]
    switches = [
        [
            choice(venue, words.plain(f"short-{name}-{value}"), name, value, value == getattr(rules, name))
            for value in values
        ]
        for name, values in CHOICES.items()
    ]
    text = paragraphs(
        words("house-title"),
        lines(*("• " + html(rule) for rule in describe_rules(venue, words).values())),
        words("beer-warning") if rules.beer == "on" else None,
    )
    return Content(text, [*rows(presets, 2), *switches, back_to(Page.SETTINGS, venue, words)])


def pace(view: MenuView) -> Content:
    venue, options, words = view.venue, view.venue.options, Catalogue(view.venue.options.language)
    buttons = (choice(venue, pace_name(each, words), "pace", each, each == options.pace) for each in PACES)
    offer = offer_of_blesk(venue, words)
    text = paragraphs(describe_option("pace", options, words), words("pace-help"), offer.text)
    return Content(text, [*rows(buttons, 2), *offer.keyboard, back_to(Page.SETTINGS, venue, words)])


def offer_of_blesk(venue: Venue, words: Catalogue) -> Content:
    """Tells how long a slow round takes, with a button for a shorter one. Empty if there is none shorter."""
    told = length(venue.options, (), words)
    if told.shorter is None:
        return Content(Markup())
    return Content(lines(*told), [[choice(venue, words.plain("button-blesk"), "preset", SHORTEST_PRESET)]])


def quiet(view: MenuView) -> Content:
    venue, options, words = view.venue, view.venue.options, Catalogue(view.venue.options.language)
    hours = (
        choice(venue, quiet_name(each, words), "quiet", f"{each[0]}-{each[1]}", each == options.quiet)
        for each in _QUIET_HOURS
    )
    zones = (choice(venue, zone, "zone", zone, zone == options.zone) for zone in _ZONES)
    text = paragraphs(_described(["quiet", "zone"], options, words), words("quiet-help"))
    return Content(text, [*rows(hours, 2), *rows(zones, 2), back_to(Page.SETTINGS, venue, words)])


def mine(view: MineView) -> Content:
    venue, words = view.venue, Catalogue(view.venue.options.language)

    def buttons(name: str, values: Iterable[str]) -> list[Button]:
        return [
            Button(
                ticked(
                    words.plain(f"button-{name.replace('_', '-')}-{value}"), view.chosen.get(name) == value
                ),
                actions.SetMine(name, value).data(venue),
            )
            for value in values
        ]

    keyboard = [
        *rows(buttons("notices", Notices), 2),
        *rows(buttons("forced_moves", ("off", "on")), 1),
        buttons("private_hand", ("off", "on")),
        *([] if venue.solo else [buttons("tables", ("off", "on"))]),
        back_to(Page.SETTINGS, venue, words),
    ]
    return Content(lines(words("mine-help"), None if venue.solo else words("mine-help-tables")), keyboard)


def _described(names: Iterable[str], options: GroupOptions, words: Catalogue) -> Markup:
    return lines(*(describe_option(name, options, words) for name in names))
