"""Whether a message has scrolled out of sight."""

from zkbot.values.ids import is_supergroup

BURIED_UNDER = 6  # Messages.


def is_far_above(chat_id: int, message_id: int, newer_id: int) -> bool:
    """Whether many messages lie between these two.

    Only a supergroup numbers its own messages. Elsewhere there is no telling, and the answer is yes:
    moving a message costs a call, and losing it costs a turn.
    """
    return not is_supergroup(chat_id) or newer_id - message_id > BURIED_UNDER
