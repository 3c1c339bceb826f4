"""First-edition rules that several rule sets share."""
