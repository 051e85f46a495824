"""Chapter 3: the tables for making a hero, and the abilities that they name."""
