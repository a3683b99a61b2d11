"""The buttons of a cup's one message. What only its organiser needs is one tap away."""

from zkbot.cup.state import STAGE_COUNTS, Menu
from zkbot.presenting.names import Names
from zkbot.screens.content import Button, Row, rows
from zkbot.screens.controls import button
from zkbot.screens.menus import page_button, ticked
from zkbot.screens.table import app_button
from zkbot.values import actions
from zkbot.values.buttons import Page
from zkbot.values.cup import NEW_GUEST, NOBODY, CupView
from zkbot.wording.catalogue import Catalogue

SHOWN_ROWS = 12  # Of the standings.


def keyboard(view: CupView, words: Catalogue, names: Names) -> list[Row]:
    cup = view.cup
    if cup.unsure:
        found = [*_candidates(view, words, names), _for_entrants(view, words)]
    elif cup.menu in (Menu.ADD, Menu.DROP):
        found = _people(view, words, names)
    else:
        organiser = _menu(view, words) if cup.menu is Menu.MAIN else _usual(view, words)
        found = [_to_the_cards(view, words), _for_entrants(view, words), *organiser]
    return [row for row in found if row]


def _to_the_cards(view: CupView, words: Catalogue) -> Row:
    data = actions.CupCards(view.cup.stamp).data(view.venue)
    if view.cup.stages and view.private:
        return [Button(words.plain("button-panel"), data, "success"), *app_button(view.app, words)]
    return [Button(words.plain("button-cup-cards"), data, "success")] if view.obstacles.unreachable else []


def _for_entrants(view: CupView, words: Catalogue) -> Row:
    cup, venue = view.cup, view.venue
    enter = button(actions.EnterCup(cup.stamp), venue, words)._replace(
        style=None if cup.stages else "primary"
    )
    leave = Button(
        words.plain("button-leave-cup", started=len(cup.stages)), actions.LeaveCup(cup.stamp).data(venue)
    )
    return [enter, leave] if cup.stages_to_come else [leave]


def _usual(view: CupView, words: Catalogue) -> list[Row]:
    row = [_menu_button(view, words.plain("button-cup-menu"), Menu.MAIN)]
    if not view.cup.stages:
        row.insert(0, _start(view, words))
    if len(view.standings) > SHOWN_ROWS:
        row.insert(0, page_button(view.venue, words.plain("button-cup-standings"), Page.CUP, apart=True))
    return [row]


def _start(view: CupView, words: Catalogue) -> Button:
    return button(actions.StartCup(view.cup.stamp), view.venue, words)._replace(style="success")


def _menu(view: CupView, words: Catalogue) -> list[Row]:
    cup = view.cup
    people = [_menu_button(view, words.plain("button-cup-drop"), Menu.DROP)]
    if cup.real_cards and cup.stages_to_come:
        people.insert(0, _menu_button(view, words.plain("button-cup-add"), Menu.ADD))
    end = Button(
        words.plain("button-ask-end-cup", started=len(cup.stages)),
        actions.AskToEndCup(cup.stamp).data(view.venue),
    )
    back = _menu_button(view, words.plain("button-back"), Menu.CLOSED)
    if cup.stages:
        return [people, [end, back]]
    return [*_settings(view, words), people, [end, back, _start(view, words)]]


def _settings(view: CupView, words: Catalogue) -> list[Row]:
    cup = view.cup

    def choice(label: str, name: str, value: object, chosen: bool) -> Button:
        return Button(ticked(label, chosen), actions.SetCup(cup.stamp, name, str(value)).data(view.venue))

    counts = (
        choice(words.plain("rounds-played", rounds=each), "stages", each, each == cup.planned)
        for each in STAGE_COUNTS
    )
    presets = (
        choice(words.plain(f"preset-{name}"), "rules", name, rules == cup.rules)
        for name, rules in view.rule_choices.items()
    )
    places = [
        choice(
            words.plain("button-cup-where", real=int(real)),
            "real",
            "on" if real else "off",
            real == cup.real_cards,
        )
        for real in (False, True)
    ]
    return [
        *rows(counts, 4),
        *rows(presets, 3),
        places if view.venue.options.real_cards or cup.real_cards else [],
    ]


def _people(view: CupView, words: Catalogue, names: Names) -> list[Row]:
    cup, (page, pages) = view.cup, view.paging
    shape, sign = (actions.AddToCup, "➕") if cup.menu is Menu.ADD else (actions.DropFromCup, "✖️")
    people = (
        Button(f"{sign} {names.bare(each)}", shape(cup.stamp, each).data(view.venue)) for each in view.listed
    )
    more = [_menu_button(view, f"{page + 1}/{pages} ›", cup.menu, (page + 1) % pages)] if pages > 1 else []
    return [*rows(people, 3), [_menu_button(view, words.plain("button-back"), Menu.CLOSED), *more]]


def _candidates(view: CupView, words: Catalogue, names: Names) -> list[Row]:
    cup, unsure = view.cup, view.cup.unsure[0]

    def answer(label: str, player: int) -> Button:
        return Button(label, actions.SayWhoEnters(cup.stamp, len(cup.unsure), player).data(view.venue))

    new = [answer(words.plain("button-cup-new-guest"), NEW_GUEST)] if unsure.may_be_new else []
    people = (answer(names.bare(each), each) for each in unsure.among)
    return [*rows(people, 3), [*new, answer(words.plain("button-cup-nobody"), NOBODY)]]


def _menu_button(view: CupView, label: str, menu: Menu, page: int = 0) -> Button:
    return Button(label, actions.TurnCupMenu(view.cup.stamp, menu, page).data(view.venue))
