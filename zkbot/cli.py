"""The command line. Commands import what they need, so that `zkbot replay` starts at once."""

import argparse
import sys
from collections.abc import Sequence

from zkbot import logs
from zkbot.errors import Fatal


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    try:
        if args.command == "replay":
            from zkbot import replay

            return replay.run(args.file, args.json)
        if args.command == "demo" or (args.command == "run" and args.or_demo and not _has_token()):
            from zkbot.commands.demo import demo

            logs.set_up("warning")
            return demo(args.port, not args.no_browser)
        return _with_settings(args)
    except Fatal as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _has_token() -> bool:
    from zkbot.settings import load_settings

    if load_settings().token is None:
        print("ZKBOT_TOKEN is not set, so this is the demo. With a token from @BotFather it is the real bot.")
        return False
    return True


def _with_settings(args: argparse.Namespace) -> int:
    from sqlalchemy.exc import SQLAlchemyError

    from zkbot.commands import run
    from zkbot.settings import load_settings
    from zkbot.store import schema
    from zkbot.store.database import explain

    settings = load_settings()
    logs.set_up(settings.log_level)
    try:
        if args.command == "migrate":
            schema.migrate(settings.database)
            return 0
        return run.run(settings)
    except SQLAlchemyError as error:
        raise Fatal(f"The database cannot be used: {explain(error).rstrip('.')}.") from None
    except OSError as error:
        raise Fatal(f"Cannot use {error.filename or 'a file'}: {error.strerror}.") from None


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="zkbot", description="Zelený král for Telegram.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    run = commands.add_parser("run", help="run the bot")
    run.add_argument("--or-demo", action="store_true", help="start the demo if no token is set")
    run.set_defaults(port=0, no_browser=False)

    demo = commands.add_parser("demo", help="play in the browser, with no token")
    demo.add_argument("--port", type=_port, default=0, help="default: any free port")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")

    commands.add_parser("migrate", help="bring the database up to date")

    replay = commands.add_parser("replay", help="replay recorded rounds")
    replay.add_argument("file", metavar="FILE", help="JSON Lines, as /export sends; - for standard input")
    replay.add_argument("--json", action="store_true", help="print each round's final position")
    return parser
