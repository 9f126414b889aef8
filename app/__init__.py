"""The open backend for Minesweeper."""
