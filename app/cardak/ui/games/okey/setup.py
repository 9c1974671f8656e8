"""Setting up a quick game of 101 Okey."""

from collections.abc import Mapping
from typing import Any

from cardak.engine.okey.rules import LENGTHS, SEATS
from cardak.present.house_rules import in_force
from cardak.present.language import tr, tr_n
from cardak.present.lineup import players_for
from cardak.present.okey.house_rules import OTHER_LENGTHS
from cardak.session.match import Match
from cardak.session.protocol.plan import GamePlan
from cardak.storage.records import SavedGame
from cardak.ui.games.common.setup import Question, opponents_question, rule_question

GAME = "okey"
USUAL = {"level": "medium", "deals": 5}
SHORTEST = {"deals": 1}


def questions(choices: Mapping[str, Any]) -> list[Question]:
    counts = [n for n in LENGTHS if n not in OTHER_LENGTHS or n == choices["deals"]]
    lengths = {count: tr_n("%n deal", "%n deals", count) for count in counts}
    lengths |= {5: tr("Short: 5 deals"), 11: tr("Classic: 11 deals")}
    return [
        opponents_question(GAME, choices, SEATS),
        Question("deals", tr("Length"), lengths),
        rule_question(GAME, "partners", choices),
        rule_question(GAME, "rising_threshold", choices),
    ]


def seats(choices: Mapping[str, Any]) -> int:
    return SEATS


def plan_for(choices: Mapping[str, Any]) -> GamePlan:
    return GamePlan(GAME, _options(choices), SEATS)


def game_for(choices: Mapping[str, Any], name: str, seed: int | None) -> SavedGame:
    players = players_for(choices, name, SEATS, seed)
    return SavedGame(Match.start(GAME, players, _options(choices), seed))


def _options(choices: Mapping[str, Any]) -> dict[str, Any]:
    return {"deals": choices["deals"], **in_force(GAME, choices, SEATS)}
