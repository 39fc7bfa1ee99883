# Everyone else. Their routines cross at the noodle stall, the end of the bar and the intake desk.
# A stranger is drawn as the first letter of their looks, so people who are seen together do not share one.
cast:
  gault:
    name: Gault
    role: debt collector
    faction: the ring
    looks: a huge man in a small hat
    at: [39, 19]
    facing: w
    trust: {voss: secret, lera_sessik: real}
    reports_to: voss
    reports: [smuggler.wrong_seal, kael_davan.missing_from_post, kael_davan.seen_in_b7, kael_davan.informer]
    routine:
      - {from: shift, at: [39, 19], activity: leaning on a wall, facing: s}
      - {from: shift + 20, at: [48, 31], activity: drinking milk, facing: w}
      - {from: meeting + 15, at: [54, 12], activity: filling a corner, facing: w}
    knows:
      people:
        voss: &colleague {level: knows_of, relationship: known, attributes: [name, role, routine]}
        kael_davan: *colleague
        smuggler: &named {level: knows_of, relationship: known, attributes: [name, role]}
        lera_sessik: *named
        bram: *named
        ulla: *named
        pell: *named
      facts:
        contraband.ring_exists: {level: knows_details, disclosure_blocked: true}
        voss.in_a_temper: knows_details
      zones: &upstairs [dock, manifest_office, overlook, stairs, brokerage, gate, concourse, bunkhouse, bar, garden]
    voice:
      where.asking: "{subject}. Where."
      where.seen: "{when}. Was {place}."
      where.unknown: "No."
      about.unknown: "No."
      about.nothing: Owes nothing.
      told.new: Huh.
      told.known: Knew that.
      confront.deflect: So.
      pestered: Stop.
      gossip.fact: Heard {fact}.
      gossip.report: Boss. Seems {fact}.
      gossip.small_talk: ["Hm.", "Yep."]

  nim:
    name: Nim Achterberg
    role: sweeper
    looks: an elderly sweeper
    at: [28, 23]
    facing: e
    traits: [cautious]
    routine:
      - {from: shift, at: [29, 23], activity: sweeping, facing: e}
      - {from: shift + 15, at: [32, 41], activity: sweeping one spot, facing: e}
      - {from: parting + 15, at: [22, 29], activity: counting coins, facing: s}
    knows:
      people:
        voss: *colleague
        smuggler: *named
        kael_davan: *named
        oba: *named
        cato: *named
      facts:
        location.knows_restricted_area: knows_details
        location.mapped_corridor_b7: knows_of
    voice:
      where.seen: "{subject}, {place}, {when}. First one is free."
      where.unknown: I only see feet.
      about.nothing: Drops nothing. No use to me.
      told.new: That'll be worth something.
      gossip.fact: "I'll give you this for nothing: {fact}."
      gossip.small_talk: ["Lift your feet."]

  dace:
    name: Corvin Dace
    short: "{dace.last}"
    role: junior lock technician
    faction: the Commission
    looks: a youth in a clean collar
    at: [78, 12]
    facing: n
    traits: [cautious]
    trust: {torek_lintar: real}
    contentment: 5
    reports_to: torek_lintar
    reports: [sera_venn.lent_code]
    routine:
      - {from: shift, at: [78, 12], activity: labelling keys, facing: w}
    knows:
      people:
        torek_lintar: *colleague
        sera_venn: *colleague
        detective: *named
        dunn: *named
      facts:
        dace.plans_audit: knows_details
        system.knows_security_gaps: knows_details
        location.mapped_corridor_b7: knows_of
      objects: [door_log]
    voice:
      where.seen: I happen to have noted {subject} {place} at {when}.
      told.new: May I quote you?
      gossip.fact: Just for the record, {fact}.
      gossip.report: It gives me no pleasure, sir, but {fact}.
      gossip.small_talk: ["That is my half of the bench.", "I shall just note the time."]

  pell:
    name: Odile Pell
    short: "{pell.last}"
    role: tally inspector
    faction: the Commission
    looks: an inspector with a kettle
    at: [15, 15]
    facing: n
    traits: [cautious]
    tolerance: 35
    reports_to: torek_lintar
    reports: [smuggler.tampered]
    routine:
      - {from: shift, at: [15, 15], activity: watching the floor, facing: n}
      - {from: sailing - 75, at: [47, 20], activity: inspecting noodles, facing: s}
      - {from: sailing - 45, at: [15, 15], activity: watching the floor, facing: n}
    knows:
      people:
        torek_lintar: *colleague
        kael_davan: *colleague
        smuggler: *named
        detective: *named
        bram: *named
        ulla: *named
        oba: *named
        gault: *named
      facts:
        smuggler.careless: knows_details
        smuggler.wrong_seal: knows_details
        kael_davan.good_record: knows_details
    keeps: [pell.watches_clock]
    voice:
      about.self: I inspect. I am not inspected.
      told.new: I shall make a note.
      gossip.report: I have to report that {fact}.
      gossip.fact: It has come to my attention that {fact}.
      gossip.small_talk: ["Behind the line, please."]

  yeva:
    name: Yeva Crane
    role: manifest clerk
    looks: a clerk with a cane
    at: [36, 12]
    facing: s
    traits: [gossipy]
    trust: {sera_venn: real}
    contentment: 5
    routine:
      - {from: shift, at: [36, 12], activity: sharpening pencils, facing: s}
      - {from: shift + 110, at: [73, 29], activity: having her knee seen to, facing: w}
      - {from: sailing - 75, at: [36, 12], activity: ruling lines, facing: s}
    knows:
      people:
        sera_venn: *named
        kael_davan: *named
        torek_lintar: *named
        detective: *named
        faal: *named
        fenn: *named
      facts:
        cargo.manifest_gap: knows_details
        kael_davan.signed_gap: {level: knows_details, disclosure_blocked: true}
        cargo.barge_late: knows_of
    keeps: [yeva.bad_knee]
    voice:
      about.self: Eleven years, one stool.
      told.new: I'll pencil that in.
      gossip.fact: ["I have it in pencil that {fact}.", "Sit down, dear. It seems {fact}."]

  bram:
    name: Bram Oduya
    role: loader
    looks: a loader with no sleeves
    at: [6, 9]
    facing: e
    mood: cheerful
    traits: [gossipy]
    contentment: 30
    routine:
      - {from: shift, at: [6, 9], activity: leaning on freight, facing: e}
      - {from: shift + 30, at: [24, 6], activity: waiting for a barge, facing: n}
      - {from: shift + 100, at: [48, 32], activity: explaining things, facing: w}
      - {from: sailing - 90, at: [49, 20], activity: eating noodles, facing: s}
      - {from: sailing - 60, at: [24, 6], activity: shifting ore, facing: n}
    knows:
      people:
        kael_davan: *colleague
        smuggler: *named
        ulla: *named
        lera_sessik: *named
        oba: *named
        gault: *named
        pell: *named
      facts:
        cargo.barge_late: knows_details
        event.station_for_sale: knows_of
        lera_sessik.and_gault: knows_of
    voice:
      about.self: I lift things, in principle.
      told.new: No! Who else knows? Can I be first?
      gossip.fact: ["Get this. They reckon {fact}.", "So {fact}. I saw that coming."]

  ulla:
    name: Ulla Brekke
    role: crane driver
    looks: a woman in ear defenders
    at: [23, 5]
    facing: s
    routine:
      - {from: shift, at: [23, 5], activity: greasing a cable, facing: s}
      - {from: sailing - 85, at: [48, 31], activity: drinking in silence, facing: w}
      - {from: sailing - 30, away: true}
    knows:
      people:
        kael_davan: *colleague
        smuggler: *named
        bram: *named
        lera_sessik: *named
        gault: *named
      facts:
        kael_davan.cleared_locker: knows_details
    voice:
      where.unknown: NO.
      where.here: THERE.
      where.routine: NOT WHERE THEY SHOULD BE, THEN.
      about.nothing: THEY'RE ALL RIGHT.
      told.new: SPEAK UP.
      gossip.fact: BETWEEN US, {fact}.
      gossip.small_talk: ["QUIET TODAY."]

  oba:
    name: Oba Sennet
    role: noodle cook
    looks: an aproned cook
    at: [49, 22]
    facing: n
    mood: cheerful
    traits: [gossipy]
    contentment: 40
    routine:
      - {from: shift, at: [49, 22], activity: stirring broth, facing: n}
    knows:
      people:
        smuggler: *named
        kael_davan: *named
        sera_venn: *named
        torek_lintar: *named
        hael: {level: knows_of, relationship: known, attributes: [name, role, birthplace]}
        bram: *named
        pell: *named
        dunn: *named
        fenn: *named
        wick: *named
        ezra: *named
        nim: *named
      facts:
        kael_davan.two_bowls: knows_details
        hael.gave_notice: knows_of
        nim.sells_news: knows_of
        sera_venn.knows_relationship_to_hael: knows_details
    voice:
      about.self: I am broth, mostly, by now.
      told.new: No! And on an empty stomach.
      told.known: That's yesterday's, that is.
      where.unknown: Not eaten here. I worry.
      gossip.fact: ["Eat up. They say {fact}.", "I had it over the pot that {fact}."]

  faal:
    name: Imre Faal
    short: Dr {faal.last}
    role: station doctor
    looks: a doctor who needs sleep
    at: [72, 29]
    facing: n
    traits: [cautious, loyal]
    trust: {hael: real}
    routine:
      - {from: shift, at: [72, 29], activity: writing up notes, facing: n}
    knows:
      people:
        hael: *colleague
        yeva: *named
        dunn: *named
        ezra: *named
      facts:
        hael.gave_notice: knows_details
        event.clinic_short: knows_details
    voice:
      about.self: Tired. Next.
      told.new: And how long have you thought so?
      gossip.fact: "A patient tells me {fact}. Breathe in."

  wick:
    name: Wick Tolliver
    role: gate agent
    looks: a gate agent in a sash
    at: [80, 3]
    facing: s
    contentment: 15
    routine:
      - {from: shift, at: [80, 3], activity: stamping tickets, facing: s}
    knows:
      people:
        marsh: *named
        quill: *named
        fenn: *named
        oba: *named
        dunn: *named
        kael_davan: {level: suspects, attributes: [name], face: false}
      facts:
        kael_davan.two_berths: knows_details
        system.gate_checks: knows_details
    voice:
      about.self: I am here to help, until {sailing.spoken}.
      told.new: Thank you for your feedback.
      gossip.fact: ["Unofficially, {fact}.", "We regret to hear that {fact}."]

  marsh:
    name: Zoya Marsh
    short: Captain {marsh.last}
    role: master of the Marigold
    looks: a skipper in slippers
    at: [42, 28]
    facing: w
    traits: [cautious]
    routine:
      - {from: shift, at: [42, 28], activity: playing patience, facing: n}
      - {from: shift + 80, at: [49, 32], activity: disputing a bill, facing: s}
      - {from: sailing - 70, at: [75, 2], activity: counting heads, facing: s}
    knows:
      people:
        lera_sessik: *named
        wick: *named
        ezra: *named
      facts:
        cargo.fare_in_kind: knows_details
    voice:
      about.self: I own a ship and two slippers.
      told.new: Does it weigh anything? Then I don't mind it.
      gossip.fact: "They tell me {fact}. I still leave at {sailing.spoken}."

  ezra:
    name: Ezra Mott
    role: retired pilot
    looks: a veteran with a flask
    at: [33, 5]
    facing: w
    contentment: 20
    routine:
      - {from: shift, at: [33, 5], activity: watching the dock, facing: w}
      - {from: shift + 90, at: [48, 20], activity: blowing on soup, facing: s}
      - {from: shift + 125, at: [51, 2], activity: watching the ships, facing: n}
    knows:
      people:
        oba: *named
        marsh: *named
        kael_davan: *colleague
        fenn: *named
        quill: *named
      facts:
        poi.overlook_quiet: knows_details
    voice:
      about.self: Grounded.
      told.new: Seen it before.
      gossip.fact: "So {fact}. Wouldn't have happened in my day."

  dunn:
    name: Petra Dunn
    short: Corporal {dunn.last}
    role: patrol corporal
    faction: the Commission
    looks: a patroller with sore feet
    at: [70, 19]
    facing: w
    traits: [cautious]
    contentment: 5
    routine:
      - {from: shift + 10, at: [50, 20], activity: guarding the noodles, facing: s}
      - {from: shift + 40, at: [81, 5], activity: resting her feet, facing: n}
      - {from: shift + 75, at: [62, 29], activity: resting her feet, facing: n}
      - {from: shift + 120, at: [64, 11], activity: reporting nothing, facing: w}
      - {from: sailing - 90, at: [28, 19], activity: patrolling, facing: e}
      - {from: sailing - 40, at: [83, 8], activity: checking papers, facing: w}
    knows:
      people:
        torek_lintar: *named
        detective: *named
        dace: *named
        oba: *named
        wick: *named
        lera_sessik: *named
        kael_davan: *named
      facts:
        location.knows_restricted_area: knows_details
        torek_lintar.under_review: knows_details
        location.mapped_corridor_b7: knows_of
    voice:
      about.self: Two feet, both bad.
      told.new: Is it far?
      gossip.fact: "Apparently {fact}. I hope I don't have to go and look."

  fenn:
    name: Fenn Adair
    role: courier
    looks: a kid with a satchel
    at: [84, 20]
    facing: w
    traits: [gossipy]
    contentment: 20
    routine:
      - {from: shift + 15, at: [48, 20], activity: cadging noodles, facing: s, hurry: true}
      - {from: shift + 35, at: [38, 12], activity: delivering forms, facing: w, hurry: true}
      - {from: shift + 50, at: [79, 5], activity: delivering forms, facing: n, hurry: true}
      - {from: shift + 85, at: [50, 20], activity: cadging noodles, facing: s, hurry: true}
      - {from: shift + 130, at: [52, 3], activity: hiding from work, facing: n}
      - {from: sailing - 60, at: [69, 5], activity: sitting on a bag, facing: n, hurry: true}
    knows:
      people:
        oba: *named
        yeva: *named
        wick: *named
        ezra: *named
        quill: *named
      facts:
        faction.knows_commission_presence: knows_of
    voice:
      about.self: I'm urgent, mostly.
      told.new: Is that worth a tip?
      gossip.fact: ["I never read it, but {fact}.", "Guess what. No, guess. All right, {fact}."]

  quill:
    name: Barnaby Quill
    short: Mr {quill.last}
    role: stranded passenger
    looks: a querulous passenger
    at: [64, 5]
    facing: e
    contentment: 0
    routine:
      - {from: shift, at: [64, 5], activity: waiting, facing: e}
      - {from: shift + 60, at: [81, 5], activity: complaining, facing: n}
      - {from: shift + 110, at: [48, 30], activity: making one drink last, facing: s}
      - {from: sailing - 15, at: [64, 5], activity: waiting, facing: e}
    knows:
      people:
        wick: *named
        lera_sessik: *named
        fenn: *named
        ezra: *named
      facts:
        event.quill_stranded: knows_details
    voice:
      about.self: I am in transit.
      told.new: Nobody informed me.
      gossip.fact: ["And now it seems {fact}. It will go in my letter.", "Nobody told me that {fact}."]

  cato:
    name: Cato Rusk
    role: night loader
    looks: a jaded man in one sock
    tier: background
    at: [20, 29]
    routine:
      - {from: shift, at: [20, 29], activity: looking for a sock}
      - {from: shift + 135, at: [21, 29], activity: dealing cards}
    knows:
      people: {mirren: *named, nim: *named}
      facts: {event.station_for_sale: suspects}

  mirren:
    name: Mirren Tull
    role: gardener
    looks: a gardener with a bucket
    tier: background
    at: [66, 32]
    routine:
      - {from: shift, at: [66, 32], activity: pinching out beans}
      - {from: shift + 140, at: [20, 29], activity: losing at cards}
    knows:
      people: {cato: *named, dunn: *named}
      facts: {event.beans_stolen: knows_details}
