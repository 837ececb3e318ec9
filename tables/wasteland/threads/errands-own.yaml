# The shapes of an errand in the player's own words. #what# is the thing or person that they named and #waiting# is
# whoever waits. Either may be one or many, so neither is ever the subject of a verb, or has a pronoun.
format: 1
kind: wasteland/threads
entries:
  - id: own-carry
    role: errand
    title: What You Carry
    shape:
      label: To carry something there
      asks: What do you carry?
      subject: the parcel
      verbs: [carry, deliver, bring, take, return, haul, give, smuggle, transport, sell, send]
    facts:
      load: [whole, knocked, split]
      claim: [unheard, shared, refused]
      handed: [held, given, priced, owned-up]
    cast:
      claimant: {group: settlements, wants: What was promised before.}
    draw: {what: the parcel, waiting: whoever is waiting}
    scenes:
      - id: the-ledge
        when: {half: first}
        text: >-
          A strap parts on a bank, and the pack with #what# in it goes down forty feet of scree and stops on a ledge,
          beside a sack of your food. The ledge is already moving. There will be time to bring up one of them gently.
        choices:
          - id: errand
            do: "Go down for #what#, and let the food go"
            cost: {stores_a_head: 0.5}
            text: "#who# comes up with #what# held overhead, and the sack goes on to the bottom alone."
          - id: both
            do: Throw a line around both and haul
            check: {attribute: deft, skill: handling}
            otherwise: {load: knocked}
            text: "They come up together, turning slowly. #who# looks #what# over twice, and finds no harm."
            failure: "They come up together and hit every rock. You look #what# over, and agree that it may not show."
      - id: the-other-claim
        when: {half: second}
        text: >-
          #claimant_full# has been waiting at a crossroads for two days, for you. #claimant_they.capitalize# has a letter,
          older than your errand and plainly real, that promises #what# to #claimant_them#. "I expect that they have
          need at #destination#," #claimant_they# says. "Come and look at mine." You go and look. It is as great.
        choices:
          - id: share
            do: "Leave #claimant# a share, or the worth of one"
            helps: claimant
            toll: "less reaches #destination#"
            deed: you honored an old letter that you could have ignored
            then: {claim: shared, load: split}
            text: It is not enough for either, and you all know it. You are thanked as if it were.
          - id: refuse
            do: Say that you gave your word to somebody else
            wrongs: claimant
            toll: "#claimant# goes without"
            deed: you read the letter and walked on
            then: {claim: refused}
            text: "#claimant# asks you to take the letter along, so that it is at least read by the right person."
      - id: handing-over
        at: arrival
        text: "You are shown in to #waiting#, and a space is cleared on the table for #what#."
        lines:
          - {when: {door: shut}, text: It has plainly been cleared before and filled up again.}
          - {when: {load: knocked}, text: The light in here is unluckily good.}
          - {when: {claim: not unheard}, text: "You have not said anything yet about #claimant#."}
        choices:
          - id: tell
            do: "Hand over #what#, and tell the whole road"
            then: {handed: owned-up}
            text: You are heard to the end, and asked to say one part again.
          - id: give
            do: "Hand over #what#, and say nothing"
            then: {handed: given}
            text: You are thanked with both hands, and have to stand there for it.
          - id: price
            do: Mention what it cost you before you let go
            gain: {worth: 2}
            wrongs: contact
            toll: it will not be forgotten
            deed: you named a price with the errand still in your hands
            then: {handed: priced}
            text: It is found for you, out of a jar that was for something else.
    knows:
      - {when: {load: whole}, text: "You have #what# safe."}
      - {when: {load: knocked}, text: "You have #what#, somewhat the worse for a fall."}
      - {when: {claim: shared}, text: "You left a share of #what# with #claimant#, who had an older claim."}
      - {when: {claim: refused}, text: "You refused #claimant#, who had an older claim on #what#."}
    ending:
      - {when: {ending: well, load: whole}, text: "You have brought #what# whole and in time. By evening it is as if there had never been any doubt, which is what you walked for."}
      - {when: {ending: well, load: not whole}, text: "You have brought #what# in time, if not quite as promised. It is made to do."}
      - {when: {ending: late}, text: "The day for #what# has been and gone. Another use is thought of, with some effort, so that you shall not have come for nothing."}
      - {when: {ending: short}, text: "The road has had more out of #what# than you knew until now. You sit in the kitchen while they work out how far the rest will stretch."}
      - {when: {claim: refused, handed: owned-up}, text: "The old letter is read twice. In the morning a rider goes back up the road to #claimant#, with something under one arm."}
      - {when: {claim: refused, handed: not owned-up}, text: The old letter is still in your pocket. You find it again at every washing.}
      - {when: {claim: shared, handed: owned-up}, text: "About #claimant#, you are told that you did right, and that it was not yours to do."}
      - {when: {claim: shared, handed: not owned-up}, text: "The shortfall is put down to the sender, who will be hearing about it."}
    abandoned:
      - text: "You bring #what# back to where you started, and nobody knows where to put the pack down."
    since:
      - text: "At #destination# they still tell of the coming of #what#, and the road has grown by several rivers."
