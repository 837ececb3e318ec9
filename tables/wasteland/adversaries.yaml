# Scores, Defenses, attacks and traits are the rulebook's. HP, the names Dog and Grayback, prices, losses and all
# the words are ours, as are the Pack Leader and the Bruiser, built by its recipe. docs/game-data.md explains the fields.
format: 1
kind: wasteland/adversaries
entries:
  - id: dog
    name: Dog
    band: common
    hp: 4
    text: Farm dogs, many litters on from the last farm. They count a crew before they try it.
    scores: {vigor: 12, deft: 12, acuity: 8, resolve: 9}
    physical_defense: 12
    mental_defense: 9
    movement: 8
    initiative: 12
    attacks: [{verb: goes for, bonus: 2, range: 1, damage: 3}]
    traits: [breaks, eats]
    notes:
      - A pack that has lost half its number runs, and stays away for the Leg.
      - Enough food in the road will do instead of you.
    price: {stores_a_head: 1.5}
    spoils: {stores_a_head: 2.5, days: 1}
    marks: [Yellow, Brindle, Lame, Earless, Black, Mangy, Big, Collared, Spotted, Young, White]
    lines: {falls: "#dog_falls#", leaves: "#dog_leaves#", downs: "#dog_downs#", paid: "#dog_paid#"}

  - id: roadman
    name: Roadman
    band: common
    hp: 5
    text: A hungry amateur with a length of wood, who would like this over with as much as you would.
    scores: {vigor: 11, deft: 10, acuity: 10, resolve: 10}
    physical_defense: 11
    mental_defense: 10
    movement: 5
    initiative: 10
    attacks: [{verb: swings at, bonus: 2, range: 1, damage: 3}]
    gear: [club]
    traits: [breaks, eats, robs]
    notes:
      - When half of them are down, the rest go.
      - A Roadman always has a price, and goes as soon as it is met.
    price: {stores_a_head: 1.25}
    spoils: {stores_a_head: 2}
    marks: [Tall, Bald, Young, Coughing, Stout, Hooded, Gray, Sunburnt, Thin, Limping, Loud]
    lines: {falls: "#roadman_falls#", leaves: "#roadman_leaves#", downs: "#roadman_downs#", paid: "#roadman_paid#"}

  - id: pack-leader
    name: Pack Leader
    band: hard
    hp: 8
    text: The dog that the others watch. It has lived this long by going in second.
    scores: {vigor: 12, deft: 12, acuity: 11, resolve: 12}
    physical_defense: 12
    mental_defense: 12
    movement: 7
    initiative: 10
    attacks: [{verb: leaps at, bonus: 4, range: 1, damage: 3}]
    escort: dog
    notes:
      - The pack goes when it does. Left alone on half HP, it leaves.
    price: {stores_a_head: 1.5}
    spoils: {stores_a_head: 2.5, days: 1}
    lines: {falls: "#dog_falls#", leaves: "#dog_leaves#", downs: "#dog_downs#", paid: "#dog_paid#"}

  - id: bruiser
    name: Bruiser
    band: hard
    hp: 8
    text: The big one, who is put in front and has never needed to learn anything else.
    scores: {vigor: 14, deft: 8, acuity: 9, resolve: 11}
    physical_defense: 11
    mental_defense: 10
    movement: 4
    initiative: 8
    attacks: [{verb: swings at, bonus: 4, range: 1, damage: 3, effect: knocks_back}]
    gear: [club]
    escort: roadman
    traits: [robs]
    notes:
      - A blow throws its target 2 Units.
      - The others go when the Bruiser does. Left alone on half HP, the Bruiser leaves.
    price: {stores_a_head: 1.25}
    spoils: {stores_a_head: 2}
    lines: {falls: "#roadman_falls#", leaves: "#roadman_leaves#", downs: "#roadman_downs#", paid: "#roadman_paid#"}

  - id: marauder
    name: Marauder
    band: hard
    hp: 9
    text: A professional in a shirt of road signs, with a short gun and hired help.
    scores: {vigor: 13, deft: 12, acuity: 11, resolve: 12}
    physical_defense: 14
    mental_defense: 11
    movement: 5
    initiative: 12
    attacks:
      - {verb: fires at, bonus: 4, range: 5, damage: 5}
      - {verb: swings the stock at, bonus: 4, range: 1, damage: 3, effect: staggers}
    gear: [cut-down-gun, patched-mail]
    escort: roadman
    traits: [hunts_armed, robs]
    notes:
      - A Marauder deals with the armed first, and with guns before anything else.
      - A blow at arm's length costs its target 1 AP on their next Turn.
      - The help leaves if the Marauder falls. A Marauder left alone on half HP leaves too.
    price: {worth: 2, stores_a_head: 0.5}
    spoils: {worth: 2, stores_a_head: 1.5}
    lines: {falls: "#marauder_falls#", leaves: "#marauder_leaves#", downs: "#marauder_downs#", paid: "#marauder_paid#"}

  - id: grayback
    name: Grayback
    band: boss
    hp: 14
    text: An ox's weight of bristle and bad eyesight, up out of a drain. It is usually after something else.
    scores: {vigor: 15, deft: 14, acuity: 9, resolve: 13}
    physical_defense: 15
    mental_defense: 12
    movement: 10
    initiative: 14
    attacks: [{verb: charges, bonus: 5, range: 2, damage: 5, charge: 10, effect: knocks_back}]
    wounds: 2
    wound_penalty: 5
    traits: [drags]
    notes:
      - Its charge covers 10 Units, and throws its target 2.
      - By winning a Contest of Vigor it drags somebody downed 4 Units into the dark.
      - Twice it gets up from 0 HP with 7, each time 5 worse in both Defenses. The third time it is dead.
      - Once roused it cannot be bought, but it does not follow a crew that runs.
    spoils: {stores_a_head: 2.5, days: 1}
    lines: {falls: "#grayback_falls#", downs: "#grayback_downs#"}

  - id: tithe
    name: The Tithe
    band: boss
    hp: 20
    text: Barn-high and older than the towns, it collects from the road as a landlord would. Carters budget for it.
    scores: {vigor: 17, deft: 12, acuity: 8, resolve: 16}
    physical_defense: 16
    mental_defense: 14
    movement: 9
    initiative: 11
    attacks: [{verb: reaches for, bonus: 6, range: 2, damage: 6, effect: takes}]
    howl: 6
    wounds: 3
    traits: [returns, settles]
    notes:
      - Its voice is one roll at +6 against every Mental Defense, for a step down on Spirit.
      - If it hits somebody who is already downed, it leaves with them.
      - At 0 HP it takes a Wound and withdraws, to come back next Leg with 10 HP. A fourth Wound would kill it.
      - With nobody in reach it is content with the animal, the vehicle or the Stores.
    price: {stores_a_head: 2}
    flight: {stores_a_head: 3}
    spoils: {stores_a_head: 3}
    lines: {falls: "#tithe_falls#", downs: "#tithe_downs#", paid: "#tithe_paid#"}
