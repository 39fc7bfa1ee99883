# What is said to a secret, by those who care about it and those who answer to them.
dialogue:
  # Voss
  - {id: v_told_took, speaker: voss, told: kael_davan.took_crate,
     text: "Mr {kael_davan.last}. I had it down to two, and I am so glad that it was not you. He will not be sailing."}
  - {id: v_told_leaving, speaker: voss, told: kael_davan.exit_attempt,
     text: "Leaving. Without notice, and in the middle of a quarter. {gault} will see him off."}
  - {id: v_told_berths, speaker: voss, told: kael_davan.two_berths,
     text: "Two berths. I know what I pay him, so I know what he paid with."}
  - {id: v_told_informer, speaker: voss, told: kael_davan.informer,
     text: "Thank you. That crane has been wanting attention for some time."}
  - {id: v_told_testify, speaker: voss, told: kael_davan.will_testify,
     text: "Will he. How brave. It is such a dangerous dock, for a brave man.", effects: learn kael_davan.informer}
  - {id: v_told_b7, speaker: voss, told: kael_davan.seen_in_b7,
     text: "In my corridor. Then whatever else I am told today will have to explain that."}
  - {id: v_told_six, speaker: voss, told: kael_davan.six_oclock,
     text: "Only one thing happens here at {sailing.spoken}, and it has a passenger list."}
  - {id: v_told_notice, speaker: voss, told: hael.gave_notice,
     text: "She has given notice? She did not give it to me. I wonder who else is on that ship."}
  - {id: v_told_friend, speaker: voss, told: kael_davan.commission_friend,
     text: "A friend in the Commission. I have a shorter word for that.", effects: learn kael_davan.informer suspects}
  - {id: v_told_code, speaker: voss, told: sera_venn.lent_code,
     text: "A locksmith who does favours. I have always wanted one. How is that spelt?"}
  - {id: v_told_papers, speaker: voss, told: hael.forged_papers,
     text: "I know. They were not cheap. It interests me very much that you know."}
  - {id: v_told_seal, speaker: voss, told: smuggler.wrong_seal,
     text: "So he lies for a friend. I shall expect the friend to return the favour."}
  - {id: v_told_alibi, speaker: voss, told: kael_davan.alibi, when: kael_davan.alibi active,
     text: "All afternoon. I shall enter that, and see whether anything else objects to it."}
  - {id: v_told_woman, speaker: voss, told: kael_davan.only_courting,
     text: "A woman. That would account for an hour. It would not account for forty kilos."}
  - {id: v_told_lost_late, speaker: voss, told: smuggler.lost_crate, when: [smuggler.found_lying, before orders],
     text: "So that is what the lie was for. Four years for the crate, and two for the correction.",
     effects: learn smuggler.made_good}
  - {id: v_told_lost, character: smuggler, speaker: voss, told: smuggler.lost_crate, when: [smuggler.lost_crate active, not smuggler.found_lying],
     text: "Astray. That is four years of a runner's share. But the book would balance."}
  - {id: v_told_seized, speaker: voss, told: cargo.crate_seized, when: cargo.crate_seized active,
     text: "The Commission. If that is so, I have a great deal to burn. If."}
  - {id: v_told_gault_again, speaker: voss, told: gault.took_crate, when: used gault_locker,
     text: "I have been through his locker once today. I know what was in it, and I do not need reminding."}
  - {id: v_told_gault, speaker: voss, told: gault.took_crate, when: not used gault_locker,
     text: "{gault} has not had an idea in nineteen years. But he has a locker, and I have a key."}
  - {id: v_told_barge, speaker: voss, told: event.barge_wants_searching,
     text: "Do I? I am always the last to hear."}

  # Torek
  - {id: t_told_took, speaker: torek_lintar, told: kael_davan.took_crate,
     text: "{kael_davan.last}. One V. That is a name, and I shall use it. He will be stopped at the gate."}
  - {id: t_and_box_two, character: detective, speaker: torek_lintar, after: [t_told_took, t_told_runner], when: not event.last_answer,
     text: "That is box one of your report. Box two, when you are ready: was anyone of ours involved?"}
  - {id: t_told_leaving, speaker: torek_lintar, told: kael_davan.exit_attempt,
     text: "Leaving is not an offence. Leaving after signing for something would be. Did he sign for something?"}
  - {id: t_told_code, speaker: torek_lintar, told: sera_venn.lent_code,
     text: "{sera_venn.last}. I wish that you had said it less clearly. I shall have to act on it."}
  - {id: t_told_papers, speaker: torek_lintar, told: hael.forged_papers,
     text: "One: that is not my case. Two: I cannot now not have heard it. It will follow her."}
  - {id: t_told_voss, speaker: torek_lintar, told: contraband.ring_member.voss, when: not carries packet,
     text: "I have thought so for nine years. Put something of his in my hand, and I can think so in writing."}
  - {id: t_told_whose, speaker: torek_lintar, told: contraband.ring_member.voss, when: carries packet,
     text: "And this is his. Nine years I have waited to have both halves of that sentence."}
  - {id: t_told_hold, speaker: torek_lintar, told: voss.holds_papers,
     text: "Then he keeps a record, and he ships goods. Put either in my hand. And I did hear the part about her.",
     effects: learn hael.forged_papers}
  - {id: t_told_drop, speaker: torek_lintar, told: location.knows_dead_drop,
     text: "A panel is not evidence. What goes behind it would be."}
  - {id: t_told_b7, speaker: torek_lintar, told: kael_davan.seen_in_b7,
     text: "B-7 is alarmed, and nothing rang. I shall want that explained, by somebody or by the log."}
  - {id: t_told_runner, speaker: torek_lintar, told: smuggler.lost_crate,
     text: "{smuggler.last}. It is a name. I shall have her crate opened, to see whether it is the right one."}
  - {id: t_told_ditto, speaker: torek_lintar, told: cargo.clerical_error, when: cargo.clerical_error active,
     text: "A ditto. It is nearly always a ditto. That is box one of your report. Box two, when you are ready: was anyone of ours involved?"}
  - {id: t_told_nobody, speaker: torek_lintar, told: sera_venn.code_stolen, when: sera_venn.code_stolen active,
     text: "Nobody of ours. I had not asked yet. I shall minute that you volunteered it."}
  - {id: t_told_testify, speaker: torek_lintar, told: kael_davan.will_testify,
     text: "A witness. Then he is not to board anything, and I am to find form forty."}
  - {id: t_told_informer, speaker: torek_lintar, told: kael_davan.informer,
     text: "If he is, he is not doing it to me. I should have liked an informer."}

  # Those who answer to them
  - {id: g_told_took, speaker: gault, told: kael_davan.took_crate, text: "Him. Huh. Boss'll want that."}
  - {id: g_told_leaving, speaker: gault, told: kael_davan.exit_attempt, text: "No he's not. Telling the boss."}
  - {id: g_told_b7, speaker: gault, told: kael_davan.seen_in_b7, text: "Didn't look there. Telling the boss."}
  - {id: g_told_informer, speaker: gault, told: kael_davan.informer, text: "Liked him. Pity. Telling the boss."}
  - {id: g_told_seized, speaker: gault, told: cargo.crate_seized, text: "Commission. That's bad. He'll ask who said."}
  - {id: g_told_himself, speaker: gault, told: gault.took_crate, text: "Did I. Say it again. Slower.", effects: mood angry for 300}
  - {id: l_told_took, speaker: lera_sessik, told: kael_davan.took_crate,
     text: "Not {kael_davan}! Oh, love, take it back. {gault}'s in for his milk, and it'll just come out of me."}
  - {id: l_told_leaving, speaker: lera_sessik, told: kael_davan.exit_attempt,
     text: "That's why he paid up! Oh, I'll try and keep it in, love. I did keep one in, once."}
  - {id: l_told_seized, speaker: lera_sessik, told: cargo.crate_seized,
     text: "The Commission's had it all along? Wait till {gault} hears. He's in at {milk.spoken}, and again at {orders.spoken - 30}."}
  - {id: l_told_gault, speaker: lera_sessik, told: gault.took_crate,
     text: "My {gault}? He never. I shall ask him to his face. And then I'd better tell Mr {voss.last}, before somebody nasty does."}
  - {id: l_told_barge, speaker: lera_sessik, told: event.barge_wants_searching,
     text: "The whole barge? Poor lamb. I'll tell him when he's had his milk."}
  - {id: pell_told_took, speaker: pell, told: kael_davan.took_crate,
     text: "Mr {kael_davan.last}? With that handwriting? Regulation four obliges me to take it to {torek_lintar}."}
  - {id: pell_told_runner, speaker: pell, told: smuggler.lost_crate,
     text: "I knew it. I knew it from her sevens. {torek_lintar} shall have this directly."}
  - {id: d_told_code, speaker: dace, told: sera_venn.lent_code,
     text: "Would you say that again? No, I have it. Excuse me. I have to walk quite slowly to {torek_lintar}."}
  - {id: d_told_took, speaker: dace, told: kael_davan.took_crate,
     text: "It is not my department. I shall take it to {torek_lintar} myself."}
  - {id: dunn_told_took, speaker: dunn, told: kael_davan.took_crate,
     text: "Oh, what did you tell me for? Now I've to go all the way to the post."}
  - {id: dunn_told_papers, speaker: dunn, told: hael.forged_papers,
     text: "She does my feet. She's the only one who's ever done my feet. And I've got to report it."}
  - {id: nim_told_took, speaker: nim, told: kael_davan.took_crate, text: "That's a twenty, that is. Mr {voss.last} will give twenty."}
  - {id: nim_told_seized, speaker: nim, told: cargo.crate_seized, text: "True or not, it's a fifteen. I'll take it up to him."}

  # Those whom it is about
  - {id: k_told_informer, speaker: kael_davan, told: kael_davan.informer,
     text: "Is that what's going round? Don't say it near the crane.", effects: mood anxious}
  - {id: k_told_hole, speaker: kael_davan, told: detective.eyes_intake,
     text: "At intake? I'll have a look for it. Mind you don't fall in.", effects: mood anxious}
  - {id: s_told_b7, speaker: sera_venn, told: kael_davan.seen_in_b7, when: not line s_confesses,
     text: "Was he? That's not the dock at all, is it. Is that the time?", effects: mood anxious}
  - {id: s_told_gate, speaker: sera_venn, told: event.gate_watched,
     text: "Watched? Then they can't go at {sailing.spoken}. I'll find her, once she's back on the ward. She'll take it from me."}
  - {id: h_told_papers, speaker: hael, told: hael.forged_papers, text: "I know whose they are. Who else have you said it to?"}
