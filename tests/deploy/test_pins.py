import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.process import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def pins(name):
    """Anything but an exact version fails here, an address or an index option included."""
    text = (ROOT / name).read_text()
    assert "://" not in text
    found = {}
    for pin in (Requirement(line) for line in text.splitlines() if not line.startswith("#")):
        [exact] = pin.specifier
        assert exact.operator == "=="
        found[canonicalize_name(pin.name)] = exact.version
    return found


def test_the_pins_satisfy_the_project_and_the_bot_runs_on_what_is_tested():
    runtime, dev = pins("requirements.txt"), pins("requirements-dev.txt")
    for pinned, wanted in (
        (runtime, PROJECT["dependencies"]),
        (dev, PROJECT["optional-dependencies"]["dev"]),
    ):
        for each in map(Requirement, wanted):
            assert pinned[canonicalize_name(each.name)] in each.specifier, f"{each}: run `make pins`"
    assert runtime.items() < dev.items()
    assert "pytest" not in runtime


def test_the_binary_driver_is_required_everywhere_but_on_32_bit_arm():
    lines = [*PROJECT["dependencies"], *(ROOT / "requirements.txt").read_text().splitlines()]
    binary = [Requirement(line) for line in lines if line.startswith("psycopg") and "binary" in line]
    assert len(binary) == 2
    for machine in "x86_64", "AMD64", "aarch64", "arm64", "armv6l", "armv7l", "armv8l":
        needed = {each.marker.evaluate({"platform_machine": machine}) for each in binary}
        assert needed == {not machine.startswith("armv")}
