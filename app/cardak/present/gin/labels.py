"""The title and the other labels of Oklahoma Gin."""

from cardak.present.labels import Labels
from cardak.present.language import tr


def labels() -> Labels:
    figures = {
        "won": tr("Hands won"),
        "knocked": tr("Knocks"),
        "gin": tr("Gins"),
        "undercut": tr("Undercuts"),
    }
    mistakes = {
        "missed_gin": tr("A missed gin"),
        "missed_knock": tr("A missed knock"),
        "early_knock": tr("Knocking too early"),
    }
    return Labels(tr("Oklahoma Gin"), tr("2 to 4 players"), figures, mistakes=mistakes)
