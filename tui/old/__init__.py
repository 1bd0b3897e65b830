"""The canvas, for the screens that are still drawn on it."""
