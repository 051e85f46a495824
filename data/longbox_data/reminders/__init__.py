"""When players are pinged, reminded and skipped."""
