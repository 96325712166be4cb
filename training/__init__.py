"""Fit and score the models. `restore` brings the labelled texts, `fit` writes the weights, `score` measures them."""
