# How word of anybody's Pursuit reaches the crew, and what it would cost to go. #clue# is its next lead.
format: 1
kind: wasteland/threads
entries:
  - id: detours
    role: pursuit
    scenes:
      - id: knife-grinder
        title: The Knife Grinder
        text: >-
          A knife grinder walks with you for a mile, and asks everybody's business as other people hum. At #a#'s he
          stops the barrow. He has word of #clue#. It is half a day down the lane that you have just passed, and half
          a day back.
        talk:
          - {trait: restless, urges: onward, text: "Passed, he said, we've passed it, it's behind us, that's what passed means."}
          - {trait: superstitious, urges: turn, text: "He stopped at the crossing of two roads to say it. That's binding."}
        choices:
          - {id: turn, do: Go back to the lane, detour: true, cost: {days: 1}, like: [take the detour, follow the lead], text: "He grinds #a#'s knife for nothing, and says that he hopes it will only be wanted for bread."}
          - {id: onward, do: Keep to the road, like: [refuse, walk on], text: "You can hear his wheel for a long time. #a# does not look round, with an effort that shows."}
      - id: over-the-ridge
        title: As the Crow Flies
        text: >-
          A girl minding geese gives #a# word of #clue#. By road it is three days. But she points straight up, at a
          notch in the ridge, and says that her brother does it in a night, there and back, when he is courting.
        talk:
          - {trait: gloomy, urges: onward, text: "I expect she had two brothers once."}
          - {trait: showy, urges: climb, text: "By moonlight, over a mountain? I insist on being carried down."}
        choices:
          - {id: climb, do: Go over the ridge tonight, detour: true, cost: {fatigue_all: 1}, like: [take the detour, climb to the notch], text: Her brother must be very much in love.}
          - {id: onward, do: Sleep while you can, like: [refuse, walk on], text: "The notch is in sight for most of the next day. #a# walks on that side."}
      - id: hungry-carter
        title: Two Suppers
        text: >-
          A carter has pulled in beside you with an empty wagon and an empty nose bag. Over your fire he gives #a#
          word of #clue#. He could run you all there and back before morning. He does not want money. He has been
          watching the pot the whole time, and so has the horse.
        talk:
          - {trait: hungry, urges: onward, text: "He's looking at my half. I know which half is mine, and he's looking at it."}
          - {trait: homesick, urges: ride, text: "We'd have fed him anyway, at home, and got no ride for it."}
        choices:
          - {id: ride, do: "Feed man and horse, and ride", detour: true, cost: {stores_a_head: 0.5}, like: [take the detour, pay the carter], text: He eats with the reins in his teeth.}
          - {id: onward, do: Put the lid on the pot, like: [refuse, walk on], text: "He says that it was probably nothing. #a# washes the pot for much longer than it needs."}
      - id: wrong-bank
        title: The Other Bank
        text: >-
          A woman beating laundry on the far side of a river shouts to ask where you are from, and it goes on from
          there. By the end #a# has word of #clue#. It is on her side. The nearest bridge is a morning upstream.
        talk:
          - {trait: traveled, urges: onward, text: "I know that bridge. It's seven miles, and it was down in my time."}
          - {trait: meek, urges: bridge, text: "She's shouted herself hoarse for us. It seems rude not to."}
        choices:
          - {id: bridge, do: Go round by the bridge, detour: true, cost: {days: 1}, like: [take the detour, cross the river], text: "When you come down her bank the laundry is dry, and she points with a sheet."}
          - {id: onward, do: "Wave, and stay on this side", like: [refuse, walk on], text: "She shouts something more. #a# asks each of you what it was."}

      - id: gate-book
        at: waypoint
        title: Signing Out
        text: >-
          The gatekeeper is blotting your names when she stops at #a#'s, and turns back some pages. She has word of
          #clue#. The way there is by the other gate, and would put a day on your road.
        talk:
          - {trait: exacting, urges: other, text: "She keeps an index. I'd walk a day on the word of anyone who keeps an index."}
          - {trait: blunt, urges: onward, text: "Wrong gate. Wrong way."}
        choices:
          - {id: other, do: Leave by the other gate, detour: true, cost: {days: 1}, like: [take the detour, follow the lead], text: "You have to walk back through the whole town, past everybody to whom you said goodbye."}
          - {id: onward, do: Leave by this one, like: [refuse, walk on], text: She puts a straw in the page.}
      - id: boy-guide
        at: waypoint
        title: Terms
        text: >-
          A boy has followed you out of town. He was under the table when #a# was asking around, and he has word of
          #clue#. He knows a short way. His fee is food, in advance, and he has brought a sack, and two small sisters
          to carry it.
        talk:
          - {trait: sly, urges: onward, text: "The sisters are a nice touch. I used to rent mine."}
          - {trait: gentle, urges: hire, text: "The little one's got no shoes. We'd have to give them something anyhow."}
        choices:
          - {id: hire, do: "Fill the sack, and follow him", detour: true, cost: {stores_a_head: 0.5}, like: [take the detour, pay the boy], text: It really is a short way. He seems as surprised as you are.}
          - {id: onward, do: Send them home, like: [refuse, walk on], text: "He drops his price twice, from farther and farther behind. #a# hears both."}
      - id: last-barge
        at: waypoint
        title: Working Passage
        text: >-
          On the way out, a bargeman who drank with #a# last night has remembered something: he has word of #clue#. He
          passes it today, and can set you down near your own road after. But his mule is lame, and passengers
          would be expected to take the rope.
        talk:
          - {trait: thrifty, urges: onward, text: "So we do the mule's work, and he keeps the mule's wages."}
          - {trait: upright, urges: tow, text: "It is honest labor in a friend's cause. I shall take the front."}
        choices:
          - {id: tow, do: Take the rope, detour: true, cost: {fatigue_all: 1}, like: [take the detour, tow the barge], text: "The mule rides on deck, and watches you with interest."}
          - {id: onward, do: Stay on the road, like: [refuse, walk on], text: "The canal runs beside you for an hour, and then bends away, with #a#'s attention."}
      - id: bakers-round
        at: waypoint
        title: The Baker's Round
        text: >-
          The baker delivers to every outlying door, and hears what is behind it. As you pass her yard she gives #a#
          word of #clue#. Strangers are shot at out there, unless they come with the bread, and the bread does not go
          until tomorrow.
        talk:
          - {trait: hungry, urges: wait, text: "A whole day, walking behind a bread van. I could bear that, for a friend."}
          - {trait: restless, urges: onward, text: "Tomorrow, she says, as if they were lying about in heaps."}
        choices:
          - {id: wait, do: "Wait, and go with the bread", detour: true, cost: {days: 1}, like: [take the detour, follow the baker], text: "You are shot at only once, and it is more of a greeting."}
          - {id: onward, do: You cannot spare tomorrow, like: [refuse, walk on], text: "She looks at #a#'s face, and hands over a bun."}
      - id: empty-handed
        at: waypoint
        title: Not Empty-Handed
        text: >-
          The woman who sweeps the market has word of #clue#, and tells #a# as you are loading. It is hardly off your
          road. But it has been a bad year out that way, she says, and no door will open to people with full packs
          who have not left something at each of the doors before.
        talk:
          - {trait: homesick, urges: share, text: "My mother never went up a lane without something under a cloth."}
          - {trait: thrifty, urges: onward, text: "Each of the doors. Did anybody think to ask how many doors?"}
        choices:
          - {id: share, do: "Go that way, and give at every door", detour: true, cost: {stores_a_head: 0.5}, like: [take the detour, share the food], text: There are fourteen doors. The news of you gets there first.}
          - {id: onward, do: Keep your packs shut, like: [refuse, walk on], text: "#a# asks her to say it once more, and gets it by heart."}

      - id: postage-due
        at: between
        title: Postage Due
        text: >-
          A letter has been following #a# from town to town, and has six addresses on it. It brings word of #clue#.
          There is time to go before the next job, if you hire a trap, and the trap would come out of everybody's pay.
        talk:
          - {trait: thrifty, urges: stay, text: "That pay was four days old. I had hardly got to know it."}
          - {trait: showy, urges: hire, text: "What is money for, my dears, but arriving in a vehicle?"}
        choices:
          - {id: hire, do: Hire the trap, detour: true, cost: {worth: 2}, like: [take the detour, go], text: It has one good spring. You take turns.}
          - {id: stay, do: Keep the pay, like: [refuse, stay in town], text: "#a# puts the letter inside a boot, where it will be felt."}
      - id: days-off
        at: between
        title: Days Off
        text: >-
          You have beds, and two more days in which to lie in them. Then #a# comes in from the bathhouse, half dried,
          with word of #clue#. It is a day's hard walk each way. Nobody says anything. Somebody has just got their
          boots off.
        talk:
          - {trait: gloomy, urges: stay, text: "I was lying flat with my hands folded. I've seldom been so happy."}
          - {trait: gentle, urges: boots, text: "Oh, there's still soap in that ear. We'll have to go."}
        choices:
          - {id: boots, do: Put the boots back on, detour: true, cost: {fatigue_all: 1}, like: [take the detour, go], text: They are still warm.}
          - {id: stay, do: Stay in bed, like: [refuse, rest], text: "#a# says that it is quite all right, and sits by the window for two days."}
      - id: left-over
        at: between
        title: What Was Left Over
        text: >-
          The ostler has been thinking about what #a# asked him, and on the third day he has word of #clue#. You could
          be there and back before anybody hires you. It would eat what is left in the packs, which was to have been
          the start of the next load.
        talk:
          - {trait: hungry, urges: stay, text: "I'd been saving that end of bacon. I'd been looking forward to it in stages."}
          - {trait: meek, urges: pack, text: "It might not keep, anyway. The food, I mean. Or either."}
        choices:
          - {id: pack, do: Pack it and go, detour: true, cost: {stores_a_head: 0.5}, like: [take the detour, follow the lead], text: "With no load and no Door, it is almost like going for a walk."}
          - {id: stay, do: Save it for the job, like: [refuse, stay in town], text: "The ostler says that he will go on thinking."}
      - id: the-broker
        at: between
        title: The First Half Is Free
        text: >-
          There is a man in this town who buys what travelers have noticed, and keeps it in shoeboxes. He gives #a#
          word of #clue#, and lets that sink in. Where it is will be extra. He has priced it by looking at how many of
          you there are.
        talk:
          - {trait: sly, urges: stay, text: "He's read your face like a marked deck. It was half that when we came in."}
          - {trait: exacting, urges: buy, text: "They're filed by date and cross-referenced. It'll be sound."}
        choices:
          - {id: buy, do: Make up the price between you, detour: true, cost: {worth: 2}, like: [take the detour, pay him], text: It is an afternoon's walk. You could have seen it from the roof.}
          - {id: stay, do: Tell him to keep it, like: [refuse, walk out], text: "He writes down that #a# was interested, and files that."}
      - id: harvest-hands
        at: between
        title: Going That Way
        text: >-
          A gang boss is hiring for three days' stone picking, unpaid but for the ride. #a# has had word of #clue#,
          and the stones are next door to it. He takes whole crews or nobody.
        talk:
          - {trait: blunt, urges: stay, text: "Stones. Unpaid. No."}
          - {trait: homesick, urges: sign, text: "We picked stones every spring. It's nice, when it's all of you."}
        choices:
          - {id: sign, do: "Sign on, all of you", detour: true, cost: {fatigue_all: 1}, like: [take the detour, pick stones], text: On the third evening you straighten up by degrees and walk over.}
          - {id: stay, do: Watch the wagon go, like: [refuse, stay in town], text: "There was room on it. #a# has counted the places."}

      - id: the-signboard
        at: town
        title: This Is the Place
        text: >-
          Nobody needs to be told what town this is. #a# has said "#place#" so often that it is odd to see it painted
          on a board, with a dog asleep underneath. To do anything about it you must all stop over, and nobody
          here is going to feed you, or let you lie in.
        talk:
          - {trait: gentle, urges: stay, text: "We can't come all this way and only look at the sign."}
          - {trait: sly, urges: onward, text: "I never ask questions on my first night in a town. It puts the prices up."}
        choices:
          - {id: stay, do: "Stop over, on your own food", detour: true, cost: {stores_a_head: 0.5}, like: [take the detour, stay], text: "#a# knows which street, and takes it slowly."}
          - {id: night, do: "Go with #a# tonight, and lose the sleep", detour: true, cost: {fatigue_all: 1}, text: "You go by the back lanes, with the lantern shut."}
          - {id: onward, do: Not this time, like: [refuse, walk on], text: "#a# studies the ground until the last house is behind you, and could draw every one of them."}
