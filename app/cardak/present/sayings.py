"""What the player can say at a table with one press."""

from typing import NamedTuple

from cardak.present.language import tr
from cardak.present.remarks import Mood

TEA = "tea"


class Saying(NamedTuple):
    text: str
    #: The face of the one who says it, and of the one who answers.
    mood: Mood
    answered: Mood
    #: The answer of a computer player who has no lines of their own.
    plain_answer: str


def sayings() -> dict[str, Saying]:
    """By the event under which the neighbours keep their answers."""
    pleased, dismayed, surprised = Mood.PLEASED, Mood.DISMAYED, Mood.SURPRISED
    return {
        "good_luck": Saying(tr("Good luck!"), pleased, pleased, tr("And to you!")),
        "well_played": Saying(tr("Well played!"), pleased, pleased, tr("Thank you!")),
        "so_lucky": Saying(tr("What luck you have!"), surprised, surprised, tr("It is all skill.")),
        "bad_hand": Saying(tr("Not my evening…"), dismayed, dismayed, tr("Your turn will come.")),
        TEA: Saying(tr("Tea for everyone!"), pleased, pleased, tr("Just what I needed!")),
    }
