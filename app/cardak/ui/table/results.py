"""The lines of a showdown and the places at the end of a game, for every game."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from cardak.present.display import points_left_text, total_text
from cardak.present.language import signed
from cardak.present.people import Person
from cardak.present.places import place_text, places_title
from cardak.ui.art.brush import CENTRE, RIGHT
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED
from cardak.ui.widgets.labels import Panel, Picture, Portrait, Text, plate
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.sheet import Sheet


@dataclass(frozen=True, slots=True)
class ScoreLine:
    person: Person
    score: int
    total: int
    best: bool
    #: With partners, whether it is the player's own team's total.
    ours: bool | None = None
    #: Whether the total is the points that are left.
    counts_down: bool = False
    #: The total in the game's own words, if it has any.
    total_text: str = ""


def score_line(line: ScoreLine, pieces: QWidget, explanation: str) -> Panel:
    """One player at a showdown: who, with what, why, and what they write."""
    colour = GOLD if line.best else CREAM
    layout = row(
        Portrait(line.person.portrait, 64, colour),
        Text(line.person.name, 19, HEAVY, wrap=True, width=130),
        gap=14,
        margins=(16, 8),
    )
    layout.add(column(pieces, Text(explanation, 17, colour=MUTED, wrap=True), gap=0), stretch=1)
    score = Text(signed(line.score), 32, HEAVY, colour, align=RIGHT, width=120)
    words = points_left_text if line.counts_down else total_text
    total = Text(line.total_text or words(line.total, line.ours), 16, colour=MUTED, align=RIGHT)
    layout.add(column(STRETCH, score, total, STRETCH, gap=0))
    return plate(layout, lit=line.best)


def places_sheet(
    people: Sequence[Person],
    places: Sequence[int],
    totals: Sequence[int],
    me: int,
    notes: Sequence[str] = (),
    lead: str = "",
    *,
    team: Sequence[int] = (),
) -> Sheet:
    """The end of a game, without its buttons. `notes` go under the totals, by player.

    Where players score together, `team` is the player's own.
    """
    alone = max(len(team), 1)
    sheet = Sheet(places_title(places, me, alone), lead, width=max(620, 220 * len(people)))
    podium = row(gap=12)
    for player in sorted(range(len(people)), key=lambda one: (places[one], one not in team)):
        first, person = places[player] == 1, people[player]
        place = place_text(places, player, alone)
        ranking = Text(place, 22, HEAVY, GOLD if first else MUTED, align=CENTRE, height=56)
        card = column(
            row(STRETCH, Picture("props/cup", 56) if first else None, ranking, STRETCH, gap=4),
            row(STRETCH, Portrait(person.portrait, 104, GOLD if first else CREAM), STRETCH),
            Text(person.name, 19, BOLD, align=CENTRE, wrap=True),
            Text(signed(totals[player]), 30, HEAVY, GOLD if first else CREAM, align=CENTRE),
            Text(notes[player], 17, colour=MUTED, align=CENTRE, wrap=True) if notes else None,
            STRETCH,
            gap=6,
            margins=(10, 16),
        )
        podium.add(plate(card, lit=first), stretch=1)
    sheet.add(podium)
    return sheet
