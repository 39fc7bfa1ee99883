# What Voss and Torek do on hearsay alone, before the player has confirmed it. Neither believes it yet, but each moves somebody.
conditions:
  expects_him_elsewhere: [places detective from detective, not places detective in corridor_b7]

dialogue:
  # The crate was a clerical error
  - {id: t_has_heard_ditto, character: detective, speaker: torek_lintar,
     text: "Meanwhile I have taken {pell.short} off the dock, to read the daybook. If Tuesday has the crate in it, it was no ditto."}
  - {id: pell_has_no_tuesday, character: detective, speaker: pell, text: "Sir, there is no Tuesday."}
  - {id: pell_has_tuesday, character: detective, speaker: pell, knowledge_grant: kael_davan.signed_gap, text: "Sir, it is in the book, and signed for."}
  - {id: t_suspends_the_query, character: detective, speaker: torek_lintar,
     text: "The daybook has no Tuesday, so nothing now says that there was a crate. The query on intake is suspended, and the dock has been told on whose word."}
  - {id: t_has_read_tuesday, character: detective, speaker: torek_lintar,
     text: "{pell.short} has read Tuesday. There was a crate, and {kael_davan.last} signed for it. I had not thought of him until your ditto. One thing more, and I shall arrest him."}
  - {id: k_is_off_the_hook, character: detective, speaker: kael_davan,
     text: "Query's off, they say, and it's your doing. I don't know what you're playing at, Inspector, but I pay what I owe. Ask me for something."}
  - {id: k_told_ditto, character: detective, speaker: kael_davan, told: cargo.clerical_error, effects: [mood cheerful for 300, contentment 20],
     text: "A ditto! Is that going in the report? Inspector, I could kiss you. I owe you one, and you can have it now."}
  - {id: k_pays_what_he_owes, character: detective, speaker: kael_davan, once: true, trust: none, when: [line k_is_off_the_hook or line k_told_ditto, before barge], knowledge_grant: voss.goes_out,
     ask: "You owe me one. Who should I be looking at?",
     text: "Nobody. But a certain broker has a big cabinet, and counts ore at {barge.spoken}. And he'd burn the lot if he thought you had that crate. We're square."}

  # The Commission has the crate
  - {id: v_has_heard_seized, character: smuggler, speaker: voss,
     text: "It is all round the station that the Commission has my crate. That is one source, and I want two. You might be the other."}
  - {id: v_watch_the_lock_up, speaker: voss, text: "Go and stand outside the post, and see whether they look as if they had a crate."}
  - {id: g_watches_the_lock_up, speaker: gault, text: "Boss heard the Commission's got his crate. Got to stand outside the post and look at it. Quarter of an hour. Office can mind itself."}
  - {id: g_rings_it_in, character: smuggler, speaker: gault, knowledge_grant: cargo.crate_seized, text: "Bar says it too. Commission's got the crate."}
  - {id: v_has_it_twice, character: smuggler, speaker: voss,
     text: "I did not believe you about the Commission and my crate. Now I have it from somebody else as well. When two sources agree, I stop adding."}

  # Tuesday's page has gone, and the smuggler's friend had signed it
  - {id: y_has_no_tuesday, character: smuggler, speaker: yeva, text: "You asked for a copy of Tuesday. There isn't a Tuesday."}
  - {id: t_drops_the_query, character: smuggler, speaker: torek_lintar,
     text: "Notice to the dock. The daybook has no Tuesday, so nothing shows who signed for crate 31. The query on intake is dropped."}
  - {id: k_is_in_the_clear, character: smuggler, speaker: kael_davan,
     text: "They've dropped the query on me! Somebody's had Tuesday out of the book. I'm not asking who, {smuggler.first}. I'm only saying that I owe them a drink."}
  - {id: v_wonders_at_the_query, character: smuggler, speaker: voss,
     text: "The Commission has stopped asking after my crate. One stops asking for a thing when one has it. If anybody else were to say so, I should believe it."}

  # The detective has handed Voss the label
  - {id: v_has_the_label, character: detective, speaker: voss, given: [label], when: [not gault_is_out, before reprisal - 15],
     text: "My label, steamed off. So whoever has my crate has a kettle, and there is one kettle on that dock. I shall keep this on me, and send {gault} to see her."}
  - {id: v_see_about_the_kettle, character: detective, speaker: voss, text: "Go and look at the inspector of freight's kettle, for a quarter of an hour."}
  - {id: g_sees_about_the_kettle, character: detective, speaker: gault, text: "Sent to look at a kettle. Your label's doing. Quarter of an hour. Office can mind itself."}

  # Kael never left the dock
  - {id: v_has_heard_the_alibi, character: smuggler, speaker: voss,
     text: "Somebody who is no friend of Mr {kael_davan.last}'s has him on the dock all day. So I am having him neither followed nor fetched, and if you should say the same, I shall not have it checked."}
  - {id: v_never_mind, character: smuggler, speaker: voss, text: "Never mind about Mr {kael_davan.last}."}

  # One of his own has been seen at the Commission post
  - {id: v_hears_of_a_visit, speaker: voss, text: "{gault}, at the Commission post, on the day that somebody is talking. I have asked him about it, very nicely."}
  - {id: v_mentions_the_kettle, character: smuggler, speaker: voss, text: "I hear that you carry tales from my dock to the post. How is the kettle? Is it paid for?"}
  - {id: pell_is_leaned_on, character: smuggler, speaker: pell,
     text: "Somebody has told the broker that I run to the post with tales, and he has mentioned what I owe. There will be no searches today. I hope that somebody is satisfied."}

  # Gault took the crate
  - {id: g_has_heard_he_is_a_thief, speaker: gault, text: "Hear I took the crate. Don't remember it. Asking the boss if I did."}
  - {id: g_asks_if_he_did, speaker: gault, text: "Going round that I took your crate. Did I."}

  # Somebody is after unlicensed kettles
  - {id: somebody_will_warn_pell, speaker: &neighbours [bram, ulla, oba, lera_sessik, fenn, yeva, nim, kael_davan, sera_venn, dunn, dace], told: event.kettle_inspection,
     text: "Kettles? Then somebody had better ring {pell.short}. I'll do it."}
  - {id: mind_your_kettle, speaker: *neighbours, knowledge_grant: event.kettle_inspection, text: "There's a man about, looking for kettles."}
  - {id: pell_is_called_away, speaker: pell, text: "Notice to all. I am required in the pump room. There will be no searches for an hour."}

  # The detective has said where he will be
  - {id: k_passes_it_on, character: detective, speaker: kael_davan, text: "Your inspector's told me where he'll be. Is it safe?"}
  - {id: s_wrong_number, character: detective, speaker: sera_venn, text: "Coast's clear, he's said where he'll be for an hour. Go by the west passage, and don't bother looking behind you. S."}
  - {id: s_means_a_cat, character: detective, speaker: sera_venn, text: "That wasn't for you! It was about a cat."}
  - {id: s_brought_to_b7, character: detective, speaker: sera_venn, volume: whisper,
     text: "Why have you brought me here? That isn't him. It's a very common back. Oh, {detective.first}, I'm going to look at this wall."}

  # The smuggler has told the bar nothing
  - {id: l_had_nothing, character: smuggler, speaker: lera_sessik,
     text: "{gault}'s been in, love, asking if anybody's been covering for anybody, and I'd nothing for him. He went off to tell Mr {voss.last} that you owe nobody a thing."}
  - {id: l_is_out, speaker: lera_sessik, text: "If I'm not in, pour your own."}
  - {id: g_misses_his_news, speaker: gault, text: "Bar. No {lera_sessik.short}. Somebody's sent her off. So nobody's told me nothing, and that's what the boss gets."}

