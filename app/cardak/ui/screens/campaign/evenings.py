"""The sequence of a campaign evening: its story, its game, and the story afterwards."""

from functools import partial

from cardak.present.language import tr
from cardak.session.campaign import CAMPAIGN_GAME, Evening, campaign, evenings_won
from cardak.ui.screens.campaign.story import StoryScreen, Way
from cardak.ui.shell.navigator import Navigator


def visit(navigator: Navigator, evening: Evening) -> None:
    number, count = campaign().evenings.index(evening), len(campaign().evenings)

    def story() -> StoryScreen:
        lead = tr("Evening {number} of {count}", number=number + 1, count=count)
        ways = [
            (tr("Back"), partial(navigator.show_campaign, number)),
            (tr("Deal the tiles"), partial(_start, navigator, evening)),
        ]
        title = tr(evening.title)
        return StoryScreen(evening.light, title, lead, evening.props, evening.before, ways)

    navigator.stack.show_screen(story)


def after(navigator: Navigator, evening: Evening, won: bool) -> None:
    evenings = campaign().evenings

    def story() -> StoryScreen:
        onward: Way = tr("Try again"), partial(_start, navigator, evening)
        lead = tr("Not tonight. There is always another try, with new shuffles.")
        if won:
            own = evenings[evenings_won(navigator.context.profile.evenings) - 1].rank
            lead = tr("First place! Your rank: {rank}.", rank=tr(own))
            onward = (
                tr("Next evening"),
                partial(navigator.show_campaign, evenings.index(evening) + 1),
            )
            if evening is evenings[-1]:
                onward = tr("Continue"), partial(show_ending, navigator)
        lines = evening.won if won else evening.lost
        ways = [(tr("Home"), navigator.show_home), onward]
        return StoryScreen(evening.light, tr(evening.title), lead, evening.props, lines, ways)

    navigator.stack.show_screen(story)


def show_ending(navigator: Navigator) -> None:
    def story() -> StoryScreen:
        title, ways = tr(campaign().evenings[-1].rank), [(tr("Home"), navigator.show_home)]
        return StoryScreen("dawn", title, tr("The end of summer"), ["cup"], campaign().ending, ways)

    navigator.stack.show_screen(story)


def _start(navigator: Navigator, evening: Evening) -> None:
    from cardak.session.opponents import evening_match
    from cardak.storage.records import SavedGame

    def game(seed: int | None) -> SavedGame:
        return SavedGame(evening_match(evening, navigator.context.name, seed), evening=evening.key)

    navigator.offer_lesson(CAMPAIGN_GAME, partial(navigator.start, game))
