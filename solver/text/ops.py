"""This family's operations."""

from solver.search.options import by_name

OPS = by_name()
