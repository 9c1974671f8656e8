"""The house rules of Oklahoma Gin, in words."""

from cardak.engine.errors import CardakError
from cardak.engine.gin.rules import ANY_TARGET, MOST_BONUS, MOST_SHEET_BONUS, TARGETS, Rules
from cardak.present.language import tr
from cardak.present.options import Option, OptionValues, grouped, number, switch

#: The targets that are house rules. The others are chosen when a game is set up.
OTHER_TARGETS = tuple(target for target in ANY_TARGET if target not in TARGETS)


def options() -> list[Option]:
    groups = {
        tr("Common", "rules"): _common(),
        tr("The end of a hand"): _ending(),
        tr("Bonuses"): _bonuses(),
    }
    return grouped(groups)


def idle(chosen: OptionValues, seats: int | None) -> dict[str, str]:
    remarks = {}
    try:
        if seats:
            Rules(classic_scoring=True).check_seats(seats)
    except CardakError:
        two_only = tr("This is for two players only, and has no effect with more.")
        remarks["classic_scoring"] = two_only
    if remarks or not chosen.get("classic_scoring"):
        sheet = tr("This has no effect without classic scoring.")
        remarks |= {key: sheet for key in ("box_bonus", "game_bonus") if key in chosen}
    if "big_gin_bonus" in chosen and not chosen.get("big_gin"):
        remarks["big_gin_bonus"] = tr("This has no effect without Big Gin.")
    if chosen.get("plain_limit"):
        remarks["ace_knocks"] = tr("This has no effect while the knock limit is always 10.")
    if chosen.get("straight_gin"):
        of_knocks = ("plain_limit", "ace_knocks", "tie_undercuts", "undercut_bonus")
        remarks |= dict.fromkeys(of_knocks, tr("This has no effect in Straight Gin."))
    return remarks


def presets() -> dict[str, OptionValues]:
    classic = ("plain_limit", "first_card_offered", "tie_undercuts", "no_new_stock")
    return {
        tr("Plain Gin Rummy, classic sheet"): {"plain_limit": True, "classic_scoring": True},
        tr("Classic Gin Rummy"): dict.fromkeys((*classic, "classic_scoring"), True),
        tr("Spades double"): {"spades_double": True},
    }


def _common() -> list[Option]:
    return [
        switch(
            "plain_limit",
            tr("Plain Gin Rummy"),
            tr("The knock limit is always 10, whatever the first card is."),
        ),
        switch(
            "classic_scoring",
            tr("Classic scoring"),
            tr("The winner of a hand scores the points, and the first to the target wins."),
        ),
        switch(
            "first_card_offered",
            tr("First card offered"),
            tr("Each player in turn may take the first card or pass."),
        ),
        switch(
            "spades_double",
            tr("Spades double"),
            tr("If the first card is a spade, the points of that hand are doubled."),
        ),
        switch(
            "big_gin",
            tr("Big Gin"),
            tr("If all your cards meld after the draw, go gin with no discard, for its own bonus."),
        ),
        Option(
            "target",
            tr("Target"),
            tr("A game runs to another total than the usual 100 or 150, from 50 to 500."),
            {None: tr("Usual", "length"), **{target: str(target) for target in OTHER_TARGETS}},
            stepped=True,
        ),
    ]


def _ending() -> list[Option]:
    return [
        switch("tie_undercuts", tr("A tie undercuts"), tr("Equal deadwood wins for the defender.")),
        switch(
            "ace_knocks",
            tr("An ace allows a knock"),
            tr("An ace as the first card makes the knock limit 1, in place of gin only."),
        ),
        switch(
            "straight_gin",
            tr("Straight Gin"),
            tr("Only gin ends a hand, whatever the first card is."),
        ),
        switch(
            "no_new_stock",
            tr("No new stock"),
            tr("The hand is void when two cards remain in the stock."),
        ),
    ]


def _bonuses() -> list[Option]:
    usual = Rules()
    return [
        number(
            "gin_bonus",
            tr("Gin bonus"),
            tr("The points that gin adds to each defender's deadwood."),
            usual.gin_bonus,
            MOST_BONUS,
        ),
        number(
            "undercut_bonus",
            tr("Undercut bonus"),
            tr("The points that an undercut costs the knocker on top of the difference."),
            usual.undercut_bonus,
            MOST_BONUS,
        ),
        number(
            "big_gin_bonus",
            tr("Big Gin bonus"),
            tr("The points that Big Gin adds to each defender's deadwood."),
            usual.big_gin_bonus,
            MOST_BONUS,
        ),
        number(
            "box_bonus",
            tr("Bonus for a hand won"),
            tr("The points that the final sheet of classic scoring adds for each hand won."),
            usual.box_bonus,
            MOST_SHEET_BONUS,
        ),
        number(
            "game_bonus",
            tr("Bonus for the game"),
            tr("The points for winning under classic scoring: double if the loser won no hand."),
            usual.game_bonus,
            MOST_SHEET_BONUS,
        ),
    ]
