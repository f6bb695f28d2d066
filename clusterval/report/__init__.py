"""One document model, and a small writer for each format."""
