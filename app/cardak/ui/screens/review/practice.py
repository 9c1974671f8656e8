"""Playing a reviewed deal again on the real table, and comparing the two results."""

from collections.abc import Sequence

from cardak.present.games import labels
from cardak.present.language import signed, tr
from cardak.present.people import Person
from cardak.session.match import Match
from cardak.session.practice import lead, practice_match
from cardak.storage.records import SavedGame
from cardak.ui.games.registry import show_table
from cardak.ui.models.rows import RowsModel
from cardak.ui.screens.review.state import ReviewState
from cardak.ui.shell.navigator import Navigator
from cardak.ui.table.practice import RibbonMode
from cardak.ui.table.solo import SoloGame
from cardak.ui.widgets.ledger import Ledger
from cardak.ui.widgets.sheet import Sheet


def practise(navigator: Navigator, state: ReviewState, people: Sequence[Person], at: int) -> None:
    """Seats the person as the graded player, after `at` moves of the deal."""
    to_the_review = navigator.stack.way_back()

    def leave() -> None:
        to_the_review()
        played = practice.controller.finished_deals.match
        if practice.controller.deal_over:
            sheet = _comparison(state, people, played)
            sheet.add_button(tr("Once more"), lambda: practise(navigator, state, people, at))
            sheet.add_button(tr("Back to the review"), primary=True)
            navigator.stack.open(sheet)

    match = practice_match(state.match, state.deal, at, state.player)
    practice = SoloGame(navigator.context, SavedGame(match), practice=True)
    mode = RibbonMode(lambda: (tr("Back to the review"), tr("Compare")), leave)
    show_table(navigator, practice.controller, mode)
    if not at:
        practice.announce_deal()


def _comparison(state: ReviewState, people: Sequence[Person], played: Match) -> Sheet:
    then, now = (lead(match, state.deal, state.player) for match in (state.match, played))
    title = tr("Better than in the game") if now > then else tr("Worse than in the game")
    text = tr("One deal is mostly luck: a better decision can still end worse.")
    sheet = Sheet(tr("The same as in the game") if now == then else title, text, width=860)
    seating, entry = state.round.seating, labels(played.game.name).entry
    cells = [
        [signed(entry((match.written[state.deal] or ())[player])) for player in seating]
        for match in (state.match, played)
    ]
    names = [people[player].short_name[:16] for player in seating]
    rows = tr("In the game"), tr("This time")
    sheet.add(Ledger(RowsModel(names, rows, cells, strong=[1]), len(cells), 52))
    return sheet
