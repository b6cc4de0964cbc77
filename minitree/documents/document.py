"""A document: a string that also knows the blocks that it was written from."""

from collections.abc import Callable, Sequence
from pathlib import Path

from ..helpers.words import Text
from .blocks import Block, unindented
from .latex import LATEX_PAGE, latex_block
from .markdown import markdown_block
from .plain import plain_lines
from .web import html_block


class Document(Text):
    """It prints as plain text. A notebook shows it typeset."""

    blocks: Sequence[Block] = ()

    def plain(self) -> str:
        return f"{self}\n"

    def markdown(self) -> str:
        """Return it as Markdown, with real tables and typeset equations."""
        return Text("\n\n".join(map(markdown_block, unindented(self.blocks))) + "\n")

    def latex(self) -> str:
        """Return it as a whole LaTeX file, ready for pdflatex."""
        return Text(LATEX_PAGE % "\n\n".join(map(latex_block, unindented(self.blocks))))

    def as_file(self, name: str | Path) -> str:
        """Return it in the format that a file's ending asks for."""
        return writer_for(name)(self)

    def _repr_html_(self) -> str:
        inside = "\n".join(map(html_block, unindented(self.blocks)))
        # These classes stop a notebook from taking a user's $ for the start of a formula.
        return f'<div class="working tex2jax_ignore mathjax_ignore">{inside}</div>'


def writer_for(name: str | Path) -> Callable[[Document], str]:
    writers = {".md": Document.markdown, ".tex": Document.latex, ".txt": Document.plain}
    if Path(name).suffix.lower() not in writers:
        raise ValueError(f"{name} must end in .md, .tex or .txt.")
    return writers[Path(name).suffix.lower()]


def document(blocks: Sequence[Block], text: str = "") -> Document:
    """Return the document of these blocks. `text` is for one with a plain layout of its own."""
    result = Document(text or "\n".join(plain_lines(blocks)).rstrip())
    result.blocks = blocks
    return result
