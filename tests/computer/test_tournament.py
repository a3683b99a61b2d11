import pytest

from benchmarks.tournament import main, tournament
from zkbot.computer import strong
from zkbot.rules.house import HouseRules


def test_strong_beats_easy_even_on_a_twentieth_of_its_work(monkeypatch):
    monkeypatch.setattr(strong, "WORK", strong.WORK // 20)
    shares = tournament("strong", "easy", 2, 50, HouseRules(), seed=7).shares
    assert sum(shares) / len(shares) >= 0.6


def test_a_seed_fixes_the_result(capsys):
    def result():
        main(["--player=easy", "--against=random", "--seats=3", "--deals=10", "--rule=recycle=shuffle"])
        return capsys.readouterr().out.splitlines()[:3]

    first = result()
    assert "of 30 rounds" in first[1]
    assert result() == first


def test_an_unknown_house_rule_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["--rule=jokers=on"])
    assert "unknown house rule 'jokers'" in capsys.readouterr().err
