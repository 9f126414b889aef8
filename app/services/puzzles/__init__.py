"""Rated puzzles, from a shared pool and from a player's own mistakes."""

from app.services.puzzles.answers import BELONGINGS, answer, record
from app.services.puzzles.choosing import get, next_puzzle, offline_batch
