"""The names of a review's grades and of the kinds of mistake."""

from cardak.bots.grades import MistakeKind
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
    return {
        MistakeKind.BAD_TAKE: tr("Taking, where the stock was better"),
        MistakeKind.MISSED_TAKE: tr("Leaving a useful discard"),
        MistakeKind.FEWER_CHANCES: tr("Giving up good draws"),
        MistakeKind.KEPT_HIGH: tr("Holding on to points"),
        MistakeKind.FEEDING: tr("Feeding the next player"),
        MistakeKind.DISCARD: tr("The wrong discard"),
        MistakeKind.PENALTY: tr("A discard that cost 101"),
        MistakeKind.MISSED_SHOW: tr("Not showing the indicator's twin"),
        MistakeKind.MISSED_FINISH: tr("A missed finish"),
        MistakeKind.MISSED_OPENING: tr("A missed opening"),
        MistakeKind.EARLY_OPENING: tr("Opening too early"),
        MistakeKind.OKEY: tr("Poor use of an okey"),
        MistakeKind.LAYING: tr("Laying the wrong tiles"),
        MistakeKind.MISSED_GIN: tr("A missed gin"),
        MistakeKind.MISSED_KNOCK: tr("A missed knock"),
        MistakeKind.EARLY_KNOCK: tr("Knocking too early"),
        MistakeKind.DEAD_HAND: tr("A needless dead hand"),
        MistakeKind.TOO_RISKY: tr("Too much risk"),
        MistakeKind.TOO_SAFE: tr("Too much caution"),
        MistakeKind.PLACEMENT: tr("Cards in the wrong boxes"),
        MistakeKind.FANTASY_BOARD: tr("A weaker Fantasy board"),
    }[kind]
