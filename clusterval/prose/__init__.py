"""Facts to sentences, in Korean and English."""
