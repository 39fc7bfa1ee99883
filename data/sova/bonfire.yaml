# Voss thinks that the Commission has his crate, and burns his books in the pump room (voss_burns_things, in planted.yaml).
# The detective can catch him at it, and either character can send a uniform to. Each way of making the case has its own price.
items:
  accounts: {name: the broker's tally sheet, held_by: voss, owner: voss}

facts:
  voss.burning:
    category: secret
    about: [voss]
    text: "{voss.short} has gone to burn his books in the pump room"
    first_person: I have gone to burn my books in the pump room
    second_person: you are burning your books in the pump room
    reveals: [service_passage, pump_room]

conditions:
  is_at_the_fire: {any: [sees voss doing "burning things", {count: 2, of: [line will_see_the_fire within 150, sees voss in pump_room]}]}

dialogue:
  - {id: v_greet_burning, character: detective, speaker: voss, greeting: true, repeat: true,
     when: [line v_off_to_burn, not done voss_burns_things, before orders - 5, not line t_stay_put, not voss.lien],
     text: "Inspector. It is only some old paper that I have tired of. Stand back, you will get smuts on that coat."}
  - {id: fire_snatched, character: detective, speaker: voss, choice: the_bonfire,
     when: &burning [line v_off_to_burn, in pump_room, not done voss_burns_things, before orders - 5, not line t_stay_put],
     ask: "(Snatch a half-burnt sheet, and run it to {torek_lintar}.)", effects: [hand accounts to detective, learn voss.crossed, close],
     text: "That one has the totals on it. It is a long way to the post, Inspector, and {gault} knows all of it."}
  - {id: fire_arrested, character: detective, speaker: voss, choice: the_bonfire, when: *burning,
     ask: "You are under arrest. I saw what that was, and my word will have to do.", effects: close,
     text: "For ash. On one man's word. You will need somebody to agree with you, and I wonder who will care to."}
  - {id: fire_left, character: detective, speaker: voss, choice: the_bonfire, when: *burning,
     ask: "Take your time.", stakes: "Let it burn. It keeps him away from his cabinet.", effects: close,
     text: "How civil. Then I shall do it properly, and stir it. Another ten minutes."}

  # The sheet
  - {id: v_fetch_the_sheet, character: detective, speaker: voss, text: "The inspector has a sheet of mine. He will be making for the post."}
  - {id: g_takes_the_sheet, character: detective, speaker: gault, text: "Smell of smoke on you. Any paper, I'm having it."}
  - {id: g_eats_the_sheet, character: detective, speaker: gault, text: "Ate it."}
  - {id: t_has_the_sheet, character: detective, speaker: torek_lintar, given: [accounts],
     text: "It is still warm. Crates down one side, shares down the other, and his initials at the foot."}
  - {id: t_sees_the_sheet, character: detective, speaker: torek_lintar, shown: [accounts], text: "Give it to me, before any more of it falls off."}

  # The arrest
  - {id: roake_calls_it_in, character: detective, speaker: detective, text: "I have the broker in the pump room, sir, burning his books."}

  # A witness
  - {id: will_see_the_fire, speaker: [torek_lintar, dunn, pell], told: voss.burning, effects: close,
     when: [not voss.exposed, not pell.squared, before orders - 10],
     text: "A fire, in the pump room? If it is still alight when I get there, that is a case."}
  - {id: missed_the_fire, speaker: [torek_lintar, dunn, pell], text: "I have been to the pump room. Warm ash, and no broker. Ash is not a case. It will have to be his goods, or his folder."}
  - {id: saw_the_fire, speaker: [dunn, pell], text: "Sir, the broker is in the pump room, burning account books. I am looking at him."}
  - {id: t_has_a_witness_to_it, speaker: torek_lintar,
     text: "The broker has been seen burning his books, by somebody in uniform. Nobody burns honest books. They are too dull."}

leads:
  - {id: danger_sheet, character: detective, danger: true, go: commission_post, when: [line fire_snatched, carries accounts, not line fire_snatched ago 200, not line g_sheet_keeps],
     text: "{gault.short} is coming for the sheet. {torek_lintar} must have it first.",
     nudge: "His man does nothing in front of a uniform."}
  - {id: lead_sheet, character: detective, when: [carries accounts, before orders - 5], until: line t_has_a_case, go: torek_lintar,
     text: "What will {torek_lintar} make of the broker's tally sheet?"}
  - {id: lead_empty_office, character: detective, when: line fire_left within 130, until: used cabinet, go: brokerage,
     text: "What has the broker left in his cabinet, while he stirs his fire?"}
  - {id: lead_bonfire, character: detective, when: line v_off_to_burn within 130, go: pump_room,
     until: line fire_snatched or line fire_arrested or line fire_left or line t_has_a_case,
     text: "What is the broker burning in the pump room, and who ought to see it?"}

beats:
  - {id: smoke_is_smelt, who: player, when: line v_off_to_burn or line v_off_to_tidy, do: [learn voss.burning knows_details]}
  - {id: voss_stirs_the_fire, character: detective, who: voss, when: line fire_left, until: line t_stay_put or line v_hears_the_bell or after reckoning,
     priority: 2, do: ["go 27,40", wait 100 doing "burning things" w]}

  - {id: voss_wants_the_sheet, character: detective, who: voss, when: [line fire_snatched, not voss.alone], do: [message v_fetch_the_sheet to gault]}
  - {id: gault_goes_for_the_sheet, character: detective, who: gault, when: line v_fetch_the_sheet, priority: 2,
     until: line v_fetch_the_sheet ago 200 or line g_sheet_keeps,
     do: [learn gault.knows_the_way, wait 60 doing "finding his hat", say g_takes_the_sheet to detective hurry, wait 12 doing "going through pockets"]}
  - {id: sheet_is_lost, character: detective, who: detective, when: [line g_takes_the_sheet, carries accounts], do: [hand accounts to gault]}
  - {id: gault_eats_the_sheet, character: detective, who: gault, when: carries accounts, do: [message g_eats_the_sheet to detective]}

  - {id: roake_calls_it_in, character: detective, who: detective, when: line fire_arrested, do: [message roake_calls_it_in to torek_lintar]}
  - {id: torek_has_only_his_word, character: detective, who: torek_lintar,
     when: [line roake_calls_it_in, line t_needs_an_oath, not line t_has_a_witness_to_it, not carries accounts, not carries packet,
            not carries folder, not kael_davan.will_testify],
     do: [learn event.second_witness knows_details]}

  - {id: uniform_goes_to_the_fire, who: [torek_lintar, dunn, pell], when: line will_see_the_fire said, priority: 4,
     until: voss.exposed or line saw_the_fire, do: [wait 2, "go 28,41 hurry", wait 30 doing "sniffing the air" nw]}
  - {id: uniform_misses_the_fire, who: [torek_lintar, dunn, pell], when: [done uniform_goes_to_the_fire, not voss.exposed, not line saw_the_fire],
     do: [message missed_the_fire to player]}
  - {id: uniform_sees_the_fire, who: [dunn, pell], when: [is_at_the_fire, not pell.squared],
     do: [message saw_the_fire to torek_lintar]}
  - {id: torek_has_a_witness_to_it, who: torek_lintar,
     when: [line saw_the_fire or is_at_the_fire, not voss.exposed, before orders - 5],
     do: [message t_has_a_witness_to_it to player]}
  - {id: torek_has_the_arsonist, who: torek_lintar,
     when: [line t_has_a_witness_to_it or line roake_calls_it_in or carries accounts, not voss.exposed, before orders - 5],
     do: [learn voss.exposed, message t_has_a_case to player]}
