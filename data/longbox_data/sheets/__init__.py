"""Sheets as files: Longbox TOML, Foundry VTT actors and the form-fillable PDF."""
