"""What every rule set is built from."""
