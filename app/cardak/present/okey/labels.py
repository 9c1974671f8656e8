"""The title and the other labels of 101 Okey."""

from cardak.present.labels import Labels
from cardak.present.language import tr


def labels() -> Labels:
    figures = {
        "opened": tr("Deals opened"),
        "opened_pairs": tr("Opened with pairs"),
        "finished": tr("Deals finished"),
        "bad_discards": tr("Penalised discards"),
    }
    mistakes = {
        "penalty": tr("A discard that cost 101"),
        "missed_show": tr("Not showing the indicator's twin"),
        "missed_finish": tr("A missed finish"),
        "missed_opening": tr("A missed opening"),
        "early_opening": tr("Opening too early"),
        "okey": tr("Poor use of an okey"),
        "laying": tr("Laying the wrong tiles"),
    }
    odds = {"open": tr("You open", "odds"), "finish": tr("You finish", "odds")}
    return Labels(tr("101 Okey"), tr("4 players"), figures, mistakes=mistakes, odds=odds)
