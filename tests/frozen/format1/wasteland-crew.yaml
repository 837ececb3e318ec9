format: 1
kind: wasteland/crew
crew:
- name: Juno
  sketch: Never forgets a road. Has never won an argument.
  bearing: Flare
  trade: Outrider
  pursuit: To find the convoy I was scouting for when it vanished behind me
  scores: {vigor: 10, deft: 11, acuity: 12, resolve: 7}
  skills: [navigation, stealth, athletics, survival]
  role: navigator
  abilities: [Dead Reckoning]
  gear:
  - {item: Road Book, state: stowed}
  - {item: Reground Knife, state: equipped}
  - {item: Rope, state: stowed}
  - {item: Chalk and Line, state: stowed}
  now:
    hp: 4
    energy: 1
    fatigue: 2
    tracks:
      body: {state: frayed, floor: broken, ceiling: sound}
      mind: {state: frayed, floor: broken, ceiling: whole}
      spirit: {state: frayed, floor: broken, ceiling: whole}
    standings: {settlements: wary, convoys: trusted, holdfasts: barred, tenders: neutral, keepers: neutral,
      marauders: known}
- name: Gower
  sketch: Can lift the cart. Should not be handed the eggs.
  bearing: Hulk
  trade: Farmhand
  pursuit: To find a field that nobody owns and plant my mother's seed beans
  scores: {vigor: 12, deft: 7, acuity: 12, resolve: 9}
  skills: [labor, endurance, survival, navigation]
  role: forager
  abilities: [Forage]
  gear:
  - {item: Water Cans, state: stowed}
  - {item: Harness Spares, state: stowed}
  - {item: Club, state: equipped}
  - {item: Camp Tools, state: stowed}
  now:
    hp: 6
    energy: 1
    fatigue: 2
    tracks:
      body: {state: steady, floor: frayed, ceiling: whole}
      mind: {state: steady, floor: frayed, ceiling: steady}
      spirit: {state: frayed, floor: frayed, ceiling: sound}
    standings: {settlements: trusted, convoys: known, holdfasts: neutral, tenders: neutral, keepers: wary,
      marauders: barred}
    marks: 1
- name: Prue
  sketch: Mends pumps and people alike. Sleeps about once a week.
  bearing: Livewire
  trade: Mechanic
  pursuit: To prove that the pump at Low Clearance did not fail because of me
  scores: {vigor: 8, deft: 12, acuity: 10, resolve: 10}
  skills: [mechanics, salvage, handling]
  role: mender
  abilities: [Lean on Me]
  gear:
  - {item: Tool Roll, state: stowed}
  - {item: Lantern, state: stowed, broken: true}
  - {item: Long Knife, state: equipped}
  - {item: Bandages, state: stowed}
  now:
    hp: 4
    energy: 1
    fatigue: 2
    tracks:
      body: {state: steady, floor: broken, ceiling: sound}
      mind: {state: steady, floor: frayed, ceiling: whole}
      spirit: {state: frayed, floor: frayed, ceiling: sound}
    standings: {settlements: barred, convoys: known, holdfasts: neutral, tenders: trusted, keepers: wary,
      marauders: neutral}
- name: Cosmo
  sketch: Is owed a drink in every town, and gets lost in most.
  bearing:
    name: Sponge
    gains: [resolve, spirit ceiling, body ceiling]
    costs: [deft, mind ceiling]
  trade: Wastrel
  pursuit: To pay back everyone who stood bail for me, before they die of waiting
  scores: {vigor: 11, deft: 8, acuity: 9, resolve: 12}
  skills: [barter, rapport, nerve]
  role: speaker
  abilities: [Old Friends]
  friends: convoys
  gear:
  - {item: Pry Bar, state: equipped}
  - {item: Bedroll, state: stowed}
  - {item: Antiseptic, state: stowed}
  - {item: Splint Kit, state: stowed}
  now:
    hp: 7
    energy: 2
    fatigue: 2
    tracks:
      body: {state: steady, floor: broken, ceiling: whole}
      mind: {state: frayed, floor: frayed, ceiling: steady}
      spirit: {state: steady, floor: frayed, ceiling: whole}
    standings: {settlements: known, convoys: neutral, holdfasts: wary, tenders: neutral, keepers: barred,
      marauders: trusted}
storage: [Surgeon's Kit, Rope]
