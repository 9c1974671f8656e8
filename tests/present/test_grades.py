from cardak.bots.grades import MistakeKind
from cardak.present.grades import mistake_name


def test_every_kind_of_mistake_has_a_name_of_its_own():
    assert len(set(map(mistake_name, MistakeKind))) == len(MistakeKind)
