"""The table message between rounds."""

from zkbot.presenting import lobby as presented
from zkbot.presenting.names import table_name, voice
from zkbot.rules.cards import MAX_SEATS
from zkbot.screens.content import Button, Content, Row, dotted, html, lines, paragraphs, rows
from zkbot.screens.table import app_button
from zkbot.screens.table_setup import setup_menu
from zkbot.values import actions
from zkbot.values.buttons import SetupMenu
from zkbot.values.ids import is_computer
from zkbot.values.views import LobbyView


def lobby(view: LobbyView) -> Content:
    words, names = voice(view.venue)
    options, stamp = view.venue.options, view.stamp
    computers = list(filter(is_computer, view.seated))

    def button(key: str, action: actions.Action, style: str | None = None, **about: str) -> Button:
        return Button(words.plain(key, **about), action.data(view.venue), style)

    told = presented.lobby(view, words, names)
    text = paragraphs(
        lines(table_name(view.venue, words) or words("lobby-title"), told.setup),
        lines(
            *(dotted(f"▫️ {each.name}", each.detail) for each in told.seated),
            told.queue,
            words("lobby-unsure", names=html(told.unsure)) if told.unsure else None,
        ),
        lines(
            told.dealer,
            told.last_round,
            told.practice,
            told.advice,
            words("beer-warning") if view.menu is SetupMenu.RULES and options.rules.beer == "on" else None,
        ),
    )
    keyboard: list[Row] = [
        [
            button("button-join", actions.Join(stamp), style="primary"),
            button("button-leave", actions.Leave(stamp)),
        ],
        [button("button-deal", actions.DealNext(stamp), style="success"), *app_button(view.app, words)],
    ]
    if view.menu is not SetupMenu.CLOSED:
        return Content(text, [*keyboard, *setup_menu(view, words, names)])
    if len(view.seated) < MAX_SEATS:
        keyboard.append(
            [
                button("button-add-easy", actions.AddComputer(stamp, strong=False)),
                button("button-add-strong", actions.AddComputer(stamp, strong=True)),
            ]
        )
    keyboard += rows(
        (button("button-drop", actions.DropComputer(stamp, each), name=names(each)) for each in computers), 2
    )
    last_row = [button("button-set-up", actions.SetUp(stamp, SetupMenu.MAIN))]
    if not computers:
        key = "button-for-league" if view.practice else "button-practice"
        last_row.insert(0, button(key, actions.SetPractice(stamp, not view.practice)))
    return Content(text, [*keyboard, last_row])
