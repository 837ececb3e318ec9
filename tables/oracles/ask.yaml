# What `ask` adds to a yes or a no. The first four tables finish a sentence, and must fit any question.
format: 1
kind: oracles
tables:
  ask-yes-and:
    - more so than you thought
    - it has been so for a long time
    - there is proof you can carry away
    - somebody here is glad you asked
    - it settles a second question too
    - nobody else has noticed yet
    - it is closer than you expected
    - the same is true farther down the road
    - it is happening now
    - there is more than one
    - everyone here knows it
    - it will still be so when you come back
  ask-yes-but:
    - not for long
    - only in part
    - somebody else knew first
    - it takes the rest of the day to be sure
    - not for the reason you think
    - you cannot prove it
    - finding out gets you noticed
    - somebody will want paying
    - not here
    - only one of you sees it
    - there is a condition
    - it is the last time
  ask-no-but:
    - it was so until lately
    - somebody nearby knows more
    - it could be, with a day's work
    - something close to it is true
    - you find something else while looking
    - it may be different after dark
    - it is so at the next place
    - somebody believes it, which may do
    - it is a near thing
    - you learn why not
    - it could be arranged, for a price
    - ask again when the weather turns
  ask-no-and:
    - it never was
    - the opposite is true
    - somebody has taken trouble to make it look so
    - you lose hours finding out
    - word gets around that you asked
    - something else you counted on is wrong too
    - it is too late to change that
    - whoever suggested it knew better
    - you have already acted as if it were
    - it is the same for miles
    - the question gives offense
    - there will be no second chance to check
  ask-twist:
    - Somebody you left behind has caught up.
    - The person you trust least here is telling the truth.
    - Something in your packs belongs to someone present.
    - Another party wants the same thing and is a day ahead.
    - You have been mistaken for people who were expected.
    - Whoever is in charge here stopped being in charge this morning.
    - A child has seen everything.
    - The way you came in is no longer a way out.
    - An old favor is called in, at the worst moment.
    - Two people you thought were enemies are working together.
    - The thing everyone fears is hurt, and hiding.
    - One of you has been here before and did not say.
    - The deadline is a day nearer than you were told.
    - Help arrives, and wants to be in command.
    - What you came for has been split in two.
    - Somebody reported dead walks in.
    - The weather turns, and shuts everyone in together.
    - A small lie of yours has traveled ahead and grown.
    - The animals know something, and are leaving.
    - You are offered exactly what you need, too quickly.
    - A piece of gear you rely on has been tampered with.
    - The victim arranged it.
    - Somebody asks to come with you, and is being looked for.
    - There is a smell of smoke.
