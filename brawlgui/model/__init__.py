"""The state of a fight, as immutable records. No rules live here."""
