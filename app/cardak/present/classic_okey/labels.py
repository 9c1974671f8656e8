"""The title and the other labels of Classic Okey."""

from cardak.present.labels import Labels
from cardak.present.language import tr


def labels() -> Labels:
    figures = {
        "finished": tr("Deals finished"),
        "okey_finish": tr("Finished with the okey"),
        "pairs_finish": tr("Finished with pairs"),
        "shown": tr("Twins shown"),
    }
    odds = {"finish": tr("You finish", "odds")}
    return Labels(
        tr("Classic Okey"),
        tr("2 to 4 players", "with tiles"),
        figures,
        odds=odds,
        counts_down=True,
        decimals=2,
    )
