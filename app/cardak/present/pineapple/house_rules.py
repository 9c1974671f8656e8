"""The house rules of Pineapple, in words."""

from cardak.present.language import tr
from cardak.present.options import Option, OptionValues


def options() -> list[Option]:
    modes = {
        "classic": tr("Classic", "Fantasy"),
        "progressive": tr("Progressive"),
        "off": tr("Off", "Fantasy"),
    }
    about_modes = {
        "classic": tr("Queens or better on top earn a hand of 14 cards."),
        "progressive": tr("Queens earn 14 cards, kings 15, aces 16, three of a kind 17."),
        "off": tr("Every hand is played in five rounds."),
    }
    tables = {"standard": tr("Standard"), "bottom_pays_most": tr("Bottom pays most")}
    about_tables = {
        "standard": tr("The middle box pays twice as much as the bottom."),
        "bottom_pays_most": tr("The bottom box pays twice as much as the middle."),
    }
    fantasy = tr("A strong top box earns an extra hand, with all its cards dealt at once.")
    royalties = tr("A strong box collects the points in the table from each opponent.")
    return [
        Option("fantasy", tr("Fantasy"), fantasy, modes, about_modes),
        Option("royalties", tr("Royalties"), royalties, tables, about_tables),
    ]


def idle(chosen: OptionValues, seats: int | None) -> dict[str, str]:
    return {}


def presets() -> dict[str, OptionValues]:
    return {
        tr("Progressive Pineapple"): {"fantasy": "progressive"},
        tr("No Fantasy"): {"fantasy": "off"},
        tr("Bottom pays most"): {"royalties": "bottom_pays_most"},
    }
