"""What the same analysis scores on data that is like the user's, but has no clusters (Hennig and Lin, 2015)."""
