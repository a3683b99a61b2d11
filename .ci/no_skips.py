"""Fail if pytest's JUnit report holds a skipped test, or no test at all."""

import sys
from xml.etree import ElementTree


def main(report: str) -> str | None:
    cases = list(ElementTree.parse(report).iter("testcase"))
    skipped = [
        f"  {case.get('classname')}.{case.get('name')}: {skip.get('message')}"
        for case in cases
        for skip in case.iter("skipped")
    ]
    if skipped:
        return "\n".join(["No test may be skipped here, but these were:", *skipped])
    return None if cases else "No test was run."


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
