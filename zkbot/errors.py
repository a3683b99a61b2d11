"""The error that ends a command."""


class Fatal(Exception):
    """Its message is one plain sentence for the operator, and holds no secret."""
