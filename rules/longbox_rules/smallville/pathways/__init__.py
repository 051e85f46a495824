"""Pathways: making Leads and their map together, one stage at a time."""
