format: 1
kind: wasteland/cards
entries:
  - id: eel-lock
    kind: crossing
    title: The Eel Lock
    teaser: a canal with one lock gate left standing
    regions: [valley]
    cast:
      trapper: {group: settlements, wants: To keep the lock full until the eels have run.}
    situation: >-
      The canal bridge is down. The lock beside it is brim full, because #trapper_full# keeps a
      winter's eels in it, and drained it would be a paved ramp. A counterweight hangs from a
      rusted gantry on the towpath.
    goal: Everyone and the load on the far towpath.
    facts:
      - The paddles still turn, and anyone could wind them.
      - The gantry once swung a footbridge, which is lying in the nettles.
    hazard: {text: Every stone is slick with weed., unless: [rope]}
    ways:
      - id: drain
        do: Wind the paddles and walk across the floor
        style: quick
        check: {attribute: vigor, skill: labor}
        wrongs: trapper
        toll: "#trapper# loses the eels"
        deed: you let a winter's eels out of the lock
        success: "The eels leave first. You cross on wet brick while #trapper# counts what is left."
        failure: One paddle shears. The eels get out through it and the water mostly stays.
      - id: gate
        do: Hand the load along the top of the gate
        style: slow
        check: {attribute: deft, skill: athletics}
        cost: {stores_a_head: 0.5}
        gear: [frame-pack]
        success: "The beam is a boot wide. #lead# makes nineteen trips and drops only the flour."
        failure: The gate shifts on its heel, and nobody will step on it a second time.
        harm: {hp: 2}
      - id: swing
        do: Hang the old footbridge back on its gantry
        opened_by: [gantry, counterweight, weight, crane, footbridge, swing]
        opened_with: [tool-roll]
        hint: Nobody hangs a counterweight to balance nothing.
        cost: {fatigue: 1}
        success: It takes a pin and a lot of eel grease. The bridge comes round like a door.
    beats:
      - job: guard
        do: Keep the load back from the edge
        check: {attribute: vigor, skill: handling}
        success: "#who# chocks everything twice, and the coping stones hold."
        failure: A coping stone tips, and a sack slides down to a ledge over the water.
      - job: help
        do: Work out which timbers are sound
        check: {attribute: acuity, skill: mechanics}
        success: "#who# raps along the oak and chalks the parts that ring."
        failure: "#who# vouches for a beam that is mostly moss."
      - job: scrounge
        do: Dicker for smoked eel
        check: {attribute: resolve, skill: barter, dt: 8}
        success: Yesterday's batch is over-smoked and goes cheap.
        failure: The price starts at your boots and goes up.
    price:
      do: Leave the sack on the ledge
      cost: {stores_a_head: 1}
      paid: The rats have found it before you are out of sight.
      refused: You fish for it until dark, and end the day on the bank where you began.
    positive: {text: A bargeman's mileage board still lists what lies ahead., gain: {rumor: true}}
    negative: {text: "An eel has #who# by the thumb and takes some persuading.", cost: {hp: 1}}
    find: {text: A brass windlass is sunk in the towpath mud., gain: {worth: 1}}
    ignored: You follow the canal until it silts up, and cross it as a field.
