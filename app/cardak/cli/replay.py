"""`cardak replay`: checks every move of a record and prints the scores."""

from pathlib import Path

from cardak.cli import output
from cardak.cli.arguments import WrongCallError
from cardak.engine.errors import CardakError
from cardak.session.match import Match
from cardak.storage.files import Fault, FileError
from cardak.storage.records import read_game


def run(path: Path, as_json: bool) -> int:
    match = read_match(path, as_json)
    if match is None:
        return 1
    if as_json:
        output.say_json(_summary(match))
    else:
        output.say(_notebook(match))
    return 0


def read_match(path: Path, as_json: bool) -> Match | None:
    """A record's match, or None once it has said what is wrong with the record."""
    try:
        return read_game(path).match
    except FileNotFoundError as error:
        raise WrongCallError(f"cannot read {output.trouble(error)}") from error
    except CardakError as error:
        if isinstance(error, FileError) and error.fault is Fault.UNREADABLE:
            raise WrongCallError(f"cannot read {path}: {error}") from error
        if as_json:
            output.say_json({"error": str(error)})
        output.complain(f"{path}: {error}")
        return None


def _summary(match: Match) -> dict[str, object]:
    deals = [
        {
            "seating": played.seating,
            "moves": len(played.deal.moves),
            "scores": played.scores(len(match.players)),
            "void": played.deal.result is not None and played.deal.result.void,
        }
        for played in match.rounds
    ]
    return {
        "game": match.game.name,
        "players": [player.name for player in match.players],
        "deals": deals,
        "teams": match.teams,
        "totals": match.totals,
        "places": match.places,
        "over": match.over,
    }


def _notebook(match: Match) -> str:
    rows: list[tuple[object, ...]] = [("Deal", *(player.name for player in match.players))]
    number = 0
    for played, counts in zip(match.rounds, match.counts, strict=False):
        number += counts
        uncounted = "extra" if played.deal.result and played.deal.result.extra else "void"
        rows.append((number if counts else uncounted, *(played.scores(len(match.players)) or ())))
    rows.append(("Total" if len(match.teams) == len(match.players) else "Team", *match.totals))
    if match.over:
        rows.append(("Place", *match.places))
    moves = sum(len(played.deal.moves) for played in match.rounds)
    state = "The game is over." if match.over else "The game is not over."
    return f"{output.table(rows)}\n\nLegal moves: {moves} of {moves}. {state}"
