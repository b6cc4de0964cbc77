"""Reading and checking what a user passes in: X, y, or a tree typed by hand."""
