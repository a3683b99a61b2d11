"""The transaction that every use case runs in, and what they all need from it."""
