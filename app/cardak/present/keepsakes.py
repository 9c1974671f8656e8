"""What a keepsake is, and the looks that some of them open."""

from typing import NamedTuple

from cardak.present.language import tr


class Look(NamedTuple):
    """A value of one of the settings `cloth`, `tile_set` and `view`."""

    setting: str
    value: str

    @property
    def name(self) -> str:
        return look_names()[self.setting][self.value]

    @property
    def text(self) -> str:
        kinds = {
            "cloth": tr("A new cloth: {name}"),
            "tile_set": tr("A new tile set: {name}"),
            "view": tr("A new view: {name}"),
        }
        return kinds[self.setting].format(name=self.name)


class Keepsake(NamedTuple):
    #: Its file under `art/keepsakes`.
    picture: str
    title: str
    #: What earns it.
    feat: str
    opens: Look | None = None


class RecordKind(NamedTuple):
    #: Its file under `art/keepsakes`.
    picture: str
    title: str


def look_names() -> dict[str, dict[str, str]]:
    """By setting, the name of each value."""
    return {
        "cloth": {
            "green": tr("Green", "cloth"),
            "blue": tr("Blue", "cloth"),
            "wine": tr("Wine", "cloth"),
            "slate": tr("Slate", "cloth"),
            "vineyard": tr("Vineyard"),
            "kilim": tr("Kilim"),
            "iznik": tr("İznik"),
            "stars": tr("Night sky"),
        },
        "tile_set": {
            "ivory": tr("Ivory"),
            "wood": tr("Boxwood"),
            "porcelain": tr("Porcelain"),
            "pearl": tr("Mother-of-pearl"),
        },
        "view": {
            "dusk": tr("Dusk"),
            "noon": tr("Clear morning"),
            "harvest": tr("Harvest moon"),
            "starfall": tr("Shooting stars"),
        },
    }
