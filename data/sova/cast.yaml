# The people whom the story is about. The rest are in crowd.yaml.
cast:
  smuggler:
    playable: true
    name: Jun Tarrow
    role: freight runner
    faction: the ring
    looks: a runner in big gloves
    features: [short, a runner's jacket]
    pitch: You move crates that are not what the label says. Your best friend signs for them.
    intro: >-
      You are {smuggler.name}. For six years you have run freight for a smuggling ring, and for six years
      {kael_davan.name} has waved it through intake. Today is one crate, one drink and home. Keep your head down and
      get paid.
    at: [22, 8]
    facing: w
    traits: [cautious, loyal]
    trust: {kael_davan: secret, torek_lintar: none, detective: none}
    routine:
      - {from: shift + 4, at: [16, 11], activity: sealing a crate, facing: w}
      - {from: shift + 16, at: [46, 30], activity: nursing a drink, facing: s}
      - {from: errand - 3, at: [52, 13], activity: taking orders, facing: n}
      - {from: meeting - 1, at: [16, 11], activity: rummaging in a crate, facing: w}
      - {from: meeting + 35, at: [32, 29], activity: not drinking her drink, facing: e}
      - {from: parting + 5, at: [19, 8], activity: standing too close, facing: w}
      - {from: orders - 25, at: [52, 13], activity: answering questions, facing: n}
      - {from: orders + 5, at: [44, 2], activity: watching the ship, facing: n}
    worries: [kael_davan.seen_in_b7]
    # What they care about does not go stale.
    cares: &the_case [kael_davan.seen_in_b7, kael_davan.took_crate, kael_davan.exit_attempt, kael_davan.two_berths,
                      hael.forged_papers, voss.holds_papers, sera_venn.lent_code, contraband.ring_member.voss]
    knows:
      people:
        kael_davan: &close {level: knows_details, relationship: friendly, attributes: [name, role, routine]}
        voss: &colleague {level: knows_of, relationship: known, attributes: [name, role, routine]}
        lera_sessik: *colleague
        torek_lintar: {level: suspects, attributes: [name, role], face: false}
        gault: {level: knows_of, relationship: known, attributes: [name, role], seen: {at: [39, 19], time: shift - 10}}
        nim: *colleague
        oba: &named {level: knows_of, relationship: known, attributes: [name, role]}
        pell: *named
        bram: *named
      facts:
        contraband.ring_exists: &unspoken {level: knows_details, disclosure_blocked: true}
        contraband.ring_member.kael: *unspoken
        contraband.ring_member.voss: {level: knows_of, disclosure_blocked: true}
        location.knows_restricted_area: knows_of
      zones: [dock, manifest_office, overlook, stairs, brokerage, commission_post, lock_shop, gate, concourse,
              bunkhouse, bar, alley, garden, clinic, service_passage, pump_room]
      objects: [crate, gault_locker]
    voice:
      where.unknown: Couldn't say. Wouldn't, either.
      about.nothing: "{subject}? Keeps out of my way."
      about.self: I push a trolley.
      told.new: If you say so.
      confront.deflect: It's bearings.
      gossip.fact: Heard {fact}.
      gossip.small_talk: ["Getting by.", "Roll on {sailing.spoken}."]

  detective:
    playable: true
    name: Ansel Roake
    short: "{detective.last}"
    role: Commission inspector
    faction: the Commission
    looks: a man in a long coat
    features: [tall, a long coat]
    pitch: Three weeks on the station, one crate missing, and one friend.
    intro: >-
      You are {detective.name}, an inspector for the Commission, three weeks into a posting nobody else wanted. One
      person here has been kind to you: {sera_venn.name}, who mends the locks. Today you would like to close a case.
    at: [65, 14]
    facing: e
    traits: [cautious]
    tells: torek_lintar
    trust: {sera_venn: real}
    cares: *the_case
    routine:
      - {from: shift + 4, at: [37, 14], activity: reading manifests, facing: n}
      - {from: shift + 16, at: [23, 11], activity: counting crates, facing: w}
      - {from: meeting - 1, at: [50, 20], activity: losing to noodles, facing: s}
      - {from: meeting + 45, at: [74, 28], activity: reading the roster, facing: s}
      - {from: parting - 15, at: [47, 3], activity: not saying anything, facing: n}
      - {from: orders - 20, at: [63, 13], activity: filling in a form, facing: n}
    knows:
      people:
        sera_venn: {level: knows_details, relationship: friendly, attributes: [name, role]}
        torek_lintar: *colleague
        dace: *colleague
        pell: *colleague
        lera_sessik: {level: suspects, attributes: [name], face: false}
      facts:
        system.commission_mandate: knows_details
        location.sova_transit_layout: knows_of
      zones: [dock, manifest_office, overlook, stairs, brokerage, commission_post, lock_shop, gate, concourse,
              bunkhouse, bar, alley, garden, clinic, pump_room]
      objects: [manifest, registry]
    voice:
      handed.other: "I see. Then we have never met, and {item} fell off a shelf."
      where.unknown: I'm afraid not. I am new here.
      about.nothing: I have nothing against {subject}, so far.
      about.self: Three weeks in. It feels like more.
      told.new: May I write that down?
      confront.deflect: That is usually my line.
      gossip.fact: I gather that {fact}.
      gossip.small_talk: ["Is it always this cold?", "I was hoping to find the stairs."]

  kael_davan:
    name: Kael Davan
    role: cargo intake clerk
    faction: the ring
    looks: a tall man with a stylus
    features: [tall, a stylus]
    at: [20, 9]
    facing: s
    activity: logging freight
    traits: [loyal, confiding]
    trust: {smuggler: real, hael: secret, sera_venn: real, gault: none}
    contentment: 10
    tolerance: 70
    busy: before parting
    worries: [event.outbound_on_time]
    routine:
      - {from: shift, at: [20, 9], activity: logging freight, facing: s}
      - {from: orders - 6, at: [78, 6], activity: waiting with one bag, facing: e}
    knows:
      people:
        smuggler: &friend {level: knows_details, relationship: friendly, attributes: [name, role]}
        hael: *close
        sera_venn: *close
        voss: *named
        gault: *named
        lera_sessik: *named
        pell: *colleague
        bram: *named
        ulla: *named
        yeva: *named
        nim: *colleague
      facts:
        contraband.ring_exists: *unspoken
        contraband.ring_member.kael: *unspoken
        contraband.ring_member.voss: *unspoken
        kael_davan.exit_attempt: *unspoken
        kael_davan.took_crate: *unspoken
        kael_davan.seen_in_b7: *unspoken
        kael_davan.knows_relationship_to_hael: *unspoken
        hael.forged_papers: *unspoken
        voss.holds_papers: *unspoken
        sera_venn.lent_code: *unspoken
        pell.watches_clock: knows_details
        voss.goes_out: knows_of
        location.lamp_room_code: *unspoken
        cargo.manifest_gap: knows_of
    keeps: [smuggler.wrong_seal, kael_davan.on_intake, kael_davan.commission_friend,
            kael_davan.hiding_from_jun, kael_davan.six_oclock, sera_venn.covering, kael_davan.two_berths,
            kael_davan.settling_up, kael_davan.cleared_locker, kael_davan.two_bowls, kael_davan.good_record,
            kael_davan.behavior_change, kael_davan.observed_out_of_place, location.lamp_room_code, event.gate_watched,
            kael_davan.not_sleeping]
    voice:
      request.will_follow: "Twenty minutes. I'll look like your bodyguard, or your lamp post."
      request.will_go: "{place}. No questions. Well, no answers."
      request.will_carry: "To {other}. Signed for."
      where.withheld: "Where {subject} is, I don't say out loud. Not even to you."
      request.busy: "Any other afternoon, I would. Any other afternoon at all. Is that clock right?"
      request.followed: "That's me. The desk will have noticed."
      where.seen: I had {subject} {place} at {when}. No charge.
      where.unknown: Not come through intake. I'd have stamped them.
      about.unknown: Not on any docket of mine.
      about.nothing: "{subject}? Sound enough. I'd give evens."
      about.fact: Five says you already know {fact}.
      about.self: Tall, cheap, good with forms.
      told.new: ["Is that right? I'd have lost money on that.", "Noted, stamped and mislaid."]
      told.grave: I've no joke for that. Give me a minute, I'll find one.
      tidings.will_consult: I don't like the odds on that. I'll run it past somebody.
      tidings.delivered: I've passed that on, to somebody with more sense.
      told.exposed: Is that what they're saying? I'd keep that under the counter. Who else has seen the docket?
      told.known: Old stock. I've had that in since lunch.
      confront.deflect: ["That's one way of adding it up. I'd want better odds before I put my name to it.", "Evens that's all you've got. Come back when you've seen something."]
      disclose.confidence: ["Between you, me and the stamp, I hear {fact}.", "You can have this one early: {fact}."]
      admit.trip: All right. You win that one.
      past.unseen: Not on my docket, around {when}.
      pestered: I've freight to neglect. Go on.
      tidings.slandered: "{other} says you say {fact}. It isn't even true. I'd have given a hundred to one against you."
      tidings.talked_of: "{other} has been round. Apparently you're saying {fact}. I'd take it kindly if you stopped."
      gossip.fact: ["Five says {fact}.", "Stop me if you've heard that {fact}."]
      gossip.small_talk: ["Another day, another docket.", "Evens it's a quiet one."]

  sera_venn:
    name: Sera Venn
    role: lock technician
    faction: the Commission
    looks: a fitter with a tool roll
    features: [short, a tool roll]
    at: [66, 14]
    facing: w
    activity: pouring tea
    mood: cheerful
    traits: [gossipy, confiding]
    reports: [event.gate_watched]
    trust: {detective: real, hael: secret, kael_davan: real, dace: none}
    contentment: 30
    witness_waiver: false
    worries: [detective.eyes_intake, detective.asking_about_kael]
    routine:
      - {from: shift + 8, at: [22, 9], activity: oiling a locker, facing: s}
      - {from: meeting - 3, at: [37, 12], activity: rekeying a drawer, facing: w}
      - {from: meeting + 13, at: [76, 12], activity: filing a key, facing: n}
      - {from: parting - 20, at: [46, 2], activity: letting tea go cold, facing: n}
      - {from: orders + 2, at: [77, 5], activity: not waving, facing: e}
    knows:
      people:
        detective: *friend
        kael_davan: *close
        hael: *close
        torek_lintar: *named
        dace: *named
        yeva: *named
        oba: *named
        lera_sessik: *named
      facts:
        kael_davan.exit_attempt: *unspoken
        kael_davan.knows_relationship_to_hael: *unspoken
        hael.forged_papers: *unspoken
        sera_venn.lent_code: *unspoken
        sera_venn.covering: *unspoken
        location.lamp_room_code: *unspoken
        system.knows_manifest_process: knows_details
        yeva.bad_knee: knows_details
        kael_davan.good_record: knows_details
        kael_davan.not_sleeping: knows_of
        system.knows_security_gaps: knows_details
        dace.wants_her_job: knows_of
    keeps: [kael_davan.took_crate, kael_davan.seen_in_b7, kael_davan.on_intake,
            kael_davan.two_berths, kael_davan.six_oclock, kael_davan.commission_friend, kael_davan.hiding_from_jun,
            voss.holds_papers, sera_venn.knows_relationship_to_hael, dace.plans_audit,
            detective.asking_about_kael, location.lamp_room_code]
    voice:
      request.will_follow: "Ooh, are we going somewhere? I've got twenty minutes."
      request.will_go: "{place}. I'll say it's a hinge."
      request.will_carry: "To {other}. I'll pop it in the tool roll."
      request.followed: "I'll have to get back, there's a lock in bits. Mind yourself."
      where.seen: Oh, I saw {subject}, {place}, it must have been {when}. Anyway.
      where.unknown: No, and I've been everywhere, I'm like damp.
      about.unknown: Don't know them. I probably know their door.
      about.nothing: Oh, {subject}'s all right. Most people are, if you oil them.
      about.fact: Well, I shouldn't say, but {fact}. Anyway.
      about.self: Me? I'm just what it says on the tool roll.
      who.known: That's {name}! I thought everyone knew {name}.
      told.new: ["I didn't know that. Give me a minute with it.", "Well, I never knew that, and I know everything."]
      told.grave: ["Oh. That's not gossip, is it. That's somebody's life.", "Say that quietly, if you say it again. Who else knows?"]
      tidings.will_consult: That's not gossip, is it. I'm going to find {other}. No, now, before I think.
      tidings.will_ask: I'd rather have that from {other}'s own face. I'll go and look at it.
      tidings.will_call: I'll come by {place} in a bit, then. I'll say it's about a hinge. And if anybody nasty asks, that's where you are.
      tidings.delivered: I've told {other} that {fact}. It went very quiet. I said that I had it from you.
      tidings.stood_up: I came by {place}, and you weren't. I suppose I've no right to mind.
      tidings.liar: I've had one of yours today that wasn't so. I know, I can talk. But I'm staying put.
      told.known: I know! I mean, I had heard.
      source.told_by: "{source}, about {when}, but you didn't get it from me."
      confront.deflect: I don't follow. I'm not being funny, I really don't.
      disclose.confidence: ["You're the first I've told, nearly: {fact}.", "Don't say I said, but {fact}. Anyway."]
      gossip.report: Listen, no, listen. {fact}.
      pestered: My head's full. Ask me after tea.
      gossip.fact: ["Oh, and {fact}, did I say? Anyway.", "Did you know {fact}? I did."]
      gossip.small_talk: ["Is that hinge you, or the door?", "Anyway."]

  hael:
    name: Hael Orrin
    role: clinic orderly
    looks: an orderly in blue
    features: [slight, a blue tunic]
    attributes: {birthplace: Tessaly}
    at: [81, 30]
    facing: e
    activity: making beds
    traits: [cautious, reserved, loyal]
    trust: {kael_davan: secret, sera_venn: secret}
    contentment: -15
    tolerance: 30
    obliges: voss.wants_hael
    routine:
      - {from: shift, at: [81, 30], activity: making beds, facing: e}
      - {from: meeting + 25, at: [75, 30], activity: rolling bandages, facing: n}
      - {from: orders - 1, at: [77, 6], activity: holding her papers, facing: e}
    knows:
      people:
        kael_davan: *close
        sera_venn: *close
        faal: *named
        smuggler: *named
        voss: *named
      facts:
        kael_davan.exit_attempt: *unspoken
        hael.forged_papers: *unspoken
        sera_venn.lent_code: *unspoken
        kael_davan.knows_relationship_to_hael: *unspoken
        # She says these only to Kael. They are what someone at the door of B-7 can overhear.
        kael_davan.took_crate: knows_details
        kael_davan.commission_friend: knows_details
        kael_davan.hiding_from_jun: knows_details
        kael_davan.six_oclock: knows_details
        sera_venn.covering: knows_details
        kael_davan.two_berths: knows_details
        voss.holds_papers: knows_details
    voice:
      request.will_follow: "I'll keep behind you."
      request.will_go: "{place}. I shan't tell anybody, not even the doctor."
      where.seen: "{subject} was {place} at {when}."
      where.unknown: I keep my eyes on my work.
      about.unknown: Not a patient.
      about.nothing: I don't discuss people.
      about.self: I make beds.
      name.withheld: It's on the roster, if you need it.
      told.new: I see.
      tidings.will_consult: "{other} should hear that. Excuse me."
      confront.deflect: I have beds to make.
      pestered: That's enough, now.
      gossip.small_talk: ["Have you eaten?", "Sit down before you fall down."]

  voss:
    name: Emeric Voss
    short: "{voss.last}"
    role: freight broker
    faction: the ring
    looks: a neat man in grey
    features: [slight, a grey suit]
    at: [51, 11]
    facing: s
    activity: doing sums
    traits: [cautious, watchful, prying]
    trust: {gault: real}
    cares: [kael_davan.took_crate, kael_davan.exit_attempt, kael_davan.informer, kael_davan.seen_in_b7, kael_davan.alibi,
            kael_davan.only_courting, kael_davan.two_berths, smuggler.lost_crate, cargo.crate_seized,
            nim.informer, lera_sessik.informer, wick.informer, fenn.informer, cato.informer, bram.informer, quill.informer]
    stalks: voss.armed
    busy: line v_two_entries or voss.hired_a_knife or line t_stay_put
    tolerance: 90
    routine:
      - {from: shift, at: [51, 11], activity: doing sums, facing: s}
    knows:
      people:
        smuggler: *named
        kael_davan: *colleague
        gault: *colleague
        lera_sessik: *colleague
        nim: *colleague
        hael: *named
        torek_lintar: *named
        detective: *named
        cato: *colleague
        dace: *colleague
        sera_venn: *colleague
        pell: *colleague
        oba: *named
        wick: *named
        faal: *named
        ezra: *named
        mirren: *named
        fenn: *named
      facts:
        location.mapped_corridor_b7: knows_details
        contraband.ring_exists: *unspoken
        contraband.ring_member.kael: *unspoken
        contraband.ring_member.voss: *unspoken
        secret.voss_blackmail: *unspoken
        hael.forged_papers: *unspoken
        cargo.ring_short: knows_details
        location.knows_dead_drop: knows_details
        voss.wants_answer: knows_details
    keeps: [kael_davan.seen_in_b7, kael_davan.took_crate, kael_davan.informer, voss.in_a_temper, gault.took_crate,
            voss.holds_papers]
    voice:
      request.will_not: "I think that you have the arrangement upside down."
      request.grudging_follow: "How sociable. I have seven minutes, and I shall look at everything."
      request.grudging_go: "You would like me {place}. How interesting. I shall go and see why, for seven minutes."
      request.suspicious: "That is twice that you have wanted me elsewhere. I shall give you seven minutes of my company instead."
      request.not_again: "I have indulged you once."
      where.seen: I have {subject} down as {place}, at {when}.
      where.unknown: I do not know, and I dislike the sensation.
      about.unknown: I have no file on that person. Yet.
      about.nothing: "{subject} is paid up."
      about.fact: I understand that {fact}.
      about.self: I introduce people to freight.
      told.new: ["Thank you. I shall enter that.", "How kind of you to mention it."]
      told.known: Yes. I have had that for some time.
      handed.own: "I had begun to miss it."
      handed.other: "Ah, {item}. Thank you. I shall consider what it means."
      told.doubted: That does not agree with my figures.
      source.told_by: "{source}, at {when}. I keep receipts."
      confront.deflect: You have mistaken me for somebody who explains.
      refuse: I think that we have finished.
      pestered: You are now spending my time.
      gossip.fact: I am given to understand that {fact}.
      gossip.small_talk: ["Do stand somewhere else.", "You are breathing on the ledger."]
      ask.whether: I am given to understand that {fact}. I should like to hear you say so.
      ask.pockets: The left pocket first, please. I shall not touch anything.
      ask.about_loss: "{fact}. I wonder whether you could help me to be less upset."
      ask.where_you: Where were you at {when}? There is no hurry.
      caught.mine: That is mine. I think that you knew.
      where.asking: I am looking for {subject}. I should be obliged.
      tidings.will_look: "{place}. I think that I shall stretch my legs, and see."
      search.will: I think that I shall go through {place}. Do come. I like to have a face to watch.
      search.nothing: I have been through {place} on your word, and {item} was not there. How odd of you.
      search.no_way: I have not been able to lay hands on {place}. The matter of {item} is carried forward.
      tidings.will_consult: I think that {other} should have that, and keep an eye open.
      tidings.reached: "{other} has brought me word that {fact}. It came from you. I have opened a page for it, and one for why."
      tidings.liar: I have one lie of yours on the books already. I do not walk anywhere on credit. I still believe other people.
      tidings.will_ask: I shall put that to {other}, and watch the hands.
      tidings.there: "{subject} was {place}, as you said. I have entered it to your credit."
      tidings.not_there: I have been and stood {place}, and {subject} was not there.

  torek_lintar:
    name: Torek Lintar
    role: Commission case officer
    faction: the Commission
    looks: an upright officer
    at: [62, 11]
    facing: s
    activity: squaring papers
    traits: [cautious, prying]
    trust: {voss: none}
    tolerance: 40
    cares: [kael_davan.took_crate, kael_davan.signed_gap, kael_davan.will_testify, sera_venn.lent_code,
            sera_venn.code_stolen, smuggler.lost_crate, cargo.clerical_error, contraband.ring_member.voss,
            voss.holds_papers]
    obliges: voss.hired_a_knife or hael.taken or voss.wants_hael or voss.exposed
    routine:
      - {from: shift, at: [62, 11], activity: squaring papers, facing: s}
      - {from: meeting + 30, at: [49, 20], activity: eating standing up, facing: s}
      - {from: parting - 40, at: [62, 11], activity: squaring papers, facing: s}
    knows:
      people:
        detective: *named
        sera_venn: *named
        dace: *colleague
        pell: *colleague
        dunn: *colleague
        nim: *colleague
        yeva: *colleague
        oba: *named
        gault: *named
        voss: *colleague
        kael_davan: *colleague
        faal: *named
        lera_sessik: *named
        wick: *named
        ezra: *named
        mirren: *named
      facts:
        system.commission_mandate: knows_details
        cargo.manifest_gap: knows_details
        torek_lintar.under_review: knows_details
        location.knows_restricted_area: knows_details
    voice:
      request.will_not: "One: I am not an errand boy. Two: if it is evidence, give it to me."
      request.grudging_follow: "One: this is irregular. Two: seven minutes."
      request.grudging_go: "One: I shall inspect things {place}. Two: for seven minutes. Three: this is minuted."
      request.suspicious: "One: that is twice. Two: I shall follow you for seven minutes, and see why."
      request.not_again: "I have been irregular once today. I stir again for a search, or if you tell me what {voss.short} means to do."
      request.will_follow: "One: twenty minutes. Two: not too fast."
      where.seen: "{subject}: {place}, {when}."
      where.unknown: No sighting to report.
      about.unknown: There is no file.
      about.nothing: "{subject}. Nothing on file."
      about.fact: "One point: {fact}."
      about.self: Grade six, step four.
      told.new: ["Noted.", "Put it in writing."]
      told.known: That is on file.
      caught.stealing: "One: that is {owner}'s. Two: I am standing here."
      search.found: "I have searched {place}, and found {item}. That is down against {other}, who will be hearing more of it."
      handed.other: "Exhibit: {item}. It goes in the file, until something fits it."
      told.doubted: "One: the file says otherwise, and I believe the file. Two: I shall not be going to look."
      source.told_by: "{source}, {when}. It is minuted."
      confront.deflect: Is there a point? Number it.
      pestered: That concludes questions.
      gossip.fact: "For information: {fact}."
      gossip.small_talk: ["Carry on.", "Nothing further."]
      ask.whether: "It is reported that {fact}. Do you confirm it?"
      ask.pockets: "Pockets, please. It is form six."
      ask.where_you: "{when}. Your whereabouts?"
      where.asking: "{subject}. Whereabouts?"
      search.will: "One: that is a tip. Two: I shall search {place} now. You may attend."
      search.nothing: "One: I have searched {place}. Two: there is no sign of {item}. Three: it was your tip. It is minuted."
      tidings.will_look: That can be verified. I shall get my hat.
      search.no_way: "One: I went to search {place}. Two: I was eluded. The file on {item} stays open."
      tidings.reached: "One: {other} reports that {fact}. Two: the source is you. Both are on file."
      tidings.liar: You have one false statement on file. I do not get my hat for a second, unless it comes through one of my staff.
      tidings.will_ask: That is an allegation. I shall put it to {other}.
      tidings.not_there: "One: I have been {place}. Two: {subject} has not. It is minuted."

  lera_sessik:
    name: Lera Sessik
    role: barkeeper
    looks: a barkeeper with a cloth
    at: [47, 32]
    facing: n
    activity: drying a glass
    traits: [gossipy]
    trust: {gault: real, voss: real}
    tells: gault
    reports: [secret, smuggler.asked_about_kael_davan]
    contentment: 25
    tolerance: 80
    routine:
      - {from: shift, at: [47, 32], activity: drying a glass, facing: n}
    knows:
      people:
        smuggler: *named
        kael_davan: *named
        voss: *colleague
        gault: *colleague
        sera_venn: *named
        torek_lintar: *named
        bram: *named
        ulla: *named
        marsh: *named
        dunn: *named
        quill: *named
      facts:
        contraband.ring_exists: {level: knows_of, disclosure_blocked: true}
        kael_davan.settling_up: knows_details
        voss.in_a_temper: knows_of
        nim.sells_news: knows_details
        lera_sessik.and_gault: {level: knows_details, disclosure_blocked: true}
        faction.knows_commission_presence: knows_of
    voice:
      request.answers_to: "I'll carry a story, love, but that's all I carry."
      request.grudging_follow: "Ooh, is it something to see? Seven minutes, I've a bar."
      request.grudging_go: "{place}? Why, who's there? No, I'll see for myself. Seven minutes."
      where.seen: "{subject} was {place} at {when}, love."
      where.unknown: Not been in, love. And if they've not been in, are they anywhere?
      about.unknown: Doesn't drink, then.
      about.nothing: "{subject} pays, love. What more is there?"
      about.fact: It's not for me to say that {fact}.
      about.self: I just dry the glasses.
      who.known: That's {name}, love.
      told.new: ["Go on! It'll go no further.", "Well, that's worth a drink. Not a large one."]
      told.known: I had that with my breakfast, love.
      source.told_by: "{source}, about {when}. Oh, I shouldn't have said."
      gossip.report: ["Now, this'll go no further, but {fact}.", "Drink your milk. I hear {fact}."]
      whether.heard: Well, I only had it from {source}, love. I just pass things along the bar.
      past.unseen: Not in here, love. Not around {when}.
      tidings.will_tell: Oh, I can't sit on that, love. Mind the bar, I'm just popping out to {other}.
      tidings.delivered: I may have mentioned it to {other}, love. And who said.
      confront.deflect: Drink up, love.
      pestered: You're keeping that stool from a customer.
      gossip.fact: ["It'll go no further, but {fact}.", "You never heard it here, love, but {fact}."]
      gossip.small_talk: ["Same again?", "You're looking peaky, love."]
