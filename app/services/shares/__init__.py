"""Lasting links to finished games."""

from app.services.shares.sharing import SharedGame, read_share, share, withdraw

__all__ = ["SharedGame", "read_share", "share", "withdraw"]
