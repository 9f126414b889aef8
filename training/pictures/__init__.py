"""Draws screenshots of made-up games, and trains the picture reader's networks on them."""
