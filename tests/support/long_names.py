"""Names that begin alike, a width, and how both clients must cut them."""

CUTS = [
    (["María Fernanda López", "María Fernanda Gómez", "Ana"], 8, ["M…López", "M…Gómez", "Ana"]),
    (["Maximiliano1", "Maximiliano2", "Bartolomé Mitre"], 8, ["M…1", "M…2", "Bartolo…"]),
    (["Juan Fernandezito", "Juan Fernandezote"], 8, ["Juan F…1", "Juan F…2"]),
]
