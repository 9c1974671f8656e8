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
    odds = {
        "win": tr("You win", "odds"),
        "gin": tr("You go gin", "odds"),
        "undercut": tr("You are undercut", "odds"),
    }
    return Labels(
        tr("Oklahoma Gin"),
        tr("2 to 4 players"),
        figures,
        mistakes=mistakes,
        odds=odds,
        wins_text=lambda name: tr("{name} wins", "odds", name=name),
    )
