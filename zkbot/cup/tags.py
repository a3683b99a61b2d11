"""The tag by which a sheet belongs to one table of one stage."""

from zkbot.cup.state import CupStage


def tag_of(stage: CupStage, table: int) -> str:
    return f"cup:{stage.number}:{stage.planned}:{stage.several:d}:{table}"


def read_tag(tag: str) -> tuple[CupStage, int]:
    number, planned, several, table = map(int, tag.split(":")[1:])
    return CupStage(number, planned, bool(several)), table
