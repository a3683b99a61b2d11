"""What an id says."""

FIRST_TABLE = 1
TABLES = (1, 2, 3)  # A group's tables, by number.
NO_TABLE = 0


def is_computer(player: int) -> bool:
    return player < 0


def is_person(player: int) -> bool:
    return player > 0


def is_private(chat_id: int) -> bool:
    """A private chat's id is its person's."""
    return chat_id > 0


def is_group(chat_id: int) -> bool:
    return chat_id < 0


def address_of(group: int, table: int) -> str:
    """How buttons and links name a table. The first is named by its group alone, as in format 1."""
    return str(group) if table <= FIRST_TABLE else f"{group}_{table}"
