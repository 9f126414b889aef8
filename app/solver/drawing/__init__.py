"""Draws an analysis as a heatmap."""
