"""Seeds what the program leaves to chance, so that a test meets the same shuffles in every run.

`CARDAK_TEST_SEED` gives every test other ones.
"""

import os
import random
import secrets

SEED = int(os.environ.get("CARDAK_TEST_SEED", "8"))


def seed_chance(monkeypatch, name="", test=""):
    """Replaces `secrets`, from which the program takes its seeds, ids and invitations.

    Each `test` has invitations of its own, since a server that tests share remembers them.
    """
    chance = random.Random(f"{SEED} {name}")
    monkeypatch.setattr(secrets, "token_hex", lambda count: chance.randbytes(count).hex())
    monkeypatch.setattr(secrets, "randbits", chance.getrandbits)
    monkeypatch.setattr(secrets, "choice", random.Random(f"{SEED} {name} {test}").choice)
    random.seed(SEED)
