"""The daily deal: its days, each player's first attempts, and par."""
