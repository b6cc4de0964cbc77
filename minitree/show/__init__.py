"""Showing a tree: its working, its rules, and pictures."""
