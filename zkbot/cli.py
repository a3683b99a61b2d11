"""The command line. Commands import what they need, so that `zkbot replay` starts at once."""

import argparse
import gc
import signal
import sys
from collections.abc import Sequence

from zkbot import __version__, logs
from zkbot.errors import Fatal

_IMPORTS_MAKE, _DEMO_COLLECTS_AT = 500_000, 10_000  # Objects.


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    try:
        return _dispatch(args)
    except Fatal as error:
        print(logs.redact(str(error)), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _dispatch(args: argparse.Namespace) -> int:
    if args.command == "replay":
        from zkbot import replay

        return replay.run(args.file, args.json)
    if args.command in ("run", "demo"):
        from zkbot.commands.stopping import stop_at_once

        stop_at_once()  # Before the slow imports.
        gc.set_threshold(_IMPORTS_MAKE)  # They leave no garbage to look for.
    if args.command in ("backup", "restore"):
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that an unfinished copy is removed.
    if args.command == "demo":
        return _demo(args)
    return _with_settings(args)


def _demo(args: argparse.Namespace) -> int:
    from zkbot.commands.demo import demo

    gc.set_threshold(_DEMO_COLLECTS_AT)
    logs.set_up("warning")
    return demo(args.port, not args.no_browser, args.real_limits)


def _with_settings(args: argparse.Namespace) -> int:
    from zkbot.settings import load_settings, refuse_near_misses

    settings = load_settings()
    logs.set_up(settings.log_level)
    if args.command != "doctor":  # It reports them, with all else.
        refuse_near_misses()
    if args.command == "migrate":
        from zkbot.commands.migrate import copy_from, migrate

        return migrate(settings) if args.copy_from is None else copy_from(settings, args.copy_from)
    if args.command == "backup":
        from zkbot.commands.backup import backup

        return backup(settings, args.file)
    if args.command == "restore":
        from zkbot.commands.restore import restore

        return restore(settings, args.file, args.yes)
    if args.command == "doctor":
        from zkbot.commands.doctor import doctor

        return doctor(settings, lambda line: print(logs.redact(line), flush=True))
    if args.command == "check":
        from zkbot.commands.check import check

        return check(settings)
    if args.or_demo and settings.token is None:
        print("ZKBOT_TOKEN is not set, so this is the demo. With a token from @BotFather it is the real bot.")
        return _demo(args)

    from zkbot.commands.run import run

    return run(settings, args.take_over)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="zkbot", description="Zelený král for Telegram.")
    parser.add_argument("--version", action="version", version=f"zkbot {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    run = commands.add_parser("run", help="run the bot")
    run.add_argument("--or-demo", action="store_true", help="start the demo if no token is set")
    run.add_argument("--take-over", action="store_true", help="start although another bot has the webhook")
    run.set_defaults(port=0, no_browser=False, real_limits=False)

    demo = commands.add_parser("demo", help="play in the browser, with no token")
    demo.add_argument("--port", type=_port, default=0, help="default: any free port")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.add_argument(
        "--real-limits", action="store_true", help="keep to Telegram's limits, as the real bot does"
    )

    commands.add_parser("check", help="try the bot's calls in a test group, and find the settings to use")
    commands.add_parser("doctor", help="check the token, database and webhook, and say what to fix")

    migrate = commands.add_parser("migrate", help="bring the database up to date")
    migrate.add_argument(
        "--copy-from",
        metavar="URL",
        help="fill the empty PostgreSQL at DATABASE_URL from this SQLite database",
    )

    backup = commands.add_parser("backup", help="copy a SQLite database, even while the bot runs")
    backup.add_argument("file", metavar="FILE", help="a file that does not exist yet")

    restore = commands.add_parser("restore", help="put a backup in the place of a SQLite database")
    restore.add_argument("file", metavar="FILE", help="the backup")
    restore.add_argument("--yes", action="store_true", help="do not ask")

    replay = commands.add_parser("replay", help="replay recorded rounds")
    replay.add_argument("file", metavar="FILE", help="JSON Lines, as /export sends; - for standard input")
    replay.add_argument("--json", action="store_true", help="print each round's final position")
    return parser
