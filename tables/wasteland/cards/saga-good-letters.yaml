# The Legs of threads/saga-good-letters.yaml.
format: 1
kind: wasteland/cards
entries:
  - id: the-leaving-party
    kind: meeting
    thread: good-letters
    when: {journey: 1, leg: [not 1, not 2]}
    title: The Leaving Party
    teaser: a yellow wagon, and singing
    cast: {usher: {}}
    then: {terms: civil}
    situation: >-
      A yellow wagon has stopped in a sunken lane, with nine people in it on their way to #far#, and a song going. Its
      usher, #usher_full#, a soft-spoken man in gloves, allows nobody on the same road for a day behind him. He is
      sorry. One of the nine is not singing, and keeps looking at a dog that has followed from home.
    goal: Past the wagon, on whatever terms.
    facts:
      - He will not move until you have gone back or promised to wait.
      - Dogs are not allowed at the other end.
    looks:
      around: High banks, bunting, and a hamper that has been packed by nine different mothers.
      usher, man, glove: Sixty or so. He has a kind, ruined face, and does not take the gloves off to eat.
      wagon, yellow, inside, paint: Freshly painted, over many other coats. It has curtains that fasten from outside.
      people, nine, party, passenger, singing: They have the shining look of people who have been picked for something.
      dog, boy, lad: An old collie, with bleeding feet. The lad has told it to go home until he is hoarse.
      lane, bank, hamper, bunting, way: The banks can be climbed, with trouble. There is no room to pass.
    asks:
      usher, man:
        welcome, where, far, place: A good way off. There are pear trees.
        son, letter, back, return, visit: He is very well. People do not come back, as a rule. Would you?
        choose, pick, why, join: I know them when I see them. You are not suited, I am glad to say.
        want, need, help, dog: I should like them to have a happy journey. It is the part that I can do something about.
        else: You are very good to take an interest.
      lad, boy: {else: She has never been left before.}
    talk:
      - {trait: meek, urges: wait, text: "He did ask nicely. It's only that it was so very nicely."}
      - {trait: sly, urges: search, text: "Nobody paints a wagon that color for an honest game."}
      - {trait: gentle, after: dog, text: "Her poor feet. She can have my blanket."}
    own:
      success: "#usher# studies #lead#, and then shows you a side lane that you had not noticed. The singing starts again."
      failure: "#usher# is so very sorry. He watches you all the way back to the crossroads."
    sounding:
      do: Sit with him while they eat
      check: {attribute: resolve, skill: insight}
      success: He cannot look at them when they sing. He has a great many letters to get to their homes, and too few hands that he trusts.
      failure: You have a very pleasant talk, all of it about you.
    ways:
      - id: wait
        do: Give him his day's start
        like: [wait a day, agree, camp here]
        style: slow
        check: {attribute: resolve, skill: endurance}
        cost: {days: 1}
        success: "In the morning #lead# looks for his tracks, and finds that he has been dragging a bush."
        failure: He has left a boy to watch you, who says that you were fidgeting, and that it is to be another day.
      - id: search
        do: Get into the wagon, and go through his papers
        like: [search the wagon, steal his map, sneak a look]
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: usher
        toll: it ends the singing
        deed: you went through his wagon in front of the party
        then: {terms: crossed}
        otherwise: {terms: crossed}
        success: "There is no map. #lead# finds six hundred names, each with a date, and a bottle of something to make him sleep."
        failure: The nine fall on you themselves, in tears, and throw you up the bank.
      - id: post
        do: Offer to drop off some of his letters
        like: [carry the mail, help with the post]
        learned: true
        style: quick
        check: {attribute: resolve, skill: rapport}
        gain: {worth: 1}
        then: {terms: trusted}
        success: "He holds #lead#'s hand in both of his gloves. You may go by, since you are practically staff."
        failure: He thinks not. The last who offered had a kettle.
      - id: dog
        do: Offer to see the dog home
        opened_by: [dog, collie]
        doing: [take, carry, feed, heal, help, adopt, offer, keep]
        hint: There is one thing here that the usher cannot make come out happily.
        cost: {stores: 1}
        helps: usher
        toll: the lad can go with an easy mind
        deed: you took the old dog off his hands
        success: The lad starts singing, badly. The usher has the wagon tipped up on the bank to let you by, and a carter takes her home.
    beats:
      - job: guard
        do: Keep the party out of your provisions
        check: {attribute: resolve, skill: nerve}
        success: "#who# explains that some people will still be needing theirs."
        failure: They have been told that all things are in common now, and have made a start on yours.
      - job: help
        do: Learn the song
        check: {attribute: resolve, skill: rapport}
        success: "It has thirty verses, all about fruit. #who# is soon one of the family."
        failure: "#who# asks what happens in the last verse, and nobody has been taught it."
      - job: scrounge
        do: Accept what they will not be needing
        check: {attribute: resolve, skill: barter}
        success: They are giving everything away.
        failure: "#who# is given a comb and a great deal of pity."
    price:
      do: Stand the party a farewell dinner
      cost: {stores_a_head: 1}
      paid: They promise to write.
      refused: You take it back out of their hands, and the usher asks you to leave the lane.
    positive: {text: "One of the nine has just come over the road ahead, and tells #who# about it.", gain: {rumor: true}}
    negative: {text: "#who# has the song on the brain for two nights.", cost: {fatigue: 1}}
    find: {text: Somebody has thrown a purse in the hedge as a gesture., gain: {worth: 1}}
    ignored: You go back, and around. You can hear them for miles.

  - id: freight-for-welcome
    kind: crossing
    thread: good-letters
    when: {journey: 2, leg: [not 1, not 2]}
    title: Freight
    teaser: a dray stuck across a causeway, with no name on it
    cast:
      carter: {group: convoys, wants: To keep the best-paid run on the road.}
    then: {freight: seen}
    situation: >-
      A dray has gone through the causeway up to its axles, and there is bog on both sides. #carter_full# has taken the
      labels off everything, but one has stuck to a boot, and it says #far#. Eight oxen stand by, with nothing firm to pull from.
    lines:
      - {when: {truth: pit}, text: "The sheet has slipped. It is all lamp oil and rope."}
      - {when: {truth: ward}, text: "The sheet has slipped. It is all lamp oil and linen."}
      - {when: {truth: ship}, text: "The sheet has slipped. It is all linen and rope."}
    goal: Past the dray, and a word with its driver if you can get one.
    facts:
      - Unloaded, it would come out easily.
      - The waybill is in the carter's hat.
    looks:
      around: Bog cotton, a line of old fence panels, and a very long way to anywhere.
      carter, driver, boot, hat, label: "#carter# keeps touching the hat, and has better boots than a carter should."
      dray, load, sheet, wheel, axle, rope, linen, oil: Four tons, and all of the best quality.
      ox, oxen, team: They have brass on their horns, and are enjoying the rest.
      bog, causeway, deep, side: It takes a pole to the end and wants more.
      fence, panel, hurdle: Steel mesh, ten feet by six, lying flat. The bog has not swallowed them in fifty years.
    asks:
      carter, driver:
        welcome, where, far, place, people: I leave it at a gate. I have never been in, and I am paid not to mind.
        usher, load, why: He orders and I haul.
        want, need, help: I want to be out of this before anybody sees me.
        else: You never met me.
    talk:
      - {trait: exacting, urges: unload, text: "Take the load off, then lift. There's no second method."}
      - {trait: sly, urges: hat, text: "The whole hand's in that hat, and the wind's getting up."}
      - {trait: traveled, after: panels, text: "They do the same at Sallow Moss. Four miles of bedsprings."}
    own:
      success: "You are on the far side of the dray. #carter# asks you twice to forget it."
      failure: "The dray settles another foot. #carter# is glad to see you turn back."
    ways:
      - id: unload
        do: Unload it, dig it out, and share a bottle
        like: [help the carter, pull the dray out, dig]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {days: 1}
        helps: carter
        toll: "#carter# keeps the run"
        deed: you dug four tons out of a bog and asked only questions
        then: {freight: searched}
        success: "By the second cup #carter# has to tell somebody, and #lead# is nearest."
        lines: &waybill
          - {when: {truth: pit}, text: "The dray always comes away heavier than it went, under a sheet that is tied down for it."}
          - {when: {truth: ward}, text: "Nobody comes to the gate. The pay is left on a stone, in a bowl of vinegar."}
          - {when: {truth: ship}, text: "Six hundred have gone there, and it takes no more flour than it did for the first forty."}
        failure: It comes up a foot and goes down two. You are not offered the bottle.
      - id: hat
        do: Climb over the load, and lift the waybill
        like: [steal the hat, take the papers, clamber over]
        style: quick
        check: {attribute: deft, skill: athletics}
        wrongs: carter
        toll: "#carter# loses the run"
        deed: you trampled the freight and stole the waybill
        then: {freight: searched}
        success: "#lead# reads it on the far side. The carter has been making notes in the margin."
        lines: *waybill
        failure: The load shifts, and pitches you off on the side that you came from.
      - id: panels
        do: Lay the fence panels around it for a road
        opened_by: [fence, panel, hurdle, mesh]
        doing: [use, put, build, lay, walk, take, make]
        hint: Something out there has been lying on top of the bog for fifty years.
        cost: {fatigue: 1}
        helps: carter
        toll: the oxen get a footing
        deed: you laid a road that got the dray out
        success: It is like walking on a bed. The oxen follow you onto it, dragging the dray out behind them.
    beats:
      - job: guard
        do: Keep your own load on the causeway
        check: {attribute: vigor, skill: handling}
        success: "#who# backs everything up to where the stones are sound."
        failure: The edge crumbles, and a sack sits on the bog, thinking about it.
      - job: help
        do: Keep the oxen quiet
        check: {attribute: resolve, skill: handling}
        success: "#who# finds the leader, and the place behind its ear."
        failure: "#who# says a word that turns out to mean back."
      - job: scrounge
        do: Pick cranberries
        check: {attribute: acuity, skill: survival}
        success: They are thickest where it is least safe, and worth it.
        failure: "#who# comes back with one boot."
    price:
      do: Feed a sack to the bog
      cost: {stores_a_head: 1}
      paid: It makes up its mind all at once.
      refused: You get it back with a pole, by which time the causeway has gone where you were standing.
    positive: {text: "The carter's own road notes are excellent, and #who# has a look.", gain: {rumor: true}}
    negative: {text: "An ox leans on #who#, without malice.", cost: {hp: 1}}
    find: {text: A brass horn tip has come off in the mud., gain: {worth: 1}}
    ignored: You go back, and around the bog. The carter is putting the sheet straight.

  - id: the-one-who-came-back
    kind: meeting
    thread: good-letters
    when: {journey: 4, leg: [not 1, not 2]}
    title: The One Who Came Back
    teaser: a farm where they have shut something in the barn
    cast:
      stray: {}
      farmer: {group: settlements, pronoun: he, wants: To go on believing the letters.}
    then: {stray: heard}
    situation: >-
      #stray_full# has come home from #far#, and her father, #farmer#, has shut her in the barn and sent for the usher.
      He had a letter from her only last week, and she was well. He has closed the lane until it is sorted out. She
      talks to you through the boards.
    lines:
      - when: {truth: pit}
        text: >-
          "Stand between me and the light. I came up the air shaft. It took two days." She coughs, and wipes the wall. "Do not
          let them have anybody small. They use the small ones for the narrow places."
      - when: {truth: ward}
        text: >-
          "Do not touch the wood where I have. I only wanted to see the place once more." She has walked two hundred miles with a
          nail through her shoe, and did not know. "They are kind there. I wish that they were not so kind."
      - when: {truth: ship}
        text: >-
          "I did all my letters. I helped to sew the big sheet. Then it was the morning, and I hid in the shed, and
          watched it get smaller." She is quiet. "It was so badly made. None of us had ever seen one."
    goal: Up the lane, with her or without her.
    facts:
      - The usher will be here by night.
      - She does not know that her mother's grave is behind the house.
    looks:
      around: A neat farm, with a framed letter in the porch where a text would be.
      stray, woman, daughter, board: You can see one eye, steadier than you expected.
      farmer, father, man, gun: He has a gun, and last week's letter in the same hand.
      barn, door, bar, lock, loft: Barred from outside. The loft door is too high to jump from.
      letter, porch, frame: It sends her love to her mother, and hopes that the leg is better.
      grave, house, mother, lane: Behind the house, about a year old. He has not liked to put it in a letter.
    asks:
      stray, woman, daughter:
        usher, why: He will have cried when he found me gone. He will still fetch me.
        son, boy, brother: The one who grumbled? I knew him. I liked him.
        want, need, help: I want Dad to look at me. And where is Mam?
        else: You can believe me or the post.
      farmer, father, man:
        daughter, barn, why, happened: "My daughter is at #far#, and is very well. I do not know who that is."
        else: It will all be explained.
    talk:
      - {trait: homesick, urges: father, text: "He's her dad. He only wants walking as far as the door."}
      - {trait: blunt, urges: bar, text: "One bar. One old man. Go."}
      - {trait: gloomy, after: usher, text: "She'll write, I expect."}
      - {trait: restless, urges: bar, text: "The usher's coming, tonight, he's coming now, it's one plank."}
      - {trait: gentle, after: father, text: "He's taken his hat off to her. Oh, look at him."}
      - {trait: meek, failed: others, text: "She's stopped talking. I think she heard what he said."}
    own:
      success: "The lane is open, and so is the back of the barn. #stray# has not waited to thank anybody."
      failure: "You are still at it when the yellow wagon comes, and #farmer# holds the gun on you until it has gone."
    sounding:
      do: Find out why he will not look
      check: {attribute: resolve, skill: insight}
      success: He put her on the wagon himself, when she wanted to stay. He has two more there.
      failure: He reads you the letter, and then starts it again.
    ways:
      - id: father
        do: Stay with him until he will open the door
        like: [persuade the farmer, reason with her father, talk him round]
        style: slow
        check: {attribute: resolve, skill: rapport}
        cost: {days: 1}
        helps: stray
        toll: she is believed
        deed: you got her father to open the barn
        then: {stray: safe}
        success: "When the usher comes, #farmer# tells him that it was only a tramp. #lead# is holding his other arm."
        failure: He very nearly does. Then there is a yellow wagon in the lane, and he looks so relieved.
      - id: bar
        do: Get the bar off, and run with her
        like: [break her out, open the barn, rescue her]
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        helps: stray
        toll: she goes free, and the usher will know
        deed: you broke her out of her father's barn
        then: {stray: safe, terms: crossed}
        success: "He fires over #lead#'s head, a long way over. She knows a shepherd's hut, and will be there when you want her."
        failure: The bar sticks. He marches you back down the lane, apologizing.
      - id: usher
        do: Help him to keep her until the usher comes
        like: [hand her over, wait for the usher, side with the farmer]
        style: quick
        gain: {stores_a_head: 1}
        wrongs: stray
        toll: she goes back
        deed: you heard her through the boards and left the bar on
        then: {stray: returned, terms: trusted}
        success: The usher wraps her in his own coat. Her father gives you a ham, and waves until they are out of sight.
      - id: others
        do: Ask him about the other two
        like: [remind him of his other children]
        learned: true
        style: quick
        check: {attribute: resolve, skill: nerve}
        helps: stray
        toll: she is believed
        deed: you got her father to open the barn
        then: {stray: safe, backing: some}
        success: "#lead# says that she is the only one who can tell him how they are. He goes to the barn like a man wading."
        failure: "\"They are very well,\" he says, and cocks the gun."
      - id: grave
        do: Tell her about her mother, in his hearing
        opened_by: [mother, grave, mam, dead, wife]
        doing: [tell, say, show, take, visit]
        hint: There is one piece of news that a stranger would not mind, and his daughter would.
        cost: {fatigue: 1}
        helps: stray
        toll: she is believed
        deed: you told her what her father could not
        then: {stray: safe}
        success: The sound that comes out of the barn is one that he has known since she was born. He has the bar off before he has decided to.
    beats:
      - job: guard
        do: Stay between the gun and the load
        check: {attribute: resolve, skill: nerve}
        success: "#who# asks about the barley until the muzzle droops."
        failure: It goes off while he is turning the page, and a sack begins to pour.
      - job: help
        do: Watch the road for yellow
        check: {attribute: acuity, skill: navigation}
        success: "#who# finds a place on the wall that gives an hour's warning."
        failure: "#who# gives the alarm for a field of mustard."
      - job: scrounge
        do: See what is in the hen house
        check: {attribute: deft, skill: stealth}
        success: Nobody has collected for days.
        failure: There is a goose in it.
    price:
      do: Write off a sack full of birdshot
      cost: {stores_a_head: 1}
      paid: The hens come running.
      refused: You ask him to pay for it. He is thankful for something to be angry about.
    positive: {text: "She tells #who# the road, backward, as she walked it.", gain: {rumor: true}}
    negative: {text: "#who# has put an eye to the boards, and will not soon be rid of it.", cost: {fatigue: 1}}
    find: {text: He has put all her things out by the gate for anybody to take., gain: {worth: 1}}
    ignored: You go around by the fields. Toward dusk a yellow wagon passes, with its curtains fastened.

  - id: the-last-signpost
    kind: passage
    thread: good-letters
    when: {journey: 5, half: second}
    title: No Through Road
    teaser: a moor where every track has been swept
    situation: >-
      The road to #far# ends in a moor with twelve tracks across it, all but one of them made on purpose. The usher has
      been at this for thirty years. Here and there a seedling pear is coming up in the heather, and there is a cairn
      where people who were looking for somebody have left what they brought.
    lines:
      - {when: {stray: safe}, text: "#stray# came over it in the dark, and is sure only of the first mile."}
    goal: The far side of the moor, by the right track.
    facts:
      - The false tracks each go about six miles, and end at a nice view.
      - Every party is given fruit to eat on the last day.
    looks:
      around: Heather, larks, and a broom worn down to the stick.
      track, road, rut, moor, far: All alike, and all beautifully kept.
      cairn, stone, gift, parcel: Socks, mostly. A fiddle. A cake tin with a name on it.
      pear, seedling, tree, fruit, core: They are not in clumps. They are strung out in a line, about a bite apart, the oldest head high.
      lark, broom, heather: The larks are no help.
    talk:
      - {trait: traveled, urges: cast, text: "Twelve tracks, six miles each. I've had worse on Ardle Moss."}
      - {trait: hungry, after: pears, text: "I've always said you can trust a lunch."}
      - {trait: showy, text: "Thirty years of scenery, my dears, and all to keep out the audience."}
    own:
      success: "Toward evening #lead# comes on a rut that nobody has troubled to sweep."
      failure: It is a very nice view.
    ways:
      - id: cast
        do: Run each track until it shows itself false
        like: [scout ahead, try every track]
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 2}
        success: "It is the ninth. #lead# comes back to say so, and lies down in the heather."
        failure: "#lead# tries one of them twice, and the right one not at all."
      - id: read
        do: Go slowly, and look under the sweeping
        like: [search for tracks, study the ruts]
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {days: 1}
        success: "One track is packed hard a hand's depth down. #lead# finds it with a knife."
        failure: He has been over the false ones with a roller.
      - id: guide
        do: "Let #stray# go in front with her eyes shut"
        like: [follow her, let her lead the way]
        when: {stray: safe}
        style: quick
        check: {attribute: resolve, skill: nerve}
        success: "#lead# holds her sleeve. Her feet know it. She is sick twice without stopping."
        failure: At the second mile she sits down, and cannot be asked for more.
      - id: pears
        do: Follow the pear trees
        opened_by: [pear, seedling, tree, sapling, core]
        doing: [follow, go, use, walk, track]
        hint: Six hundred people have crossed this moor, eating, and thrown the cores over the side.
        cost: {fatigue: 1}
        success: He has swept up after them for thirty years, and they have planted an avenue.
    beats:
      - job: guard
        do: Keep the load out of the peat cuttings
        check: {attribute: vigor, skill: handling}
        success: "#who# trusts nothing that looks like a road."
        failure: One track ends without notice, and a sack goes on.
      - job: help
        do: Mark the tracks that have been tried
        check: {attribute: acuity, skill: navigation}
        success: "#who# uses socks from the cairn."
        failure: "#who# uses socks, which a sheep collects."
      - job: scrounge
        do: Look through the cairn
        check: {attribute: acuity, skill: salvage}
        success: The cake was made to travel.
        failure: "#who# reads a label, and puts everything back."
    price:
      do: Abandon a sack in a peat cutting
      cost: {stores_a_head: 1}
      paid: It can keep the socks company.
      refused: By the time it is up, you have lost count of the tracks.
    positive: {text: "#who# finds that the usher has put a bench at one of the views.", gain: {rest: true}}
    negative: {text: "#who# does six miles for nothing.", cost: {fatigue: 1}}
    find: {text: The fiddle has kept dry., gain: {worth: 1}}
    ignored: You go around the whole moor, keeping it on your left, and come at the place from behind.
