format: 1
kind: pack
name: my-setting
about: Moorland, bees and bad bridges.
# Each region has an id for the cards to use, and words for the GM to say.
regions:
  moor: the high moor
# Your names for any of: settlements, convoys, holdfasts, tenders, keepers, marauders.
groups:
  convoys: Drovers
# With true, none of the built-in cards are dealt, and Legs are improvised when yours run out.
standalone: true
