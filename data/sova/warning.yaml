# Either character can warn Hael. If she believes it in time, the two of them board with the freight.
facts:
  event.gate_watched: {category: secret, text: "the gate will be watched at {sailing.spoken}"}
  hael.warned: {category: event, text: "{hael.short} means to board early", unlisted: true}
  hael.aboard: {category: event, text: "{hael.short} is aboard", unlisted: true}

inference:
  - id: he_will_watch_the_gate
    who: smuggler
    when: [voss.wants_answer, kael_davan.exit_attempt]
    knowledge_grant: event.gate_watched
  - id: somebody_will_watch_the_gate
    who: detective
    when: kael_davan.exit_attempt
    knowledge_grant: event.gate_watched

dialogue:
  - id: h_asked_to_go
    speaker: hael
    when: [not hael.warned, not in corridor_b7, before orders, not line g_takes_her or hael.freed]
    prerequisite: event.gate_watched
    tells: event.gate_watched
    ask: The gate will be watched. Board early, with the freight.
    text: Early.
  - id: k_asked_to_go
    speaker: kael_davan
    when: [line k_not_back or line kd_crate, not line k_heeds, not line h_go_now, before orders - 18]
    prerequisite: event.gate_watched
    unless: line kd_deal
    tells: event.gate_watched
    ask: The gate will be watched. Board early, with the freight.
    text: With the freight. It's what I'm used to.
  - id: h_heeds_tied
    speaker: hael
    told: event.gate_watched
    when: [line g_takes_her, not hael.freed]
    text: The gate. I'd love to be worrying about the gate.
  - id: h_heeds
    speaker: hael
    told: event.gate_watched
    after: h_asked_to_go
    repeat: true
    when: [not line g_takes_her or hael.freed, trusts smuggler real or trusts detective real, before orders - 15]
    text: Then we won't be there at {sailing.spoken}. Somebody will be blamed for that. You know that it will be you.
  - id: h_too_late
    speaker: hael
    told: event.gate_watched
    after: h_asked_to_go
    repeat: true
    when: [after orders - 15, not line g_takes_her or hael.freed]
    text: An hour ago I could have done something with that.
  - id: h_doubts_jun
    character: smuggler
    speaker: hael
    told: event.gate_watched
    after: h_asked_to_go
    repeat: true
    when: [not trusts smuggler real, not line g_takes_her or hael.freed]
    text: That's what {voss} would send you to say, to see if we jump. Give me something that you'd never give him.
  - id: h_doubts_roake
    character: detective
    speaker: hael
    told: event.gate_watched
    after: h_asked_to_go
    repeat: true
    when: [not trusts detective real, not line g_takes_her or hael.freed]
    text: From the Commission. If {sera_venn} told me, I'd believe it. Or put something in my hand that could sink you.
  - id: k_heeds
    speaker: kael_davan
    told: event.gate_watched
    after: k_asked_to_go
    repeat: true
    when: [trusts smuggler secret or trusts detective real, before orders - 18]
    text: From you, I'll take that. I'm telling {hael} now. She has the tickets, and the brains.
  - id: k_doubts
    speaker: kael_davan
    told: event.gate_watched
    after: k_asked_to_go
    repeat: true
    when: [not trusts smuggler secret, not trusts detective real]
    text: And if we jump, he'll know. I can't tell whose side you're on today. Try it on {hael}. She's the one who can change a plan.
    effects: mood anxious
  - id: k_tells_hael
    speaker: kael_davan
    text: The gate's to be watched. It's straight, I'd put the tickets on it.
  - id: h_believes_it_now
    speaker: hael
    text: So I believe you about the gate, too. We'll board early. You needn't ask again.
  - id: h_will_go_early
    speaker: hael
    text: We'll go aboard with the freight, before anyone is sent. Don't come and watch. Thank you.
  - id: h_names_the_hour
    speaker: hael
    when: [before sailing - 57, not line g_takes_her, not line v_has_gone_out]
    text: >-
      Not yet, though. The freight door isn't open, so I'll work as usual and leave at {sailing - 55}. I'll fetch our
      tickets myself. So long as nobody from the brokerage is at the gate.
  # She says so when the plan is upset.
  - {id: h_early_hiding, speaker: hael, text: "I can't get to the freight while I'm hiding. We'll go the minute he stops looking."}
  - {id: h_early_taken, speaker: hael, text: "So much for the freight. If I'm loose by {orders - 10}, we could still try."}
  - {id: h_early_again, speaker: hael, text: "We'll still try for the freight. The bag first, if I haven't got it, and then I'll run."}
  - {id: h_early_no_tickets, speaker: hael, text: "Somebody's been in our bag. Without the tickets and my papers, we can't even go as freight."}
  - {id: h_early_watched, speaker: hael, text: "We're by the freight, and so is {gault.short}. We can't move until he does."}
  - {id: h_early_missed, speaker: hael, text: "We've missed the freight. It's the gate now, with everybody looking."}
  - id: h_go_now
    speaker: hael
    text: The gate will be watched. We go now, with the freight. Leave the desk. Leave the mug.
  - id: h_this_way
    speaker: hael
    text: Don't look round. Walk like cargo.
  - {id: k_is_spoken_for, character: detective, speaker: kael_davan,
     text: "It's just struck me that I can't be your witness and freight as well. I'll stay for the court, unless you find that you can do without me."}
  - {id: k_puts_it_in_writing, character: detective, speaker: kael_davan, once: true, when: [line kd_deal, not line k_keeps_the_bargain], prerequisite: line t_has_a_case,
     ask: "{torek_lintar.short} has his case. Put your evidence in writing, and sail.", text: "Sail? With the freight and all? It's sent. I've spelt it myself.",
     effects: message second_word to torek_lintar}
  - id: h_aboard
    speaker: hael
    text: We're aboard, behind some ore. He's crying on the tickets. He says to tell you that it's the dust.

