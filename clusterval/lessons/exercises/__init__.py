"""The answers and usual mistakes of each lesson: a module a lesson, each with a dict EXERCISES."""
