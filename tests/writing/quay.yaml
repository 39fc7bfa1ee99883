# A small story that uses every section and most fields.
story: {id: quay, title: The Quay, start: "14:00", end: "14:40", period: day shift}

tuning:
  gossip_cooldown: 60
  disclosure_cooldown: 30

wording:
  greet: [Well?, "Yes, {listener}?"]

map:
  rows: |
    #######################
    #.......#.....#.......#
    #..==...+.....+.......#
    #.......#.....".......#
    #.......#.....#.......#
    #######################
  legend:
    "=": {tile: furniture, name: counter, colour: "#a0805a"}
  zones:
    bar: {name: the bar, rect: [1, 1, 7, 4], spot: [2, 3]}
    lane: {name: the lane, rect: [9, 1, 13, 4], transit: true, preposition: "on"}
    shed: {name: the shed, rects: [[15, 1, 21, 4]], privacy: private, restricted: true}

cast:
  wren:
    playable: true
    name: Wren Adair
    role: inspector
    pitch: You count what others carry.
    intro: The count is short, and {bram} keeps the book.
    at: [3, 4]
    facing: e
    knows:
      people:
        bram: {level: knows_details, relationship: friendly, attributes: [name, role, routine]}
        cass: {face: false}
        dov: {seen: {at: [10, 2], time: "13:40"}}
      objects: [ledger, gate_log]
  bram:
    name: Bram Okoro
    short: Bram
    role: barman
    at: [4, 4]
    facing: w
    traits: [gossipy]
    trust: {wren: real, dov: real}
    contentment: 10
    knows:
      people: {wren: knows_details, cass: knows_of, dov: knows_of}
      facts: {cargo.late: knows_details, cass.on_break: knows_of}
    voice:
      told.new: Fancy that.
  cass:
    playable: true
    name: Cass Ferreira
    looks: a docker in green
    attributes: {berth: nine}
    at: [6, 1]
    mood: anxious
    tolerance: 40
    worries: [cass.skims]
    keeps: [cargo.short]
    routine:
      - {from: "14:05", zone: shed, activity: shifting crates, hurry: true}
      - {from: "14:30", at: [21, 4], away: true}
    knows:
      people: {bram: knows_of, dov: knows_of}
      facts:
        cass.skims: {level: knows_details, disclosure_blocked: true}
  dov:
    name: Dov Lindqvist
    at: [5, 3]
    reports_to: bram
    reports: [cargo]
    knows:
      people: {bram: knows_of, wren: knows_of, cass: knows_of}
      zones: [bar, lane]
  eli:
    name: Eli Marsh
    tier: background
    at: [11, 4]
    routine:
      - {from: "14:20", zone: bar}

facts:
  cargo.late: {category: cargo, text: the barge is late}
  cargo.on_time: {category: cargo, text: the barge is on time, invented_by: [wren], truth: It was late.}
  cargo.short: {category: cargo, text: the count is six short, key: true, reveals: [shed]}
  cass.on_break: {category: location, about: [cass], text: "{cass} is on a break"}
  cass.skims: {category: secret, about: [cass], text: "{cass} skims the cargo", marks: person_of_interest}
  cass.suspect: {category: behavior, about: [cass], text: "{cass} had the chance"}
  event.horn: {category: event, text: the horn has gone, flavour: true}

exclusive:
  - {facts: [cargo.late, cargo.on_time]}