monologue:
  - id: j_could_warn
    character: smuggler
    trigger: time
    at: meeting
    prerequisite: [event.gate_watched, recognises hael, before orders - 25]
    unless: talking kael_davan or talking voss or talking hael or in dock or line h_will_go_early or line k_heeds
    text: "{voss} will have that gate watched. {hael.short} ought to be told, if she'd take it from me."
  - id: r_could_warn
    character: detective
    trigger: time
    at: meeting
    prerequisite: [event.gate_watched, recognises hael, before orders - 25]
    unless: talking kael_davan or talking sera_venn or talking hael or in overlook or line h_will_go_early or line k_heeds
    text: Somebody will be watching that gate, ours or theirs. To tell the orderly so would be an offence.

beats:
  - id: hael_trusts_jun
    character: smuggler
    who: hael
    when: carries gloves or carries folder or carries dossier or carries lien
    priority: 2
    do:
      - trust smuggler real
  - id: hael_trusts_roake
    character: detective
    who: hael
    when: carries folder or carries page or carries spool or carries dossier or carries lien
    priority: 2
    do:
      - trust detective real
  - id: sera_takes_it_to_hael
    who: sera_venn
    when: [event.gate_watched, after parting + 8, before orders - 15, not talking detective]
    priority: 3
    do:
      - report hael hurry
  - id: kael_passes_it_on
    who: kael_davan
    when: line k_heeds
    do:
      - message k_tells_hael to hael
  - id: hael_believes_it
    who: hael
    when:
      - event.gate_watched or line k_tells_hael
      - trusts smuggler real or trusts detective real or event.gate_watched from sera_venn or line k_tells_hael
      - before orders - 15
    do:
      - learn hael.warned
  - {id: hael_believes_it_now, who: hael, when: [hael.warned, talking player, line h_doubts_jun or line h_doubts_roake], do: [message h_believes_it_now to player]}
  - id: hael_says_that_she_will
    who: hael
    when: [hael.warned, not talking smuggler, not talking detective]
    do:
      - message h_will_go_early to smuggler
      - message h_will_go_early to detective
      - message h_names_the_hour to smuggler
      - message h_names_the_hour to detective
  - {id: hael_cannot_go_hiding, who: hael, do: [message h_early_hiding to player],
     when: [line h_will_go_early, line h_is_in_the_lamp_room or line h_is_in_the_garden or line h_to_the_post, before snatch + 11,
            not line g_takes_her]}
  - {id: hael_cannot_go_tied, who: hael, when: [hael.warned, line h_is_tied ago 10, not hael.freed, before orders - 12],
     do: [message h_early_taken to player]}
  - {id: hael_will_still_go, who: hael, when: [hael.warned, hael.freed, not talking player, before orders - 10], do: [message h_early_again to player]}
  - {id: hael_cannot_go_without, who: hael, when: [hael.warned, misses tickets or misses papers, before orders],
     do: [message h_early_no_tickets to player]}
  - {id: hael_cannot_go_watched, who: hael, when: [line h_go_now, in gate, sees gault in gate, not line g_is_ours, not hael.aboard, before orders],
     do: [message h_early_watched to player]}
  - {id: hael_has_not_gone, who: hael, do: [message h_early_missed to player],
     when: [hael.warned, after orders, not hael.aboard, not line k_is_shot, not misses tickets, not misses papers, not line g_takes_her or hael.freed]}
  - id: hael_goes_early
    who: hael
    when: [hael.warned, carries tickets, carries papers, after sailing - 55 or line h_must_cross ago 60, not line g_takes_her or hael.freed]
    until: after orders
    priority: 4
    do:
      - message h_go_now to kael_davan
      - go 77,3 hurry
      - wait 300 doing "standing with the freight" s
  - id: kael_goes_early
    who: kael_davan
    when: [line h_go_now, not line kd_deal or line k_keeps_the_bargain or line k_puts_it_in_writing]
    until: after orders
    priority: 8
    do:
      - go 77,4 hurry
      - wait 300 doing "standing with the freight" n
  - {id: kael_is_spoken_for, character: detective, who: kael_davan, when: [line kd_deal, line k_heeds or line h_go_now, not talking detective],
     until: line k_keeps_the_bargain or line k_puts_it_in_writing, do: [message k_is_spoken_for to detective]}
  - id: hael_boards_early
    who: hael
    when: [line h_go_now, in gate, sees kael_davan doing "standing with the freight", not sees gault or line g_is_ours, before orders]
    priority: 5
    do:
      - say h_this_way to kael_davan
      - learn hael.aboard
      - go 77,2 hurry
      - message h_hands_in_tickets to wick
      - message h_aboard to smuggler
      - message h_aboard to detective
      - message h_aboard to sera_venn
      - depart
  - id: kael_boards_early
    who: kael_davan
    when: line h_this_way
    priority: 9
    do:
      - go 76,2 hurry
      - depart
