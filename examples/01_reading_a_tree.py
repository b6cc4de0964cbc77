"""How does a tree reach a decision?

Run: python3 examples/01_reading_a_tree.py
Try: give the loan tree a third question, and find an applicant whose answer it changes.
"""

from course import check, confirm, draw, run, say, show

from minitree import (
    AtMost,
    DecisionTreeClassifier,
    Node,
    OneOf,
    Tree,
    explain_prediction,
    plot_tree,
)


def leaf(prediction: str) -> Node:
    return Node(prediction=prediction)


def ask(feature: str, if_yes: Node, if_no: Node) -> Node:
    return Node(OneOf(feature, yes={"yes"}, no={"no"}), [if_yes, if_no])


def main() -> None:
    say("""A tree is a flowchart. Each node asks about one column, each branch is an answer, and
        each leaf is a decision. Its depth is the most questions that anyone can be asked.""")
    in_water = ask("can live outside water", leaf("not a fish"), leaf("fish"))
    fish = Tree(ask("lives in water", in_water, leaf("not a fish")))
    show(fish)
    check("Depth", fish.depth, "2")

    say("""A number is compared with a threshold. This tree, from Breiman and others' book on CART,
        sorts heart-attack patients by risk. A patient takes just one path.""")
    older = ask("sinus tachycardia", leaf("high risk"), leaf("low risk"))
    stable = Node(AtMost("age", 62.5), [leaf("low risk"), older])
    heart = Tree(Node(AtMost("minimum systolic pressure", 91), [leaf("high risk"), stable]))
    patient = {"minimum systolic pressure": 120, "age": 70, "sinus tachycardia": "no"}
    show(heart)
    show(explain_prediction(heart, patient))
    check("Most questions asked", heart.depth, "3")
    draw(plot_tree(heart, highlight=patient), "heart_attack")

    say("Each yes/no question turns one leaf into two. So two tests (of our choosing) make three.")
    diagnosis = Tree(ask("fever", ask("cough", leaf("flu"), leaf("infection")), leaf("healthy")))
    show(diagnosis)
    check("Leaves", diagnosis.n_leaves, "3")

    say("""A rule with AND is one path: approve if income is above 40k and debt is below 30%.
        Our questions all say 'at most', so in whole percents the second is debt <= 29.""")
    debt = Node(AtMost("debt %", 29), [leaf("approve"), leaf("refuse")])
    loan = Tree(Node(AtMost("income", 40_000), [leaf("refuse"), debt]))
    applicant = {"income": 55_000, "debt %": 20}
    show(explain_prediction(loan, applicant))
    confirm("This applicant is approved", loan.predict([applicant]) == ["approve"])

    say("""Each level can double, so depth d holds at most 1 + 2 + ... + 2^d = 2^(d+1) - 1 nodes.
        A tree that is learnt from the four rows of XOR fills depth 2.""")
    xor = DecisionTreeClassifier().fit([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0])
    check("Nodes", xor.tree_.node_count, "7")


if __name__ == "__main__":
    run(main, __doc__)
