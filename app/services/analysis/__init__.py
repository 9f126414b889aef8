"""Solving positions that callers send. Nothing is stored."""

from app.services.analysis.batches import Solved, advise_batch, analyze_batch

__all__ = ["Solved", "advise_batch", "analyze_batch"]
