"""The answer to each lesson's "Try:". They are kept here so that no lesson gives its own away."""

ANSWERS = {
    1: """Two questions. The patient takes the branch age <= 62.5, which ends in a leaf.
        Prediction: low risk.""",
    2: """The shares are 1/2, 1/4, 1/8 and 1/8. The Gini is 1 - 22/64, which is 0.656. The entropy
        is 1/2 of 1 bit, plus 1/4 of 2 bits, plus twice 1/8 of 3 bits, which is 1.750 bits.""",
    3: "The three lowest incomes are now all late, so income <= 11 wins, with gain 0.214.",
    4: """The leaf for no overdue bill and an income above 23.5. It has one borrower of each class,
        so it prints as `late (rows: 2, Gini 1/2)`. Its classes tie, and the first one wins.""",
    5: """It prints `outlook = rainy: yes`, whatever the wind, since three of the five rainy days
        had a game.""",
    6: """Certain: it says yes with probability 1.000, because all three branches lead such a day to
        a leaf that says yes. ID3 and CART still stop at the root.""",
    7: """More often: in 89% of the tables, against 83%. The branches now stay close to an even mix,
        and there the curves of Gini and entropy have almost the same shape.""",
    8: """At area <= 105, which gives that one apartment a leaf of its own. Residuals are squared,
        so a single extreme target counts for a great deal.""",
    9: """Two leaves can name only two of the three species, so 66.7% is the most that is possible.
        The tree reaches it.""",
    10: """Training accuracy falls to 87.50%, and test accuracy stays at 85.0%. A limit does not
        always help, so it must be chosen with care.""",
    11: """No. The search picks depth 2. The best depths differ by only a flower or two, so the luck
        of the folds decides.""",
    12: """As a leaf, the root has a Gini of 0.5. Its four leaves are pure, so g(t) is
        (0.5 - 0) / 3 = 0.167. At alpha 0.16 nothing is pruned. At 0.17 the whole subtree goes at
        once, and the tree keeps 1 of its 4 leaves.""",
    13: """The path has only seven trees, because more links tie. Occam's razor again picks the one
        with 4 leaves, at alpha 0.0125.""",
    14: """No to both. The best tree and the one-SE tree are now the same, with 2 leaves. On the
        test rows, the unpruned C4.5 tree now leads, with 76.6%. One test set of this size cannot
        rank the methods.""",
    15: "The macro average, from 0.458 to 0.795. The micro average moves only from 0.950 to 0.970.",
    16: """A diagonal, since a pass and a fail cross the threshold together. That pair was in the
        wrong order, and now counts as half right, so the area rises from 0.889 to 0.944.""",
    17: """They still dominate, with 97.1% between them. The tie remains, now at a gain of 0.918:
        two questions that separate the same rows are equally good by any criterion.""",
    18: """It is steadier, but the benefit is small. Going from 1 tree to 15 removes about 11
        disagreements. Going on to 45 removes fewer than 2 more: the mean falls from 2.3 to 0.7. The
        test accuracy hardly moves, to 95.3%.""",
    19: """It takes 2 leaves, with one question. A feature that expresses what you know about the
        problem can be worth more than any depth.""",
    20: """Every leaf is pure, so the tree has only 2 different scores, 0 and 1. That leaves one
        useful threshold, and so one corner. Its AUC falls to 0.702.""",
    21: """No. With so little noise to learn, the full tree has a validation accuracy of 95.0%, as
        good as that of the best depth.""",
    22: """It has 29 leaves in place of 247, and a test accuracy of 82.67%. The pruned tree does
        better with fewer leaves, because it may keep a small leaf that matters.""",
    23: """Far from it. At depth 2 the training RMSE is 1.140, against 0.856 for income, and the
        steps are all at nearly the same height.""",
}
