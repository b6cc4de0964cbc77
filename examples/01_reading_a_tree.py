"""Reading a tree: how does a tree reach a decision?

Try: make the patient's age 50. How many questions is the patient asked now, and what is the answer?
"""

from typing import Any

from course import draw, heading, remember, run, say, show, source, table

from minitree import AtMost, Node, OneOf, Tree, explain_prediction, plot_tree
from minitree.node import path


def leaf(prediction: str) -> Node:
    return Node(prediction=prediction)


def ask(feature: str, if_yes: Node, if_no: Node) -> Node:
    return Node(OneOf(feature, yes={"yes"}, no={"no"}), children=[if_yes, if_no])


def main() -> dict[str, Any]:
    say("""A doctor who sends a patient home, or a bank that refuses a loan, must be able to say
        why. A **decision tree** is a way to make predictions that always comes with a reason. It
        asks a few simple questions, one after another, and then gives its answer.""")
    say("""Think of a table of animals. Each **row** of the table is one example: here, one animal.
        The columns that describe it, such as whether it lives in water, are its **features**. The
        column that we want to predict is the **target**. When the target is one of a few possible
        answers, such as "fish" or "not a fish", each answer is called a **class**, the task is
        **classification**, and whatever does it is a **classifier**. The class of a particular row
        is also called its **label**.""")
    in_water = ask("can live on land", if_yes=leaf("not a fish"), if_no=leaf("fish"))
    fish = Tree(ask("lives in water", if_yes=in_water, if_no=leaf("not a fish")))
    caption = "Start at the top box, and follow the line that carries your answer."
    draw("fish", caption, plot_tree(fish, title="Is it a fish?"))

    heading("The parts of a tree")
    say("""Every box is a **node**. The node at the top is the **root**, so these trees grow
        downwards. A node that asks a question is a **split**, also called an internal node. Each
        answer is a **branch**, which leads from that **parent** node to one of its **children**. A
        node with no question is a **leaf**, and it gives the prediction. The **depth** of a tree is
        the largest number of questions that any row can be asked. The depth of a node is the number
        of questions above it, so the root is at depth 0. The nodes at one depth form a level.""")
    say("""A feature such as "lives in water" is **categorical**: its values are names, called
        categories. A feature such as age is **numeric**. A question compares a numeric feature
        with a number, the **threshold**. The sign `<=` means "is at most".""")
    say("""The next tree comes from the book by Breiman and others that made trees popular. It
        sorts heart-attack patients by risk. Systolic pressure is a measure of blood pressure, and
        sinus tachycardia is a fast heartbeat. One patient follows only one path.""")
    older = ask("sinus tachycardia", if_yes=leaf("high risk"), if_no=leaf("low risk"))
    stable = Node(AtMost("age", 62.5), children=[leaf("low risk"), older])
    heart = Tree(Node(AtMost("minimum systolic pressure", 91), [leaf("high risk"), stable]))
    patient = {"minimum systolic pressure": 120, "age": 70, "sinus tachycardia": "no"}
    picture = plot_tree(heart, highlight=patient, title="Risk after a heart attack")
    draw("heart_attack", "One patient's path from the root to a leaf.", picture)
    show(explain_prediction(heart, patient))
    say("In code, a prediction is one short loop. It steps from a node to a child until it stops.")
    source(path)

    heading("The path is the reason")
    say("""Giving a reason can be a legal duty. In the United States, a rule called Regulation B
        obliges a lender to tell a refused applicant the main reasons. Suppose that a bank lends if
        income is above 40,000 and debt, in whole percents of income, is below 30. That is the same
        as at most 29. For an applicant that we made up, its tree says:""")
    debt = Node(AtMost("debt %", 29), children=[leaf("approve"), leaf("refuse")])
    loan = Tree(Node(AtMost("income", 40_000), children=[leaf("refuse"), debt]))
    applicant = {"income": 55_000, "debt %": 20}
    show(explain_prediction(loan, applicant))

    heading("How large is a tree?")
    say("""A tree whose questions all have two answers is **binary**. Each such question turns one
        leaf into two, so a binary tree has one more leaf than it has splits. Count them in this
        made-up tree for a diagnosis, and then check the table.""")
    diagnosis = Tree(ask("fever", ask("cough", leaf("flu"), leaf("infection")), leaf("healthy")))
    draw("diagnosis", "Two splits and three leaves.", plot_tree(diagnosis, title="A diagnosis"))
    trees = {"fish": fish, "heart attack": heart, "loan": loan, "diagnosis": diagnosis}
    sizes = [[name, tree.depth, tree.n_leaves, tree.node_count] for name, tree in trees.items()]
    table(["tree", "depth", "leaves", "nodes"], *sizes)
    remember(
        "To predict, start at the root and follow the row's answers down to a leaf.",
        "The path is the reason for the prediction.",
        "People wrote these trees. The rest of the course is about learning one from a table.",
    )
    return {"trees": trees, "loan": loan.predict([applicant])}


if __name__ == "__main__":
    run(main, __doc__)
