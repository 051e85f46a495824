"""Scenes and issues, with their challenges, scene tracker and board."""
