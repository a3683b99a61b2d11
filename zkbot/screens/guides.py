"""Greetings, help, the rules, and the private chat's menus."""

from functools import partial

from zkbot import pictures
from zkbot.presenting import rulebook
from zkbot.presenting.names import group_title, table_name, voice
from zkbot.presenting.options import pace_name
from zkbot.rules.cards import MAX_SEATS
from zkbot.screens.cards import ARTWORK
from zkbot.screens.content import Button, Content, LinkButton, Picture, Row, lines, paragraphs
from zkbot.screens.menus import page_button, ticked
from zkbot.values import actions
from zkbot.values.buttons import ADDED_BY_LINK, Page
from zkbot.values.pages import GamesView, MenuView
from zkbot.values.views import Venue
from zkbot.wording.catalogue import Catalogue


def welcome(view: MenuView) -> Content:
    venue, words = view.venue, Catalogue(view.venue.options.language)
    rules_button = page_button(venue, words.plain("button-rules"), Page.RULES, apart=True)
    if venue.solo:
        text = paragraphs(words("welcome-private"), words("solo-help"))
        invite = LinkButton(words.plain("button-add-to-group"), f"?startgroup={ADDED_BY_LINK}")
        return Content(text, [*_solo_buttons(venue, words, strong=False), [invite, rules_button]])
    new = Button(words.plain("button-new"), actions.NewTable().data(venue), "primary")
    return Content(words("welcome-group"), [[new, rules_button]])


def solo(view: MenuView) -> Content:
    words = Catalogue(view.venue.options.language)
    return Content(words("solo-help"), _solo_buttons(view.venue, words, strong=view.choice == 1))


def help_page(view: MenuView) -> Content:
    return Content(
        Catalogue(view.venue.options.language)("help-private" if view.venue.solo else "help-group")
    )


def rules(view: MenuView) -> Content:
    options, words = view.venue.options, Catalogue(view.venue.options.language)
    text = paragraphs(
        lines(rulebook.title(options.rules, words), table_name(view.venue, words)),
        *(lines(*section) for section in rulebook.sections(view.venue, words)),
        words("rules-about-to-change") if view.choice else None,
    )
    crib_button = page_button(view.venue, words.plain("button-crib"), Page.CRIB)
    return Content(text, [[crib_button]] if options.pictures else [])


def crib(view: MenuView) -> Content:
    options, words = view.venue.options, Catalogue(view.venue.options.language)
    if not options.pictures:
        return Content(words("rules-cards"))
    table = rulebook.crib(options.rules, words)
    key = f"{ARTWORK}:crib:{options.language}:{options.rules.finish}:{options.rules.ober}"
    return Content(
        words("crib-title"), picture=Picture(key, partial(pictures.crib, words.plain("crib-title"), table))
    )


def games(view: GamesView) -> Content:
    words, names = voice(view.venue)
    keyboard = [
        [
            Button(
                ("▶️ " if game.my_turn else "")
                + (words.plain("games-solo") if game.solo else group_title(game.title, words))
                + (" · " + words.plain("table-name", table=game.table) if game.named else ""),
                actions.BringHand().data(game),
                "success" if game.my_turn else None,
            )
        ]
        for game in view.games
    ]
    waiting = sum(game.my_turn for game in view.games)
    title = words("games-title", waiting=waiting) if keyboard else words("games-none")
    tables = (
        words(
            "table-brief", table=game.table, pace=pace_name(game.pace, words), names=names.few(game.players)
        )
        for game in view.games
        if game.named
    )
    return Content(lines(title, *tables), keyboard)


def _solo_buttons(venue: Venue, words: Catalogue, strong: bool) -> list[Row]:
    opponents = [
        Button(
            words.plain("button-opponents", count=count),
            actions.Solo(count, strong).data(venue),
            "success",
        )
        for count in range(1, MAX_SEATS)
    ]
    levels = [
        page_button(venue, ticked(words.plain(key), level == strong), Page.SOLO, level)
        for level, key in enumerate(("button-easy", "button-strong"))
    ]
    return [opponents[:2], opponents[2:], levels]
