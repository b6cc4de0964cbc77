"""A tree as text to take elsewhere: an outline, rules, DOT or Mermaid."""
