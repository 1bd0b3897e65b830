"""The three solo scenarios of Orléans: Invasion. The base rules call on them at a few points."""
