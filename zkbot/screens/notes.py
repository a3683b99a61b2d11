"""Notes as messages."""

from markupsafe import Markup

from zkbot.presenting.names import group_title, table_name, voice
from zkbot.presenting.notes import sentence
from zkbot.presenting.offers import answer
from zkbot.presenting.options import describe_option, describe_rules
from zkbot.presenting.text import Text
from zkbot.screens.content import AppButton, Button, Content, html, lines, paragraphs, rows
from zkbot.values.actions import Pressed, unpack
from zkbot.values.notes import Note, Phrase
from zkbot.values.views import NoteView
from zkbot.wording.catalogue import Catalogue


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
        return Content(html(sentence(said, words, names, setting=setting)))
    if said.word is Phrase.OPEN_APP:
        opening = AppButton(words.plain("button-app"), str(said.args["app"]), "success")
        return Content(html(sentence(said, words, names)), [[opening]])
    if members := [
        Button(names.bare(said.people[data]), data) for data in said.buttons if data in said.people
    ]:
        return Content(html(sentence(said, words, names)), rows(members, 3))
    buttons = [_choice(said, pressed, data, words) for data in said.buttons if (pressed := unpack(data))]
    text = sentence(said, words, names, title=group_title(view.venue.title, words))
    return Content(lines(_heading(view, words), text), rows(buttons, 2))


def _described(option: str, view: NoteView, words: Catalogue) -> Text:
    rule = describe_rules(view.venue, words).get(option)
    return rule or describe_option(option, view.venue.options, words)


def _heading(view: NoteView, words: Catalogue) -> Markup | Text | None:
    """Names the table or command concerned. A table that has just closed is named by the note itself."""
    if named := view.note.args.get("table"):
        return words("table-named", table=named)
    if command := view.note.args.get("about"):
        return words("asked-about", command=command)
    return table_name(view.venue, words)


def _choice(said: Note, pressed: Pressed, data: str, words: Catalogue) -> Button:
    choice = answer(pressed.action, said, pressed.table, words)
    return Button(choice.label, data, choice.style)
