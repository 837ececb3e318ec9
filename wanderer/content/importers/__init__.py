"""Other people's formats, each read into drafts of our tables."""
