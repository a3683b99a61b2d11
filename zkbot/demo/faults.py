"""Failures injected on purpose, by plan or at random."""

from dataclasses import dataclass
from random import Random

from .chat import Chat
from .model import Call

KINDS = ("429", "500", "502", "drop", "lost_reply", "slow")


@dataclass(eq=False, slots=True)
class Fault:
    kind: str
    method: str | None = None
    chat: Chat | int | None = None
    times: int | None = 1
    retry_after: int = 3
    delay: float = 1.0

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise ValueError(f"unknown fault {self.kind!r}; choose from {', '.join(KINDS)}")

    def matches(self, call: Call) -> bool:
        if self.times == 0:
            return False
        chat_id = self.chat if self.chat is None or isinstance(self.chat, int) else self.chat.id
        if chat_id is not None and chat_id != call.chat_id:
            return False
        return call.method == self.method if self.method else _changes_a_message(call.method)


class Faults:
    def __init__(self) -> None:
        self._planned: list[Fault] = []
        self._chaos: tuple[Random, float, list[Fault]] | None = None

    def plan(self, fault: Fault) -> None:
        self._planned.append(fault)

    def randomise(self, rng: Random, probability: float, choices: list[Fault]) -> None:
        self._chaos = (rng, probability, choices)

    def clear(self) -> None:
        self._planned.clear()
        self._chaos = None

    def draw(self, call: Call) -> Fault | None:
        for fault in self._planned:
            if fault.matches(call):
                if fault.times is not None:
                    fault.times -= 1
                if fault.times == 0:
                    self._planned.remove(fault)
                return fault
        if self._chaos and _changes_a_message(call.method):
            rng, probability, choices = self._chaos
            if rng.random() < probability:
                return rng.choice(choices)
        return None


def _changes_a_message(method: str) -> bool:
    return method.startswith(("send", "edit", "delete")) and method != "deleteWebhook"
