# The pregens' Pursuits. Each goes with its words, whoever carries them. docs/story.md describes the fields.
format: 1
kind: wasteland/threads
entries:
  - id: fourteen-wagons
    role: pursuit
    title: Fourteen Wagons
    pursuit: To find the convoy I was scouting for when it vanished behind me
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, hidden, argued, sold]
      agent: [unmet, refused, retained]
    cast:
      boss: {group: convoys, pronoun: she, wants: To keep sixty people off every map.}
      clerk: {group: holdfasts, pronoun: he}
    leads:
      - {when: {part: none}, text: a farmer who has fourteen wagon bells and will not say where he dug them up}
      - {when: {part: trace}, text: "a Salt Company agent who is still paid to look for fourteen wagons"}
      - {when: {part: turn}, text: "a dead-end valley that buys lamp oil for sixty, and has no name"}
    scenes:
      - id: bells
        at: detour
        title: Fourteen Bells
        when: {part: none}
        then: {part: trace}
        text: >-
          #a# knows every one by its note. The farmer plowed them up beside the Salt Company road, a mile behind
          the spot where #a# turned in the saddle that morning and saw nobody. Each clapper is tied up in rag, with a
          bow. They were buried in a row, in marching order. For three years #a# has been looking for the place
          where sixty people were killed, and raiders do not tie bows.
        looks:
          bell, clapper, rag, bow, knot: One rag is the hem of a child's dress. It was unpicked, not torn.
          farmer, field, road, tracks: He found brush tied in bundles too, worn down on one side from sweeping.
        talk:
          - {trait: gentle, text: "But that's good, isn't it? They had time to be careful."}
          - {trait: sly, text: "They cleared the table while one player was out of the room."}
          - {trait: gloomy, text: "Not dead, then. Only gone. That's generally worse."}
      - id: agent
        at: detour
        title: The Company's Man
        when: {part: trace}
        then: {part: turn}
        text: >-
          #clerk_full# remembers #a#. He asked the questions, for eleven days, in a cellar. The sixty were bonded to the
          salt pans, he says, where a hand lasts four years, and the Company wants them back. He followed the scout's
          tracks the wrong way for a week. "I let you go because you so plainly knew nothing. It came to me later that
          somebody had counted on that." He adds that a notice of reward still stands.
        asks:
          clerk, agent:
            reward, notice, pay, money: Two years' wages, for a mark on a map.
            cellar, sorry, days, questions: It was the usual number of days.
            else: I only look for them. I have come to hope that it is steady work.
        choices:
          - id: refuse
            do: Leave his notice on the table
            then: {agent: refused}
            text: >-
              Outside, #a# remembers the last night's fire: saying that there was an empty valley to the north, and
              that nobody had to go to the pans. Everybody had laughed, and #a# had said sorry.
          - id: retainer
            do: Take his retainer, and promise nothing
            gain: {worth: 2}
            then: {agent: retained}
            text: >-
              He writes a receipt. Outside, #a# remembers the last night's fire, and mentioning an empty valley
              to the north, and being laughed at, and saying sorry.
      - id: valley
        at: detour
        title: Carried, Forty to Nine
        when: {part: turn}
        then: {part: answer}
        text: >-
          It is the valley that #a# told them about. The wagons are roofs now, and there are children too young to
          have been counted. #boss_full#, who drove the lead team, puts down a bucket. "We voted after you'd gone to
          sleep. You carried it, forty to nine. But one set of tracks had to go straight on, and you never could
          lie." She knows about the cellar. They heard in the first winter, and nobody came.
        lines:
          - {when: {agent: retained}, text: "The agent's receipt is in #a#'s pocket."}
        looks:
          wagon, roof, house, valley, children: There are thirteen houses lived in. The fourteenth is swept, and has a scout's spare saddle in it.
        asks:
          boss, driver:
            why, tell, cellar, sorry, came: It was one against sixty. I did that sum, and I have done it every night since.
            else: Say what you came to say.
        talk:
          - {trait: exacting, urges: argue, text: "They put the whole load on one pin and never went back to look at it."}
          - {trait: gentle, urges: hide, text: "But look how fat the babies are."}
          - {trait: sly, urges: sell, text: "They dealt you out. There's a man who'll pay to see this hand."}
          - {trait: blunt, urges: argue, text: "Eleven days. Make them hear it."}
        choices:
          - id: argue
            do: Call them together, and have it out
            then: {outcome: argued}
            helps: boss
            toll: they will have to hear it
            deed: you told the valley what it had cost, and kept its secret anyway
            text: >-
              #a# tells the eleven days in order. Twice somebody starts to explain, and #a# says, "I haven't
              finished." At the end #boss# says, "We were wrong," and calls for hands. It is carried with none against.
          - id: hide
            do: Say it is a good valley, and ink it out
            then: {outcome: hidden}
            gain: {stores_a_head: 1}
            text: >-
              They load you with food, and cannot look at you. That night #a# draws a marsh over the place, with
              reeds, and writes "no way through." It is the only error in the book.
          - id: sell
            do: Send the Company its mark on a map
            then: {outcome: sold}
            gain: {worth: 6}
            wrongs: boss
            toll: sixty people must run again
            deed: you sold the valley to the Salt Company
            text: >-
              The directions are perfect. #a# has never given any other kind. The money comes by return, and with it
              a note from #clerk#, who says that he had hoped not.
    knows:
      - {when: {part: not none}, text: "The convoy was not attacked. It muffled its bells, buried them, and left #a# to ride on."}
      - {when: {part: [turn, answer]}, text: "Its sixty people were bonded to the salt pans, and used #a#'s tracks to lead the Company astray."}
      - {when: {part: answer}, text: "They are alive, in the valley that #a# had told them of."}
    ending:
      - {when: {part: none}, text: "#a# never found the convoy, and still turns round every hundred yards to count whoever is behind."}
      - {when: {part: trace}, text: "#a# keeps one wagon bell, with the rag still on it, and has stopped asking after graves. They left on purpose. There is no hurry to learn why."}
      - {when: {part: turn}, text: "#a# knows quite well which valley the convoy is in, and has been within a day of it twice."}
      - {when: {outcome: argued}, text: "#a# winters in the fourteenth house of a valley with no name, and speaks at its meetings, at some length."}
      - {when: {outcome: hidden}, text: "#a#'s road book has been copied all over the country, marsh and all. Sixty people grow old behind that marsh, and one of them leaves a lamp out."}
      - {when: {outcome: sold}, text: "The Company got back thirty-one of the convoy. #a# can give the distance to the salt pans from anywhere, and does not need to be asked."}

  - id: nobodys-field
    role: pursuit
    title: Nobody's Field
    pursuit: To find a field that nobody owns and plant my mother's seed beans
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, sown, given, claimed]
    cast:
      grower: {group: settlements, pronoun: she}
      elder: {group: settlements, pronoun: he, wants: To have somewhere to stop next winter.}
    leads:
      - {when: {part: none}, text: a retired surveyor who says that he once left seven acres over}
      - {when: {part: trace}, text: "a hired woman who grows a speckled bean in a bucket, and carries it from farm to farm"}
      - {when: {part: turn}, text: "a gap in a thorn hedge, between two boundary stones that do not agree"}
    scenes:
      - id: surveyor
        at: detour
        title: Seven Acres Over
        when: {part: none}
        then: {part: trace}
        text: >-
          Two districts were measured from opposite ends, the old man says, and the lines did not meet. There is a
          wedge between them that is on neither roll. He burned the sheet, and has forgotten on purpose where it was.
          But he puts ten of #a#'s beans in a wet cloth by the stove, and looks at them through his glass. Three are
          alive. "Next year it will be one," he says. "I should not be too particular."
        looks:
          bean, seed, cloth: Cream, with a red speckle like a thumbprint. He says that he has seen them once before, and will not say where.
        talk:
          - {trait: exacting, text: "Three in ten. That's not a reserve, that's a last tolerance."}
          - {trait: hungry, text: "And the other seven? I'm only asking what happens to the seven."}
          - {trait: meek, text: "Three is quite a lot, really. It's more than two."}
      - id: bucket
        at: detour
        title: The Same Bean
        when: {part: trace}
        then: {part: turn}
        text: >-
          It has the same red thumbprint. #grower_full# asks what #a#'s mother's words were, exactly, and then laughs
          until she has to sit down. "Not a field that nobody owns. Nobody's Field. It's where we winter, all the
          hired people, when the farms turn us off. She was born there. She married a man with a deed, and never told
          you, and never came back." She stops laughing. "She wasn't setting you a task. She was giving you the address."
        asks:
          grower, woman:
            mother, knew, born, name: She could whistle through a grass stem so that dogs came. I was six. I thought she was a queen.
            bean, bucket, why: We all grow them in buckets. You will see why.
            else: Go and look. Shut the hedge behind you.
        talk:
          - {trait: showy, text: "A secret birth! And I had the lowest hopes of those beans."}
          - {trait: traveled, text: "I've been by that hedge. Twice. I took it for the back of something."}
      - id: field
        at: detour
        title: Nobody's Field
        when: {part: turn}
        then: {part: answer}
        text: >-
          It is the best soil that #a# has ever had a hand in, and nothing grows there but grass. Thirty families are
          camped on it, with their beans in buckets. #elder_full#, who has #a#'s mother's ears, explains. By the law of
          both districts, whoever takes a crop from unclaimed ground owns it, and owned ground can be taxed, sold and
          cleared. So in ninety years nobody has planted it. "You've the right," he says. "Anybody has."
        looks:
          soil, ground, grass, field: Black, and sweet-smelling, and a spade deep without a stone.
          hedge, graves, families, camp: Their dead lie along the hedge, unmarked. There is a gap in the row, about the length of a woman.
        asks:
          elder, uncle:
            mother, sister, knew: My sister. She took a handful with her. I told her she would never dare bring them back.
            law, crop, harvest, pick: It says takes a crop. It has been read to us very often.
            else: We will not stop you. We have nothing to stop you with.
        talk:
          - {trait: sly, urges: sow, text: "Read the house rules again. It says takes a crop. It doesn't say plants."}
          - {trait: thrifty, urges: claim, text: "Seven acres, for a handful of beans. There will never be such a price again."}
          - {trait: meek, urges: give, text: "A bucket's a sort of field. A small one."}
          - {trait: upright, urges: sow, text: "The promise was to plant them. Nothing was said of eating."}
        choices:
          - id: sow
            do: Plant them by the graves, and never pick one
            then: {outcome: sown}
            helps: elder
            toll: no crop, and no farm
            deed: you planted beans in Nobody's Field and took nothing from it
            text: >-
              #a# puts them in along the gap in the row, two knuckles deep, the way she did. They will climb the
              hedge, drop their seed and come again, and be weeds in law. It takes ten minutes. #a# stays for an hour.
          - id: give
            do: Share them out among the buckets
            then: {outcome: given}
            text: >-
              There are enough for two each. They are taken like medicine, in cupped hands, and somebody finds a
              spare bucket. #a# carries it out through the hedge in both arms.
          - id: claim
            do: Plant the field, and file the claim
            then: {outcome: claimed}
            gain: {worth: 5}
            wrongs: elder
            toll: thirty families become tenants
            deed: you put Nobody's Field on the tax roll
            text: >-
              #a# means to let them all stay, and says so several times. A lender advances money on the crop. #elder#
              helps with the digging, since it is going to be done, and asks what he should call you now.
    knows:
      - {when: {part: not none}, text: "Seven acres lie between two surveys, on nobody's roll. Only three in ten of #a#'s beans are still alive."}
      - {when: {part: [turn, answer]}, text: "It is called Nobody's Field. The hired people winter there, and #a#'s mother was born in it."}
      - {when: {part: answer}, text: It stays free only so long as nobody takes a crop from it.}
    ending:
      - {when: {part: none}, text: "Every field turned out to be somebody's. #a# still has the beans, and turns them over on dry days."}
      - {when: {part: trace}, text: "#a# gave up on the seven acres, and planted the beans behind a rented shed. One came up. It is fussed over like an only child."}
      - {when: {part: turn}, text: "#a# has not yet been to Nobody's Field, but has taken to asking hired hands in to eat, and looking at their faces."}
      - {when: {outcome: sown}, text: "The hedge of Nobody's Field is red with bean flowers every summer. #a# comes to look, and has never tasted one."}
      - {when: {outcome: given}, text: "#a# owns no land and one bucket, and winters behind a thorn hedge with a great many cousins."}
      - {when: {outcome: claimed}, text: "#a# has seven acres and the best beans in two districts. The tax came in the second year and the rent in the third, and the hired people winter somewhere else."}

  - id: the-night-round
    role: pursuit
    title: The Night Round
    pursuit: To prove that the pump at Low Clearance did not fail because of me
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, both, cleared, burned]
      town: [none, away, here]
    cast:
      oiler: {group: settlements, pronoun: he, wants: To have it over with.}
    leads:
      - {when: {part: none}, text: "a scrap dealer who bought a broken pump shaft from Low Clearance, and never melted it"}
      - {when: {part: trace}, text: "a widow who left Low Clearance with the pump house log, to press flowers in"}
      - {when: {part: turn}, text: "a well digger who will take no pay, and used to be night oiler at Low Clearance"}
    scenes:
      - id: shaft
        at: detour
        title: The Shaft
        when: {part: none}
        then: {part: trace}
        text: ""
        lines:
          - {when: {town: here}, text: "They have hung the shaft over the pump house door, with #a#'s name on it and the names of the four who died of ditch water."}
          - {when: {town: not here}, text: "The dealer has it behind his shed. The inquest said that #a#'s weld gave way, and that four people died of ditch water because of it."}
          - text: >-
              #a# has never been allowed to touch it until now. The weld is whole. The break is a hand's breadth
              higher, and the steel there is blue. That pump was run dry, for hours. It had a float to stop it when
              the well was low, and the float cannot have dropped.
        looks:
          shaft, weld, steel, break, blue: The weld is as even as stitching. It is the only part of the thing that is not ruined.
        talk:
          - {trait: gentle, text: "Oh, it held. All this time, and it held."}
          - {trait: sly, text: "An inquest that never turned the card over. Somebody liked the hand as it lay."}
          - {trait: blunt, text: "Good weld. So who stopped the float?"}
      - id: log
        at: detour
        title: The Log
        when: {part: trace}
        then: {part: turn}
        text: ""
        lines:
          - {when: {town: here}, text: "The pump house log is under a short leg of the clerk's table, and she looks out of the window while #a# reads it."}
          - {when: {town: not here}, text: "The widow lifts the cornflowers out of the log, one by one, and lets #a# read it."}
          - text: >-
              On the last night the oiler, #oiler_full#, drew three times the usual water. Under that is the
              two o'clock round: "Float free, all well," with #a#'s initials. They are in the oiler's writing. #a# had been
              up three nights with the fever cases, and has always remembered making that round, and now remembers
              a heap of sacks, and somebody putting a coat over them.
        looks:
          log, page, initials, writing: Every other round for six years is in one hand, and none is a minute late.
        talk:
          - {trait: homesick, text: "Three nights up. My mother would have put the coat there herself."}
          - {trait: gloomy, text: "That's the trouble with proof. It goes on past where you wanted to get off."}
          - {trait: meek, text: "We could stop here. If you liked. Nobody would say anything."}
      - id: oiler
        at: detour
        title: Eight Inches of Wire
        when: {part: turn}
        then: {part: answer}
        text: ""
        lines:
          - {when: {town: here}, text: "#oiler_full# is in the burying ground, where he comes every year to weed four graves."}
          - {when: {town: not here}, text: "#oiler_full# climbs out of the well that he is digging, and sees who it is."}
          - text: >-
              He has the wire in his pocket. The fever ward was crying for water, so he tied up the float, and he let
              #a# sleep because #a# would have cut it loose. He was seventeen. At the inquest nobody asked him. He has
              written it all out, and signed it. It says nothing about any sacks. "They'll want to hang somebody
              properly this time," he says. "I don't mind." There is a small girl holding his dinner.
        looks:
          wire, paper, confession: Eight inches of fence wire, bright from handling. The paper has been copied fair many times.
          girl, daughter, dinner: "She is about four, and has been told that #a# is somebody very good."
        asks:
          oiler:
            why, inquest, silent, blame: I opened my mouth. Then they said your name, and I shut it.
            sleep, coat, round, sacks: You had not lain down since Sunday. I would do that part again.
            else: It is all in the paper.
        talk:
          - {trait: upright, urges: both, text: "If it is to be the record, let it be the whole record."}
          - {trait: gentle, urges: burn, text: "She's brought him a spoon and everything."}
          - {trait: sly, urges: clear, text: "He's handing you the pot. You needn't show your other card."}
          - {trait: blunt, urges: clear, text: "He let you hang. His turn."}
        choices:
          - id: both
            do: Write in the missed round, and sign under him
            then: {outcome: both}
            helps: oiler
            toll: neither name is cleared
            deed: you put your name under his and took half
            text: >-
              It now says that a boy tied up a float and a mechanic slept, in a town that had one of each and a ward
              full of fever. Nobody could be hanged on it. #a# reads it over for errors, sits down against a wall, and
              sleeps for fourteen hours.
          - id: burn
            do: Burn it, and keep the wire
            then: {outcome: burned}
            text: >-
              He asks what he is to do now, and #a# says that he might eat his dinner. One person knows that the weld
              held. It is the one who needed telling.
          - id: clear
            do: Lay it before the town as it stands
            then: {outcome: cleared}
            gain: {worth: 4}
            wrongs: oiler
            toll: "#oiler# answers for it alone"
            deed: you let him carry the whole of the pump
            text: >-
              He thanks you, and asks a neighbor to take the girl. Low Clearance votes #a# an apology and the back
              wages. Every word of the paper is true, and #a# checks that over, most nights, at about two.
    knows:
      - {when: {part: not none}, text: "#a#'s weld held. The pump was run dry, with its float stopped."}
      - {when: {part: [turn, answer]}, text: "#a# slept through that night's round, and the oiler, #oiler_full#, signed for it."}
      - {when: {part: answer}, text: He had tied up the float to get water for the fever ward.}
    ending:
      - {when: {part: none}, text: "At Low Clearance they still say that it was #a#'s weld. #a# goes over it every night, and it is a good weld every time."}
      - {when: {part: trace}, text: "#a# knows that the weld held, and tells people who have never heard of Low Clearance. Who stopped the float is a question for the small hours."}
      - {when: {part: turn}, text: "#a# stopped asking about the pump after reading the log, and has never missed a round of anything since."}
      - {when: {outcome: both}, text: "There is a paper with two names on it in the pump house at Low Clearance, and a rule that nobody works a third night. #a# has been known to keep it."}
      - {when: {outcome: burned}, text: "Low Clearance still blames #a#, who uses eight inches of fence wire as a key ring and hears every year how tall a certain girl has grown."}
      - {when: {outcome: cleared}, text: "Low Clearance has named its new pump after #a#. #oiler# got ten years on the ditch gang, and has never mentioned the sacks."}

  - id: sureties
    role: pursuit
    title: Sureties
    pursuit: To pay back everyone who stood bail for me, before they die of waiting
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, paying, told, spared]
    cast:
      widow: {group: settlements, pronoun: she}
      brother: {group: settlements, pronoun: he, wants: Not to be thanked.}
    leads:
      - {when: {part: none}, text: "an innkeeper who once stood bail for #a#, and is not expected to see the month out"}
      - {when: {part: trace}, text: "a notary who has handled nine bail bonds, all with the same name in them"}
      - {when: {part: turn}, text: "a man who lives in the toolshed of what used to be his own farm"}
    scenes:
      - id: innkeeper
        at: detour
        title: First on the List
        when: {part: none}
        then: {part: trace}
        text: >-
          There are nine names on the list, nine people who could not bear to see #a# locked up, and #widow_full# is
          the first. #a# has a speech ready. She listens to it from the pillow, and asks who this is. Then she has
          it. "The one with the goose. But you don't owe me anything, dear. A muddy man brought the money round beforehand,
          and two coins for my trouble. I was to say that I'd taken a liking to you."
        asks:
          widow, innkeeper:
            man, who, money, look: He had walked a long way, and he would not sit down.
            like, liking, goose: I am sure I would have, if we had met.
            else: It was a nice speech. Is there more?
        talk:
          - {trait: gentle, text: "Don't fold the list up like that."}
          - {trait: thrifty, text: "That's one-ninth written off at a stroke. I don't see why the long face."}
          - {trait: exacting, text: "So she was only the bracket. Something else was taking the weight."}
      - id: notary
        at: detour
        title: Nine Bonds
        when: {part: trace}
        then: {part: turn}
        text: >-
          It was the same with all nine. The notary lays them out, and beside each a deed of sale of the same week:
          the water meadow, the top field, the orchard, the team. The last is a house. #a# has told those nine stories
          in every taproom in the country, as proof that charm is a kind of capital. The seller each time is
          #brother_full#, the half brother who stayed at home, and whom #a# does so well, with the walk.
        looks:
          deed, bond, paper, signature: He signs like a man building a wall. The orchard went for half its value, because it was needed by Friday.
        asks:
          notary:
            why, secret, tell, brother: He said you would not take it from him, and that you did better when you thought you were liked.
            else: I am not supposed to have shown you. I have been wanting to for years.
        talk:
          - {trait: homesick, text: "The orchard. You don't get an orchard back. It takes twenty years."}
          - {trait: restless, text: "Nine times, he walked there nine times, and never once stayed to shout at you?"}
          - {trait: blunt, text: "Don't do the walk again."}
      - id: toolshed
        at: detour
        title: The Toolshed
        when: {part: turn}
        then: {part: answer}
        text: >-
          #brother# is hoeing another man's beets, in what was the top field. He has a cough. He says that he moved to
          the shed because the house was too much to heat, and that he sold up because he was tired of it. He gives #a#
          the chair. Then he asks, shyly, for the one about the innkeeper and the goose, and how she took such a liking
          to you. It is his favorite. He does not know that you know.
        looks:
          shed, chair, wall, bed: Nine handbills are pinned over the cot, each offering a reward, and each carefully smoothed.
        asks:
          brother:
            farm, sold, why, orchard, bail: Land is a worry. I do not know who has been talking.
            cough, ill, health: It is only in the mornings, and the evenings.
            else: Never mind me. What have you been up to?
        talk:
          - {trait: upright, urges: pay, text: "There is one creditor, and he is in front of you."}
          - {trait: meek, urges: story, text: "It's all he's got out of it, thinking that you don't know. Isn't it?"}
          - {trait: exacting, urges: pay, text: "That roof won't see another winter, and neither will that chest."}
          - {trait: gentle, urges: story, text: "He's sat down ready. Look at him."}
        choices:
          - id: pay
            do: Tell him you know, and sign over your wages
            cost: {worth: 2}
            then: {outcome: paying}
            helps: brother
            deed: you came home and began paying
            text: >-
              He is angrier than #a# has ever seen him, and then he has to be thumped on the back. It comes to
              thirty-one years of wages. He goes over the figures, finds an error in #a#'s favor, and is made to take it out.
          - id: tell
            do: Tell the true story, at his own inn
            then: {outcome: told}
            helps: brother
            toll: "#a# is the fool of it"
            deed: you told his neighbors where the farm went
            text: >-
              They have thought for years that he drank it. #a# does all nine, with no voices, and nobody laughs once.
              #brother# walks out at the orchard. But men stand up to let him by.
          - id: story
            do: Tell him the one about the goose
            then: {outcome: spared}
            text: >-
              #a# has never told it better. At the part where a perfect stranger says that such a person must not be
              left in jail, #brother# nods, and moves his lips with the words. He wrote them.
    knows:
      - {when: {part: not none}, text: "The first of #a#'s nine sureties was paid to do it, by a muddy man."}
      - {when: {part: [turn, answer]}, text: "All nine were paid by #a#'s half brother, #brother_full#, who sold his farm a field at a time."}
      - {when: {part: answer}, text: He lives in its toolshed.}
    ending:
      - {when: {part: none}, text: "#a# still has the list of those who stood bail, and drinks to them by name, on credit."}
      - {when: {part: trace}, text: "#a# never called on the other eight who stood bail, for fear of hearing about the muddy man again."}
      - {when: {part: turn}, text: "#a# has set out for #brother#'s farm four times, and knows all the inns on the first half of the way."}
      - {when: {outcome: paying}, text: "#a# has paid #brother# every quarter day, late. They have bought back the orchard, and quarrel in it."}
      - {when: {outcome: told}, text: "#brother# is never allowed to pay for a drink now, and hates it. #a# tells only the one story, and is not much asked out."}
      - {when: {outcome: spared}, text: "#brother# died in the toolshed, two winters on, well pleased with his secret. A perfect stranger had taken a liking to him, and sent coal. It cost #a# two coins for her trouble."}

  - id: wait-here
    role: pursuit
    title: Wait Here
    pursuit: To find the boy I was paid to lose in the hills, and take him home
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, asked, carried, taken]
    cast:
      boy: {group: settlements, pronoun: he, wants: To be asked.}
      nurse: {group: tenders, pronoun: she}
    leads:
      - {when: {part: none}, text: "a shepherd who once found a child's coat, and a row of pebbles, by a split rock"}
      - {when: {part: trace}, text: "an old nursemaid who has kept a bed made up for eight years, for a boy who never came"}
      - {when: {part: turn}, text: "a charcoal burner's lad, about fifteen, who limps and has a gentleman's vowels"}
    scenes:
      - id: pebbles
        at: detour
        title: Six Pebbles
        when: {part: none}
        then: {part: trace}
        text: >-
          It is the right rock. #a# said, "Wait here," and the boy, who was seven, asked how long. The shepherd has left
          the pebbles as they were, one for each night. There are six. There were no bones, he says, only sledge
          tracks, and black dust on the snow. He kept the coat. Pinned inside it is the paper that came with the
          money, which #a# had taken for a receipt and never had read. Damp has left one name on it: #nurse_full#.
        looks:
          pebble, rock, row: They are graded by size. He had time to be particular.
          coat, paper, dust, tracks: The coat was folded. The dust in its seams is charcoal.
        talk:
          - {trait: gentle, text: "Six. Oh, he did as he was told."}
          - {trait: traveled, text: "Nobody takes a sledge up here but burners. They move every year, twenty miles or so."}
          - {trait: exacting, text: "You don't fetch a sledge for a body. You come back in spring."}
      - id: nursemaid
        at: detour
        title: What the Paper Said
        when: {part: trace}
        then: {part: turn}
        text: >-
          #nurse# has it by heart, from the copy that was sent to her. The boy's uncle wanted the estate, and told the
          steward to hire somebody. The mother got to the steward, and put in the paper. It said: "Let them think it
          done. Take him on to the white house past the split rock, and you will have as much again." This is the
          white house. From its step #a# can see the rock. The uncle has been dead two years, and the mother still
          sets a place.
        asks:
          nurse, nursemaid:
            rock, look, search, why: I was told to keep indoors and show no light. I kept indoors.
            mother, home, uncle: She thinks you took the money and did it. She prays for you, in a particular way.
            else: "His name is #boy_full#. I do not suppose you asked."
        talk:
          - {trait: meek, text: "You couldn't have known. Well, you could have asked somebody. Sorry."}
          - {trait: showy, text: "I have nothing to say, my dears. Let it be noted; it will not happen again."}
          - {trait: upright, text: "You did not know what you were refusing. You did know what you were doing."}
      - id: burner
        at: detour
        title: How Long
        when: {part: turn}
        then: {part: answer}
        text: >-
          #boy_full# is up on the stack, stopping a vent, and he knows #a# at once. The frost took half of one foot.
          The burners took the rest of him, and he calls them Mam and Da. He has believed for eight years that his
          mother paid to be rid of him, and has made something solid out of it, and lives there. He climbs down. "You
          said to wait," he says. "I did wait."
        looks:
          burner, mam, da, stack, hut: The two old people have stopped work. They could not keep a stack alight without him.
          boy, foot, lad: He has made the boot himself, and made it well.
        asks:
          boy, lad:
            home, mother, want, come: I have a mother. She is over there, with the rake.
            sorry, forgive, wait: I used to think that you had got lost. I was worried about you.
            else: I have a stack to watch.
        talk:
          - {trait: gentle, urges: ask, text: "Nobody's ever asked him anything, poor lad. Not once."}
          - {trait: homesick, urges: take, text: "She's laying a place. Every night. He should be sitting at it."}
          - {trait: sly, urges: take, text: "He's heir to an estate. He'll forgive you when he's seen the pot."}
          - {trait: meek, urges: word, text: "We could just tell her he's alive? And not move anybody?"}
        choices:
          - id: ask
            do: Tell him all of it, and wait for his answer
            then: {outcome: asked}
            cost: {fatigue: 1}
            by: a
            helps: boy
            deed: you told him the truth, and waited
            text: >-
              He hears about the paper, and the white house. "Wait here," he says, and goes into the trees. #a# stands
              on that spot all night, in the rain. At dawn he comes back, and looks for a while. "After the burn," he
              says. "For a visit. You can carry the bag."
          - id: word
            do: Let him be, and send his mother word
            then: {outcome: carried}
            text: >-
              #a# has a letter written, and has it read back twice, by two different people. It says that he is alive
              and tall, and where, and whose fault it was. It says to come on foot, and not to expect anything.
          - id: take
            do: Take him home, willing or not
            then: {outcome: taken}
            gain: {worth: 5}
            wrongs: boy
            toll: "#boy# loses a second home"
            deed: you carried him off from the only people who ever came for him
            text: >-
              He does not struggle; he remembers that it is no use. His mother's people meet you at the road, with as
              much again, as promised. Behind you the stack has broken into flame, with nobody on it.
    knows:
      - {when: {part: not none}, text: "The boy waited six nights where #a# left him, and was taken off alive on a charcoal sledge."}
      - {when: {part: [turn, answer]}, text: "The paper that #a# never had read was from his mother, and asked for him to be brought to a house in sight of the spot."}
      - {when: {part: answer}, text: "He is #boy_full#, and the charcoal burners have raised him."}
    ending:
      - {when: {part: none}, text: "#a# never found the boy, and looks hard at everybody of about that age, adding a year each spring."}
      - {when: {part: trace}, text: "#a# knows that the boy left the hills alive, and carries six pebbles, and walks toward any smoke."}
      - {when: {part: turn}, text: "#a# has not found the boy, but is learning to read, with a finger, and lets no scrap of paper go by."}
      - {when: {outcome: asked}, text: "#boy# spends the summers at the stack and the winters at his mother's, and is rude about both. Twice a year #a# carries the bag."}
      - {when: {outcome: carried}, text: "A lady walks up to the charcoal camp each autumn, and buys more than she can use. Last year #boy# carried it down for her. #a# has this at second hand."}
      - {when: {outcome: taken}, text: "#boy# is master of an estate, and sleeps in its woodshed. #a# did take him home, and has never been able to say so."}
