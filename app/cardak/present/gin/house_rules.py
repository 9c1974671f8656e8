"""The house rules of Oklahoma Gin, in words."""

from cardak.engine.errors import CardakError
from cardak.engine.gin.rules import Rules
from cardak.present.language import tr
from cardak.present.options import Option, OptionValues, switch


def options() -> list[Option]:
    return [
        switch(
            "plain_limit",
            tr("Plain Gin Rummy"),
            tr("The knock limit is always 10, whatever the first card is."),
        ),
        switch(
            "first_card_offered",
            tr("First card offered"),
            tr("Each player in turn may take the first card or pass."),
        ),
        switch("tie_undercuts", tr("A tie undercuts"), tr("Equal deadwood wins for the defender.")),
        switch(
            "spades_double",
            tr("Spades double"),
            tr("If the first card is a spade, the points of that hand are doubled."),
        ),
        switch(
            "no_new_stock",
            tr("No new stock"),
            tr("The hand is void when two cards remain in the stock."),
        ),
        switch(
            "big_gin",
            tr("Big Gin"),
            tr("If all your cards meld after the draw, go gin with no discard, for 31."),
        ),
        switch(
            "classic_scoring",
            tr("Classic scoring"),
            tr("The winner of a hand scores the points, and the first to the target wins."),
        ),
    ]


def idle(chosen: OptionValues, seats: int | None) -> dict[str, str]:
    try:
        if seats:
            Rules(classic_scoring=True).check_seats(seats)
    except CardakError:
        return {"classic_scoring": tr("This is for two players only, and has no effect with more.")}
    return {}


def presets() -> dict[str, OptionValues]:
    classic = ("plain_limit", "first_card_offered", "tie_undercuts", "no_new_stock")
    return {
        tr("Plain Gin Rummy, classic sheet"): {"plain_limit": True, "classic_scoring": True},
        tr("Classic Gin Rummy"): dict.fromkeys((*classic, "classic_scoring"), True),
        tr("Spades double"): {"spades_double": True},
    }
