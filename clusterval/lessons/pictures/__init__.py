"""The plotting of each lesson, kept out of the reader's way."""
