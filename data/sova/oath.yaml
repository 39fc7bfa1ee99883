# A case against Voss must be sworn to, at the post. A player whom Torek has caught out needs a second witness.
facts:
  event.second_witness: {category: secret, about: [voss], text: "a second witness must swear against {voss.short} by {orders.spoken}"}

conditions:
  has_a_second_word: line second_word or line t_has_a_second_exhibit or line debtor_swears or line g_swears
  nothing_is_pending: [not voss.lien or line w_lifted, not line v_will_settle_later or voss.hired_a_knife or voss.armed, not line h_is_taken or line h_is_out or line h_is_untied]

dialogue:
  - {id: t_needs_an_oath, speaker: torek_lintar,
     text: "It must be sworn to. The magistrate is on the wire from {oath} to {orders}. Be at my desk then, or he walks."}
  - {id: t_needs_a_second, speaker: torek_lintar, knowledge_grant: event.second_witness,
     text: "The magistrate reads my notes, so your oath will not do alone. Find somebody else who will speak."}
  - {id: t_notes_a_theft, speaker: torek_lintar, when: blames smuggler for spool or blames smuggler for page or blames detective for spool or blames detective for page,
     text: "My notes have you down for a record that has gone missing."}
  - {id: t_notes_a_report, character: detective, speaker: torek_lintar, when: detective.found_lying, text: "My notes have you down for a report that did not stand up."}
  - {id: t_notes_a_story, speaker: torek_lintar, when: [not line t_notes_a_theft, not line t_notes_a_report, smuggler.observed_lying or detective.observed_lying],
     text: "My notes have you down for a story that somebody went to check, and found false. It got back to me."}
  - {id: t_has_a_second, speaker: torek_lintar, text: "I have a second statement. With that under it, your oath will do."}
  - {id: t_sworn, speaker: torek_lintar, choice: the_oath, ask: "(Swear to it.)", effects: close,
     when: [voss.exposed, not line t_unsworn, not line t_sworn,
            {any: [line oath_is_finished, {count: 2, of: [wire_is_open, {not: [is_at_gunpoint, line oath_is_begun]}]},
                   {count: 3, of: [after oath, not event.second_witness or has_a_second_word, not voss.armed]}]}],
     text: "Sworn. He is under arrest from this minute. I shall not say that I am pleased, as there is no box for it."}
  - {id: t_is_at_leisure, speaker: torek_lintar, text: "Now there are forms, once your own affairs are in order. Unless you have somewhere to be?"}
  - {id: t_has_the_forms, speaker: torek_lintar, choice: the_forms, when: line t_sworn, effects: end,
     prerequisite: [event.last_answer or voss.armed, nothing_is_pending, &disarmed not voss.hired_a_knife or knife_is_sheathed],
     ask: "(Sit down, and start on the forms.)", stakes: "It ends the story. The ship will go without your watching.",
     text: "There are nineteen. You may have the good pen."}
  - {id: t_will_not_do, speaker: torek_lintar, trust: none, ask: "I'll swear to it alone.",
     when: [event.second_witness, not has_a_second_word, not voss.armed, before orders],
     text: "Not after today. Somebody who owes you, or somebody who has suffered by him. They need only send word."}
  - {id: t_not_yet, speaker: torek_lintar, trust: none, when: [voss.exposed, not voss.armed, before oath], ask: "Can I swear to it now?",
     text: "The magistrate is at his tea until {oath}. It is not a thing that I can alter."}
  - {id: t_unsworn, speaker: torek_lintar, text: "The magistrate has rung off. Nine years, and there is no case."}
  - {id: t_lets_him_sail, character: detective, speaker: torek_lintar, text: "With the cabinet, I do not need the clerk in court. Tell him that he may have his ship after all."}
  - {id: s_is_coming_round, character: detective, speaker: sera_venn, text: "Are you at the post? Be at the post. I'm coming round."}

  - {id: second_word, speaker: [nim, pell, fenn, yeva, lera_sessik, bram, ulla, oba, ezra, cato, faal, dunn, quill, gault, torek_lintar, smuggler, sera_venn, hael, kael_davan], text: "I'll speak against the broker."}
  - {id: witness_owes_it, speaker: [nim, pell, fenn, yeva], told: event.second_witness, effects: message second_word to torek_lintar,
     when: [nim.paid or pell.squared or fenn.squared or line y_has_tuesday, not line g_breaks_the_broom], text: "Swear against him? Well, I owe you one. There: {torek_lintar.short} has my statement, and now I don't."}
  - {id: q_will_speak, speaker: quill, told: event.second_witness, when: line q_is_found_out, effects: message second_word to torek_lintar,
     text: "Against the man who promised me a berth? I have eleven pages already. Would it come off my sentence?"}
  - {id: t_has_a_second_exhibit, speaker: torek_lintar, text: "That is two separate things against him. I can swear to the second myself, so you will need no other witness."}
  - {id: debtor_will_speak, speaker: &debtors [nim, pell, fenn, yeva, lera_sessik, bram, ulla, oba, ezra, cato, faal, dunn], told: event.second_witness,
     when: owes_voss_nothing, effects: message second_word to torek_lintar, text: "With my note in bits? Try and stop me. There, {torek_lintar.short} has it."}
  - {id: debtor_dare_not, speaker: *debtors, told: event.second_witness,
     text: "He has my note of hand in that cabinet, with everybody else's. Not while he does. Not for nothing."}
  - {id: debtor_is_paid_to_speak, speaker: *debtors, choice: the_paid_witness, when: &afraid [line debtor_dare_not said, not line second_word said, before orders],
     unless: event.savings_spent or line t_has_a_second, ask: "Then I shall pay the note.", stakes: "It takes all your savings.",
     effects: [message second_word to torek_lintar, trust smuggler real, trust detective real], text: "All of it? Then he can whistle. There: {torek_lintar.short} has my statement."}
  - {id: debtor_is_pressed_to_speak, speaker: *debtors, once: true, trust: none, when: *afraid, unless: line t_has_a_second or after orders - 5, bluff: true,
     ask: "He is finished. Witness or accomplice: choose.", stakes: "A frightened witness may not stay one.", effects: close, text: "Give me five minutes. I need to be sick, and to think."}
  - {id: pressed_and_firm, speaker: &firm [pell, yeva, ulla, ezra, faal, dunn], text: "I've thought. I've sent {torek_lintar.short} my statement. Don't ever speak to me again."}
  - {id: pressed_and_broken, speaker: &weak [nim, fenn, lera_sessik, bram, oba, cato], text: "I've thought, and I'm more afraid of him than of you. I've told him what you said."}
  - {id: witness_runs_to_voss, speaker: [nim, fenn, lera_sessik, bram, oba, cato, gault], text: "I've been leaned on, to speak against you."}
  - {id: g_will_speak, speaker: gault, told: event.second_witness, when: line g_is_sacked or line t_holding_gault, effects: message g_swears to torek_lintar,
     text: "Nineteen years of it. Remember every finger. Telling {torek_lintar.short} now."}
  - {id: g_will_not_speak, speaker: gault, told: event.second_witness, effects: message witness_runs_to_voss to voss,
     text: "Me. Got my note in his bundle, same as everybody. Bring me that, maybe. Telling him you asked."}
  - {id: witness_will_not, speaker: [marsh, quill, mirren, wick, dace], told: event.second_witness,
     text: "Against him? And if he gets off? I don't owe you that."}
  - {id: jun_will_speak, character: detective, speaker: smuggler, told: event.second_witness, when: line jun_won_over or line jun_has_hers_back,
     effects: message second_word to torek_lintar, text: "That's me in a cell as well, you know. Oh, go on. Sent."}
  - {id: s_might_speak, speaker: sera_venn, told: event.second_witness, text: "I could. But they'd ask how I know, and that's the code, and that's my job."}
  - {id: s_will_speak, speaker: sera_venn, once: true, trust: none, when: [line s_might_speak, before orders], unless: line t_has_a_second,
     ask: "Speak anyway.", text: "Well. I never liked the hours.", effects: message second_word to torek_lintar}
  - {id: h_has_nothing_to_lose, speaker: hael, told: event.second_witness, when: carries folder, effects: message second_word to torek_lintar,
     text: "I've got the only paper that says I'm not me. So I can say what he did to the others, and sign it. There."}
  - {id: h_has_spoken_up, speaker: hael,
     text: "I've read my folder. With it in my pocket he can't touch my name, so I've sent {torek_lintar.short} a statement of what he did to the others. If you ever need a second witness, you have one."}
  - {id: h_might_speak, speaker: hael, told: event.second_witness, text: "I'd have to say what he sold me. Then I've no name again, wherever we go."}
  - {id: h_will_speak, speaker: hael, once: true, trust: none, when: [line h_might_speak, before orders], unless: line t_has_a_second,
     ask: "Speak anyway.", text: "For whoever he'd sell one to next, then.", effects: message second_word to torek_lintar}
  - {id: k_keeps_the_bargain, character: detective, speaker: kael_davan, told: event.second_witness, when: line kd_deal, effects: message second_word to torek_lintar,
     text: "I said I would, didn't I? Real papers, mind. There, {torek_lintar.short} has it."}
  - {id: k_might_speak, speaker: kael_davan, told: event.second_witness, text: "Everything I know about him, I signed for. There'd be a warrant out. I could never come home."}
  - {id: k_will_speak, speaker: kael_davan, once: true, trust: none, when: [line k_might_speak, before orders], unless: line t_has_a_second,
     ask: "Speak anyway.", text: "I was going to visit, you know. All right. Sent.", effects: message second_word to torek_lintar}
  - {id: g_says_goodbye, speaker: gault, once: true, trust: none, when: [in gate, gault.posted, not gault.stood_down], prerequisite: line t_sworn,
     ask: "They are taking him away now. You can watch a desk, or say goodbye.", text: "Nineteen years. Mind out.", effects: [learn gault.stood_down, close]}

