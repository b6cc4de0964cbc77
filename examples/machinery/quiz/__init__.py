"""Fresh exam questions, with their model answers.

paper.py     turns a topic and a seed into a document
question.py  what every question is made of
chance.py    random choices that are the same in every version of Python
fairness.py  the checks that leave a question with one right answer
stories.py   what the numbers are about
id3.py, cart.py, pruning.py, f1.py, roc.py
             one topic each: draw some data, reject it until it is fit to set, then ask about it

Any change to the draws, the checks or the stories changes the question that a seed gives.
"""
