"""Measures bots against each other and against simple rivals."""
