# Voss (cornered.yaml) begins with somebody who has helped the player, and later goes for Kael.
# He finds each by what he believes, so either can be moved. He leaves either for the player, on sight.
facts:
  nim.helped: &helped {category: event, text: "the sweeper has done somebody a favour", unlisted: true}
  bram.helped: {<<: *helped, text: "the docker has done somebody a favour"}
  cato.helped: {<<: *helped, text: "the night loader has done somebody a favour"}
  lera_sessik.helped: {<<: *helped, text: "the barkeeper has done somebody a favour"}

conditions:
  is_after_a_helper: [line v_asks_who_helped within 140, not line v_shoots_a_helper, not line v_has_you, not line v_clears_the_room]
  helper_is_shot: line nim_is_shot or line bram_is_shot or line cato_is_shot or line lera_is_shot
  helper_is_dead: line faal_was_too_late
  is_after_kael:
    - line crate_was_kaels or line v_remembers_the_ship
    - {not: [line v_shoots_kael, line v_prefers_you, line crate_was_mine, line v_has_missed_them]}

dialogue:
  - {id: v_asks_who_helped, speaker: voss, text: "Who has done anything for my enemy today? I shall know."}
  - {id: nim_says_me, speaker: nim, knowledge_grant: [nim.helped, sighting nim], text: "Only what I was paid for."}
  - {id: bram_says_me, speaker: bram, knowledge_grant: [bram.helped, sighting bram], text: "Only a little thing."}
  - {id: cato_says_me, speaker: cato, knowledge_grant: [cato.helped, sighting cato], text: "I was half asleep."}
  - {id: lera_says_me, speaker: lera_sessik, knowledge_grant: [lera_sessik.helped, sighting lera_sessik], text: "I only listened, love."}
  - {id: v_will_bring_it_round, speaker: voss, text: "Thank you for being frank. Stay where you are, and I shall bring something round."}
  - {id: nim_expects_a_tip, speaker: nim, knowledge_grant: sighting nim,
     text: "Mr {voss.last} rang, asking who'd done you favours. I said me. He's bringing something round. Reckon it's a tip?"}
  - {id: bram_expects_a_tip, speaker: bram, knowledge_grant: sighting bram,
     text: "Get this. {voss.short} asked who'd been running about for you, and I said me, and he's bringing me something. In person!"}
  - {id: cato_expects_a_tip, speaker: cato, knowledge_grant: sighting cato,
     text: "{voss.short} woke me. Had I done anything for you. I said yes, to get back to sleep. He's bringing something round."}
  - {id: lera_expects_a_tip, speaker: lera_sessik, knowledge_grant: sighting lera_sessik,
     text: "Mr {voss.last} asked had I ever talked about you, love, and I said, well, who haven't I? He's bringing something round."}
  - {id: v_shoots_a_helper, speaker: voss, text: "I said that I would bring something round. (He fires, low.)"}
  - {id: nim_is_shot, speaker: nim, knowledge_grant: sighting nim, text: "It weren't a tip. It's gone right through me. I've only just done this floor. Don't let me be on my own."}
  - {id: bram_is_shot, speaker: bram, knowledge_grant: sighting bram, text: "He's shot me. He said it was from you. I can't feel my legs. Tell somebody, will you? I would."}
  - {id: cato_is_shot, speaker: cato, knowledge_grant: sighting cato, text: "He's put a rivet in me. Said to thank you. I'm so sleepy. That's bad, isn't it?"}
  - {id: lera_is_shot, speaker: lera_sessik, knowledge_grant: sighting lera_sessik, text: "Oh, love. He's shot me. He said you'd know what for. It's all over the floor, and it's mine."}
  - {id: faal_will_not_go, speaker: faal,
     text: "I have had that call too. It is a quarter of an hour, with such a wound. I have got as far as the door, and I cannot make myself open it."}
  - {id: medic_is_sent, speaker: [faal, hael], choice: the_call, trust: none, prerequisite: [helper_is_shot, not helper_is_dead], effects: close,
     ask: "It's me that he is following. Go now, and I'll lead him off.", text: "Then don't be here, and don't be there. Where's my bag?"}
  - {id: medic_is_chided, speaker: [faal, hael], text: "I'm out of the door. I am on my way."}
  - {id: medic_stops_it, speaker: [faal, hael], text: "Look at me. This will hurt, and that is good."}
  - {id: helper_will_live, speaker: &helpers [nim, bram, cato, lera_sessik], text: "Somebody came. They say I'll keep. They say I shan't walk."}
  - {id: helper_runs, speaker: *helpers, choice: the_warning, trust: none, when: [line v_will_bring_it_round within 130, not line v_shoots_a_helper], effects: close,
     ask: "What he is bringing is a riveter. Run.", stakes: "He will have one more for you.", text: "Oh. Oh, no."}
  - {id: helper_has_stopped, speaker: *helpers, text: "(The line is open, and nobody is on it.)"}
  - {id: faal_was_too_late, speaker: faal, text: "Dead. I could hear it over the insert, the whole time. The last thing was whether you were coming."}
  - {id: helper_was_out, speaker: *helpers, text: "They say that he was coming for me with a riveter, and you put him off it. I'm going to be sick."}

  - {id: helper_cannot_chat, speaker: *helpers, greeting: true, repeat: true, effects: close, when: [helper_is_shot, line v_will_bring_it_round], text: "It hurts. Is he behind you?"}

  - {id: k_cannot_chat, speaker: kael_davan, greeting: true, repeat: true, effects: close, when: line k_is_shot, text: "Don't stop here. Go and swear, or it was for nothing."}
  - {id: h_cannot_chat, speaker: hael, greeting: true, repeat: true, effects: close, when: line k_is_shot, text: "I can't take my hands off him. Go away."}
  - {id: v_remembers_the_ship, speaker: voss, text: "If you should see my intake clerk, do not detain him. I shall."}
  - {id: v_leaves_off_tracing, speaker: voss, text: "(Your insert is quiet. He has found something better to do, and there is only {kael_davan.short}.)"}
  - {id: h_must_cross, speaker: hael,
     text: "We daren't wait any longer. We cross to the freight door in six minutes, and he may know it. Only something that he wants more would keep him from it."}
  - {id: v_holds_kael, speaker: voss, text: "Against the wall, please, Mr {kael_davan.last}. We shall give your friend a few minutes to take your place."}
  - {id: k_is_held, speaker: kael_davan, knowledge_grant: sighting kael_davan,
     text: "He's got it under my chin. He says seven minutes, and he'd take you instead. Don't come. I mean it. I've ten on you not coming."}
  - {id: v_prefers_you, speaker: voss, text: "({voss.short} has seen you. He forgets all about {kael_davan.short}, and turns round.)"}
  - {id: v_shoots_kael, speaker: voss, text: "Time. You should have chosen your friends as you did your woman."}
  - {id: v_acquits_kael, speaker: voss, text: "I had meant to call on you, Mr {kael_davan.last}, but somebody else has owned to my crate. You may go."}
  - {id: k_is_acquitted, speaker: kael_davan, text: "{voss.short}'s just let me off. He says that somebody's owned to the crate. What have you done? Is that why you sound like that?"}
  - {id: v_has_missed_them, speaker: voss, text: "I appear to have missed them."}
  - {id: k_is_shot, speaker: kael_davan, text: "Won my ten. Oh, that's a lot of blood. Tell her to get on the ship."}
  - {id: k_rings_like_a_bell, speaker: kael_davan, text: "He fired, and I went bong. It's that lid you gave me. I'm going to have it framed."}

