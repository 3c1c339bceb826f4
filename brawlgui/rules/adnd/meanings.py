"""What each condition does, for its badge's tooltip. A rule set overrides what it changes."""

_PLAYED_BY_THE_DM = "The DM plays the rest."

MEANINGS = {
    "stunned": ("Attackers get +4.", "C10"),
    "pinned": ("Caught in a hold.", "C9"),
    "held": ("Caught in a hold.", "C9"),
    "holding": ("Has someone in a hold, and must keep it up each round.", "C9"),
    "prone": ("On the floor. Attackers get +4.", "C10"),
    "unconscious": ("Cannot act, and is hit without a roll.", "C10"),
    "dying": ("Loses 1 hit point a round, and is dead at −10. Aid stops it.", "C12"),
    "dead": ("Cannot act or be attacked.", "C12"),
    "surprised": ("Cannot act until the lost segments have passed.", "C15"),
    "fled": ("Has left the fight, and cannot be attacked.", "C16"),
    "surrendered": ("Has given up, and makes no attacks.", "C16"),
    "staggered": ("Reeling. Under these rules it is only a marker.", "C9"),
    "helpless": ("Cannot act, and is hit without a roll.", "C10"),
    "slowed": ("Attackers get +4.", "C10"),
    "hasted": ("Under these rules it is only a marker.", "C9"),
    "encumbered": ("Attackers get +2. Cannot charge.", "C10"),
    "bound": ("Attackers get +4.", "C10"),
    "fettered": ("Feet tied. Under these rules it is only a marker.", "C9"),
    "braced": ("Set against a rush. Under these rules it is only a marker.", "C9"),
    "confused": (f"No psionic attack or defence. {_PLAYED_BY_THE_DM}", "P5"),
    "dazed": ("Cannot act, but can still raise a psionic defence.", "P5"),
    "feebleminded": (f"Has no psionics. {_PLAYED_BY_THE_DM}", "P5"),
    "controlled": ("Fights for the controller’s side until the DM clears this.", "P5"),
    "enraged": (f"−1 to save against a psionic blast. {_PLAYED_BY_THE_DM}", "P6"),
    "panicked": (f"−1 to save against a psionic blast. {_PLAYED_BY_THE_DM}", "P6"),
    "insane": ("The DM plays it.", "P6"),
}
