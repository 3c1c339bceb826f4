"""Words in and words out: commands, narration and reports."""
