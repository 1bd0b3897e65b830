"""Only the random bot plays Pebbles, so it has no strategy."""
