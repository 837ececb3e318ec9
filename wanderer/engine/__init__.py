"""The conversation that both games share: questions, dice, steps and undo. No I/O."""
