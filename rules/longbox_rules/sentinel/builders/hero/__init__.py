"""The eight steps of making a hero (pp. 42-114), and changing one between collections."""
