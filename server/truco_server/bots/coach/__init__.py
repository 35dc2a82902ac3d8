"""Hints, reviews, and the bots that play in lessons."""
