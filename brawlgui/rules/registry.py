"""The rule sets, by name."""

from brawlgui.model.encounter import Encounter
from brawlgui.rules.active_defense import ActiveDefense
from brawlgui.rules.dmg import Dmg
from brawlgui.rules.dragon83 import Dragon83
from brawlgui.rules.frame.ruleset import RuleSet

RULE_SETS: dict[str, RuleSet] = {
    rules.name: rules for rules in (Dragon83(), Dmg(), ActiveDefense())
}


def rules_of(enc: Encounter) -> RuleSet:
    return RULE_SETS[enc.rules]
