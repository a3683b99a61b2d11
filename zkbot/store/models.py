"""The tables. Times are seconds since the epoch, since SQLite drops a datetime's offset."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    true,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

# SQLite autoincrements only a plain INTEGER key.
_SERIAL = BigInteger().with_variant(Integer, "sqlite")


def _group(primary_key: bool = False) -> Column[int]:
    owner = ForeignKey("groups.id", ondelete="CASCADE")
    return Column("group_id", Integer, owner, nullable=False, primary_key=primary_key)


def _round() -> Column[int]:
    return Column("round_id", _SERIAL, ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True)


def _player() -> Column[int]:
    return Column("player_id", Integer, ForeignKey("players.id"), primary_key=True)


# A private chat is a group of one, which holds its solo game. This row is the group's lock.
groups = Table(
    "groups",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("chat_id", BigInteger, nullable=False, unique=True),
    Column("former_chat_id", BigInteger, index=True),
    Column("title", Text, nullable=False),
    Column("present", Boolean, nullable=False),
    Column("options", Text, nullable=False),
    Column("stamp", Integer, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("season", Integer, nullable=False),
    Column("season_started_at", Double, nullable=False, key="season_started"),
    Column("season_ends", Double),
    Column("game", Text),
    Column("deadline", Double, index=True),
    Column("awaits_people", Boolean, nullable=False, server_default=false()),
    Column("copy_offered", Boolean, nullable=False, server_default=false()),
    Column("sheets_due", Double),
    Column("cup", Text),  # The open one.
    Column("cup_due", Double),
    sqlite_autoincrement=True,
)

players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", BigInteger, unique=True),
    Column("first_name", Text, nullable=False),
    Column("last_name", Text, nullable=False),
    Column("reachable", Boolean, nullable=False),
    Column("private_hand", Boolean, nullable=False),
    Column("notices", Text, nullable=False),
    Column("forced_moves", Boolean, nullable=False),
    sqlite_autoincrement=True,
)

members = Table(
    "members",
    metadata,
    _group(primary_key=True),
    _player(),
    Column("present", Boolean, nullable=False, server_default=true()),  # Still in the chat.
    Column("vouched", Boolean, nullable=False, server_default=false()),  # See `vouching`.
    Index(None, "player_id"),
)

# Who is told in private when a table opens.
watchers = Table(
    "watchers", metadata, _group(primary_key=True), _player(), Column("told_at", Double, nullable=False)
)

rounds = Table(
    "rounds",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    _group(),
    Column("number", Integer),  # Given when a round enters the league.
    Column("season", Integer, nullable=False),
    Column("in_match", Boolean, nullable=False),  # Cleared if the match is restarted in mid-round.
    Column("voided", Boolean, nullable=False),
    Column("dealt_at", Double, nullable=False),
    Column("finished_at", Double),
    Column("record", Text, nullable=False),  # Its moves are in `moves` until the round ends.
    Column("real_cards", Boolean, nullable=False, server_default=false()),  # Then its record is empty.
    Column("moment", BigInteger),  # Its place in the league's order: see `moments`.
    Column("dealt_moment", BigInteger),  # The last moment before its deal.
    UniqueConstraint("group_id", "number"),
    Index(None, "group_id", "moment"),
    sqlite_autoincrement=True,
)

moves = Table(
    "moves",
    metadata,
    _round(),
    Column("number", Integer, primary_key=True),
    Column("move", Text, nullable=False),
    Column("shuffle", Text),
    sqlite_with_rowid=False,
)

results = Table(
    "results",
    metadata,
    _round(),
    _player(),
    Column("lesni", Boolean, nullable=False),
    *(
        Column(name, Integer, nullable=False)
        for name in ("seat", "place", "dealt", "kings", "bounced", "bounces", "penalty", "beers")
    ),
)

corrections = Table(
    "corrections",
    metadata,
    Column("id", Integer, primary_key=True),
    _group(),
    Column("fix", Text, nullable=False),
    Column("at", Double, nullable=False),
    *(Column(name, Integer, nullable=False) for name in ("admin", "subject", "size")),
    Column("rounds", Integer, nullable=False, server_default="0"),
    Column("moment", BigInteger, nullable=False, server_default="0"),
    Column("detail", Text, nullable=False, server_default="{}"),
    Index(None, "group_id", "moment"),
    sqlite_autoincrement=True,
)

sheets = Table(
    "sheets",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    _group(),
    Column("moment", BigInteger),  # The last one that its rounds have reserved.
    Column("data", Text, nullable=False),
    Index(None, "group_id", "moment"),
    sqlite_autoincrement=True,
)

nicknames = Table(
    "nicknames",
    metadata,
    _group(primary_key=True),
    Column("nickname", Text, primary_key=True),
    Column("player_id", Integer, ForeignKey("players.id"), nullable=False),
)

closed_seasons = Table(
    "closed_seasons",
    metadata,
    _group(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("started", Double, nullable=False),
    Column("ended", Double, nullable=False),
)

cups = Table(
    "cups",
    metadata,
    _group(primary_key=True),
    Column("number", Integer, primary_key=True),  # Given when it ends.
    Column("ended", Double, nullable=False),
    Column("data", Text, nullable=False),
)

# Derived from results and corrections, and kept so that a leaderboard costs the same at any age.
standings = Table(
    "standings",
    metadata,
    _group(primary_key=True),
    Column("scope", Text, primary_key=True),
    Column("data", Text, nullable=False),
)

# Derived too: the league after some of its rounds, and the end of each match by its last round.
checkpoints = Table(
    "checkpoints",
    metadata,
    _group(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("season", Integer, nullable=False),
    Column("data", Text, nullable=False),
    Column("moment", BigInteger, nullable=False, server_default="0"),
)

endings = Table(
    "endings",
    metadata,
    _group(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("data", Text, nullable=False),
)

# Leagues that an upgrade has left to be derived again.
underived = Table("underived", metadata, _group(primary_key=True))

# A league's file that is being checked, awaits its Ano, or is being taken in.
imports = Table(
    "imports",
    metadata,
    Column("id", Integer, primary_key=True),
    _group(),
    Column("file_id", Text, nullable=False),
    Column("thread_id", BigInteger),
    Column("admin", Integer),  # Who confirmed it.
    Column("due_at", Double),
    Column("tries", Integer, nullable=False),
    UniqueConstraint("group_id"),
    sqlite_autoincrement=True,
)

# The guests of an imported league who stand for a Telegram user.
awaited = Table(
    "awaited",
    metadata,
    _group(primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("player_id", Integer, ForeignKey("players.id"), nullable=False),
)

# Digests of the Telegram ids of those who said /forgetme.
forgotten = Table(
    "forgotten", metadata, Column("digest", Text, primary_key=True), Column("at", Double, nullable=False)
)

# Admins who get the league's file in private, and the digest of the last one.
copies = Table(
    "copies",
    metadata,
    _group(primary_key=True),
    _player(),
    Column("due_at", Double, nullable=False),
    Column("digest", Text, nullable=False),
)

set_aside = Table(
    "set_aside",
    metadata,
    Column("id", Integer, primary_key=True),
    _group(),
    Column("at", Double, nullable=False),
    Column("game", Text, nullable=False),
)

screens = Table(
    "screens",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    _group(),
    Column("key", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("chat_id", BigInteger, nullable=False, index=True),
    Column("thread_id", BigInteger),
    Column("player_id", Integer),
    Column("payload", Text, nullable=False),
    Column("wanted", Integer, nullable=False),
    Column("shown", Integer, nullable=False),
    Column("fresh", Integer, nullable=False),  # The version that asked for a new message, or 0.
    Column("loud", Boolean, nullable=False),
    Column("priority", Integer, nullable=False),
    Column("since", Double, nullable=False),
    Column("due_at", Double, index=True),
    Column("failures", Integer, nullable=False),
    Column("message_id", BigInteger),
    Column("picture", Text),
    Column("digest", Text),
    UniqueConstraint("group_id", "key"),
    sqlite_autoincrement=True,
)

budgets = Table(
    "budgets",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("calls", Text, nullable=False),
    Column("claimed_until", Double, nullable=False),
    Column("blocked_until", Double, nullable=False),
    Column("last_reply", Double, nullable=False),
    Column("used_at", Double, nullable=False),
)

pictures = Table(
    "pictures", metadata, Column("key", Text, primary_key=True), Column("file_id", Text, nullable=False)
)

updates = Table(
    "updates",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False, index=True),
)

pulse = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", Double, nullable=False, key="at"),
)

outages = Table(
    "outages", metadata, Column("ended", Double, primary_key=True), Column("started", Double, nullable=False)
)

# Polled updates that were acknowledged before they could be handled. It is empty on a healthy bot.
inbox = Table(
    "inbox",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("chat_id", BigInteger, nullable=False, index=True),
    Column("expires_at", Double, nullable=False, key="expires"),
    Column("body", Text, nullable=False),
)

# Digests of each webhook address that this database has set, and of where the database then was.
webhooks = Table(
    "webhooks",
    metadata,
    Column("address", Text, primary_key=True),
    Column("set_from", Text, nullable=False),
)

# Why the last automatic backup failed, for `zkbot doctor`.
backup_failure = Table("backup_failure", metadata, Column("reason", Text, primary_key=True))

# One row once a 429 has shown that ephemeral calls count, whatever the setting says.
ephemeral_flood = Table(
    "ephemeral_flood",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
)

# Why a running bot cannot hear, for `zkbot doctor`.
deafness = Table(
    "deafness", metadata, Column("cause", Text, primary_key=True), Column("at", Double, nullable=False)
)
