format: 1
kind: dungeonpunk/dangers
entries:
  - id: bridgeless-troll
    title: The Troll Without a Bridge
    teaser: a ford with something large sitting in it
    situation: >-
      A flood took the troll's bridge, so he has taken to lying across the ford and charging people to walk on him.
      Halfway over he raises the toll. He has your scent now, and is getting up. The old keystone lies in the
      shallows, with a mason's mark he keeps polished.
    wants: {the troll: "to be a troll with a bridge again, and meanwhile to eat."}
    facts: [He is slow to turn to his left., Both abutments are sound and most of the arch is lying in the river.]
    quiet: Ask whoever has said least what the troll has kept from earlier travelers.
    goal: Everyone on the far bank with the troll behind them.
    foe:
      name: the troll
      hp: 12
      harm: "The troll swings a length of parapet, and #who# is under it."
      beaten: He sits down in the current and slowly goes the color of the other rocks. His takings are in his cheek.
      spoils: {coin: 5}
    acts:
      - {do: Trip him with a drift log, stat: str, tool: crowbar, risk: {damage: serious},
         done: "#who# gets the log behind his knees, and the river stops for a moment to go round him.",
         harm: "A hand the size of a door closes on #who# and squeezes."}
      - {do: Run the length of his back, stat: dex, tool: rope, risk: {damage: standard},
         done: "#who# goes up the spine, over the head and onto the far bank, trailing a line.",
         harm: "He shrugs, and #who# lands on what is left of a pier."}
      - {do: Dispute his right to the toll, stat: int, risk: {hours: 2},
         done: "#who# points out that the charter says bridge. He gets it out to check.",
         harm: "He knows the charter by heart, and recites it with the schedules."}
      - {do: Admire the bridge that was, stat: cha, risk: {rations: 2},
         done: "#who# asks about the cutwaters. He describes them with both hands, and leaves the ford open.",
         harm: "Grief makes him hungry, and he helps himself from #who#'s bag."}
    price: {id: pay, do: Pay what he asks, loss: {rations: 4},
            text: "He eats it sack and all, lies down again, and asks you to wipe your feet."}
    trick: {id: rebuild, do: Help him set the first stones of a new arch, loss: {hours: 2},
            opened_by: [keystone, rebuild, build, mason, arch, repair, abutment],
            text: "He holds up the whole span while you wedge the keystone. You are its first traffic, and go free."}
    worse: He pulls up a mooring post and tries its weight.
    won: When you look back he is lying down again, practicing being level.
    lost: He throws your supper after you, less the meat, and you go upstream to look for another ford.
    toll: {hours: 3, rations: 2}
