"""Lasting links to finished games."""

from app.services.shares.sharing import BELONGINGS, SharedGame, read_share, share, withdraw
