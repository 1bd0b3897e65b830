"""Styled text and its glyphs, without Textual."""
