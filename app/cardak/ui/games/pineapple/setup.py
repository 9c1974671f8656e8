"""Setting up a sitting or a tournament of Pineapple."""

from collections.abc import Mapping
from typing import Any

from msgspec import UNSET, UnsetType

from cardak.present.house_rules import in_force
from cardak.present.language import tr, tr_n
from cardak.present.lineup import levels_of, players_for
from cardak.present.standings import rise_texts, speed_names
from cardak.session.clock import Time
from cardak.session.match import Player, seed_text
from cardak.session.opponents import opponents
from cardak.session.protocol.plan import GamePlan
from cardak.session.series import Series
from cardak.session.tournament import ENTRANTS, Terms, Tournament
from cardak.storage.records import SavedGame
from cardak.ui.games.common.setup import BANKS, Question, clock_question, opponents_question

GAME = "pineapple"
USUAL = {
    "kind": "sitting",
    "seats": 2,
    "entrants": 9,
    "level": "medium",
    "field level": "mixed",
    "first stack": 100,
    "speed": "normal",
    "games": 5,
    "buy in": 100,
    "kush a point": 1,
    "clock": 0,
}
SHORTEST = {"games": 1}

_MIXED = ("medium", "easy", "hard")


def questions(choices: Mapping[str, Any]) -> list[Question]:
    kinds = {"sitting": tr("One table"), "tournament": tr("Tournament")}
    own = _sitting(choices) if choices["kind"] == "sitting" else _tournament()
    return [Question("kind", tr("Play at"), kinds), *own, clock_question((30, 15))]


def seats(choices: Mapping[str, Any]) -> int | None:
    return int(choices["seats"]) if choices["kind"] == "sitting" else None


def game_for(choices: Mapping[str, Any], name: str, seed: int | None) -> SavedGame:
    options = in_force(GAME, choices, seats(choices))
    time = Time.fresh(choices["clock"], BANKS[choices["clock"]]) if choices["clock"] else None
    if choices["kind"] == "tournament":
        pattern = _MIXED if choices["field level"] == "mixed" else (choices["field level"],)
        levels = [pattern[n % len(pattern)] for n in range(choices["entrants"] - 1)]
        entrants = [Player(name), *opponents(levels, seed)]
        tournament = Tournament.start(
            GAME, entrants, options, seed_text(seed), time, _terms(choices)
        )
        return SavedGame(tournament.match_at(GAME, tournament.table_of(0) or 0), series=tournament)
    if choices["buy in"]:
        options["kush_a_point"] = choices["kush a point"]
    series, match = Series.start(
        GAME,
        players_for(choices, name, choices["seats"], seed),
        options,
        games=choices["games"] or None,
        buy_in=choices["buy in"] or None,
        time=time,
        seed=seed,
    )
    return SavedGame(match, series=series)


def plan_for(choices: Mapping[str, Any]) -> GamePlan:
    options = in_force(GAME, choices, seats(choices))
    if choices["kind"] == "tournament":
        return GamePlan(GAME, options, choices["entrants"], tournament=True, terms=_terms(choices))
    if choices["buy in"]:
        options["kush_a_point"] = choices["kush a point"]
    games, buy_in = choices["games"] or None, choices["buy in"] or None
    return GamePlan(GAME, options, choices["seats"], games=games, buy_in=buy_in)


def _sitting(choices: Mapping[str, Any]) -> list[Question]:
    counts = {count: tr_n("%n player", "%n players", count) for count in (2, 3)}
    games = {count: tr_n("%n game", "%n games", count) for count in (1, 5, 10)}
    buy_ins = {0: tr("Points only"), **{kush: str(kush) for kush in (50, 100, 200, 500)}}
    asked = [
        Question("seats", tr("Seats"), counts),
        opponents_question(GAME, choices, choices["seats"]),
        Question("games", tr("Sitting"), {**games, 0: tr("No end")}),
        Question("buy in", tr("Buy-in, in kush"), buy_ins),
        Question("kush a point", tr("Kush per point"), {n: str(n) for n in (1, 2, 5, 10)}),
    ]
    return asked if choices["buy in"] else asked[:-1]


def _tournament() -> list[Question]:
    return [
        Question("entrants", tr("Entrants"), {count: str(count) for count in ENTRANTS}),
        Question(
            "field level", tr("Opponents"), {"mixed": tr("Mixed"), **levels_of(GAME)}, solo=True
        ),
        Question("first stack", tr("Buy-in, in kush"), {n: str(n) for n in (50, 100, 200, 500)}),
        Question("speed", tr("Speed", "of a tournament"), speed_names(), rise_texts()),
    ]


def _terms(choices: Mapping[str, Any]) -> Terms | UnsetType:
    """The usual terms go unnamed, so that a guest with the first release can play."""
    stack, speed = choices["first stack"], choices["speed"]
    usual = (stack, speed) == (USUAL["first stack"], USUAL["speed"])
    return UNSET if usual else Terms(stack, speed)
