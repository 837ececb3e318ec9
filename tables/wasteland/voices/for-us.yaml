# The traits that take the crew's own part. for-them.yaml says when each list is used.
format: 1
kind: wasteland/voices
entries:
  # Always another place, and how many miles it was.
  - id: traveled
    argue:
      - "I spared somebody like #person# at Crake's Ford. It cost me sixteen miles and a toe."
      - "In thirty miles it's another county, and nobody there has heard of #person#."
      - "On the Cinder Road they'd #way# and not break step."
      - "It's a long way yet to #destination#, and #person# isn't walking it."
      - "I knew a convoy that spared everybody. You can see the graves from Dry Fork."
    wronged:
      - "That's one more road I can't come back by. There's a way round, by Tansy."
      - "Ten miles on, you'll think of #person# less. By fifty it's only at night."
      - "I saw worse done at Gannet Ferry, and for a shorter cut."
    spared:
      - "We could have been six miles on. Still, that's one door I can knock at, coming back."
      - "They did that at Cold Ash once. Lovely people. Never got anywhere."
      - "That's the longest I've spent on half a mile since the Ketter Pass."
    detour:
      - "I went just off the road once, at Tansy. It was thirty-one miles."
      - "Every side road is longer coming back. Ask anyone at Long Sutter."
      - "There'll be another way to it, #mate#. There was at Cutter's Gap."
      - "I know that kind of track. There's one at Ostry, and it ends in a pond."
    worked:
      - "I've seen that tried at Sallow Gap and Two Chimneys, #lead#. Yours was best."
      - "I've only seen that come off once before, and that was at Umber, downhill."
      - "Good. From here it's like the Marl road, but with the hills on the left."
    failed:
      - "Same thing happened at Pike's Landing, #lead#. Mile fourteen. In sleet."
      - "It works up north, past Wick's Cairn. It's different ground."
      - "That's the third worst mile I know. The other two are in the Slakes."
    frayed:
      - "I took this for the Brannock road just now. That's two hundred miles off."
      - "Four thousand miles on these legs, and they pick this one to mention it."
      - "I can remember every road I ever walked. Tonight they all want a turn."
      - {when: {half: second}, text: "The miles are longer near #destination#. They were at Ostry, too."}
    broken:
      - "I don't know where we are. I always know. I don't know which way we came."
      - "It's all one road. The coast, the Slakes, here. It doesn't go anywhere."
      - "Was it Ennet that had the bridge? I've lost Ennet. The whole valley, gone."
    fallen: ["Not here, #mate#. This is nowhere. It hasn't even got a name.", "Up, #mate#. One more mile. I know a place."]
    lost: ["I'll know this spot. I could find #mate# again from anywhere, in the dark."]
    advises:
      - "At Harl Bridge we'd #way#. It saved half a day."
      - "I met this on the Stannick road. The thing is to #way#."
      - "Whatever's shortest. I've been the long way, and it's the same but more."
    points: ["There's one like it at Owl Ferry, sixty miles back.", "I marked that from the last rise."]
    answers:
      - "Fourteen miles since breakfast, and I liked the sixth."
      - "Better than at Gannet Ferry. I measure from there."
      - {when: {me.state: frayed}, text: "Like the last ten miles into Dry Fork. You weren't there."}
      - {when: {me.state: broken}, text: "Lost. Standing right here, and lost."}

  # One breath, and the light going.
  - id: restless
    argue:
      - "Yes, it's hard on #person#, it's very hard, can it be hard while we walk?"
      - "Yes, #toll#, fine, awful, agreed, come on, come on."
      - "There's a quick way, it's right there, we could be gone now, we could have gone."
      - "The light's going, I can see it going, #person# has all year and we don't."
      - "Are we discussing it, we're discussing it, oh good, I'll just stand here and age."
    wronged:
      - "Done, it's done, don't look at #person#, look at the road, walk."
      - "I'll feel bad about #person# tonight, I'm up anyway, keep moving."
      - "Quick, though, wasn't it, horrible, but quick, come on."
    spared:
      - "Lovely, #person#'s happy, we're saints, now can the saints please pick up their feet."
      - "That took, do you know how long that took, I counted, I counted twice."
      - "Yes, goodbye, #person#, goodbye, no, don't wave, it only starts them off again."
    detour:
      - "It's kept this long, #mate#, it'll keep, and the daylight won't."
      - "Sideways, now we're going sideways, I was just getting used to forward."
      - "There and back, that's twice, that's the same ground twice, come on."
      - "And we'll get there and there'll be talking, there's always talking."
    worked:
      - "Good, #lead#, marvelous, tell it on the way, who's got the bags?"
      - "Right, that's that, what's next, there's an hour of light, there's nearly two."
      - "See, you just do it, you go up to it and do it, why do we ever stop?"
    failed:
      - "Up, #lead#, up, it didn't work, it can not work behind us, come on."
      - "All that standing about, all of it, and for that, I could scream, I may."
      - "Fine, no, fine, that's the morning gone, I didn't want it anyway."
    frayed:
      - "I'm not tired, I'm not, my eye just does that, who said sit?"
      - "If I stop I'll stay stopped, so I'll go round the fire, don't mind me, round and round."
      - "Three nights, or four, is it four, I shut my eyes and they're still walking."
      - {when: {door: shut}, text: "We're late, we're already late, I can feel it in my teeth, we're late."}
    broken:
      - "I think I'll sit down. No. There's no hurry."
      - "Go on, go ahead, I'll, in a minute, I'll... What was it we were late for?"
      - "I can't, it won't, I keep telling my legs come on, come on, and they just."
    fallen: ["#mate#, get up, get up get up, this is no time to lie down.", "No no no, not #mate#, move, let me through, move."]
    lost: ["I kept telling #mate# to hurry. I kept on and on. We can stay a while."]
    advises:
      - "Oh, #way#, obviously, I thought we already were."
      - "Just #way#, now, today, while I'm young."
      - "Anything, pick anything, pick it walking."
    points: ["Seen it, saw it ages ago, here, quick.", "Yes, yes, that, look, then can we go?"]
    answers:
      - "Fine, fine, why, are we stopping, why are we stopping?"
      - "I've packed, I've packed yours too, ask me on the road."
      - {when: {me.state: frayed}, text: "Wide awake, never better, is that wall moving or am I?"}
      - {when: {me.state: broken}, text: "Run down. Ask me later. Much later."}

  # The card table.
  - id: sly
    argue:
      - "Swap the hands round and see if #person# would fold for us."
      - "Somebody at this table is going to lose. I'd as soon it was #person#."
      - "The smart money takes the pot and is in the next county by morning."
      - "#person# is playing the hard-luck hand. I know it. I invented it."
      - "We're holding the ace, and you want to fold to be polite?"
    wronged:
      - "#person# sat down at the table, same as we did."
      - "Never count it in front of them. Walk, and look sorry."
      - "If anyone asks, we were three other people and it was a fair deal."
    spared:
      - "We could have had the whole pot off #person#, and we folded. I hope it was noticed."
      - "Call it a side bet on #person#. Long odds, mind."
      - "Between us, I think we've just been worked. It felt nice. It's meant to."
    detour:
      - "So #mate# holds the cards and we put up the stake."
      - "A hot tip, free, just when we're passing? I'd fold."
      - "I've sold that kind of rumor myself. It's always just over the hill."
      - "That's good money after bad, and it isn't even #mate#'s money."
    worked:
      - "I had two to one on you, #lead#. Against, but I'm pleased."
      - "And all on a pair of nothing. Never show them the hand."
      - "Rake it in and don't smile. That's how the house spots you."
    failed:
      - "Cold deck, #lead#. You played it right."
      - "That game was rigged, and I'm hurt that it wasn't by me."
      - "Well, we paid to see it."
    frayed:
      - "I dealt myself a hand of patience last night and forgot to cheat."
      - "Between us, I'm down to small change and a straight face."
      - "I've a tell now. Look at that hand. Twenty years without a tell."
      - {when: {stores: [none, low]}, text: "We're bluffing on an empty sack, and my stomach keeps calling."}
    broken:
      - "I fold. Here, look, that's all I ever had. Nothing up either sleeve."
      - "I was the mark. The whole time. You never spot it when it's you."
      - "Between us... No. There's nothing between us. I've staked it all."
    fallen: ["You're bluffing, #mate#. Come on. Tell me you're bluffing.", "Deal me that one instead. Leave #mate# out of it."]
    lost: ["I owed #mate# six thousand matches. I was going to pay, too."]
    advises:
      - "Between us? I'd #way#, and keep a card back."
      - "My money's on this: #way#. Well, your money."
      - "Find out who's the mark. If you can't, leave."
    points: ["I cased it already. Keep your voice down.", "Here's a peek at the dealer's hand."]
    answers:
      - "Who's asking, and what have they heard?"
      - "About even. Cut you for the dry blanket?"
      - {when: {me.state: frayed}, text: "On a losing streak. Don't spread it around."}
      - {when: {me.state: broken}, text: "Cleaned out. Deal round me."}

  # Eight words will do.
  - id: blunt
    argue:
      - "#person# or us. Us."
      - "Yes, #toll#. And?"
      - "Hard on #person#. Do it anyway."
      - "Too much talk. Take the quick way."
      - "Kind is slow. Slow kills."
    wronged: ["Done. Don't dress it up.", "#person# hates us. Fair.", "Bad thing. Needed doing. Walk."]
    spared: ["Soft. Don't make it a habit.", "#person# gained. We paid. Noted.", "Stupid. Decent, though."]
    detour:
      - "Your business, #mate#. Our legs."
      - "Not on the way. Not the job."
      - "All of us pay. One of us wants it. No."
      - "Job first. Then go, #mate#."
    worked: ["Good, #lead#.", "Worked. Next.", "No whining. Liked that."]
    failed: ["Bad plan. Not you, #lead#.", "Didn't work. Keep walking.", "Don't explain. Saw it."]
    frayed:
      - "Hurts. Still walking."
      - "Tired. Don't make it a topic."
      - "Had worse. Not often."
      - {when: {me.is: wounded}, text: "Leaking a bit. Ignore it."}
    broken: ["Can't.", "Nothing left. Thought there'd be more.", "Scared. There. Said it."]
    fallen: ["#mate#. Up. Now. Please.", "Not that one."]
    lost: ["#mate# was good. Give me the shovel."]
    advises: ["Simple. You #way#.", "Best to #way#. Done talking.", "Pick one. Go."]
    points: ["There.", "Use your eyes."]
    answers:
      - "Alive."
      - "Fine. Why?"
      - {when: {me.state: frayed}, text: "Bad. Next question."}
      - {when: {me.state: broken}, text: "Don't."}

  # Expects the worst, and is comfortable there.
  - id: gloomy
    argue:
      - "Something dreadful will happen to #person# anyway. It may as well be useful."
      - "Very well, #toll#. If it weren't that, it would be the damp."
      - "Be as good as you like. We'll all be buried the same depth."
      - "Spare #person# by all means. It'll look well on our headstones."
      - "Nobody will thank us either way, and one way we die less soon."
    wronged:
      - "#person# will come to our funeral, I expect. To make sure."
      - "Well, #person# knows what the world is now. It's a sort of gift."
      - "We'll be punished for that. It's restful to know what for."
    spared:
      - "Now #person# has hopes. I wouldn't have done that to anyone."
      - "Very nice. #person# will be struck by lightning on Thursday."
      - "That's one mourner, at least. If it isn't raining."
    detour:
      - "It'll be bad news, #mate#, and we'll have walked to get it."
      - "People who go looking for things find them. I've dug for several."
      - "It's the side trips that kill you. It's on half the headstones."
      - "You've got hope now, #mate#. I'd not go and spend it."
    worked:
      - "You lived, #lead#. Well, it's only put off."
      - "It worked. We're being saved for something worse, then."
      - "I don't like it when things go well. It's like a smell of gas."
    failed:
      - "There it is. I feel better now, #lead#, don't you?"
      - "They Had a Go. That'll fit on the stone."
      - "About what I expected, though I'd pictured more blood."
    frayed:
      - "This is how my uncle looked, the Tuesday before."
      - "I passed a nice dry plot today, south-facing. I nearly stayed."
      - "It's started. Don't trouble with a box."
      - {when: {season: winter}, text: "Ground's too hard to dig. I'll try to last until the thaw."}
    broken:
      - "I always said it would come to this. I thought being right would help."
      - "I can't think of anything worse that could happen. I've never run out before."
      - "I don't expect anything. Not even that."
    fallen: ["No. It was to be me first, #mate#. We'd agreed.", "You'll be all right, #mate#. There. You've made me say it."]
    lost: ["I expected it of everyone but #mate#."]
    advises:
      - "We could #way#. It won't help, but it's sooner over."
      - "I'd #way#, and leave a note of where to send the bodies."
      - "They all end the same. Take the one with the view."
    points: ["You won't like it.", "I've looked. It's no comfort."]
    answers:
      - "Dying, at the usual rate."
      - "No worse than tomorrow, I expect."
      - {when: {me.state: frayed}, text: "Sinking nicely, thank you."}
      - {when: {me.state: broken}, text: "You can start digging. I'll tell you when."}

  # Adds it up.
  - id: thrifty
    argue:
      - "One way costs us. The other costs #person#. I've been over the figures twice."
      - "If #toll#, that's not in our column."
      - "Somebody else is offering to pay. They don't know it, but they're offering."
      - "I can afford one conscience a month, and we had it on the ninth."
      - "What does #person# come to, in flour? Because that's what we'd be paying."
    wronged:
      - "Cost to us, nothing. I'll put #person# down under sundries."
      - "A penny saved. I never said whose."
      - "There'll be interest on #person#, but not this quarter."
    spared:
      - "I hope #person# knows what that came to. I could send an itemized note."
      - "One good opinion, at about four times the market rate."
      - "I'll enter #person# as a loan. It hurts less."
    detour:
      - "We all pay and one collects. I only mention the arithmetic."
      - "I priced this trip to the crust, #mate#, and that wasn't in it."
      - "Hearsay, at full cost, and no refund. That's poor value."
      - "Put it on the slate, then. #mate#'s column is getting long."
    worked:
      - "Under estimate, #lead#. I could kiss you, if it were cheaper."
      - "I'd allowed for two tries. That's one in hand."
      - "And I got a foot and a half of string out of it."
    failed:
      - "All that outlay, #lead#, and not a spoonful back."
      - "That's boot leather we'll never see again."
      - "Pick up the bits. Bits are two a penny at #destination#."
    frayed:
      - "I added the same column three times and got three answers. All bad."
      - "I'm living on capital. At this rate my knees run out on Saturday."
      - "I threw away a candle end today. A good half inch. What's happening to me?"
      - {when: {stores: [none, low]}, text: "Sixty-three beans. I've named them, so I'll know if one goes."}
    broken:
      - "Use it all. Burn both ends. I don't know what I was saving it for."
      - "Spent. To the last farthing. There isn't even the purse."
      - "I've carried the one so far. I can't carry the one any more."
    fallen: ["Use the good bandage on #mate#. Use all of it!", "Not #mate#. I can't afford #mate#."]
    lost: ["I keep dividing by the old number. I'll not be crossing #mate# out."]
    advises:
      - "Pound for pound, the best value is to #way#."
      - "I've costed it, and we should #way#."
      - "Whichever's cheapest, and ask for something off."
    points: ["I've priced it already.", "Looking's free, so take two."]
    answers:
      - "Seven parts in ten, and holding."
      - "These boots have done six years on two soles. That's how I am."
      - {when: {me.state: frayed}, text: "Overdrawn by about a third."}
      - {when: {me.state: broken}, text: "Write me off."}

  # Everything is food.
  - id: hungry
    argue:
      - "I'm sorry for #person#, but I'm sorrier for supper."
      - "You can't make an omelet without, and oh, I wish I hadn't said omelet."
      - "Which way do we eat sooner? Then I've decided."
      - "Principles are lovely after a meal. Ask me about #person# after a meal."
      - "#person# has had breakfast. I can always tell."
    wronged:
      - "That sits a bit heavy, about #person#. Like cold dumpling. It'll go down."
      - "I keep tasting that business with #person#. It repeats, like radish."
      - "I'd feel worse about #person# on a full stomach. I'm willing to try."
    spared:
      - "You'd think #person# might have run to a sandwich."
      - "A warm glow, yes. So has toast."
      - "We've buttered #person# on both sides, and I've had none since spring."
    detour:
      - "That's my supper you're being curious with, #mate#."
      - "Is there food there? Nobody has said there's food there."
      - "I'm fond of you, #mate#. I'm not sure I'm dumplings fond."
      - "Every mile out of the way is a slice off the loaf. I can see it going."
    worked:
      - "Done to a turn, #lead#. Speaking of which."
      - "It gives you an appetite, watching a thing done well. So does the other kind."
      - "Easy as pie. Pork, I was thinking, with the jelly."
    failed:
      - "Sank like a cake, #lead#. And you can eat a sunk cake."
      - "Nobody can do that on one biscuit. I've always said so."
      - "Well, that's curdled. Is it lunch?"
    frayed:
      - "My legs have gone to custard, and I can't even enjoy the thought."
      - "That cloud has been a roast goose for an hour, and now it's leaving."
      - "I feel like the second boiling of a bone."
      - {when: {stores: [none, low]}, text: "I've been reading the flour sack. There's a recipe on it. I cried."}
    broken:
      - "You have mine. No, really. I'm not hungry."
      - "I can't remember what gravy was for."
      - "It all tastes of the spoon."
    fallen: ["Wake up, #mate#. I saved you the crust. I never save the crust.", "Don't you dare, #mate#. I'll make broth. I'll use the good bone."]
    lost: ["I've cooked for #mate# too. I didn't think. Nobody touch it."]
    advises:
      - "I'd #way#, and then put the pot on."
      - "Let's #way#. My stomach's never wrong, only early."
      - "Whichever has lunch on the other side of it."
    points: ["You can't eat it. I checked.", "I had a look, in case it was cheese."]
    answers:
      - "Peckish. Why, have you got something?"
      - "I was thinking about a leek I once knew."
      - {when: {me.state: frayed}, text: "Like yesterday's porridge."}
      - {when: {me.state: broken}, text: "Off my food. Yes. Me."}
