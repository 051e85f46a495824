"""Reading a GM's material as a book or a forum lays it out: foes, environments, challenges and notes."""
