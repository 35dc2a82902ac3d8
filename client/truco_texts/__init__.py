"""The Spanish and English texts, as JSON files, and the Python that reads them."""
