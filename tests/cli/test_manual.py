import json
import re
from pathlib import Path

from cardak.cli.solve import QUESTIONS, answer

MANUAL = Path(__file__).parents[2] / "docs" / "commands.md"


def test_the_manual_has_a_true_example_of_every_question():
    examples = re.findall(r"```jsonl\n(.*)\n(.*)\n```", MANUAL.read_text(encoding="utf-8"))
    assert {json.loads(question)["ask"] for question, _ in examples} == set(QUESTIONS)
    for question, shown in examples:
        assert answer(question) == json.loads(shown)
