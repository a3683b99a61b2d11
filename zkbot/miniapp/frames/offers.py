"""Where in the app each of the viewer's offers is found."""

from collections.abc import Iterator

from zkbot.miniapp.frames.parts import Json, button, tap
from zkbot.miniapp.views import RoundSight, Sight
from zkbot.presenting.names import Names, voice
from zkbot.presenting.offers import Control, Offers
from zkbot.presenting.options import describe_rules, pace_name, rules_name
from zkbot.rules.cards import MAX_SEATS
from zkbot.rules.house import CHOICES
from zkbot.values import actions
from zkbot.values.actions import Action
from zkbot.wording.catalogue import Catalogue

# The last only unfolds the chat's lobby, whose chairs and settings the app always has at hand.
_IN_THE_SETUP = (actions.SetTable, actions.SetPractice, actions.OpenLobby)


def offers(sight: Sight, words: Catalogue, names: Names) -> list[Json]:
    """Lists all that the viewer may do but for the table's settings, which `setup` has."""
    shapes = {type(action) for action in sight.offers}.difference(_IN_THE_SETUP)
    placed = [
        button(Control(each.action, _label(each, sight, words, names), _style(each)))
        | {"place": _place(each.action, sight), "about": _about(each.action, sight)}
        for each in _controls(sight, words, names).of(*shapes)
        if not _frees_my_seat(each.action, sight)
    ]
    # What lets play go on comes last, under the thumb.
    placed.sort(key=lambda each: each["style"] == "success")
    return [*_coming_back(sight.round, words), *placed]


def setup(sight: Sight) -> Json:
    """Shows the pace and the rules, with the choices that the viewer has."""
    words, names = voice(sight.venue)
    controls, options = _controls(sight, words, names), sight.venue.options
    presets, practice = controls.settings("preset"), controls.of(actions.SetPractice)
    groups = [
        _group(words.plain("button-pace"), pace_name(options.pace, words), controls.settings("pace")),
        _group(words.plain("button-rules"), "" if presets else rules_name(options.rules, words), presets),
        *([_group(words.plain("app-league"), _counting(practice[0], words), practice)] if practice else []),
        *(
            _group(None, str(sentence), controls.settings(name))
            for name, sentence in describe_rules(sight.venue, words).items()
            if name in CHOICES
        ),
    ]
    if options.rules.beer == "on":
        groups.append(_group(None, words.plain("beer-warning"), []))
    fixed = not (sight.venue.solo or sight.venue.cup) and not controls.of(actions.SetTable)
    note = words.plain("app-setup-fixed", anyone=int(options.opener_may_set)) if fixed else None
    return {"type": "setup", "title": words.plain("button-set-up"), "note": note, "groups": groups}


def _frees_my_seat(action: Action, sight: Sight) -> bool:
    """Whether it is only another way to leave."""
    return isinstance(action, actions.Unseat) and action.player == sight.player


def _controls(sight: Sight, words: Catalogue, names: Names) -> Offers:
    view = sight.round.table if sight.round else sight.lobby
    assert view is not None
    return Offers(view, sight.offers, words, names)


def _group(name: str | None, text: str, choices: list[Control]) -> Json:
    listed = [{"label": each.label, "chosen": each.chosen, "tap": tap(each.action)} for each in choices]
    return {"name": name, "text": text, "choices": listed}


def _counting(switch: Control, words: Catalogue) -> str:
    assert isinstance(switch.action, actions.SetPractice)
    return words.plain("app-for-league" if switch.action.practice else "table-practice")


def _coming_back(round: RoundSight | None, words: Catalogue) -> Iterator[Json]:
    """Offers a player who has timed out a tap that does nothing but show that they are here."""
    hand = round.hand if round and not round.outcome else None
    if round is None or hand is None or hand.mine.seat not in round.table.public.still_in:
        return
    if round.missed or hand.mine.seat in round.table.stand_ins:
        back = Control(
            actions.Back(round.table.stamp, hand.revision), words.plain("app-i-am-back"), "success"
        )
        yield button(back) | {"place": "asked", "about": None}


def _label(control: Control, sight: Sight, words: Catalogue, names: Names) -> str:
    """Spells out the labels that the chat explains by the message around them."""
    match action := control.action:
        case actions.Join() if len(sight.company.players) >= MAX_SEATS and min(sight.company.players) > 0:
            return words.plain("button-join" if sight.player in sight.company.players else "app-queue")
        case actions.Leave() if sight.venue.cup:
            return words.plain("button-leave-cup", started=1)
        case actions.Leave() if sight.round:
            return words.plain("app-leave")
        case actions.Unseat() | actions.DropComputer():
            return words.plain("app-unseat", name=names(action.player))
        case actions.Solo():
            return f"{control.label} · {words.plain('button-strong' if action.strong else 'button-easy')}"
    return control.label


def _style(control: Control) -> str | None:
    return "success" if isinstance(control.action, actions.Resume) else control.style


def _place(action: Action, sight: Sight) -> str:
    match action:
        case actions.Join() | actions.DealNext() | actions.WatchTable():
            return "main"
        case actions.Leave() if sight.round is None:
            return "main"
        case actions.AddComputer():
            return "chair"
        case actions.Solo():
            return "opponents"
        case actions.Unseat() | actions.DropComputer():
            return "unseat"
    return "asked" if _is_awaited(action, sight) else "menu"


def _is_awaited(action: Action, sight: Sight) -> bool:
    """Whether the table is waiting for this decision from the viewer."""
    if sight.round is None:
        return False
    table, hand = sight.round.table, sight.round.hand
    match action:
        case actions.Resume() | actions.StandIn() | actions.Away(days=0):
            return True
        case actions.Kick():
            return actions.StandIn(action.stamp, action.seat) in sight.offers
        case actions.Consent():
            return sight.player not in sight.company.stoppers
        case actions.Agree() | actions.Disagree():
            return table.shuffler is not None and hand is not None and hand.mine.seat not in table.agreed
    return False


def _about(action: Action, sight: Sight) -> int | None:
    table = sight.round.table if sight.round else None
    match action:
        case actions.Unseat() | actions.DropComputer():
            return action.player
        case actions.AboutASeat() if table:
            return table.players[action.seat]
        case actions.Nudge() if table and table.public.turn is not None:
            return table.players[table.public.turn]
        case actions.Leave() | actions.Away() | actions.Pause():
            return sight.player
    return None
