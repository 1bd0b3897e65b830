"""Puzzles: single decisions in which one move is clearly best."""
