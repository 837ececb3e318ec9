# Our own people, one for each Role, built by the ten steps. The first four are the ready crew.
# An entry is a character as a crew file holds one (docs/crews.md), with an id.
format: 1
kind: wasteland/pregens
entries:
  - id: juno
    name: Juno
    sketch: Never forgets a road. Has never won an argument.
    pronoun: she
    traits: [traveled, meek]
    bearing: Flare
    trade: Outrider
    pursuit: To find the convoy I was scouting for when it vanished behind me
    scores: {vigor: 10, deft: 11, acuity: 12, resolve: 7}
    skills: [navigation, stealth, athletics, handling]
    role: navigator
    abilities: [Dead Reckoning]
    gear: [Road Book, Reground Knife, Rope, Chalk and Line]
  - id: gower
    name: Gower
    sketch: Can lift the cart. Should not be handed the eggs.
    pronoun: he
    traits: [gentle, homesick]
    bearing: Hulk
    trade: Farmhand
    pursuit: To find a field that nobody owns and plant my mother's seed beans
    scores: {vigor: 12, deft: 7, acuity: 12, resolve: 9}
    skills: [labor, endurance, survival]
    role: forager
    abilities: [Forage]
    gear: [Water Cans, Harness Spares, Club, Camp Tools]
  - id: prue
    name: Prue
    sketch: Mends pumps and people alike. Sleeps about once a week.
    pronoun: she
    traits: [exacting, restless]
    bearing: Livewire
    trade: Mechanic
    pursuit: To prove that the pump at Low Clearance did not fail because of me
    scores: {vigor: 8, deft: 12, acuity: 10, resolve: 10}
    skills: [mechanics, salvage, medicine]
    role: mender
    abilities: [Lean on Me]
    gear: [Tool Roll, Lantern, Long Knife, Bandages]
  - id: cosmo
    name: Cosmo
    sketch: Is owed a drink in every town, and gets lost in most.
    pronoun: he
    traits: [showy, sly]
    bearing: {name: Sponge, gains: [resolve, spirit ceiling, body ceiling], costs: [deft, mind ceiling]}
    trade: Wastrel
    pursuit: To pay back everyone who stood bail for me, before they die of waiting
    scores: {vigor: 11, deft: 8, acuity: 9, resolve: 12}
    skills: [barter, rapport, nerve]
    role: speaker
    abilities: [Old Friends]
    friends: convoys
    gear: [Pry Bar, Bedroll, Antiseptic, Splint Kit]
  - id: zuri
    name: Zuri
    sketch: Has walked away from worse than this. Cannot read the signs.
    pronoun: they
    traits: [blunt, gloomy]
    bearing: Plodder
    trade: Hireling
    pursuit: To find the boy I was paid to lose in the hills, and take him home
    scores: {vigor: 12, deft: 10, acuity: 8, resolve: 10}
    skills: [endurance, melee]
    role: drifter
    abilities: [Second Wind]
    gear: [Lockpicks, Spear, Padded Coat, Water Cans]
