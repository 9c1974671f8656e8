"""What the tutor says, held against the engine."""

from tests.ui.games.gin.learner import GinLearner


def test_what_he_says_of_gin_is_so(qtbot, window):
    window.setUpdatesEnabled(False)
    me = GinLearner(qtbot, window).begin()
    assert "You have 18" in me.skim_to("are deadwood").told
    end = me.skim_to(
        "17 against your 4, so he writes the difference: 13"
    ).lesson.controller.view.showdown
    assert {str(one.card) for one in end.hands[1].lay_offs} == {"8h", "9h", "Jh"}
    assert (end.ending, me.lesson.controller.match.totals) == ("knock", (0, 13))
    end = me.skim_to("has 3, less than your 9").lesson.controller.view.showdown
    assert (end.ending, len(end.hands[1].lay_offs)) == ("undercut", 2)
    assert me.told.endswith("and 25 more: 31.")
    assert me.skim_to("gin only").lesson.controller.view.table.limit == 0
    assert me.skim_to("18, and 25 more: 43").lesson.controller.view.showdown.ending == "gin"
