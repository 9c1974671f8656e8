"""The names of a review's grades and of the kinds of mistake."""

from cardak.bots.grades import MistakeKind
from cardak.present.games import labels, titles
from cardak.present.language import tr
from cardak.session.review.findings import Grade


def grade_name(grade: Grade) -> str:
    return {
        Grade.GOOD: tr("Good", "grade"),
        Grade.INACCURACY: tr("Inaccuracy"),
        Grade.MISTAKE: tr("Mistake"),
        Grade.BLUNDER: tr("Blunder"),
    }[grade]


def mistake_name(kind: MistakeKind) -> str:
    """Names a kind of mistake that games share, or one from a game's own labels."""
    names: dict[str, str] = {
        MistakeKind.BAD_TAKE: tr("Taking, where the stock was better"),
        MistakeKind.MISSED_TAKE: tr("Leaving a useful discard"),
        MistakeKind.FEWER_CHANCES: tr("Giving up good draws"),
        MistakeKind.KEPT_HIGH: tr("Holding on to points"),
        MistakeKind.FEEDING: tr("Feeding the next player"),
        MistakeKind.DISCARD: tr("The wrong discard"),
    }
    for game in titles():
        names |= labels(game).mistakes
    return names[kind]
