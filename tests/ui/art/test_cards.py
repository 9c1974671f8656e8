from itertools import combinations, product
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtSvg import QSvgRenderer

from cardak.assets import resource
from cardak.ui.art.brush import canvas, painting
from cardak.ui.art.cards import TALL, CardBack, CardFace, suit_ink, suit_path

pytestmark = pytest.mark.usefixtures("qapp")

SUITS = ["clubs", "diamonds", "hearts", "spades"]
COURTS = [f"{rank}-{suit}" for rank in ("jack", "queen", "king") for suit in SUITS]
DESIGNS = ["vine", "waves", "star"]
# What every version of Qt's renderer draws alike.
SHAPES = {"svg", "g", "path", "rect", "circle", "ellipse"}
PAINTS = {"defs", "linearGradient", "radialGradient", "stop"}
SMALLEST = 34
WIDTHS = [SMALLEST, 90, 200]
EIGHT, KING, ACE = 6, 11, 12


def picture(face, width):
    size = QSizeF(width, round(width * TALL))
    image = canvas(size, 1)
    with painting(image) as painter:
        face.paint(painter, QRectF(0, 0, size.width(), size.height()))
    return image


def inked(image, across=1.0, down=1.0):
    """The dark pixels in the top left part of a picture."""
    places = product(range(int(image.width() * across)), range(int(image.height() * down)))
    colours = {place: image.pixelColor(*place) for place in places}
    return {at for at, colour in colours.items() if colour.alpha() > 250 and colour.green() < 150}


def luminance(colour):
    red, green, blue, _ = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.getRgbF()
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("across", [0.42, 1.0])
def test_the_smallest_cards_differ_in_shape_even_in_a_fan(across, large):
    faces = [CardFace(rank, suit, large=large) for rank in range(13) for suit in range(4)]
    shapes = [inked(picture(face, SMALLEST), across) for face in faces]
    assert min(len(first ^ second) for first, second in combinations(shapes, 2)) >= 5


@pytest.mark.parametrize("large", [False, True])
def test_a_fan_hides_none_of_the_index(large):
    for rank in [*range(9), ACE]:
        index = inked(picture(CardFace(rank, 3, large=large), 60), down=0.5)
        assert max(x for x, _ in index) < 60 * 0.4


@pytest.mark.parametrize("width", WIDTHS)
def test_large_makes_the_index_larger(width):
    plain, large = (picture(CardFace(ACE, 3, large=large), width) for large in (False, True))
    assert len(inked(large, 0.4, 0.35)) > len(inked(plain, 0.4, 0.35))


@pytest.mark.parametrize("rank", range(9))
def test_a_card_has_as_many_pips_as_its_number(rank):
    left = {(x, y) for x, y in inked(picture(CardFace(rank, 1), 100)) if x > 42}
    pips = 0
    while left:
        pips += 1
        edge = {left.pop()}
        while edge:
            edge = left & {(x + a, y + b) for x, y in edge for a in (-1, 0, 1) for b in (-1, 0, 1)}
            left -= edge
    assert pips == rank + 2


@pytest.mark.parametrize("four_colours", [False, True])
def test_every_ink_is_readable_on_the_card(four_colours):
    inks = [suit_ink(suit, four_colours) for suit in range(4)]
    assert len({ink.name() for ink in inks}) == (4 if four_colours else 2)
    card = picture(CardFace(0, 0), 100)
    for ink, paper in product(inks, (card.pixelColor(20, 100), card.pixelColor(69, 69))):
        assert (luminance(paper) + 0.05) / (luminance(ink) + 0.05) >= 4.5


@pytest.mark.parametrize("name", COURTS)
def test_a_court_uses_only_what_qt_draws(name, qtlog):
    path = resource("art", "courts", f"{name}.svg")
    elements = list(ElementTree.parse(path).iter())
    paints = {f"url(#{element.get('id')})" for element in elements}
    for element in elements:
        assert element.tag.rpartition("}")[2] in SHAPES | PAINTS
        assert not {"style", "class"} & set(element.attrib)
        assert {value for value in element.attrib.values() if value.startswith("url")} <= paints
    assert QSvgRenderer(str(path)).viewBoxF() == QRectF(0, 0, 100, 100 * TALL)
    assert not qtlog.records


@pytest.mark.parametrize("four_colours", [False, True])
def test_every_court_is_dressed_in_its_ink(four_colours):
    for rank, suit in product(range(9, 12), range(4)):
        image = picture(CardFace(rank, suit, four_colours), 100)
        robe = [image.pixel(x, y) for x in range(45, 95) for y in range(90, 130)]
        assert robe.count(suit_ink(suit, four_colours).rgba()) > 150


@pytest.mark.parametrize("width", WIDTHS)
def test_the_backs_differ_and_have_a_cream_border(width):
    backs = [picture(CardBack(design), width) for design in DESIGNS]
    assert all(first != second for first, second in combinations(backs, 2))
    assert all(back.pixelColor(width // 2, width // 30).lightness() > 200 for back in backs)


@pytest.mark.parametrize("face", [CardFace(EIGHT, 0), CardFace(KING, 1), CardBack("vine")])
def test_a_card_has_round_corners_and_leaves_the_painter_as_it_was(face):
    image = canvas(QSizeF(100, 138), 1)
    with painting(image) as painter:
        face.paint(painter, QRectF(0, 0, 100, 138))
        assert painter.transform().isIdentity()
        assert not painter.hasClipping()
    assert {image.pixelColor(x, y).alpha() for x in (1, 98) for y in (1, 136)} == {0}


@pytest.mark.parametrize("suit", range(4))
def test_a_suit_fills_its_square(suit):
    square = QRectF(30, 50, 20, 20)
    bounds = suit_path(suit, square).boundingRect()
    assert square.contains(bounds)
    assert bounds.height() > 17
    assert bounds.center().x() == pytest.approx(40)
