"""What a confirmed sheet turns into: its rounds with the next deal, or the old league."""

from markupsafe import Markup

from zkbot.presenting.names import Names, voice
from zkbot.presenting.result import match_end
from zkbot.screens.content import Button, Content, lines, paragraphs
from zkbot.screens.endings import board_button
from zkbot.screens.menus import back_to, page_button, pager
from zkbot.screens.sheets import balance
from zkbot.values import actions
from zkbot.values.buttons import Page
from zkbot.values.pages import BalancesView, WrittenView
from zkbot.wording.catalogue import Catalogue


def written(view: WrittenView) -> Content:
    venue, last = view.venue, view.rounds[-1]
    words, names = voice(venue)
    mend, number = words.plain("button-put-right"), str(last.number)
    if len(view.rounds) == 1:
        places = (words("result-place", place=n, name=names(each)) for n, each in enumerate(last.placed, 1))
        played = paragraphs(words("result-lesni", name=names(last.placed[0])), lines(*places))
        footing = words("result-voided" if last.voided else "written-number", number=number)
        put_right = Button(mend, actions.PutRight(last.number).data(venue))
    else:
        played = lines(
            *(
                words(
                    "written-line-voided" if each.voided else "written-line",
                    number=str(each.number),
                    first=names(each.placed[0]),
                    others=names.listed(each.placed[1:]),
                )
                for each in view.rounds
            )
        )
        footing = words("written-several")
        put_right = page_button(venue, mend, Page.ROUNDS, apart=True)
    text = paragraphs(
        played,
        *(lines(*match_end(ending, words, names)) for ending in view.endings.values()),
        lines(
            None if view.history or view.in_cup else _ahead(view, words, names),
            words("result-beers" if len(view.rounds) == 1 else "written-beers", shots=view.beers)
            if view.beers
            else None,
            footing,
        ),
    )
    again = Button(words.plain("button-next-sheet"), actions.NewSheet(last.number).data(venue), "success")
    ended = max(view.endings, default=None)
    others = [board_button(venue, words, ended, view.endings.get(ended or 0)), put_right]
    return Content(text, [[again], others] if venue.options.real_cards and not view.in_cup else [others])


def _ahead(view: WrittenView, words: Catalogue, names: Names) -> Markup:
    sizes, dealer = view.sizes, view.dealer
    if sizes is None:
        rules = view.venue.options.rules
        return words("written-no-match", dealer=rules.dealer, hand=rules.hand)
    listed = " · ".join(f"{names(player)}\u00a0–\u00a0{size}" for player, size in sizes.items())
    return lines(
        words("result-dealer", name=names(dealer), cards=sizes[dealer])
        if dealer
        else words("result-dealer-by-lot"),
        words("written-sizes", sizes=listed) if sizes else None,
        None if all(sizes.values()) else words("result-last-round"),
    )


def balances(view: BalancesView) -> Content:
    venue = view.venue
    words, names = voice(venue)
    listed = (balance("•", names(player), lesni, rounds, words) for player, lesni, rounds in view.rows)
    board = page_button(venue, words.plain("button-leaderboard"), Page.LEADERBOARD)
    return Content(
        paragraphs(words("balances-title"), lines(*listed), words("balances-help")),
        [*pager(venue, Page.BALANCES, view.paging), [*back_to(Page.CORRECTIONS, venue, words), board]],
    )
