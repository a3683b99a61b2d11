"""What the sign of an id says."""


def is_computer(player: int) -> bool:
    return player < 0


def is_person(player: int) -> bool:
    return player > 0


def is_private(chat_id: int) -> bool:
    """A private chat's id is its person's."""
    return chat_id > 0


def is_group(chat_id: int) -> bool:
    return chat_id < 0


def is_supergroup(chat_id: int) -> bool:
    return chat_id <= -(10**12)
