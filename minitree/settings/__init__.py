"""The settings of a model: what each may be, and those that go beyond the textbook."""
