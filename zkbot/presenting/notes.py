"""Notes as toasts and as sentences."""

from zkbot.presenting import cards
from zkbot.presenting.names import Names, clean, in_a_line
from zkbot.presenting.options import accepted, pace_name
from zkbot.presenting.text import People, Text, say, shorten
from zkbot.rules.cards import parse_cards
from zkbot.rules.moves import parse_move, parse_wish
from zkbot.values.notes import Note, Phrase
from zkbot.values.sheets import LONGEST_GUEST_NAME
from zkbot.wording.catalogue import Argument, Catalogue

TOAST_LIMIT = 200


def toast(note: Note, language: str) -> str:
    """Words a note that names no one, briefly enough to answer a tap."""
    words = Catalogue(language)
    return shorten(words.plain(_key(note), **_arguments(note, words)), TOAST_LIMIT)


def sentence(note: Note, words: Catalogue, names: Names, **more: Argument | Text) -> Text:
    people: dict[str, Argument | People] = {role: names(player) for role, player in note.people.items()}
    if called := [player for role, player in note.people.items() if role.startswith("called")]:
        people["called"] = names.mentions(called)
    for places in "before", "after":
        if placed := [player for role, player in note.people.items() if role.startswith(f"{places}#")]:
            people[places] = names.numbered(placed)
    return say(words, _key(note), **{**_arguments(note, words), **people, **more})


def _key(note: Note) -> str:
    if note.word is Phrase.FOUL:
        return f"foul-{slug(str(note.args['foul']))}"
    if note.word is Phrase.SAVED_MINE:
        return f"mine-{slug(str(note.args['option']))}-{note.args['value']}"
    return f"note-{slug(note.word)}"


def slug(name: str) -> str:
    return name.lower().replace("_", "-")


def _arguments(note: Note, words: Catalogue) -> dict[str, Argument]:
    """Words a note's cards, wishes and moves, which are stored in the game's notation."""
    args = dict(note.args)
    if note.word is Phrase.BAD_VALUE:
        args["values"] = " · ".join(accepted(str(args["option"]), words))
    if note.word in (Phrase.ADMINS_ONLY, Phrase.OPENER_OR_ADMIN):
        args.setdefault("unlisted", 0)
    if "pace" in args:
        args["pace"] = pace_name(int(args["pace"]), words)
    if "lobby" in args:
        args["lobby"] = words.plain("table-name", table=args["lobby"])
    if "former" in args:
        args["former"] = in_a_line(clean(str(args["former"]), LONGEST_GUEST_NAME))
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
