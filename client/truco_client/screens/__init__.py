"""Textual screens. Each lists its controls, and is handed only what it needs."""
