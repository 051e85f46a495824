"""What an ability's text means, as small nodes that nest. Each node plays itself and words itself."""
