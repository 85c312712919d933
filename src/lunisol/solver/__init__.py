"""Clue tables, advice, exact search and review.

Importing this package is free. Its modules load NumPy and Numba, so import them only to solve.
"""
