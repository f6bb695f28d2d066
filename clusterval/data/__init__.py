"""Users' tables: finding them in a file, and deciding what each column is for."""
