"""The house rules of 101 Okey, in words."""

from cardak.engine.okey.rules import LENGTHS, THRESHOLDS, USUAL
from cardak.present.language import tr, tr_n
from cardak.present.options import Option, OptionValues, grouped, switch

#: The lengths that are house rules. The others are chosen when a game is set up.
OTHER_LENGTHS = tuple(count for count in LENGTHS if count not in (1, 3, 5, 11))


def options() -> list[Option]:
    groups = {
        tr("Common", "rules"): _common(),
        tr("Opening", "rules"): _opening(),
        tr("Melds on the table"): _melds(),
        tr("The end of a deal"): _ending(),
    }
    return grouped(groups)


def idle(chosen: OptionValues, seats: int | None) -> dict[str, str]:
    if chosen.get("swaps") == "off":
        return {"full_group_swap": tr("This has no effect while swaps are off.")}
    return {}


def presets() -> dict[str, OptionValues]:
    coffee_house = ("add_on_opening_turn", "pairs_for_all", "full_group_swap")
    return {
        tr("Coffee-house 101"): dict.fromkeys(coffee_house, True),
        tr("Partners"): {"partners": True},
        tr("Rising threshold"): {"rising_threshold": True},
        tr("Rising threshold with partners"): {"partners": True, "rising_threshold": True},
    }


def _common() -> list[Option]:
    lengths = {count: tr_n("%n deal", "%n deals", count) for count in OTHER_LENGTHS}
    return [
        switch(
            "partners",
            tr("Partners"),
            tr(
                "Opposite seats add their scores. Each opens alone, and the finisher's partner "
                "writes only their discard penalties."
            ),
        ),
        switch(
            "rising_threshold",
            tr("Rising threshold"),
            tr(
                "An opening must beat the deal's highest by one point, or by one pair. With "
                "partners, only the opponents' openings count."
            ),
        ),
        switch(
            "add_on_opening_turn",
            tr("Add on the opening turn"),
            tr("You may add and swap in the very turn in which you open."),
        ),
        switch(
            "pairs_for_all",
            tr("Pairs for all"),
            tr("Once someone has opened with pairs, every opened player may lay pairs."),
        ),
        switch(
            "full_group_swap",
            tr("Group swap needs both colours"),
            tr("An okey leaves a group only when the group is then complete with four colours."),
        ),
        switch(
            "show_indicator",
            tr("Show the indicator"),
            tr("Showing the indicator's twin on your first turn takes 101 off your score."),
        ),
        Option(
            "deals",
            tr("Length"),
            tr("A game has another number of deals than the usual 1, 3, 5 or 11."),
            {None: tr("Usual", "length"), **lengths},
            stepped=True,
        ),
    ]


def _opening() -> list[Option]:
    return [
        Option(
            "threshold",
            tr("Threshold"),
            tr("The sum that an opening with runs and groups needs. Penalties stay as they are."),
            {total: str(total) for total in (USUAL.threshold, *THRESHOLDS)},
        ),
        switch(
            "finish_below_threshold",
            tr("Finish below the threshold"),
            tr("Who lays 21 tiles at once in runs and groups finishes, whatever their sum."),
        ),
        switch(
            "take_for_pairs",
            tr("Take to open with pairs"),
            tr(
                "A discard may also be taken to open with pairs. A feeding penalty is then "
                "twenty times its number."
            ),
        ),
        switch(
            "unused_take_penalty",
            tr("Penalty for an unused take"),
            tr("Any discard may be taken, but returning it unused costs 101."),
        ),
        switch(
            "feeding_penalty",
            tr("Feeding penalty"),
            tr("If your discard is taken for an opening, you write ten times its number."),
        ),
    ]


def _melds() -> list[Option]:
    swaps = {
        "free": tr("Free", "swaps"),
        "use_at_once": tr("Use at once"),
        "off": tr("Off", "swaps"),
    }
    about_swaps = {
        "free": tr("An okey that you swap off the table may stay on your rack."),
        "use_at_once": tr("An okey that you swap off the table must go back on it in that turn."),
        "off": tr("An okey on the table stays there: nobody may swap a tile for it."),
    }
    return [
        switch(
            "run_12_13_1",
            "12-13-1",
            tr("A 1 may follow the 13 at the end of a run, and counts 14 there."),
        ),
        Option(
            "swaps",
            tr("Swaps"),
            tr("An okey on the table is swapped freely, only to be used at once, or never."),
            swaps,
            about_swaps,
        ),
        switch(
            "two_tiles_a_side",
            tr("Two tiles a side"),
            tr("At most two tiles are added to one end of a run in a turn."),
        ),
        switch(
            "pairs_cannot_add",
            tr("Pairs cannot add"),
            tr("Who opened with pairs may not add to runs and groups."),
        ),
    ]


def _ending() -> list[Option]:
    return [
        switch(
            "empty_stock_voids",
            tr("Empty stock voids the deal"),
            tr("When the stock runs out, nothing is written and the tiles are dealt again."),
        ),
        switch(
            "any_one_turn_finish",
            tr("Any one-turn finish doubles"),
            tr("Opening and finishing in one turn doubles the scores, even if others have opened."),
        ),
        switch(
            "flat_okey",
            tr("A held okey is a flat 101"),
            tr("An okey left with an opened player adds 101, which is never doubled."),
        ),
        switch(
            "closed_cap",
            tr("Not opening is capped"),
            tr("Who did not open writes 404 at most, before discard penalties."),
        ),
    ]
