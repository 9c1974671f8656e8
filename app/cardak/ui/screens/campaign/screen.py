"""The campaign screen: the five evenings, who sits at each, and the ladder of ranks."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cardak.present.language import tr, tr_n
from cardak.present.people import level_names, neighbour_as_person
from cardak.present.progress import progress_text
from cardak.session.campaign import Evening, Opponent, campaign, evenings_won
from cardak.storage.places import EVENING
from cardak.ui.art.brush import CENTRE, WHITE
from cardak.ui.shell.evening_path import EveningPath
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.stack import Screen
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, INK, MUTED, box, faded
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Panel, Picture, Portrait, Text, plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row

_WIDTH, _HEIGHT = 1240, 700


def show(navigator: Navigator, number: int | None) -> None:
    """Shows the evening of this number, or else the next one to win."""
    if number is None:
        number = min(evenings_won(navigator.context.profile.evenings), len(campaign().evenings) - 1)
    navigator.stack.show_screen(lambda: CampaignScreen(navigator, number))
    navigator.show_file_problems()


class CampaignScreen(Screen):
    def __init__(self, navigator: Navigator, number: int) -> None:
        evening = campaign().evenings[number]
        super().__init__(evening.light)
        self.on_escape = navigator.show_home
        self._navigator = navigator
        results = navigator.context.profile.evenings
        self._won = evenings_won(results)
        self.path = EveningPath(results, number, results_shown=True)
        self.path.chosen.connect(navigator.show_campaign)
        self._first: QWidget = self.path.stops[number]
        cards = row(gap=12)
        for opponent in evening.opponents:
            cards.add(_card(opponent), stretch=1)
        tonight = column(self.path, self._heading(evening, number), gap=10, margins=(26, 16))
        tonight.add(cards, stretch=1)
        tonight.add(self._buttons(evening, number))
        layout = row(gap=16)
        layout.add(Panel(tonight), stretch=1)
        layout.add(self._ladder())
        self._body = QWidget(self)
        self._body.setLayout(layout)

    def lay_out(self, width: float, height: float) -> None:
        top = height - _HEIGHT - 24 - (height - 900) / 3
        self._body.setGeometry(box((width - _WIDTH) / 2, top, _WIDTH, _HEIGHT).toRect())

    def take_focus(self) -> None:
        self._first.setFocus()

    def _heading(self, evening: Evening, number: int) -> BoxLayout:
        title = tr("Evening {number}: {title}", number=number + 1, title=tr(evening.title))
        prize = tr("First place gives the rank of {rank}.", rank=tr(evening.rank))
        deals = tr_n("%n deal", "%n deals", evening.deals)
        words = column(Text(title, 29, HEAVY), Text(f"{deals} · {prize}", 18, colour=MUTED), gap=0)
        return row(words, STRETCH, *(Picture(f"props/{prop}", 76) for prop in evening.props), gap=0)

    def _buttons(self, evening: Evening, number: int) -> BoxLayout:
        navigator, game = self._navigator, self._navigator.context.saved(EVENING)
        buttons = row(Button(tr("Home"), navigator.show_home, width=150, height=58), STRETCH, gap=8)
        if number > self._won:
            text = tr("Come first in evening {number} to open this one.", number=number)
            buttons.add(Text(text, 18, colour=MUTED))
            return buttons
        visit = partial(navigator.visit_evening, evening)
        if game and game.evening == evening.key:
            buttons.add(Text(progress_text(game), 17, colour=MUTED))
            buttons.add(Button(tr("Start afresh"), visit, height=58))
            text, visit = tr("Continue"), partial(navigator.resume, EVENING)
        else:
            text = tr("Play again") if number < self._won else tr("Take your seat")
        self._first = Button(text, visit, primary=True, size=21, height=58, width=240)
        buttons.add(self._first)
        return buttons

    def _ladder(self) -> Panel:
        ranks = [campaign().first_rank, *(evening.rank for evening in campaign().evenings)]
        context = self._navigator.context
        layout = column(
            row(STRETCH, Portrait(context.portrait, 84, GOLD), STRETCH),
            Text(tr("Ranks"), 24, HEAVY, align=CENTRE),
            gap=8,
            margins=(18, 18),
        )
        for step, name in reversed(list(enumerate(ranks))):
            own, reached = step == self._won, step <= self._won
            ink = INK if own else CREAM if reached else MUTED.darker(115)
            label = Text(
                tr(name), 19, HEAVY if own else BOLD, ink, align=CENTRE, wrap=True, width=190
            )
            fill = GOLD if own else faded(GOLD, 0.16) if reached else faded(WHITE, 0.04)
            edge = faded(GOLD, 0.6) if reached else faded(WHITE, 0.08)
            layout.add(Panel(row(label, margins=(8, 4)), fill, edge=edge), stretch=1)
        return Panel(layout)


def _card(opponent: Opponent) -> Panel:
    person = neighbour_as_person(opponent.neighbour)
    assert person.neighbour is not None
    name = column(
        STRETCH,
        Text(person.name, 21, HEAVY, wrap=True),
        Text(level_names()[opponent.level], 17, BOLD, GOLD),
        STRETCH,
        gap=0,
    )
    top = row(Portrait(person.portrait, 96))
    top.add(name, stretch=1)
    layout = column(
        top,
        Text(tr(person.neighbour.about), 17, colour=MUTED, wrap=True),
        Text(tr(person.neighbour.leaning_text), 17, BOLD, wrap=True, italic=True),
        STRETCH,
        gap=10,
        margins=(16, 16),
    )
    return plate(layout)
