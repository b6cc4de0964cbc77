"""Small helpers that import nothing else of ours. A first reading can skip them."""
