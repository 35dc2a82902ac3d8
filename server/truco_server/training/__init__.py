"""Learns the `hard` bot's base strategy by self-play. It needs the `train` extra."""
