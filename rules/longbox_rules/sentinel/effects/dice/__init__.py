"""Effects on dice: their sizes, and how they are rolled."""
