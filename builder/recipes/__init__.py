"""How the committed word data is made from pinned packages. These need the `data` group."""
