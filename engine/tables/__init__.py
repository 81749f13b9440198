"""Tables of data: reading files into cells, and cells into numbers, dates and labels."""
