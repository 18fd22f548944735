"""Text to tiles: alphabets, games and racks."""
