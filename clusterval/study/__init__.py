"""Preparing, clustering, scoring and checking candidates. Facts only, no wording."""
