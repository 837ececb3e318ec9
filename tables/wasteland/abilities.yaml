# The effects are the rulebook's. Titles, AP costs and frequencies that it does not state are ours,
# and so is what `wider_abilities` in gm.yaml adds.
# A Role's abilities stand in the order in which the GM suggests them.
format: 1
kind: wasteland/abilities
entries:
  - {id: dead-reckoning, role: navigator, title: Dead Reckoning, text: May take the Acuity Score on a Navigation beat.}
  - {id: read-the-road, role: navigator, title: Read the Road, text: "Once a Journey, learn how many of the coming Legs are hard."}
  - {id: new-plan, role: navigator, title: New Plan, text: The crew may change pace at any camp.}
  - {id: cut-through, role: navigator, title: Cut-Through, text: "Once a Journey, an Acuity roll lowers the Count by 1."}
  - {id: long-stride, role: navigator, title: Long Stride, text: Takes no Fatigue from a Fast pace.}
  - {id: this-way, role: navigator, title: This Way, text: "In a fight, 1 AP moves nearby allies. Fleeing loses no day."}

  - {id: forage, role: forager, title: Forage, text: "Once a Journey, an Acuity roll finds 2 Stores, or 4 on a Positive."}
  - {id: thin-soup, role: forager, title: Thin Soup, text: "Once a Journey, a Leg's rations cost 1 Store less a head."}
  - {id: snares, role: forager, title: Snares, text: "Once a Journey, gain half a Gradient Die of Stores."}
  - {id: tight-load, role: forager, title: Tight Load, text: The crew can carry 4 more Stores.}
  - {id: eaten-worse, role: forager, title: Eaten Worse, text: Takes no step down when the whole crew goes without.}
  - {id: thrown-scraps, role: forager, title: Thrown Scraps, text: "In a fight, 1 Store can cost each Common adversary a Turn."}

  - {id: lean-on-me, role: mender, title: Lean on Me, text: May spend Energy on another character's Body step.}
  - {id: set-and-stitch, role: mender, title: Set and Stitch, text: Removes one Wound from each other character once a Journey.}
  - {id: jury-rig, role: mender, title: Jury-Rig, text: 1 Store makes a broken item or vehicle work for a Leg.}
  - {id: get-up, role: mender, title: Get Up, text: "Once a fight, 1 AP gives a downed neighbor 2 HP."}
  - {id: known-hands, role: mender, title: Known Hands, text: Trades with Tenders one step of standing better.}
  - {id: night-rounds, role: mender, title: Night Rounds, text: "Once a Leg, share out a Gradient Die of HP."}

  - {id: old-friends, role: speaker, title: Old Friends, text: Stands one step better with one chosen group.}
  - {id: read-the-room, role: speaker, title: Read the Room, text: "Once a Journey, learn what the people here really want."}
  - {id: easy-manner, role: speaker, title: Easy Manner, text: May take the Resolve Score on a Meeting.}
  - {id: remember-me, role: speaker, title: Remember Me, text: "Once a Journey, one group thinks a step better of the crew."}
  - {id: last-word, role: speaker, title: Last Word, text: One trade in each settlement is priced a step better.}
  - {id: carrying-voice, role: speaker, title: Carrying Voice, text: "Threats reach every Common. On the road, Favor to command or scare."}

  - {id: second-wind, role: drifter, title: Second Wind, text: "Once a Journey, a Frayed or Broken track steps up."}
  - {id: picker, role: drifter, title: Picker, text: "Once a Journey, find half a Gradient Die of Worth."}
  - {id: used-to-it, role: drifter, title: Used to It, text: "Once a Leg, refusing the step down to a low floor is free."}
  - {id: empty-belly, role: drifter, title: Empty Belly, text: Never steps down for going without.}
  - {id: nothing-left, role: drifter, title: Nothing Left, text: "A track on a low floor rolls with Favor. Broken, +2 to Defenses."}
  - {id: not-yet, role: drifter, title: Not Yet, text: "Once a fight, 1 Fatigue gets them up from downed with 1 HP."}
