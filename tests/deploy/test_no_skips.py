import subprocess
import sys

import pytest

from tests.support.process import ROOT

PASSED = '<testcase classname="tests.a" name="ran"/>'
SKIPPED = '<testcase classname="tests.a" name="idle"><skipped message="no Chromium"/></testcase>'


@pytest.mark.parametrize(
    ("cases", "status", "words"),
    [(PASSED, 0, ""), (PASSED + SKIPPED, 1, "tests.a.idle: no Chromium"), ("", 1, "No test was run")],
)
def test_ci_passes_only_if_every_test_ran(tmp_path, cases, status, words):
    report = tmp_path / "report.xml"
    report.write_text(f"<testsuites><testsuite>{cases}</testsuite></testsuites>")
    done = subprocess.run([sys.executable, ROOT / ".ci/no_skips.py", report], capture_output=True, text=True)
    assert done.returncode == status and words in done.stderr
