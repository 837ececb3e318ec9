"""A deck as PDF: tarot cards for duplex printing, and the pages that go with them."""
