"""What each condition does under these rules, for its badge's tooltip."""

from brawlgui.model.combatant import CONDITIONS

_GRAPPLING = "Can attack only the other: by grappling, or at −4 unarmed or with a light weapon."

MEANINGS = {
    **dict.fromkeys(CONDITIONS, ("Under these rules it is only a marker.", "A10")),
    "held": (f"In a grapple. {_GRAPPLING}", "A9"),
    "holding": (f"Has the upper hand in a grapple, and may let go. {_GRAPPLING}", "A9"),
    "pinned": (
        "Can only try to escape, and defends at −4 against others. "
        "A pin lasts to the end of the round after it was made.",
        "A9",
    ),
    "prone": ("Attacks and defends at −4. Standing up uses one attack.", "A1"),
    "staggered": ("Has only one attack a round. Any more damage is a knock-out.", "A8"),
    "unconscious": ("Cannot act, and is hit without a roll.", "A8"),
    "dying": (
        "Each round, 10 or less on d100 stops it; otherwise 1 hit point is lost. "
        "Dead at −10. Aid stops it.",
        "A8",
    ),
    "dead": ("Cannot act or be attacked.", "A8"),
    "helpless": ("Cannot act, and is hit without a roll.", "A1"),
    "fled": ("Has left the fight, and cannot be attacked.", "A10"),
    "surrendered": ("Has given up, and makes no attacks.", "A10"),
    "surprised": ("Cannot act until the DM clears this.", "A10"),
    "dazed": ("Cannot act.", "A10"),
}
