"""The rules, as one pure function: `resolve.resolve`."""
