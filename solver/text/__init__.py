"""Searches over whole texts: phrase anagrams, cryptograms and hidden words."""
