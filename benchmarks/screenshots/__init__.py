"""A second test of the picture reader, whose pictures share no code with its training."""
