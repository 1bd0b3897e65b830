"""How bots play the solo scenarios: by reckoning how many rounds the goal is still away."""
