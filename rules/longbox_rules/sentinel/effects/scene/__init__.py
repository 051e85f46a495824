"""What twists do to the scene itself: threats, challenges, the tracker, and things that happen later."""
