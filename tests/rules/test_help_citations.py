"""The help can show every rule that these rule sets cite."""

import re

import pytest

from brawlgui.rules.registry import RULE_SETS
from tests.support import TESTS

ROOT = TESTS.parent


@pytest.mark.parametrize(
    ("name", "folders"),
    [("dmg", ("dmg", "adnd/psionics")), ("active-defense", ("active_defense",))],
)
def test_every_rule_cited_is_a_heading_in_the_help(name, folders):
    rules = RULE_SETS[name]
    files = (p for folder in folders for p in (ROOT / "brawlgui/rules" / folder).glob("*.py"))
    cited = {rule for p in files for rule in re.findall(r'"([A-Z]\d+)"', p.read_text("utf-8"))}
    cited |= {move.rule for move in rules.moves.values()}
    cited |= {rule for _, rule in rules.meanings.values()}
    pages = ((ROOT / f"resources/rules/{page}.md").read_text("utf-8") for page in rules.help_pages)
    assert cited <= set(re.findall(r"^## ([A-Z]\d+) ", "\n".join(pages), re.MULTILINE))
