"""Each lesson from its first step to its last, by mouse and by keyboard."""

import pytest

from tests.ui.games.adapters import WITH_LESSON, adapter


@pytest.mark.slow
@pytest.mark.parametrize("game", WITH_LESSON)
@pytest.mark.parametrize("way", ["mouse", "keys"])
def test_a_lesson_is_played_to_its_end_with_wrong_moves_on_the_way(qtbot, window, game, way):
    me, seen = adapter(game).Learner(qtbot, window).begin(), set()
    slips = list(me.slips)
    window.setUpdatesEnabled(way == "mouse")
    make, follow = (me.by_mouse, me.follow_the_pointer)
    if way == "keys":
        make, follow = me.by_keys, me.use_the_keys
    for _ in range(100):
        if me.ready().finished:
            break
        seen.add(me.lesson.number)
        while slips and slips[0][0] in me.lesson.step.text:
            _, move, words = slips.pop(0)
            me.is_corrected(lambda move=move: make(move), words)
            if way == "mouse":
                me.take_back()
        follow()
    assert me.finished, me.told
    assert (slips, seen) == ([], set(range(len(me.lesson.steps))))
    context = window.context
    context.save_queue.wait()
    assert context.profile.lessons == {game: True}
    kept = {path.name for path in context.folder.path.rglob("*") if path.is_file()}
    assert {name.partition(".")[0] for name in kept} == {"profile"}
    assert "bot_process" not in vars(context)
