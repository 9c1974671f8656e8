import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from cardak.bots.players import choose
from cardak.cli.solve import answer
from cardak.engine.errors import CardakError
from cardak.engine.games import EDITORS, find_game
from cardak.engine.setups import HAND, INDICATOR, Area, Fault, Setup, ZoneKind
from cardak.present.setups import fault_text, solution_text, text_refusal
from cardak.session.match import Match, Player
from cardak.session.position import Position
from cardak.session.position_text import TextError, read_position

RACK = "R10 R11 R12 R13 K9 K10 K11 K12 B7 Y7 R7 Y1 B2 K3 R4 Y5 B9 Y11 B13 K1 R2"
OPENING = "B10 B11 B12 B13 Y10 Y11 Y12 Y13 K4 K5 K6"
CLASSIC = "R1 R2 R3 R4 K9 K10 K11 K12 B7 Y7 R7 Y1 B1 K1"
GIN = "7h 8h 9h Jc Jd Js 2c 3d 5s Kd"
FANTASY = "As Ks Qs Js Ts 9h 9d 9c 9s 2c 5d 5h 5c 3d"
OKEY_ROUND = {f"discards{after}": tile for after, tile in enumerate(["Y3", "B3", "R3", "K2"])}


def set_up(game, seats=None, options=None, drawn=True, **areas):
    """An area is named by its kind, and by its owner's place after the seat to move."""
    empty = Position.empty(game)
    pieces = {
        Area(ZoneKind(name.rstrip("0123")), int(name[-1]) if name[-1].isdigit() else 0): tuple(
            text.split()
        )
        for name, text in areas.items()
    }
    return empty.edited(Setup(seats or empty.setup.seats, options or {}, pieces, drawn))


GIN_TEXT = (
    '{"ask": "gin.move", "level": "master", "seats": 2, "upcard": "6c", "seat": 0, '
    '"hand": "As 2s 3s 7h 7d 7c Kd Qh 9s 4d", "history": []}'
)


def turns_of(game, seed, level="medium"):
    """The views of a real deal in which nothing has been done but a draw."""
    counts = find_game(game).seat_counts
    match = Match.start(game, [Player("", level)] * counts[seed % len(counts)], {}, seed)
    while not match.deal_over and len(match.round.deal.moves) < 60:
        player = match.to_move[0]
        view, last = match.view(player), match.round.deal.moves[-1:]
        if not last or last[0][0] != view.seat or last[0][1] == "draw":
            yield view
        match = match.play(player, choose(game, level, view, match.standings, 1))


def lying(position):
    return {area: sorted(position.setup[area]) for area in position.areas}


@pytest.mark.parametrize("game", EDITORS)
def test_a_real_position_comes_back_from_its_text_and_from_its_pieces_alone(game):
    views = [view for seed in (2, 3) for view in turns_of(game, seed)]
    assert len(views) > 15
    for view in views[::2]:
        position = Position.of_view(game, view, {})
        assert read_position(position.text).view == position.view
        again = Position.empty(game).edited(position.setup)
        assert again.error is None
        assert lying(again) == lying(position)
        assert set(again.view.unseen()) == set(view.unseen())
        assert getattr(again.view.table, "stock", 0) == getattr(view.table, "stock", 0)


@pytest.mark.parametrize("game", EDITORS)
def test_a_position_is_played_on_to_its_end_with_other_hidden_pieces_each_time(game):
    for view in list(turns_of(game, 1, "easy"))[1:14:4]:
        position = Position.of_view(game, view, {})
        players = [Player("", "easy")] * position.setup.seats
        match = position.match(players, "one")
        assert match.to_move == (0,)
        assert lying(Position.of_view(game, match.view(0), {})) == lying(position)
        assert match.round.deal != position.match(players, "other").round.deal
    while not match.deal_over:
        player = match.to_move[0]
        match = match.play(player, choose(game, "easy", match.view(player), match.standings, 1))
    assert match.round.deal.result


@pytest.mark.parametrize("game", EDITORS)
def test_a_filled_board_is_a_question_for_solve(game):
    for seed in range(5):
        position = Position.empty(game).filled(random.Random(seed))
        assert list(answer(position.text.replace("master", "easy"))) == ["move"]


@pytest.mark.parametrize("game", EDITORS)
def test_any_heap_of_pieces_is_a_position_or_has_a_cause(game):
    rng, possible = random.Random(1), 0
    for view in list(turns_of(game, 3, "easy"))[::4]:
        for _ in range(6):
            position = Position.of_view(game, view, {})
            for _ in range(3):
                area = rng.choice([one for one in position.areas if one.kind is not ZoneKind.STOCK])
                names = position.setup[area][rng.randrange(2) :]
                names += (rng.choice(rng.choice(position.editor.PALETTE)),) * rng.randrange(2)
                position = position.edited(position.setup.holding(area, names))
                position.answer()
                assert position.view or fault_text(position)
                possible += position.view is not None
    assert possible


