"""Setting up a game of Oklahoma Gin."""

from collections.abc import Mapping
from typing import Any

from cardak.engine.gin.rules import HAND_SIZES, TARGETS
from cardak.present.house_rules import in_force
from cardak.present.language import tr, tr_n
from cardak.present.lineup import players_for
from cardak.session.match import Match
from cardak.session.protocol.plan import GamePlan
from cardak.storage.records import SavedGame
from cardak.ui.games.common.setup import Question, opponents_question
from cardak.ui.widgets.numbers import number

GAME = "gin"
_POOLS = (100, 500, 1000)

USUAL = {"seats": 2, "level": "medium", "target": 100, "pool": 0}
SHORTEST = {"target": 0}


def questions(choices: Mapping[str, Any]) -> list[Question]:
    counts = {count: tr_n("%n player", "%n players", count) for count in HAND_SIZES}
    dealt = {
        count: tr_n("Each player gets %n card.", "Each player gets %n cards.", size)
        for count, size in HAND_SIZES.items()
    }
    targets = sorted({*TARGETS, choices["target"]} - {0})
    lengths = {0: tr("One hand")} | {n: tr("To {target} points", target=n) for n in targets}
    pools = {0: tr("No pool")} | {pool: number(pool) for pool in _POOLS}
    shared = tr("The winner gets at least three quarters, and those close behind share the rest.")
    about_pools = {0: tr("The game is played for the places alone.")} | dict.fromkeys(
        _POOLS, shared
    )
    return [
        Question("seats", tr("Players"), counts, dealt),
        opponents_question(GAME, choices, seats(choices)),
        Question("target", tr("Length"), lengths),
        Question("pool", tr("Pool of play chips"), pools, about_pools),
    ]


def seats(choices: Mapping[str, Any]) -> int:
    return int(choices["seats"])


def game_for(choices: Mapping[str, Any], name: str, seed: int | None) -> SavedGame:
    players = players_for(choices, name, seats(choices), seed)
    return SavedGame(Match.start(GAME, players, _options(choices), seed))


def plan_for(choices: Mapping[str, Any]) -> GamePlan:
    return GamePlan(GAME, _options(choices), choices["seats"])


def _options(choices: Mapping[str, Any]) -> dict[str, Any]:
    house_rules = in_force(GAME, choices, seats(choices))
    return {"target": choices["target"], "pool": choices["pool"], **house_rules}
