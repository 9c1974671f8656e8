from dataclasses import replace
from datetime import UTC, datetime

import pytest

from cardak.bots.players import choose
from cardak.engine.cards import write_cards
from cardak.engine.classic_okey import scorer as classic
from cardak.engine.endings import EndingError, Flaw
from cardak.engine.errors import CardakError
from cardak.engine.gin import scorer as gin
from cardak.engine.okey import scorer as okey
from cardak.engine.okey.scorer import SeatEnding
from cardak.engine.okey.scoring import Opening
from cardak.engine.pineapple import scorer as pineapple
from cardak.engine.pineapple.scorer import Boxes
from cardak.engine.tiles import write_tiles
from cardak.session.opponents import quick_match
from cardak.session.scorebook import Entry, Scorebook

RUNS, PAIRS = Opening.RUNS, Opening.PAIRS
EXAMPLE = (SeatEnding(RUNS), SeatEnding(RUNS, "3+7+101"), SeatEnding(), SeatEnding(PAIRS, "Y4 K9"))
QUEENS = Boxes("Qs Qd 2c", "Kh Kd 3c 4c 5d", "As Ad Ac 7h 7d")
PLAIN = Boxes("2h 3h 4h", "5s 5h 8c 9c Jd", "6s 6h 8d 8h Js")
DEAD = Boxes(dead=True)


def book(game, players, *endings, **options):
    entries = tuple(map(Entry, endings))
    return Scorebook(
        game, options, tuple("ABCD"[:players]), datetime(2026, 7, 1, tzinfo=UTC), entries
    )


def seats(**changes):
    """The example, with changes to the players `a` to `d`."""
    return tuple(changes.get(name, seat) for name, seat in zip("abcd", EXAMPLE, strict=True))


@pytest.mark.parametrize(
    ("ending", "rules", "scores"),
    [
        (okey.Ending(EXAMPLE, 0), {}, (-101, 111, 202, 26)),
        (okey.Ending(EXAMPLE, 0, okey_last=True), {}, (-202, 222, 404, 52)),
        (okey.Ending(seats(a=SeatEnding(PAIRS)), 0, okey_last=True), {}, (-404, 444, 808, 104)),
        (
            okey.Ending(
                (SeatEnding(), SeatEnding(RUNS), SeatEnding(), SeatEnding()), 1, one_turn=True
            ),
            {},
            (404, -202, 404, 404),
        ),
        (okey.Ending(EXAMPLE, 0, one_turn=True), {}, (-101, 111, 202, 26)),
        (
            okey.Ending(EXAMPLE, 0, one_turn=True),
            {"any_one_turn_finish": True},
            (-202, 222, 404, 52),
        ),
        (okey.Ending(seats(c=SeatEnding(bad_discards=2)), 0, True), {}, (-202, 222, 606, 52)),
        (
            okey.Ending(seats(c=SeatEnding(RUNS, bad_discards=1)), 0),
            {"partners": True},
            (-101, 111, 101, 26),
        ),
        (okey.Ending(seats(a=SeatEnding(RUNS, "45"))), {}, (45, 111, 202, 26)),
        (okey.Ending(seats(a=SeatEnding(RUNS))), {"empty_stock_voids": True}, (0, 0, 0, 0)),
        (okey.Ending((SeatEnding(PAIRS),) * 4), {}, (0, 0, 0, 0)),
    ],
)
def test_okey_endings(ending, rules, scores):
    assert book("okey", 4, ending, **rules).written == scores


@pytest.mark.parametrize(
    ("rule", "seat", "score"),
    [
        ("unused_take_penalty", SeatEnding(unused_takes=2), 404),
        ("feeding_penalty", SeatEnding(fed=12), 322),
        ("show_indicator", SeatEnding(shown=True), 101),
    ],
)
def test_what_belongs_to_a_house_rule_counts_only_while_it_is_on(rule, seat, score):
    off = book("okey", 4, okey.Ending(seats(c=seat), 0))
    assert (off.totals[2], replace(off, options={rule: True}).totals[2]) == (202, score)


@pytest.mark.parametrize(
    ("left", "indicator", "value"),
    [
        ("111", "", 111),
        (" 3 + 7,101 +", "", 111),
        ("r3 B7 okey", "", 111),
        ("３＋ОКЕЙ", "", 104),
        ("R3 B7 B10", "", 20),
        ("R3 B7 B10", "b9", 111),
        ("f 20", "B9", 30),
    ],
)
def test_what_is_left_is_read_as_it_is_typed(left, indicator, value):
    ending = okey.Ending(seats(b=SeatEnding(RUNS, left)), 0, indicator=indicator)
    assert book("okey", 4, ending).totals[1] == value


def holding(left, **how):
    return okey.Ending(seats(b=SeatEnding(RUNS, left)), 0, **how)


