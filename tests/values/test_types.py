"""The mistakes that the type checker must catch, beside the same lines put right."""

import re
import subprocess
import sys

from tests.support.process import ROOT

PROGRAM = """
from sqlalchemy import Connection
from zkbot.rules.house import HouseRules
from zkbot.store import outbox
from zkbot.values import actions

def use(conn: Connection, rules: HouseRules) -> None:
    print(rules.ober == "strcit")  # comparison-overlap
    outbox.change(conn, 1, luod=False)  # call-arg
    outbox.want(conn, 1, "table", 0, fresh=True, kind="table")  # arg-type
    actions.Play(1, "8g")  # call-arg

def use_well(conn: Connection, rules: HouseRules) -> None:
    print(rules.ober == "strict")
    outbox.change(conn, 1, loud=False)
    outbox.want(conn, 1, "table", 0, fresh=True, kind=outbox.Kind.TABLE)
    actions.Play(1, 2, "8g")
"""


def test_a_wrong_rule_a_misspelt_field_and_a_missing_argument_fail_mypy():
    command = [sys.executable, "-m", "mypy", "--config-file=", "--strict", "-c", PROGRAM]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    found = set(re.findall(r"^<string>:(\d+): error: .*\[([\w-]+)\]$", report, re.MULTILINE))
    marked = {
        (str(at), line.partition("# ")[2]) for at, line in enumerate(PROGRAM.split("\n"), 1) if "# " in line
    }
    assert marked <= found and {at for at, _ in found} == {at for at, _ in marked}, report
