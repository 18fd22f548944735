"""Small modules that take the place of large ones which Pyodide loads and the solver never uses.

An event loop and a package installer are nearly half of the library that Pyodide starts with.
Each stand-in has only the names that Pyodide touches as it starts.
"""

REPLACED = {
    "asyncio/__init__.py": "no_asyncio.py",
    "importlib/resources/__init__.py": "no_resources.py",
    "pyodide/_package_loader.py": "no_package_loader.py",
    "pyodide/webloop.py": "no_webloop.py",
}
