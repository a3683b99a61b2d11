"""How much a file may hold. A large export, 20,000 records in 20 MB, is well within these."""

MAX_FILE_BYTES = 100_000_000
MAX_LINES = 200_000
MAX_RECORD_CHARS = 1_000_000
MAX_NESTING = 32
MAX_DIGITS = 100
