"""The crew as people: the bonds between them, and the parts that they play in scenes."""
