"""The house rules of Pineapple, in words."""

from cardak.present.language import tr
from cardak.present.options import Option, OptionValues, grouped, switch


def options() -> list[Option]:
    return grouped({tr("Fantasy"): _fantasy(), tr("Royalties"): _royalties()})


def idle(chosen: OptionValues, seats: int | None) -> dict[str, str]:
    if chosen.get("fantasy") == "off":
        of_fantasy = ("middle_repeats", "repeat_keeps_cards", "dealer_stays")
        return dict.fromkeys(of_fantasy, tr("This has no effect while Fantasy is off."))
    if "repeat_keeps_cards" in chosen and chosen.get("fantasy") != "progressive":
        return {"repeat_keeps_cards": tr("This has no effect unless Fantasy is progressive.")}
    return {}


def presets() -> dict[str, OptionValues]:
    return {
        tr("Progressive Pineapple"): {"fantasy": "progressive"},
        tr("No Fantasy"): {"fantasy": "off"},
        tr("Bottom pays most"): {"royalties": "bottom_pays_most"},
    }


def _fantasy() -> list[Option]:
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
    fantasy = tr("A strong top box earns an extra hand, with all its cards dealt at once.")
    return [
        Option("fantasy", tr("Fantasy"), fantasy, modes, about_modes),
        switch(
            "middle_repeats",
            tr("The middle repeats"),
            tr("In Fantasy, a full house or better in the middle also earns another."),
        ),
        switch(
            "repeat_keeps_cards",
            tr("A repeat keeps its cards"),
            tr("A repeated Fantasy has as many cards as the one before it."),
        ),
        switch(
            "dealer_stays",
            tr("The dealer stays"),
            tr("The deal does not move on for a Fantasy hand."),
        ),
    ]


def _royalties() -> list[Option]:
    tables = {"standard": tr("Standard"), "bottom_pays_most": tr("Bottom pays most")}
    about_tables = {
        "standard": tr("The middle box pays twice as much as the bottom."),
        "bottom_pays_most": tr("The bottom box pays twice as much as the middle."),
    }
    royalties = tr("A strong box collects the points in the table from each opponent.")
    return [Option("royalties", tr("Royalties"), royalties, tables, about_tables)]
