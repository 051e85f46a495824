"""Whose turn it is, and turns that are played while their owner is away."""
