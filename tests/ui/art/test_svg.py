from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from cardak.assets import resource

pytestmark = pytest.mark.usefixtures("qapp")

NEIGHBOURS = ["zarife", "cavit", "fehmi", "saffet", "bedia", "turgut"]
GUESTS = [f"guest{number}" for number in range(1, 7)]
PORTRAITS = [f"portraits/{name}" for name in NEIGHBOURS + GUESTS]
PROPS = [f"props/{name}" for name in ("tea", "ice-cream", "watermelon", "lantern", "coffee", "cup")]
KEEPSAKES = [f"keepsakes/{path.stem}" for path in sorted(resource("art", "keepsakes").iterdir())]
# What every version of Qt's renderer draws alike.
SHAPES = {"svg", "g", "path", "rect", "circle", "ellipse"}
PAINTS = {"defs", "linearGradient", "radialGradient", "stop"}
SIDE = 100


def rendered(name):
    renderer = QSvgRenderer(str(resource("art", f"{name}.svg")))
    assert renderer.viewBoxF() == QRectF(0, 0, SIDE, SIDE)
    image = QImage(SIDE, SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter)
    return image


def edge_opacities(image):
    edge = [(along, side) for along in range(SIDE) for side in (0, SIDE - 1)]
    return {image.pixelColor(*at).alpha() for x, y in edge for at in ((x, y), (y, x))}


@pytest.mark.parametrize("name", [*PORTRAITS, *PROPS, *KEEPSAKES, "icon"])
def test_a_picture_uses_only_what_qt_draws(name, qtlog):
    elements = list(ElementTree.parse(resource("art", f"{name}.svg")).iter())
    paints = {f"url(#{element.get('id')})" for element in elements}
    for element in elements:
        assert element.tag.rpartition("}")[2] in SHAPES | PAINTS
        assert "style" not in element.attrib
        # Only a group has a class: the name of the variant that it belongs to.
        assert "class" not in element.attrib or element.tag.endswith("}g")
        assert {value for value in element.attrib.values() if value.startswith("url")} <= paints
    # A keepsake may have a hole in its middle.
    middle = [(50, 50), *((n, n) for n in range(SIDE) if name in KEEPSAKES)]
    image = rendered(name)
    assert any(image.pixelColor(*at).alpha() == 255 for at in middle)
    assert not qtlog.records


@pytest.mark.parametrize("name", PORTRAITS)
def test_a_portrait_fills_its_square(name):
    assert edge_opacities(rendered(name)) == {255}


def test_no_two_portraits_share_a_background():
    assert len({rendered(name).pixel(8, 50) for name in PORTRAITS}) == len(PORTRAITS)


@pytest.mark.parametrize("name", [*PROPS, *KEEPSAKES, "icon"])
def test_an_object_and_its_shadow_are_not_cut_off(name):
    assert max(edge_opacities(rendered(name))) < 10
