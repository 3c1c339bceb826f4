"""The Qt interface. It holds no rule and names no rule set."""
