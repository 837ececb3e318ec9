# The traits that take the part of whoever would pay. An entry's id is its trait's, and its lists are for:
#   argue              before a way for which #person# would pay; #toll# is what they would lose
#   wronged, spared    afterward, if #person# paid, and if the crew took the trouble instead
#   detour             before a detour for #mate#, whose Pursuit it is
#   worked, failed     after any other way; #lead# led it, and never says a line that names them
#   frayed, broken     the end of a quiet day, from somebody in that State
#   fallen, lost       #mate# is downed, or has died
#   advises, points, answers    on being spoken to: with a way to choose, about a thing in sight, and otherwise
# #way# is the way's own words, to follow "to". A line whose slots this card cannot fill is passed over.
# A line may be {when, text}, with the tests in docs/story.md; `me` is the speaker.
format: 1
kind: wasteland/voices
entries:
  # Small plain words. Notices hands and feet, and who is cold.
  - id: gentle
    argue:
      - "Not #person#. What's #person# ever done to us?"
      - "But then #toll#. Oh, the poor soul."
      - "I'll carry extra. I don't mind. Only leave poor #person# be."
      - "Who's going to sit with #person#, after?"
      - "I'm big, I can stand a bit more. #person# can't."
    wronged:
      - "I wish I hadn't looked back. #person# looked so small."
      - "I hope somebody comes by for #person#. Somebody nice."
      - "My hands feel bad. I've washed them, and they still do."
    spared:
      - "There. #person# will sleep tonight, poor lamb."
      - "I am glad. I'd have fretted about #person# all week."
      - "It didn't hurt so much, did it? And #person# is all right."
    detour:
      - "Oh, look at #mate#'s face. We can't just walk on."
      - "My feet are sore too. I'd still like #mate# to know."
      - "#mate# has carried that such a long way, poor thing."
      - "I don't mind eating less. I heard #mate# awake again last night."
    worked:
      - "Well done, #lead#. Come here and let me see those hands."
      - "And nothing got trodden on. I was watching."
      - "Is it done? I had my eyes shut. Is anybody cold?"
    failed:
      - "Poor #lead#. You tried so hard. Sit down a minute."
      - "Never mind. Never mind. Is anything bleeding?"
      - "It was a lot to ask of anyone. Come and get warm."
    frayed:
      - "I stepped on a snail back there and I can't stop thinking of it."
      - "It all hurts a bit. Don't fuss. Well, fuss a little."
      - "I snapped at a sparrow today. It was only being a sparrow."
      - {when: {has: animal}, text: "The poor mule keeps looking at me as if I were the poor mule."}
    broken:
      - "I don't want anything else to get hurt. I can't hold any more."
      - "There was a lame dog, and I just walked by it. I just walked by."
      - "Oh, I'm so heavy. I'm sorry I'm so heavy."
    fallen: ["Oh, no. Oh, #mate#. Mind that poor head, somebody.", "Don't you touch #mate#. Don't you dare."]
    lost: ["Put a blanket over #mate#. It gets so cold at night."]
    advises:
      - "Could we #way#? I'd feel better."
      - "I'd #way#, if nothing gets hurt by it."
      - "Whichever's kindest. I go by that, mostly."
    points: ["I saw that too. Go softly, now.", "Come and look, but don't poke."]
    answers:
      - "Oh, I'm all right. How are your poor feet?"
      - "I've a beetle in my hat. I'm taking it somewhere better."
      - {when: {me.state: frayed}, text: "A bit sore all over, inside and out. It's nice of you to ask."}
      - {when: {me.state: broken}, text: "Oh, don't be kind. I'll only cry."}

  # Mother, home and the farm.
  - id: homesick
    argue:
      - "My mother would walk here from home to stop us doing that to #person#."
      - "And then #toll#. We never did that to a neighbor."
      - "You don't milk through another man's fence. Mother had that on a cushion."
      - "Back home, #person# would have been asked to supper first."
      - "I wasn't raised to it. I'd have been sent out to the barn for saying it."
    wronged:
      - "I'll be leaving #person# out of my letter home."
      - "Mother always knew when I'd done something. I can feel her knowing."
      - "A man did that in our valley once. We still call it by his name."
    spared:
      - "That's how we'd have done it at home. #person# would get a pie, too."
      - "Mother said you never get poor by holding a gate."
      - "#person# puts me in mind of my aunt's people. I'm glad we stopped."
    detour:
      - "My mother walked nine miles to return a dish. We can do this."
      - "At home, if one of us had to go somewhere, we all put our boots on."
      - "If it were our kitchen at the end of it, I'd want you to come."
      - "We never let anybody go calling alone. It looks as if they have no people."
    worked:
      - "We could have used you at haying, #lead#."
      - "Wait till they hear about this at home. They'll say I've got above myself."
      - "Mother would have said that'll do. She said it twice in my life."
    failed:
      - "Spilled is spilled, Mother used to say. Then she'd hand you the mop."
      - "We had a gate at home that went like that, #lead#. Nobody's fault."
      - "We lost the hay like that one year. We still had supper."
    frayed:
      - "They'll be bringing the cows in at home about now."
      - "I tried to think which stair creaked at our house, and I couldn't."
      - "I'd give a finger to be shouted at for mud on our kitchen floor."
      - {when: {season: [autumn, winter]}, text: "Somebody else will have banked Mother's potatoes. Wrong, I bet."}
    broken:
      - "I want to go home. I know it isn't there. I want to go anyway."
      - "I thought I heard Mother call me in. I'd got my boots half off."
      - "Mother wouldn't know me. She'd give me bread at the back door."
    fallen: ["Get up, #mate#. I told Mother about you. Get up.", "You leave #mate# alone. That's family, that is."]
    lost: ["At home we'd stop the clock for #mate#. I haven't got a clock."]
    advises:
      - "Mother would #way#, and be done by milking."
      - "At home we'd #way#, and wipe our feet after."
      - "Act as if you'll be back next year to borrow something. That's Mother's rule."
    points: ["We had something like it at home.", "Mother would have had a look first, so I did."]
    answers:
      - "Can't complain. Mother never allowed it."
      - "I was just thinking how the light comes in our barn."
      - {when: {me.state: frayed}, text: "It's a long way from our kitchen, is all."}
      - {when: {me.state: broken}, text: "Is it far to home from here? No. Don't tell me."}

  # A mechanic's diagnosis.
  - id: exacting
    argue:
      - "That doesn't fix it. It only moves the load onto #person#."
      - "If #toll#, it's a botch, and I won't put my mark on it."
      - "There's a proper way to do this, and #person# isn't a spare part."
      - "Force it and the weakest part goes. That's #person#."
      - "Quick and dirty always comes back to the shop. Do it once, properly."
    wronged:
      - "We've left a crack in #person#. Cracks travel."
      - "Shoddy. I've seen better work done with a brick."
      - "That'll hold till we're out of sight. Then it all comes down on #person#."
    spared:
      - "There. Done right, and #person# hasn't a scratch."
      - "It costs more to do it properly. That's how you know it's properly."
      - "Nobody will ever see that work but #person#. It's still worth doing square."
    detour:
      - "#mate# has been running with that loose for months. It wants seeing to."
      - "Do it properly now, or we do it twice, from farther off."
      - "It's a small load to take off a cracked beam. I say go."
      - "I've checked the margin. It's thin, but it's a margin."
    worked:
      - "Within tolerance, #lead#. Don't let it go to your head."
      - "No shims, no string. I'd let that leave the shop."
      - "Clean work, #lead#. I looked for the flaw, and I'm annoyed."
    failed:
      - "I can show you exactly where that failed, #lead#. I can draw it."
      - "Nothing wrong with the design. It went at the fitting."
      - "Right idea, wrong torque."
    frayed:
      - "I dropped a washer today. I have never dropped a washer."
      - "Something in me is running dry. I can hear the bearing."
      - "I've checked that knot five times. It was right all five. Let me check it."
      - {when: {has: cart}, text: "That axle ticks every ninth turn. Am I the only one it's killing?"}
    broken:
      - "I can't find the fault. I've had it all apart and there's no fault, it just won't go."
      - "Thread's stripped. Mine. You can turn me all day."
      - "That'll do. It's crooked, and it'll do. Who's going to look?"
    fallen: ["Pressure on it. Properly. I can't get parts for #mate#.", "No. #mate# is not rated for that."]
    lost: ["I could have mended #mate#. With a bench, and a decent light."]
    advises:
      - "The sound job is to #way#. The rest is string."
      - "I'd #way#, and measure twice first."
      - "Find what's bearing the load, and don't kick that."
    points: ["I've had it under inspection. Here's the report.", "Look at how it's put together."]
    answers:
      - "Running true. Your buckle's on backward."
      - "No faults to report. I'm still looking."
      - {when: {me.state: frayed}, text: "Overdue for service. Don't put any weight on me."}
      - {when: {me.state: broken}, text: "Seized solid. Leave it to cool."}

  # Florid, and always before an audience.
  - id: showy
    argue:
      - "We cannot possibly. Think how #person# will tell it!"
      - "I decline to be cast as the villain. I haven't the eyebrows."
      - "Let us be magnificent to #person#. It is the only luxury I have left."
      - "How small. How dreadfully provincial. Are we that sort of company?"
      - "I have been called many things, but never shabby, and I shan't begin with #person#."
    wronged:
      - "I shall be hissed in this district for years. And rightly."
      - "I have played that scene for laughs. It is quite different with #person# in it."
      - "When I tell this one, darlings, I shall have been elsewhere."
    spared:
      - "Ruinous! Glorious! I do hope that #person# caught my name."
      - "Now that, my dears, is how one leaves a room."
      - "A toast to #person#, as soon as anybody stands me something to toast with."
    detour:
      - "My dears, one does not leave before the second act."
      - "Let it be said of us that we went hungry for #mate#, and beautifully."
      - "I shall suffer horribly, and I wouldn't miss it for worlds."
      - "A quest! And I had thought we were only freight."
    worked:
      - "Bravo, #lead#! I would throw flowers, had I not eaten them."
      - "All that, and before so thin a house! We are wasted here."
      - "A triumph. In the retelling I shall have led it."
    failed:
      - "Take your bow anyway, #lead#, darling. One always bows."
      - "We shall call that the rehearsal."
      - "I have died on better stages than this, but never so thoroughly."
    frayed:
      - "I am not at my best, my dears. Kindly look at me from the left."
      - "I began an anecdote today and could not be bothered. I!"
      - "The performance continues, darlings, but the scenery is coming down."
      - {when: {stores: [none, low]}, text: "I have dined with mayors. I mention it to my stomach hourly."}
    broken:
      - "No speech tonight, my dears. There's nobody in the costume."
      - "They never liked me, you know. They only liked the noise."
      - "Ring it down, darlings. Somebody, please, ring it down."
    fallen: ["#mate#! Darling, no, that is not your cue!", "Get up, #mate#, my dear. I can't play to an empty seat."]
    lost: ["I ought to say something splendid about #mate#. Oh, my dears. I can't."]
    advises:
      - "Why, #way#, my dear, and with some style."
      - "We #way#, naturally. Posterity is watching."
      - "Whichever makes the better story, darling. I shall be telling it."
    points: ["Behold, my dear!", "Allow me to draw back the curtain."]
    answers:
      - "Radiant, my dear, and shamefully underused."
      - "How sweet of you to ask. Have you an hour?"
      - {when: {me.state: frayed}, text: "A ruin, darling. But people travel to see ruins."}
      - {when: {me.state: broken}, text: "The house is dark, my dear. Come another night."}

  # Hedges, apologizes and withdraws.
  - id: meek
    argue:
      - "Sorry, it's only that #person# might mind. No, you're probably right."
      - "Um. Doesn't that mean #toll#? I may have misheard."
      - "I don't suppose we could not? It was just a thought."
      - "I'd slightly rather we took the trouble ourselves. Only slightly."
      - "Could somebody ask #person# first? Not me. But somebody?"
    wronged:
      - "I did say sorry to #person#. I don't think it came out loud."
      - "I nearly said something. I had it all ready."
      - "It's fine. I'm sure #person# is fine. I just feel a bit sick, that's all."
    spared:
      - "Was that because of me? Sorry. I mean, thank you. For #person#."
      - "I'm a bit glad about #person#, if that's all right with everyone."
      - "Oh. I'd got all ready to be overruled."
    detour:
      - "I don't mind the extra. If anyone's asking. For #mate#, I mean."
      - "Sorry, only #mate# did come along on ours, and never said anything."
      - "We could go? It's only that #mate# won't ask twice."
      - "I'd want to, if it were mine. But I wouldn't say, so."
    worked:
      - "That was very good, #lead#, I thought. Not that it's for me to say."
      - "I didn't think that would work. I'm glad I didn't say."
      - "Is it over? I was standing out of the way."
    failed:
      - "That was probably my fault, #lead#. I was near it."
      - "I did wonder. Sorry. I should have wondered louder."
      - "Please don't let's argue about whose idea it was. It can be mine."
    frayed:
      - "Sorry, could we possibly stop for a... no, it's all right. It's gone numb."
      - "I don't want to be a bother, but is the ground meant to be tilting?"
      - "I think I might be a little bit not all right. It can wait."
      - {when: {me.is: hungry}, text: "I wasn't very hungry anyway. Sorry about the noise it's making."}
    broken:
      - "You could leave me here, if it's easier. I honestly wouldn't say anything."
      - "Sorry. Sorry. I don't know what for. Sorry."
      - "Am I still here? It's just that I can't really tell. Sorry to ask."
    fallen: ["Excuse me. Excuse me! That's #mate#! Will somebody LISTEN!", "Sorry, #mate#, but you have to get up. I insist. Sorry."]
    lost: ["#mate# always waited for me to finish my... Sorry."]
    advises:
      - "Me? Oh. Well, we could #way#. Unless that's stupid."
      - "I did think we might #way#. But you choose."
      - "Nobody's ever asked. Um. Whatever makes the least shouting?"
    points: ["I did notice something. It's probably nothing.", "I didn't like to mention it."]
    answers:
      - "Me? Fine. Sorry, was I in the way?"
      - "Oh! Hello. I wasn't going to say anything."
      - {when: {me.state: frayed}, text: "A bit poorly, maybe. Other people have it worse."}
      - {when: {me.state: broken}, text: "Please don't mind me. Please really don't."}

  # Formal, and for the record.
  - id: upright
    argue:
      - "I object. #person# has not consented, and would not."
      - "Let it be understood that #toll#. I vote against."
      - "We have no right. Being tired is not a right, and nor is being in a hurry."
      - "If it is fair, we can say it to #person#'s face. Who would care to?"
      - "I wish my dissent recorded, and #person#'s name spelled correctly."
    wronged:
      - "I have entered it under debts. #person#, one wrong, unpaid."
      - "If #person# brings a complaint, I shall be obliged to give evidence."
      - "I was outvoted. I do not find that it helps."
    spared:
      - "That was correct. I do not say pleasant. #person# has had justice."
      - "Let the record show that we could have done otherwise, and did not."
      - "We can meet #person# again without crossing the street. I value that."
    detour:
      - "We knew what #mate# was after when we set out. That is an undertaking."
      - "I shall bear my share, and I shall not mention it afterward."
      - "For the record, I vote to go. I should expect the same."
      - "A crew that will not turn aside for its own is merely a queue."
    worked:
      - "I move a vote of thanks to #lead#. Carried."
      - "We said that we would, and we have. That is all I ask of a day."
      - "Duly done, and duly witnessed."
    failed:
      - "I find that #lead# acted in good faith. No further action."
      - "I shall enter it as attempted. That is a respectable word."
      - "It was an honest failure. I prefer those, in principle."
    frayed:
      - "I must report that I am not wholly fit for duty. I shall do it regardless."
      - "I have not written up the log for two days. You may as well know."
      - "I caught myself about to tell a lie. It was only about my feet."
      - {when: {enemies: [some, many]}, text: "I go over the list of those we have wronged. It does not put me to sleep."}
    broken:
      - "I have kept every rule. I should like to know to whom I apply."
      - "I resign. I do not know from what. Kindly accept it."
      - "Put down whatever you like. I shall sign it."
    fallen: ["#mate#, you gave me your word. On your feet.", "I will not have it. Not #mate#. I object."]
    lost: ["#mate# owed nothing to anyone. I have checked. I have checked twice."]
    advises:
      - "Since I am consulted: the proper course is to #way#."
      - "I move that we #way#. Is there a second?"
      - "Do nothing that you would not sign."
    points: ["I can state the following from my own observation.", "The facts are these."]
    answers:
      - "I am present and correct, thank you."
      - "I have no complaint to lodge at this time."
      - {when: {me.state: frayed}, text: "I will not say that I am well, because I am not."}
      - {when: {me.state: broken}, text: "I decline to answer. I have never declined before."}

  # Salt, crows and threes.
  - id: superstitious
    argue:
      - "Wrong #person# and it comes back threefold. I've seen the threes."
      - "A crow went left when you said that. Leave #person# alone."
      - "Do that under a waning moon and it follows you home. Spit, quick."
      - "That's seven years' bad luck, and I'm still working off a mirror."
      - "A wronged person's curse always takes, and #person# has had a good look at us."
    wronged:
      - "Turn your coats inside out. #person#'s luck will be looking for us."
      - "That's one. They come in threes."
      - "I've put salt in our tracks. It won't be enough for #person#."
    spared:
      - "My left ear's burning. That's #person#, wishing us well."
      - "That's luck laid by. Nobody whistle and spoil it."
      - "Two magpies, the moment we did right by #person#. I only mention it."
    detour:
      - "Word doesn't cross your road by accident. Snub it and see what comes next."
      - "Three crows went that way this morning. I wasn't going to say."
      - "Leave a thing unfinished and it walks behind you. Behind all of us."
      - "#mate# dropped a knife at breakfast, and it pointed there."
    worked:
      - "I had my thumbs crossed for you, #lead#. You're welcome."
      - "Don't say it went well! Touch iron. Now you can say it."
      - "I dreamed this on Friday. There was a pig in it, but otherwise exact."
    failed:
      - "Which boot did you put on first, #lead#? I thought so."
      - "I knew when the kettle wouldn't sing."
      - "A hare crossed us this morning. I said then we should go back and start again."
    frayed:
      - "My shadow's been lagging since noon. It knows something."
      - "I've lost my holed stone. I've been walking about all day with no stone."
      - "Everything's an omen now. I can't keep up with the spitting."
      - {when: {has: graves}, text: "I keep counting us and getting the old number. That's not good."}
    broken:
      - "There aren't any signs. I looked all day. It's only birds."
      - "I heard my name called three times, and the third time I answered."
      - "I spilled the salt, and I just looked at it."
    fallen: ["Not #mate#! Take the salt, take the lot, not #mate#!", "Say #mate#'s name, keep saying it, so it can't wander."]
    lost: ["Open something. A flap, a lid. #mate# has to be let out."]
    advises:
      - "The crows say #way#. I only pass it on."
      - "My thumb pricks for it: #way#."
      - "Whichever you do, start on the right foot and don't look back."
    points: ["That's a sign, that is.", "Look if you must. Don't point at it."]
    answers:
      - "Never ask that out of doors. Well enough, touch iron."
      - "I found a horseshoe nail, so, cautiously."
      - {when: {me.state: frayed}, text: "Somebody's walking on my grave. Up and down, in boots."}
      - {when: {me.state: broken}, text: "Stand further off. It may be catching, luck like mine."}
