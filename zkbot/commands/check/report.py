"""The findings as text for a bug report. They hold no token, name or id."""

import platform

from zkbot import __version__
from zkbot.commands.check.findings import Findings, Verdict


def report(findings: Findings) -> str:
    answers = {
        "Membership can be asked without being an admin": findings.membership,
        "A hand in the group shows on this client": findings.hand_shows,
        "/hand from the menu is hidden from the group": findings.hidden_command,
        "A late edit of the hand arrives": findings.late_edit,
        "Ephemeral calls count toward the group's limit": findings.ephemeral_counts,
    }
    amiss = {kind: why for kind, why in findings.calls.items() if why}
    lines = [
        "----- Report, with no token, name or id. Add which Telegram app you used. -----",
        f"zkbot {__version__}, Python {platform.python_version()}, {platform.system()}",
        findings.setting,
        f"Calls that answered as assumed: {len(findings.calls) - len(amiss)} of {len(findings.calls)}",
        *(f"  NOT {kind}: {why}" for kind, why in amiss.items()),
        *(f"{question}: {answer}" for question, answer in answers.items()),
    ]
    if findings.stopped:
        lines.append(f"Not finished: {findings.stopped}")
    lines.append("-" * len(lines[0]))
    if findings.membership.verdict is Verdict.NO:
        lines.append("Make the bot an admin of your groups, or it cannot tell their admins and members.")
    if findings.ephemeral_counts.verdict is Verdict.NO:
        lines.append("Play with hands in the group can double, to about 18 moves a minute.")
    return "\n".join(lines)
