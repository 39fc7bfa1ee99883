# With a case against him, or no Gault to send, Voss comes himself. He stops writing, and traces the player's insert.
# He has three rivets, and the last act is about where they go: into a helper or Kael (cornered_friends.yaml),
# into the player (riveter.yaml), or into the oath (cornered_oath.yaml). One false trail will turn him aside, until he is at the post.
facts:
  voss.armed:
    category: event
    about: [voss]
    text: "{voss.short} is loose with a riveter"
    second_person: you are loose with a riveter
    marks: hostile
  voss.short_of_time: {category: event, text: "{voss.short} has no time for calls", unlisted: true}
  voss.knows_every_door: {category: event, text: "{voss.short} will look anywhere", unlisted: true,
                          reveals: [clinic, lock_shop, commission_post, service_passage, back_passage, pump_room, garden, overlook, bunkhouse, gate, dock]}

conditions:
  voss_is_cornered:
    - any: [after parting + 5, {count: 3, of: [after parting - 20, line t_stay_put, line q_is_done ago 200]}]
    - before oath - 2
    - not voss.hired_a_knife or line q_is_done ago 30 or after reprisal - 6
    - not voss.wants_hael or after reckoning + 5
    - any: [line t_stay_put ago 70, line v_has_no_gault ago 10, {count: 2, of: [line t_stay_put ago 15, after reckoning]}]
  riveter_is_empty: {count: 3, of: &shots [line v_shoots_a_helper, line v_shoots_kael, line v_shoots_gault, line v_shoots_the_guard, line v_fires_wild, line v_shoots_the_lock,
                                    line v_fires, line v_fires_again, line v_fires_a_third_time]}
  is_down_to_one: {count: 2, of: *shots}
  wire_is_open:
    any: [line t_says_all_is_well, line v_at_the_desk, line t_has_seen_the_case ago 430, line t_has_him_nearly ago 230, line t_all_clear]
  voss_is_stopped: line v_is_empty or line ally_has_him or line t_arrests or line t_unsworn
  voss_is_loose: [line v_stops_writing, not line v_is_empty, not line ally_has_him, not line t_sworn, not line t_unsworn]

dialogue:
  - {id: v_stops_writing, speaker: voss, knowledge_grant: [voss.armed knows_details, introduces voss],
     text: "Somebody has been taking my business apart all afternoon, and I find that it is you. Before I had {gault.short} I did my own collecting, and I have kept the tool oiled. I shall not be writing to you again."}
  - {id: v_has_gone_out, speaker: voss, text: "The brokerage is closed."}
  - {id: t_has_seen_the_case, speaker: torek_lintar, knowledge_grant: voss.armed,
     text: "One: the broker has a hull riveter, and is loading it. It holds three, and it has killed before. Two: our one pistol is in a safe, which opens on your oath."}
  - {id: t_has_been_through_it, speaker: torek_lintar, text: "He left his office open, to come after you. I have been through it."}
  - {id: t_has_him_nearly, speaker: torek_lintar, when: after reckoning,
     text: "Three: the magistrate will be on the wire at my desk within a quarter of an hour, and not for long. Keep moving."}
  - {id: t_fetches_the_magistrate, speaker: torek_lintar, when: before reckoning,
     text: "Three: I have sent to drag the magistrate from his tea. He will be on the wire at my desk in about thirty-five minutes, and not for long. Keep moving."}
  - {id: v_sends_gault_home, speaker: voss, when: not gault_is_out, text: "Go and have your milk. I do not want you to see this."}
  - {id: v_cancels_the_knife, speaker: voss, when: [voss.hired_a_knife, not line q_is_done], text: "Your services are no longer required."}
  - {id: q_is_cancelled, speaker: quill, text: "I have been cancelled, without a fee. I was the one with the knife, by the way."}
  - {id: g_knows_that_tool, speaker: gault, knowledge_grant: sighting gault, text: "He's got it out, hasn't he. Seen what it does. Not much gets through me, if you're paying."}
  - {id: v_is_empty, speaker: voss, text: "(That was the third. {voss.short} looks at the riveter, and is an elderly man holding a tool.)"}
  - {id: t_all_clear, speaker: torek_lintar, text: "One: I counted three. Two: the magistrate heard them, and has left his tea. Three: come and swear."}
  - {id: v_is_sitting_down, speaker: voss, greeting: true, repeat: true, when: [voss.armed, voss_is_stopped], text: "I have nothing further."}
  - {id: t_has_the_pistol, speaker: torek_lintar, when: [voss.armed, not line ally_has_him, not line v_is_empty],
     text: "The safe is open, and he has heard it open. He is putting the riveter on the floor, and asking for a receipt."}
  - {id: t_has_him_at_last, speaker: torek_lintar, text: "You may come out now."}
  - {id: cannot_stop_him, speaker: [torek_lintar, dunn, pell, dace], told: voss.armed,
     text: "With what, a form? Nobody can take him from the front. If you ask, I'll walk with you, and get in his way."}
  - {id: dreads_him, speaker: [sera_venn, kael_davan, hael, faal, oba, ulla, yeva, fenn, ezra, nim, bram, cato, lera_sessik, wick, marsh], told: voss.armed,
     text: "Then he's walking to wherever your insert is, and you're standing next to me. He'll ring round, mind. Tell me where you'll be, and I'll say so."}

