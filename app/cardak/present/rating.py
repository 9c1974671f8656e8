"""A rating in words."""

from cardak.present.language import tr
from cardak.session.rating.scale import MARKS, Rating

# A rating so near a mark is called that level's.
_NEAR = 80


def standing_text(rating: Rating) -> str:
    """Says where a rating lies among the levels."""
    texts = (
        tr("On the way to Easy"),
        tr("As good as Easy"),
        tr("Between Easy and Medium"),
        tr("As good as Medium"),
        tr("Between Medium and Hard"),
        tr("As good as Hard"),
        tr("Between Hard and the Master"),
        tr("As good as the Master"),
    )
    bounds = [mark + side for mark in MARKS.values() for side in (-_NEAR, _NEAR)][:-1]
    return texts[sum(rating.value >= bound for bound in bounds)]
