"""Getting a table in: files, the bundled data sets, imputing and one-hot encoding."""
