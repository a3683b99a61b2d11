"""The table message between rounds."""

from zkbot.rules.cards import MAX_SEATS, MIN_SEATS
from zkbot.rules.round import FULL_DEAL
from zkbot.screens.content import Button, Content, Row, lines, paragraphs, rows
from zkbot.screens.menus import pace_name, rules_name
from zkbot.screens.names import voice
from zkbot.values.buttons import Act, pack
from zkbot.values.views import LobbyView


def lobby(view: LobbyView) -> Content:
    words, names = voice(view.venue)
    options = view.venue.options
    computers = [player for player in view.seated if player < 0]

    def seat(player: int) -> str:
        if player < 0:
            return words("lobby-computer", name=names(player), strong=int(player in view.strong))
        return words("lobby-seat", name=names(player), cards=view.sizes.get(player, FULL_DEAL))

    def button(key: str, act: Act, *args: int, style: str | None = None, **about: str) -> Button:
        return Button(words.plain(key, **about), pack(act, view.venue.group, view.stamp, *args), style)

    text = paragraphs(
        lines(
            words("lobby-title"),
            words("lobby-setup", rules=rules_name(options, words), pace=pace_name(options.pace, words)),
        ),
        lines(
            *map(seat, view.seated),
            words("table-waiting", names=names.listed(view.waiting)) if view.waiting else None,
        ),
        lines(
            words("lobby-dealer", name=names(view.dealer)) if view.dealer else None,
            words("result-last-round") if 0 in view.sizes.values() else None,
            words("table-practice") if view.practice or computers else None,
            words("lobby-ready" if len(view.seated) >= MIN_SEATS else "lobby-alone"),
        ),
    )
    keyboard: list[Row] = [
        [button("button-join", Act.JOIN, style="primary"), button("button-leave", Act.LEAVE)],
        [button("button-deal", Act.DEAL, style="success")],
    ]
    if len(view.seated) < MAX_SEATS:
        keyboard.append(
            [button("button-add-easy", Act.ADD_COMPUTER, 0), button("button-add-strong", Act.ADD_COMPUTER, 1)]
        )
    keyboard += rows(
        (button("button-drop", Act.DROP_COMPUTER, each, name=names(each)) for each in computers), 2
    )
    if not computers:
        key = "button-for-league" if view.practice else "button-practice"
        keyboard.append([button(key, Act.PRACTICE, int(not view.practice))])
    return Content(text, keyboard)
