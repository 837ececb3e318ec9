# Suggested Pursuits. Each gives a reason to argue for the longer road. `themes` choose the Pursuit Legs
# that suit it (docs/cards.md); `trades` and `roles` say who is offered it first.
format: 1
kind: wasteland/pursuits
entries:
  - id: sister
    text: To find my sister, who joins a different convoy every spring
    themes: [person]
    trades: [teamster, outrider]
    roles: [navigator]
  - id: twin
    text: To catch up with whoever is using my name, one town ahead of me
    themes: [person, truth]
    trades: [wastrel, bookkeeper]
    roles: [speaker]
  - id: apprentice
    text: To find the apprentice I drove off, and ask at every workshop
    themes: [person, debt]
    trades: [mechanic, gunsmith]
    roles: [mender]
  - id: father
    text: To follow my father's chalk marks, which turn up on side roads
    themes: [person, place]
    trades: [outrider, farmhand]
    roles: [navigator]
  - id: foundling
    text: To trace the baby I delivered in a ditch and left with strangers
    themes: [person]
    trades: [bonesetter]
    roles: [mender]
  - id: prisoner
    text: To find the prisoner I let run, and learn whether I was right
    themes: [person, truth]
    trades: [deputy]
    roles: [drifter]
  - id: pupils
    text: To look in on each of my eleven pupils, wherever they were sent
    themes: [person]
    trades: [reader]
    roles: [speaker]
  - id: paymaster
    text: To meet whoever paid for my last job, and I follow any hint
    themes: [person, truth]
    trades: [hireling]
    roles: [drifter]
  - id: singer
    text: To track down the singer who put my worst night in a ballad
    themes: [person, truth]
    trades: [wastrel, deputy]
    roles: [speaker]
  - id: widow
    text: To tell my partner's widow how it happened; she keeps moving
    themes: [person, debt]
    trades: [hireling, teamster, outrider]
    roles: [drifter]
  - id: orchard
    text: To find the orchard these pears come from, one market at a time
    themes: [place]
    trades: [farmhand, bookkeeper]
    roles: [forager]
  - id: spring
    text: To taste every spring off the road until one is fit to settle by
    themes: [place]
    trades: [farmhand, bonesetter]
    roles: [forager]
  - id: pass
    text: To find a way over the hills that pays nobody's toll
    themes: [place]
    trades: [teamster, outrider]
    roles: [navigator]
  - id: blanks
    text: To walk every blank patch on the map I was given to copy
    themes: [place, truth]
    trades: [archivist, reader]
    roles: [navigator]
  - id: birthplace
    text: To find the town I was born in, knowing only its water tower
    themes: [place]
    trades: [wastrel, hireling]
    roles: [drifter]
  - id: signal
    text: To find the mast that still sends a weather report every dawn
    themes: [place, truth]
    trades: [mechanic, reader]
    roles: [navigator]
  - id: graves
    text: To put a marker on every grave I dug in a hurry
    themes: [place, debt]
    trades: [bonesetter, deputy]
    roles: [mender]
  - id: turbine
    text: To visit every dam until I find a turbine that could still turn
    themes: [place, thing]
    trades: [mechanic]
    roles: [mender]
  - id: cache
    text: To dig up the caches I buried drunk, all of them near a bridge
    themes: [place, thing]
    trades: [wastrel, outrider]
    roles: [forager]
  - id: school
    text: To find a town that wants a school, however far off the road
    themes: [place]
    trades: [reader, archivist]
    roles: [speaker]
  - id: flour
    text: To make good the short weight I gave nine villages one winter
    themes: [debt]
    trades: [bookkeeper]
    roles: [forager]
  - id: wages
    text: To collect six years' wages from a farmer who keeps moving on
    themes: [debt, person]
    trades: [farmhand]
    roles: [speaker]
  - id: freight
    text: To deliver the last crate of a load I lost, to whoever is left
    themes: [debt, thing]
    trades: [teamster]
    roles: [navigator]
  - id: fever
    text: To answer any call for a doctor, because once I did not
    themes: [debt]
    trades: [bonesetter]
    roles: [mender]
  - id: stranger
    text: To repay the family who fed me all winter, or any of their kin
    themes: [debt, person]
    trades: [wastrel, hireling, farmhand]
    roles: [forager]
  - id: fines
    text: To give back every fine I pocketed, door by door
    themes: [debt]
    trades: [deputy]
    roles: [speaker]
  - id: pumps
    text: To go back to each pump I bodged and mend it properly
    themes: [debt, place]
    trades: [mechanic]
    roles: [mender]
  - id: blood
    text: To pay what I owe to the five households I made smaller
    themes: [debt, person]
    trades: [hireling, gunsmith]
    roles: [drifter]
  - id: rifles
    text: To buy back the twelve rifles that carry my mark
    themes: [thing, debt]
    trades: [gunsmith]
    roles: [drifter]
  - id: volume
    text: To find volume two, and I search any building with shelves
    themes: [thing]
    trades: [archivist, reader]
    roles: [forager]
  - id: mule
    text: To get back my mule, who has been sold on three times so far
    themes: [thing]
    trades: [teamster, farmhand]
    roles: [forager]
  - id: lathe
    text: To find a lathe that runs true, and I chase any rumor of one
    themes: [thing]
    trades: [gunsmith, mechanic]
    roles: [mender]
  - id: seeds
    text: To collect seed from every garden that has outlived its gardener
    themes: [thing, place]
    trades: [farmhand, archivist]
    roles: [forager]
  - id: letters
    text: To deliver a dead carrier's bag of letters, down to the last
    themes: [thing, person]
    trades: [reader, teamster]
    roles: [navigator]
  - id: ring
    text: To win back my mother's ring, which goes from game to game
    themes: [thing, debt]
    trades: [wastrel]
    roles: [speaker]
  - id: microscope
    text: To find a microscope, if I have to try every ruined school
    themes: [thing]
    trades: [bonesetter, archivist]
    roles: [mender]
  - id: ledger
    text: To get my second ledger back before somebody reads it
    themes: [thing, truth]
    trades: [bookkeeper]
    roles: [drifter]
  - id: wells
    text: To learn what is souring the wells, by testing each one I hear of
    themes: [truth, place]
    trades: [bonesetter, archivist]
    roles: [forager]
  - id: ambush
    text: To learn who sold our route, by asking everyone who survived
    themes: [truth, person]
    trades: [outrider, teamster]
    roles: [speaker]
  - id: hanging
    text: To hear every witness to a hanging I should have stopped
    themes: [truth, debt]
    trades: [deputy]
    roles: [navigator]
  - id: grain
    text: To trace forty tons of grain that exist only on paper
    themes: [truth, thing]
    trades: [bookkeeper, deputy]
    roles: [navigator]
  - id: powder
    text: To learn who is selling the bad powder that I was blamed for
    themes: [truth]
    trades: [gunsmith]
    roles: [speaker]
  - id: page
    text: To learn what was on the page cut out of every copy I have seen
    themes: [truth, thing]
    trades: [archivist, reader]
    roles: [drifter]
  - id: names
    text: To take down the story of anyone old enough to remember before
    themes: [truth, person]
    trades: [archivist, bookkeeper]
    roles: [speaker]