@pytest.mark.parametrize(
    ("game", "ending", "flaw", "player"),
    [
        ("okey", holding(" + "), Flaw.MISSING, 1),
        ("okey", holding("-5"), Flaw.UNREADABLE, 1),
        ("okey", holding("1.5"), Flaw.UNREADABLE, 1),
        ("okey", holding("R14"), Flaw.UNREADABLE, 1),
        ("okey", holding("0"), Flaw.NOTHING_LEFT, 1),
        ("okey", holding("450"), Flaw.TOO_MUCH, 1),
        ("okey", holding("F"), Flaw.NEEDS_INDICATOR, 1),
        ("okey", holding("5", indicator="F"), Flaw.BAD_INDICATOR, None),
        ("okey", holding("Y4 Y4"), Flaw.TOO_MANY_COPIES, 3),
        ("okey", holding("okey okey", okey_last=True), Flaw.TOO_MANY_COPIES, 1),
        ("gin", gin.Ending(("4", ""), 0), Flaw.MISSING, 1),
        ("gin", gin.Ending(("4", "9")), Flaw.NO_KNOCKER, None),
        ("gin", gin.Ending(("K A", "9"), 0), Flaw.OVER_THE_LIMIT, 0),
        ("gin", gin.Ending(("4", "101"), 0), Flaw.TOO_MUCH, 1),
        ("gin", gin.Ending(("4", "X"), 0), Flaw.UNREADABLE, 1),
        ("gin", gin.Ending(("4h", "4♥"), 0), Flaw.TOO_MANY_COPIES, 1),
        ("pineapple", pineapple.Ending((QUEENS, Boxes("2h"))), Flaw.MISSING, 1),
        ("pineapple", pineapple.Ending((Boxes(), Boxes("2h 3"))), Flaw.UNREADABLE, 1),
        ("pineapple", pineapple.Ending((QUEENS, Boxes("qs"))), Flaw.TOO_MANY_COPIES, 1),
        ("pineapple", pineapple.Ending((Boxes("2h3h4h5h"), DEAD)), Flaw.BOX_SIZE, 0),
    ],
)
def test_a_flaw_is_named_with_its_player(game, ending, flaw, player):
    with pytest.raises(EndingError) as raised:
        book(game, 4 if game == "okey" else 2).preview(ending)
    assert (raised.value.flaw, raised.value.player) == (flaw, player)


def test_partners_share_totals_and_places():
    kept = book("okey", 4, okey.Ending(EXAMPLE, 0), partners=True)
    assert (kept.written, kept.totals) == ((-101, 111, 0, 26), (-101, 137, -101, 137))
    assert kept.places[0] == kept.places[2] == 1 < kept.places[1] == kept.places[3]


def test_a_void_deal_is_dealt_again_and_the_fourth_counts():
    void = okey.Ending((SeatEnding(PAIRS),) * 4)
    again = book("okey", 4, void, void, void)
    assert (again.next_number, again.next_seating) == (1, (0, 1, 2, 3))
    assert again.with_entry(3, Entry(void)).over


@pytest.mark.parametrize(
    ("ending", "rules", "scores"),
    [
        (gin.Ending(("5", "K 4", "Q+J"), 0), {}, (0, 9, 15)),
        (gin.Ending(("12", "0", "0"), 1), {}, (37, 0, 25)),
        (gin.Ending(("3", "7", "3"), 1), {}, (0, 29, 0)),
        (gin.Ending(("5", "5"), 0), {}, (0, 0)),
        (gin.Ending(("5", "5"), 0), {"tie_undercuts": True}, (25, 0)),
        (gin.Ending(("5", "10s"), 0, spade=True), {}, (0, 5)),
        (gin.Ending(("5", "10s"), 0, spade=True), {"spades_double": True}, (0, 10)),
        (gin.Ending(("0", "A"), 0, big_gin=True), {}, (0, 26)),
        (gin.Ending(("0", "A"), 0, big_gin=True), {"big_gin": True}, (0, 32)),
        (gin.Ending(("5", "20"), 0), {"classic_scoring": True}, (15, 0)),
        (gin.Ending(("", ""), void=True), {}, (0, 0)),
    ],
)
def test_gin_endings(ending, rules, scores):
    assert book("gin", len(scores), ending, **rules).written == scores


@pytest.mark.parametrize(
    ("ending", "rules", "totals"),
    [
        (classic.Ending(0, okey_last=True, shown_by=1), {}, (19, 16, 15, 15)),
        (classic.Ending(0, okey_last=True, shown_by=1), {"no_show": True}, (20, 16, 16, 16)),
        (classic.Ending(1, okey_last=True, pairs=True), {"start": 5}, (-3, 5, -3, -3)),
        (classic.Ending(1, shown_by=2), {"partners": True}, (36, 38, 36, 38)),
        (classic.Ending(0, colour="black"), {}, (20, 18, 18, 18)),
        (classic.Ending(0, colour="black"), {"coloured": True}, (20, 16, 16, 16)),
        (classic.Ending(0, colour="blue"), {"coloured": True}, (20, 18, 18, 18)),
        (classic.Ending(shown_by=3, colour="red"), {"coloured": True}, (18, 18, 18, 20)),
        (classic.Ending(), {"coloured": True}, (20, 20, 20, 20)),
    ],
)
def test_classic_okey_counts_down(ending, rules, totals):
    kept = book("classic_okey", 4, ending, **rules)
    assert (kept.totals, kept.over) == (totals, min(totals) <= 0)
    assert kept.places[totals.index(max(totals))] == 1


