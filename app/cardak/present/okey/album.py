"""The keepsakes and records of 101 Okey, by the keys of its `feats` and `records`."""

from cardak.present.keepsakes import Keepsake, Look, RecordKind
from cardak.present.language import tr


def keepsakes() -> dict[str, Keepsake]:
    return {
        "finish": Keepsake("key", tr("The key to the table"), tr("Finish a deal.")),
        "okey_finish": Keepsake(
            "nazar",
            tr("The blue bead"),
            tr("Finish by discarding the okey."),
            Look("tile_set", "wood"),
        ),
        "hand_finish": Keepsake(
            "pearl", tr("A hidden pearl"), tr("Finish from the hand."), Look("tile_set", "pearl")
        ),
        "pairs_finish": Keepsake("cherries", tr("Cherry earrings"), tr("Finish with pairs.")),
        "big_opening": Keepsake("honey", tr("A full jar"), tr("Open with 150 points or more.")),
        "exact_opening": Keepsake("scales", tr("To the gram"), tr("Open with exactly 101 points.")),
        "two_doublings": Keepsake(
            "pomegranate", tr("A thousand seeds"), tr("Finish with two doublings at once.")
        ),
    }


def records() -> dict[str, RecordKind]:
    return {
        "opening": RecordKind("honey", tr("Highest opening")),
        "pairs": RecordKind("cherries", tr("Most pairs in an opening")),
        "turns": RecordKind("key", tr("Fewest turns to a finish")),
    }
