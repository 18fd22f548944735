"""People's own word lists and games, as the page keeps them."""
