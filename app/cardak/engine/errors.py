"""The errors for bad input."""


class CardakError(ValueError):
    """Input that the game cannot accept. The message names the cause."""


class UnreadableError(CardakError):
    """Text that is no piece, move or rule at all."""


class IllegalMoveError(CardakError):
    """A readable move that the rules forbid now.

    `reason` is a stable code and `facts` holds what a sentence about it needs.
    """

    def __init__(self, reason: str, message: str, **facts: object) -> None:
        super().__init__(message)
        self.reason = reason
        self.facts = facts


def quoted(text: object, limit: int = 40) -> str:
    """Quotes and shortens user input for a one-line message.

    >>> print(quoted("R14"), quoted("x" * 50, limit=5))
    'R14' 'xxxxx…'
    """
    text = str(text)
    return repr(text if len(text) <= limit else text[:limit] + "…")
