"""The house rules of Classic Okey, in words."""

from cardak.engine.classic_okey.rules import LEAST_START, MOST_START, PARTNERS_SEATS, USUAL_START
from cardak.present.language import tr
from cardak.present.options import Option, OptionValues, switch


def options() -> list[Option]:
    starts = (USUAL_START, *range(LEAST_START, MOST_START + 1))
    return [
        Option(
            "start",
            tr("Starting points"),
            tr("Everybody counts down from these points. With fewer, the game is shorter."),
            {points: str(points) for points in starts},
            stepped=True,
        ),
        switch(
            "partners",
            tr("Partners"),
            tr("Opposite seats count down together from twice the points, and spare each other."),
        ),
        switch(
            "coloured",
            tr("Coloured deals"),
            tr("A red or black indicator doubles the deal's losses."),
        ),
        switch("no_show", tr("No showing"), tr("The indicator's twin gives nothing.")),
    ]


def idle(chosen: OptionValues, seats: int | None) -> dict[str, str]:
    if seats in (None, PARTNERS_SEATS):
        return {}
    return {"partners": tr("This is for four players only, and has no effect with fewer.")}


def presets() -> dict[str, OptionValues]:
    return {
        tr("Partners"): {"partners": True},
        tr("Coloured deals"): {"coloured": True},
        tr("A short game"): {"start": 10},
    }
