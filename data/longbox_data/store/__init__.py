"""The SQLite file, and the tables that every action writes."""
