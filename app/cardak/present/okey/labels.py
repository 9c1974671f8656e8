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
    return Labels(tr("101 Okey"), tr("4 players"), figures)
