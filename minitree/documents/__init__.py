"""Headings, sentences, tables and formulas, written as plain text, Markdown, LaTeX or HTML."""
