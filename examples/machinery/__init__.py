"""What turns the lessons into a web page, a ledger and exercises. A student can skip it."""
