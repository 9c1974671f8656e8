"""Setting up a game of Classic Okey."""

from collections.abc import Mapping
from typing import Any

from cardak.engine.classic_okey.rules import PARTNERS_SEATS, SEAT_COUNTS, read_rules
from cardak.present.classic_okey.words import length_text
from cardak.present.house_rules import in_force
from cardak.present.language import tr, tr_n
from cardak.present.lineup import players_for
from cardak.session.match import Match
from cardak.session.protocol.plan import GamePlan
from cardak.storage.records import SavedGame
from cardak.ui.games.common.setup import Question, opponents_question, rule_question

GAME = "classic_okey"
USUAL = {"seats": 4, "level": "medium", "deals": 0}
SHORTEST = {"deals": 1}


def questions(choices: Mapping[str, Any]) -> list[Question]:
    counts = {count: tr_n("%n player", "%n players", count) for count in SEAT_COUNTS}
    lengths = {deals: length_text(deals) for deals in (1, 0)}
    about_lengths = {
        1: tr("Whoever loses the fewest points in it wins."),
        0: tr(
            "Everybody counts down from {points}, until somebody has no points left.",
            points=read_rules(_options(choices)).starting_total,
        ),
    }
    partners = [rule_question(GAME, "partners", choices)] * (seats(choices) == PARTNERS_SEATS)
    return [
        Question("seats", tr("Players"), counts),
        opponents_question(GAME, choices, seats(choices)),
        Question("deals", tr("Length"), lengths, about_lengths),
        *partners,
    ]


def seats(choices: Mapping[str, Any]) -> int:
    return int(choices["seats"])


def plan_for(choices: Mapping[str, Any]) -> GamePlan:
    return GamePlan(GAME, _options(choices), seats(choices))


def game_for(choices: Mapping[str, Any], name: str, seed: int | None) -> SavedGame:
    players = players_for(choices, name, seats(choices), seed)
    return SavedGame(Match.start(GAME, players, _options(choices), seed))


def _options(choices: Mapping[str, Any]) -> dict[str, Any]:
    return {"deals": choices["deals"], **in_force(GAME, choices, seats(choices))}
