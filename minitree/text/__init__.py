"""A tree as text: an outline, rules, DOT or Mermaid."""
