"""The edge of the package: reading X and y, checks, rounding. A first reading can skip it."""
