format: 1
kind: wasteland/cards
entries:
  # A whole card. #bridge_smell# rolls on bridge-smell.txt.
  - id: bee-bridge
    kind: crossing
    title: The Bee Bridge
    teaser: a covered bridge that hums
    cast:
      keeper: {group: settlements, wants: To bring the colony through to spring.}
    situation: >-
      The only bridge is a covered one, and bees have filled it from the rafters to about chest
      height. #keeper_full# takes the honey and sleeps at the near end. The air smells of #bridge_smell#.
    goal: The load across the river.
    facts:
      - The bees are quiet after dark.
      - The comb on the left side is old, and empty.
    looks:
      around: Heather in flower to the skyline, and one bee on every sprig.
      bridge, river, rafters: Forty feet of tarred plank over a river too fast to wade.
      bees, comb, honey: The comb hangs in curtains. There is a yard of clear air underneath.
    asks:
      keeper, beekeeper:
        bees, smoke, honey: Smoke them and they will leave for good. They are easily offended.
        else: Keep your voice down.
    ways:
      - id: smoke
        do: Smoke them out and walk through
        style: quick
        check: {attribute: acuity, skill: survival}
        wrongs: keeper
        toll: "#keeper# loses the colony"
        deed: you smoked the bees out of the bridge
        success: "The swarm leaves downriver. #keeper# follows it along the bank with an empty box."
        failure: The smoke blows back at you, and the bees come with it.
      - id: crawl
        do: Crawl under the comb after dark
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {days: 1}
        success: "#lead# goes first, on elbows. Everything you own is sticky for a week."
        failure: A pack frame catches the lowest comb, ten feet in.
    beats:
      - job: guard
        do: Seal the food
        check: {attribute: deft, skill: handling}
        success: "#who# ties off every sack twice."
        failure: The bees find the dried fruit, and tell the others.
      - job: help
        do: Watch how they come and go
        check: {attribute: acuity, skill: survival}
        success: "#who# finds that the left side is old comb, and empty."
        failure: "#who# watches from too close, and has one eye left to do it with."
      - job: scrounge
        do: Ask for the broken comb
        check: {attribute: resolve, skill: barter, dt: 8}
        success: "#keeper# fills a pot with what fell in the heat."
        failure: It is all promised to a brewer.
    price:
      do: Leave them the fruit
      cost: {stores_a_head: 0.5}
      paid: The sack is humming by the time you are across.
      refused: You get the sack back, and spend the afternoon in the river.
    positive: {text: "#keeper# knows the road ahead by the taste of the honey.", gain: {rumor: true}}
    negative: {text: "One gets inside #who#'s collar.", cost: {hp: 1}}
    find: {text: A cake of clean wax has fallen between the planks., gain: {worth: 1}}
    ignored: You walk upstream until the river is small enough to step over.

  # A sketch. The GM makes up the ways and the beats.
  - title: The Walking Cairn
    situation: >-
      The cairn that marks the path has been moved in the night, stone by stone, and now points into the bog.
