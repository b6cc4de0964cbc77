"""The working behind a tree, a pruning or a score, written out as on paper."""
