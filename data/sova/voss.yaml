# Voss finds things out. He sends Gault when he has a lead, and comes back to the smuggler when her story fails.
facts:
  gault.took_crate:
    category: secret
    about: [gault]
    text: "{gault.short} took crate 31"
    first_person: I took crate 31
    second_person: you took crate 31
    invented_by: [smuggler, detective]
    invent_when: cargo.ring_short or gault.breaks_fingers
    truth: He never took anything that he was not told to. {kael_davan.short} traded it for two berths.
  gault.had_label: {category: secret, about: [gault], text: "stolen goods were found in {gault.short}'s locker"}
  gault.locker_clean: {category: secret, about: [gault], text: "{gault.short} has nothing of crate 31 in his locker"}
  event.barge_wants_searching:
    category: secret
    about: [voss]
    text: "{voss.short} wants the ore barge searched from end to end, at once"
    invented_by: [smuggler, detective]
    invent_when: [cargo.ring_short or line v_ultimatum, after barge - 60]
    truth: "{voss.short} wanted nothing of the kind. The barge takes fifty minutes to search."
  smuggler.found_lying: {category: event, text: "{smuggler.short}'s story has failed", unlisted: true}
  smuggler.made_good: {category: event, text: "{smuggler.short} has paid for her lie", unlisted: true}

dialogue:
  # Gault is sent
  - id: v_ask_around
    character: smuggler
    speaker: voss
    text: I am told one thing about Mr {kael_davan.last}, and I notice another. Ask the tally inspector. Then the sweeper.
    knowledge_grant: location.mapped_corridor_b7
  - id: v_checking
    character: smuggler
    speaker: voss
    text: >-
      I never doubt a colleague, Ms {smuggler.last}. I have only sent {gault} to agree with you. He will try the tally
      inspector, and then the sweeper.
  - id: v_read_the_list
    speaker: voss
    text: I keep hearing about the ship. Go and read me the passenger list. Take your time with the long words.
  - id: v_list_notice
    character: smuggler
    speaker: voss
    text: Something has been said about the {sailing.oclock} ship. {gault} has gone to read the passenger list.
  - id: v_collect
    speaker: voss
    text: Empty the panel in B-7, please. If it is bare, find out who has been using my corridor.
    knowledge_grant: location.mapped_corridor_b7
  - id: v_packet_due
    character: smuggler
    speaker: voss
    text: >-
      The packet, after all. {gault} empties the panel at {collection.spoken}. If he finds it bare he will read the door
      log, for something to do.
  - id: g_panel_bare
    speaker: gault
    text: Nothing. Huh. Door'll know.
  - id: v_no_packet
    character: smuggler
    speaker: voss
    text: "{gault} is back from B-7 with no packet, Ms {smuggler.last}. He has been reading, instead."
  - id: v_has_packet
    character: smuggler
    speaker: voss
    text: I have the packet. It is a pleasure to find one thing where I was told that it would be.
  - id: g_to_the_barge
    speaker: gault
    told: event.barge_wants_searching
    when: [not event.gate_wants_watching, not done gault_searches_the_barge]
    effects: close
    text: All of it? That's fifty minutes. Right.
  - id: g_down_the_barge
    speaker: gault
    text: Down a barge. Boss's orders, I'm told. Whatever else I was going to do, I'm not.
  - id: g_not_twice
    speaker: gault
    told: event.barge_wants_searching
    when: event.gate_wants_watching or done gault_searches_the_barge
    text: Been sent somewhere by you already. No.

  # Voss goes to look for himself
  - id: v_will_look
    speaker: voss
    text: I have heard something about {gault}. I am going to look in his locker, and I hope to feel ashamed.
  - {id: v_must_find_the_key, speaker: voss, text: "It is only hearsay, so I shall not run. The key will take a quarter of an hour to find."}
  - id: v_found_something
    speaker: voss
    text: There is something under his hat brush. I shall just ask who has been near it.
  - id: v_found_nothing
    speaker: voss
    text: A tin of milk and a hat brush. I have been through a loyal man's things, on your word.
  - id: v_found_label
    speaker: voss
    text: Under his hat brush. Nineteen years, and I bought him that brush. Keep away from the crane this evening.
  - id: v_has_his_answers
    character: smuggler
    speaker: voss
    text: I had two questions for you, Ms {smuggler.last}. What I have been told answers both. You will see what I make of it at {sailing.spoken}.

  # A story fails. It can be mended, at a price.
  - id: v_comes_back
    character: smuggler
    speaker: voss
    text: >-
      What you told me does not add up, Ms {smuggler.last}. I allow one correction, and I charge for it. Have you
      anything to amend?
  - id: mend_with_debt
    character: smuggler
    speaker: voss
    choice: the_correction
    when: [line v_comes_back, before orders]
    bluff: true
    tells: smuggler.lost_crate
    ask: I was covering for myself. I lost the crate. Put it all on me.
    text: Four years for the crate, and two for the correction. Initial the margin.
    effects: [learn smuggler.made_good, close]
  - id: mend_with_her
    character: smuggler
    speaker: voss
    choice: the_correction
    when: [line v_comes_back, before orders]
    prerequisite: kael_davan.observed_meeting_hael or kael_davan.knows_relationship_to_hael
    bluff: true
    tells: kael_davan.only_courting
    ask: He was with the orderly. That's all I was hiding.
    text: The orderly. There, that did not hurt you at all. I shall get her folder out.
    effects: [learn smuggler.made_good, close]
  - id: mend_nothing
    character: smuggler
    speaker: voss
    choice: the_correction
    when: [line v_comes_back, before orders]
    ask: I've told you how it was.
    text: You have. I shall keep it just as you said it.
    effects: close

  - id: v_given_the_label
    character: smuggler
    speaker: voss
    text: The label, without the crate, and in your pocket. I need not ask where the rest of it went astray.

  # Caught at the cabinet
  - id: v_at_my_cabinet
    speaker: voss
    text: That is my cabinet. Anything that leaves it is not evidence but theft, and will be fetched back.
  - id: v_folder_back
    speaker: voss
    text: Thank you. I shall put it down to curiosity, which I also charge for.

