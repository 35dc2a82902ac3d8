"""One table: who sits at it, its single writer, and what each listener is told."""
