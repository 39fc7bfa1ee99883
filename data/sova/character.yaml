# Before the oath (oath.yaml), Voss may put one question about the player's character. He asks round for somebody who really
# saw something, and says what it was, but not who. The player can admit it, or see to the witnesses and deny it.
conditions:
  has_offered: line saw_slander or line saw_planting or line saw_a_record_go or line saw_the_spool_go or line saw_the_orderly or line heard_of_a_bribe
  is_charged: line impeach_slander or line impeach_planting or line impeach_record or line impeach_spool or line impeach_orderly or line impeach_bribery
  has_been_bought: line note_torn_up said or line note_is_evidence said or line note_is_gone said or line notes_handed_over said or line gloves_win_a_friend said
    or line witness_bought said or line seller_bought said or line nim_bribed said or line nim_pay said
  is_on_side: trusts smuggler real or trusts detective real or nim.paid or fenn.squared
  question_is_open: [line question_put within 100, {not: [line question_admitted, line question_confessed, line question_withdrawn, line t_unshaken, line t_perjury]}]
  question_is_over: line question_admitted or line question_confessed or line question_withdrawn or line t_unshaken or line t_perjury

dialogue:
  - {id: v_seeks_a_witness, speaker: voss, text: "I am paying for anything against the Commission's witness."}
  - {id: saw_slander, speaker: &witnesses [bram, ulla, oba, ezra, faal, fenn, nim, cato, lera_sessik, yeva], text: "Called me an informer, and it was a lie."}
  - {id: saw_planting, speaker: *witnesses, text: "Saw evidence being planted."}
  - {id: saw_a_record_go, speaker: *witnesses, text: "Saw a paper leave the manifest office."}
  - {id: saw_the_spool_go, speaker: *witnesses, text: "Saw the spool come out."}
  - {id: saw_the_orderly, speaker: *witnesses, text: "Saw some whispering with the orderly."}
  - {id: had_a_windfall, speaker: [faal, nim, pell, dunn, oba, lera_sessik, ulla, yeva, fenn, cato, ezra, bram], text: "Keep it to yourself, but a certain person has done me a very good turn."}
  - {id: heard_of_a_bribe, speaker: *witnesses, text: "Everybody's been bought but me."}
  - {id: v_has_his_witness, speaker: voss, text: "That will do."}
  - {id: impeach_slander, speaker: voss, when: line saw_slander, text: "I am allowed one question before you swear. I shall ask whether you have called an honest person an informer."}
  - {id: impeach_planting, speaker: voss, when: [line saw_planting, not is_charged], text: "I am allowed one question before you swear. I shall ask whether you have planted evidence today."}
  - {id: impeach_record, speaker: voss, when: [line saw_a_record_go, not is_charged], text: "I am allowed one question before you swear. I shall ask whether you robbed the manifest office."}
  - {id: impeach_spool, speaker: voss, when: [line saw_the_spool_go, not is_charged], text: "I am allowed one question before you swear. I shall ask whether you took the spool from B-7."}
  - {id: impeach_orderly, speaker: voss, when: [line saw_the_orderly, not is_charged], text: "I am allowed one question before you swear. I shall ask whether you have been plotting with a woman on false papers."}
  - {id: impeach_bribery, speaker: voss, when: [line heard_of_a_bribe, not is_charged],
     text: "Nobody saw you do anything, and they are all so cheerful about it. I am allowed one question before you swear. I shall ask whether you have been buying witnesses."}
  - {id: v_explains_the_question, speaker: voss, when: is_charged,
     text: "Admit it, and you will be tried next to me. Deny it, and the magistrate will ring round. I know of at least one person who will answer."}
  - {id: v_has_a_question, speaker: voss, text: "I have a question for your witness."}
  - {id: v_has_no_witness, speaker: voss, when: not is_charged,
     text: "I have rung round for somebody to speak against your character, and nobody will. What have you been doing to them?"}

  # Seeing to them
  - {id: told_the_pilot, speaker: &tell_ezra [faal, nim, pell, dunn, oba], once: true, trust: none, when: line had_a_windfall said, prerequisite: &leak [line impeach_bribery, not line question_put],
     ask: &whom "Whom did you tell, about what I did for you?", text: "Nobody! Only old {ezra.short}, and who listens to him? He went very quiet."}
  - {id: told_the_docker, speaker: &tell_bram [lera_sessik, ulla, yeva, fenn, cato, ezra], once: true, trust: none, when: line had_a_windfall said, prerequisite: *leak,
     ask: *whom, text: "Nobody! Only {bram.short}. He asked why it couldn't have been him."}
  - {id: told_the_cook, speaker: bram, once: true, trust: none, when: line had_a_windfall said, prerequisite: *leak,
     ask: *whom, text: "Me? Not a soul. Only {oba.short}, over the noodles."}
  - {id: not_the_witness, speaker: *witnesses, once: true, trust: none, prerequisite: &worried [is_charged, not line question_put, before orders], when: not has_offered,
     ask: &hush "If the magistrate rings, you know nothing against me.", text: "Nor I do. The witness that {voss.short} has found is somebody else."}
  - {id: witness_is_yours, speaker: *witnesses, once: true, trust: none, prerequisite: *worried, when: [has_offered, is_on_side], ask: *hush,
     text: "I did tell {voss.short} something, and I may not be the only one. But that was before I owed you. I shall have forgotten."}
  - {id: witness_holds_out, speaker: *witnesses, once: true, trust: none, prerequisite: *worried, when: [has_offered, not is_on_side], ask: *hush,
     text: "But I do. And he holds my note of hand. What have you got?"}
  - {id: witness_paid_off, speaker: *witnesses, once: true, trust: none, prerequisite: *worried, when: &holding [line witness_holds_out said, not is_on_side],
     unless: event.savings_spent, ask: "Enough to pay it.", stakes: "It takes all your savings.", text: "Then I shall let it ring.", effects: &won [trust smuggler real, trust detective real]}
  - {id: witness_moved, speaker: *witnesses, once: true, trust: none, prerequisite: [*worried, event.hand_broken], when: [*holding, not line v_casts_off],
     ask: "(Show your hand.) This. Yours is next, if he walks.", text: "Oh. That's the wrong way round. All right. I shall let it ring.", effects: *won}
  - {id: witness_scared, speaker: [bram, ulla, oba, ezra, faal, fenn, cato], once: true, trust: none, prerequisite: *worried, when: *holding, bluff: true,
     ask: &finished "Whoever speaks for him will be charged with him.", text: "Will they? Nobody said that. Oh, I don't like that."}
  - {id: witness_unmoved, speaker: [nim, lera_sessik, yeva], once: true, trust: none, prerequisite: *worried, when: *holding, bluff: true,
     ask: *finished, text: "With what? I've been on this station longer than the law has."}

  # The question
  - {id: question_put, speaker: torek_lintar, choice: the_question, when: [line v_has_a_question, in commission_post, after oath - 6, before orders],
     ask: "I am ready for the broker's question.", text: "The magistrate's clerk is listening. Hand on the book, please. The broker has told you his question. Is it true?"}
  - {id: question_admitted, speaker: torek_lintar, choice: the_answer, when: &asked [line question_put, not question_is_over],
     ask: "It is true.", stakes: "The oath stands, and you will be tried for it.", text: "I wish that you had mumbled. It is minuted, and your word is the better for it."}
  - {id: question_confessed, character: detective, speaker: torek_lintar, choice: the_answer, when: *asked,
     prerequisite: [line amend_theft, line impeach_record or line impeach_spool, line impeach_record or not believes detective took page],
     ask: "It is true, and you had it from me hours ago.", text: "So I did, and it has been dealt with. The broker has wasted his question."}
  - {id: question_denied, speaker: torek_lintar, choice: the_answer, when: *asked, bluff: true,
     ask: "It is false. Let them ring round.", text: "They are ringing. Stand still, please."}
  - {id: t_somebody_answers, speaker: torek_lintar, after: question_denied,
     text: "No. No. Out. Now somebody has picked up, and has asked who wants to know. One: you may still withdraw. Two: after this it is perjury."}
  - {id: question_kept, speaker: torek_lintar, choice: the_last_chance, when: &ringing [line t_somebody_answers, not question_is_over],
     ask: "(Keep your hand on the book.) Put the question.", text: "It is put. They are thinking about it. Yes? Yes. Would you spell that?"}
  - {id: question_withdrawn, speaker: torek_lintar, choice: the_last_chance, when: *ringing,
     ask: "(Take your hand off it.) It is true.", text: "Just in time. The oath will stand, and so will the charge against you."}
  - {id: t_perjury, speaker: torek_lintar, after: question_kept, when: line witness_confirms,
     text: "That was a witness, and that was perjury. Oh, how could you. Your oath is worth nothing now, without another beside it."}
  - {id: t_has_another_beside_it, speaker: torek_lintar, after: t_perjury, when: line second_word, text: "It is as well for us both that I have that second statement."}
  - {id: t_unshaken, speaker: torek_lintar, after: question_kept, when: not line t_perjury,
     text: "They know nothing against you. They were most definite. I can hear the broker from here, not saying anything."}
  - {id: witness_frets, speaker: *witnesses, text: "I'd better say: it's me that the magistrate will be ringing. I've not decided what I know. You could come and help me."}
  - {id: t_rings_round, speaker: torek_lintar, text: "The magistrate wishes to know what you told the broker."}
  - {id: witness_confirms, speaker: *witnesses, text: "It's true."}
  - {id: witness_owns_up, speaker: *witnesses, text: "The magistrate rang, and I said what I know. You might have come and asked me nicely."}
  - {id: missed_the_magistrate, speaker: *witnesses, text: "They say the magistrate has been ringing for me, and here I am on your errand. Oh dear. What a pity."}
  - {id: witness_kept_quiet, speaker: *witnesses, text: "The magistrate rang. I said that I'd never seen you."}