leads:
  - {id: worry_no_second, worry: true, when: [line t_needs_a_second, voss.armed], until: line t_has_a_second or line t_has_a_second_exhibit or line t_sworn, text: "No second witness yet"}
  - {id: lead_it_is_done, character: smuggler, when: [line t_sworn or line t_unsworn, line h_aboard, event.last_answer, nothing_is_pending, *disarmed],
     text: "They're aboard, and it's over. Can I sit down now?"}
  - {id: worry_oath, worry: true, when: line t_needs_an_oath, until: line t_sworn or voss.armed or after oath - 5, text: "Oath: the post, {oath}"}
  - {id: danger_second, danger: true, when: line t_needs_a_second, at: orders, until: line t_has_a_second or line t_has_a_second_exhibit or voss.armed,
     text: "The ring is not proved, unless I find a second witness.", stumped: 100,
     nudge: "Who owes me? Who has he hurt? I need only tell them that a witness is wanted."}
  - {id: danger_oath, danger: true, when: [line t_needs_an_oath, after oath - 5, not voss.armed], at: orders, opens: oath, go: commission_post,
     text: "{voss.short} walks, unless I swear at the post, from {oath}.", until: line t_sworn}

monologue:
  - {id: j_it_is_done, character: smuggler, trigger: time, at: shift, priority: 9,
     prerequisite: [line t_sworn ago 25 or line t_unsworn ago 10, line h_aboard, nothing_is_pending, *disarmed],
     text: "They're aboard, and there's nothing left to run for. I'll hear her go from wherever I sit down."}

