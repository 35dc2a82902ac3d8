"""Tournaments. Each opens tables through the lobby, and reads its results from them."""
