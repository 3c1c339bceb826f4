"""Words for the Dragon #83 rules."""

from brawlgui.text.phrases.kinds import Clause, Deed

DEEDS = {
    "kick": Deed("{who} kicks {whom}", "{who} kicks at {whom} and misses"),
    "pin-arm": Deed("{who} pins {whom}’s arm", "{who} grabs at {whom}’s arm and misses"),
    "pin-both": Deed("{who} pins both {whom}’s arms", "{who} grabs at {whom}’s arms and misses"),
    "bear-hug": Deed("{who} catches {whom} in a bear hug", "{who} tries to hug {whom} and misses"),
    "overbear": Deed("{who} bears {whom} down", "{who} tries to bear {whom} down and misses"),
    "choke": Deed("{who} chokes {whom}", "{who} grabs at {whom}’s throat and misses"),
    "throw": Deed("{who} throws {whom}", "{who} tries to throw {whom} and misses"),
    "trip": Deed("{who} trips {whom}", "{who} tries to trip {whom} and misses"),
    "maintain": Deed("{who} keeps hold of {whom} ({thing})", "{who} loses hold of {whom}"),
    "escape": Deed("{who} shakes {whom} off", "{who} fails to shake {whom} off"),
}

CLAUSES = {
    "knuckles": Clause("{who} hurts a fist on the armour"),
    "breaks-free": Clause("{who} tears free"),
    "frees-an-arm": Clause("{who} frees one arm"),
    "second-arm": Clause("both {who}’s arms are pinned", "both arms pinned"),
    "keeps-footing": Clause("{who} stays upright"),
    "loses-initiative": Clause("{who} loses the initiative", "loses the initiative"),
}

WORDS: dict[str, str] = {}

ROLLS = {"escape": "to break free", "drop": "to drop it"}
