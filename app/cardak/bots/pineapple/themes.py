"""The drills of Pineapple."""

from cardak.bots.themes import Theme

THEMES = {
    "first_five": Theme(2, lambda view: not (view.board.cards or view.in_fantasy)),
    "placement": Theme(2, lambda view: bool(view.board.cards)),
    "fantasy": Theme(2, lambda view: view.in_fantasy),
}
