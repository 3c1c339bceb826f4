"""How the engine says no."""


class Refusal(Exception):
    """An action that changes nothing. `rule` is the rule's number, for the help to show."""

    def __init__(self, reason: str, rule: str = "", *, forceable: bool = False) -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = rule
        self.forceable = forceable


def quoted(text: str, most: int = 40) -> str:
    """A user's text, made fit to repeat in a one-line message."""
    line = "".join(c if c.isprintable() else " " for c in text[: most + 1])
    return f"“{line[:most]}…”" if len(line) > most else f"“{line}”"
