"""The names and tasks of the drills, by the keys of their themes. Games may share a key."""

from cardak.present.language import tr


def drill_title(theme: str) -> str:
    return _texts()[theme][0]


def drill_task(theme: str) -> str:
    return _texts()[theme][1]


def _texts() -> dict[str, tuple[str, str]]:
    return {
        "open": (tr("Open this rack"), tr("You can open. Play the whole turn.")),
        "finish": (tr("Finish this turn"), tr("You can finish now. Find the way.")),
        "safe_discard": (
            tr("The safe discard"),
            tr("Discard, and mind what the next player wants."),
        ),
        "discard": (tr("The best discard"), tr("One discard is clearly best. Find it.")),
        "take": (tr("Take or draw"), tr("Is the discard worth taking?")),
        "knock": (tr("Knock or play on"), tr("You may knock. Should you?")),
        "first_five": (tr("The first five cards"), tr("Place your first five cards.")),
        "placement": (tr("Two of three"), tr("Place two cards, and let the third go.")),
        "fantasy": (tr("Set this Fantasy"), tr("Set the best board that these cards make.")),
    }