leads:
  - {id: danger_to_nim, danger: true, when: line nim_expects_a_tip, go: nim, within: 90, text: "{voss.short} shoots {nim.short}, unless he sees me first.",
     until: &called helper_is_shot or line v_has_you or line helper_was_out or line helper_runs,
     averted: &drawn [{when: line v_clears_the_room, text: "He has seen me, and forgotten them. That is what I came for. Now run."}]}
  - {id: danger_to_bram, danger: true, when: line bram_expects_a_tip, go: bram, within: 90, text: "{voss.short} shoots {bram.short}, unless he sees me first.", until: *called, averted: *drawn}
  - {id: danger_to_cato, danger: true, when: line cato_expects_a_tip, go: cato, within: 90, text: "{voss.short} shoots {cato.short}, unless he sees me first.", until: *called, averted: *drawn}
  - {id: danger_to_lera, danger: true, when: line lera_expects_a_tip, go: lera_sessik, within: 90, text: "{voss.short} shoots {lera_sessik.short}, unless he sees me first.", until: *called, averted: *drawn}
  - {id: danger_helper_bleeds, danger: true, when: line faal_will_not_go, within: 140, go: faal, until: helper_is_dead or line medic_is_chided,
     text: "Somebody bleeds to death for helping me. The doctor won't stir.",
     averted: [{when: line helper_will_live, text: "Alive."}]}
  - {id: danger_to_kael, danger: true, pursuer: voss, when: line v_leaves_off_tracing, text: "He has gone to lie in wait for {kael_davan.short}. He would rather have me.",
     until: line k_is_held or line v_prefers_you or wire_is_open or talking voss,
     averted: [{when: line h_aboard, text: "He has missed them. So he will be going where he can't miss me."}]}
  - {id: danger_kael_is_held, danger: true, when: line k_is_held, within: 70, go: kael_davan, until: line k_is_shot or line k_rings_like_a_bell or talking voss,
     text: "{voss.short} shoots {kael_davan.short}, unless he sees me first.",
     averted: [{when: line v_prefers_you, text: "That is what I came for. Now run."}]}

