"""What the book offers for making characters: names, numbers, pages and effects."""
