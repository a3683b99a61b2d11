"""Notes as messages."""

from markupsafe import Markup

from zkbot.presenting.names import Names, group_title, table_name, voice
from zkbot.presenting.notes import sentence
from zkbot.presenting.offers import answer
from zkbot.presenting.options import describe_option, describe_rules, pace_name
from zkbot.presenting.text import Text
from zkbot.screens.content import AppButton, Button, Content, html, lines, paragraphs, rows
from zkbot.screens.menus import offer_of_blesk
from zkbot.values.actions import Pressed, unpack
from zkbot.values.notes import Note, Phrase
from zkbot.values.table_choice import TableChoiceView
from zkbot.values.views import NoteView
from zkbot.wording.catalogue import Catalogue


def note(view: NoteView) -> Content:
    words, names = voice(view.venue)
    said = view.note
    if said.word in (Phrase.CHANGED, Phrase.TABLE_CHANGED):
        return _change(view, words, names)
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


def table_choice(view: TableChoiceView) -> Content:
    """Writes a question, and under it the pace and players of each table concerned."""
    words, names = voice(view.venue)
    question = note(NoteView(view.venue, view.note))
    tables = (
        words("table-brief", table=table, pace=pace_name(pace, words), names=names.few(players))
        for table, pace, players in view.tables
    )
    return question._replace(text=paragraphs(question.text, lines(*tables)))


def _change(view: NoteView, words: Catalogue, names: Names) -> Content:
    """Tells of a changed option, with a warning about beer or, for a slow pace, the offer of Blesk."""
    option, venue = str(view.note.args["option"]), view.venue
    text = lines(
        _heading(view, words), sentence(view.note, words, names, change=_described(option, view, words))
    )
    if option == "beer" and venue.options.rules.beer == "on":
        return Content(paragraphs(text, words("beer-warning")))
    # The button sets the group's rules. A table's own lobby makes the offer for that table.
    if option == "pace" and view.note.word is Phrase.CHANGED and not venue.named:
        offer = offer_of_blesk(venue, words)
        return offer._replace(text=paragraphs(text, offer.text))
    return Content(text)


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
