"""From a column's cells to numbers, dates or labels."""
