"""Notes as toasts and as messages."""

from markupsafe import Markup

from zkbot.presenting import cards
from zkbot.presenting.names import Names, group_title, table_name, voice
from zkbot.presenting.options import accepted, describe_rules
from zkbot.presenting.text import Text, shorten
from zkbot.rules.cards import parse_cards
from zkbot.rules.moves import parse_move, parse_wish
from zkbot.screens.content import TOAST_LIMIT, AppButton, Button, Content, html, lines, paragraphs, rows
from zkbot.screens.menus import describe_option
from zkbot.values import actions
from zkbot.values.actions import Act, Pressed, unpack
from zkbot.values.notes import Note, Phrase
from zkbot.values.views import NoteView
from zkbot.wording.catalogue import Argument, Catalogue

_GRAVE = {
    Act.RESIGN,
    Act.STOP,
    Act.CLEAR,
    Act.CLOSE_SEASON,
    Act.RESTART_NOW,
    Act.FORGET,
    Act.SOLO_ANEW,
    Act.REMOVE,
    Act.VOID_ANYWAY,
}


def toast(note: Note, language: str) -> str:
    words = Catalogue(language)
    return shorten(words.plain(_key(note), **_arguments(note, words)), TOAST_LIMIT)


def sentence(note: Note, words: Catalogue, names: Names, **more: Argument) -> Markup:
    people: dict[str, Argument] = {role: names(player) for role, player in note.people.items()}
    if called := [player for role, player in note.people.items() if role.startswith("called")]:
        people["called"] = html(names.mentions(called))
    return words(_key(note), **_arguments(note, words) | people | more)


def note(view: NoteView) -> Content:
    words, names = voice(view.venue)
    said, options = view.note, view.venue.options
    if said.word in (Phrase.CHANGED, Phrase.TABLE_CHANGED):
        option = str(said.args["option"])
        return Content(
            paragraphs(
                lines(
                    _heading(view, words),
                    sentence(said, words, names, change=_described(option, view, words)),
                ),
                words("beer-warning") if option == "beer" and options.rules.beer == "on" else None,
            )
        )
    if said.word is Phrase.UNCHANGED:
        setting = _described(str(said.args["option"]), view, words)
        return Content(sentence(said, words, names, setting=setting))
    if said.word is Phrase.OPEN_APP:
        opening = AppButton(words.plain("button-app"), str(said.args["app"]), "success")
        return Content(sentence(said, words, names), [[opening]])
    if members := [
        Button(names.bare(said.people[data]), data) for data in said.buttons if data in said.people
    ]:
        return Content(sentence(said, words, names), rows(members, 3))
    buttons = [_button(said, pressed, data, words) for data in said.buttons if (pressed := unpack(data))]
    text = sentence(said, words, names, title=group_title(view.venue.title, words))
    return Content(lines(_heading(view, words), text), rows(buttons, 2))


def _described(option: str, view: NoteView, words: Catalogue) -> Markup:
    rule = describe_rules(view.venue, words).get(option)
    return html(rule) if rule else describe_option(option, view.venue.options, words)


def _heading(view: NoteView, words: Catalogue) -> Markup | Text | None:
    """Which table or command it is about. A table that has just closed is named by the note itself."""
    if named := view.note.args.get("table"):
        return words("table-named", table=named)
    if command := view.note.args.get("about"):
        return words("asked-about", command=command)
    return table_name(view.venue, words)


def _button(said: Note, pressed: Pressed, data: str, words: Catalogue) -> Button:
    """The act decides the label."""
    action, act = pressed.action, pressed.action.ACT
    days = action.days if isinstance(action, actions.Away) else 0
    key = {
        Act.JOIN: "button-join-at" if said.args.get("several") else None,
        Act.STOP: "button-propose-stop" if said.word is Phrase.ASK_PROPOSE_STOP else None,
        Act.DEAL: "button-next-round",
    }.get(act)
    label = words.plain(key or f"button-{_slug(act.name)}", table=pressed.table, days=days)
    return Button(label, data, "danger" if act in _GRAVE else None)


def _key(note: Note) -> str:
    if note.word is Phrase.FOUL:
        return f"foul-{_slug(str(note.args['foul']))}"
    if note.word is Phrase.SAVED_MINE:
        return f"mine-{_slug(str(note.args['option']))}-{note.args['value']}"
    return f"note-{_slug(note.word)}"


def _slug(name: str) -> str:
    return name.lower().replace("_", "-")


def _arguments(note: Note, words: Catalogue) -> dict[str, Argument]:
    """Cards, wishes and moves travel in the game's notation."""
    args = dict(note.args)
    if note.word is Phrase.BAD_VALUE:
        args["values"] = " · ".join(accepted(str(args["option"]), words))
    if "cards" in args:
        args["cards"] = cards.labels(parse_cards(str(args["cards"]))) or "–"
    if "wish" in args:
        args["wish"] = cards.wished(parse_wish(str(args["wish"])), words, signed=True)
    if note.word is Phrase.WAITING:
        args.setdefault("place", 1)
    if note.word is Phrase.HINT:
        args.setdefault("reason", "best-odds")
    if "move" in args:
        move = parse_move(str(args["move"]))
        wish = f" → {cards.sign(move.wish)}" if move.wish and args.get("names", 1) else ""
        card = move.card and cards.labels([move.card]) + wish
        args |= {"move": str(move.verb), "card": card or ""}
    return args
