"""What only heroes have."""
