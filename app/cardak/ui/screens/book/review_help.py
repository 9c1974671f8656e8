"""The rule book's chapter on hints and the review, which all games share."""

from cardak.present.language import tr
from cardak.ui.games.common.book import Topic


def topics() -> list[Topic]:
    return [
        Topic(
            tr("Hints"),
            tr(
                "H asks the Master. Numbers and arrows show his whole turn, and the strip above "
                "the table gives his reason and the next best choices. One hint lasts the turn."
            ),
        ),
        Topic(
            tr("Review"),
            tr(
                "Press Review after a deal or in Past games, or Ctrl+R at the table. The Master "
                "grades each decision from what its player could see, and tells luck from choices. "
                "A starts or cancels the analysis."
            ),
        ),
        Topic(
            tr("The replay"),
            tr(
                "Left and Right step, Space plays, Home and End go to the ends. V changes the "
                "view: with everything face up you see that the stock was fixed from the start."
            ),
        ),
        Topic(
            tr("Decisions"),
            tr(
                "Up and Down go through the decisions, and M and Shift+M through the mistakes: "
                "?! is an inaccuracy, ? a mistake and ?? a blunder. Page Up and Page Down change "
                "the deal, and P the player."
            ),
        ),
        Topic(
            tr("Try again"),
            tr(
                "T plays on from a decision, and R replays the whole deal with the same shuffle. "
                "Hints are free there, and nothing is counted. Ctrl+R leads back to the review."
            ),
        ),
    ]