dialogue:
  - {id: hello, speaker: bram, greeting: true, text: "Afternoon, {listener}."}
  - {id: hello_again, speaker: bram, greeting: true, text: You again.}
  - id: where_is_cass
    speaker: bram
    ask: Where is {cass}?
    text: On a break, in here, until half past.
    mistaken: true
    knowledge_grant:
      - cass.on_break
      - introduces cass
      - {entity_ref: cass, position_claim: bar, until: "14:30"}
  - {id: and_another_thing, speaker: bram, after: where_is_cass, text: Not that I keep track.}
  - {id: barge, speaker: any, discloses: cargo.late, text: The barge is late.}
  - {id: barge_gossip, speaker: bram, gossips: cargo.late, text: No barge yet.}
  - {id: on_dov, speaker: bram, about: dov, text: Dov is all right.}
  - {id: short_is_it, speaker: bram, told: cargo.short, text: "Six? That's a lot.", effects: [mood anxious for 50]}
  - {id: weather, speaker: any, chatter: true, repeat: true, text: Damp today.}
  - id: about_the_count
    speaker: cass
    character: wren
    tier: real
    requires: cargo.short
    ask: Why is the count short?
    probe: {ask: Is the count right?, text: Why wouldn't it be?}
    text: Ask the barge.
    lie: true
    choice: tack
    knowledge_grant: [cargo.on_time]
  - id: confession
    speaker: cass
    character: wren
    confront: [cass]
    ask: You were meant to be in the bar.
    text: All right. I take a little.
    volume: whisper
    knowledge_grant: [cass.skims knows_details, resolves cass, {entity_ref: cass, attribute: berth}]
    effects: [trust wren real]
  - {id: tip_off, speaker: dov, when: not mood angry, text: Try the ledger.}
  - {id: warning, speaker: dov, text: Mind the lane.}

monologue:
  - {id: opening, character: wren, trigger: start, text: Six crates don't walk.}
  - {id: any_talk, trigger: post_conversation, text: So much for that.}
  - id: talk_with_bram
    trigger: post_conversation
    subject: bram
    prerequisite: [cass.on_break knows_of or line barge]
    unless: [contradicted cass]
    text: "{subject} would know."
  - {id: caught, character: wren, trigger: contradiction, subject: cass, text: "{source} said {claimed}. This is {zone}."}
  - {id: sees_dov, trigger: observe_npc, subject: dov, stranger: false, text: Dov again.}
  - {id: sums, trigger: learn, fact: cargo.short, priority: 1, text: That is the six.}
  - {id: chance, trigger: time, at: "14:10", prerequisite: {flag: cass.suspect}, text: Cass could have.}
  - {id: lane, trigger: enter_zone, zone: lane, text: Wet underfoot.}
  - {id: shed, trigger: enter_zone, zone: shed, text: Smells of tar.}
  - {id: bored, trigger: idle, repeat: 200, text: Nothing doing.}

beats:
  - id: nudge
    who: dov
    character: wren
    when: [after 14:03, not done nudge]
    until: after 14:25
    do:
      - wait 5 doing "wiping a glass" n
      - say tip_off to wren
      - go lane
      - message warning to wren
      - trust wren real
  - {id: finish, who: wren, character: wren, when: line confession ago 20, do: [end]}

objects:
  ledger:
    name: the ledger
    at: [3, 2]
    text: Columns of figures.
    readings:
      - {id: short_page, text: Six are missing., when: in bar, knowledge_grant: [cargo.short knows_details]}
  gate_log:
    name: the gate log
    at: [14, 1]
    logs: shed
    readings:
      - {id: cass_logged, logged: cass, text: "Cass, at {time}."}

noticing:
  - {id: at_the_crates, when: sees cass in shed doing "crates", knowledge_grant: [cass.skims], who: [wren]}

inference:
  - {id: opportunity, when: [cargo.short, cass.on_break], knowledge_grant: [cass.suspect]}

notices:
  - {id: horn, time: "14:02", at: [11, 2], text: A horn sounds., knowledge_grant: [event.horn]}

triangles:
  - {id: crew, members: [bram, cass, dov], pressure: 40, strains: {cargo.short: 35}}

leads:
  - {id: read_it, character: wren, text: Read the ledger, until: used ledger, go: ledger, nudge: That ledger.}

endings:
  - {id: solved, character: wren, title: Solved, text: You have your thief., prerequisite: cass.skims knows_details}
  - {id: talked_about, text: Bram has heard., judge: bram, when: cargo.short}
  - {id: quiet, text: The shift ends.}

epilogues:
  - {id: aftermath, endings: [solved], text: The count comes right.}

milestones:
  - {id: found_out, reveal: true, routes: {saw it: contradicted cass}}
