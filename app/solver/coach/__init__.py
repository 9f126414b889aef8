"""Explains positions and reviews games."""
