"""The numbers of a chapter that go beyond judging: descriptives, outcomes and their tests."""
