"""What users keep: folders written whole or not at all, the form's choices, and a teacher's classes."""
