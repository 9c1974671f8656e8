"""The ways into a lesson and out of it: the offer to a newcomer, the list, and the farewell."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cardak.ui.household import Household
from cardak.ui.kit.buttons import Button
from cardak.ui.kit.labels import Portrait, Text
from cardak.ui.kit.layout import STRETCH, Box, column, row
from cardak.ui.kit.sheet import Sheet
from cardak.ui.language import tr
from cardak.ui.people import MASTER
from cardak.ui.screens import help as book
from cardak.ui.screens.games import GameCard, game_cards
from cardak.ui.screens.home import Fan
from cardak.ui.screens.lessons.script import script_of
from cardak.ui.screens.lessons.sitting import Lesson, Ways
from cardak.ui.screens.results import score_plate
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED

if TYPE_CHECKING:
    from cardak.ui.flow import Flow

Go = Callable[[], object]


def offer(flow: "Flow", game: str, play: Go) -> None:
    """Leads a newcomer to `play`, by way of the lesson if they want it."""
    _remember(flow.house, game)
    title = tr("New to {title}?", title=game_cards()[game].title)
    sheet = Sheet(title, width=820)
    words = tr("Sit with me for five minutes, and we will play it together. I point, you move.")
    sheet.add(_told(words, script_of(game).topics(), tr("The lessons are always under Learn.")))
    sheet.add_button(tr("I know the game"), play)
    sheet.add_button(tr("Teach me"), partial(start, flow, game, play), primary=True)
    flow.host.open(sheet)


def start(flow: "Flow", game: str, play: Go | None = None) -> None:
    """Begins a lesson. `play` is what the player had asked for, if it was not the lesson."""
    _begin(flow, game, _way_back(flow), play)


def show_list(flow: "Flow") -> None:
    text = tr("Turgut Dede teaches each game at its own table, in about five minutes.")
    sheet, game = Sheet(tr("Learn"), text, width=1040), _game_in_view(flow)
    finished = flow.house.profile.lessons
    first = game or next((name for name in game_cards() if not finished.get(name)), None)
    for card in game_cards().values():
        done = finished.get(card.name, False)
        begin = sheet.closing(partial(flow.unless_with_friends, partial(start, flow, card.name)))
        label = tr("Once more") if done else tr("Start the lesson")
        button = Button(label, begin, primary=card.name == first, width=230)
        button.setAccessibleDescription(card.title)
        sheet.add(score_plate(_entry(card, button, finished=done), lit=False))
        if card.name == first:
            sheet.focus_first(button)
    sheet.add_button(tr("Rule book"), partial(book.show, flow, game, page="rules"))
    sheet.add_button(tr("Advice"), partial(book.show, flow, game, page="advice"))
    sheet.add_button(tr("Close"), primary=first is None)
    flow.host.open(sheet)


def _entry(card: GameCard, button: Button, *, finished: bool) -> Box:
    mark = Text(tr("Finished", "lesson"), 17, BOLD, GOLD) if finished else None
    title = row(Text(card.title, 24, HEAVY), mark, STRETCH, gap=16)
    topics = Text(script_of(card.name).topics(), 17, colour=MUTED, wrap=True)
    line = row(Fan(card), gap=20, margins=(18, 2))
    line.add(column(STRETCH, title, topics, STRETCH, gap=2), stretch=1)
    line.add(button)
    return line


def _told(words: str, *notes: str) -> Box:
    lines = (Text(note, 17, colour=MUTED, wrap=True) for note in notes)
    layout = row(Portrait(MASTER, 130, GOLD), gap=24)
    layout.add(column(STRETCH, Text(words, 21, BOLD, wrap=True), *lines, STRETCH, gap=8), stretch=1)
    return layout


def _game_in_view(flow: "Flow") -> str | None:
    return flow.host.current.game_name if flow.host.current else None


def _way_back(flow: "Flow") -> Go:
    """To the present screen, unless that is a lesson, or a table that friends are about to lose."""
    screen = flow.host.current
    if screen is None or screen.gathering or isinstance(getattr(screen, "sitting", None), Lesson):
        return flow.show_home
    return flow.host.way_back()


def _begin(flow: "Flow", game: str, back: Go, play: Go | None) -> None:
    def back_to_play() -> None:
        back()
        (play or partial(flow.set_up, game))()

    def finish() -> None:
        _remember(flow.house, game, finished=True)
        sheet = Sheet(tr("That is the whole lesson"), width=860)
        words = tr("Well played! The rest comes with practice, and a glass of tea.")
        note = tr("In a game you may ask me for three hints, and F1 opens the rules.")
        sheet.add(_told(words, note))
        sheet.add_button(tr("Once more"), partial(_begin, flow, game, back, play))
        sheet.add_button(tr("Close"), back)
        sheet.add_button(tr("Play a game"), back_to_play, primary=True)
        flow.host.open(sheet)

    _remember(flow.house, game)
    lesson = Lesson(flow.house, game, Ways(back_to_play if play else back, finish))
    flow.show_table(lesson)
    lesson.announce_deal()


def _remember(house: Household, game: str, *, finished: bool = False) -> None:
    known = house.profile.lessons
    lessons = {**known, game: finished or known.get(game, False)}
    if lessons != known:
        house.change_profile(lessons=lessons)