monologue:
  - id: j_being_checked
    character: smuggler
    trigger: time
    at: errand
    prerequisite: line v_checking
    unless: line nim_pay or line v_checking ago 30
    text: The sweeper. If she's seen anything, I'd better get to her before he does.
  - id: j_gault_asking
    character: smuggler
    trigger: watch
    subject: gault
    zone: service_passage
    text: "{gault}, below stairs. He has to go through that door sideways, and he's bothered to."
  - id: j_barge
    character: smuggler
    trigger: post_conversation
    subject: gault
    prerequisite: line g_to_the_barge
    text: Fifty minutes down a barge. It's only a question of which fifty.

beats:
  # Anything that puts Kael in B-7 will do, whoever it is had from.
  - id: puts_kael_in_b7
    who: [gault, voss, torek_lintar]
    when: [places kael_davan in corridor_b7, not kael_davan.seen_in_b7]
    do:
      - learn kael_davan.seen_in_b7 knows_details
  - id: jun_puts_him_in_b7
    character: smuggler
    who: smuggler
    when: [places kael_davan in corridor_b7, not kael_davan.seen_in_b7]
    do:
      - learn kael_davan.seen_in_b7
  - id: voss_takes_an_alibi
    character: smuggler
    who: voss
    when: [places kael_davan in dock from smuggler at meeting + 15, not kael_davan.alibi]
    do:
      - learn kael_davan.alibi suspects
  - id: voss_reads_what_he_is_given
    who: voss
    when: carries page or believes kael_davan put label or believes gault gave label
    do:
      - learn kael_davan.took_crate
  - id: voss_is_given_the_label
    character: smuggler
    who: voss
    when: [believes smuggler gave label, not kael_davan.took_crate]
    do:
      - learn smuggler.lost_crate
      - message v_given_the_label to smuggler
  - id: voss_adds_up_the_berths
    who: voss
    when: kael_davan.two_berths active or carries tickets or carries papers
    do:
      - learn kael_davan.exit_attempt
  - id: voss_has_one_answer
    character: smuggler
    who: voss
    when: kael_davan.alibi or kael_davan.only_courting
    do:
      - learn event.first_answer
  - id: voss_has_both_answers
    character: smuggler
    who: voss
    when:
      - not event.last_answer
      - not talking smuggler
      - before orders
      - not voss.has_a_thread
      - judges given_up or judges named_informer or judges paid_his_fare
        or cargo.crate_seized active
    do:
      - message v_has_his_answers to smuggler
      - learn event.last_answer

  - id: voss_has_the_alibi_checked
    character: smuggler
    who: voss
    when:
      - not voss.alone
      - not voss.has_a_thread
      - kael_davan.alibi active
      - not line v_has_heard_the_alibi
      - kael_davan.missing_from_post or smuggler.asked_about_kael_davan or kael_davan.has_code
      - not sees smuggler
      - before orders - 15
    do:
      - message v_ask_around to gault
      - message v_checking to smuggler
  - id: gault_asks_around
    character: smuggler
    who: gault
    when: line v_ask_around
    priority: 1
    do:
      - ask pell about kael_davan at slip
      - ask nim about corridor_b7 at meeting + 8
      - report voss
  - id: voss_wonders_about_the_ship
    who: voss
    when:
      - kael_davan.six_oclock or hael.gave_notice or cargo.fare_in_kind or event.gate_watched
      - not kael_davan.exit_attempt
      - not voss.alone
      - not voss.has_a_thread
      - before orders - 10
    do:
      - message v_read_the_list to gault
      - message v_list_notice to smuggler
  - id: gault_reads_the_list
    who: gault
    when: line v_read_the_list
    priority: 1
    do:
      - use passenger_list
      - report voss
  - id: voss_remembers_the_packet
    character: smuggler
    who: voss
    when: [after collection - 25, before collection - 10, not sees smuggler, not carries packet, not voss.alone]
    do:
      - message v_packet_due to smuggler
  - id: voss_sends_for_the_packet
    who: voss
    when: [after collection, not carries packet, not voss.alone]
    do:
      - message v_collect to gault
  - id: gault_collects
    who: gault
    when: line v_collect
    until: after orders - 10
    do:
      - go dead_drop hurry
      - use dead_drop
      - wait 3 doing "feeling behind a panel"
      - give packet to voss
  - id: gault_is_curious
    who: gault
    when: [line v_collect, in corridor_b7, used dead_drop, not carries packet, not believes gault took packet, not done gault_collects]
    until: carries packet or after orders - 10
    priority: 1
    do:
      - wait 4 doing "feeling behind a panel"
      - say g_panel_bare
      - use door_log
      - report voss hurry
  - id: voss_is_pleased
    character: smuggler
    who: voss
    when:
      - carries packet
      - not sees smuggler
      - line v_collect or used dead_drop
      - believes gault gave packet or used dead_drop
      - not line locker_packet
    do:
      - message v_has_packet to smuggler
  - id: voss_is_not_pleased
    character: smuggler
    who: voss
    when: [line v_collect ago 150, sees gault, not carries packet, kael_davan.seen_in_b7 from gault, not voss.wants_hael]
    do:
      - message v_no_packet to smuggler
  - id: gault_searches_the_barge
    who: gault
    when: [event.barge_wants_searching, not event.gate_wants_watching]
    priority: 4
    do:
      - go 22,1 hurry
      - message g_down_the_barge to smuggler
      - message g_down_the_barge to detective
      - wait 500 doing "searching a barge" n

  - id: voss_looks_in_the_locker
    who: voss
    when: [gault.took_crate active, not gault.caught_with_goods, not talking smuggler]
    priority: 3
    do:
      - message v_will_look to smuggler
      - message v_will_look to detective
      - go gault_locker hurry
      - use gault_locker
      - ask cato about gault_locker
  - {id: voss_looks_for_the_key, who: voss, when: [line v_will_look within 5, not gault.took_crate from player], priority: 4,
     do: [message v_must_find_the_key to player, wait 150 doing "looking for a key"]}
  - id: voss_has_looked_and_found
    who: voss
    when: [used gault_locker, gault.had_label, not gault.caught_with_goods]
    do:
      - message v_found_something to smuggler
      - message v_found_something to detective
  - id: voss_has_looked_in_vain
    who: voss
    when: gault.locker_clean
    do:
      - message v_found_nothing to smuggler
      - message v_found_nothing to detective
  - id: voss_is_disappointed_in_gault
    character: smuggler
    who: voss
    when: [done voss_looks_in_the_locker or line v_found_something ago 55 or gault.caught_with_goods, judges framed_gault]
    do:
      - message v_found_label to smuggler
      - learn event.last_answer

  - id: voss_sees_through_it
    character: smuggler
    who: voss
    when:
      any:
        - not: [not kael_davan.alibi, kael_davan.alibi active]
        - not: [not cargo.crate_seized, cargo.crate_seized active]
        - not: [not gault.took_crate from smuggler, not gault.locker_clean]
        - not: [not smuggler.lost_crate, smuggler.lost_crate active]
        - believes smuggler put label
    do:
      - learn smuggler.found_lying
  - id: voss_comes_back
    character: smuggler
    who: voss
    when: [judges caught_lying, not talking smuggler, before orders - 5]
    until: after orders or not judges caught_lying
    priority: 2
    do:
      - wait 30 doing "ruling a line"
      - seek smuggler for 450 hurry
      - converse smuggler with v_comes_back

  - id: voss_catches_jun
    character: smuggler
    who: voss
    when: [sees smuggler, in brokerage, not line v_finds_you_there, caught smuggler stealing or smuggler.observed_using_cabinet
             or smuggler.observed_using_bottom_drawer]
    until: not in brokerage
    priority: 3
    do:
      - converse smuggler with v_at_my_cabinet
  - id: voss_catches_roake
    character: detective
    who: voss
    when: [sees detective, in brokerage, not line v_finds_you_there, caught detective stealing or detective.observed_using_cabinet
             or detective.observed_using_bottom_drawer]
    until: not in brokerage
    priority: 3
    do:
      - converse detective with v_at_my_cabinet
  - id: voss_is_given_it_back
    who: voss
    when: [carries folder, believes smuggler gave folder or believes gault gave folder or believes detective gave folder]
    priority: 3
    do:
      - say v_folder_back
      - put folder in cabinet
