"""The same silhouettes for large inputs: by tiles, by algebra, or from a sample. Tests hold them equal."""
