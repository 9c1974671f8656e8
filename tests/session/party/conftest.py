from tests.session.party.circle import same_shuffles  # noqa: F401
