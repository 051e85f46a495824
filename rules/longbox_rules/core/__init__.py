"""What every game shares: dice, names, refusals, events, prompts and the campaign."""
