# The hired knife (hired.yaml) has the player alone. A shout brings whoever is in earshot, at a run, and he can be kept talking
# for about three minutes. So what happens depends on where the player let him come, and whom they left round the corner.
facts:
  knife.cry: {category: event, text: "somebody has shouted for help", unlisted: true}

conditions:
  knife_is_drawn: [line q_knife, not line q_cuts, not line q_in_public, not quill.stopped]

dialogue:
  - {id: jun_shouts, character: smuggler, speaker: quill, choice: the_shout, trust: none, when: knife_is_drawn, volume: shout, knowledge_grant: [knife.cry, sighting smuggler],
     ask: &shout "(Shout for help.)", stakes: &earshot "Anybody within twenty paces will come, in time or not.",
     text: &hush "THERE IS NO NEED TO SHOUT. Oh, now you have me doing it."}
  - {id: roake_shouts, character: detective, speaker: quill, choice: the_shout, trust: none, when: knife_is_drawn, volume: shout, knowledge_grant: [knife.cry, sighting detective],
     ask: *shout, stakes: *earshot, text: *hush}
  - {id: q_from_the_start, speaker: quill, choice: his_story, when: knife_is_drawn, ask: "Fifty-seven days? Tell me from the beginning.",
     text: "Nobody has ever asked. It was a connection of forty minutes. I went to buy a bun."}
  - {id: q_on_the_bun, speaker: quill, after: q_from_the_start, when: not line knife_witnessed, text: "There was a queue. I have gone over it many times. I am changing hands, this one is damp."}
  - {id: q_on_the_company, speaker: quill, choice: his_letters, when: [knife_is_drawn, line q_on_the_bun], ask: "And what did the company say?",
     text: "That my call was important. I have it by heart. Dear Mr Quail."}
  - {id: q_on_the_voucher, speaker: quill, after: q_on_the_company, when: not line knife_witnessed, text: "They enclosed a voucher, for a bun. I am coming a step nearer now. Do not mind me."}
  - {id: q_on_home, speaker: quill, choice: his_home, when: [knife_is_drawn, line q_on_the_voucher], ask: "Is anybody waiting for you, at the other end?",
     text: "A cat. I left it with a neighbour, for the afternoon."}
  - {id: q_has_finished, speaker: quill, after: q_on_home, when: not line knife_witnessed, text: "That is all of it. Thank you, it has helped. Under the ribs, he said. Is that about here?"}
  - {id: knife_unpaid, speaker: quill, choice: his_price, when: [line q_knife or line q_in_public, not quill.stopped, not line q_will_enquire], prerequisite: line w_sold_a_berth,
     ask: "There is no berth. Ask at the gate: his cheque bounced.", effects: close,
     text: "Bounced. I was going to do it for nothing? I wish to make a complaint, to the Commission, now."}
  - {id: somebody_answers, speaker: [torek_lintar, dunn, pell, dace, kael_davan, sera_venn, hael, oba, faal, lera_sessik, ulla, fenn, yeva, cato, nim, gault],
     text: "I can see that. Put it down."}

monologue:
  - {id: nobody_came, trigger: time, at: shift, priority: 9, prerequisite: [line q_cuts within 20, line jun_shouts or line roake_shouts],
     text: "Nobody was near enough, or I did not keep him talking for long enough."}

beats:
  - {id: quill_expects_a_fuss, who: quill, when: line v_envelope, do: [learn knife.cry knows_details]}
  - {id: cry_is_answered, who: &anybody [torek_lintar, dunn, pell, dace, kael_davan, sera_venn, hael, oba, faal, lera_sessik, ulla, fenn, yeva, cato, nim],
     when: knife.cry, until: line somebody_answers, priority: 7, do: &run [{learn: [introduces player, introduces quill]}, wait 1, seek player for 70 hurry]}
  - {id: knife_is_interrupted, who: *anybody, when: [knife.cry, sees player],
     do: [message somebody_answers to quill]}
  - {id: gault_earns_his_wages, who: gault, when: [knife.cry, gault_is_hired], until: line somebody_answers, priority: 7, do: *run}
  - {id: gault_interrupts, who: gault, when: [knife.cry, gault_is_hired, sees player], do: [message somebody_answers to quill]}
  - {id: quill_is_caught_at_it, who: quill, when: [line somebody_answers, knife_is_drawn], do: [learn quill.stopped, message knife_witnessed to player, close]}
  - {id: quill_has_talked_enough, who: quill, when: [knife_is_drawn, line q_knife ago 30, talking player], do: [close]}