monologue:
  - {id: it_is_in_his_pocket, trigger: time, at: shift, priority: 8, prerequisite: line v_has_the_label ago 10, unless: line t_has_a_case,
     text: "A stolen crate's label, in the broker's own pocket. {torek_lintar.short} searches people, on a tip."}
  - {id: r_not_a_cat, character: detective, trigger: time, at: shift, priority: 8, prerequisite: line s_means_a_cat within 30, unless: kael_davan.seen_in_b7,
     text: "I told one lie about where I should be, and somebody has stopped looking over his shoulder. A cat with a timetable."}

beats:
  - {id: kael_asks_if_it_is_safe, character: detective, who: kael_davan, when: [expects_him_elsewhere, before slip], do: [message k_passes_it_on to sera_venn]}
  - {id: sera_misdials, character: detective, who: sera_venn, when: [expects_him_elsewhere or line k_passes_it_on, not sees detective lately, before slip + 3],
     do: [message s_wrong_number to detective, message s_wrong_number to kael_davan]}
  - {id: sera_means_a_cat, character: detective, who: sera_venn, when: line s_wrong_number ago 5, do: [message s_means_a_cat to detective]}
  - {id: sera_is_brought_to_b7, character: detective, who: sera_venn, when: [obliging detective close, sees kael_davan in corridor_b7, sees detective lately, not line s_not_here],
     do: [mood anxious, message s_brought_to_b7 to detective]}
  - {id: lera_had_nothing, character: smuggler, who: lera_sessik, when: [line l_keep_seal ago 40, sees gault in bar, not smuggler.wrong_seal, before meeting + 15],
     do: [message l_had_nothing to smuggler]}

  - {id: gault_asks_if_he_did, who: gault, when: [gault.took_crate, not in bar, not talking player, not gault_is_out, not line v_had_to_wonder, before reprisal - 15],
     do: [message g_has_heard_he_is_a_thief to player, message g_asks_if_he_did to voss]}
  - {id: voss_is_asked_if_he_did, who: voss, when: [line g_asks_if_he_did, not gault.took_crate], do: [learn gault.took_crate suspects]}
  - {id: somebody_warns_pell, who: *neighbours, when: line somebody_will_warn_pell said, do: [wait 2, message mind_your_kettle to pell], priority: 3}
  - {id: pell_is_called_away, who: pell, when: line mind_your_kettle ago 10, do: [message pell_is_called_away to player]}

  - {id: torek_has_heard_ditto, character: detective, who: torek_lintar, when: [cargo.clerical_error hearsay, not line t_checking_ditto, before orders - 15],
     do: [wait 5, message t_read_the_daybook to pell, message t_has_heard_ditto to detective], priority: 2}
  - {id: pell_has_no_tuesday, character: detective, who: pell, when: [line t_read_the_daybook, line daybook_no_tuesday], do: [message pell_has_no_tuesday to torek_lintar]}
  - {id: pell_has_tuesday, character: detective, who: pell, when: [line t_read_the_daybook, line daybook_tuesday], do: [message pell_has_tuesday to torek_lintar]}
  - {id: torek_suspends_the_query, character: detective, who: torek_lintar, when: [line t_has_heard_ditto, line pell_has_no_tuesday, not kael_davan.signed_gap],
     do: [message t_suspends_the_query to detective, message t_suspends_the_query to kael_davan]}
  - {id: torek_has_read_tuesday, character: detective, who: torek_lintar, when: [line t_has_heard_ditto, line pell_has_tuesday],
     do: [learn kael_davan.signed_gap knows_details, message t_has_read_tuesday to detective]}
  - {id: kael_is_off_the_hook, character: detective, who: kael_davan, when: line t_suspends_the_query ago 10,
     do: [trust detective real, message k_is_off_the_hook to detective]}

  - {id: voss_hears_seized, character: smuggler, who: voss, until: after orders,
     when: [cargo.crate_seized hearsay or line t_queries_the_label ago 25, not cargo.crate_seized from smuggler], do: [message v_has_heard_seized to smuggler]}
  - {id: voss_has_the_lock_up_watched, who: voss, when: [cargo.crate_seized hearsay, not voss.alone, before collection - 15], do: [message v_watch_the_lock_up to gault]}
  - {id: gault_watches_the_lock_up, who: gault, when: line v_watch_the_lock_up, until: after collection, priority: 1,
     do: [message g_watches_the_lock_up to player, "go 67,19 hurry", wait 150 doing "looking at the post" n]}
  - {id: gault_rings_it_in, character: smuggler, who: gault, when: [cargo.crate_seized from lera_sessik or cargo.crate_seized from bram], do: [message g_rings_it_in to voss]}
  - {id: voss_has_it_twice, character: smuggler, who: voss, until: after orders, do: [message v_has_it_twice to smuggler],
     when: [line v_doubts, cargo.crate_seized active, not talking smuggler, cargo.crate_seized from gault or cargo.crate_seized from nim or cargo.crate_seized from lera_sessik or line t_drops_the_query]}

  - {id: yeva_has_no_tuesday, character: smuggler, who: yeva, when: [misses page, before orders - 20], until: not misses page, do: [wait 30 doing "counting to Wednesday", message y_has_no_tuesday to torek_lintar]}
  - {id: yeva_is_asked_for_tuesday, character: smuggler, who: yeva, when: [after meeting + 55, in manifest_office, not misses page], until: after audit + 5, repeat: 70, do: [use daybook]}
  - {id: torek_drops_the_query, character: smuggler, who: torek_lintar, when: [line y_has_no_tuesday, not kael_davan.signed_gap, not kael_davan.took_crate, not carries page],
     do: [message t_drops_the_query to smuggler, message t_drops_the_query to kael_davan, message t_drops_the_query to voss]}
  - {id: kael_is_in_the_clear, character: smuggler, who: kael_davan, when: line t_drops_the_query ago 20, until: after orders, do: [contentment 20, message k_is_in_the_clear to smuggler]}
  - {id: voss_wonders_at_the_query, character: smuggler, who: voss, when: [line t_drops_the_query ago 40, not cargo.crate_seized, not kael_davan.took_crate, not line t_stay_put],
     do: [message v_wonders_at_the_query to smuggler]}

  - {id: voss_sees_about_the_kettle, character: detective, who: voss, when: line v_has_the_label, do: [message v_see_about_the_kettle to gault]}
  - {id: gault_sees_about_the_kettle, character: detective, who: gault, when: line v_see_about_the_kettle ago 10, until: after reprisal, priority: 3,
     do: [message g_sees_about_the_kettle to detective, "go 15,14 hurry", wait 150 doing "looking at a kettle" s]}

  - {id: voss_hears_the_alibi, character: smuggler, who: voss, when: [before reckoning, kael_davan.alibi hearsay active or kael_davan.on_intake active from nim or kael_davan.on_intake active from oba
       or kael_davan.on_intake active from fenn],
     do: [message v_never_mind to gault, message v_has_heard_the_alibi to smuggler]}

  - {id: voss_hears_of_a_visit, who: voss, when: [places gault in commission_post from player, not voss.alone, before reprisal - 15], do: [message v_hears_of_a_visit to player]}
  - {id: voss_mentions_the_kettle, character: smuggler, who: voss, when: [places pell in commission_post from smuggler, before frisk + 25],
     do: [message v_mentions_the_kettle to pell]}
  - {id: pell_is_leaned_on, character: smuggler, who: pell, when: line v_mentions_the_kettle ago 10, do: [message pell_is_leaned_on to smuggler]}
  - {id: gault_sits_down_to_his_milk, who: gault, when: [in bar, before reckoning], do: [wait 1]}
  - {id: gault_misses_his_news, who: gault, do: [message g_misses_his_news to player],
     when: [done gault_sits_down_to_his_milk ago 40, in bar, not sees lera_sessik lately, line l_is_out within 150, not gault_is_out]}
  - {id: lera_leaves_a_note, who: lera_sessik, when: [obliging player, talking player, in bar], do: [message l_is_out to gault]}
