"""Every look of the league's screen, for the tests that check all screens."""

from msgspec.structs import replace

from cardak.engine.games import GAMES
from cardak.present.language import tr
from cardak.session.campaign import neighbours
from cardak.session.league.career import Career, Rivalry, Settlement
from cardak.session.league.purse import TABLES, table_match
from cardak.session.league.season import LAST
from cardak.session.rating.scale import Rating
from cardak.storage.records import SavedGame
from tests.session.league.careers import career_after


def league_tour(me):
    context, navigator = me.window.context, me.window.navigator
    records = [(12, 14, 2, 1), (24, 11, 0, -1), (2, 2, 0, 1), (3, 0, 0, 3), (0, 3, 0, -3), ()]
    rivals = {who: Rivalry(*one) for who, one in zip(neighbours(), records, strict=True)}
    seasoned = Career(rivals=rivals, purse=640, settled=Settlement(-200), prizes=(2, 0, 11))

    def show(game, *when, **how):
        past = career_after(game, division=1, career=replace(seasoned, game=game))
        context.change_profile(league=career_after(game, *when, career=past, **how))
        navigator.show_league()

    navigator.show_league()
    yield "league"
    me.screen.pages.set_value("purse")
    yield "league first purse"
    context.change_profile(ratings={"okey": Rating(1200, 1100, 1300, 40)})
    show("okey", division=0)
    context.next_seed = 1
    me.press(tr("Next season"))
    yield "league with a rating"
    context.change_profile(ratings={})
    show("okey", LAST, 2, wins=False)
    yield "league last evening"
    me.press(tr("Results"))
    yield "league results of four"
    show("pineapple", 2, 3)
    yield "league of cards"
    me.press(tr("Results"))
    yield "league results of cards"
    for game in GAMES[1:]:
        show(game, LAST, 1, wins=False)
        yield f"league {game}"
    show("gin", LAST + 1, 2)
    yield "league verdict"
    me.screen.pages.set_value("rivals")
    yield "league neighbours"
    context.keep(SavedGame(table_match("gin", TABLES[1], "Ayşe", 1), stake=TABLES[1].kush))
    me.screen.pages.set_value("purse")
    yield "league purse in play"