beats:
  - {id: nim_has_helped, who: nim, when: obliging player or trusts player real or nim.paid, until: line g_breaks_the_broom, do: [learn nim.helped]}
  - {id: bram_has_helped, who: bram, when: &favour obliging player or trusts player real, do: [learn bram.helped]}
  - {id: cato_has_helped, who: cato, when: *favour, do: [learn cato.helped]}
  - {id: voss_asks_who_helped, who: voss, when: [voss.knows_every_door, voss.armed, before reckoning], priority: 20,
     do: [message v_asks_who_helped to nim, message v_asks_who_helped to bram, message v_asks_who_helped to cato, message v_asks_who_helped to lera_sessik]}
  # He stops at the first who owns up.
  - {id: nim_says_me, who: nim, when: [line v_asks_who_helped, nim.helped], do: [message nim_says_me to voss]}
  - {id: bram_says_me, who: bram, when: [line v_asks_who_helped ago 4, bram.helped], do: [message bram_says_me to voss]}
  - {id: cato_says_me, who: cato, when: [line v_asks_who_helped ago 8, cato.helped], do: [message cato_says_me to voss]}
  - {id: lera_has_listened, who: lera_sessik, when: line v_asks_who_helped ago 12, do: [learn lera_sessik.helped, message lera_says_me to voss]}
  - {id: voss_picks_nim, who: voss, when: [nim.helped], until: line v_will_bring_it_round, priority: 20, do: [message v_will_bring_it_round to nim]}
  - {id: voss_picks_bram, who: voss, when: [bram.helped, not nim.helped], until: line v_will_bring_it_round, priority: 20, do: [message v_will_bring_it_round to bram]}
  - {id: voss_picks_cato, who: voss, when: [cato.helped, not nim.helped, not bram.helped], until: line v_will_bring_it_round, priority: 20, do: [message v_will_bring_it_round to cato]}
  - {id: voss_picks_lera, who: voss, when: [lera_sessik.helped, not nim.helped, not bram.helped, not cato.helped], until: line v_will_bring_it_round, priority: 20, do: [message v_will_bring_it_round to lera_sessik]}
  - {id: voss_calls_on_nim, who: voss, when: done voss_picks_nim, until: &over not is_after_a_helper, priority: 20, do: [seek nim hurry, follow nim for 140 close, seek player]}
  - {id: voss_calls_on_bram, who: voss, when: done voss_picks_bram, until: *over, priority: 20, do: [seek bram hurry, follow bram for 140 close, seek player]}
  - {id: voss_calls_on_cato, who: voss, when: done voss_picks_cato, until: *over, priority: 20, do: [seek cato hurry, follow cato for 140 close, seek player]}
  - {id: voss_calls_on_lera, who: voss, when: done voss_picks_lera, until: *over, priority: 20, do: [seek lera_sessik hurry, follow lera_sessik for 140 close, seek player]}
  - {id: voss_keeps_a_lookout, who: voss, priority: 21, repeat: 3, until: *over,
     when: [is_after_a_helper, done voss_loads_it, sees nim within 2 or sees bram within 2 or sees cato within 2 or sees lera_sessik within 2],
     do: [wait 2 doing "unwrapping something" n, wait 2 doing "unwrapping something" e, wait 2 doing "unwrapping something" s, wait 2 doing "unwrapping something" w]}
  - {id: voss_shoots_nim, who: voss, when: [done voss_picks_nim, sees nim within 4, &loaded {count: 2, of: [line v_will_bring_it_round ago 90, not sees player lately]}], until: *over, priority: 20, do: [message v_shoots_a_helper to nim]}
  - {id: voss_shoots_bram, who: voss, when: [done voss_picks_bram, sees bram within 4, *loaded], until: *over, priority: 20, do: [message v_shoots_a_helper to bram]}
  - {id: voss_shoots_cato, who: voss, when: [done voss_picks_cato, sees cato within 4, *loaded], until: *over, priority: 20, do: [message v_shoots_a_helper to cato]}
  - {id: voss_shoots_lera, who: voss, when: [done voss_picks_lera, sees lera_sessik within 4, *loaded], until: *over, priority: 20, do: [message v_shoots_a_helper to lera_sessik]}
  - {id: helper_stays_in, who: *helpers, when: line v_will_bring_it_round, until: line v_will_bring_it_round ago 130 or obliging player or line helper_runs, priority: 2,
     do: [wait 130 doing "expecting somebody"]}
  - {id: helper_runs, who: *helpers, when: line helper_runs said, priority: 9,
     do: [learn voss.knows_every_door, wait 1, "go 27,42 hurry", wait 300 doing "hiding"]}
  - {id: nim_expects_a_tip, who: nim, when: &promised line v_will_bring_it_round ago 5, do: [message nim_expects_a_tip to player]}
  - {id: bram_expects_a_tip, who: bram, when: *promised, do: [message bram_expects_a_tip to player]}
  - {id: cato_expects_a_tip, who: cato, when: *promised, do: [message cato_expects_a_tip to player]}
  - {id: lera_expects_a_tip, who: lera_sessik, when: *promised, do: [message lera_expects_a_tip to player]}
  - {id: helper_was_out, who: *helpers, when: [line v_will_bring_it_round ago 135, not line v_shoots_a_helper],
     do: [message helper_was_out to player, message second_word to torek_lintar, trust player real]}
  - {id: nim_is_shot, who: nim, when: &hit [line v_will_bring_it_round, line v_shoots_a_helper ago 3], do: [message nim_is_shot to player, message nim_is_shot to faal, message nim_is_shot to hael]}
  - {id: bram_is_shot, who: bram, when: *hit, do: [message bram_is_shot to player, message bram_is_shot to faal, message bram_is_shot to hael]}
  - {id: cato_is_shot, who: cato, when: *hit, do: [message cato_is_shot to player, message cato_is_shot to faal, message cato_is_shot to hael]}
  - {id: lera_is_shot, who: lera_sessik, when: *hit, do: [message lera_is_shot to player, message lera_is_shot to faal, message lera_is_shot to hael]}
  - {id: helper_lies_there, who: *helpers, when: [line v_will_bring_it_round, line v_shoots_a_helper], priority: 30, do: [wait 2400 doing "lying on the floor"]}
  - {id: helper_will_live, who: *helpers, when: [*hit, line medic_stops_it or sees faal within 3 or sees hael within 3], until: line helper_has_stopped,
     do: [message helper_will_live to player, message second_word to torek_lintar, message helper_will_live to faal, message helper_will_live to hael]}
  - {id: helper_dies, who: *helpers, when: [line v_will_bring_it_round, line v_shoots_a_helper ago 155, not line medic_is_chided or line v_shoots_a_helper ago 260], until: line helper_will_live, priority: 31,
     do: [message helper_has_stopped to faal, depart]}
  - {id: faal_will_not_go, who: faal, when: line nim_is_shot ago 8 or line bram_is_shot ago 8 or line cato_is_shot ago 8 or line lera_is_shot ago 8,
     until: line medic_is_chided or obliging player, do: [message faal_will_not_go to player]}
  - {id: doctor_is_known, who: player, when: line faal_will_not_go, do: [{learn: [introduces faal, faal.knows_routine_location]}]}
  - {id: faal_was_too_late, who: faal, when: line helper_has_stopped, do: [message faal_was_too_late to player, message faal_was_too_late to hael]}
  # Any errand of the player's gets them out of the door.
  - {id: medic_finds_the_nerve, who: &medics [faal, hael], when: [helper_is_shot, line medic_is_sent said or obliging player, not talking player], until: helper_is_dead,
     do: [learn voss.knows_every_door, message medic_is_chided to player]}
  - {id: medic_goes_to_nim, who: *medics, when: [line medic_is_chided said, line nim_is_shot], until: helper_is_dead or line helper_will_live ago 20, priority: 9, do: [message medic_is_chided to nim, say medic_stops_it to nim hurry]}
  - {id: medic_goes_to_bram, who: *medics, when: [line medic_is_chided said, line bram_is_shot], until: helper_is_dead or line helper_will_live ago 20, priority: 9, do: [message medic_is_chided to bram, say medic_stops_it to bram hurry]}
  - {id: medic_goes_to_cato, who: *medics, when: [line medic_is_chided said, line cato_is_shot], until: helper_is_dead or line helper_will_live ago 20, priority: 9, do: [message medic_is_chided to cato, say medic_stops_it to cato hurry]}
  - {id: medic_goes_to_lera, who: *medics, when: [line medic_is_chided said, line lera_is_shot], until: helper_is_dead or line helper_will_live ago 20, priority: 9, do: [message medic_is_chided to lera_sessik, say medic_stops_it to lera_sessik hurry]}

  - {id: hael_must_cross, who: hael, when: [line h_will_go_early ago 10, line v_has_gone_out ago 160, not line h_go_now], priority: 4,
     do: [message h_must_cross to player, go bag hurry, use bag]}
  - {id: voss_remembers_the_ship, who: voss, priority: 20, do: [message v_remembers_the_ship to wick],
     when: [voss_is_loose, not voss.short_of_time, line v_stops_writing ago 200, not line v_stops_writing ago 250, not sees player lately, not line v_has_you within 70]}
  - {id: voss_tries_the_gate, who: voss, when: [is_after_kael, line thread_freight], until: &found not is_after_kael or line v_holds_kael or voss_is_stopped, priority: 20,
     do: [message v_leaves_off_tracing to player, "go 75,6 hurry", {wait: 160, doing: waiting by the freight, facing: se, until: sees kael_davan}, say v_holds_kael to kael_davan hurry, seek player]}
  - {id: voss_tries_the_dock, who: voss, when: [is_after_kael, not line thread_freight], until: *found, priority: 20,
     do: [message v_leaves_off_tracing to player, say v_holds_kael to kael_davan hurry, seek player]}
  - {id: voss_holds_kael, who: voss, when: line v_holds_kael, until: not is_after_kael or voss_is_stopped, priority: 21, repeat: 1,
     do: [wait 4 doing "holding a riveter" s, wait 4 doing "holding a riveter" w, wait 4 doing "holding a riveter" e]}
  - {id: voss_shoots_kael, who: voss, when: [line v_holds_kael ago 72, is_after_kael, sees kael_davan lately], until: voss_is_stopped, priority: 20, do: [message v_shoots_kael to kael_davan]}
  - {id: voss_prefers_you, who: voss, when: [line v_leaves_off_tracing ago 10, is_after_kael, sees player, not line crate_was_kaels], priority: 20,
     do: [message v_prefers_you to kael_davan, message v_prefers_you to player]}
  - {id: voss_has_missed_them, who: voss, when: [is_after_kael, {any: [{count: 2, of: [not line v_holds_kael, line v_stops_writing ago 360]}, {count: 2, of: [line v_holds_kael, not sees kael_davan lately]}]}], priority: 20, do: [message v_has_missed_them to wick]}
  - {id: voss_acquits_kael, who: voss, when: [line crate_was_mine ago 50, not line v_holds_kael], priority: 20, do: [message v_acquits_kael to kael_davan]}
  - {id: kael_is_acquitted, who: kael_davan, when: line v_acquits_kael ago 10, until: line h_this_way, do: [message k_is_acquitted to player]}
  - {id: kael_is_held, who: kael_davan, when: line v_holds_kael, until: line v_prefers_you or line v_shoots_kael or line v_holds_kael ago 100 or line h_this_way, priority: 10,
     do: [message k_is_held to player, wait 100 doing "keeping very still"]}
  - {id: kael_rings_like_a_bell, who: kael_davan, when: [line v_shoots_kael within 2, carries lid], do: [message k_rings_like_a_bell to player]}
  - {id: kael_is_shot, who: kael_davan, when: [line v_shoots_kael within 2, not carries lid, not line h_this_way], priority: 30,
     do: [message k_is_shot to player, message k_is_shot to hael, wait 2400 doing "lying on the floor"]}
  - {id: hael_stays_with_him, who: hael, when: line k_is_shot, priority: 30, do: [seek kael_davan hurry, wait 2400 doing "pressing on a wound"]}

