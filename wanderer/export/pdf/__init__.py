"""A deck as PDF: cards for duplex printing with the pages that go with them, or a sheet."""
