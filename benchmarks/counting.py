"""`zkbot run`, of this tree or of a release. At its end it prints how much SQL it ran since SIGUSR1."""

import signal
from collections import Counter

from sqlalchemy import Engine, event

from zkbot import cli


def main() -> None:
    counts: Counter[str] = Counter()

    def begin(*_: object) -> None:
        # Only now, as a listener slows every statement.
        event.listen(Engine, "before_cursor_execute", lambda *_: counts.update(statements=1))
        event.listen(Engine, "commit", lambda *_: counts.update(transactions=1))

    signal.signal(signal.SIGUSR1, begin)
    cli.main(["run"])
    print(counts["statements"], counts["transactions"])


if __name__ == "__main__":
    main()
