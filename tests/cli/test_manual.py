import json
import re
from pathlib import Path

from cardak.cli.solve import answer
from cardak.engine.reading import QUESTIONS

MANUAL = Path(__file__).parents[2] / "docs"


def test_the_manual_has_a_true_example_of_every_question():
    pages = "".join(page.read_text(encoding="utf-8") for page in MANUAL.glob("*.md"))
    examples = re.findall(r"```jsonl\n(.*)\n(.*)\n```", pages)
    assert {json.loads(question)["ask"] for question, _ in examples} == set(QUESTIONS)
    for question, shown in examples:
        assert answer(question) == json.loads(shown)
