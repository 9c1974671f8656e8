import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QApplication

from cardak.storage.history import History
from cardak.storage.profile import Profile
from cardak.storage.roster import Roster
from tests.storage.games import archive, contents, create_profile, played, saved

pytestmark = pytest.mark.usefixtures("patient")


@pytest.fixture
def roster(window):
    window.context.change_profile(name="İpek")
    window.context.keep(saved(5, played(moves=3)))
    window.context.save_queue.wait()
    archive(window.context.folder, saved(1))
    window.navigator.show_profiles()
    return Roster(window.context.folders.data)


def type_in(text):
    QApplication.focusWidget().insert(text)


def names(roster):
    return sorted(profile.name for profile in roster.profiles().values())


def test_a_new_player_starts_with_nothing_of_the_last_ones(person, window, roster, launch):
    before = contents(roster.folder("default").path)
    person.press("New player")
    type_in("  Can  ")
    person.keys("Tab", "Right", "Return")
    person.press("Add")
    person.keys("Return")
    context = window.context
    assert (context.name, context.portrait, context.saved("okey")) == ("Can", "guest3", None)
    window.navigator.quick_game("okey")
    assert launch().context.name == "Can"
    assert contents(roster.folder("default").path) == before


def test_switching_in_mid_game_leaves_the_game_with_its_player(person, window, roster):
    other = create_profile(roster, Profile("Can"))
    window.navigator.resume("okey")
    window.navigator.show_profiles()
    players = person.screen.list
    card = QRectF(players.visualItemRect(players.item(0)))
    person.double_click(players.viewport().mapTo(window.stack, card.center()))
    assert window.context.name == "Can"
    window.close()
    assert list(contents(roster.folder(other).path)) == ["profile.json"]
    assert roster.folder("default").save_slot("okey").load()[0].id == saved(5).id


@pytest.mark.parametrize(("name", "why"), [("ipek", "has this name"), ("  ", "Type a name")])
def test_a_name_is_refused_with_its_reason(person, roster, name, why):
    person.press("New player")
    type_in(name)
    person.keys("Return")
    assert why in person.reads()
    assert names(roster) == ["İpek"]


def test_renaming_oneself_and_another(person, window, roster):
    create_profile(roster, Profile("Zeynep"))
    window.navigator.show_profiles()
    for name in ("İPEK", "<b>" + "z" * 40):
        person.press("Name and portrait")
        type_in(name)
        person.keys("Return", "Right")
    assert window.context.name == "İPEK"
    assert names(roster) == ["<b>" + "z" * 21, "İPEK"]


def test_export_and_import(person, roster, pick, tmp_path):
    pick(tmp_path / "moving")
    person.press("Export")
    assert "1 past game." in person.reads()
    person.press("OK")
    pick(tmp_path / "moving.json")
    person.press("Import")
    person.press("OK")
    assert names(roster) == ["İpek", "İpek 2"]
    assert len(History(roster.folder(person.screen.list.shown)).outcomes()) == 1


def test_a_game_file_is_not_taken_for_a_profile(person, window, roster, pick):
    pick(archive(window.context.folder, saved(1)))
    person.press("Import")
    assert "Open it from Past games" in person.reads()


@pytest.mark.parametrize("verb", ["Reset", "Delete"])
def test_starting_afresh_asks_first_and_says_where_the_backup_is(person, window, roster, verb):
    person.press(verb)
    person.keys("Return")
    assert window.context.saved("okey")
    person.press(verb)
    person.press(verb)
    (backup,) = roster.backups.iterdir()
    assert str(backup) in person.reads().replace("\u200b", "")
    assert window.context.saved("okey") is None
    assert window.context.profile.name == ("İpek" if verb == "Reset" else "")


def test_deleting_oneself_hands_the_window_to_another(person, window, roster):
    create_profile(roster, Profile("Can"))
    window.navigator.show_profiles()
    person.press("Delete")
    person.press("Delete")
    window.close()
    assert (window.context.name, names(roster)) == ("Can", ["Can"])


@pytest.mark.parametrize("cancel", [True, False])
def test_long_work_shows_progress_and_can_be_cancelled(person, roster, in_background, cancel):
    person.press("Delete")
    person.press("Delete")
    waiting = person.top
    assert "Making a backup" in person.reads()
    person.keys("Escape") if cancel else in_background.set()
    person.wait(lambda: person.top is not waiting)
    assert names(roster) == (["İpek"] if cancel else [])


def test_a_backup_without_a_name_comes_back_beside_its_successor(person, window, pick):
    roster = Roster(window.context.folders.data)
    person.press("Players")
    for text in ("Reset", "Reset", "OK"):
        person.press(text)
    pick(next(roster.backups.iterdir()))
    person.press("Restore a backup")
    assert names(roster) == ["", "You 2"]
