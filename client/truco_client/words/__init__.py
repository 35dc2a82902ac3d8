"""Turns events, settings and rules into sentences, in Spanish or English."""
