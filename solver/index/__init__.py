"""Word lists as shelves of bit planes, and the files that hold them."""
