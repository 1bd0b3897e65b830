"""What the table adds for the solo scenarios."""
