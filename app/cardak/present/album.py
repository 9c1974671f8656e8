"""All the keepsakes and records, by the keys under which a profile's album holds them."""

from cardak.present.games import presenter, titles
from cardak.present.keepsakes import Keepsake, Look, RecordKind
from cardak.present.language import tr


def keepsakes() -> dict[str, Keepsake]:
    """In the album's order: those of any game, and then each game's own."""
    found = _shared()
    for game in titles():
        found |= {f"{game}.{key}": one for key, one in presenter(game).album.keepsakes().items()}
    return found


def keepsake(key: str) -> Keepsake | None:
    """One keepsake, with no other game loaded. None for one of a later release."""
    game, _, feat = key.rpartition(".")
    if game in titles():
        return presenter(game).album.keepsakes().get(feat)
    return _shared().get(key)


def record_kinds(game: str) -> dict[str, RecordKind]:
    lead = RecordKind("kite", tr("Biggest lead in a deal"))
    kinds = {**presenter(game).album.records(), "lead": lead}
    return {f"{game}.{key}": kind for key, kind in kinds.items()}


def _shared() -> dict[str, Keepsake]:
    return {
        "first_win": Keepsake(
            "grapes", tr("First grapes"), tr("Win a game."), Look("cloth", "vineyard")
        ),
        "all_games": Keepsake(
            "compass",
            tr("All four winds"),
            tr("Win once in each of the games."),
            Look("cloth", "kilim"),
        ),
        "master": Keepsake(
            "crown",
            tr("The Master’s crown"),
            tr("Win a game of three deals or more against the Master."),
            Look("view", "harvest"),
        ),
        "flawless": Keepsake(
            "spectacles",
            tr("Turgut’s spectacles"),
            tr(
                "Play a game of 15 decisions or more, without hints, whose review finds no mistake."
            ),
            Look("view", "starfall"),
        ),
        "comeback": Keepsake(
            "kite",
            tr("Second wind"),
            tr("Come from last place to win in the final deal, with three or more at the table."),
        ),
        "last_evening": Keepsake(
            "lighthouse", tr("Light of the village"), tr("Win the last of the summer evenings.")
        ),
        "friends": Keepsake("teapot", tr("Tea for company"), tr("Finish a game with friends.")),
        "week": Keepsake(
            "simit",
            tr("Daily bread"),
            tr("Play the deals of seven different days. They need not be in a row."),
            Look("view", "noon"),
        ),
        "challenge": Keepsake(
            "bottle", tr("Message in a bottle"), tr("Beat a friend in their challenge.")
        ),
        "hundred": Keepsake("amphora", tr("Old hand"), tr("Finish a hundred games.")),
    }
