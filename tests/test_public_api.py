import re
from importlib import import_module
from pathlib import Path

DOC = (Path(__file__).parents[1] / "docs/api.md").read_text(encoding="utf-8")


def test_every_listed_name_can_be_imported():
    rows = re.findall(r"^\| `(zkbot[\w.]+)` \| (.+) \|$", DOC, re.MULTILINE)
    listed = [(module, name) for module, names in rows for name in re.findall(r"`(\w+)`", names)]
    assert len(listed) > 40
    assert not [(module, name) for module, name in listed if not hasattr(import_module(module), name)]


def test_the_example_plays_a_round_and_ranks_it(capsys):
    [example] = re.findall(r"```python\n(.+?)```", DOC, re.DOTALL)
    exec(example, {})
    assert re.fullmatch(r"1\. seat \d: 1× LESNÍ\n2\. seat \d: 0× LESNÍ\n", capsys.readouterr().out)
