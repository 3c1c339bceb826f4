"""The cards: a list model, the view that lays them out by side, and the delegate that paints."""
