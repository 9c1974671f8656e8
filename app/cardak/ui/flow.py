"""What leads where. Screens are imported when they are first shown, to keep the launch short."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from cardak.session.campaign import Evening, campaign, evenings_won
from cardak.storage.profile import EVENING
from cardak.ui.household import Household
from cardak.ui.kit.host import Host
from cardak.ui.kit.sheet import Sheet
from cardak.ui.language import tr
from cardak.ui.screens.games import game_cards
from cardak.ui.screens.home import Home
from cardak.ui.screens.progress import progress_text

if TYPE_CHECKING:
    from cardak.storage.records import SavedGame
    from cardak.ui.friends.gathering import Gathering
    from cardak.ui.sitting import Sitting


class Flow:
    def __init__(self, house: Household, host: Host) -> None:
        self.house, self.host = house, host
        #: Fixes the shuffles of the next game that is started, and of that one only.
        self.seed: int | None = None
        #: The game with friends that is open, if any.
        self.gathering: Gathering | None = None

    def show_home(self) -> None:
        self.host.show_screen(lambda: Home(self))

    def tell_troubles(self) -> None:
        """Says what was found wrong in the player's files."""
        house = self.house
        if house.troubles or house.settings_file.mistakes:
            from cardak.ui.screens.notices import mistakes_notice, set_aside_notice

            while house.troubles:
                trouble, place = house.troubles.pop()
                resume = partial(self.resume, place) if place else None
                self.host.open(set_aside_notice(trouble, resume))
            if house.settings_file.mistakes:
                self.host.open(mistakes_notice(house.settings_file.mistakes))
                house.settings_file.mistakes = []

    # Quick games.

    def set_up(self, game: str) -> None:
        self._offer_lesson(game, partial(self._show_setup, game))

    def _show_setup(self, game: str) -> None:
        from cardak.ui.screens.setup import SetupSheet

        card, remembered = game_cards()[game], self.house.profile.choices.get(game, {})
        start = partial(self.quick_game, game)
        sheet = SetupSheet(self, card.title, card.setup, remembered, start)
        sheet.game_name = game
        self.host.open(sheet)

    def quick_game(self, game: str, choices: dict[str, Any] | None = None) -> None:
        """Starts a game with these choices, or with the last ones."""
        from cardak.ui.screens.setup import valid_choices

        setup = game_cards()[game].setup
        choices = valid_choices(setup, choices or self.house.profile.choices.get(game, {}))
        self.house.remember_choices(game, choices)
        self._unless_in_progress(
            game, lambda: self._start(setup.game_for(choices, self.house.name, self._take_seed()))
        )

    def another_game(self, sitting: "Sitting") -> None:
        """As the last quick game that was set up, by the house rules of the one just played."""
        from cardak.ui.screens.rules.options import changes, with_changes

        game = sitting.game_name
        last = {**game_cards()[game].setup.USUAL, **self.house.profile.choices.get(game, {})}
        self.quick_game(game, with_changes(game, last, changes(game, sitting.rules)))

    def resume(self, place: str) -> None:
        if game := self.house.saved(place):
            self.sit_down(game)
        self.tell_troubles()

    def sit_down(self, game: "SavedGame") -> "Sitting":
        from cardak.ui.sitting import Sitting

        sitting = Sitting(self.house, game)
        self.show_table(sitting)
        return sitting

    def show_table(self, sitting: "Sitting") -> None:
        table = game_cards()[sitting.game_name].table
        self.host.show_screen(lambda: table.for_sitting(self, sitting))

    def show_review(
        self,
        game: "SavedGame",
        *,
        own: bool,
        back: Callable[[], object] | None = None,
        last: bool = False,
        whole: bool = False,
    ) -> None:
        """Reviews the first finished deal of a game, or the `last`. `whole` analyses them all."""
        from cardak.ui.screens.review.screen import ReviewScreen
        from cardak.ui.screens.review.study import Study

        study = Study(game, own, back or self.host.way_back(), last=last, whole=whole)
        self.host.show_screen(lambda: ReviewScreen(self, study))

    def game_over(self, sitting: "Sitting", sheet: Sheet) -> None:
        """Shows the sheet that ends a game, with the ways on from it."""
        won = sitting.places[sitting.me] == 1
        if evening := campaign().evening(sitting.evening):
            sheet.add_button(
                tr("Continue"), partial(self._after_evening, evening, won), primary=True
            )
        else:
            sheet.add_button(tr("Home"), self.show_home)
            again = partial(self.another_game, sitting)
            sheet.add_button(tr("Another game"), again, primary=True)
        if won:
            self.house.sounds.play("win")
        self.host.open(sheet)

    # Lessons.

    def show_lessons(self) -> None:
        from cardak.ui.screens.lessons import course

        course.show_list(self)

    def _offer_lesson(self, game: str, play: Callable[[], object]) -> None:
        from cardak.ui.screens.lessons import newcomer

        if not newcomer.is_new_to(self.house, game):
            play()
            return
        from cardak.ui.screens.lessons import course

        course.offer(self, game, play)

    # Friends.

    def show_friends(self) -> None:
        from cardak.ui.screens.friends.page import FriendsPage

        # The open game is saved first, since the page tells of it.
        self.host.clear()
        self.leave_friends()
        self.host.show_screen(lambda: FriendsPage(self))
        self.tell_troubles()

    def leave_friends(self) -> None:
        if self.gathering:
            self.gathering.close()

    def unless_with_friends(self, go: Callable[[], object]) -> None:
        """Goes elsewhere, but asks first if others are playing with this computer."""
        if not (self.gathering and self.gathering.parting):
            go()
            return
        sheet = Sheet(tr("Leave the table?"), self.gathering.parting, width=720)
        sheet.add_button(tr("Leave"), go)
        sheet.add_button(tr("Stay"), primary=True)
        self.host.open(sheet)

    # The campaign.

    def show_campaign(self, number: int | None = None) -> None:
        from cardak.ui.screens.campaign import CampaignScreen

        if number is None:
            number = min(evenings_won(self.house.profile.evenings), len(campaign().evenings) - 1)
        self.host.show_screen(lambda: CampaignScreen(self, number))
        self.tell_troubles()

    def visit_evening(self, evening: Evening) -> None:
        from cardak.ui.screens.story import StoryScreen

        number = campaign().evenings.index(evening)

        def story() -> StoryScreen:
            lead = tr(
                "Evening {number} of {count}", number=number + 1, count=len(campaign().evenings)
            )
            ways = [
                (tr("Back"), partial(self.show_campaign, number)),
                (tr("Deal the tiles"), partial(self._start_evening, evening)),
            ]
            return StoryScreen(
                evening.light, tr(evening.title), lead, evening.props, evening.before, ways
            )

        self.host.show_screen(story)

    def _start_evening(self, evening: Evening) -> None:
        from cardak.session.invitations import evening_match
        from cardak.storage.records import SavedGame

        def start() -> None:
            match = evening_match(evening, self.house.name, self._take_seed())
            self._start(SavedGame(match, evening=evening.key))

        self._offer_lesson("okey", partial(self._unless_in_progress, EVENING, start))

    def _after_evening(self, evening: Evening, won: bool) -> None:
        from cardak.ui.screens.story import StoryScreen, Way

        evenings = campaign().evenings

        def story() -> StoryScreen:
            onward: Way = tr("Try again"), partial(self._start_evening, evening)
            lead = tr("Not tonight. There is always another try, with new shuffles.")
            if won:
                own = evenings[evenings_won(self.house.profile.evenings) - 1].rank
                lead = tr("First place! Your rank: {rank}.", rank=tr(own))
                last = evening is evenings[-1]
                following = partial(self.show_campaign, evenings.index(evening) + 1)
                onward = (
                    (tr("Continue"), self._show_ending) if last else (tr("Next evening"), following)
                )
            lines = evening.won if won else evening.lost
            ways = [(tr("Home"), self.show_home), onward]
            return StoryScreen(evening.light, tr(evening.title), lead, evening.props, lines, ways)

        self.host.show_screen(story)

    def _show_ending(self) -> None:
        from cardak.ui.screens.story import StoryScreen

        def story() -> StoryScreen:
            title, ways = tr(campaign().evenings[-1].rank), [(tr("Home"), self.show_home)]
            return StoryScreen(
                "dawn", title, tr("The end of summer"), ["cup"], campaign().ending, ways
            )

        self.host.show_screen(story)

    # The player's own things.

    def show_settings(self) -> None:
        from cardak.ui.screens.own import settings

        settings.show(self)

    def show_profiles(self) -> None:
        from cardak.ui.screens.own import profiles

        profiles.show(self)

    def show_past_games(self) -> None:
        from cardak.ui.screens.own import past_games

        past_games.show(self)

    def show_notebooks(self) -> None:
        from cardak.ui.screens.scorebook import shelf

        shelf.show(self)

    def show_statistics(self) -> None:
        from cardak.ui.screens.own import statistics

        statistics.show(self)

    def _take_seed(self) -> int | None:
        seed, self.seed = self.seed, None
        return seed

    def _start(self, game: "SavedGame") -> None:
        self.sit_down(game).announce_deal()

    def _unless_in_progress(self, place: str, start: Callable[[], None]) -> None:
        """Starts a game, but asks first if it would replace one."""
        game = self.house.saved(place)
        if game is None:
            start()
            self.tell_troubles()
            return
        self.ask_to_replace(progress_text(game), start, partial(self.resume, place))
        self.tell_troubles()

    def ask_to_replace(
        self, progress: str, start: Callable[[], object], resume: Callable[[], object]
    ) -> None:
        text = tr("A new game replaces the one in progress ({progress}).", progress=progress)
        sheet = Sheet(tr("Give up the game in progress?"), text, width=760)
        sheet.add_button(tr("Cancel"))
        sheet.add_button(tr("Replace it"), start)
        sheet.add_button(tr("Continue it"), resume, primary=True)
        self.host.open(sheet)
