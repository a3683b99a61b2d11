"""Prometheus metrics. No label names a chat or a person."""

from prometheus_client import Counter, Gauge, Histogram

UPDATES = Counter("zkbot_updates", "Updates, by what came of them.", ["outcome"])
CALLS = Counter("zkbot_calls", "Sends, edits and deletions, by what came of them.", ["outcome"])
DEADLINES = Counter("zkbot_deadlines", "Deadlines that the sweep attended to.")
DATABASE_ERRORS = Counter("zkbot_database_errors", "Transactions that failed.")
HANDLING = Histogram("zkbot_handling_seconds", "From reading an update to its commit.")
DEAF = Gauge("zkbot_deaf", "1 while the bot cannot hear its players for this cause.", ["cause"])
COUNTING_AGAIN = Gauge("zkbot_counting_again", "1 once a 429 has overruled ZKBOT_EPHEMERAL_COUNTS=false.")
BACKUP_FAILING = Gauge("zkbot_backup_failing", "1 while the last automatic backup has failed.")
BACKUP_TIME = Gauge("zkbot_backup_timestamp_seconds", "When the newest good backup was made, or 0.")
