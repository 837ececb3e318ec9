"""What the book prints, by its chapters. Nothing here imports our judgment."""
