"""Scores, results and reviews."""

from tests.ui.gallery import finished, table, then

TWO = table(moves=62, target=500)
REVIEW = then(finished(stock=10), "review")

SCENES = {
    "scores": then(TWO, lambda robot: robot.key("t")),
    "results-round": finished(seats=6, stock=5, target=500),
    "results-match": finished(stock=10),
    "review": then(REVIEW, "turn:right", "turn:right", "turn:right"),
    "review-better": then(REVIEW, "better:0"),
    "second-try": then(REVIEW, "try:0"),
}
