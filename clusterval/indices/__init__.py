"""The mathematics. Each index keeps every intermediate value."""
