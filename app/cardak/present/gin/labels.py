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
    return Labels(tr("Oklahoma Gin"), tr("2 to 4 players"), figures)
