"""The screens that are audited. To add one, add a function to `SCREENS` with `@screens`.

Each is given a `Person` at the home screen. It opens screens or sheets, and yields a name at each.
"""

from functools import partial

from cardak.present.language import tr
from cardak.session.campaign import Best, campaign
from cardak.storage.records import SavedGame
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.lessons import start as course
from cardak.ui.shell.notices import fault_notice
from tests.storage.games import archive, saved, store_ratings
from tests.storage.test_album import won
from tests.ui.forms.rules.editing import everything, finished_gin
from tests.ui.games.adapters import WITH_SCORE_FORM, adapter
from tests.ui.screens.analysis.worker import Worker
from tests.ui.screens.daily.test_daily import finished as finished_try
from tests.ui.screens.friends.tour import page, set_up
from tests.ui.screens.league.tour import league_tour
from tests.ui.screens.scorebook.test_scorebook import Scribe
from tests.ui.test_languages import position, side_pages

SCREENS = {}


def screens(walk):
    SCREENS[walk.__name__] = walk
    return walk


def sheet(me, name, *keys):
    """The sheet that these keys open, or that is open already. It is closed afterwards."""
    me.keys(*keys)
    me.wait_for_sheet()
    opened = me.top
    yield name
    opened.dismiss()


@screens
def home_and_campaign(me):
    navigator, evenings = me.window.navigator, campaign().evenings
    me.wait(lambda: me.screen.up_to_date)
    yield "home"
    me.press(tr("More") + "…")
    yield from sheet(me, "more")
    yield from sheet(me, "shortcuts", "Ctrl+/")
    me.window.menuBar()._show_about()
    yield from sheet(me, "about")
    me.window.stack.open(fault_notice("Traceback", None))
    yield from sheet(me, "fault")
    me.window.context.change_profile(evenings={one.key: Best(1, -101) for one in evenings[:2]})
    navigator.show_campaign()
    yield "campaign"
    navigator.visit_evening(evenings[1])
    yield "story"


@screens
def own_things(me):
    navigator = me.window.navigator
    navigator.show_past_games()
    yield "no past games"
    for number, game in enumerate(GAME_UI):
        archive(me.window.context.folder, saved(number, position(game, "end")))
    navigator.show_past_games()
    yield "past games"
    yield from sheet(me, "past notebook", "Return")
    navigator.show_statistics()
    yield "statistics"
    store_ratings(me.window.context.folder, 5)
    navigator.show_rating()
    yield "rating"
    navigator.show_profiles()
    yield "profiles"
    me.keys("Right", "Return")
    yield from sheet(me, "new player")
    yield from sheet(me, "settings", "Ctrl+,")


def a_game(me, game):
    navigator = me.window.navigator
    navigator.set_up(game)
    me.press(tr("Choose who plays…"))
    yield from sheet(me, f"{game} line-up")
    yield from sheet(me, f"{game} set-up")
    navigator.sit_down(SavedGame(position(game, "turn")))
    yield f"{game} table"
    yield from side_pages(me.screen, game)
    navigator.sit_down(SavedGame(position(game, "end")))
    yield from sheet(me, f"{game} showdown")
    yield f"{game} table at the end"
    yield from sheet(me, f"{game} sums", "=")
    for key in adapter(game).SHEET_KEYS:
        yield from sheet(me, f"{game} {key}", key)
    me.screen.endings.show_end_of_game()
    yield from sheet(me, f"{game} places")
    navigator.show_review(saved(0, position(game, "end")), own=True)
    me.wait(lambda: not me.screen.analyser.busy)
    assert not me.screen.analyser.failed
    me.keys("Down")
    yield f"{game} review"
    me.window.context.analysis_process = worker = Worker(me.window.context)
    me.keys("B")
    worker.answer()
    yield f"{game} analysis board"
    me.keys("Ctrl+N")
    yield f"{game} empty board"
    me.keys("Esc", "T")
    yield f"{game} practice"


SCREENS.update({game: partial(a_game, game=game) for game in GAME_UI})


@screens
def help_at_a_table(me):
    me.window.navigator.sit_down(SavedGame(position("okey", "end")))
    me.wait_for_sheet()
    me.top.dismiss()
    for key in ("F1", "F3", "Ctrl+/"):
        yield from sheet(me, key, key)


@screens
def deal_of_the_day(me):
    navigator, game = me.window.navigator, finished_try()
    navigator.show_daily()
    yield "deal of the day"
    me.press(tr("Enter a code"))
    yield from sheet(me, "enter a code")
    me.press(tr("Challenges"))
    yield "no challenges"
    me.window.context.keep(game)
    navigator.show_daily(game)
    me.wait(lambda: me.button(tr("Copy the result")).isEnabled())
    yield "results of the day"
    me.press(tr("Challenge a friend"))
    yield from sheet(me, "challenge")


@screens
def album(me):
    me.window.context.keep(saved(1, won()))
    me.window.navigator.show_album()
    me.wait(lambda: not me.screen.reader.busy)
    yield "album"
    me.press(tr("Cloths, tiles and views"))
    yield from sheet(me, "looks")
    me.window.navigator.show_statistics()
    me.screen.page.set_value("records")
    yield "records"


@screens
def tournament(me):
    setup = GAME_UI["pineapple"].setup()
    choices = {**setup.USUAL, "kind": "tournament", "entrants": 6}
    me.window.navigator.sit_down(setup.game_for(choices, "", 1))
    yield "tournament lobby"


screens(league_tour)


@screens
def house_rules(me):
    for game in ("okey", "pineapple"):
        me.window.context.remember_choices(game, everything(game))
        me.window.navigator.set_up(game)
        me.press(tr("Change the rules…"))
        yield from sheet(me, f"{game} rules")
        me.top.dismiss()
    me.window.navigator.sit_down(finished_gin(**everything("gin")))
    me.wait_for_sheet()
    me.keys("Escape")
    yield "table with house rules"


@screens
def real_table(me):
    scribe = Scribe(me.qtbot, me.window)
    for game in WITH_SCORE_FORM:
        scribe.open(game)
        yield f"{game} score"
        me.screen.paper.selectRow(0)
        yield from sheet(me, f"{game} entry", "F2")
    me.window.navigator.show_notebooks()
    yield "shelf"
    me.press(tr("New notebook…"))
    yield from sheet(me, "new notebook")


@screens
def lessons(me):
    me.window.navigator.show_lessons()
    yield from sheet(me, "lessons")
    course.start(me.window.navigator, "okey")
    yield "lesson"


@screens
def friends(me):
    page(me, "Ayşe")
    yield "friends"
    me.press(tr("Join"))
    yield from sheet(me, "join")
    set_up(me, "gin", tr("Set the table"))
    me.top.confirm()
    me.window.navigator.multiplayer.seat_person(1, "Boris", "guest4")
    yield "one computer"
    me.press(tr("Start"))
    yield "curtain"
    set_up(me, "gin", tr("Host", "verb"), clock=60)
    me.top.confirm()
    yield "lobby"
    me.press(tr("Fill with computers"))
    me.press(tr("Ready"))
    me.wait(lambda: hasattr(me.screen, "handling"))
    yield "hosted table"
    me.keys("Ctrl+T")
    yield "chat"
    me.press(tr("Who is here"))
    yield from sheet(me, "seats")
    me.screen.side_panel.shut()
