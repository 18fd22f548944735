"""This family's replies as lines of text."""

from solver.terminal import Renderer

RENDERERS: dict[str, Renderer] = {}
