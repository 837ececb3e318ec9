# The spread of standings is the rulebook's, as are six of the names. The other names, the Skill lists and
# who stands where are ours. A Trade is Neutral with the two groups that it does not name.
# `leans` and `roles` guide random characters, and one of `pasts` begins the sketch of one who has none.
format: 1
kind: wasteland/trades
entries:
  - id: farmhand
    name: Farmhand
    text: Twenty harvests, none of them yours.
    skills: [labor, endurance, survival, handling, athletics, rapport]
    standings: {trusted: settlements, known: convoys, wary: keepers, barred: marauders}
    leans: [vigor, acuity]
    roles: [forager, drifter]
    pasts: [Hoed other people's beets., Left in the middle of a harvest., Once pulled the plow for a bet.]
  - id: bookkeeper
    name: Bookkeeper
    text: One ledger for the council, and one that added up.
    skills: [barter, lore, deception, insight, salvage, nerve]
    standings: {trusted: settlements, known: keepers, wary: holdfasts, barred: convoys}
    leans: [resolve, acuity]
    roles: [speaker, forager]
    pasts: [Left a day before the audit., Made a granary add up., Knows what every town owes.]
  - id: teamster
    name: Teamster
    text: Years of freight, seen over the back end of a mule.
    skills: [handling, navigation, endurance, barter, mechanics, labor]
    standings: {trusted: convoys, known: settlements, wary: holdfasts, barred: tenders}
    leans: [vigor, deft]
    roles: [navigator, mender]
    pasts: [Has outlived nine mules., Hauled salt until it ran out., Has a name for every pothole.]
  - id: outrider
    name: Outrider
    text: A mile in front of the wagons, and on nodding terms with the ambush.
    skills: [navigation, survival, stealth, athletics, handling, melee]
    standings: {trusted: convoys, known: marauders, wary: settlements, barred: holdfasts}
    leans: [deft, acuity]
    roles: [navigator, forager]
    pasts: [Scouted for a convoy and lost it., Found ambushes for a living., Sold the horse last winter.]
  - id: deputy
    name: Deputy
    text: You had a badge until the people who issued it were voted out or shot.
    skills: [command, intimidation, nerve, barter, melee, endurance]
    standings: {trusted: holdfasts, known: settlements, wary: tenders, barred: marauders}
    leans: [resolve, vigor]
    roles: [speaker, drifter]
    pasts: [Arrested the wrong cousin., Still has the jail key., Kept order in a town now empty.]
  - id: gunsmith
    name: Gunsmith
    text: Springs, pins and powder, for whoever was next in line.
    skills: [mechanics, chemistry, marksmanship, salvage, barter, labor]
    standings: {trusted: holdfasts, known: tenders, wary: settlements, barred: keepers}
    leans: [deft, acuity]
    roles: [mender]
    pasts: [Armed both sides of a feud., Made powder and has eight fingers., Filed rifle pins out of forks.]
  - id: bonesetter
    name: Bonesetter
    text: A kitchen table, a strap to bite on, and a fair record.
    skills: [medicine, chemistry, nerve, insight, survival, rapport]
    standings: {trusted: tenders, known: settlements, wary: marauders, barred: holdfasts}
    leans: [acuity, resolve]
    roles: [mender, forager]
    pasts: [Learned surgery on pigs., Set a captain's leg backward., Delivered half of one valley.]
  - id: mechanic
    name: Mechanic
    text: Pumps, mills and engines, each made out of three dead ones.
    skills: [mechanics, salvage, handling, labor, chemistry, medicine]
    former_skills: [endurance]
    standings: {trusted: tenders, known: convoys, wary: keepers, barred: settlements}
    leans: [deft, vigor]
    roles: [mender, drifter]
    pasts: [Was blamed when the pump died., Ran a mill on truck parts., Took a town's clock apart.]
  - id: reader
    name: Reader
    text: Letters, labels and wills, read aloud for an egg apiece.
    skills: [lore, rapport, insight, navigation, medicine, command]
    standings: {trusted: keepers, known: settlements, wary: convoys, barred: tenders}
    leans: [acuity, resolve]
    roles: [speaker, navigator]
    pasts: [Read letters aloud for eggs., Improved bad news while reading it., Taught school in a bus.]
  - id: archivist
    name: Archivist
    text: Nine miles of shelving, and you had the index.
    skills: [lore, salvage, navigation, chemistry, barter, survival]
    standings: {trusted: keepers, known: tenders, wary: holdfasts, barred: settlements}
    leans: [acuity, deft]
    roles: [navigator, forager]
    pasts: [Dried a library page by page., Filed maps of drowned places., Read a box marked Do Not.]
  - id: hireling
    name: Hireling
    text: Night work, half paid in advance.
    skills: [melee, stealth, intimidation, endurance, athletics, nerve]
    standings: {trusted: marauders, known: holdfasts, wary: keepers, barred: convoys}
    leans: [vigor, deft]
    roles: [drifter]
    pasts: [Collected debts after dark., Was paid to stand in doorways., Turned down exactly one job.]
  - id: wastrel
    name: Wastrel
    text: A tab in every town, and somebody there who is still glad to see you.
    skills: [barter, deception, rapport, stealth, salvage, nerve]
    standings: {trusted: marauders, known: settlements, wary: holdfasts, barred: keepers}
    leans: [resolve, deft]
    roles: [speaker, drifter]
    pasts: [Lost a ferry at cards., Has sold the same goat four times., Is engaged in three towns.]
