"""Setting up a game of Oklahoma Gin."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from cardak.engine.errors import CardakError
from cardak.engine.gin.rules import HAND_SIZES, TARGETS, Rules, read_rules
from cardak.session.invitations import quick_match
from cardak.session.party.plan import Plan
from cardak.storage.records import SavedGame
from cardak.ui.kit.numbers import number
from cardak.ui.language import tr, tr_n
from cardak.ui.people import level_names
from cardak.ui.screens.setup import Question

_LEVELS = ("level_1", "level_2", "level_3")
_RULES = {field.name: field.default for field in fields(Rules)}
_POOLS = (100, 500, 1000)

#: Not a rule: whether the table shows the cards seen so far. The table can change it too.
PANEL = "panel"

USUAL = {"seats": 2, **dict.fromkeys(_LEVELS, "medium"), **_RULES, "target": 100, PANEL: True}
SHORTEST = {"target": 0}


def questions(choices: Mapping[str, Any]) -> list[Question]:
    seats = choices["seats"]
    counts = {count: tr_n("%n player", "%n players", count) for count in HAND_SIZES}
    dealt = {
        count: tr_n("Each player gets %n card.", "Each player gets %n cards.", size)
        for count, size in HAND_SIZES.items()
    }
    lengths = {0: tr("One hand")} | {n: tr("To {target} points", target=n) for n in TARGETS}
    pools = {0: tr("No pool")} | {pool: number(pool) for pool in _POOLS}
    shared = tr("The winner gets at least three quarters, and those close behind share the rest.")
    about_pools = {0: tr("The game is played for the places alone.")} | dict.fromkeys(
        _POOLS, shared
    )
    panel = tr("A panel shows the discards and the cards that your opponents have taken.")
    return [
        Question("seats", tr("Players"), counts, dealt),
        *_opponents(seats - 1),
        Question("target", tr("Length"), lengths),
        Question("pool", tr("Pool of play chips"), pools, about_pools),
        replace(_switch(PANEL, tr("Seen cards"), panel), solo=True),
        *(rule for rule in _house_rules() if _goes_with(rule.key, seats)),
    ]


def game_for(choices: Mapping[str, Any], name: str, seed: int | None) -> SavedGame:
    levels = [choices[key] for key in _LEVELS[: choices["seats"] - 1]]
    return SavedGame(quick_match("gin", name, levels, {key: choices[key] for key in _RULES}, seed))


def plan_for(choices: Mapping[str, Any]) -> Plan:
    return Plan("gin", {key: choices[key] for key in _RULES}, choices["seats"])


def plan_facts(plan: Plan) -> list[str]:
    rules = read_rules(plan.options)
    facts = [tr("To {target} points", target=rules.target) if rules.target else tr("One hand")]
    if rules.pool:
        facts.append(tr_n("Pool: %n chip", "Pool: %n chips", rules.pool))
    return facts + [rule.title for rule in _house_rules() if getattr(rules, rule.key)]


def _opponents(count: int) -> list[Question]:
    titles = [tr("Opponent {number}", number=n + 1) for n in range(count)]
    if count == 1:
        titles = [tr("Opponent")]
    return [
        Question(key, title, level_names(), solo=True)
        for key, title in zip(_LEVELS, titles, strict=False)
    ]


def _house_rules() -> list[Question]:
    rules = {
        "plain_limit": (
            tr("Plain Gin Rummy"),
            tr("The knock limit is always 10, whatever the first card is."),
        ),
        "first_card_offered": (
            tr("First card offered"),
            tr("Each player in turn may take the first card or pass."),
        ),
        "tie_undercuts": (tr("A tie undercuts"), tr("Equal deadwood wins for the defender.")),
        "spades_double": (
            tr("Spades double"),
            tr("If the first card is a spade, the points of that hand are doubled."),
        ),
        "no_new_stock": (
            tr("No new stock"),
            tr("The hand is void when two cards remain in the stock."),
        ),
        "big_gin": (
            tr("Big Gin"),
            tr("If all your cards meld after the draw, go gin with no discard, for 31."),
        ),
        "classic_scoring": (
            tr("Classic scoring"),
            tr("The winner of a hand scores the points, and the first to the target wins."),
        ),
    }
    return [_switch(key, *words, page=tr("House rules")) for key, words in rules.items()]


def _switch(key: str, title: str, about: str, page: str = "") -> Question:
    options = {False: tr("Off"), True: tr("On")}
    return Question(key, title, options, dict.fromkeys(options, about), page)


def _goes_with(rule: str, seats: int) -> bool:
    try:
        Rules(**{rule: True}).check_seats(seats)
    except CardakError:
        return False
    return True
