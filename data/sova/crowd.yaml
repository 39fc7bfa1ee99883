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
    features: [huge, a small hat]
    busy: line g_is_watching within 100 or line g_wants_the_folder within 60 or line g_pockets within 40 or line g_comes_for_it within 120
    reports: [smuggler.wrong_seal, kael_davan.missing_from_post, kael_davan.seen_in_b7, kael_davan.informer,
              kael_davan.six_oclock, hael.gave_notice, cargo.fare_in_kind, sera_venn.lent_code, event.gate_watched,
              smuggler.asked_about_kael_davan]
    keeps: [gault.took_crate, event.barge_wants_searching]
    routine:
      - {from: shift, at: [39, 19], activity: leaning on a wall, facing: s}
      - {from: shift + 20, at: [48, 31], activity: drinking milk, facing: w}
      - {from: meeting + 15, at: [54, 12], activity: filling a corner, facing: w}
      - {from: milk - 4, at: [49, 31], activity: drinking milk, facing: w}
      - {from: collection + 5, at: [54, 12], activity: filling a corner, facing: w}
      - {from: orders - 34, at: [49, 31], activity: drinking milk, facing: w}
      - {from: orders - 12, at: [54, 12], activity: filling a corner, facing: w}
    knows:
      people:
        voss: &colleague {level: knows_of, relationship: known, attributes: [name, role, routine]}
        kael_davan: *colleague
        smuggler: &named {level: knows_of, relationship: known, attributes: [name, role]}
        lera_sessik: *named
        bram: *named
        ulla: *named
        pell: *colleague
        nim: *colleague
        detective: *named
        sera_venn: *colleague
        oba: *named
        faal: *named
        wick: *named
        fenn: *named
        yeva: *named
        cato: *named
        ezra: *named
        mirren: *named
      facts:
        contraband.ring_exists: {level: knows_details, disclosure_blocked: true}
        voss.in_a_temper: knows_details
      zones: &upstairs [dock, manifest_office, overlook, stairs, brokerage, gate, concourse, bunkhouse, bar, garden]
    voice:
      request.answers_to: "Carry for {other}. Not you."
      request.grudging_follow: "Want me behind you. Huh. Seven minutes."
      request.grudging_go: "What's {place}. Not for you, mind. For the boss. Seven minutes."
      request.suspicious: "Twice you want me gone. So I go where you go. Seven minutes."
      request.suspects_a_liar: "Liar wants me gone. So I go where the liar goes. Seven minutes."
      request.followed: "Time's up. Going."
      request.not_again: "Went once. No."
      request.busy: "No. Not as things are."
      calling.answered: "{source} saw you. {place}. Stay."
      calling.relayed: "{source} says you said you'd be {place}. Going there."
      calling.not_fooled: "{source} says you said you'd be {place}. Not falling for it. But you were {seen} when you said it. Trying that."
      tidings.crossed_off: "{place}, you say. You tell lies. So that's where {subject} isn't. Crossing it off."
      tidings.stood_up: "{place}. Looked. Not here. Coming all the way back now."
      summons.held: "Got to wait {place}. Quarter of an hour. {other} says. Not fetching. Not looking."
      tidings.will_look_later: "{place}. Finish this first. Then there."
      where.asking: "{subject}. Where."
      where.seen: "{when}. Was {place}."
      where.unknown: "No."
      about.unknown: "No."
      about.nothing: Owes nothing.
      about.role: "{role}. Got ten fingers."
      told.new: Huh.
      told.known: Knew that.
      confront.deflect: So.
      pestered: Stop.
      gossip.fact: Heard {fact}.
      gossip.report: Boss. Seems {fact}.
      gossip.small_talk: ["Hm.", "Yep."]
      retell.saw: "{subject}. Was {place}, {when}."
      past.unseen: "No."
      past.nothing: "No."
      ask.where: "{subject}. {when}. See him?"
      ask.seen: Who was {place}. {when}.
      whether.heard: "{source} said."
      whether.yes: Saw it.
      whether.no: Dunno.
      refuse: "No."
      about.fact: Heard {fact}.
      about.self: I collect.
      greet.why: You been asking. Why.
      handed.other: Huh.
      shown.other: Huh. {item}.
      ask.pockets: Pockets.
      tidings.will_look: "{place}. Going to look."
      tidings.will_tell: Telling the boss.
      tidings.brought: Boss. {source} says {fact}.
      tidings.will_give: Taking {item} to the boss.
      tidings.delivered: Told the boss. Said it was you said.
      tidings.passed_up: Heard you say {fact}. Told the boss.
      tidings.there: Found {subject}. Was {place}, like you said.
      tidings.not_there: Looked {place}. No {subject}. You said there would be. Remembering that.
      tidings.slandered: You told {other} that {fact}. Wasn't. Be seeing you.
      tidings.disbelieved: Hear you say {fact}. Saw different. Not bothering the boss with it.
      tidings.talked_of: Hear you're saying {fact}. Don't.

  nim:
    name: Nim Achterberg
    role: sweeper
    looks: an elderly sweeper
    at: [28, 23]
    facing: e
    trust: {voss: real}
    tells: voss
    reports: [secret]
    keeps: [nim.paid]
    obliges: nim.paid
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
        pell: *named
        gault: *named
        detective: *named
      facts:
        location.b7_nook: knows_details
        location.knows_restricted_area: knows_details
        location.mapped_corridor_b7: knows_of
    voice:
      request.answers_to: "Not for nothing, I don't. Pay me first."
      where.seen: "{subject}, {place}, {when}. First one is free."
      where.unknown: I only see feet.
      about.nothing: Drops nothing. No use to me.
      told.new: That'll be worth something.
      gossip.fact: "I'll give you this for nothing: {fact}."
      gossip.small_talk: ["Lift your feet."]
      about.unknown: Never had a penny off them.
      about.fact: Five, that would be, but you have a nice face. {fact}.
      told.known: Sold that already.
      retell.saw: "{subject}, {place}, {when}. I should be charging."
      past.unseen: Not them. Not for any money.
      past.nothing: Nothing I could sell you.
      past.partly: Only floor.
      past.no_view: Only floor.
      gossip.report: "Ten for this one: {fact}."
      tidings.will_tell: That's a ten. I'll take it up to {other} while it's fresh.
      tidings.delivered: Sold that to {other}. He asked who from, so that was another five.
      caught.not_yours: Saw that. That goes on the price list.
      caught.stealing: Saw that. That goes on the price list.
      whether.heard: Had it off {source}. No refunds.

  dace:
    name: Corvin Dace
    short: "{dace.last}"
    role: junior lock technician
    faction: the Commission
    looks: a youth in a clean collar
    at: [78, 12]
    facing: n
    trust: {torek_lintar: real}
    contentment: 5
    reports_to: torek_lintar
    reports: [sera_venn.lent_code, detective.asked_about_sera_venn, hael.forged_papers]
    obliges: [playing detective, not line t_hand_in_keys]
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
      where.unknown: I have no note of that. I could start one.
      about.unknown: I have no page for that person.
      about.nothing: I have nothing on {subject} at the present time.
      about.fact: I do happen to have noted that {fact}.
      told.known: I have that. It is underlined.
      retell.saw: According to my notes, {subject} was {place} {when}.
      past.unseen: I have no entry for {subject} at or about {when}.
      past.nothing: I regret that I have no note of it.
      ask.complain: Sir, I have to say, and I have it in writing, that {fact}.
      whether.heard: My source was {source}. I have the time, if you would like it.
      greet.why: I understand that you have been asking about me. May I ask in what connection?

  pell:
    name: Odile Pell
    short: "{pell.last}"
    role: tally inspector
    faction: the Commission
    looks: an inspector with a kettle
    at: [15, 15]
    facing: n
    trust: {torek_lintar: real}
    hides: [pump_room]
    tolerance: 35
    reports_to: torek_lintar
    reports: [smuggler.tampered, smuggler.had_label, smuggler.crate_clean, detective.asked_about_kael_davan,
              hael.forged_papers]
    obliges: playing detective or pell.squared or voss.hired_a_knife
    routine:
      - {from: shift, at: [15, 15], activity: watching the floor, facing: n}
      - {from: pell_slips_off, at: [27, 41], activity: filling a kettle, facing: w, hurry: true}
      - {from: pell_slips_off + 18, at: [15, 15], activity: watching the floor, facing: n, hurry: true}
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
        lera_sessik: *named
        nim: *named
        mirren: *named
        wick: *named
        faal: *named
        ezra: *named
        voss: *named
      facts:
        smuggler.careless: knows_details
        smuggler.wrong_seal: knows_details
        kael_davan.good_record: knows_details
    keeps: [pell.watches_clock]
    voice:
      about.self: I inspect. I am not inspected.
      handed.other: A receipt will follow.
      shown.other: "Item: {item}."
      ask.pockets: Pockets, please.
      tidings.will_tell: Regulation four obliges me to take that to {other}.
      tidings.will_look: I shall verify that in person.
      told.new: I shall make a note.
      gossip.report: I have to report that {fact}.
      gossip.fact: It has come to my attention that {fact}.
      gossip.small_talk: ["Behind the line, please."]
      where.seen: "{subject} was observed {place} at {when}."
      where.unknown: That person is not on my tally.
      about.unknown: No such person has been declared.
      about.nothing: "{subject} is in order."
      about.fact: It is a matter of record that {fact}.
      told.known: That has already been declared.
      retell.saw: "{subject} was observed {place} {when}."
      past.unseen: "{subject} was not observed at {when}."
      past.nothing: Nothing has been declared.
      admit.trip: I wish to withdraw my previous statement.
      whether.heard: The declaration was made by {source}.
      caught.stealing: Put that down! Regulation nine!
      caught.not_yours: Put that down! Regulation nine!

  yeva:
    name: Yeva Crane
    role: manifest clerk
    looks: a clerk with a cane
    at: [36, 12]
    facing: s
    traits: [gossipy]
    trust: {sera_venn: real}
    reports_to: torek_lintar
    reports: [kael_davan.signed_gap]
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
        voss.goes_out: knows_of
    keeps: [yeva.bad_knee]
    voice:
      about.self: Eleven years, one stool.
      told.new: I'll pencil that in.
      gossip.fact: ["I have it in pencil that {fact}.", "Sit down, dear. It seems {fact}."]
      where.seen: "{subject} was {place} at {when}, dear, and not wrapped up."
      where.unknown: I don't get about, dear. Not with the knee.
      about.unknown: No, dear. Who's their mother?
      about.nothing: "{subject} was a lovely baby, I expect."
      about.fact: Well, dear, they do say {fact}.
      told.known: Yes, dear. You were the last to hear.
      past.unseen: No, dear, but I'd my other glasses on.
      caught.mine: You put that back this minute! I'm not too lame to come round there.
      ask.complain: Eleven years, and now {fact}. What are you going to do about it?

  bram:
    name: Bram Oduya
    role: loader
    looks: a loader with no sleeves
    at: [6, 9]
    facing: e
    mood: cheerful
    traits: [gossipy, stealthy]
    contentment: 30
    hides: [bar]
    cares: [kael_davan]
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
        voss: *named
      facts:
        cargo.barge_late: knows_details
        event.station_for_sale: knows_of
        lera_sessik.and_gault: knows_of
        cargo.fare_in_kind: {level: knows_details, disclosure_blocked: true}
    voice:
      about.self: I lift things, in principle.
      told.new: No! Who else knows? Can I be first?
      gossip.fact: ["Get this. They reckon {fact}.", "So {fact}. I saw that coming."]
      where.seen: Yeah, yeah, {subject}, I saw them, {place}, {when}, why, what have they done?
      where.unknown: No! Are they missing? Is it murder?
      about.unknown: Never heard of them! Who are they? Are they new?
      about.nothing: Oh, {subject}, great, love them, don't know a thing.
      about.fact: Oh, mate, so apparently, right, {fact}!
      told.known: I know! I think I started it!
      retell.saw: Yeah, {subject}, {place}, {when}, definitely, I remember because I was there!
      past.unseen: No! Should I have? Oh, I always miss it.
      admit.trip: All right, all right, I'm no good at this!
      gossip.about_you: Mate, mate, {subject}'s been asking about you! What've you done?

  ulla:
    name: Ulla Brekke
    role: crane driver
    looks: a woman in ear defenders
    at: [23, 5]
    facing: s
    cares: [kael_davan]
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
        voss: *named
        pell: *named
      facts:
        kael_davan.cleared_locker: knows_details
    voice:
      request.will_follow: "TWENTY MINUTES. I'M NOT QUIET."
      request.will_go: "RIGHT. A QUARTER OF AN HOUR."
      request.will_carry: "GIVE IT HERE."
      request.followed: "TIME. MIND YOUR BACK."
      request.at_a_price: "ONE FAVOUR A SHIFT. ASK AGAIN AND I'LL DO IT, BUT THE BROKER HEARS."
      request.busy: "BUSY."
      where.unknown: NO.
      where.here: THERE.
      where.routine: NOT WHERE THEY SHOULD BE, THEN.
      about.nothing: THEY'RE ALL RIGHT.
      told.new: SPEAK UP.
      gossip.fact: BETWEEN US, {fact}.
      gossip.small_talk: ["QUIET TODAY."]
      where.seen: "{subject}. {when}. I SEE EVERYTHING FROM THE CAB."
      about.unknown: WHO?
      about.fact: I HEARD {fact}. MIGHT HAVE MISHEARD.
      about.self: I DRIVE THE HOIST.
      told.known: I KNOW. I CAN READ LIPS.
      past.unseen: DIDN'T SEE THEM.
      past.nothing: NO IDEA.
      disclose.news: "YOU WANTED {subject}. {when}, {place}."
      gossip.about_you: "{subject} IS ASKING ABOUT YOU. I'M BEING DISCREET."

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
        gault: *named
        voss: *named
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
      where.seen: "{subject}! {place}, {when}. Walking too fast. No lunch."
      about.unknown: This one I never fed.
      about.nothing: "{subject}! Good child. Finishes the bowl."
      about.fact: Eat, and I tell you. {fact}. More?
      retell.saw: "{subject}, yes! {place}, {when}. Thin."
      past.unseen: No, no. That time, only steam.
      past.nothing: Of this I know nothing. Eat.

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
      - {from: shift, at: [72, 29], activity: writing up notes, facing: e}
    knows:
      people:
        hael: *colleague
        yeva: *named
        dunn: *named
        ezra: *named
      facts:
        hael.gave_notice: knows_details
        event.clinic_short: knows_details
        gault.breaks_fingers: knows_details
    voice:
      about.self: Tired. Next.
      told.new: And how long have you thought so?
      gossip.fact: "A patient tells me {fact}. Breathe in."
      where.seen: "{subject}. Seen {place}, {when}. Ambulatory."
      where.unknown: Not seen. Next.
      where.withheld: Staff movements are confidential. Next.
      about.unknown: No chart.
      about.nothing: "{subject}. Unremarkable."
      about.fact: "History: {fact}."
      told.known: Known. Chronic.
      retell.saw: "{subject}. Present {place}, {when}."
      past.unseen: Not seen.
      past.nothing: No findings.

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
      where.seen: We were pleased to see {subject} {place} at {when}.
      where.unknown: We are unable to locate that passenger at this time.
      about.unknown: We have no booking in that name.
      about.nothing: "{subject} is a valued member of the public."
      about.fact: We are able to confirm that {fact}.
      told.known: We are aware of the situation.
      retell.saw: We were pleased to see {subject} {place} {when}.
      past.unseen: We regret that we did not see {subject}.
      past.nothing: We are unable to assist with that enquiry.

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
      where.seen: Sighted {subject} {place}, {when}.
      where.unknown: Not aboard. Not my worry.
      about.unknown: Not on my manifest.
      about.nothing: "{subject}? Seventy kilos, about."
      told.known: Old signal.
      past.unseen: No sighting.
      past.nothing: Ask a landsman.

  ezra:
    name: Ezra Mott
    role: retired pilot
    looks: a veteran with a flask
    at: [33, 5]
    facing: w
    contentment: 20
    traits: [stealthy]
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
      where.seen: Now, {subject} I did see, {place}, at {when}, which puts me in mind of a man I knew on the Tessaly run.
      where.unknown: No. Mind you, I once lost a whole convoy, and that turned up.
      about.unknown: I knew someone of that name. No, I tell a lie, that was a tug.
      about.nothing: "{subject}, now. I knew the type, on the Tessaly run. All dead, of course."
      told.known: So I heard. Or else it was the same thing, thirty years ago.
      past.unseen: Not then, no. But I drop off, you know, and then I am usually flying.

  dunn:
    name: Petra Dunn
    short: Corporal {dunn.last}
    role: patrol corporal
    faction: the Commission
    looks: a patroller with sore feet
    at: [70, 19]
    facing: w
    trust: {torek_lintar: real}
    reports_to: torek_lintar
    reports: [hael.forged_papers, sera_venn.threatened]
    hides: [garden]
    contentment: 5
    obliges: playing detective or dunn.squared or voss.hired_a_knife or line f_three_envelopes or voss.lien
    routine:
      - {from: shift + 10, at: [50, 20], activity: guarding the noodles, facing: s}
      - {from: shift + 40, at: [81, 5], activity: resting her feet, facing: n}
      - {from: shift + 75, at: [62, 29], activity: resting her feet, facing: n}
      - {from: shift + 120, at: [64, 11], activity: reporting nothing, facing: w}
      - {from: sailing - 90, at: [28, 19], activity: patrolling, facing: e}
      - {from: sailing - 40, at: [83, 8], activity: checking papers, facing: w}
    knows:
      people:
        torek_lintar: *colleague
        detective: *named
        sera_venn: *colleague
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
      request.will_follow: "Twenty minutes. Not fast, mind."
      request.will_go: "{place}? That's miles. Oh, all right."
      request.answers_to: "Not without a reason I can write down."
      request.followed: "That's my time, and my feet. You're on your own."
      about.self: Two feet, both bad.
      told.new: Is it far?
      gossip.fact: "Apparently {fact}. I hope I don't have to go and look."
      where.seen: "{subject} was {place} at {when}. Miles away."
      where.unknown: No. Don't make me go and look.
      about.unknown: Oh, not another one.
      about.nothing: "{subject} has never made me run."
      told.known: I know. I was hoping it would go away.
      gossip.report: Sorry, sir. I've walked all this way to say {fact}.
      retell.saw: "{subject} was {place} {when}. Standing up, poor soul."
      past.unseen: No. I was thinking about my feet.
      admit.trip: Oh, I knew I'd be no good at it.
      whether.heard: It was {source} who said. I only carried it.

  fenn:
    name: Fenn Adair
    role: courier
    looks: a kid with a satchel
    at: [84, 20]
    facing: w
    traits: [gossipy]
    contentment: 20
    hides: [overlook]
    obliges: fenn.squared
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
        torek_lintar: *colleague
        voss: *named
        hael: *named
      facts:
        faction.knows_commission_presence: knows_of
        voss.goes_out: knows_of
        location.lamp_room_code: {level: knows_details, disclosure_blocked: true}
    voice:
      request.will_carry: "To {other}? That's my actual job!"
      request.at_a_price: "No, only the first one's free! Ask again and I'll go, but I'm telling the broker you made me."
      about.self: I'm urgent, mostly.
      told.new: Is that worth a tip?
      gossip.fact: ["I never read it, but {fact}.", "Guess what. No, guess. All right, {fact}."]
      where.seen: "{subject}? {place}, like {when}. Easy."
      where.unknown: Nah.
      about.unknown: Who? Nah. They don't get post.
      about.nothing: "{subject}? Boring post."
      about.fact: Right, so, {fact}. Mad, yeah?
      told.known: Old. So old.
      retell.saw: "{subject}, yeah, {place}, {when}."
      past.unseen: Nah.
      past.nothing: Dunno. Ask a grown-up.
      admit.trip: Ugh. Fine.

  quill:
    name: Barnaby Quill
    short: Mr {quill.last}
    role: stranded passenger
    looks: a querulous passenger
    at: [64, 5]
    facing: e
    contentment: 0
    traits: [stealthy]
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
      request.grudging_go: "It would look odd to refuse, I suppose. Seven minutes. Kindly stay where I can find you."
      request.busy: I am afraid that I am obliged to be wherever you are.
      about.self: I am in transit.
      told.new: Nobody informed me.
      gossip.fact: ["And now it seems {fact}. It will go in my letter.", "Nobody told me that {fact}."]
      where.seen: I observed {subject} {place} at {when}, being of no assistance whatever.
      where.unknown: I am not employed here. I keep having to say so.
      about.unknown: We have not been introduced, and I do not expect to be staying.
      about.nothing: "{subject} has done nothing about my case."
      told.known: I have already complained about that.
      retell.saw: I distinctly observed {subject} {place} {when}, and I am prepared to sign something.
      past.unseen: I did not. I was queueing.

  cato:
    name: Cato Rusk
    role: night loader
    looks: a jaded man in one sock
    tier: background
    at: [20, 29]
    traits: [loyal]
    routine:
      - {from: shift, at: [20, 29], activity: looking for a sock, facing: e}
      - {from: shift + 135, at: [21, 29], activity: dealing cards, facing: w}
    knows:
      people: {mirren: *named, nim: *named, smuggler: *named, detective: *named, gault: *named, voss: *named}
      facts: {event.station_for_sale: suspects}
    voice:
      where.unknown: Mm. No. Was asleep. Nearly.
      about.unknown: Mm? Days, are they?
      about.nothing: Mm. They walk loud.
      about.self: Nights.
      told.new: Mm. Tell me tomorrow. Tonight. Whichever.
      retell.witnessed: Mm. {fact}. Woke me up.
      past.nothing: Mm. No. Nothing. Was it a sock?
      past.unseen: Mm. No.
      gossip.fact: Dreamt {fact}. Or someone said.

  mirren:
    name: Mirren Tull
    role: gardener
    looks: a gardener with a bucket
    at: [66, 32]
    traits: [stealthy]
    routine:
      - {from: shift, at: [66, 32], activity: pinching out beans, facing: nw}
      - {from: shift + 140, at: [20, 29], activity: losing at cards}
    knows:
      people: {cato: *named, dunn: *named}
      facts: {event.beans_stolen: knows_details}
    voice:
      where.unknown: Not in my garden. I'd know.
      about.unknown: Do they like beans?
      about.nothing: I've got my eye on {subject}.
      about.self: I grow them. Other people eat them.
      told.new: And where were you when you heard that?
      retell.saw: "{subject} was {place} {when}. Near the beans."
      past.unseen: No. And I was looking.
      gossip.fact: They say {fact}. They'd say anything, to get near my beans.
