"""The move of a level below the Master in 101 Okey."""

import random

from cardak.bots.levels import Bot
from cardak.bots.okey.mind import Mind
from cardak.bots.okey.style import style_of
from cardak.bots.okey.turn import next_move
from cardak.engine.core import Standings
from cardak.engine.okey.view import OkeyView


def choose(view: OkeyView, bot: Bot, standings: Standings, rng: random.Random) -> str:
    return str(next_move(Mind.of(view, style_of(bot), rng)))
