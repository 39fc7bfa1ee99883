# A theft with no dialogue. Every answer, lie and admission in it comes from the rules.
story:
  id: theft
  title: The Purser's Seal
  start: "14:00"
  end: "17:00"

map:
  rows: |
    ##################################
    #[[..==.#***..***#==.....#__....[#
    #.......#........#.......#.......#
    #......."........#.......#.......#
    #.......#.......*#.....==#.......#
    ####+#######+########+#######+####
    #................................#
    #................................#
    ####+#######+########+#######+####
    #o.....o#[......[#...............#
    #.......#[......[#...............#
    #...o.oo#[[[[[...#..====..====...#
    ##################################
  legend:
    "=": {tile: furniture, name: table, colour: "#a0805a"}
    "[": {tile: furniture, name: shelving, colour: "#85796a"}
    "_": {tile: furniture, name: bunk, colour: "#7d7590"}
    "o": {tile: furniture, name: cask, colour: "#8a8f96"}
    "*": {tile: furniture, name: planter, colour: "#5f8a55"}
  zones:
    office: {name: the office, rect: [1, 1, 7, 4], lock: {code: office.code}}
    garden: {name: the garden, rect: [9, 1, 16, 4]}
    mess: {name: the mess, rect: [18, 1, 24, 4]}
    cabin: {name: the cabin, rect: [26, 1, 32, 4]}
    passage: {name: the passage, rect: [1, 6, 32, 7], transit: true}
    hold: {name: the hold, rect: [1, 9, 7, 11]}
    library: {name: the library, rect: [9, 9, 16, 11]}
    bridge: {name: the bridge, preposition: "on", rect: [18, 9, 32, 11]}

items:
  seal: {name: the customs seal, in: drawer, owner: odile, suspects: [gil, wren, tam]}

objects:
  drawer: {name: the desk drawer, at: [7, 1]}
  door_log: {name: the office door log, at: [2, 6], logs: office}
  shelf: {name: the almanac shelf, at: [16, 11]}
  sea_chest: {name: a sea chest, at: [1, 11]}

facts:
  office.code: {category: secret, text: the office door opens to 4-4-1-9}
  stores.short: {category: secret, text: the galley stores are a sack short}

cast:
  ilse:
    name: Ilse Marrow
    role: constable
    playable: true
    at: [31, 2]
    facing: w
    pitch: Find a thief among people who have other things to hide.
    intro: >-
      The packet Halcyon docks at five, and nothing leaves her hold without the customs seal.
      It has been a quiet crossing, and you mean to sit in your cabin until somebody needs you.
      If there is ever a culprit to name, take your evidence to Brandt, the mate. He will hear one name.
    knows: &crew
      people: &everyone
        ilse: &known {attributes: [name, role, routine]}
        odile: *known
        brandt: *known
        gil: *known
        wren: *known
        tam: *known
      objects: [door_log]
  odile:
    name: Odile Fenn
    role: purser
    at: [4, 2]
    reports_to: ilse
    knows: {people: *everyone, facts: {office.code: {disclosure_blocked: true}}}
    routine:
      - {from: "14:00", at: [24, 10], facing: e, activity: taking tea}
      - {from: "14:24", at: [6, 2], facing: s, activity: doing the accounts}
      - {from: "14:45", at: [20, 10], facing: n, activity: pacing}
  brandt:
    name: Brandt Oyelaran
    role: mate
    at: [27, 10]
    facing: w
    activity: on watch
    cares: [seal]
    knows: *crew
  gil:
    name: Gil Orr
    role: supercargo
    at: [14, 10]
    facing: w
    activity: reading
    features: [tall, a grey coat]
    traits: [composed]
    knows: {people: *everyone, facts: {office.code: {disclosure_blocked: true}}}
  wren:
    name: Wren Adeyemi
    role: cadet
    at: [20, 2]
    facing: e
    activity: studying
    features: [small, a grey coat]
    hides: [garden]
    knows: *crew
    routine:
      - {from: "14:07", at: [12, 3], facing: w, activity: eating the captain's strawberries}
      - {from: "14:19", at: [20, 2], facing: e, activity: studying}
  tam:
    name: Tam Okoro
    role: cook
    at: [24, 2]
    facing: w
    activity: peeling onions
    features: [tall, an apron]
    worries: [stores.short]
    knows: {people: *everyone, facts: {stores.short: {disclosure_blocked: true}}}

beats:
  - {id: theft, who: gil, when: "after 14:09", do: [use drawer, take seal, put seal in shelf]}
  - {id: wants_seal, who: odile, when: "after 14:24", do: [use drawer]}
  - {id: inquiry, who: brandt, when: "after 15:45", do: [investigate seal, end]}
  - id: verdict
    who: brandt
    when: accused gil or accused wren or accused tam
    do: [end]

leads:
  - {id: quiet, character: ilse, until: after 14:30, text: "Will anybody need a constable today?", go: cabin}

endings:
  - id: solved
    title: Sealed
    judge: brandt
    when: [accused gil, blames gil for seal]
    text: >-
      {brandt} hears you out, and sends for {gil}, who marks his place before he comes. He has forty casks aboard
      that are not what he declared. With the seal for one night, he could have cleared them himself.
  - id: unproved
    title: Not proved
    judge: brandt
    when: accused gil
    text: "{brandt} will not hold a man on that. {gil} is first down the ramp, and he is smiling."
  - id: wrong
    title: The wrong name
    judge: brandt
    when: accused wren or accused tam
    text: It is a long time before anyone aboard speaks to you again. The thief is not among those who mind.
  - id: beaten_to_it
    title: The mate's case
    judge: brandt
    when: blames gil for seal
    text: "{brandt} asked the questions himself, and it was {gil}. He does not say what a constable is for."
  - {id: unsolved, title: Unsealed, text: "The Halcyon docks with her hold shut, and a thief goes ashore."}

epilogues:
  - {id: seal_found, endings: [solved], prerequisite: carries seal,
     text: "You put the seal in {odile}'s hand. She counts it. The Halcyon docks on time."}
  - {id: seal_fetched, endings: [solved], prerequisite: not carries seal,
     text: "It takes him an hour to say where he put it. The Halcyon docks late, and {odile} writes down by how much."}
  - {id: strawberries, endings: [solved, unproved, wrong], prerequisite: places wren in garden,
     text: "The captain asks whether your inquiries threw any light on his strawberries. You say that they did not."}

solution:
  - text: The door was unlocked twice. At 14:28 it was {odile}, coming back. At 14:11 it was the thief.
  - text: >-
      {wren} claims to have been in the mess, but {tam} saw her leave it. Challenge her with that. She lied because she
      was in the garden, eating the captain's strawberries.
  - text: The garden has a window on the office, and through it she saw {gil}. A supercargo has the code.
  - text: "{gil} claims never to have left the library. That is a false story, and it covers his time at the scene."
