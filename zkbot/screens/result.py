"""The message that ends a round."""

from markupsafe import Markup

from zkbot.presenting.names import Names, table_name, voice
from zkbot.screens.content import Button, Content, html, lines, paragraphs
from zkbot.screens.endings import board_button, match_end
from zkbot.screens.menus import rules_in_short
from zkbot.values import actions
from zkbot.values.views import Outcome, Placing, ResultView, Venue
from zkbot.wording.catalogue import Catalogue


def result(view: ResultView) -> Content:
    words, names = voice(view.venue)

    def button(key: str, action: type[actions.Stamped], style: str | None = None) -> Button:
        return Button(words.plain(key), action(view.outcome.stamp).data(view.venue), style)

    text = result_text(view.venue, view.outcome, words, names)
    board = board_button(view.venue, words, view.outcome.number, view.outcome.ending)
    if not view.table_open:
        return Content(text, [[board]])
    seats = [button("button-join", actions.Join), button("button-leave", actions.Leave)]
    return Content(text, [[button("button-next-round", actions.DealNext, "success")], [*seats, board]])


def result_text(venue: Venue, outcome: Outcome, words: Catalogue, names: Names) -> Markup:
    first, loser = names(outcome.places[0].player), outcome.places[-1].player
    if outcome.lesni is None:
        headline = words("result-no-lesni")
    else:
        headline = words("result-stand-in" if outcome.by_stand_in else "result-lesni", name=first)

    away = html(names.mentions(outcome.away))
    ahead = [words("result-away", names=away, count=len(outcome.away))] if away else []
    if outcome.loser_size is not None and loser != outcome.dealer:
        key = "result-loser-left" if outcome.loser_left else "result-loser"
        ahead.append(words(key, name=names(loser), cards=outcome.loser_size))
    if outcome.dealer:
        ahead.append(words("result-dealer", name=names(outcome.dealer), cards=outcome.dealer_size))
    else:
        ahead.append(words("result-dealer-by-lot"))
    if outcome.next_seated:
        seated = (
            html(names.mentions([each])) if each in outcome.sitting_down else names(each)
            for each in outcome.next_seated
        )
        ahead.append(words("result-next-seated", names=Markup(", ").join(seated)))
    if outcome.queue:
        ahead.append(words("table-waiting", names=names.numbered(outcome.queue)))
    if outcome.last_round_next:
        ahead.append(words("result-last-round"))

    numbered = "result-voided" if outcome.voided else "result-number"
    counted = words(numbered, number=str(outcome.number)) if outcome.number else words("table-practice")
    return paragraphs(
        lines(table_name(venue, words), headline),
        lines(*(_placing(place, each, words, names) for place, each in enumerate(outcome.places, 1))),
        _match(outcome, words, names),
        lines(
            *ahead,
            words("result-beers", shots=outcome.beers) if outcome.beers else None,
            words("option-preset", value=rules_in_short(outcome.rules, words)) if outcome.rules else None,
            None if venue.solo else counted,
        ),
    )


def _match(outcome: Outcome, words: Catalogue, names: Names) -> Markup | None:
    if outcome.ending:
        return match_end(outcome.ending, words, names)
    champions = outcome.champions  # All that a result from format 1 knows.
    return words("match-won", count=len(champions), names=names.joined(champions)) if champions else None


def _placing(place: int, placing: Placing, words: Catalogue, names: Names) -> Markup:
    name = names(placing.player)
    if placing.points is not None:
        return words("result-place-points", place=place, name=name, points=placing.points)
    if placing.removed:
        return words("result-place-removed", place=place, name=name)
    return words("result-place-resigned" if placing.resigned else "result-place", place=place, name=name)
