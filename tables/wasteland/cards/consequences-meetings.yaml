format: 1
kind: wasteland/cards
entries:
  - id: digger-drains-the-road
    kind: crossing
    title: Steady Work
    teaser: a trench across the road, and a digger you have met
    after: wronged
    follows: well-that-must-not-finish
    situation: >-
      A drainage trench cuts the road, ten feet deep and beautifully square. The man at the bottom is
      #person_full#, who had a bed at #where# until you told them about their well. He sleeps down there
      now, under a door. Other travelers get a plank. He looks up, sees who it is, and draws the plank
      in.
    goal: Everyone and the load across the trench.
    facts:
      - He is paid by the yard, and the gang boss does not supply lodging.
      - The side walls are shored. The spoil is piled loose along the near lip.
    hazard: {text: The near lip is undercut., unless: [rope, camp-tools]}
    looks:
      around: Flat wet fields, a long ridge of spoil, and a peddler wiping his feet on the far side.
      trench, deep, wide, road, jump, end: Ten deep and twelve across. It runs out of sight both ways, dead straight.
      door, bed, blanket: It is leaned over a shelf cut in the clay. There is a nail in it for his hat.
      plank, ladder: He is sitting on it.
      spoil, lip, dirt, walls: A week's digging, piled loose on your side. A crack runs along the turf behind it.
      travelers, peddler, boss: They have all been told. The peddler will not meet your eye.
      person, digger, man: "#person# is thinner, and somebody has stopped mending his shirt."
    asks:
      person, digger, man:
        plank, cross, way, pass: It's resting.
        well, village, happened, sorry: They had water in two days. Gave me a vote of thanks and my bag.
        want, need, help, sleep, door, bed, home: I had a quilt there. I had my own cup.
        trench, end, far, work, pay: Paid by the yard. It's a bad way to dig. You get finished.
        else: Mind the edge. Or don't.
    own:
      success: "You are on the far side, yellow with clay. #person# squares up the place where you climbed out."
      failure: "You slide back down the spoil on the side you began. #person# lies down and pulls the door over."
    talk:
      - {trait: blunt, urges: fill, text: "Dirt's there. Hole's there."}
      - {trait: homesick, urges: hut, text: "Under a door! We gave the dog better than that at home."}
      - {trait: meek, after: fill, text: "I think that was his cup I stepped on. Sorry. I'm sure it was."}
    ways:
      - id: fill
        do: Shovel his spoil back in and walk over
        like: [fill in the trench, push the dirt back]
        style: quick
        check: {attribute: vigor, skill: labor}
        wrongs: person
        toll: "#person# loses a week's yardage"
        deed: you filled in the trench he was living in
        success: He gets his blanket out in time. You cross on top of the door.
        failure: He can throw it out faster than you can throw it in, and he aims.
        harm: {hp: 2}
      - id: around
        do: Find where the trench ends
        like: [walk along the trench, go around the end]
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {stores_a_head: 0.5}
        gear: [compass, binoculars]
        success: It ends three miles and one dinner off, in a bog. He has had nothing else to do with his evenings.
        failure: It forks. Both forks join other trenches, and by dusk you are looking down at him again.
      - id: hut
        do: Buy boards and build him a hut with a bed
        like: [make him a shelter, put up a cabin for him]
        style: slow
        check: {attribute: deft, skill: salvage}
        cost: {days: 1, worth: 1}
        gear: [tool-roll, camp-tools]
        settles: true
        toll: "#person# gets a roof"
        success: You hang his door on it last. He opens and shuts it several times, then goes and gets the plank.
        failure: He looks at the footings, pushes one wall with a finger, and climbs back down before it lands.
    beats:
      - job: guard
        do: Keep the load back from the lip
        check: {attribute: acuity, skill: survival}
        success: "#who# sees the crack in the turf and drags everything behind it."
        failure: A yard of road lets go, and your food bag lands beside his bed.
      - job: help
        do: Hear him out
        check: {attribute: resolve, skill: nerve}
        success: "There was a child at #where# who called him uncle. #who# listens to all of it, and he stops throwing clods."
        failure: "#who# points out that the village did need the water."
      - job: scrounge
        do: Pick roots out of the spoil
        check: {attribute: deft, skill: survival, dt: 8}
        success: He has cut through a lost potato field and not noticed.
        failure: They are all bindweed.
    price:
      do: Lose a food bag into the trench
      cost: {stores_a_head: 1}
      paid: He eats slowly, looking at you. It is not as good as his landlady's.
      refused: You climb down for it, and he takes the ladder off to another job.
    positive: {text: "The gang boss has surveyed the next ten miles and left the plan under a stone.", gain: {rumor: true}}
    negative: {text: "A spadeful meant for the heap finds #who#, stones and all.", cost: {hp: 1}}
    find: {text: The trench has sliced an old cable as thick as a wrist., gain: {worth: 2}}
    ignored: You turn back to the last fork. Behind you the plank slides out for a peddler.

  - id: geese-know-their-mother
    kind: passage
    title: Mother
    teaser: a flock of young geese that will not be driven
    brief: true
    after: helped
    follows: eggs-on-the-manifold
    situation: >-
      Twenty-seven young geese come down the road at a run, screaming with joy. They hatched in your
      shirt, and will follow nothing else. Behind them limps #person_full#, their owner, who has a pond
      and a shed waiting ten miles along your way and cannot get them there. They sit down around your
      feet.
    goal: The flock at its pond, and you past it.
    facts:
      - Any of your shirts will do, worn by anyone, so long as it is not washed.
      - They sit down whenever they lose sight of it, and must be answered when they call.
    looks:
      around: Hedges, a cottage or two, and down drifting along the lane like snow.
      geese, flock, birds, goslings, feet: Half fluff and half feather. One is trying to get back into the shirt.
      shirt, clothes: It has not been washed since. They would follow it on anybody.
      pond, shed, road, far, miles: Ten miles, two villages and a good many dogs.
      crates, crate: The owner has brought three, and been unable to get a goose to stay in one without you.
      person, owner, limp: "#person# is bruised from the knee down, at exactly beak height."
    asks:
      person, owner:
        geese, follow, why, shirt, happened: I feed them. I sit up with them. They look straight past me, down the road.
        want, need, help, pond, way, pay: Get them to the water and there's sausage in it. You have to answer when they call.
        limp, leg, hurt: The big one. I wore a shirt like yours, and he found out.
        else: Could you say it lower? They think you're leaving.
      geese, goose:
        else: (All twenty-seven answer.)
    own:
      success: "They see the pond, and for a moment forget you entirely. #person# motions you to go now, and not to look back."
      failure: "You turn around after a mile. They are sitting in the road in a ring, calling, and #person# is in the middle of it."
    talk:
      - {trait: gentle, text: "They remembered. That one's got my button."}
      - {trait: hungry, urges: crate, text: "I'm only saying they'd travel quieter in a pie."}
      - {trait: showy, after: mother, text: "Ten miles in character, and the house in tears. I'm envious."}
    ways:
      - id: mother
        do: Wear the shirt and honk for ten miles
        like: [lead the geese to the pond, walk ahead and call them]
        style: quick
        burden: true
        check: {attribute: resolve, skill: handling}
        cost: {fatigue: 1}
        gain: {stores: 3}
        settles: true
        success: "#lead# goes through two villages bent double, calling, and wades into the pond. #person# pays in smoked sausage and keeps the shirt."
        failure: "#lead# gets one note wrong, and it is the note for hawk. They are in six different fields."
      - id: crate
        do: Crate them and carry them in relays
        like: [carry the geese, box them up]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gain: {stores: 3}
        gear: [frame-pack, handcart, wagon]
        settles: true
        success: "They ride with their heads out, nibbling your ears. #person# empties the shed's larder for you while they are not looking."
        failure: Each lot you deliver follows you back for the next. At dark they are all where they started.
    beats:
      - job: guard
        do: Count heads at every gateway
        check: {attribute: acuity, skill: handling}
        success: "Twenty-seven each time, once #who# learns to look inside the load."
        failure: Twenty-four. A cottage you passed has its door shut and its pot on.
      - job: help
        do: Keep the farm dogs back
        check: {attribute: deft, skill: marksmanship}
        success: One clod on the nose of the first dog, and word gets around.
        failure: The geese see the stone go and run after it.
      - job: scrounge
        do: Sell rights to the down in advance
        check: {attribute: resolve, skill: barter, dt: 8}
        success: "A quilter pays in oatcake, and #person# waves it over to you."
        failure: The sample bites the customer.
    price:
      do: Buy back three strays with trade goods
      cost: {worth: 2}
      paid: The cottager has never seen them before, and names a figure for each.
      refused: The rest will not stay without them. The whole flock goes back to the cottage, and you have to follow.
    positive: {text: "One of them falls asleep on #who#'s foot, making a small noise like a kettle.", gain: {step_up: spirit}}
    negative: {text: "They expect Mother to feed them, and have found out how the sack opens.", cost: {stores: 1}}
    find: {text: "#person# kept the hauler's lamp, and says you may as well have it.", gain: {item: lantern}}
    ignored: You get over a wall that they cannot. The calling carries a long way.
