"""Playing a reviewed deal again on the real table, and comparing the two results."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardak.present.language import signed, tr
from cardak.session.match import Match
from cardak.session.practice import lead, practice_match
from cardak.ui.models.rows import RowsModel
from cardak.ui.screens.review.study import Study
from cardak.ui.shell.people import Person
from cardak.ui.table.practice import Retry
from cardak.ui.widgets.ledger import Ledger
from cardak.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from cardak.ui.navigator import Navigator


def practise(navigator: "Navigator", study: Study, people: Sequence[Person], at: int) -> None:
    """Seats the person as the graded player, after `at` moves of the deal."""
    to_the_review = navigator.stack.way_back()

    def leave(played: Match) -> None:
        to_the_review()
        if played.deal_over:
            sheet = _comparison(study, people, played)
            sheet.add_button(tr("Once more"), lambda: practise(navigator, study, people, at))
            sheet.add_button(tr("Back to the review"), primary=True)
            navigator.stack.open(sheet)

    match = practice_match(study.match, study.deal, at, study.player)
    practice = Retry(navigator.context, match, leave)
    navigator.show_table(practice)
    if not at:
        practice.announce_deal()


def _comparison(study: Study, people: Sequence[Person], played: Match) -> Sheet:
    then, now = (lead(match, study.deal, study.player) for match in (study.match, played))
    title = tr("Better than in the game") if now > then else tr("Worse than in the game")
    text = tr("One deal is mostly luck: a better decision can still end worse.")
    sheet = Sheet(tr("The same as in the game") if now == then else title, text, width=860)
    seating = study.round.seating
    cells = [
        [signed((match.written[study.deal] or ())[player]) for player in seating]
        for match in (study.match, played)
    ]
    names = [people[player].short_name[:16] for player in seating]
    rows = tr("In the game"), tr("This time")
    sheet.add(Ledger(RowsModel(names, rows, cells, strong=[1]), len(cells), 52))
    return sheet
