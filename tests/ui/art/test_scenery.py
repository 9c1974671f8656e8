from itertools import combinations

import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from cardak.ui.art.light import NIGHT
from cardak.ui.art.scenery import LIGHTS, paint_scenery

pytestmark = pytest.mark.usefixtures("qapp")

CREAM = QColor("#fbf3df")


def picture(light="dusk", size=(1440, 900), ratio=1.0, at_table=False):
    width, height = (round(side * ratio) for side in size)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        paint_scenery(painter, QSizeF(*size), light, at_table=at_table)
    return image


def luminance(colour):
    red, green, blue, _ = (part**2.2 for part in colour.getRgbF())
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def distance(first, second):
    return sum(abs(a - b) for a, b in zip(first.getRgb(), second.getRgb(), strict=True))


@pytest.mark.parametrize("at_table", [False, True])
@pytest.mark.parametrize(
    ("size", "ratio"), [((1024, 615), 1.25), ((1440, 900), 2), ((2560, 720), 1), ((700, 1100), 1)]
)
def test_every_pixel_is_covered_and_the_bottom_is_night(size, ratio, at_table):
    image = picture(size=size, ratio=ratio, at_table=at_table)
    alpha = image.convertToFormat(QImage.Format.Format_Alpha8)
    rows = (bytes(alpha.constScanLine(y))[: alpha.width()] for y in range(alpha.height()))
    assert all(row.count(255) == len(row) for row in rows)
    assert image.pixelColor(image.width() // 2, image.height() - 1) == QColor(NIGHT)


@pytest.mark.parametrize("light", LIGHTS)
def test_a_light_always_gives_the_same_picture(light):
    assert picture(light, (720, 450)) == picture(light, (720, 450))


def test_each_light_has_a_sky_of_its_own():
    skies = {light: picture(light).pixelColor(1150, 290) for light in LIGHTS}
    seas = {light: picture(light).pixelColor(720, 430) for light in LIGHTS}
    for first, second in combinations(LIGHTS, 2):
        apart = distance(skies[first], skies[second]) + distance(seas[first], seas[second])
        assert apart > 80, (first, second)


@pytest.mark.parametrize("light", LIGHTS)
def test_a_cream_title_stands_out_from_the_hills(light):
    image = picture(light)
    behind = [image.pixelColor(x, y) for x in range(180, 540, 40) for y in range(240, 370, 20)]
    mean = sum(map(luminance, behind)) / len(behind)
    assert (luminance(CREAM) + 0.05) / (mean + 0.05) > 4


def test_behind_the_table_night_falls_early():
    assert picture(at_table=True).pixelColor(5, 335) == QColor(NIGHT)


@pytest.mark.parametrize("size", [QSizeF(160, 100), QSizeF(0, 100)])
def test_the_painter_is_left_as_found_and_nothing_spills(size):
    image = QImage(200, 120, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        pen, hints = painter.pen(), painter.renderHints()
        paint_scenery(painter, size)
        assert (painter.pen(), painter.renderHints()) == (pen, hints)
        assert painter.transform().isIdentity()
        assert not painter.hasClipping()
    assert image.pixel(162, 5) == image.pixel(5, 102) == 0
