"""Pure drawing: what is known goes in, and cells on a canvas come out."""
