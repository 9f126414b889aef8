"""What tests and benchmarks share: databases, server processes, a clock and players."""
