"""Words for psionics."""

from brawlgui.text.phrases.kinds import Clause, Deed

DEEDS = {
    "psionics": Deed("{who} is tested for psionics"),
    "psi-blast": Deed("{who} hits {whom} with a Psionic Blast"),
    "psi-thrust": Deed("{who} stabs at {whom} with a Mind Thrust"),
    "psi-whip": Deed("{who} lashes {whom} with an Ego Whip"),
    "psi-insinuate": Deed("{who} assails {whom} with Id Insinuation"),
    "psi-crush": Deed("{who} bears down on {whom} with a Psychic Crush"),
}


def _about(words: str, short: str = "") -> Clause:
    """`short` follows an attack, where a bare verb would seem to be the attacker's."""
    return Clause("{who} " + words, short or words)


CLAUSES = {
    "psi-none": _about("has no gift"),
    "psi-gift": _about("has the gift, with strength {amount} and modes {detail}"),
    "psi-raises": _about("raises {detail}", "met by {detail}"),
    "psi-sheltered": Clause("{who} shelters in a friend’s {detail}", "in a friend’s {detail}"),
    "psi-defenceless": Clause("{who} has no defence", "no defence"),
    "psi-defence-lost": _about(
        "loses {amount} defence ({detail} left)", "{amount} defence lost ({detail} left)"
    ),
    "psi-drained": _about(
        "loses {amount} attack ({detail} left)", "{amount} attack drained ({detail} left)"
    ),
    "psi-left": Clause("{who} has {amount} attack left"),
    "psi-survives": _about("withstands it", "withstood"),
    "psi-saves": _about("shakes it off", "shaken off"),
    "psi-untouched": _about("feels nothing", "no effect"),
    "psi-mode-lost": _about("loses {detail} for good", "{detail} lost for good"),
    "psi-mode-barred": _about("cannot use {detail} for {span}", "{detail} barred for {span}"),
    "psi-nothing-to-lose": _about("has no mode to lose", "no mode to lose"),
    "psi-recovers": _about("has {amount} attack and {detail} defence points"),
}

WORDS = {
    "short": "at short range",
    "medium": "at medium range",
    "long": "at long range",
    "fortress": "into a Fortress",
    "tower": "into a Tower",
    "reply": "in reply",
}

ROLLS = {
    "chance": "for psionics",
    "strength": "psionic strength",
    "attacks": "attack modes",
    "defenses": "defence modes",
    "save": "to save",
}

CHOICES = {"mode": "Defence"}