leads:
  - {id: danger_the_question, danger: true, stumped: 120, when: line v_explains_the_question, at: orders, opens: oath - 6, until: line question_put or line witness_is_yours or line witness_paid_off or line witness_moved,
     text: "I must answer {voss.short}'s question on oath. Who will they ring?",
     nudge: "The witness that {voss.short} has found will owe him money, like everybody. And is frightened of somebody, like everybody."}
  - {id: danger_on_the_book, danger: true, when: [line question_put, talking torek_lintar], until: question_is_over, text: "My hand is on the book. Did I miss anybody?"}

beats:
  - {id: voss_seeks_a_witness, who: voss,
     when: [line t_stay_put, before oath - 10, {any: [after snatch + 2, {count: 3, of: [gault_is_out, line q_is_done, after reprisal - 12]}]}],
     do: [message v_seeks_a_witness to bram, message v_seeks_a_witness to ulla, message v_seeks_a_witness to oba, message v_seeks_a_witness to ezra,
          message v_seeks_a_witness to faal, message v_seeks_a_witness to fenn, message v_seeks_a_witness to nim, message v_seeks_a_witness to cato,
          message v_seeks_a_witness to lera_sessik, message v_seeks_a_witness to yeva]}
  # The worst is offered first, and the first offer ends the asking, so that all the witnesses know the same thing.
  - {id: witness_was_slandered, who: *witnesses, when: [line v_seeks_a_witness, line v_casts_off], until: &shut line v_has_his_witness or is_on_side, do: [message saw_slander to voss]}
  - {id: witness_saw_planting, who: *witnesses, when: [line v_seeks_a_witness ago 12, believes player put label or believes player put packet or believes player put book or believes player put notes], until: *shut,
     do: [message saw_planting to voss]}
  - {id: witness_saw_a_record_go, who: *witnesses, when: [line v_seeks_a_witness ago 24, believes player took page or believes player took lien,
       caught player stealing or believes player took lien], until: *shut,
     do: [message saw_a_record_go to voss]}
  - {id: witness_saw_the_spool_go, who: *witnesses, when: [line v_seeks_a_witness ago 36, believes player took spool, caught player stealing], until: *shut, do: [message saw_the_spool_go to voss]}
  - {id: witness_saw_the_orderly, who: *witnesses, when: [line v_seeks_a_witness ago 48, player.observed_meeting_hael], until: *shut, do: [message saw_the_orderly to voss]}
  - {id: pilot_was_not_bought, who: ezra, when: [line v_seeks_a_witness ago 54, line had_a_windfall, not has_been_bought], until: line v_has_his_witness or trusts player real, do: [message heard_of_a_bribe to voss]}
  - {id: docker_was_not_bought, who: bram, when: [line v_seeks_a_witness ago 59, line had_a_windfall, not has_been_bought], until: line v_has_his_witness or trusts player real, do: [message heard_of_a_bribe to voss]}
  - {id: cook_was_not_bought, who: oba, when: [line v_seeks_a_witness ago 64, line had_a_windfall, not has_been_bought], until: line v_has_his_witness or trusts player real, do: [message heard_of_a_bribe to voss]}
  - {id: bought_and_tells_the_pilot, who: *tell_ezra, when: has_been_bought, do: [message had_a_windfall to ezra]}
  - {id: bought_and_tells_the_docker, who: *tell_bram, when: has_been_bought, do: [message had_a_windfall to bram]}
  - {id: bought_and_tells_the_cook, who: bram, when: has_been_bought, do: [message had_a_windfall to oba]}
  - {id: voss_has_his_witness, who: voss, when: has_offered or line v_seeks_a_witness ago 70,
     do: [message v_has_his_witness to bram, message v_has_his_witness to ulla, message v_has_his_witness to oba, message v_has_his_witness to ezra,
          message v_has_his_witness to faal, message v_has_his_witness to fenn, message v_has_his_witness to nim, message v_has_his_witness to cato,
          message v_has_his_witness to lera_sessik, message v_has_his_witness to yeva]}
  - {id: voss_impeaches, who: voss, when: line v_has_his_witness,
     do: [message impeach_slander to player, message impeach_planting to player, message impeach_record to player, message impeach_spool to player,
          message impeach_orderly to player, message impeach_bribery to player, message v_explains_the_question to player, message v_has_no_witness to player]}
  - {id: voss_lodges_the_question, who: voss, when: is_charged, do: [message v_has_a_question to torek_lintar]}
  - {id: witness_frets, who: *witnesses, when: [has_offered, line v_has_his_witness ago 140], until: is_on_side or line witness_holds_out said or line t_rings_round,
     do: [message witness_frets to player]}
  - {id: torek_rings_round, who: torek_lintar, when: line question_denied,
     do: [message t_rings_round to bram, message t_rings_round to ulla, message t_rings_round to oba, message t_rings_round to ezra,
          message t_rings_round to faal, message t_rings_round to fenn, message t_rings_round to nim, message t_rings_round to cato,
          message t_rings_round to lera_sessik, message t_rings_round to yeva]}
  - {id: witness_confirms, who: *witnesses, when: [line t_rings_round within 3, not obliging player, has_offered, not is_on_side, not line witness_scared said or line v_casts_off],
     do: [message witness_confirms to torek_lintar]}
  - {id: witness_owns_up, who: *witnesses, when: line witness_confirms ago 40, do: [message witness_owns_up to player]}
  - {id: witness_kept_quiet, who: *witnesses, when: [line t_rings_round ago 40, has_offered, not line witness_confirms, not line missed_the_magistrate], do: [message witness_kept_quiet to player]}
  - {id: witness_misses_the_call, who: *witnesses, when: [line t_rings_round within 3, has_offered, not is_on_side, obliging player], do: [message missed_the_magistrate to player]}
  - {id: torek_doubts_a_perjurer, who: torek_lintar, when: line t_perjury, do: [learn event.second_witness knows_details]}

epilogues:
  - {id: after_admitting_it, prerequisite: line question_admitted or line question_withdrawn,
     text: "You told the magistrate the truth about yourself, and get six months for it, to begin when the trial is over."}
  - {id: after_perjury, prerequisite: line t_perjury, text: "The perjury comes to two years, to begin when the trial is over."}
  - {id: after_denying_it, prerequisite: line t_unshaken, text: "You lied to a magistrate with your hand on the book, and somebody who knew better let you."}
