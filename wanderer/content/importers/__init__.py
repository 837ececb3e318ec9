"""Other people's formats, each read into drafts of our tables.

An importer says what it made of a file in a draft's `reading`, and anything that could have been meant
another way with `Draft.warn`. It never guesses without doing one or the other.
"""
