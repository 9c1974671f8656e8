"""The window has the kernels compiled by another process, the likeliest game's first."""

import sys

import pytest
from PySide6.QtCore import QProcess

from cardak.engine.games import GAMES
from cardak.ui.shell.kernel_preparation import likeliest_first, prepare_kernels


@pytest.fixture
def started(monkeypatch):
    commands = []
    monkeypatch.setattr(QProcess, "start", lambda _, program, given: commands.append(given))
    return commands


def test_the_game_asked_for_comes_first_then_one_in_progress_then_one_set_up(window, monkeypatch):
    context, (first, second, third, fourth, *rest) = window.context, GAMES
    assert likeliest_first(context, None) == list(GAMES)
    context.remember_choices(f"{second} hosted", {})
    monkeypatch.setattr(context, "has_saved", lambda place: place == third)
    assert likeliest_first(context, fourth) == [fourth, third, second, first, *rest]


def test_nothing_is_prepared_in_tests_or_in_an_installer(window, started, monkeypatch):
    prepare_kernels(window.context)
    monkeypatch.delenv("CARDAK_NO_PREPARE")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "frozen", True, raising=False)
        prepare_kernels(window.context)
    assert not started
    prepare_kernels(window.context)
    assert started == [["-P", "-m", "cardak", "--prepare", *GAMES]]
