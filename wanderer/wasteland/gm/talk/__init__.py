"""What the crew says. It bears on no rule and on nothing that is dealt."""
