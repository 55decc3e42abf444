import re
from itertools import permutations, product
from pathlib import Path

from payments.models import Invoice

RULES = Path(__file__).parents[2] / "docs" / "rules.md"


def test_the_manuals_diagram_is_the_state_machine():
    (diagram,) = re.findall(r"```mermaid(.*?)```", RULES.read_text(), re.DOTALL)
    boxes = {
        name: inside.split()
        for name, inside in re.findall(r"state (\w+) {(.*?)}", diagram, re.DOTALL)
    }
    drawn = {pair for box in boxes.values() for pair in permutations(box, 2)}
    for source, target in re.findall(r"(\w+) --> (\w+)", diagram):
        drawn.update(product(boxes[source], boxes[target]))
    status = Invoice._meta.get_field("status")
    assert drawn == {(each.source, each.target) for each in status.get_all_transitions(Invoice)}
    assert f"[*] --> {status.default}" in diagram
