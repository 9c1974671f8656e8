"""The scenery's palettes: one for each evening, and dusk and dawn."""

from collections.abc import Mapping
from typing import NamedTuple

NIGHT = "#171a2e"


class Light(NamedTuple):
    """The colours of one time of day, and what is in the sky and on the water then."""

    sky: tuple[str, str, str, str]
    """From overhead down to the horizon."""
    sea: tuple[str, str, str]
    """From the horizon to the near water, which then fades to night."""
    cloud: tuple[str, str]
    """The shaded top and the lit underside."""
    land: str
    wall: str
    leaf: tuple[str, str]
    """In deep shade and in full light."""
    glow: str
    """The sky around the sun or moon, and its path on the sea."""
    disc: str
    disc_across: float = 0.735
    """The place of the sun or moon, as a share of the width."""
    disc_rise: float = 0.04
    """Its height, as a share of the sky."""
    disc_radius: float = 33
    moon: bool = False
    stars: int = 0
    gulls: bool = False
    lamps_lit: bool = True
    festive: bool = False
    """Paper lanterns in the arbour and fireworks over the bay."""
    meteors: bool = False
    """Shooting stars, and the Milky Way in place of clouds."""


LIGHTS: Mapping[str, Light] = {
    "dusk": Light(
        sky=("#2b2a5e", "#6b4480", "#d2666e", "#fbb468"),
        sea=("#b9727a", "#6f4c7e", "#343a6c"),
        cloud=("#8c4c7c", "#ffb98a"),
        land="#33254a",
        wall="#b9868f",
        leaf=("#0e211d", "#5c8d3f"),
        glow="#ffd08a",
        disc="#fff2c8",
        stars=40,
        gulls=True,
    ),
    "golden": Light(
        sky=("#2f74b0", "#62a4c6", "#dcc79a", "#ffd684"),
        sea=("#63aeb0", "#23809a", "#1d4c7c"),
        cloud=("#fff8e6", "#ffd596"),
        land="#3c5a45",
        wall="#fff1d0",
        leaf=("#16351c", "#97bb45"),
        glow="#ffe9a6",
        disc="#fffdf0",
        disc_rise=0.33,
        disc_radius=27,
        gulls=True,
        lamps_lit=False,
    ),
    "rose": Light(
        sky=("#5a55a4", "#a36fb4", "#ee8fb0", "#ffcfb8"),
        sea=("#d795b4", "#8f68a8", "#4a4888"),
        cloud=("#d888b8", "#ffe3d6"),
        land="#4d3868",
        wall="#e6b4c4",
        leaf=("#142a28", "#6da060"),
        glow="#ffd9c4",
        disc="#fff6e6",
        disc_rise=0.17,
        disc_radius=30,
        gulls=True,
    ),
    "ember": Light(
        sky=("#1f1230", "#541a3c", "#b92f30", "#fb7f2c"),
        sea=("#a53c30", "#58213c", "#2a1c40"),
        cloud=("#43162f", "#ff7c3a"),
        land="#220f22",
        wall="#b0604c",
        leaf=("#121a12", "#5c7a30"),
        glow="#ffa040",
        disc="#ffd873",
        disc_rise=0.0,
        disc_radius=46,
        stars=24,
    ),
    "moon": Light(
        sky=("#0a1230", "#14265a", "#24467e", "#4b76a4"),
        sea=("#2b5280", "#1a3563", "#16234a"),
        cloud=("#7f9fca", "#27447a"),
        land="#0c1530",
        wall="#617cae",
        leaf=("#07161c", "#38745e"),
        glow="#c2dbff",
        disc="#fbf8e8",
        disc_rise=0.32,
        disc_radius=38,
        moon=True,
        stars=110,
    ),
    "festival": Light(
        sky=("#0b0a26", "#1b1550", "#38216c", "#7d3a80"),
        sea=("#45286c", "#271d55", "#1a1a40"),
        cloud=("#2c1c5c", "#7a3f88"),
        land="#100c28",
        wall="#9c7080",
        leaf=("#0b191b", "#4f7f40"),
        glow="#ff9fb0",
        disc="#ffe9c0",
        disc_radius=0,
        stars=300,
        festive=True,
    ),
    "dawn": Light(
        sky=("#40609e", "#8497c6", "#e8b9bc", "#ffe6b4"),
        sea=("#b9b4cc", "#6586b2", "#3a548a"),
        cloud=("#b4a4c8", "#fff0d2"),
        land="#39436e",
        wall="#fbe4d6",
        leaf=("#16302e", "#7cae6c"),
        glow="#fff0c0",
        disc="#fffef4",
        disc_across=0.76,
        disc_rise=0.0,
        disc_radius=30,
        stars=10,
        gulls=True,
        lamps_lit=False,
    ),
    "noon": Light(
        sky=("#1556b4", "#2a86dc", "#62bcf0", "#c4f0f8"),
        sea=("#1fd0c8", "#0aa4b8", "#0f5c94"),
        cloud=("#ffffff", "#cfe6f8"),
        land="#22503c",
        wall="#ffffff",
        leaf=("#123a1c", "#86c646"),
        glow="#f0fcff",
        disc="#ffffff",
        disc_across=0.7,
        disc_rise=0.42,
        disc_radius=22,
        gulls=True,
        lamps_lit=False,
    ),
    "harvest": Light(
        sky=("#0c1c2c", "#143a48", "#3c625c", "#b89a58"),
        sea=("#6c7450", "#22484c", "#142c3e"),
        cloud=("#1c3c48", "#d8a860"),
        land="#0c1c22",
        wall="#b09468",
        leaf=("#1c1a0c", "#a8862c"),
        glow="#ffb850",
        disc="#ffd88c",
        disc_rise=0.2,
        disc_radius=64,
        moon=True,
        stars=60,
    ),
    "starfall": Light(
        sky=("#04061a", "#081238", "#0c2c54", "#1c7484"),
        sea=("#0e4858", "#08243e", "#0c1430"),
        cloud=("#b8a4ff", "#7ce8e0"),
        land="#050a1c",
        wall="#4c7088",
        leaf=("#04121a", "#2c7068"),
        glow="#8cf4e8",
        disc="#e8fffc",
        disc_radius=0,
        stars=620,
        meteors=True,
    ),
}
