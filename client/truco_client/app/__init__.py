"""The Textual application: it holds the screens together, and leads from one to the next."""
