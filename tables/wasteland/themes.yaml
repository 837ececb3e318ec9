# The words that give a theme to a Pursuit in the player's own words. Plurals and tenses count too.
# A phrase must be exact, and outranks any word.
format: 1
kind: wasteland/themes
entries:
  - id: person
    words: [sister, brother, mother, father, parent, daughter, son, child, children, baby, boy, girl, wife, husband,
      widow, lover, friend, partner, twin, cousin, uncle, aunt, niece, nephew, grandmother, grandfather, family, kin,
      man, woman, somebody, someone, whoever, teacher, apprentice, captain, killer, convoy, survivor, rescue, him, her]
  - id: place
    words: [home, town, village, city, settlement, farm, field, land, valley, mountain, hill, sea, ocean, coast, shore,
      beach, island,
      river, lake, forest, spring, bridge, crossing, tower, station, clinic, school, ruin, grave, map, route, north,
      south, east, west, place, somewhere, visit, reach, born, see where, where i, where we]
  - id: debt
    words: [debt, owe, owed, owes, owing, pay, paid, repay, loan, borrow, bail, wages, promise, swore, oath, vow, amends,
      atone, forgive, forgiveness, apologize, revenge, avenge, vengeance, favor, guilt, wronged, betray]
  - id: thing
    words: [book, letter, ring, locket, watch, photograph, key, case, crate, box, rifle, gun, knife, tool, engine, machine,
      pump, radio, truck, cart, seed, medicine, cure, heirloom, fiddle, guitar, mule, horse, dog, pony,
      donkey, mare, goat, cow, ox, cat, hound, stolen, recover,
      collect, deliver]
  - id: truth
    words: [truth, why, whether, learn, prove, proof, discover, understand, know, secret, lie, lied, rumor, happened,
      mystery, witness, record, blame, innocent, cause, answer, signal, vanish, disappear,
      find out who, find out what, find out how, find out if, clear my name]
