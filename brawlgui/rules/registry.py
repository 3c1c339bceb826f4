"""The rule sets, by name."""

from brawlgui.model.encounter import Encounter
from brawlgui.rules.dragon83 import Dragon83
from brawlgui.rules.frame.ruleset import RuleSet

RULE_SETS: dict[str, RuleSet] = {rules.name: rules for rules in (Dragon83(),)}


def rules_of(enc: Encounter) -> RuleSet:
    return RULE_SETS[enc.rules]
