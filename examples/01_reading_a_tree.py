"""Reading a tree: how does a tree reach a decision?

Try: make the patient's age 50. How many questions is the patient asked now, and what is the answer?
Answer: two. The path takes the branch age <= 62.5 and ends there. Prediction: low risk.
"""

from typing import Any

from course import draw, run, say, show, source, table

from minitree import AtMost, Node, OneOf, Tree, explain_prediction, plot_tree
from minitree.node import path


def leaf(prediction: str) -> Node:
    return Node(prediction=prediction)


def ask(feature: str, if_yes: Node, if_no: Node) -> Node:
    return Node(OneOf(feature, yes={"yes"}, no={"no"}), children=[if_yes, if_no])


def main() -> dict[str, Any]:
    say("""A decision tree is a flowchart for one **row** of a table: an animal, a patient, a loan.
        The columns that it may ask about are the row's **features**. What it predicts is the
        **target**. Here the target is a **class**, or label: one of a few possible answers.""")
    in_water = ask("can live on land", if_yes=leaf("not a fish"), if_no=leaf("fish"))
    fish = Tree(ask("lives in water", if_yes=in_water, if_no=leaf("not a fish")))
    draw("fish", "A tree of two questions.", plot_tree(fish, title="Is it a fish?"))
    say("""The first question is the **root**. Each box that asks is an **internal node**, or a
        **split**, and each answer is a **branch** to one of its **children**. A box with no
        question is a **leaf**, and gives the prediction. The **depth** of a tree is the most
        questions that any row can be asked.""")

    say("""A number is compared with a **threshold**. This tree, from Breiman and others' book on
        decision trees, sorts heart-attack patients by risk. A patient takes just one path.""")
    older = ask("sinus tachycardia", if_yes=leaf("high risk"), if_no=leaf("low risk"))
    stable = Node(AtMost("age", 62.5), children=[leaf("low risk"), older])
    heart = Tree(Node(AtMost("minimum systolic pressure", 91), [leaf("high risk"), stable]))
    patient = {"minimum systolic pressure": 120, "age": 70, "sinus tachycardia": "no"}
    picture = plot_tree(heart, highlight=patient, title="Risk after a heart attack")
    draw("heart_attack", "One patient's path from the root to a leaf.", picture)
    show(explain_prediction(heart, patient))
    source(path)

    say("""That path is also the reason for the answer, and a reason matters. A nurse can check it
        before sending a patient home. Someone who is refused a loan can be told what would have to
        change. This bank lends if income is above 40,000 and debt, in whole percents, below 30.""")
    debt = Node(AtMost("debt %", 29), children=[leaf("approve"), leaf("refuse")])
    loan = Tree(Node(AtMost("income", 40_000), children=[leaf("refuse"), debt]))
    applicant = {"income": 55_000, "debt %": 20}
    show(explain_prediction(loan, applicant))

    say("""Each yes/no question turns one leaf into two, so a tree has one more leaf than it has
        questions. The diagnosis tree below asks about fever, and then about a cough.""")
    diagnosis = Tree(ask("fever", ask("cough", leaf("flu"), leaf("infection")), leaf("healthy")))
    trees = {"fish": fish, "heart attack": heart, "loan": loan, "diagnosis": diagnosis}
    sizes = [[name, tree.depth, tree.n_leaves, tree.node_count] for name, tree in trees.items()]
    table(["tree", "depth", "leaves", "nodes"], *sizes)
    say("People wrote these trees. The rest of the course is about learning one from examples.")
    return {"trees": trees, "loan": loan.predict([applicant])}


if __name__ == "__main__":
    run(main, __doc__)
