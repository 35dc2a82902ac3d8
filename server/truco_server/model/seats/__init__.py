"""Who is at a table, and where: seats, watchers, claims, the line and the series."""
