"""The sheet one step behind the home screen, with all that is not a game to play now."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cardak.present.games import titles
from cardak.present.language import tr, tr_n
from cardak.storage.conflicts import conflicted_copies
from cardak.ui.shell.navigator import Action, Navigator
from cardak.ui.shell.notices import conflicts_notice
from cardak.ui.widgets.buttons import CardButton
from cardak.ui.widgets.layout import column, row
from cardak.ui.widgets.sheet import Sheet


def show(navigator: Navigator) -> None:
    context, sheet = navigator.context, Sheet(tr("More"), width=1040)
    album = context.profile.album.keepsakes
    kept = tr_n("%n keepsake", "%n keepsakes", len(album))
    places: Sequence[tuple[str, str, str, Action]] = (
        (
            "keepsakes/nazar",
            tr("Album"),
            kept if album else tr("Keepsakes for your feats"),
            navigator.show_album,
        ),
        ("keepsakes/scales", tr("Rating"), _ratings(navigator), navigator.show_rating),
        (
            "keepsakes/watch",
            tr("Past games"),
            tr("Replay and review them"),
            navigator.show_past_games,
        ),
        (
            "keepsakes/beads",
            tr("Statistics"),
            tr("Results and records"),
            navigator.show_statistics,
        ),
        (
            "keepsakes/spectacles",
            tr("Keep score"),
            tr("Notebook for a real table"),
            navigator.show_notebooks,
        ),
        (
            "keepsakes/compass",
            tr("Analysis board"),
            tr("Ask the Master about any position"),
            navigator.show_analysis,
        ),
        (f"portraits/{context.portrait}", tr("Players"), context.name, navigator.show_profiles),
        ("props/lantern", tr("Settings"), tr("Language, sound and look"), navigator.show_settings),
    )
    cards = [
        CardButton(title, note, picture, sheet.closing(go)) for picture, title, note, go in places
    ]
    sheet.add(column(*(row(*cards[n : n + 2], gap=6) for n in range(0, len(cards), 2)), gap=6))
    if copies := conflicted_copies(context.folders, context.folder):
        sheet.add_button(tr("Conflicted copies") + "…", partial(tell_conflicts, navigator, copies))
    sheet.add_button(tr("Close"))
    sheet.focus_first(cards[0])
    navigator.stack.open(sheet)


def tell_conflicts(navigator: Navigator, copies: list[Path]) -> None:
    navigator.stack.open(conflicts_notice(copies))


def _ratings(navigator: Navigator) -> str:
    ratings = navigator.context.profile.ratings
    known = [
        f"{title}\u00a0{ratings[game].value}" for game, title in titles().items() if game in ratings
    ]
    return " · ".join(known) or tr("How well you play, luck aside")
