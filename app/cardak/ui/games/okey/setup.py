"""Setting up a quick game of 101 Okey."""

from collections.abc import Mapping
from typing import Any

from cardak.engine.okey.rules import SEATS, read_rules
from cardak.present.house_rules import in_force
from cardak.present.language import tr, tr_n
from cardak.present.okey.house_rules import OTHER_LENGTHS
from cardak.present.people import level_names
from cardak.session.opponents import quick_match
from cardak.session.protocol.plan import GamePlan
from cardak.storage.records import SavedGame
from cardak.ui.games.common.setup import Question

GAME = "okey"
USUAL = {"level": "medium", "deals": 5}
SHORTEST = {"deals": 1}


def questions(choices: Mapping[str, Any]) -> list[Question]:
    about_levels = {
        "easy": tr("Beginners: they play at once, and sometimes slip."),
        "medium": tr("Regulars: sound choices, and few presents."),
        "hard": tr("Club players: they count the tiles and look ahead."),
        "master": tr("The best that the arbour has."),
    }
    lengths = {
        1: tr_n("%n deal", "%n deals", 1),
        5: tr("Short: 5 deals"),
        **{count: tr_n("%n deal", "%n deals", count) for count in OTHER_LENGTHS},
        11: tr("Classic: 11 deals"),
    }
    others = tr("Partner and opponents") if choices.get("partners") else tr("Opponents")
    return [
        Question("level", others, level_names(), about_levels, solo=True),
        Question("deals", tr("Length"), lengths),
    ]


def seats(choices: Mapping[str, Any]) -> int:
    return SEATS


def plan_for(choices: Mapping[str, Any]) -> GamePlan:
    return GamePlan(GAME, _options(choices), SEATS)


def plan_facts(plan: GamePlan) -> list[str]:
    return [tr_n("%n deal", "%n deals", read_rules(plan.options).deals)]


def game_for(choices: Mapping[str, Any], name: str, seed: int | None) -> SavedGame:
    levels = [choices["level"]] * (SEATS - 1)
    return SavedGame(quick_match(GAME, name, levels, _options(choices), seed))


def _options(choices: Mapping[str, Any]) -> dict[str, Any]:
    return {"deals": choices["deals"], **in_force(GAME, choices, SEATS)}
