"""`cardak review`: the Master's review of every finished deal of a record."""

from argparse import Namespace
from collections import Counter

import msgspec

from cardak.cli import output
from cardak.cli.arguments import WrongCallError
from cardak.cli.replay import read_match
from cardak.engine.games import parts_of
from cardak.present.games import labels
from cardak.session.match import Match
from cardak.session.review.analysis import DealAnalysis
from cardak.session.review.findings import DealReview, Decision, Grade


def run(call: Namespace) -> int:
    match = read_match(call.file, call.json)
    if match is None:
        return 1
    players = _players(match, call.player)
    finished = [number for number, one in enumerate(match.rounds) if one.deal.result]
    reviews = (
        DealAnalysis(match, deal, player, call.seed).review()
        for deal in finished
        for player in players
        if player in match.rounds[deal].seating
    )
    names = [player.name for player in match.players]
    partners = len(match.teams) < len(names)
    if call.json:
        found = msgspec.to_builtins(list(reviews))
        output.say_json({"game": match.game.name, "players": names, "reviews": found})
    else:
        parts = parts_of(match.game.name)
        for review in reviews:
            name = output.printable(names[review.player])
            output.say(_page(review, name, partners, labels(match.game.name).decimals))
        output.say(
            parts.review_legend if finished else "The record has no finished deal to review."
        )
    return 0


def _players(match: Match, named: int | None) -> list[int]:
    """The one who is named, or else the people, or else everybody."""
    everybody = list(range(len(match.players)))
    if named is not None and named not in everybody:
        raise WrongCallError(f"--player is 0 to {everybody[-1]} in this record, not {named}")
    people = [number for number in everybody if match.players[number].bot is None]
    return people or everybody if named is None else [named]


def _page(review: DealReview, name: str, partners: bool, decimals: int) -> str:
    others = "The partner's and the opponents'" if partners else "The others'"
    parts = {
        "Par for the seat": review.par,
        "Luck of the deal": review.deal_luck,
        "Luck of the draws": review.draw_luck,
        "Own choices": review.choices,
        f"{others} pieces and play" + ", and time-outs" * bool(review.automatic): review.others,
        "Result": review.result,
    }
    grades = Counter(one.grade for one in review.decisions)
    lines = [
        f"Deal {review.deal + 1}, player {review.player} ({name})",
        output.table([(title, f"{points:+.{decimals}f}") for title, points in parts.items()]),
        "Decisions: " + ", ".join(f"{grade} {grades[grade]}" for grade in Grade),
        *(_fault(one, decimals) for one in review.decisions if one.grade is not Grade.GOOD),
    ]
    if review.automatic:
        places = ", ".join(str(at + 1) for at in review.automatic)
        lines.append(f"Automatic moves, not graded: {places}")
    return "\n".join(lines) + "\n"


def _fault(one: Decision, decimals: int) -> str:
    kind = str(one.slip).replace("_", " ")
    cost = f"{one.cost:.{decimals}f} ± {one.noise:.{decimals}f}"
    return (
        f"  After move {one.at}: {one.grade} ({kind}), cost {cost}\n"
        f"    played  {'; '.join(one.played)}\n"
        f"    better  {'; '.join(one.best)}"
    )
