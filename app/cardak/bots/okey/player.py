"""The computer's move in 101 Okey, and the Master's advice."""

import random

from cardak.bots.hint import Hint
from cardak.bots.levels import Bot, Level
from cardak.bots.okey.advice import explained
from cardak.bots.okey.mind import Mind
from cardak.bots.okey.style import style_of
from cardak.bots.okey.turn import next_move
from cardak.engine.core import Standings
from cardak.engine.okey.view import OkeyView


def choose(view: OkeyView, bot: Bot, standings: Standings, rng: random.Random) -> str:
    return str(next_move(Mind.of(view, style_of(bot), rng)))


def advise(view: OkeyView, standings: Standings, rng: random.Random) -> Hint:
    mind = Mind.of(view, style_of(Bot(Level.MASTER)), rng)
    return explained(mind, next_move(mind))
