# What an earlier win takes out of the last act, and the words that say so.
conditions:
  gault_is_out: line t_holding_gault or line v_dismisses_gault or line g_is_sacked

facts:
  voss.alone: {category: event, text: "{voss.short} has nobody to send", unlisted: true}

dialogue:
  - {id: v_dismisses_gault, speaker: voss, text: "You no longer work for me, {gault}."}
  - {id: g_gives_notice, speaker: gault, text: "Read my note. Leaving."}
  - {id: g_is_called_a_thief, speaker: gault, when: not line g_has_the_debts, text: "Boss has been in my locker. Says I'm a thief."}
  - {id: g_is_sacked, speaker: gault, knowledge_grant: [{entity_ref: gault, position_claim: bar, until: sailing, broken_in: [pump_room]}],
     text: "Finished with him. Nineteen years. He can do his own fetching. Be in the bar."}
  - {id: g_takes_wages, speaker: gault, choice: his_wages, when: &idle [line g_is_sacked, not line t_holding_gault, not gault_is_hired], unless: event.savings_spent,
     ask: "Work for me instead.", stakes: "It takes all your savings.", text: &hired "Can fetch. Can stand. Can walk behind. Nobody knifes who I walk behind. Ask.",
     effects: &his [trust smuggler real, trust detective real]}
  - {id: g_takes_gloves, character: smuggler, speaker: gault, choice: his_wages, when: *idle, prerequisite: carries gloves,
     ask: "Work for me instead.", stakes: "Pay him in gloves.", text: *hired, effects: *his}
  - {id: g_takes_the_truth, speaker: gault, choice: his_wages, when: *idle, unless: event.hand_broken, trust: none,
     prerequisite: believes smuggler put label or believes detective put label or line v_found_something or line v_found_label,
     ask: "It was I who got you sacked. Square it, and work for me.", stakes: "He will take a finger.", effects: *his,
     text: "You. Huh. Nobody owns up. (He takes your little finger, and is quick.) Square now. Can fetch. Can stand. Can walk behind. Ask."}
  - {id: g_is_at_leisure, speaker: gault, greeting: true, when: [line g_is_sacked, not line t_holding_gault, not gault_is_hired, not line g_is_shot],
     text: "Not working. Would, for pay. Or for knowing who did it to me."}
  - {id: g_walks_behind, speaker: gault, text: "Walking behind you, then. Twenty minutes. After that, the bar, unless you say."}
  - {id: g_is_ours, speaker: gault, text: "Don't mind me. Changed sides."}
  - {id: g_has_had_a_word, speaker: gault, text: "Little man behind you. Complains. Got a hand in his coat. Looked at him. Took it out."}
  - {id: t_bars_the_broker, speaker: torek_lintar,
     text: "A man under inquiry may hold no lien. I have told the gate so."}
  - {id: v_must_queue, speaker: voss, text: "Since my first lien was mislaid, I must go and have this one certified. Do not imagine that I shall be at the gate desk any later than {orders.spoken}."}
  - {id: h_hands_in_tickets, speaker: hael, text: "Berths nine and ten. We're aboard."}
  - {id: w_falls_on_you, speaker: wick, when: line h_hands_in_tickets,
     text: "Time is up. Mr {kael_davan.last} is aboard and cannot be got at, so the lien passes to you. Welcome to the brokerage."}

monologue:
  - {id: won_gault_held, trigger: time, at: reckoning, priority: 9, prerequisite: [voss.lien, line t_holding_gault], unless: line w_lifted,
     text: "No {gault.short} between the dock and the gate. I put him in that cell. One down."}
  - {id: won_gault_sacked, trigger: time, at: reckoning, priority: 9, prerequisite: [voss.lien, line g_is_sacked], unless: line w_lifted or line t_holding_gault,
     text: "No {gault.short} between the dock and the gate. That was worth the trouble. One down."}
  - {id: won_time, trigger: time, at: reckoning, priority: 9, prerequisite: [voss.lien, line v_must_queue, before orders - 5], unless: line w_lifted,
     text: "So the desk is unwatched until {orders}. That is what the out tray bought me, if I'm quick."}

beats:
  - {id: voss_dismisses_gault, who: voss, do: [message v_dismisses_gault to gault],
     when: [done voss_looks_in_the_locker ago 8 or line v_found_something ago 60 or gault.caught_with_goods, gault.had_label, before orders,
            not believes player put label, not kael_davan.took_crate active]}
  - {id: voss_takes_his_notice, who: voss, when: line g_gives_notice, do: [message v_dismisses_gault to gault]}
  - {id: voss_is_alone, who: voss, when: line t_holding_gault or line v_dismisses_gault or line t_stay_put, do: [learn voss.alone]}
  - {id: gault_stands_down, who: gault, when: gault_is_out, do: [learn gault.stood_down]}
  - {id: gault_says_that_he_is_sacked, who: gault, when: &sacked [line v_dismisses_gault, not line t_holding_gault], do: [message g_is_called_a_thief to player, message g_is_sacked to player]}
  - {id: gault_is_sacked, who: gault, when: *sacked, until: line v_order_gault or gault_is_hired, priority: 8,
     do: ["go 49,31", wait 2400 doing "looking at his milk" w]}

  # It outranks whatever Voss had asked of him, and gives way to the player's requests.
  - {id: gault_awaits_orders, who: gault, when: gault_is_hired, priority: 6, do: [message g_walks_behind to player, follow player for 200 close, "go 49,31", wait 2400 doing "awaiting orders" w]}
  - {id: gault_is_ours, who: gault, when: [gault_is_hired, sees hael], do: [message g_is_ours to hael]}
  - {id: gault_has_a_word, who: gault, when: [gault_is_hired, sees quill doing "fumbling in his coat"], do: [message g_has_had_a_word to player]}
  - {id: jun_pays_his_wages, character: smuggler, who: smuggler, when: line g_takes_gloves, do: [hand gloves to gault]}

  - {id: torek_bars_the_broker, who: torek_lintar, when: [voss.exposed, line w_has_a_lien, not line w_has_lifted_it],
     do: [message t_bars_the_broker to player, message t_bars_the_broker to wick]}
  - {id: voss_queues_for_another, who: voss, when: [voss.lien, line y_lien_gone, not carries lien], until: line t_stay_put or after orders - 5, priority: 3,
     do: [message v_must_queue to player, "go 40,14 hurry", wait 300 doing "queueing" n]}
