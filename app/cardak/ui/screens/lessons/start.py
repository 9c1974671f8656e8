"""Starts and ends lessons: the offer to a newcomer, the list, and the closing sheet."""

from functools import partial

from cardak.present.games import labels
from cardak.present.language import tr
from cardak.present.people import MASTER
from cardak.ui.forms.puzzle_count import PuzzlesButton
from cardak.ui.games.common.emblem import Emblem
from cardak.ui.games.common.lesson import Script
from cardak.ui.games.registry import GAME_UI, lesson_script
from cardak.ui.screens.lessons.controller import Lesson, Ways
from cardak.ui.screens.lessons.tutor import LessonMode, Tutor
from cardak.ui.shell.context import AppContext
from cardak.ui.shell.navigator import Action, Navigator
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Portrait, Text, plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row
from cardak.ui.widgets.sheet import Sheet

_LESSONS_ON_A_PAGE = 4


def offer(navigator: Navigator, game: str, play: Action) -> None:
    """Leads a newcomer to `play`, by way of the lesson if they want it."""
    _remember(navigator.context, game)
    title = tr("New to {title}?", title=labels(game).title)
    sheet = Sheet(title, width=820)
    words = tr("Sit with me for five minutes, and we will play it together. I point, you move.")
    sheet.add(_told(words, lesson_script(game).topics(), tr("The lessons are always under Learn.")))
    sheet.add_button(tr("I know the game"), play)
    sheet.add_button(tr("Teach me"), partial(start, navigator, game, play), primary=True)
    navigator.stack.open(sheet)


def start(navigator: Navigator, game: str, play: Action | None = None) -> None:
    """Begins a lesson. `play` is what the player had asked for, if it was not the lesson."""
    _begin(navigator, game, _way_back(navigator), play)


def show_list(navigator: Navigator, page: int | None = None) -> None:
    """Lists the lessons: this page of them, or else the page with the one to take next."""
    text = tr("Turgut Dede teaches each game at its own table, in about five minutes.")
    sheet, game = Sheet(tr("Learn"), text, width=1240), _game_in_view(navigator)
    finished = navigator.context.profile.lessons
    scripts = {name: parts.lesson() for name, parts in GAME_UI.items() if parts.lesson}
    unfinished = (name for name in scripts if not finished.get(name))
    first = game if game in scripts else next(unfinished, None)
    names, size = list(scripts), _LESSONS_ON_A_PAGE
    if page is None:
        page = names.index(first) // size if first else 0
    shown, entries = names[page * size :][:size], column(gap=8)
    sheet.add(entries)
    for name in shown:
        done = finished.get(name, False)
        begin = sheet.closing(
            partial(navigator.unless_with_friends, partial(start, navigator, name))
        )
        label = tr("Once more") if done else tr("Start the lesson")
        button = Button(label, begin, primary=name == first, width=230)
        button.setAccessibleDescription(labels(name).title)
        entries.add(plate(_entry(name, scripts[name], button, finished=done)))
        if name == first:
            sheet.focus_first(button)
    if len(names) > size:
        following = page + 1 if shown[-1] != names[-1] else 0
        sheet.add_button(tr("More games"), partial(show_list, navigator, following))
    puzzles = PuzzlesButton(navigator.context, sheet.closing(navigator.show_puzzles))
    sheet.closed.connect(puzzles.stop_counting)
    sheet.buttons.insertWidget(0, puzzles)
    sheet.buttons.insertWidget(1, sheet.add_button(tr("Drills"), navigator.show_drills))
    sheet.buttons.insertWidget(2, sheet.add_button(tr("Analysis board"), navigator.show_analysis))
    sheet.add_button(tr("Rule book"), partial(navigator.show_rule_book, game, page="rules"))
    sheet.add_button(tr("Close"), primary=first not in shown)
    navigator.stack.open(sheet)


def _entry(game: str, script: Script, button: Button, *, finished: bool) -> BoxLayout:
    mark = Text(tr("Finished", "lesson"), 17, BOLD, GOLD) if finished else None
    title = row(Text(labels(game).title, 24, HEAVY), mark, STRETCH, gap=16)
    topics = Text(script.topics(), 17, colour=MUTED, wrap=True)
    line = row(Emblem(GAME_UI[game]), gap=20, margins=(18, 2))
    line.add(column(STRETCH, title, topics, STRETCH, gap=2), stretch=1)
    line.add(button)
    return line


def _told(words: str, *notes: str) -> BoxLayout:
    lines = (Text(note, 17, colour=MUTED, wrap=True) for note in notes)
    layout = row(Portrait(MASTER, 130, GOLD), gap=24)
    layout.add(column(STRETCH, Text(words, 21, BOLD, wrap=True), *lines, STRETCH, gap=8), stretch=1)
    return layout


def _game_in_view(navigator: Navigator) -> str | None:
    return navigator.stack.current.game_name if navigator.stack.current else None


def _way_back(navigator: Navigator) -> Action:
    """Returns the way back to this screen, or to Home from a lesson or a multiplayer table."""
    screen = navigator.stack.current
    if (
        screen is None
        or screen.multiplayer
        or isinstance(getattr(screen, "hint_panel", None), Tutor)
    ):
        return navigator.show_home
    return navigator.stack.way_back()


def _begin(navigator: Navigator, game: str, back: Action, play: Action | None) -> None:
    def back_to_play() -> None:
        back()
        (play or partial(navigator.set_up, game))()

    def finish() -> None:
        _remember(navigator.context, game, finished=True)
        sheet = Sheet(tr("That is the whole lesson"), width=860)
        words = tr("Well played! The rest comes with practice, and a glass of tea.")
        note = tr("In a game you may ask me for three hints, and F1 opens the rules.")
        sheet.add(_told(words, note))
        sheet.add_button(tr("Once more"), partial(_begin, navigator, game, back, play))
        sheet.add_button(tr("Close"), back)
        sheet.add_button(tr("Play a game"), back_to_play, primary=True)
        navigator.stack.open(sheet)

    _remember(navigator.context, game)
    lesson = Lesson(navigator.context, game, Ways(back_to_play if play else back, finish))
    table = GAME_UI[game].table()
    navigator.stack.show_screen(lambda: table(navigator, lesson.controller, LessonMode(lesson)))
    lesson.announce_deal()


def _remember(context: AppContext, game: str, *, finished: bool = False) -> None:
    known = context.profile.lessons
    lessons = {**known, game: finished or known.get(game, False)}
    if lessons != known:
        context.change_profile(lessons=lessons)
