"""Use cases: one a function, with at most one write transaction each."""
