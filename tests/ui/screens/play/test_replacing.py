"""What becomes of a game when another is started, and how the screens show what is kept."""

from pathlib import Path

import pytest

from cardak.session.campaign import campaign
from cardak.storage.files import write_atomically
from cardak.storage.records import read_game
from cardak.storage.reviews import REVIEW
from cardak.ui.models.past_games import Column
from cardak.ui.screens.campaign import evenings
from cardak.ui.screens.review.summary import Summary
from tests.storage.games import archive, in_second_deal, played, saved
from tests.ui.person import Person

pytestmark = pytest.mark.usefixtures("patient")

V1 = Path(__file__).parents[3] / "samples" / "v1"


def cell(person, column):
    return person.screen.model.index(0, column).data()


@pytest.mark.parametrize("evening", [None, campaign().evenings[0]], ids=["quick", "evening"])
def test_a_replaced_game_is_listed_as_abandoned_and_can_be_reviewed(person, window, evening):
    old = saved(1, in_second_deal(), evening=evening and evening.key)
    window.context.keep(old)
    if evening:
        evenings.visit(window.navigator, evening)
        person.press("Deal the tiles")
    else:
        window.navigator.quick_game("okey")
    person.press("Replace it")
    assert window.context.saved(old.place).id != old.id
    assert window.context.profile.evenings == {}
    window.navigator.show_past_games()
    assert (cell(person, Column.PLACE), cell(person, Column.DEALS)) == ("Abandoned", "1")
    person.press("Review")
    assert person.screen.state.match.rounds == old.match.rounds[:1]


def test_a_cash_game_and_a_tournament_are_both_continued_from_home(qtbot, window, launch):
    ids = {}
    for button, kind in (("Tournament", "tournament"), ("One table", "sitting")):
        window.navigator.quick_game("pineapple", {"kind": kind})
        assert "Replace it" not in Person(qtbot, window).reads()
        ids[button] = window.context.saved("pineapple" if kind == "sitting" else kind).id
    for button, id in ids.items():
        person = Person(qtbot, launch())
        person.press("Continue")
        person.press(button)
        assert person.screen.controller.id == id


def test_a_partner_is_named_apart_from_the_opponents(person, window):
    game = saved(1, played(partners=True))
    archive(window.context.folder, game)
    person.press("Past games")
    partner = cell(person, Column.GAME).removeprefix("101 Okey · partner: ")
    opponents = cell(person, Column.OPPONENTS).split(", ")
    assert partner in game.match.players[2].name
    assert len(opponents) == 2
    assert partner not in opponents


@pytest.mark.parametrize(
    ("partners", "name"), [(True, "Partner and opponents"), (False, "Others' luck and play")]
)
def test_the_review_names_the_partners_part(window, partners, name):
    review, summary = REVIEW.read(V1 / "review.json").review, Summary()
    summary.show_review(review, played(partners=partners))
    *parts, (_, score) = summary.parts
    assert parts[-1][0] == name
    assert sum(value for _, value in parts) == pytest.approx(score)


def test_conflicted_copies_are_listed(person, window):
    assert "Conflicted copies" not in person.reads()
    folder, mark = window.context.folder, ".sync-conflict-20260701-180000-ABCDEFG"
    save = folder.path / "saves" / f"okey{mark}.json"
    write_atomically(save, (V1 / "saved-game.json").read_bytes())
    book = folder.notebooks.path / f"ab12{mark}.json"
    write_atomically(book, (V1 / "notebook-gin.json").read_bytes())
    window.navigator.show_home()
    person.press("Conflicted copies…")
    assert save.name in person.reads()
    person.press("OK")
    assert read_game(save) == read_game(V1 / "saved-game.json")
    person.press("Keep score")
    assert person.screen.list.model().index(0, 2).data().startswith("Copy: ")


def test_a_replaced_game_keeps_its_save_until_it_is_filed(person, window):
    context, old = window.context, saved(1, in_second_deal())
    context.keep(old)
    assert context.save_all()
    context.folder.games.write_text("A file stands where the folder should.")
    window.navigator.quick_game("okey")
    person.press("Replace it")
    path = context.folder.save_slot("okey").path
    assert not context.save_all()
    assert old.id in path.read_text(encoding="utf-8")
    context.folder.games.unlink()
    assert context.save_all()
    assert old.id not in path.read_text(encoding="utf-8")
    assert read_game(context.folder.games / f"{old.id}.json").abandoned
