# The Wasteland GM's lines for a crew that has run out of something.
format: 1
kind: grammars
rules:
  making_do_stores:
    - You have not got it to spare, so first you go and find it, a root and a snail at a time.
    - First the food has to be come by. There is a ditch with cress in it, and a great deal of ditch.
    - You go back a mile to some fallen fruit that you were too proud for this morning.
    - It takes food that you do not have. You set snares, walk the line, and walk it again.
    - Before anything else there are cattails to dig, and they do not want to come.
    - You shake out every seam and make up the rest from a rat's winter savings. The rat is at home.
    - Somebody remembers acorns. They have to be boiled in five waters, and the water has to be fetched.
  making_do_salvage:
    - You have nothing to trade, so first you strip a mile of fence and coil the wire.
    - First you need something worth giving. A culvert turns out to be lined with lead.
    - You go back to the last wreck and take off it everything that the last nine crews could not be bothered with.
    - It has to be earned first. You pull nails out of a fallen shed and straighten each one on a stone.
    - There is copper under the road, if you dig where the sign says not to.
    - You sieve an old ash heap for buckles and spoons until you have a hatful.
  bare_price:
    - Put the damage right by hand
    - Go back and do it over
    - Make it good with hard work
  bare_mishap:
    - "#who# looks away once, and the morning's work comes undone behind you."
    - "It gets past #who#. You have nothing it could take, so it takes time and skin."
    - "#who# calls out a moment late, and what was nearly done is all to do again."
    - "#who# is watching the wrong thing when the right one gives way."
    - "A knot of #who#'s lets go, and everything that was tied to it follows."
    - "#who# shouts a warning, but it is the wrong name."
    - "#who# has it under control until the sneeze."
    - "By the time #who# has found something to stop it with, it has happened."
    - "#who# cannot be in two places, and the trouble comes in the other one."
  bare_paid:
    - You put it right with your hands, there being nothing else to put it right with.
    - It is done a second time, in silence, and better.
    - Nobody sits down until it is mended. Then everybody does, where they stand.
    - You work it off. The light has gone by the end, and so have your knees.
    - It takes three hours and most of a thumbnail.
    - You finish by feel, after dark, and sleep in your boots.
    - Sweat is the one thing that you have not run out of.
  bare_refused:
    - Nobody has it in them. You leave things as they lie, and what was won goes with them.
    - You look at what it would take, and go around by the long way with nothing to show.
    - It can stay undone. You do not look back at it.
  halting:
    - You find a culvert with a dry shelf in it, and nobody is asked to do anything.
    - There is a bus shelter with three walls. You make the fourth out of coats.
    - Half the day goes on finding a door that shuts, and the rest on the floor behind it.
    - A hayrick has been hollowed out by somebody with the same idea, some years ago.
    - You stop in a roofless chapel. Boots come off, and are a long time going back on.
  lying_up:
    - You lie up by a pond. It has carp in it, old and stupid, and by evening it has fewer.
    - Behind a fallen house, somebody's potatoes have gone on without them. You dig, eat and sleep in the furrow.
    - You stop under a bridge where pigeons roost. It is a quiet day for you and a bad one for them.
    - A day off the road, and out of the wind. The nettles boil down to something, and there are a great many.
    - You hole up in a signal box, and find that the last tenant hid his beans in the stovepipe.
  relief:
    - Nobody asks what went wrong. There is soup, and for some weeks there goes on being soup.
    - You are given the room over the bakehouse, and light work, and are lied to kindly about how others have done.
    - A woman who once arrived in a worse state takes you in, and fills your sacks when you are not looking.
    - The town has a shelf for crews that come in short. It has been stocked by the crews that used it.
    - You mend a roof for your keep. It is a small job that can be finished, and you finish it.
