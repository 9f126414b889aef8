"""Exact mine probabilities, and what follows from them."""
