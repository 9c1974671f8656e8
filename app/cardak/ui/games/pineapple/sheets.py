"""The small sheets of the Pineapple table."""

from collections.abc import Callable, Sequence

from cardak.engine.pineapple.royalties import Royalties
from cardak.engine.pineapple.rules import Rules
from cardak.present.house_rules import summary
from cardak.present.language import tr
from cardak.present.people import Person, level_names
from cardak.present.pineapple import questions
from cardak.present.progress import clock_text, kush_text
from cardak.session.clock import Time
from cardak.ui.art.brush import CENTRE
from cardak.ui.models.rows import RowsModel
from cardak.ui.theme import BOLD, HEAVY, MUTED, TEAL
from cardak.ui.widgets.labels import Portrait, Text, plate
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.ledger import Ledger
from cardak.ui.widgets.sheet import Sheet


def rules_text(rules: Rules, time: Time | None) -> str:
    parts = [summary("pineapple", rules)]
    if rules.stacks:
        parts.append(tr("A point: {amount}", amount=kush_text(rules.kush_a_point)))
    if time:
        parts.append(tr("Clock: {times}", times=clock_text(time.limit, time.full_bank)))
    return " · ".join(parts)


def ready_sheet(
    people: Sequence[Person], rules: str, ready: Callable[[], object], leave: Callable[[], object]
) -> Sheet:
    sheet = Sheet(tr("The game starts when everybody is ready"), rules, width=820)
    seats = row()
    for person in people:
        state = tr("Ready", "state") if person.level else tr("Waiting for you")
        card = column(
            row(STRETCH, Portrait(person.portrait, 96), STRETCH),
            Text(person.name, 20, HEAVY, align=CENTRE, wrap=True),
            Text(level_names().get(person.level or "", " "), 17, colour=MUTED, align=CENTRE),
            Text(state, 18, BOLD, TEAL.lighter(130) if person.level else MUTED, align=CENTRE),
            gap=2,
            margins=(10, 14),
        )
        seats.add(plate(card, lit=not person.level), stretch=1)
    sheet.add(seats)
    sheet.add_button(tr("Home"), leave)
    sheet.add_button(tr("Ready"), ready, primary=True)
    sheet.on_escape(leave)
    return sheet


class _LowSheet(Sheet):
    """Stands at the foot of the screen, so that the boxes stay in view."""

    def _centre(self) -> None:
        super()._centre()
        self.panel.move(self.panel.x(), self.height() - self.panel.height())


def dead_hand_sheet(confirm: Callable[[], object]) -> Sheet:
    sheet = _LowSheet(*questions.dead_hand_texts(), width=1000)
    anyway, back = questions.dead_hand_answers()
    sheet.add_button(anyway, confirm)
    sheet.add_button(back, primary=True)
    return sheet


def pause_sheet() -> Sheet:
    sheet = Sheet(tr("Paused"), tr("The neighbours sip their tea, and the clock stands still."))
    sheet.add_button(tr("Play on"), primary=True)
    return sheet


def royalties_sheet(table: Royalties) -> Sheet:
    sheet = Sheet(*questions.royalty_texts(), width=1380)
    for columns, rows, cells in questions.royalty_tables(table):
        sheet.add(Ledger(RowsModel(columns, rows, cells), len(rows), row_height=46))
    sheet.add_button(tr("Close"), primary=True)
    return sheet
