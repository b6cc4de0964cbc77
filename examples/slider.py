"""A slider for the course page that grows a tree one split at a time."""

from collections.abc import Iterator
from typing import Any

from course import pictures

from minitree import Node, Tree, plot_regions, plot_tree

Data = tuple[list[Any], list[Any]]

ON_INPUT = (
    "this.closest('.slider').querySelectorAll('.frame')"
    ".forEach((frame, i) => frame.hidden = i != this.value)"
)


def impurity_removed(node: Node) -> float:
    return node.n_rows * node.impurity - sum(c.n_rows * c.impurity for c in node.children)


def stages(tree: Tree) -> Iterator[Tree]:
    """Yield the tree with 0, 1, 2, ... splits, always adding the one that removes most."""
    waiting = [tree.root]
    while waiting:
        yield tree.cut(set(waiting), "it has not been split yet")
        best = max(waiting, key=impurity_removed)
        waiting.remove(best)
        waiting += [child for child in best.children if child.children]
    yield tree


def add_slider(tree: Tree, train: Data, test: Data) -> None:
    frames = []
    for splits, stage in enumerate(stages(tree)):
        on_train, on_test = (stage.score(X, y) for X, y in (train, test))
        both = f"{plot_regions(stage, *train)}{plot_tree(stage, decimals=2)}"
        frames.append(
            f'<div class="frame"{" hidden" * (splits > 0)}><p>Splits: <b>{splits}</b>. '
            f"Training accuracy: <b>{on_train:.1%}</b>. Test accuracy: <b>{on_test:.1%}</b>.</p>"
            f'<div class="pictures">{both}</div></div>'
        )
    line = "  [slider: python3 examples puts it in examples/output/index.html]"
    pictures[line] = (
        '<div class="slider"><label>Drag to grow the tree <input type="range" autocomplete="off" '
        f'min="0" max="{len(frames) - 1}" value="0" oninput="{ON_INPUT}"></label>'
        f"{''.join(frames)}</div>"
    )
    print(line)