beats:
  - {id: witness_holds_firm, who: *firm, when: &thought_over [line debtor_is_pressed_to_speak said, line debtor_is_pressed_to_speak ago 45, not line debtor_is_paid_to_speak said],
     do: [message second_word to torek_lintar, message pressed_and_firm to player, trust player none]}
  - {id: witness_breaks, who: *weak, when: *thought_over, do: [message witness_runs_to_voss to voss, message pressed_and_broken to player, trust player none]}
  - {id: torek_needs_an_oath, who: torek_lintar, when: line t_has_a_case, until: voss.armed, do: [message t_needs_an_oath to player]}
  - {id: torek_doubts_the_runner, character: smuggler, who: torek_lintar, do: &second [learn event.second_witness knows_details],
     when: [line t_needs_an_oath ago 30, before oath - 10, smuggler.observed_lying or blames smuggler for spool or blames smuggler for page]}
  - {id: torek_doubts_the_inspector, character: detective, who: torek_lintar, do: *second,
     when: [line t_needs_an_oath ago 30, before oath - 10, detective.observed_lying or detective.found_lying, not kael_davan.will_testify]}
  - {id: torek_saw_it_himself, who: torek_lintar, when: [caught player stealing, line t_needs_an_oath, before oath, believes player took spool or believes player took page], do: *second}
  - {id: torek_offers_the_forms, who: torek_lintar, when: [line t_sworn ago 6, not talking player, not line w_has_a_lien or line w_has_lifted_it], until: line t_sworn ago 30 or not sees player within 3, priority: 7,
     do: [converse player with t_is_at_leisure]}
  - {id: torek_needs_a_second, who: torek_lintar, when: [event.second_witness, not has_a_second_word],
     do: [message t_notes_a_theft to player, message t_notes_a_report to player, message t_notes_a_story to player, message t_needs_a_second to player]}
  - {id: torek_has_a_second_exhibit, who: torek_lintar, when: [voss.caught_with_goods or carries book or carries notes, line t_has_a_case, not line t_has_the_broker or carries book or carries notes, before orders,
            {any: [not line t_adds_it_up, voss.caught_with_goods, {count: 3, of: [carries book, carries notes, carries lien]}]}],
     do: [message t_has_a_second_exhibit to player]}
  - {id: hael_speaks_up, who: hael, when: [not line h_has_folder within 30, not talking player, carries folder, before oath, not line h_has_nothing_to_lose],
     do: [message second_word to torek_lintar, message h_has_spoken_up to player]}
  - {id: torek_has_goods_too, who: torek_lintar, when: [line t_has_more_goods, not line t_has_a_second_exhibit], do: [message t_has_a_second_exhibit to player]}
  - {id: torek_has_a_second, who: torek_lintar, when: [has_a_second_word, voss.exposed, event.second_witness or not voss.armed, not line t_has_a_second_exhibit, not line t_unsworn], do: [message t_has_a_second to player]}
  - {id: torek_waits_by_the_wire, who: torek_lintar, when: [voss.exposed, after oath - 9], until: line t_sworn or voss.armed or after orders, priority: 8,
     do: ["go 62,13 hurry", wait 300 doing "holding the line" s]}
  - {id: it_is_all_settled, character: smuggler, who: smuggler, do: [end],
     when: [line t_sworn ago 35 or line t_unsworn ago 20, line h_aboard ago 10, not talking torek_lintar, event.last_answer, nothing_is_pending, *disarmed]}
  - {id: sera_comes_to_the_post, character: detective, who: sera_venn, priority: 4,
     when: [line h_aboard, line t_circular_broker ago 5 or line t_has_him_at_last or line t_unsworn ago 5, not knife_is_loose, not line s_promise or not line t_circular_venn],
     until: line s_gate_your_turn or after last_word,
     do: [message s_is_coming_round to detective, "go 65,15 hurry", say s_gate to detective hurry, converse detective with s_gate_your_turn]}
  - {id: torek_gives_it_up, who: torek_lintar, when: [voss.exposed, not voss.armed, after orders, not line t_sworn, not talking player or after orders + 3],
     do: [message t_unsworn to sera_venn, message t_unsworn to player, message t_unsworn to voss]}
  - {id: torek_needs_no_witness, character: detective, who: torek_lintar, when: [line t_sworn, kael_davan.will_testify], do: [message t_lets_him_sail to detective]}
  - {id: wick_lifts_it_unasked, who: wick, when: [line v_looks_away or line t_bars_the_broker, not carries discharge], do: [message w_lifted to player]}
  - {id: voss_keeps_his_chair, who: voss, when: [line t_stay_put, after reckoning], until: line t_arrests or voss.armed, priority: 8,
     do: ["go 51,11", wait 600 doing "sitting very straight" s]}
  - {id: gault_says_goodbye, who: gault, when: line g_says_goodbye, priority: 5, do: ["go 53,12 hurry", wait 300 doing "holding his hat" w]}
