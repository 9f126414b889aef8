"""Chooses digs: advice, and layouts that need no guess."""
