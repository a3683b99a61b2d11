"""The label and style of each action at a table, for the buttons of both front ends."""

from collections.abc import Iterable
from typing import NamedTuple

from zkbot.presenting.names import Names
from zkbot.presenting.notes import slug
from zkbot.rules.fit import Threat
from zkbot.rules.house import preset_of
from zkbot.values import actions
from zkbot.values.actions import Act, Action
from zkbot.values.buttons import GiveIn
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import HOUR, NO_CLOCK, GroupOptions
from zkbot.values.views import LobbyView, TableView
from zkbot.wording.catalogue import Catalogue

_STYLES = {
    Act.DEAL: "success",
    Act.PANEL: "success",
    **dict.fromkeys((Act.WITHDRAW, Act.DROP_ANYWAY, Act.END_CUP), "danger"),
    **dict.fromkeys((Act.RESIGN, Act.STOP, Act.CLEAR, Act.SOLO_ANEW, Act.REMOVE, Act.FREE_SEAT), "danger"),
    **dict.fromkeys((Act.CLOSE_SEASON, Act.RESTART_NOW, Act.FORGET, Act.VOID_ANYWAY), "danger"),
}


class Control(NamedTuple):
    action: Action
    label: str
    style: str | None = None
    chosen: bool = False  # It is the setting in force.


def control(action: Action, words: Catalogue) -> Control:
    """Labels an action that reads the same at any table: by default, with `button-` and its act's name."""
    match action:
        case actions.DealNext():
            label = words.plain("button-next-round")
        case actions.AddComputer():
            label = words.plain("button-add-strong" if action.strong else "button-add-easy")
        case actions.SetPractice():
            label = words.plain("button-practice" if action.practice else "button-for-league")
        case actions.Consent(to_stop=False) | actions.Disagree():
            label = words.plain("button-play-on")
        case actions.Away():
            label = words.plain("button-away", days=action.days)
        case actions.WatchTable():
            label = words.plain("button-watch-table", table=action.table)
        case actions.Solo():
            label = words.plain("button-opponents", count=action.opponents)
        case _:
            label = words.plain(f"button-{slug(action.ACT.name)}")
    return Control(action, label, _STYLES.get(action.ACT))


def giving_in(action: Action, way: GiveIn, threat: Threat | None, words: Catalogue) -> Control:
    label = words.plain(f"button-{way}", cards=threat.owed if threat else 1)
    return Control(action, label, "danger" if way is GiveIn.TAKE else "primary")


def answer(action: Action, question: Note, table: int, words: Catalogue) -> Control:
    """Labels one of the choices under a note. `table` is the one that the choice is about."""
    match action:
        case actions.PickTable():
            return Control(action, words.plain("button-pick-table", table=table))
        case actions.PickPace():
            return Control(action, words.plain("button-pick-pace", table=table, subject=action.subject))
        case actions.Join() if question.args.get("several"):
            return Control(action, words.plain("button-join-at", table=table))
        case actions.Stop() if question.word is Phrase.ASK_PROPOSE_STOP:
            return Control(action, words.plain("button-propose-stop"), "danger")
    usual = control(action, words)
    return usual if usual.style == "danger" else usual._replace(style=None)  # No answer is urged.


class Offers:
    """The controls for what is on offer at a table: to anyone, or to one viewer."""

    def __init__(
        self, view: TableView | LobbyView, offered: Iterable[Action], words: Catalogue, names: Names
    ) -> None:
        self._view, self._offered, self._words, self._names = view, tuple(offered), words, names

    def of(self, *shapes: type[Action]) -> list[Control]:
        """Lists the offers of these kinds, in the order in which they were made."""
        return [self._control(action) for action in self._offered if type(action) in shapes]

    def settings(self, name: str) -> list[Control]:
        """Lists the values that one of the table's options may be set to."""
        offered = (each for each in self._offered if isinstance(each, actions.SetTable) and each.name == name)
        return [self._control(action) for action in offered]

    def for_the_absent(self) -> list[Control]:
        """Lists what the players may do about those who have stopped playing."""
        return [each for each in self.of(actions.StandIn, actions.Kick) if not self._is_early(each.action)]

    def early_removals(self) -> list[Control]:
        """Lists the removals after a single timeout, which take an admin."""
        return [each for each in self.of(actions.Kick) if self._is_early(each.action)]

    def votes(self) -> list[Control]:
        return self.of(actions.Consent, actions.Agree, actions.Disagree)

    def _is_early(self, action: Action) -> bool:
        return (
            isinstance(action, actions.Kick)
            and actions.StandIn(action.stamp, action.seat) not in self._view.offers
        )

    def _control(self, action: Action) -> Control:
        view, words = self._view, self._words
        match action:
            case actions.AboutASeat() if isinstance(view, TableView):
                return self._about_a_seat(action, view)
            case actions.DropComputer() | actions.Unseat():
                return Control(action, words.plain("button-drop", name=self._names(action.player)))
            case actions.SetTable():
                return _setting(action, view.venue.options, words)
            case actions.Join() if isinstance(view, LobbyView):
                return control(action, words)._replace(style="primary")
            case actions.DealNext() if isinstance(view, LobbyView):
                return control(action, words)._replace(label=words.plain("button-deal"))
        return control(action, words)

    def _about_a_seat(self, action: actions.AboutASeat, view: TableView) -> Control:
        style = None
        if isinstance(action, actions.Agree):
            key = "button-propose" if view.shuffler is None else "button-accept"
        elif isinstance(action, actions.StandIn):
            key = "button-stand-in"
        elif self._is_early(action):
            key = "button-kick-early"
        else:
            key, style = "button-kick", "danger"
        name = self._names(view.players[action.seat])
        return Control(action, self._words.plain(key, name=name, dealer=view.public.rules.dealer), style)


def _setting(action: actions.SetTable, options: GroupOptions, words: Catalogue) -> Control:
    name, value = action.name, action.value
    if name == "pace":
        pace = int(value)
        label = "∞" if pace == NO_CLOCK else f"{pace} s" if pace < HOUR else f"{pace // HOUR} h"
        return Control(action, label, chosen=pace == options.pace)
    if name == "preset":
        return Control(action, words.plain(f"preset-{value}"), chosen=value == preset_of(options.rules))
    return Control(action, words.plain(f"short-{name}-{value}"), chosen=value == options.rules.named()[name])
