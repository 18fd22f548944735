"""The steps behind build.py. They need only the standard library until they set up more."""
