"""The league's screen, with its three pages, and the way from it to a table and back."""

from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from cardak.engine.games import GAMES
from cardak.present.games import titles
from cardak.present.language import tr
from cardak.present.league import division_names, verdict
from cardak.present.moments import Moment, Occasion
from cardak.session.league.evenings import match_at, next_season
from cardak.session.league.season import Season
from cardak.storage.places import LEAGUE
from cardak.storage.records import SavedGame
from cardak.ui.screens.league.other_tables import OtherTables
from cardak.ui.screens.league.parts import LeaguePage
from cardak.ui.screens.league.purse_page import PursePage
from cardak.ui.screens.league.rivals_page import RivalsPage
from cardak.ui.screens.league.season_page import SeasonActions, SeasonPage
from cardak.ui.shell.context import AppContext
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.page import Holder, Page
from cardak.ui.table.cheer import ABOVE, celebrate
from cardak.ui.theme import HEAVY
from cardak.ui.widgets.accessibility import announce, sentences
from cardak.ui.widgets.buttons import Choice
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import STRETCH, keep_room, row
from cardak.ui.widgets.reading_order import lines_of

#: The light over each division, from the lowest.
_LIGHTS = ("golden", "rose", "moon", "festival")


@dataclass
class _State:
    """What the screen shows. It outlives the screen, which a change of language rebuilds."""

    game: str
    page: str = "season"
    #: Whether the season's page shows the last evening's results.
    results: bool = False
    #: Whether the player has come from a table, so that a season's end is news.
    fresh: bool = False


def show(navigator: Navigator, after: SavedGame | None = None) -> None:
    """Shows the season that was last played, or what the game that has just ended has brought."""
    last = navigator.context.profile.league.game
    state = _State(last if last in GAMES else GAMES[0])
    if after and after.league:
        state = _State(after.match.game.name, results=True, fresh=True)
    elif after:
        state.page = "purse"
    navigator.stack.show_screen(lambda: LeagueScreen(navigator, state))
    navigator.show_file_problems()


class LeagueScreen(Page):
    def __init__(self, navigator: Navigator, state: _State) -> None:
        super().__init__(navigator)
        self._state, self._holder = state, Holder()
        self._others = OtherTables.of(self.context)
        pages = {
            "season": tr("Season"),
            "rivals": tr("Neighbours"),
            "purse": tr("Purse and prizes"),
        }
        self.games = Choice(tr("Game"), titles(), state.game, height=52)
        self.pages = Choice(tr("Page"), pages, state.page)
        keep_room(self.games)
        self.body.add(row(Text(tr("Village league"), 32, HEAVY), STRETCH, self.pages))
        self.body.add(self._holder, stretch=1)
        self.body.add(row(self.home, STRETCH, self.games))
        self._fill()
        self.games.chosen.connect(self._choose_game)
        self.pages.chosen.connect(self._choose_page)
        self._others.finished.connect(self._table_finished)

    def take_focus(self) -> None:
        (self._page.first or self.home).setFocus()

    def leave(self) -> None:
        self._others.finished.disconnect(self._table_finished)

    @property
    def _season(self) -> Season:
        """The chosen game's season. Its first is drawn when the player first looks at it."""
        if self._state.game not in self.context.profile.league.seasons:
            self._draw_season(None)
        return self.context.profile.league.seasons[self._state.game]

    def _fill(self) -> None:
        state, saved = self._state, _in_progress(self.context, self._state.game)
        season = self._shown = self._season
        self._others.catch_up(state.game)
        self._page: LeaguePage
        if state.page == "season":
            actions = SeasonActions(self._ask_to_sit, self._next_season, self._turn)
            results = state.results and season.played > 0
            self._page = SeasonPage(
                self.context, state.game, season, saved, actions, results=results
            )
        elif state.page == "rivals":
            self._page = RivalsPage(self.context.profile.league)
        else:
            self._page = PursePage(self.navigator)
        self._holder.hold(self._page)
        self.games.setVisible(state.page == "season")
        if self.light != _LIGHTS[season.division]:
            self.light = _LIGHTS[season.division]
            self.redraw()

    def _go_on(self) -> None:
        """Shows what follows, and celebrates a season that has just ended well."""
        self._fill()
        if not self.navigator.stack.sheets:
            self.take_focus()
        announce(self, sentences(*lines_of(self._page)))
        state, season = self._state, self._season
        if state.fresh and season.over and not state.results:
            state.fresh, step = False, season.step_from(season.place)
            if step > 0 or season.place == 1:
                name = division_names()[season.division + step]
                celebrate(
                    self.context, self, Moment(Occasion.NEW_RANK, verdict(season), name), ABOVE
                )

    def _choose_game(self, game: str) -> None:
        self._state.game, self._state.results, self._state.fresh = game, False, False
        self._fill()
        self.navigator.show_file_problems()

    def _choose_page(self, page: str) -> None:
        self._state.page = page
        self._fill()
        self.navigator.show_file_problems()

    def _turn(self) -> None:
        self._state.results = not self._state.results
        self._go_on()

    def _table_finished(self, game: str) -> None:
        if (game, "season") != (self._state.game, self._state.page):
            return
        before, now = self._shown, self._season
        if before.due != now.due or now.over:
            self._go_on()
        elif before.standings() != now.standings():
            self._fill()

    def _draw_season(self, last: Season | None) -> None:
        context, game = self.context, self._state.game
        rating = context.profile.ratings.get(game)
        season, context.next_seed = next_season(game, last, rating, context.next_seed), None
        context.change_profile(league=context.profile.league.with_season(game, season))

    def _next_season(self) -> None:
        if self._season.over:
            self._draw_season(self._season)
            self._go_on()

    def _ask_to_sit(self) -> None:
        game = self._state.game
        self.navigator.offer_lesson(game, partial(sit_down, self.navigator, game))


def sit_down(navigator: Navigator, game: str) -> None:
    """Goes to the player's table of the evening that is due, and starts the other tables.

    An evening that has begun can only be continued, so no bad start is thrown away.
    """
    context = navigator.context
    saved, season = _in_progress(context, game), context.profile.league.seasons[game]
    if season.due is None:
        return
    context.change_profile(league=replace(context.profile.league, game=game))
    if stray := not saved and context.saved(LEAGUE[game]):
        context.abandon(stray)
    new = saved or SavedGame(match_at(game, season, season.due, context.name), league=True)
    navigator.sit_down(new, new=not saved)
    OtherTables.of(context).catch_up(game)


def _in_progress(context: AppContext, game: str) -> SavedGame | None:
    """The evening that is due, if it has begun. One that a crash left finished is counted now."""
    saved, season = context.saved(LEAGUE[game]), context.profile.league.seasons.get(game)
    due = saved and season and season.due and season.seed_of(season.due) == saved.match.seed
    return saved if due else None
