"""Data invented or simulated for the lessons."""
