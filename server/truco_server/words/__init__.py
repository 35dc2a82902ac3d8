"""Every sentence about a table or a tournament, in both languages. It knows no layout."""