@pytest.mark.parametrize("other", ["", "?"])
def test_a_fantasy_is_played_on_beside_any_other_board(other):
    position = set_up("pineapple", hand=FANTASY, top1=other)
    match = position.match([Player("", "easy")] * 2, "one")
    while not match.deal_over:
        player = match.to_move[0]
        move = choose("pineapple", "easy", match.view(player), match.standings, 1)
        match = match.play(player, move)
    assert set(map(str, match.view(0).board.cards)) < set(FANTASY.split())
    assert all(board.full for board in match.view(0).boards)


def test_a_changed_hand_keeps_the_real_moves():
    view = list(turns_of("okey", 3))[20]
    position = Position.of_view("okey", view, {})
    other = next(position.spare.elements())
    changed = position.edited(position.setup.holding(HAND, (other, *position.setup[HAND][1:])))
    assert changed.view.table == view.table
    assert changed.view.hand != view.hand


def test_an_opened_seat_says_whether_it_has_drawn():
    hand = " ".join(RACK.split()[:10])
    table = {"indicator": "Y8", "hand": hand, "melds0": OPENING, **OKEY_ROUND}
    assert not set_up("okey", drawn=False, **table).view.table.turn.has_tile
    assert set_up("okey", drawn=True, **table).error.fault is Fault.TOO_FEW


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (lambda: set_up("okey", hand=RACK), "Indicator\n1 more piece is needed"),
        (lambda: set_up("okey", indicator="F", hand=RACK), "cannot lie here: false joker"),
        (lambda: set_up("okey", indicator="R2", hand=f"{RACK} R2"), "of this piece: red 2"),
        (
            lambda: set_up("okey", indicator="Y8", hand=RACK, melds1="K4 K5 K6", **OKEY_ROUND),
            "Next player · Melds on the table\nThese melds come to 15, and an opening needs 101",
        ),
        (
            lambda: set_up("okey", indicator="Y8", hand=RACK, melds2="K4 K5 K7", **OKEY_ROUND),
            "not whole runs",
        ),
        (
            lambda: set_up("okey", indicator="Y8", hand=RACK, discards1="Y3", discards3="B3"),
            "Player opposite · Discards\n1 more piece is needed here. Every turn leaves a discard",
        ),
        (lambda: set_up("classic_okey", indicator="Y8", hand=RACK), "6 pieces too many"),
        (lambda: set_up("gin", upcard="4c", hand=GIN, pile="Kd"), "king of diamonds"),
        (lambda: set_up("gin", upcard="4c", hand=GIN, taken1="As"), "Discard pile\n1 more"),
        (lambda: set_up("pineapple", hand="As Ks Qs", top0="2c 3c 4c 5c"), "Top box\nThere is 1"),
        (lambda: set_up("pineapple", hand="As Ks Qs", top0="2c 3c"), "5, 7, 9, 11 or 13"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, words):
    assert words in fault_text(position())


def test_a_hand_is_solved_before_the_position_is_whole():
    rack = read_position(f'{{"ask": "okey.opening", "indicator": "y8", "hand": "{RACK}"}}')
    assert (rack.view, rack.setup[INDICATOR]) == (None, ("Y8",))
    assert rack.answer().facts["total"] == 46 + 42 + 21
    finish = set_up("classic_okey", indicator="Y8", hand=f"{CLASSIC} B5").answer()
    assert finish.transfers[0].groups == [("B5",)]
    assert solution_text(set_up("gin", hand=GIN).answer()) == "The least deadwood is 20."
    asked = answer(f'{{"ask": "pineapple.fantasy", "hand": "{FANTASY}"}}')
    solved = set_up("pineapple", hand=FANTASY).answer()
    assert (solved.facts["royalties"], len(solved.transfers)) == (asked["royalties"], 13)


def test_the_manuals_texts_are_positions():
    manual = (Path(__file__).parents[2] / "docs" / "analysis.md").read_text(encoding="utf-8")
    texts = [line for line in manual.splitlines() if line.startswith("{")]
    assert [read_position(text).error for text in texts] == [None, None]


