"""The map as a picture: layout.py places its names, shapes.py draws one, and maps.py draws it all."""
