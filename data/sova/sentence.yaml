# Once there is a case against Voss, every further exhibit or witness lengthens his sentence, and Torek says by how much.
# The side panel and the ending go by what he last said.
conditions:
  case_is_open: [line t_has_a_case ago 15, not talking smuggler, not talking detective, not line t_sworn, not line t_unsworn, not line v_holds_torek]

dialogue:
  - {id: debtor_swears, speaker: &debtors [nim, pell, fenn, yeva, lera_sessik, bram, ulla, oba, ezra, cato, faal, dunn], text: "I owed the broker money, and I'll say how he collected it."}
  - {id: debtor_has_sworn, speaker: *debtors, text: "Now that I owe him nothing, I've sent {torek_lintar.short} what I know about the broker. That's for the note."}
  - {id: g_swears, speaker: gault, text: "Got a list of fingers. Who for, and when. Yours now."}
  - {id: g_is_asked_to_swear, speaker: gault, once: true, trust: none, when: [line g_is_sacked or line t_holding_gault, not line g_will_speak], prerequisite: [line t_has_a_case, not line t_sworn],
     ask: "You owe him nothing now. Tell {torek_lintar.short} what you did for him.", text: "Nineteen years. All of it? Be a long call."}
  - {id: v_claims_the_crate, speaker: voss, text: "I understand that you are holding crate 31. It contains bearings, and I should like it back."}
  - {id: t_has_a_claim, speaker: torek_lintar, text: "Somebody has told the broker that we have crate 31, and he has written to claim it. We have not. But he had always said that it was not his."}
  - {id: t_has_found_a_plant, speaker: torek_lintar, text: "I have turned out the broker's cabinet and his drawer. There is something in them that should not be, and it goes down against him."}
  - {id: t_makes_it_six, speaker: torek_lintar, text: "That is two things against the broker, and I make it six years. Any other exhibit will add to it, and so may a witness."}
  - {id: t_makes_it_ten, speaker: torek_lintar, text: "That is three things against the broker, and I make it ten years."}
  - {id: t_makes_it_fifteen, speaker: torek_lintar, text: "That is four things against the broker. Fifteen years, and they will seize his books."}
  - {id: t_makes_it_life, speaker: torek_lintar, text: "That is five things against the broker. It is life. I have had to use the back of the form."}

leads:
  - {id: worry_six_years, worry: true, when: line t_makes_it_six, until: line t_makes_it_ten or line t_makes_it_fifteen or line t_makes_it_life or line t_unsworn, text: "The case: 6 years"}
  - {id: worry_ten_years, worry: true, when: line t_makes_it_ten, until: line t_makes_it_fifteen or line t_makes_it_life or line t_unsworn, text: "The case: 10 years"}
  - {id: worry_fifteen_years, worry: true, when: line t_makes_it_fifteen, until: line t_makes_it_life or line t_unsworn, text: "The case: 15 years"}
  - {id: worry_life, worry: true, when: line t_makes_it_life, until: line t_unsworn, text: "The case: life"}

beats:
  - {id: torek_makes_it_six, who: torek_lintar, do: [message t_makes_it_six to player],
     when: [case_is_open, {count: 2, of: &against [carries folder, carries packet, carries book, carries notes, carries lien, voss.caught_with_goods,
                                                    line second_word, line debtor_swears, line g_swears, line v_claims_the_crate, line t_has_found_a_plant]}],
     until: &three {count: 3, of: *against}}
  - {id: torek_makes_it_ten, who: torek_lintar, when: [case_is_open, *three], until: &four {count: 4, of: *against}, do: [message t_makes_it_ten to player]}
  - {id: torek_makes_it_fifteen, who: torek_lintar, when: [case_is_open, *four], until: &five {count: 5, of: *against}, do: [message t_makes_it_fifteen to player]}
  - {id: torek_makes_it_life, who: torek_lintar, when: [case_is_open, *five], do: [message t_makes_it_life to player]}
  - {id: debtor_swears, who: *debtors, when: [line debtor_hangs_up ago 40, before orders], until: line debtor_will_speak said or line v_shoots_a_helper,
     do: [message debtor_swears to torek_lintar, message debtor_has_sworn to player]}
  - {id: voss_claims_the_crate, who: voss, priority: 8, do: [message v_claims_the_crate to torek_lintar],
     when: [line t_stay_put, line v_told_seized_late or line nim_sells_seized within 30 or cargo.crate_seized hearsay, not line v_off_to_burn, not line v_off_to_tidy]}
  - {id: torek_has_a_claim, who: torek_lintar, when: line v_claims_the_crate ago 10, do: [message t_has_a_claim to player]}
  - {id: torek_turns_out_the_cabinet, who: torek_lintar, when: line t_has_seen_the_case ago 60, until: obliging player or line t_has_seen_the_case ago 200, priority: 3,
     do: [go cabinet hurry, use cabinet, use bottom_drawer]}
  - {id: torek_has_found_a_plant, who: torek_lintar, when: line cabinet_page or line drawer_page or line cabinet_label or line drawer_label or line cabinet_spool or line drawer_spool,
     do: [message t_has_found_a_plant to player]}
  - {id: gault_swears, who: gault, when: line g_is_asked_to_swear, do: [message g_swears to torek_lintar]}

epilogues:
  - {id: after_three_years, endings: took_voss, judge: torek_lintar, when: [not event.second_witness or has_a_second_word or not voss.armed,
       {not: [line t_makes_it_six, line t_makes_it_ten, line t_makes_it_fifteen, line t_makes_it_life]}],
     text: "On that one thing, {voss.short} gets three years. He means to keep up his correspondence."}
  - {id: after_six_years, endings: took_voss, prerequisite: [line t_makes_it_six, {not: [line t_makes_it_ten, line t_makes_it_fifteen, line t_makes_it_life]}],
     text: "{voss.short} gets six years, and goes on charging interest."}
  - {id: after_ten_years, endings: took_voss, prerequisite: [line t_makes_it_ten, not line t_makes_it_fifteen, not line t_makes_it_life],
     text: "{voss.short} gets ten years. There will be nobody left who is afraid of him."}
  - {id: after_fifteen_years, endings: took_voss, prerequisite: [line t_makes_it_fifteen, not line t_makes_it_life],
     text: "{voss.short} gets fifteen years, and every debt to him is struck out. It took all that you brought."}
  - {id: after_life, endings: took_voss, prerequisite: line t_makes_it_life, text: "{voss.short} gets life. The brokerage is let to a woman who sells soup."}
