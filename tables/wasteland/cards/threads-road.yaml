# The Legs of the threads in threads/road.yaml.
format: 1
kind: wasteland/cards
entries:
  - id: fog-bell
    kind: passage
    thread: fog-bell
    when: {journey: [1, 2, 3]}
    title: The Fog Bell
    teaser: a moor where it is foggy two days in three
    regions: [hills, coast, valley]
    cast:
      ringer: {}
    situation: >-
      The moor road is nine miles of the same tussock, and the fog is down. At the near end #ringer_full# keeps a
      hand bell on a post, and rings it every quarter hour for anybody who is out there. Just now #ringer_they#
      is asleep. With that bell up ahead, one of you could find the road and call the rest along it.
    goal: Everyone on the far side of the moor.
    facts:
      - The bell lifts off its hook. Nobody who crossed with it would walk it back.
      - The road is a hand higher than the bog, and can be felt with a stick.
    looks:
      around: White, wet and quiet. You can see the post, the hut, and about four tussocks.
      bell, post, hook: A school bell, with the handle worn thin. It lifts straight off its hook. The post has a tally on it, of people rung in.
      fog, weather, sky: It has been down since Tuesday. A shout goes ten yards in it, and the bell three miles.
      road, moor, tussock, far, stones: Nine miles, and a hand higher than the bog. A stick can tell the difference, though an eye cannot.
      bog, peat, deep: It takes a six-foot pole and keeps it.
      hut, sandglass, clock: A sod hut, and a sandglass that has just run out. A tame curlew is standing in the frying pan.
      ringer, keeper, sleeper: "#ringer# sleeps sitting up, in fourteen-minute pieces, and has for years."
    asks:
      ringer, keeper:
        bell, borrow, take, lend: "(#ringer# murmurs, without waking, that there is only the one.)"
        road, moor, way, cross, fog: "(Keep it behind you, says #ringer#, asleep. If it's in front, you've turned round.)"
        who, anybody, out, why, want, need: (A drover is due over this week, it seems. The rest is a snore.)
        else: "(#ringer#'s right arm goes up and down twice, and settles.)"
    own:
      success: The ground hardens, and a wall comes out of the fog. Far behind you, very small, the quarter hour is rung.
      failure: "After five hours you hear a bell ahead and hurry toward it. It is the same one, and #ringer# has the kettle on."
    talk:
      - {trait: traveled, urges: bell, text: "I crossed Black Ardle behind a bell. Twelve miles, and dry feet."}
      - {trait: superstitious, urges: stick, text: "Take a bell off its post and you'll hear it the rest of your life."}
      - {trait: meek, after: bell, text: "There wasn't anyone behind us, was there? No. Sorry."}
    ways:
      - id: bell
        do: Take the bell and go ahead with it
        like: [steal the bell, borrow the bell and scout ahead]
        style: quick
        burden: true
        check: {attribute: acuity, skill: navigation}
        cost: {fatigue: 1}
        wrongs: ringer
        toll: "#ringer#'s post has no bell"
        deed: you took the fog bell off its post
        then: {bell: taken}
        otherwise: {bell: taken}
        success: "#lead# is a small clear noise a hundred yards ahead all day, and never once off the road."
        failure: "The fog hands the sound about. #lead# follows an echo of it in a ring, and comes down on the wrong side."
      - id: stick
        do: Feel along the road with a stick
        like: [probe the way with a pole, tap along the road slowly]
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {days: 1}
        success: "#lead# taps out nine miles. Behind you #ringer# wakes, and the bell keeps you straight for the first three."
        failure: The road and the bog agree on a level for half a mile, and you take the bog.
    beats:
      - job: guard
        do: Keep everything to the crown of the road
        check: {attribute: vigor, skill: handling}
        success: "#who# steers by the sound underfoot, and nothing gets wet."
        failure: The verge gives, and a sack goes into the peat as far as its neck.
      - job: help
        do: Count paces between the marker stones
        check: {attribute: acuity, skill: navigation}
        success: "They are four hundred apart. #who# calls each one before it shows."
        failure: "#who# counts a sheep as a stone, and it moves."
      - job: scrounge
        do: Pick crowberries along the verge
        check: {attribute: acuity, skill: survival}
        success: They taste of very little, and there are a great many.
        failure: "What #who# has been picking was left by the sheep."
    price:
      do: Give the bog a sack
      cost: {stores_a_head: 1}
      paid: It will keep there for a thousand years.
      refused: You dig it out by dusk, and have to go back to the post to find the road again.
    positive: {text: "For a minute the fog lifts, and #who# sees the whole of tomorrow laid out below.", gain: {rumor: true}}
    negative: {text: "#who# goes into a peat hole up to the ribs.", cost: {fatigue: 1}}
    find: {text: Somebody who did not hear the bell has left a good lantern., gain: {worth: 1}}
    ignored: You wait for a clear day, and when none comes you go round by the low road.

  - id: lost-drover
    kind: meeting
    thread: fog-bell
    when: {bell: taken}
    priority: 1
    title: Two Nights Out
    teaser: a drover with a long halter and nothing on the end of it
    cast:
      drover: {group: convoys, wants: To know why the bell stopped.}
    situation: >-
      #drover_full# has stretched a rope across the lane and is searching every load that comes from the moor.
      #drover_they.capitalize# went up there with forty ewes, listened two nights for a bell, and came down with
      six. Yours is the ninth load today, and the first that clinks.
    goal: Past the rope, with or without the bell.
    facts:
      - "#drover# has not slept, and is searching less carefully than this morning."
      - The six ewes are in the next field, and will not go near an open gate.
    sounding:
      do: Ask what will happen to the thief
      check: {attribute: resolve, skill: insight}
      success: "#drover# has not thought that far. #drover_they.capitalize# only wants it up again before the lambs are driven over."
      failure: "#drover# tells you, in order, and asks why you want to know."
    looks:
      around: A lane between stone walls, with other people's belongings laid out along both of them.
      rope, halter, lane: A long halter, tied off to two gateposts. You could step over it, but a load could not.
      ewes, sheep, six, field: They stand in the exact middle of the next field, touching, black to the shoulders with peat.
      load, clink, bell, pack: It is wrapped in a blanket, and speaks whenever anybody shifts a foot.
      carts, line, loads, carters: Eight, repacking. One man has had a cowbell taken from him and given back.
      moor, fog: It lies along the top of the hill behind you, and makes no sound at all.
      dog: It keeps counting the six, and looking round for the rest.
      drover: "#drover# has peat dried to the armpits, and turns over each bundle more slowly than the last."
    asks:
      drover, shepherd:
        ewes, sheep, happened, nights, moor: They went in by ones. You could hear where. I kept thinking, it'll ring in a minute.
        bell, ringer, search, why: Thirty years it's rung. The ringer's up there beating a saucepan, and it doesn't carry.
        thief, want, need, help, punish: I'd like to see the face. I'd like to know what it was wanted for.
        rope, pass, way, clink, load: When I've looked. What's that you've got, that clinks?
        else: Open it up, please.
    own:
      success: "#drover# lets the rope down into the mud and waves you over it, already looking at the next load."
      failure: "#drover# listens with head on one side, not to you but to your load. The rope stays up."
    talk:
      - {trait: sly, urges: pans, text: "Saucepans. Look bored, and nobody breathe in time."}
      - {trait: upright, urges: own, text: "Thirty-four ewes. I will not stand here and clink."}
      - {trait: exacting, after: post, text: "Four feet higher is another half mile of sound. It always wanted that."}
    ways:
      - id: pans
        do: Say that it is saucepans
        like: [lie about the clinking, claim it is only our pots]
        style: quick
        check: {attribute: resolve, skill: deception}
        wrongs: drover
        toll: "#drover# goes on searching"
        deed: you had the fog bell in your load and said it was saucepans
        success: "#drover# begs your pardon and lowers the rope. Another load is already coming down the lane."
        failure: "#drover# asks you to shake one."
      - id: own
        do: Hand it over, and something for the ewes
        like: [give back the bell and apologize, confess and pay for the sheep]
        style: slow
        check: {attribute: resolve, skill: nerve}
        cost: {stores_a_head: 1}
        then: {bell: passed-on}
        otherwise: {bell: passed-on}
        success: "#lead# says it plainly. #drover# holds the bell by the tongue for some time, and then drops the rope."
        failure: "#drover# takes the bell and the food, and leaves the rope where it is."
      - id: post
        do: Go back and hang it, higher than before
        like: [return the bell to the moor, put the bell back on its post]
        style: slow
        learned: true
        check: {attribute: vigor, skill: labor}
        cost: {days: 1}
        helps: drover
        toll: "#drover#'s lambs will hear it"
        deed: you walked back and hung the fog bell on a taller post
        then: {bell: rehung}
        otherwise: {bell: passed-on}
        success: "It takes a day and a larch pole. #drover# walks out a mile to listen, and comes back and nods."
        failure: "The pole will not stand in peat. #drover# takes the bell from you and says to go home by another lane."
    beats:
      - job: guard
        do: Stand between the drover's dog and the food
        check: {attribute: resolve, skill: handling}
        success: "The dog has had two nights of it too, and goes to sleep on #who#'s foot."
        failure: The dog has the bacon under the hedge before anybody has finished talking.
      - job: help
        do: Bring the six ewes in off the road
        check: {attribute: deft, skill: handling}
        success: "#who# counts them through the gate. #drover# counts them again, in case."
        failure: "#who# makes it five."
      - job: scrounge
        do: Trade with the carts that are waiting
        check: {attribute: resolve, skill: barter}
        success: They have been unpacked already, and would sooner sell the cheese than stow it.
        failure: Nobody in the line wants to be seen handing anything to anybody.
    price:
      do: Lose the bacon to the drover's dog
      cost: {stores_a_head: 0.5}
      paid: It is the first thing that has gone right for that dog all week.
      refused: "You go in after it and the dog objects. #drover# ties the rope off for the night."
    positive: {text: "A carter in the line tells #who# what the road is like farther on.", gain: {rumor: true}}
    negative: {text: "#who# finds the rope, at shin height.", cost: {hp: 1}}
    find: {text: Somebody nervous has dropped a spoon in the ditch. It is silver., gain: {worth: 1}}
    ignored: You turn off across the fields, walking softly.
