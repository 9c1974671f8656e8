"""A tournament as plain data: its ranking, its prizes, and how its stakes rise."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardak.present.language import tr, tr_n
from cardak.present.people import Person, place_name
from cardak.present.progress import kush_text
from cardak.session.tournament import Tournament


class Rank(NamedTuple):
    place: int
    person: Person
    stack: int
    #: The number of their table in this round, from 0.
    table: int | None
    is_me: bool

    @property
    def kush(self) -> str:
        return kush_text(self.stack) if self.stack else tr("out")


class Prize(NamedTuple):
    name: str
    picture: str


def speed_names() -> dict[str, str]:
    return {
        "slow": tr("Leisurely", "tournament"),
        "normal": tr("Regular", "tournament"),
        "fast": tr("Turbo", "tournament"),
    }


def rise_texts() -> dict[str, str]:
    return {
        "slow": tr("The stake doubles every second round."),
        "normal": tr("The stake doubles every round."),
        "fast": tr("The stake triples every round."),
    }


def stake_text(tournament: Tournament) -> str:
    stake = tr("A point: {amount}", amount=kush_text(tournament.kush_a_point))
    return f"{stake}. {rise_texts()[tournament.speed]}"


def prizes(tournament: Tournament) -> list[Prize]:
    return all_prizes()[: tournament.prizes]


def all_prizes() -> list[Prize]:
    """From the first place down."""
    return [
        Prize(tr("The arbour's cup"), "props/cup"),
        Prize(tr("The biggest watermelon"), "props/watermelon"),
        Prize(tr("Fehmi's ice cream"), "props/ice-cream"),
    ]


def finished_stacks(tournament: Tournament) -> dict[int, int]:
    """By entrant, the stacks at the tables that have finished this round."""
    tables = tournament.tables
    return {
        entrant: own.stack
        for number, exits in tournament.finished.items()
        for entrant, own in zip(tables[number], exits, strict=True)
    }


def ranking(
    tournament: Tournament, people: Sequence[Person], me: int, newer: Mapping[int, int]
) -> list[Rank]:
    """Everybody, from the first place. `newer` has the stacks that this round has changed."""
    stacks = [newer.get(entrant, stack) for entrant, stack in enumerate(tournament.stacks)]
    tables = {one: number for number, table in enumerate(tournament.tables) for one in table}
    ranks = []
    for entrant, stack in enumerate(stacks):
        place = tournament.places[entrant]
        if newer and entrant in tables:
            place = 1 + sum(other > stack for other in stacks)
        ranks.append(Rank(place, people[entrant], stack, tables.get(entrant), entrant == me))
    return sorted(ranks, key=lambda rank: (rank.place, rank.table or 0))


def headings(tournament: Tournament, me: int, due: bool) -> tuple[str, str]:
    place = tr("You take {place} place", place=place_name(tournament.places[me]))
    if tournament.over:
        lead = tr("You win!") if tournament.stacks[me] else place
        for prize in prizes(tournament)[tournament.places[me] - 1 :][:1]:
            lead += f" · {prize.name}"
        return tr("Final standings"), lead
    title = tr("Tournament, round {number}", number=tournament.round)
    if due:
        return title, stake_text(tournament)
    playing = len(tournament.tables) - len(tournament.finished)
    waiting = tr_n("%n table is still playing.", "%n tables are still playing.", playing)
    return title, waiting if tournament.stacks[me] else f"{place} · {waiting}"
