"""Telling a misspelt setting from a variable that belongs to someone else."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches

PREFIX = "ZKBOT_"
# Kubernetes and Docker's links add these for every service, one called zkbot or zkbot-db included.
_OF_A_SERVICE = re.compile(r"_SERVICE_(HOST|PORT)|_PORT_\d+_(TCP|UDP|SCTP)|_ENV_|^ZKBOT_NAME$")
_SERVICE_ADDRESS = ("tcp://", "udp://", "sctp://")
_DATABASE_ADDRESS = ("sqlite:", "postgres:", "postgresql:", "postgresql+")
_ALIKE, _NEARLY_EQUAL = 0.65, 0.9  # After our own prefix, and in any other name.


def strangers(given: Mapping[str, str], in_file: Collection[str], known: Collection[str]) -> dict[str, str]:
    """The variables that seem meant for zkbot and do nothing, each with the setting that it resembles, or "".

    One that only repeats that setting's value is left out.
    """
    found = {}
    for name, value in sorted(given.items()):
        if name in known or _OF_A_SERVICE.search(name) or value.startswith(_SERVICE_ADDRESS):
            continue
        if name.startswith(PREFIX):
            meant = _with_prefix(name, value, known)
        elif not (meant := _without_prefix(name, value, name in in_file, given, known)):
            continue
        if given.get(meant) != value:
            found[name] = meant
    return found


def _with_prefix(name: str, value: str, known: Collection[str]) -> str:
    if value.startswith(_DATABASE_ADDRESS) and "TEST" not in name:
        return "DATABASE_URL"
    by_ending = {each.removeprefix(PREFIX): each for each in known}
    return by_ending.get(_closest(name.removeprefix(PREFIX), by_ending, _ALIKE), "")


def _without_prefix(
    name: str, value: str, in_file: bool, given: Mapping[str, str], known: Collection[str]
) -> str:
    if value.startswith(_DATABASE_ADDRESS):
        the_only_one = (in_file or name in ("DB_URL", "DB_URI")) and "DATABASE_URL" not in given
        return "DATABASE_URL" if the_only_one else _closest(name, ["DATABASE_URL"], _NEARLY_EQUAL)
    unset = [each for each in known if each.startswith(PREFIX) and each not in given]
    # In the environment, a name such as HOST or BOT_TOKEN is not ours.
    if PREFIX + name in unset and (in_file or name == "ALLOWED_CHATS"):
        return PREFIX + name
    return _closest(name, unset, _NEARLY_EQUAL) if in_file or name.startswith("Z") else ""


def _closest(name: str, among: Collection[str], cutoff: float) -> str:
    return "".join(get_close_matches(name, among, 1, cutoff))
