"""Code that the build runs inside Pyodide under Node, because only its Python can do the job."""
