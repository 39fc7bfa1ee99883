# Four lesser people are not where they should be (see `hides` in crowd.yaml). Their cover stories, and whoever breaks
# them, come from the rules. Written here is only what each will give to someone who can say where they really were.
facts:
  dunn.squared: {category: event, text: "{dunn.short} will be sitting down at the gate", unlisted: true}
  pell.squared: {category: event, text: "{pell.short} will not be finding anything", unlisted: true}
  kael_davan.pressed: {category: event, text: "{kael_davan.short} has been pressed too soon", unlisted: true}
  location.b7_nook:
    category: location
    text: there is a dark nook on the south side of B-7, for anyone who gets there first
    flavour: true

dialogue:
  - id: dunn_owns_up
    speaker: dunn
    once: true
    confront: [dunn]
    prerequisite: places dunn in garden
    ask: You were in the garden, Corporal. With the beans.
    text: Nine. It was only nine. They're so cold on the feet. What do you want?
    knowledge_grant: resolves dunn
  - id: dunn_will_sit
    speaker: dunn
    once: true
    trust: none
    prerequisite: line dunn_owns_up
    ask: If you're sent to stop anyone at the gate, sit down first.
    text: Sit down. And not get up. It's the first order I've ever liked.
    effects: learn dunn.squared
  - id: pell_owns_up
    speaker: pell
    once: true
    confront: [pell]
    prerequisite: places pell in pump_room
    ask: You left the floor, Inspector. You were in the pump room.
    text: The water there is softer. It is a breach of regulation two. I have never breached one before. Name your terms.
    knowledge_grant: resolves pell
  - id: pell_will_not_look
    speaker: pell
    once: true
    trust: none
    prerequisite: line pell_owns_up
    ask: Whatever you're sent to look at today, don't.
    text: I shall be seeing to my kettle. I shall be seeing to it until {sailing.spoken}.
    effects: learn pell.squared
  - id: bram_owns_up
    speaker: bram
    once: true
    confront: [bram]
    prerequisite: places bram in bar
    ask: You were in the bar, on shift.
    text: >-
      Don't tell {pell}! Look, I'll swap you. Tuesday I carried a crate onto the Marigold, and it wasn't on any list, and
      the captain said that's two berths paid for.
    knowledge_grant: [resolves bram, cargo.fare_in_kind]
  - id: fenn_owns_up
    speaker: fenn
    once: true
    confront: [fenn]
    prerequisite: places fenn in overlook
    ask: You were skiving at the overlook.
    text: All right, all right! Trade you. There's a door behind the clinic, the lamp room, yeah? Four four seven one. I watch fingers.
    knowledge_grant: [resolves fenn, location.lamp_room_code]

  # One useful thing each
  - {id: nim_nook, speaker: nim, discloses: location.b7_nook, when: before meeting + 5,
     text: "Nook in B-7, south side, right at the back. Black as a boot. Get there first and you hear the lot. That's a free sample."}
  - {id: fenn_voss_out, speaker: fenn, discloses: voss.goes_out, when: before barge,
     text: "No good taking post to {voss.short} at {barge.spoken}. Goes off to count the ore. Leaves the place wide open, the nutter."}
  - {id: yeva_voss_out, speaker: yeva, discloses: voss.goes_out, when: [after meeting + 20, before barge],
     text: "That broker's off to count the ore at {barge.spoken}, dear. Twenty minutes, and that cabinet left all on its own."}
  - {id: faal_fingers, speaker: faal, discloses: gault.breaks_fingers, when: not line g_asks_the_doctor,
     text: "Eleven fingers set this year. All left hands. All after a word with the man in the hat."}
  - {id: cato_locker, speaker: cato, once: true, ask: "Whose is the locker with the hat peg?",
     text: "Mm? {gault.short}'s. Doesn't lock. I see everybody who goes near it, worse luck. Till the cards start, {shift.spoken + 135} or so. Then I face the wall."}
  - {id: mirren_when, speaker: mirren, once: true, prerequisite: event.beans_stolen, ask: "When do the beans go?",
     text: "{shift.Spoken + 90}. Every day. You ask that corporal where she is at {shift.spoken + 90}. Then you ask me who I saw."}
  - {id: ulla_pell, speaker: ulla, once: true, when: after pell_slips_off + 10, ask: "Is the tally inspector always at her post?",
     text: "SHE'LL TELL YOU SO. ASK HER ABOUT {pell_slips_off.SPOKEN + 10}. THEN ASK THE SWEEPER."}
  - {id: ezra_fenn, speaker: ezra, once: true, when: [after shift + 135, in overlook], ask: "Do you get much company up here?",
     text: "There's a boy comes up, with a bag, who isn't here. Ask him, he'll tell you he isn't. I had a navigator like that."}
  - {id: quill_bram, speaker: quill, once: true, when: after shift + 112, ask: "Who else is drinking at this hour?",
     text: "A loader, sir or madam, who is paid to be on the dock and will tell you that he is. It is going in my letter."}
  - {id: marsh_early, speaker: marsh, once: true, prerequisite: kael_davan.two_berths, ask: "Could a passenger board early?",
     text: "With the freight, any time from {sailing.spoken - 50}. Ticket and papers, and no questions. Nobody ever thinks to."}

  # Confidences. Most of these are things that they have heard today.
  - {id: k_confides_gault, speaker: kael_davan, character: smuggler, discloses: lera_sessik.and_gault, when: not mood anxious,
     text: "{bram} says {lera_sessik} tells {gault} everything. I'm only telling you because you drink there, and you've a face that talks."}
  - {id: k_confides_sale, speaker: kael_davan, discloses: event.station_for_sale, mistaken: true, when: not mood anxious,
     text: "They're selling the station, according to {bram}. Put in a bid. You'd be good to it."}
  - {id: k_confides_ship, speaker: kael_davan, discloses: event.outbound_on_time, when: [after shift + 6, before slip],
     text: "Marigold's on time, did you hear? I always listen out for that one. No reason. I like a thing that's on time."}
  - {id: k_confides_query, speaker: kael_davan, character: smuggler, discloses: cargo.manifest_gap, when: [after shift + 6, before slip],
     text: "The Commission's asking after a crate. Thirty-one. If anyone mentions it, you've never counted that high."}
  - {id: k_confides_kettle, speaker: kael_davan, discloses: pell.watches_clock, when: [after shift + 15, not mood anxious, not line k_lesson],
     text: "I'll tell you a thing about {pell}. Every few minutes, kettle. I've built a career in those minutes."}
  - {id: k_confides_barge, speaker: kael_davan, discloses: cargo.barge_late, when: not mood anxious,
     text: "Barge is a day late, I hear. I like a late thing. It gives you a bit longer."}
  - {id: k_confides_cabinet, speaker: kael_davan, discloses: voss.goes_out, when: [line k_health or line kd_voss, before barge, not line k_given_folder, not line h_has_folder],
     text: "He's got it all in one folder, you know. And he's out at {barge.spoken}, counting ore. I've stood outside that door twice."}
  - {id: s_confides_barge, speaker: sera_venn, character: detective, discloses: cargo.barge_late, when: not line s_not_here,
     text: "The barge is late, I've just heard, so if anyone's rude today it's that and not you."}
  - {id: s_confides_review, speaker: sera_venn, character: detective, discloses: torek_lintar.under_review,
     text: "Don't let on, but I've heard they'll shut us if {torek_lintar} doesn't close something. So be kind about the points."}
  - {id: s_confides_ore, speaker: sera_venn, character: detective, discloses: voss.goes_out, when: before barge,
     text: "{yeva} says the broker's out at {barge.spoken}, counting ore. I've no reason for telling you. His cabinet doesn't lock."}

  # Word gets back, and it shows
  - id: k_heard_you_asking
    character: smuggler
    speaker: kael_davan
    greeting: true
    when: [smuggler.asked_about_kael_davan, not line k_valve, not in corridor_b7, not in gate]
    text: I hear you've been asking after me. You could ask me. I'm very near.
  - id: k_pressed
    character: smuggler
    speaker: kael_davan
    choice: press_him
    when: [line k_heard_you_asking, not line k_valve]
    unless: kael_davan.seen_in_b7
    lie: true
    ask: Then I'm asking. What's going on?
    text: Ask me at five past {sailing.spoken}. No, don't. Forget I said a time. And I'd rather you stopped, {smuggler}.
    knowledge_grant: kael_davan.six_oclock suspects
    effects: [learn kael_davan.pressed, mood anxious]
  - id: k_let_be
    character: smuggler
    speaker: kael_davan
    choice: press_him
    when: [line k_heard_you_asking, not line k_valve]
    unless: kael_davan.seen_in_b7
    ask: I was asking what you want for your birthday.
    text: Were you? Oh, that's... Socks. Thank you. Sorry.
  - id: k_moves_the_label
    speaker: kael_davan
    text: People are asking about me. Get that label out of the bag, and keep it on you.
  - id: k_off_the_dock
    speaker: kael_davan
    confront: [kael_davan]
    once: true
    when: not in corridor_b7
    unless: kael_davan.seen_in_b7
    ask: The dock until {sailing.spoken}, I was told. I found you off it.
    text: Stretching my legs. They're long, it takes a while. If you'd found me somewhere interesting, I'd owe you more.

  # A tail that is too close
  - id: kd_tailed
    character: detective
    speaker: kael_davan
    text: Inspector. You walk very close, for a man going somewhere else. I'm off to look at a pump. Coming?
  - id: kd_tail_owned
    character: detective
    speaker: kael_davan
    choice: the_tail
    when: line kd_tailed within 60
    ask: I was following you. I am told that you never leave the dock.
    text: Then you've been told something, and I've been warned. That's a fair swap.
    effects: [learn kael_davan.pressed, close]
  - id: kd_tail_lost
    character: detective
    speaker: kael_davan
    choice: the_tail
    when: line kd_tailed within 60
    ask: I am lost. Which way are the noodles?
    text: Back up, and left. Everyone's lost, their first year. I'll just watch you go, so you don't do it again.
    effects: close

