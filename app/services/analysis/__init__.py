"""Solving positions that callers send. Nothing is stored."""

from app.services.analysis.batches import analyze_batch

__all__ = ["analyze_batch"]
