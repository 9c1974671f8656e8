"""What leads where in the campaign: an evening's story, its game, and what comes after."""

from functools import partial
from typing import TYPE_CHECKING

from cardak.session.campaign import Evening, campaign, evenings_won
from cardak.ui.language import tr
from cardak.ui.screens.story import StoryScreen, Way

if TYPE_CHECKING:
    from cardak.ui.flow import Flow


def visit(flow: "Flow", evening: Evening) -> None:
    number, count = campaign().evenings.index(evening), len(campaign().evenings)

    def story() -> StoryScreen:
        lead = tr("Evening {number} of {count}", number=number + 1, count=count)
        ways = [
            (tr("Back"), partial(flow.show_campaign, number)),
            (tr("Deal the tiles"), partial(_start, flow, evening)),
        ]
        title = tr(evening.title)
        return StoryScreen(evening.light, title, lead, evening.props, evening.before, ways)

    flow.host.show_screen(story)


def after(flow: "Flow", evening: Evening, won: bool) -> None:
    evenings = campaign().evenings

    def story() -> StoryScreen:
        onward: Way = tr("Try again"), partial(_start, flow, evening)
        lead = tr("Not tonight. There is always another try, with new shuffles.")
        if won:
            own = evenings[evenings_won(flow.house.profile.evenings) - 1].rank
            lead = tr("First place! Your rank: {rank}.", rank=tr(own))
            onward = tr("Next evening"), partial(flow.show_campaign, evenings.index(evening) + 1)
            if evening is evenings[-1]:
                onward = tr("Continue"), partial(show_ending, flow)
        lines = evening.won if won else evening.lost
        ways = [(tr("Home"), flow.show_home), onward]
        return StoryScreen(evening.light, tr(evening.title), lead, evening.props, lines, ways)

    flow.host.show_screen(story)


def show_ending(flow: "Flow") -> None:
    def story() -> StoryScreen:
        title, ways = tr(campaign().evenings[-1].rank), [(tr("Home"), flow.show_home)]
        return StoryScreen("dawn", title, tr("The end of summer"), ["cup"], campaign().ending, ways)

    flow.host.show_screen(story)


def _start(flow: "Flow", evening: Evening) -> None:
    from cardak.session.invitations import evening_match
    from cardak.storage.records import SavedGame

    def game(seed: int | None) -> SavedGame:
        return SavedGame(evening_match(evening, flow.house.name, seed), evening=evening.key)

    flow.offer_lesson("okey", partial(flow.start, game))
