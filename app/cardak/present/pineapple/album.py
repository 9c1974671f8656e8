"""The keepsakes and records of Pineapple, by the keys of its `feats` and `records`."""

from cardak.present.keepsakes import Keepsake, Look, RecordKind
from cardak.present.language import tr


def keepsakes() -> dict[str, Keepsake]:
    return {
        "fantasy": Keepsake("balloon", tr("Up and away"), tr("Earn a Fantasy.")),
        "two_fantasies": Keepsake(
            "moon", tr("Still dreaming"), tr("Earn two Fantasies running."), Look("cloth", "stars")
        ),
        "scoop": Keepsake("boat", tr("Full sail"), tr("Win all three boxes against a live hand.")),
        "quads": Keepsake(
            "olives", tr("A heavy branch"), tr("Make four of a kind in a live hand.")
        ),
        "straight_flush": Keepsake(
            "ring", tr("The family ring"), tr("Make a straight flush in a live hand.")
        ),
        "royalties": Keepsake(
            "pineapple", tr("The golden pineapple"), tr("Earn 20 points of royalties in one hand.")
        ),
    }


def records() -> dict[str, RecordKind]:
    return {"royalties": RecordKind("pineapple", tr("Most royalties in a hand"))}
