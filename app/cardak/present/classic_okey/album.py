"""The keepsakes and records of Classic Okey, by the keys of its `feats` and `records`."""

from cardak.present.keepsakes import Keepsake, Look, RecordKind
from cardak.present.language import tr


def keepsakes() -> dict[str, Keepsake]:
    return {
        "finish": Keepsake("fig", tr("A ripe fig"), tr("Finish a deal.")),
        "okey_finish": Keepsake(
            "beads",
            tr("Amber patience"),
            tr("Finish by discarding the okey."),
            Look("tile_set", "porcelain"),
        ),
        "pairs_finish": Keepsake("fishes", tr("Two by two"), tr("Finish with pairs.")),
        "shown_finish": Keepsake(
            "shell", tr("A lucky find"), tr("Show the indicator’s twin, and finish the same deal.")
        ),
    }


def records() -> dict[str, RecordKind]:
    return {"turns": RecordKind("fig", tr("Fewest turns to a finish"))}