leads:
  - {id: worry_three_rivets, worry: true, when: [voss_is_loose, line t_has_seen_the_case], text: "{voss.short} has 3 rivets",
     until: &one_heard {count: 1, of: &bangs [helper_is_shot, line k_is_shot or line k_rings_like_a_bell, line g_is_shot, line guard_takes_it or line oath_from_behind,
       line v_fires_wild, line v_shoots_the_lock, line v_fires, line v_fires_again, line v_fires_a_third_time]}}
  - {id: worry_two_rivets, worry: true, when: [voss_is_loose, *one_heard], until: &two_heard {count: 2, of: *bangs}, text: "{voss.short} has 2 rivets"}
  - {id: worry_one_rivet, worry: true, when: [voss_is_loose, *two_heard], text: "{voss.short} has 1 rivet"}
  - {id: danger_he_walks, danger: true, pursuer: voss, when: [voss_is_loose, line t_has_seen_the_case],
     until: wire_is_open or talking voss or line v_leaves_off_tracing, text: "{voss.short} is tracing my insert. I must live until {torek_lintar.short} sends for me.",
     averted: [{when: line v_is_empty, text: "Three. I know where every one of them went."}]}
  - {id: danger_he_runs, danger: true, pursuer: voss, when: [voss_is_loose, line v_prefers_you], until: wire_is_open or talking voss, text: "He has left {kael_davan.short}, and is after me."}
  - {id: worry_his_file, worry: true, when: [line t_has_a_case, line v_has_you_too or used cabinet], text: "His file would sink me",
     until: believes smuggler took dossier or believes detective took dossier or line t_sworn}
  - {id: lead_eleven_words, when: [voss_is_loose, wire_is_open], go: commission_post, text: "What shall I find at the post, and what am I bringing to it?"}
  - {id: lead_keep_moving, when: [voss_is_loose, line t_has_seen_the_case], until: wire_is_open,
     text: "Which way will he come? Has this place another door?"}

beats:
  - {id: voss_takes_it_out, who: voss, when: voss_is_cornered, until: voss.armed, do: [learn voss.armed knows_details]}
  - {id: voss_shuts_up_shop, who: voss, when: voss.armed, priority: 20,
     do: [{learn: [voss.knows_every_door, riveter.cry knows_details, introduces player]}, message v_stops_writing to player, message v_has_gone_out to torek_lintar,
          message v_has_gone_out to hael, message v_sends_gault_home to gault, message v_cancels_the_knife to quill]}
  - {id: voss_tells_his_runner_too, character: detective, who: voss, when: voss.armed, priority: 20, do: [message v_has_gone_out to smuggler]}
  - {id: voss_is_short_of_time, who: voss, when: [line v_stops_writing within 12, after reckoning], priority: 20, do: [learn voss.short_of_time]}
  - {id: voss_loads_it, who: voss, when: voss.armed, priority: 21, do: [wait 45 doing "loading a riveter"]}
  - {id: voss_walks_after_you, who: voss, when: [voss_is_loose, done voss_loads_it], priority: 20, repeat: 1,
     until: voss_is_stopped or is_after_a_helper or is_after_kael or is_after_gault or is_bound_for_the_post, do: [seek player, wait 1]}
  # He waits to see whether the player gets up.
  - {id: voss_is_empty, who: voss, when: riveter_is_empty, until: line ally_has_him, priority: 27,
     do: [wait 13 doing "looking at a riveter", message v_is_empty to player, message v_is_empty to torek_lintar]}
  - {id: voss_sits_down, who: voss, when: [voss.armed, voss_is_stopped], priority: 30, do: [close, "go 69,14", wait 1200 doing "sitting very straight" w]}

  - {id: every_door_comes_to_mind, who: player, when: line v_stops_writing, do: [learn voss.knows_every_door]}
  - {id: torek_sees_the_case, who: torek_lintar, when: line v_has_gone_out ago 12,
     do: [learn voss.armed knows_details, message t_has_seen_the_case to player, message t_fetches_the_magistrate to player, message t_has_him_nearly to player]}
  - {id: torek_goes_through_the_office, who: torek_lintar, when: [line t_has_seen_the_case ago 25, not voss.exposed], do: [learn voss.exposed, message t_has_been_through_it to player, message t_has_a_case to player]}
  - {id: torek_keeps_the_wire, who: torek_lintar, when: line t_has_seen_the_case ago 270 or line t_has_him_nearly ago 60 or line t_all_clear, until: line t_sworn or line t_unsworn, priority: 10,
     do: ["go 62,13 hurry", wait 400 doing "holding the line" s]}
  - {id: torek_has_counted, who: torek_lintar, when: line v_is_empty ago 10, until: line oath_is_begun or line t_sworn or line t_unsworn, do: [message t_all_clear to player]}
  - {id: torek_opens_the_safe, who: torek_lintar, when: [voss.armed, line t_sworn], do: [message t_has_the_pistol to player, message t_has_him_at_last to sera_venn]}
  - {id: gault_is_sent_home, who: gault, when: line v_sends_gault_home, until: gault_is_hired, priority: 8,
     do: [learn gault.stood_down, "go 49,31", wait 2400 doing "looking at his milk" w]}
  - {id: voss_writes_to_gault_too, who: voss, when: [voss.armed, gault_is_out], priority: 20, do: [message v_has_gone_out to gault]}
  - {id: gault_knows_that_tool, who: gault, when: [line v_has_gone_out ago 25, line g_is_sacked, not line t_holding_gault], do: [message g_knows_that_tool to player]}
  - {id: gault_stands_in_the_way, who: gault, when: [line v_has_gone_out ago 25, gault_is_hired], until: obliging player or line guard_is_shot, priority: 6,
     do: [follow player for 600 close]}
  - {id: quill_is_cancelled, who: quill, when: [line v_cancels_the_knife, not quill.stopped], do: [learn quill.stopped, message q_is_cancelled to player]}
