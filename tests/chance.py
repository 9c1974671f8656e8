"""Seeds what the program leaves to chance, so that a test meets the same shuffles in every run.

`CARDAK_TEST_SEED` gives every test other ones.
"""

import os
import random
import secrets

SEED = int(os.environ.get("CARDAK_TEST_SEED", "8"))


def seed_chance(monkeypatch, name=""):
    """Replaces `secrets`, from which the program takes its seeds, ids and codes."""
    chance = random.Random(f"{SEED} {name}")
    monkeypatch.setattr(secrets, "token_hex", lambda count: chance.randbytes(count).hex())
    monkeypatch.setattr(secrets, "randbits", chance.getrandbits)
    monkeypatch.setattr(secrets, "choice", random.Random(f"{SEED} {name} codes").choice)
    random.seed(SEED)