monologue:
  - id: j_he_knows
    character: smuggler
    trigger: observe_npc
    subject: kael_davan
    prerequisite: [sees kael_davan guarded, line k_heard_you_asking]
    unless: kael_davan.seen_in_b7
    matter: asking_after_him
    text: He knows I've been asking. I can push now and get a crumb, or wait till I've something he can't joke about.
  - id: r_beans
    character: detective
    trigger: learn
    fact: event.beans_stolen
    text: Nine beans. I could ask a few people where they were, if only to keep my hand in.

beats:
  - id: bram_brings_the_news
    who: bram
    until: after shift + 14
    do:
      - chat kael_davan hurry
  - id: bram_lets_nothing_keep_him_from_the_bar
    who: bram
    when: after shift + 100
    until: after shift + 112
    priority: 1
    do:
      - go 48,32 hurry
      - wait 120 doing "explaining things" w
  - id: nim_sweeps_the_pump_room
    who: nim
    when: after pell_slips_off + 7
    until: after pell_slips_off + 13
    do:
      - go 26,40
      - wait 60 doing "sweeping round the pumps" se
  - id: kael_has_no_small_talk
    who: kael_davan
    when: line k_valve or line kd_b7 or kael_davan.found_out
    do:
      - mood anxious
  - id: kael_covers_his_tracks
    who: kael_davan
    when: [kael_davan.pressed, before orders - 40]
    do:
      - message k_moves_the_label to hael
  - id: hael_moves_the_label
    who: hael
    when: [line k_moves_the_label, after meeting + 25, in clinic]
    do:
      - use bag
      - take label
  - id: kael_shakes_off_roake
    character: detective
    who: kael_davan
    when: [in service_passage, sees detective within 3, before meeting + 15, not kael_davan.found_out, not line s_wrong_number]
    until: in corridor_b7 or after meeting + 25
    priority: 4
    do:
      - converse detective with kd_tailed
      - go 27,40
      - wait 60 doing "looking at a pump" e