epilogues:
  - {id: after_owning_to_the_crate, prerequisite: [line crate_was_mine, not line v_leaves_off_tracing], text: "{voss.short} believes for the rest of his life that you had his crate. It is why he never went for {kael_davan.short}."}
  - {id: after_two_funerals, endings: riveted, prerequisite: [helper_is_shot, not line helper_will_live], text: "There are two funerals. The other is for having done you a favour."}
  - {id: after_nim_died, prerequisite: [not line helper_will_live, line nim_is_shot], text: "{nim.short} had four hundred in a sock, in tens. Nobody knows whom to send it to."}
  - {id: after_bram_died, prerequisite: [not line helper_will_live, line bram_is_shot], text: "It takes two days for the whole station to hear about {bram.short}. He would have done it in an hour."}
  - {id: after_cato_died, prerequisite: [not line helper_will_live, line cato_is_shot], text: "When they strip {cato.short}'s bunk, they find the other sock."}
  - {id: after_lera_died, prerequisite: [not line helper_will_live, line lera_is_shot], text: "The bar does not open again. {lera_sessik.short} had only ever passed things on."}
  - {id: after_the_helper_ran, prerequisite: line helper_was_out, text: "One rivet was meant for somebody whom {voss.short} took for a friend of yours. It never reached them."}
  - {id: after_the_helper_lived, prerequisite: line helper_will_live, text: "The one whom {voss.short} shot for helping you lives, in a chair, and has never once mentioned it to you."}
