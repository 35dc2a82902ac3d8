"""The screens: each paints a canvas and answers to keys. A click is a key."""
