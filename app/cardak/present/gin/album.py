"""The keepsakes and records of Gin, by the keys of its `feats` and `records`."""

from cardak.present.keepsakes import Keepsake, Look, RecordKind
from cardak.present.language import tr


def keepsakes() -> dict[str, Keepsake]:
    return {
        "gin": Keepsake("tulip", tr("In full bloom"), tr("Go gin."), Look("cloth", "iznik")),
        "undercut": Keepsake("cat", tr("The cat that waited"), tr("Undercut a knock.")),
        "quick_win": Keepsake(
            "watch", tr("Before the tea cools"), tr("Knock and win within three turns.")
        ),
        "big_win": Keepsake(
            "lemon",
            tr("A good squeeze"),
            tr("Win a hand that costs an opponent 50 points or more."),
        ),
        "lay_offs": Keepsake("anchor", tr("Safe harbour"), tr("Lay off three cards in one hand.")),
    }


def records() -> dict[str, RecordKind]:
    return {
        "turns": RecordKind("watch", tr("Fewest turns to a winning knock")),
        "lay_offs": RecordKind("anchor", tr("Most cards laid off")),
    }
