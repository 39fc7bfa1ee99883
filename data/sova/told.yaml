# What is said to a secret, by those who care about it and those who answer to them.
dialogue:
  # Voss
  - {id: v_told_took, speaker: voss, told: kael_davan.took_crate,
     text: "Mr {kael_davan.last}. I had it down to two, and I am so glad that it was not you. He will not be sailing."}
  - {id: v_told_signed, speaker: voss, told: kael_davan.signed_gap, effects: close,
     when: [not kael_davan.took_crate, not line v_told_signed, not line t_stay_put, not voss.has_a_thread, before orders - 10],
     text: "Did he. I shall finish this column, and go and read the daybook. If it agrees with you, Mr {kael_davan.last} is my thief."}
  - {id: v_told_signed_late, speaker: voss, told: kael_davan.signed_gap, text: "So I gather. It is already in my calculations."}
  - {id: v_has_read_tuesday, speaker: voss, text: "I have read Tuesday. It is Mr {kael_davan.last}'s signature, so it is Mr {kael_davan.last}'s theft. He will not be sailing."}
  - {id: v_finds_no_tuesday, speaker: voss, text: "The daybook has no Tuesday. So I have only your word against Mr {kael_davan.last}, and I do not act on one source."}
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
  - {id: v_told_seized_late, speaker: voss, told: cargo.crate_seized, when: [line t_stay_put, not voss.armed, not line v_off_to_burn, not line v_off_to_tidy],
     text: "It is too late to burn anything. But true or not, I do not pay for storage. I shall write and claim it."}
  - {id: v_told_seized_twice, speaker: voss, told: cargo.crate_seized, when: [cargo.crate_seized active, line v_has_heard_seized],
     text: "So I had already heard, and not from you. When two sources agree, I stop adding."}
  - {id: v_told_seized, speaker: voss, told: cargo.crate_seized, when: cargo.crate_seized active,
     text: "The Commission. If that is so, I have a great deal to burn. If."}
  - {id: v_told_gault_again, speaker: voss, told: gault.took_crate, when: used gault_locker,
     text: "I have been through his locker once today. Tell me that some particular thing is in it, and I may look again."}
  - {id: v_told_gault, speaker: voss, told: gault.took_crate, when: not used gault_locker,
     text: "{gault} has not had an idea in nineteen years. But he has a locker, and I have a key."}
  - {id: v_told_barge, speaker: voss, told: event.barge_wants_searching,
     text: "Do I? I am always the last to hear."}
  - {id: t_queries_the_label, character: smuggler, speaker: torek_lintar, text: "The Commission is holding an article marked crate 31. Is it yours?"}
  - {id: t_has_queried_it, character: smuggler, speaker: torek_lintar,
     text: "I have written to ask the broker whether crate 31 is his. I did not say that I have only the label. He has not replied, very loudly."}
  - {id: log_has_a_fault, character: smuggler, speaker: smuggler, text: "(A fault light comes on, over the empty spindle.)"}
  - {id: d_has_no_spool, character: smuggler, speaker: dace,
     text: "General notice. The B-7 spool is missing, and my audit is off. Whoever has been using that door, the log can never now say. I am not upset."}
  - {id: g_found_no_spool, speaker: gault, text: "Read the door. No spool. Can't tell who's been. Nothing to tell the boss, except that."}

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
  - {id: t_told_voss, speaker: torek_lintar, told: contraband.ring_member.voss, when: [not carries packet, not carries folder, not carries book, not carries notes],
     text: "I have thought so for nine years. Put something of his in my hand, and I can think so in writing."}
  - {id: t_told_half, speaker: torek_lintar, told: contraband.ring_member.voss, when: [not carries packet, not voss.exposed, carries book or carries notes],
     text: "I have thought so for nine years, and I have one of his papers. One more, and I can think so in writing."}
  - {id: t_told_whose, speaker: torek_lintar, told: contraband.ring_member.voss, when: carries packet,
     text: "And this is his. Nine years I have waited to have both halves of that sentence."}
  - {id: t_told_hold, speaker: torek_lintar, told: voss.holds_papers, when: not voss.exposed,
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
  - {id: l_told_barge, speaker: lera_sessik, told: event.barge_wants_searching, when: before orders - 30,
     text: "The whole barge? Poor lamb. I'll tell him when he's next in for his milk. That's {milk.spoken}, and {orders.spoken - 30}."}
  - {id: l_told_barge_late, speaker: lera_sessik, told: event.barge_wants_searching, effects: message l_passes_the_barge to gault,
     text: "The whole barge? Poor lamb. He's had his last milk, so I'll ring him now."}
  - {id: l_passes_the_barge, speaker: lera_sessik, knowledge_grant: event.barge_wants_searching, text: "You're wanted down the ore barge, my lamb. All of it."}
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
  - {id: nim_told_seized, speaker: nim, told: cargo.crate_seized, text: "True or not, it's a fifteen. I'll ring him now."}
  - {id: nim_sells_seized, speaker: nim, knowledge_grant: cargo.crate_seized, text: "Commission's got your crate, they're saying. Fifteen."}

  # Those whom it is about
  - {id: k_told_informer, speaker: kael_davan, told: kael_davan.informer,
     text: "Is that what's going round? Don't say it near the crane.", effects: mood anxious}
  - {id: k_told_hole, speaker: kael_davan, told: detective.eyes_intake,
     text: "At intake? I'll have a look for it. Mind you don't fall in.", effects: mood anxious}
  - {id: s_told_b7, speaker: sera_venn, told: kael_davan.seen_in_b7, when: not line s_confesses,
     text: "Was he? That's not the dock at all, is it. Is that the time?", effects: mood anxious}
  - {id: s_told_gate, speaker: sera_venn, told: event.gate_watched,
     text: "Watched? Then they can't go at {sailing.spoken}. I'll find her, once she's back on the ward. She'll take it from me."}
  - {id: h_told_drop, character: smuggler, speaker: hael, told: location.knows_dead_drop, effects: trust smuggler real,
     text: "You've just told a stranger where he keeps it. He'd never send you to say that. All right. I'll believe the next thing, too."}
  - {id: h_told_seal, character: smuggler, speaker: hael, told: smuggler.wrong_seal,
     text: "He told me. He did your voice. It's not a secret, so it doesn't buy one."}
  - {id: h_told_papers, speaker: hael, told: hael.forged_papers, text: "I know whose they are. Who else have you said it to?"}
  # The buff folder and the lien, given or shown. Kael's replies to the lien are in lien_form.yaml.
  - {id: s_has_dossier, character: detective, speaker: sera_venn, given: [dossier], effects: trust detective secret,
     text: "That's me. That's everything I ever said over tea, with dates. And you stole it? It's going through the key cutter."}
  - {id: s_sees_dossier, character: detective, speaker: sera_venn, shown: [dossier], effects: mood anxious,
     text: "Did I say all that? I did, didn't I. Oh, don't let {torek_lintar} see it. He'd number them."}
  - {id: s_has_juns_dossier, character: smuggler, speaker: sera_venn, given: [dossier],
     text: "This is you, isn't it? I'm Commission, you know. Well, I'm only locks. It's going under the awkward screwdriver."}
  - {id: s_sees_juns_dossier, character: smuggler, speaker: sera_venn, shown: [dossier],
     text: "Put it away, I read ever so fast. There. I've only seen eighteen months of it."}
  - {id: k_hears_of_the_theft, speaker: kael_davan, text: "You pinched that? With me on it? Nobody's ever stolen me anything. Ask me for something. Go on, anything."}
  - {id: s_hears_of_the_theft, character: detective, speaker: sera_venn,
     text: "You stole evidence. You! For me, or for him? No, don't say. I'm going to be insufferable about this, and do anything you ask."}
  - {id: jun_has_hers_back, character: detective, speaker: smuggler, given: [packet], effects: trust detective real,
     text: "That's five years, and you're handing it back. Right. Whatever you want carried or stood next to today, Inspector, ask."}
  - {id: y_has_tuesday, character: detective, speaker: yeva, given: [page], effects: trust detective real,
     text: "Tuesday! And not even creased. Nobody brings things back, dear. If you want anything, you come and ask me."}
  - {id: s_has_lien, speaker: sera_venn, given: [lien], text: "On {kael_davan}? As if he were a wardrobe? I've a wobbly bench that's been wanting this."}
  - {id: s_sees_lien, speaker: sera_venn, shown: [lien], text: "Can you do that to a person? Well, he can't now, can he. Don't put it back."}
  - {id: h_has_dossier, speaker: hael, given: [dossier], effects: [trust smuggler real, trust detective real],
     text: "This is what he has on you. And you've put it in my hand. All right. Whatever you tell me now, I'll believe."}
  - {id: h_sees_dossier, speaker: hael, shown: [dossier], text: "So he has one on you as well. Showing is easy. Would you leave it with me?"}
  - {id: h_has_lien, speaker: hael, given: [lien], effects: [trust smuggler real, trust detective real],
     text: "He's put a price on him. Nobody who worked for {voss} would bring me this. All right. I believe you."}
  - {id: h_sees_lien, speaker: hael, shown: [lien], effects: mood anxious, text: "That's {kael_davan}'s name, where the goods go. Give it to me. Please."}
  - {id: k_has_dossier, speaker: kael_davan, given: [dossier], effects: [trust smuggler secret, trust detective real],
     text: "Your own file, and you're trusting me with it. Me. It's going in the ore crusher, and I'll take your word on anything."}
  - {id: k_has_crushed_it, speaker: kael_davan, text: "Crusher's busy, so I've had your file in the broth instead, a page at a time. I've kept the cover. Nobody can ever read it out now, whatever happens to {voss.short}."}
  - {id: k_sees_dossier, speaker: kael_davan, shown: [dossier], text: "You got the stiff drawer open? Yours is thicker than I'd have bet. He'll have counted by now."}
  - {id: k_knows_where_it_is, character: detective, speaker: kael_davan, told: cargo.crate_seized, effects: mood anxious,
     text: "In your lock-up? It can't be, it's on the... That is, I'd heard that it wasn't. From nobody. Forget the first bit."}
  - {id: friend_loses_the_dossier, speaker: [yeva, nim, oba, ulla, faal, lera_sessik, cato, ezra, fenn, bram], given: [dossier], when: owes_the_player or owes_voss_nothing,
     text: "This is you, is it? All of it? There: in two, and in four, and in eight. Nobody will ever read that again."}
  - {id: t_has_juns_dossier, character: smuggler, speaker: torek_lintar, given: [dossier],
     text: "One: this is six years of your crates. Two: his name is nowhere in it. It is not a case against him, and it may be one against you."}
  - {id: t_has_dossier, character: detective, speaker: torek_lintar, given: [dossier],
     text: "One: this is a great deal of {sera_venn.last}. Two: it is no offence to write down gossip. It is the folder with his accounts that I need."}
  - {id: t_sees_dossier, speaker: torek_lintar, shown: [dossier],
     text: "That has your name on it, and not his. Think before you make me read it. It is his goods or his accounts that I need."}
  - {id: g_has_the_debts, speaker: gault, given: [notes], when: [not line folder_given within 20, not line g_takes_the_folder within 20],
     text: "Everybody's. Mine's on top. Nineteen years, and he kept mine on top. Huh. Giving notice. Can walk behind you instead.",
     effects: [learn gault.lost_her, learn gault.stood_down, trust smuggler real, trust detective real, message g_gives_notice to voss, close]}
  - {id: t_has_the_debts, speaker: torek_lintar, given: [notes], when: before orders - 5 or voss.exposed, text: "One: at that rate it is usury. Two: with his book or his lien it makes a case, and beside a case it is as good as a second witness. Three: I see that {dunn.short} owes forty."}
  - {id: t_has_tuesday, speaker: torek_lintar, given: [page], when: [not voss.exposed, before orders],
     text: "Crate 31, signed {kael_davan.last}. So there was a crate, and he had it last. I shall tell him not to leave town. One thing more, and I arrest him."}
  - {id: t_do_not_leave_town, speaker: torek_lintar, text: "I have your signature, Mr {kael_davan.last}. Do not go anywhere."}
  - {id: k_is_under_the_glass, speaker: kael_davan, text: "{torek_lintar.short}'s got Tuesday, and says I'm not to go anywhere. Three guesses who gave it him, and I only want the one."}
  - {id: has_a_delivery, speaker: [hael, sera_venn], text: "Somebody's sent me one of {voss.short}'s papers, with no card. I can guess. It's where he'll never see it again, and I owe you more than I did."}
  - {id: t_has_the_runners_spool, character: smuggler, speaker: torek_lintar,
     text: "The B-7 spool has been handed in. It has {kael_davan.last}'s badge on it, and our own locksmith's code. I shall have to act on it."}
  - {id: t_has_more_goods, speaker: torek_lintar, given: [packet], when: [voss.exposed, before orders],
     text: "His goods as well. Now the case has something that can be dropped on a desk."}
  - {id: t_has_goods, speaker: torek_lintar, given: [packet], when: [not voss.exposed, before orders - 5, not contraband.ring_member.voss],
     text: "Contraband, with a weight to it. That is half of a case. The other half is the name of its owner."}
  - {id: t_has_it_too_late, speaker: torek_lintar, given: [folder, packet, book, notes], when: [after orders - 5, not voss.exposed],
     text: "I could have used this. But it must be sworn to, and the magistrate cannot be had again today. Oh, why not an hour ago?"}
  - {id: t_has_the_folder, speaker: torek_lintar, given: [folder], when: [before orders - 5, not line v_objects],
     text: "His accounts, in his own hand. And on the other side, oh dear. Give me a moment."}
  - {id: k_has_a_delivery, speaker: kael_davan, text: "Somebody's sent me a present that could hang me. No card. It's going in the ore crusher, and I think I know whom to thank."}
  - {id: t_has_lien_late, speaker: torek_lintar, given: [lien], when: line w_has_a_lien,
     text: "That is the first one. He has lodged another, and I cannot mislay what is at the gate. It is the discharge or nothing."}
  - {id: t_has_lien, speaker: torek_lintar, given: [lien], text: "A lien on a person. It is disgusting, and in order. It makes no case without his book or his debts. But if he dates another, I shall keep him from the gate desk with questions."}
  - {id: t_sees_lien, speaker: torek_lintar, shown: [lien], text: "One: alone, that is lawful. Two: beside his book or his debts, it is a business. Three: I was looking elsewhere."}

leads:
  - {id: danger_signature, danger: true, when: line v_told_signed within 150, go: manifest_office,
     text: "{voss.short} is going to read {kael_davan.short}'s signature in the daybook.",
     until: line v_has_read_tuesday or line v_finds_no_tuesday or line t_has_a_case or line v_is_coming,
     averted: [{when: believes smuggler took page or believes detective took page, text: "He can read Monday and Wednesday."}]}

beats:
  - {id: kael_hears_of_the_theft, who: kael_davan, when: [talking player, believes player took page or believes player took spool, not line k_has_evidence],
     do: [message k_hears_of_the_theft to player, contentment 30]}
  - {id: kael_has_crushed_it, who: kael_davan, when: line k_has_dossier ago 70, until: line h_this_way or line k_is_shot, do: [message k_has_crushed_it to player]}
  - {id: kael_has_a_delivery, who: kael_davan, when: [carries spool or carries page, not sees player lately, not line k_has_evidence], do: [message k_has_a_delivery to player]}
  - {id: friend_has_a_delivery, who: [hael, sera_venn], do: [message has_a_delivery to player],
     when: [carries dossier or carries lien, not sees player lately, not believes player gave dossier, not believes player gave lien]}
  - {id: hael_can_guess, who: hael, when: line has_a_delivery, do: [trust player real]}
  - {id: torek_has_the_runners_spool, character: smuggler, who: torek_lintar, when: carries spool, do: [message t_has_the_runners_spool to smuggler]}
  - {id: torek_warns_the_clerk, who: torek_lintar, when: line t_has_tuesday ago 15, do: [message t_do_not_leave_town to kael_davan]}
  - {id: kael_is_under_the_glass, who: kael_davan, when: line t_do_not_leave_town ago 10, do: [learn kael_davan.pressed, mood anxious, message k_is_under_the_glass to player]}
  - {id: kael_warms_to_the_thief, character: detective, who: kael_davan, when: line k_hears_of_the_theft, do: [trust detective real]}
  - {id: sera_hears_of_the_theft, character: detective, who: sera_venn, do: [message s_hears_of_the_theft to detective, trust detective secret, contentment 30],
     when: [talking detective, line s_claim, believes detective took page or believes detective took spool, not line s_has_spool, not line s_hides_it]}
  - {id: nim_sells_seized, who: nim, when: line nim_told_seized ago 15, do: [message nim_sells_seized to voss]}
  - {id: torek_queries_the_label, character: smuggler, who: torek_lintar, when: [line t_only_a_label ago 30, not voss.exposed],
     do: [message t_queries_the_label to voss, message t_has_queried_it to smuggler]}
  - {id: voss_is_asked_about_the_label, character: smuggler, who: voss, when: line t_queries_the_label ago 15, do: [learn cargo.crate_seized suspects]}
  - {id: door_log_faults, character: smuggler, who: smuggler, when: [carries spool, before collection], do: [message log_has_a_fault to dace]}
  - {id: dace_gives_up_his_audit, character: smuggler, who: dace, when: line log_has_a_fault ago 60, do: [message d_has_no_spool to smuggler]}
  - {id: gault_finds_no_spool, who: gault, when: line log_blank, do: [message g_found_no_spool to player]}
  - {id: voss_checks_the_signature, who: voss, when: line v_told_signed, until: kael_davan.took_crate or line t_stay_put, priority: 3,
     do: [wait 40 doing "finishing a column", go daybook hurry, use daybook]}
  - {id: voss_has_read_tuesday, who: voss, when: [line v_told_signed, line daybook_tuesday],
     do: [learn kael_davan.took_crate knows_details, message v_has_read_tuesday to player]}
  - {id: voss_finds_no_tuesday, who: voss, when: [line v_told_signed, line daybook_no_tuesday], do: [message v_finds_no_tuesday to player]}
