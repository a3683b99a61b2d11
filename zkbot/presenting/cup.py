"""What a round's result or a sheet says of the cup that it belongs to."""

from collections.abc import Iterator

from zkbot.cup.state import CupResult
from zkbot.cup.tags import read_tag
from zkbot.presenting.names import Names
from zkbot.presenting.text import Text, say
from zkbot.values.views import Venue
from zkbot.wording.catalogue import Catalogue


def score_line(result: CupResult, words: Catalogue, names: Names) -> Text | None:
    scores = (
        words.plain("cup-scored", name=names(each.player), lesni=each.lesni, points=each.points)
        for each in result.scores
    )
    return say(words, "cup-scores", scores=", ".join(scores)) if result.scores else None


def sheet_title(tag: str, words: Catalogue) -> Text:
    stage, table = read_tag(tag)
    figures = {"stage": stage.number, "stages": stage.planned, "final": int(stage.final), "table": table}
    return say(words, "cup-sheet", several=int(stage.several), **figures)


def what_follows(result: CupResult, venue: Venue, words: Catalogue) -> Iterator[Text]:
    """Say what comes after this stage, for as long as it is the cup's latest."""
    if venue.cup == result.stage and result.stage.several:
        yield say(words, "cup-goes-on")
    elif venue.cup == result.stage:
        yield say(words, "cup-next", what="podium" if result.last else "stage")
