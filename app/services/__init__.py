"""The use cases: one package a feature, each with a `store` module that holds its SQL."""
