# Errands that name no landscape, weather or beast. A standalone pack with few of its own is lent these.
format: 1
kind: wasteland/party-pursuits
entries:
  - id: plain-second-key
    title: The Other Key
    goal: to open a storehouse whose owner took the key to the grave
    waiting: "#contact_full#, who can smell the food through the door"
    brief: >-
      The storekeeper of #destination# built a door that nobody could break, and was buried with everything in
      the pockets. The locksmith at #origin# kept a copy, and is too ashamed of that to bring it in person.
    door: When the children have gone a week hungry, they will try blasting powder.
    endings:
      well: "The key turns as if it had been used yesterday. #contact# asks how there came to be two, and then decides not to have asked."
      late: "The door has held, and the roof has not. #contact# hangs the key on a nail, and you help sieve supper out of the rubble."
      short: "The key has been bent on the way, and snaps. It takes #contact# nine days with a file, and some people do not wait."
    sender: settlements
    leans: body

  - id: plain-true-weight
    title: A True Pound
    goal: to carry the standard weight to a market that has stopped trusting its own
    waiting: "#contact_full#, who has been called a thief by both sides"
    brief: >-
      There are two pounds in #destination#, one for buying and one for selling, and last week there was a
      stabbing. #origin# is lending the brass original, in a padded box. It must not lose so much as a scratch.
    door: On the next market day, both sides mean to come armed.
    endings:
      well: "Both pounds turn out to be light. #contact# announces this from a safe height, and the town goes home oddly comforted."
      late: "The market has been fought over and burned. #contact# sets up the scales in the ashes, and a short line forms."
      short: "There is a dent in it, and each side has a theory about the dent. #destination# now has three pounds."
    sender: keepers
    leans: mind

  - id: plain-called-off
    title: Not to Be Opened
    goal: to overtake a letter that should never have been sent
    waiting: "#contact_full#, who has not read it yet"
    brief: >-
      The head of the council at #origin# wrote to #contact# at #destination# after a long dinner, and ended
      thirty years of peace in four lines. It went with the slow post. You carry the apology, which runs to nine pages.
    door: The post gets there in the end, and is opened at once.
    endings:
      well: "#contact# reads the apology, then asks to see what it is for, and laughs until it turns to coughing. Both go in the stove."
      late: "#contact# has had the four lines read out in the street. The nine pages stop a war, but the wedding stays canceled."
      short: "Only pages two and seven can still be read. #contact# gathers that somebody is sorry, and doubles the watch."
    sender: convoys
    leans: spirit

  - id: plain-nine-doses
    title: Nine Doses
    goal: to bring fever medicine to a house with nine beds in it
    waiting: "#contact_full#, who has not slept since the first one fell ill"
    brief: >-
      The fever in #destination# has been shut up in one house, and #contact# has been shut up with it. #origin#
      has made nine doses and has nothing left to make a tenth. They travel in a stocking, inside a kettle.
    door: The fever turns on the twelfth night, one way or the other.
    endings:
      well: "The kettle goes up on a string. Two days later a shutter opens, and nine people complain about the soup."
      late: "#contact# takes six doses in at the window and hands three back, without saying whose they were."
      short: "Four of the bottles are whole. #contact# looks at them for some time, and asks you to go away before the choosing."
    sender: tenders
    leans: body

  - id: plain-served-out
    title: Time Served
    goal: to tell an exile that the sentence ended six years ago
    waiting: "#contact_full#, who has been keeping count wrongly"
    brief: >-
      #origin# banished #contact# for ten years, and sixteen have gone by. Everybody thought that somebody else had
      written. You carry the pardon, a door key, and a drawing of a grandchild.
    door: "#contact# has taken a place with a party going farther out, and they do not mean to come back."
    endings:
      well: "#contact# is sitting on a packed trunk, and reads it twice. Then #contact_they# turns the trunk around to face the other way."
      late: "The room has been let. You pay a runner to go after the party with the drawing, since it weighs least."
      short: "The seal has come off the pardon, and #contact# has been tricked before. #contact_they.capitalize# keeps the drawing."
    sender: holdfasts
    leans: spirit

  - id: plain-one-valve
    title: A Part the Size of a Thumb
    goal: to deliver the one valve that will start a town's pump
    waiting: "#contact_full#, who has been saying any day now"
    brief: >-
      #destination# has been carrying its water by hand since the pump stopped. #origin# had the same pump once, and
      has found the valve in use as a salt shaker. #contact# has promised the town that it is on its way.
    door: They have set a day to vote on abandoning the place.
    endings:
      well: "It goes in with a quarter turn. The first water is salty, and #contact# drinks a whole cup of it in front of the doubters."
      late: "The pump runs beautifully, for the eleven households that voted to stay. #contact# gives you your pick of the empty houses."
      short: "The thread is stripped. It holds so long as somebody keeps a thumb on it, and #contact# draws up a rota."
    sender: settlements
    leans: mind
