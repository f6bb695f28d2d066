"""What we know of English and Korean words, whatever the texts."""
