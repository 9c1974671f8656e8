"""A tournament's headings and standings, for the screens between its rounds."""

from collections.abc import Sequence

from cardak.present.language import tr, tr_n
from cardak.present.people import Person, level_names, place_name
from cardak.present.progress import kush_text
from cardak.session.tournament import Tournament
from cardak.ui.models.rows import RowsModel
from cardak.ui.widgets.layout import BoxLayout, row
from cardak.ui.widgets.ledger import Ledger

_HALF = 9


def headings(tournament: Tournament, me: int, due: bool) -> tuple[str, str]:
    place = tr("Your place: {place}", place=place_name(tournament.places[me]))
    if tournament.over:
        return tr("Final standings"), tr("You win!") if tournament.stacks[me] else place
    title = tr("Tournament, round {number}", number=tournament.round)
    if due:
        stake = kush_text(tournament.kush_a_point)
        return title, tr("A point: {amount}. It doubles every round.", amount=stake)
    playing = len(tournament.tables) - len(tournament.finished)
    waiting = tr_n("%n table is still playing.", "%n tables are still playing.", playing)
    return title, waiting if tournament.stacks[me] else f"{place} · {waiting}"


def standings(tournament: Tournament, people: Sequence[Person], me: int, due: bool) -> BoxLayout:
    stacks = list(tournament.stacks)
    # The other tables start early, but the last round's standings stay until the player sits.
    for number, exits in {} if due else tournament.finished.items():
        for entrant, own in zip(tournament.tables[number], exits, strict=True):
            stacks[entrant] = own.stack
    tables = {one: n for n, table in enumerate(tournament.tables, 1) for one in table}
    order = sorted(range(len(people)), key=lambda e: (tournament.places[e], tables.get(e, 0)))
    columns = [tr("Player"), tr("Level"), tr("Kush"), tr("Table", "of a tournament")]
    columns = columns[:-1] if tournament.over else columns
    pages = row(gap=14)
    for start in range(0, len(order), _HALF):
        shown = order[start : start + _HALF]
        cells = [
            [
                people[one].short_name,
                level_names().get(people[one].level or "", ""),
                str(stacks[one]) if stacks[one] else tr("out"),
                str(tables.get(one, "–")),
            ]
            for one in shown
        ]
        places = [place_name(tournament.places[e]) if tournament.round > 1 else "" for e in shown]
        own_row = [shown.index(me)] if me in shown else []
        page = Ledger(RowsModel(columns, places, cells, own_row), min(_HALF, len(order)), 46)
        pages.add(page, stretch=1)
    return pages
