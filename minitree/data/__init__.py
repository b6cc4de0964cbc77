"""Getting a table in: CSV files, the bundled data sets, filling gaps and one-hot encoding."""
