# The hired knife (hired.yaml) cannot get the player alone. So he has their company called away, and then he forges a note from their friend and waits in the pump room.
conditions:
  tired_of_waiting: [line v_envelope ago 110, not line q_knife, not quill.stopped, not in gate, not in concourse, not line come_and_sit within 200,
                     not line q_complains_of_you]
  note_is_out: [line q_posts_a_note or line f_note_from_kael or line f_note_from_sera, not line q_knife, not line q_posts_a_note ago 200,
                not line f_note_from_kael ago 190, not line f_note_from_sera ago 190]

dialogue:
  - {id: somebody_behind, speaker: &company [kael_davan, sera_venn, hael, dunn, pell, dace, oba, faal, lera_sessik, ulla, wick, yeva, nim, fenn],
     text: "Don't look round. Somebody came up close behind you, with a hand in his coat. He saw me, and took it out."}
  - {id: t_somebody_behind, speaker: torek_lintar, text: "One: there was a hand in a coat, just behind you. Two: it has seen me, and thought again."}
  - {id: q_complains_of_you, speaker: quill, text: "A complaint has been made against you. You are to answer it at the outbound gate, at once."}
  - {id: company_is_called_away, speaker: &keepers [torek_lintar, dunn, pell, dace, lera_sessik, oba, faal, sera_venn, kael_davan],
     text: "Somebody has lodged a complaint against me, unsigned, and I must answer it at the gate. Ten minutes. It's almost as if somebody wanted you left on your own."}
  - {id: uniform_finds_him_waiting, speaker: &uniforms [torek_lintar, dunn, dace],
     text: "There was a passenger waiting here, with a knife out, practising. He is going to the post, and staying there."}
  - {id: q_posts_a_note, speaker: quill, text: "Kindly deliver the enclosed, and forget who gave it to you."}
  - {id: f_note_from_kael, character: smuggler, speaker: fenn, knowledge_grant: &the_way [knife.rendezvous],
     text: "Note for you, from {kael_davan.short}! \"In a bad way. Pump room. Kindly come alone, and at your earliest convenience.\""}
  - {id: f_note_from_sera, character: detective, speaker: fenn, knowledge_grant: *the_way,
     text: "Note for you, from {sera_venn.short}! \"In a bad way. Pump room. Kindly come alone, and at your earliest convenience.\""}
  - {id: k_wrote_no_note, character: smuggler, speaker: kael_davan, choice: the_note, prerequisite: note_is_out,
     ask: "Did you send for me, to the pump room?", text: "At your earliest what? No. So somebody's down there, waiting. I'd send anybody but you."}
  - {id: s_wrote_no_note, character: detective, speaker: sera_venn, choice: the_note, prerequisite: note_is_out,
     ask: "Did you send for me, to the pump room?", text: "Me, say kindly? No. So who's down there? Don't go and look. Send somebody with a hat on."}
  - {id: f_forgets_who, speaker: fenn, once: true, trust: none, prerequisite: note_is_out,
     ask: "Who gave you that note?", text: "I'm paid to have forgotten. He asked for a receipt, and then he complained about it."}

facts:
  knife.rendezvous: {category: event, text: "a note asks for a meeting in the pump room", reveals: [service_passage, pump_room], unlisted: true}

monologue:
  - {id: caught_him_waiting, trigger: time, at: shift, priority: 9, prerequisite: [note_is_out, places quill in pump_room],
     unless: line q_knife, text: "{quill.short}, in the pump room, where that note wanted me. So it's him. He won't draw it in company, and nobody will keep him until he has."}

leads:
  - {id: danger_note, danger: true, when: note_is_out, within: 190, stumped: 70,
     text: "A friend in a bad way, in the pump room. Or so the note says.",
     nudge: "No friend of mine has ever said \"kindly\". I could ask. Or ask somebody to go and see who is there.",
     until: line q_knife or line q_is_found_out or line uniform_finds_him_waiting or line caught_him_waiting or line k_wrote_no_note or line s_wrote_no_note,
     averted: [{when: not note_is_out, text: "No second note. Whoever was in the pump room will be coming to look for me again."}]}

beats:
  - {id: quill_thinks_better_of_it, who: quill, when: [line v_envelope ago 70, sees player within 8, not sees player alone, not line q_knife, not quill.stopped],
     until: sees player alone or line q_knife or line q_in_public or quill.stopped, priority: 4, do: [follow player for 12 close, wait 15 doing "fumbling in his coat"]}
  - {id: company_sees_the_coat, who: *company, when: &seen_off [sees quill doing "fumbling in his coat", sees player within 2 lately, obliging player close or talking player or in bar],
     do: [message somebody_behind to player]}
  - {id: torek_sees_the_coat, who: torek_lintar, when: *seen_off, do: [message t_somebody_behind to player]}
  - {id: quill_complains_of_torek_lintar, who: quill, when: [tired_of_waiting, sees player within 8, sees torek_lintar within 8], do: [message q_complains_of_you to torek_lintar]}
  - {id: quill_complains_of_dunn, who: quill, when: [tired_of_waiting, sees player within 8, sees dunn within 8], do: [message q_complains_of_you to dunn]}
  - {id: quill_complains_of_pell, who: quill, when: [tired_of_waiting, sees player within 8, sees pell within 8], do: [message q_complains_of_you to pell]}
  - {id: quill_complains_of_dace, who: quill, when: [tired_of_waiting, sees player within 8, sees dace within 8], do: [message q_complains_of_you to dace]}
  - {id: quill_complains_of_lera_sessik, who: quill, when: [tired_of_waiting, sees player within 8, sees lera_sessik within 8], do: [message q_complains_of_you to lera_sessik]}
  - {id: quill_complains_of_oba, who: quill, when: [tired_of_waiting, sees player within 8, sees oba within 8], do: [message q_complains_of_you to oba]}
  - {id: quill_complains_of_faal, who: quill, when: [tired_of_waiting, sees player within 8, sees faal within 8], do: [message q_complains_of_you to faal]}
  - {id: quill_complains_of_sera_venn, who: quill, when: [tired_of_waiting, sees player within 8, sees sera_venn within 8], do: [message q_complains_of_you to sera_venn]}
  - {id: quill_complains_of_kael_davan, who: quill, when: [tired_of_waiting, sees player within 8, sees kael_davan within 8], do: [message q_complains_of_you to kael_davan]}
  - {id: company_answers_it, who: *keepers, when: line q_complains_of_you, until: knife.cry or line q_complains_of_you ago 100 or line name_the_sock said, priority: 1,
     do: [message company_is_called_away to player, "go 80,7 hurry", wait 60 doing "answering a complaint" n]}
  - {id: quill_lies_in_wait, who: quill, when: [line v_envelope ago 230, before snatch - 20, not line q_knife], priority: 3,
     until: quill.stopped or line q_knife or line q_posts_a_note ago 200,
     do: [learn knife.rendezvous, message q_posts_a_note to fenn, "go 23,41 hurry", wait 200 doing "listening to the pumps" e]}
  # Pell has her own reason to be in the pump room, and to see nobody there.
  - {id: uniform_finds_him_waiting, who: *uniforms,
     when: [sees quill doing "listening to the pumps" or sees quill doing "lying in wait", in pump_room or in overlook or in garden or in corridor_b7 or in bunkhouse],
     do: [message come_and_stay to quill, message uniform_finds_him_waiting to player]}
  - {id: fenn_runs_the_note, who: fenn, when: line q_posts_a_note ago 10, do: [learn knife.rendezvous, message f_note_from_kael to player, message f_note_from_sera to player]}
