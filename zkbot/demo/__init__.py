"""A Bot API server on loopback, with people who chat and tap, for tests and for the demo page."""

from .chat import Chat
from .message import Exposure, Message, Tap
from .model import Button, Call, Toast, Upload
from .person import Person
from .server import LocalTelegram

__all__ = [
    "Button",
    "Call",
    "Chat",
    "Exposure",
    "LocalTelegram",
    "Message",
    "Person",
    "Tap",
    "Toast",
    "Upload",
]