def test_house_rules_are_part_of_the_position_and_of_its_text():
    table = {"indicator": "Y8", "hand": RACK, "melds1": "B10 B11 B12 B13 K4 K5 K6", **OKEY_ROUND}
    refused = set_up("okey", **table)
    allowed = refused.edited(replace(refused.setup, options={"threshold": 51}))
    assert refused.error.fault is Fault.LOW_OPENING
    assert read_position(allowed.text).view.table.rules.threshold == 51


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hello", "holds no position"),
        ('{"ask": "gin.deadwood", "ha', "not one JSON object"),
        ('{"ask": "okey.fits", "indicator": "Y1", "meld": "", "tile": ""}', "holds no position"),
        ('{"ask": "gin.deadwood", "hand": "Zz"}', "unknown card 'Zz'"),
        ('{"ask": "gin.deadwood", "hand": "As", "rules": {"x": 1}}', "unknown rule"),
        ('{"ask": "gin.deadwood", "hand": "' + "As " * 200 + '"}', "more pieces than"),
    ],
)
def test_text_that_is_no_position_is_refused(text, words):
    with pytest.raises(CardakError, match=words):
        read_position(text)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("{", "", "Copy a position first"),
        ("}", "", "cut short"),
        ('"hand"', '"hnad"', "is missing"),
        ('"seat": 0', '"seat": 0, "rules": {"x": 1}', "house rule"),
        ('"6c"', '"6x"', "no such tile or card: '6x'"),
        ("[]", '["1 pass"]', "Move 1 cannot be played: '1 pass'. It is not your turn"),
        ('"seat": 0', '"seat": 7', "do not fit together"),
    ],
)
def test_each_kind_of_bad_text_has_a_sentence_of_its_own(old, new, words):
    with pytest.raises(TextError) as refused:
        read_position(GIN_TEXT.replace(old, new))
    assert words in text_refusal(refused.value)


@pytest.mark.parametrize(
    "text",
    [
        f"What would you do?\r\n```json\r\n{GIN_TEXT}\r\n```",
        re.sub('"(.*?)"', r"“\1”", GIN_TEXT),
        GIN_TEXT.replace(" ", "\u00a0"),
        GIN_TEXT.replace(" ", "\n"),
        GIN_TEXT.replace('"level": "master", ', ""),
    ],
)
def test_a_position_survives_a_chat(text):
    assert read_position(text).view == read_position(GIN_TEXT).view


def crowded(**areas):
    """Three opponents have opened with tiles to spare, and three rounds have been played."""
    piles = ["Y3 Y4 R5", "B3 B4 R6", "R3 K3 Y6", "K2 Y2 B1"]
    table = {f"discards{after}": pile for after, pile in enumerate(piles)}
    table["melds1"] = "B9 B10 B11 B12 B13 Y10 Y11 Y12 Y13 K4 K5 K6 K7"
    table["melds2"] = "R8 R9 R10 R11 R12 K8 K9 K10 K11 K12 K13"
    table["melds3"] = "B5 B6 B7 B8 Y10 B10 K10 Y12 B12 R12 Y13 K13 R13"
    hand = "R1 R1 R2 R2 R4 R4 R7 R7 Y1 Y1 Y2 Y5 Y5 Y7 Y7 B1 B2 B2 K1 K1 K2"
    return set_up("okey", indicator="Y8", hand=hand, **table | areas)


def racks(position):
    return [position.editor.hidden(position.view)[Area(ZoneKind.MELDS, n)] for n in (1, 2, 3)]


def test_a_rack_is_given_another_size_and_the_pieces_stay():
    position, first, second = crowded(), Area(ZoneKind.MELDS, 1), Area(ZoneKind.MELDS, 2)
    assert racks(position) == [8, 10, 8]
    sizes = position.resized(first)
    assert {7, 8, 9} <= sizes.keys()
    for size, other in sizes.items():
        assert (racks(other)[0], sum(racks(other)), lying(other)) == (size, 26, lying(position))
        assert racks(read_position(other.text)) == racks(other)
    both = sizes[7].resized(second)[10]
    assert racks(both) == [7, 10, 9]
    other_hand = both.setup.holding(HAND, ("R3", *both.setup[HAND][1:]))
    assert racks(both.edited(other_hand)) == [7, 10, 9]


def test_a_rack_that_the_melds_settle_has_one_size():
    position = crowded(melds2="", melds3="")
    assert list(position.resized(Area(ZoneKind.MELDS, 1))) == [8]
    assert list(position.resized(Area(ZoneKind.MELDS, 2))) == [21]
    assert position.resized(HAND) == {}


@pytest.mark.parametrize(("seats", "taken"), [(3, "B6 B12"), (2, "B6")])
def test_a_twin_that_an_opponent_holds_was_shown(seats, taken):
    table = {"indicator": "B6", "hand": CLASSIC, f"discards{seats - 1}": "R10"}
    position = set_up("classic_okey", seats, **table, **{f"taken{seats - 1}": taken})
    assert position.view.table.shown_by == position.view.seat - 1
