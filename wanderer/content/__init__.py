"""Files to checked, frozen objects: cards and rules data, oracle tables and grammars."""
