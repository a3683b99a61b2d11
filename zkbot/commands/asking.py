"""A question in the terminal."""


def agrees(question: str) -> bool:
    """Whether the answer is yes, in English or Czech. With nobody to answer, it is no."""
    try:
        return input(f"{question} [y/N] ").strip().lower() in ("y", "yes", "a", "ano")
    except EOFError:
        print()
        return False
