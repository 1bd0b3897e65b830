"""Guests, the lobby and shared games."""
