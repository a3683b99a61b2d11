"""The settings to use, and the offer to save them in `.env`."""

import os
from pathlib import Path

from dotenv import set_key

from zkbot.commands.asking import agrees
from zkbot.errors import Fatal
from zkbot.settings import Settings


def offer_to_save(settings: Settings, wanted: dict[str, str]) -> None:
    if not wanted:
        print("The check says nothing about your settings.")
        return
    print("Settings to use:", *(f"  {name}={value}" for name, value in wanted.items()), sep="\n")
    in_force = {
        "ZKBOT_HANDS": settings.hands,
        "ZKBOT_EPHEMERAL_COUNTS": str(settings.ephemeral_counts).lower(),
    }
    changes = {name: value for name, value in wanted.items() if value != in_force[name]}
    if not changes:
        print("You have them already.")
        return
    exported = {name.upper() for name, value in os.environ.items() if value}
    for name in sorted(exported & changes.keys()):
        print(f"{name} comes from the environment, which overrides .env: change it there.")
        del changes[name]
    if not changes:
        return
    file = Path(".env").resolve()
    if not agrees(f"Save them in {file}?"):
        print("Nothing was saved.")
        return
    try:
        for name, value in changes.items():
            set_key(file, name, value, quote_mode="never")
    except OSError as error:
        raise Fatal(f"{file} cannot be written ({error.strerror}): set them yourself.") from None
    print("Saved. They apply from the bot's next start.")
