"""101 Okey on the home screen and in the statistics."""

from cardak.present.language import tr
from cardak.ui.art.tiles import RED, TALL, TileFace
from cardak.ui.games.registry import GameCard


def card() -> GameCard:
    tiles = tuple(TileFace(RED, number) for number in (11, 12, 13))
    figures = {
        "opened": tr("Deals opened"),
        "opened_pairs": tr("Opened with pairs"),
        "finished": tr("Deals finished"),
        "bad_discards": tr("Penalised discards"),
    }
    return GameCard("okey", tr("101 Okey"), tr("4 players"), tiles, TALL, figures, spread=0.86)
