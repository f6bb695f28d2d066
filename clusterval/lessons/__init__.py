"""Building, running and checking the notebooks of the course."""
