"""The same values for large or sparse inputs: by tiles, by algebra, or from a sample. Tests hold them equal."""
