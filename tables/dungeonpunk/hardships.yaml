format: 1
kind: dungeonpunk/hardships
entries:
  - id: one-too-many
    title: One Too Many
    strikes: before
    situation: >-
      #who# counts heads round the fire and gets one more than there should be. Every face is familiar. Whoever it
      is has a bowl out and is waiting politely.
    choices:
      - {id: serve, do: Fill every bowl and count no more, loss: {rations: 2},
         text: "It has seconds. In the morning the count is right, and one bowl has been washed."}
      - {id: question, do: Question each other until it slips, loss: {stress: 2, everyone: true},
         text: "It leaves near midnight, offended. By then you have all said things about each other to prove who you are."}

  - id: not-a-hill
    title: The Ground Gets Up
    situation: >-
      Some time after midnight #who# notices that the stars are sliding sideways. The knoll you camped on is a
      tortoise, and it is walking back the way you came. It is already a long way to the ground.
    choices:
      - {id: jump, do: Throw the packs off and jump, loss: {damage: standard, everyone: true},
         text: "You land in the dark on whatever is there. It goes on its way with your fire still burning on top."}
      - {id: ride, do: Stay aboard until it stops, loss: {progress: 1},
         text: "It settles at dawn beside a landmark that you remember passing."}

  - id: fire-wants-more
    title: The Fire Speaks
    strikes: before
    situation: >-
      The wood that #who# gathered was part of a shrine, and the fire has woken up holy. It wants a sacrifice. It is
      standing six feet high and leaning toward the bedding.
    choices:
      - {id: offer, do: Give it something of value, loss: {lose: gear},
         text: "It takes what it likes from #who#'s kit, pronounces you its people, and dies down to a good bed of coals."}
      - {id: smother, do: Put it out, loss: {damage: standard, ignores_armor: true},
         text: "#who# does it with a wet blanket and both knees. It prophesies until the last ember."}

  - id: lost-child-voice
    title: Someone Calling
    situation: >-
      On #who#'s watch a child starts calling from the marsh. It calls the same five words in the same way each time,
      with no pause for breath. It is almost certainly not a child.
    choices:
      - {id: search, do: Go and make sure, loss: {damage: serious}, gain: {xp: 2},
         text: "It is a long pale thing with a child's voice on the end of a stalk. #who# gets back to the fire, and is sure."}
      - {id: endure, do: Lie there and listen, loss: {stress: 3, everyone: true},
         text: "It stops a little before dawn, in the middle of a word. Nobody mentions it at breakfast."}

  - id: tooth-fairies
    title: Collectors
    situation: >-
      #who# has gone to sleep with a rolled coat for a pillow and, through restlessness, with head underneath it. By
      the custom of the country that is an offer. They have come with a little cart and very good pliers.
    choices:
      - {id: sell, do: Let them have one, loss: {damage: standard, ignores_armor: true}, gain: {coin: 1},
         text: "They choose a back one with three roots. The coin is real."}
      - {id: guard, do: Sit up and fend them off, loss: {stress: 2, everyone: true},
         text: "You pass the night in a ring with your lips pressed shut, swatting."}

  - id: rain-of-frogs
    title: A Change in the Weather
    strikes: before
    situation: >-
      It comes on to rain frogs, lightly at first. By the time the pot is on they are the size of loaves, and the
      ones that have landed are making for the food.
    choices:
      - {id: shelter, do: Cover your heads, loss: {rations: 3},
         text: "You sit under the packs until it eases to newts. They have had everything that was open."}
      - {id: cover, do: Cover the food, loss: {damage: minor, stress: 1, everyone: true},
         text: "You lie across the provisions and take it on your backs. Toward the end there is a toad."}

  - id: landlord-badger
    title: Ground Rent
    strikes: before
    situation: >-
      A badger in a chain of office comes up through the middle of the camp. This is his roof, he says, and you have
      put a tent peg through the nursery. Several large relations are coming up behind him.
    choices:
      - {id: rent, do: Pay for the night and the ceiling, loss: {rations: 2},
         text: "He takes it in dried apple, and tells you that there is to be no singing."}
      - {id: move, do: Strike camp and find another, loss: {hours: 2, stress: 1, everyone: true},
         text: "You carry everything half a mile in your arms, lose the path, and oversleep."}
      - {id: stay, do: Stand on your rights, loss: {damage: standard},
         text: "#who# puts the case, and is answered in the ankle. You keep the site."}

  - id: shared-dream
    title: The Same Dream
    situation: >-
      You all dream of the same long table, and of a host who will not let you rise until someone has told him the
      way to where you are going. You can tell that it is nearly morning. He is in no hurry.
    choices:
      - {id: tell, do: Tell him the way, loss: {lose: hearsay},
         text: "He thanks you and folds it into his napkin. You wake rested, and none of you can remember the directions."}
      - {id: sit, do: Sit him out, loss: {hours: 3},
         text: "There are nineteen more courses. You wake with the sun high, and hungry."}
      - {id: stab, do: Wake yourself with the fish knife, loss: {damage: standard, ignores_armor: true},
         text: "#who# wakes bleeding from a real hand, and kicks the rest of you out of it."}

  - id: marsh-ague
    title: The Shakes
    situation: >-
      The water was running and looked clean, and only #who# went far enough upstream to see the dead basilisk in it.
      That was after drinking. By the second watch the fingers are stiff and faintly gritty.
    choices:
      - {id: sweat, do: Keep the patient walking all night, loss: {stress: 2, everyone: true},
         text: "You take turns marching #who# round the fire so that nothing sets. By dawn it has passed, as gravel."}
      - {id: sleep, do: Let it take its course, loss: {impair: dex, damage: minor, ignores_armor: true},
         text: "#who# sleeps like a monument, and in the morning cannot do up a button."}

  - id: hag-ridden
    title: Ridden
    needs: mounts
    situation: >-
      #who# wakes to find the picket line empty and shrieks of laughter going round the hilltop. A coven has borrowed
      your animals for the night, and they are not being ridden on the ground.
    choices:
      - {id: chase, do: Go up and get them back, loss: {damage: standard, stress: 2},
         text: "#who# catches a trailing rein and is taken twice round the hill at treetop height before the witch gets bored."}
      - {id: swap, do: Offer to be ridden instead, loss: {stress: 3, everyone: true},
         text: "You remember little of it, except that the coast looked pretty. Your hair is in knots."}
      - {id: abandon, do: Let them go, loss: {lose: mounts}, gain: {coin: 2},
         text: "In the morning there is a little money on a stump, and one horseshoe on top of a pine."}

  - id: map-leaks
    title: The Map Leaks
    needs: map
    strikes: before
    situation: >-
      #who# spreads the map on damp ground, and the river on it starts to run. It is pouring off the edge of the sheet
      and into the camp at a great rate, with very small boats on it.
    choices:
      - {id: burn, do: Put the map on the fire, loss: {lose: map},
         text: "It goes up in steam. Somewhere, you suppose, there has been a dry summer."}
      - {id: dam, do: Dam it with a thumb until it dries, loss: {stress: 3, rations: 1},
         text: "#who# sits until morning with a thumb on the headwaters. The bread was downstream."}

  - id: old-quarrel
    title: Words
    strikes: before
    situation: >-
      The berries in the stew were tellwort. For the next few hours none of you can say anything but what you think,
      and #who# has just been asked whose fault today was.
    choices:
      - {id: answer, do: Have it all out, loss: {stress: 3, everyone: true}, gain: {xp: 1, everyone: true},
         text: "It covers the route, the cooking and a loan. Some of it turns out to be useful."}
      - {id: walk, do: Send one of you to sit in the dark, loss: {impair: cha, stress: 1},
         text: "#who# goes off and tells it all to a tree, and comes back hoarse and ashamed. The tree has died."}

  - id: wolves-patient
    title: Eyes
    situation: >-
      The fire is burning low, and just beyond it sits a ring of wolves with their tails round their feet. They have
      looked at your woodpile and worked out how long it will last. So has #who#.
    choices:
      - {id: wood, do: Make a dash for more wood, loss: {damage: serious},
         text: "#who# comes back with half a dead pine and a wolf attached to one leg. The fire lasts."}
      - {id: throw, do: Throw them the meat, loss: {rations: 4},
         text: "They divide it by seniority and leave. The last one looks back, to remember you for next time."}
      - {id: kit, do: Burn whatever will burn, loss: {lose: gear, stress: 1},
         text: "The spoons go on, and the spare shirts, and at last something of #who#'s. Dawn comes with a minute in hand."}