def test_a_correction_moves_the_end_of_the_game_and_loses_no_entry():
    kept = book("gin", 2, gin.Ending(("0", "30"), 0), gin.Ending(("60", "2"), 1), target=100)
    assert (kept.totals, kept.places, kept.over) == ((58, 55), (2, 1), False)
    ended = kept.with_entry(0, Entry(gin.Ending(("0", "80"), 0)))
    assert (ended.totals, ended.places, ended.over) == ((0, 105), (1, 2), True)
    assert [line.late for line in ended.lines] == [False, True]
    assert replace(ended, options={"target": 150}).totals == (58, 105)
    struck = ended.with_entry(0, ended.entries[0]._replace(struck=True))
    assert (struck.totals, struck.over, struck.next_number) == ((58, 0), False, 2)


def test_classic_scoring_adds_its_bonuses_at_the_end():
    kept = book("gin", 2, gin.Ending(("0", "80"), 0), target=100, classic_scoring=True)
    assert (kept.written, kept.totals) == ((105, 0), (330, 0))


def test_fantasy_adds_a_hand_and_queens_do_not_repeat_it():
    hand = pineapple.Ending((PLAIN, QUEENS))
    first = book("pineapple", 2, pineapple.Ending((DEAD, PLAIN)), hand)
    assert [line.scores for line in first.lines] == [(-6, 6), (-19, 19)]
    assert (first.next_is_extra, pineapple.fantasy_after(first.rounds)) == (True, {1: 14})
    assert first.with_entry(2, Entry(hand)).over
    assert replace(first, options={"fantasy": "off"}).over


def test_boxes_out_of_order_score_as_a_hand_that_is_given_up():
    fouled = Boxes(PLAIN.top, PLAIN.bottom, PLAIN.middle)
    kept = book("pineapple", 2, *(pineapple.Ending((one, QUEENS)) for one in (fouled, DEAD)))
    assert [line.showdown.hands[line.seating.index(0)].dead for line in kept.lines] == [True] * 2
    assert kept.totals == (-38, 38)


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [("okey", 3, {}), ("gin", 3, {"classic_scoring": True}), ("pineapple", 2, {"stacks": [5, 5]})],
)
def test_rules_that_do_not_go_with_the_players_are_refused(game, players, rules):
    with pytest.raises(CardakError):
        book(game, players, **rules)


def entered(game, played, order):
    """A played deal as a person would enter it. `order` holds each name's seat."""
    end = played.deal.showdown
    if game == "pineapple":
        return pineapple.Ending(tuple(Boxes(*map(write_cards, end.boards[s])) for s in order))
    if game == "classic_okey":
        who = [None if seat is None else order.index(seat) for seat in (end.winner, end.shown_by)]
        colour = played.deal.table.tile_set.indicator.colour.name.lower()
        return classic.Ending(who[0], end.okey, end.pairs, who[1], colour)
    if game == "gin":
        loose = tuple(write_cards(end.hands[seat].loose) or "0" for seat in order)
        return gin.Ending(loose, order.index(end.knocker))
    racks, finish = [end.racks[seat] for seat in order], end.finish
    return okey.Ending(
        tuple(SeatEnding(rack.opened, write_tiles(rack.hand), rack.bad_discards) for rack in racks),
        finish and order.index(finish.seat),
        bool(finish and finish.last_tile.is_okey),
        bool(finish and finish.in_one_turn),
        str(played.deal.table.tile_set.indicator),
    )


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        ("okey", 4, {"deals": 3}),
        ("classic_okey", 3, {"start": 5}),
        ("classic_okey", 4, {"start": 5, "partners": True, "coloured": True}),
        ("gin", 3, {"target": 100}),
        ("gin", 2, {"target": 100, "classic_scoring": True}),
        ("pineapple", 3, {"fantasy": "progressive"}),
    ],
)
def test_a_played_game_comes_out_the_same_in_a_notebook(game, players, rules):
    match = quick_match(game, "A", ["easy"] * (players - 1), rules, 5)
    while not match.over:
        match = match.next_deal() if match.deal_over else match
        player = match.to_move[0]
        move = choose(game, "easy", match.view(player), match.standings, match.bot_seed(player))
        match = match.play(player, move)
    names = match.rounds[0].seating
    endings = (entered(game, one, [one.seat_of(n) for n in names]) for one in match.rounds)
    kept = book(game, players, *endings, **rules)
    assert kept.over
    assert all(line.counts for line in kept.lines)
    assert kept.totals == tuple(match.totals[player] for player in names)
    assert kept.places == tuple(match.places[player] for player in names)
