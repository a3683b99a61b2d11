import shutil
import subprocess
import sys
from pathlib import Path

import zkbot

PROBE = """
from zkbot.chat.routes import ALIASES
from zkbot.games.core.world import World
from zkbot.screens.vocabulary import read_setting
from zkbot.settings import Settings
from zkbot.values.boards import board_named

print(Settings(language="de").language, World.language_for(None, "de-AT"), ALIASES["regeln"])
print(*read_setting("Deutsch"), *read_setting("pictures nein"), board_named("Saison", 3).scope)
"""


def test_a_language_is_a_folder(tmp_path):
    package = shutil.copytree(Path(zkbot.__file__).parent, tmp_path / "zkbot")
    german = shutil.copytree(package / "wording/locales/en", package / "wording/locales/de")
    for file, english, translated in [
        ("commands.ftl", "language-name = English", "language-name = Deutsch"),
        ("commands.ftl", "language-readers = en", "language-readers = de"),
        ("commands.ftl", 'command-aliases = {""}', "command-aliases = regeln rules"),
        ("spellings.ftl", "spelt-off = off, no", "spelt-off = aus, nein"),
        ("spellings.ftl", "spelt-board-season = season", "spelt-board-season = Saison"),
    ]:
        text = (german / file).read_text(encoding="utf-8")
        (german / file).write_text(text.replace(english, translated), encoding="utf-8")
    done = subprocess.run([sys.executable, "-c", PROBE], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "de de rules\nlanguage de pictures off 3\n", done.stderr
