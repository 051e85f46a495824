"""What a Lead or Feature is on paper: ratings, traits and triggers."""
