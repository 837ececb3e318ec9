"""Our judgment, where the rulebook leaves it to a GM. Its numbers are in tables/wasteland/gm.yaml."""
