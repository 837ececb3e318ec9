# Improvised Legs happen in these, as well as in the built-in places that could be anywhere.
format: 1
kind: wasteland/improvised-places
entries:
  - id: lava-tube
    tags: [narrow]
    regions: [drifts, vents]
    text: The road takes to an old lava tube, round as a gullet and one sledge wide.
    words: {spot: [tube], cover: [a side pocket]}
    looks:
      around: Drips of stone hang from the roof, stopped just as they were about to fall.
      tube, lava, walls: Glazed like a jug, and faintly warm.
  - id: scalding-brook
    tags: [gap, water]
    regions: [vents, drifts]
    text: "A stream crosses the road, deep, #color#, and too hot to put a hand in."
    words: {spot: [stream], cover: [the steam], color: [milky blue, bright orange]}
    looks:
      around: "#the_mountain#. Everything near the water has a crust on it."
      stream, water, hot, deep: It would do an egg in four minutes.
    negative: {text: "#who# is splashed.", cost: {hp: 1}}
  - id: gray-plain
    tags: [open]
    regions: [drifts, vents]
    text: "The ash lies level to the horizon, with here and there #tip# sticking out of it."
    words: {spot: [drifts], cover: [a dormer], tip: [a chimney pot, a weathercock, the top of a street lamp]}
    looks:
      around: "#the_mountain#. Your tracks are the only thing that has happened here."
      ash, drifts, chimney, weathercock, lamp: There is a town about twenty feet down.
    find: {text: "A gutter just under the surface has caught #leg_salvage#.", gain: {worth: 1}}
  - id: cinder-cone
    tags: [slope]
    regions: [drifts, vents]
    text: The track climbs a hill of cinders that was not here when the map was drawn.
    words: {spot: [cone], cover: [a blowhole]}
    looks:
      around: "#the_mountain#. This is one of its children."
      hill, cone, cinders: They chink like money, and take back half of each step.
  - id: bomb-shelter
    tags: [halt, building]
    regions: [drifts, vents]
    text: A stone shelter stands by the track, with a roof six feet thick and dents in that.
    words: {spot: [shelter], cover: [the porch]}
    looks:
      around: "#the_mountain#. Rocks the size of sheep lie about, each in its own dish."
      shelter, roof, dents, building: The larger dents have dates painted by them.
  - id: upper-floors
    tags: [town]
    regions: [drifts, vents]
    text: "#place# adds a story every five years, and the old front doors are far below."
    words: {spot: [street], cover: [a stairwell]}
    looks:
      around: Everybody is carrying a broom, including the babies.
      story, doors, town: You go in by what was built as a skylight.
