"""The two steps of the default method that are linear algebra: word vectors, and fitting the weights."""
