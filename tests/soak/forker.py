"""Forks one `zkbot run` for each line of input, so that a restart does not pay for the imports again."""

import os
import sys

import zkbot.commands.run  # noqa: F401
from zkbot.cli import main

if __name__ == "__main__":
    for _ in sys.stdin:
        if pid := os.fork():
            print(pid, flush=True)
            # Collected only on the next line, so that a kill can never hit a reused id.
            sys.stdin.readline()
            print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
        else:
            os.dup2(2, 1)
            os._exit(main(["run"]))
