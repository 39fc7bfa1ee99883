# The last scene. At the time called `orders`, Voss or Torek acts on the ending that he would then choose.
# Everyone at the gate acts on the orders that reached them.
dialogue:
  - {id: h_tells_kael_of_the_pump, speaker: hael, text: "Don't shout. {gault.short} had me tied to a pump. I'm out, and I'm whole."}
  - {id: k_has_heard_of_the_pump, speaker: kael_davan, when: not line k_offers_his_hand,
     text: "She's told me about the pump. I was logging freight. She says you're the one she called. I haven't got a joke for it."}
  - {id: k_gate_her_wrists, speaker: kael_davan, once: true, when: line h_tells_kael_of_the_pump,
     text: "Have you seen her wrists? She keeps pulling her cuffs down. If you'd not been listening, she'd be there yet."}
  - {id: k_greet_shaken, speaker: kael_davan, greeting: true, repeat: true, when: [in gate, line h_tells_kael_of_the_pump],
     text: "A pump. I keep thinking about it. I'm not letting her out of my sight till there's a goat in it."}
  - {id: k_greet_as_freight, speaker: kael_davan, greeting: true, repeat: true,
     when: [in gate, line h_go_now, not line h_tells_kael_of_the_pump], text: "Don't talk to me, I'm cargo."}
  - {id: k_greet_going, speaker: kael_davan, greeting: true, repeat: true,
     when: [in gate, line k_not_back or line kd_crate, not line h_tells_kael_of_the_pump, not line h_go_now],
     text: "Well, there she is. That's what a crate buys. Evens I'm sick before I'm even on it."}
  - id: k_greet_queue
    speaker: kael_davan
    greeting: true
    repeat: true
    when: [in gate, not line k_not_back, not line kd_crate, not line h_tells_kael_of_the_pump, not line h_go_now]
    text: I'm only looking at the ship. With a bag. It's a hobby.

  # Voss's orders
  - id: v_order_fetch
    character: smuggler
    speaker: voss
    once: true
    when: judges given_up
    text: Mr {kael_davan.last} is at the gate with something of mine. Bring them both back.
  - id: v_order_crane
    character: smuggler
    speaker: voss
    once: true
    when: judges named_informer
    text: One more crate, Mr {kael_davan.last}, before you go off. It is under the crane.
  - id: v_order_liar
    character: smuggler
    speaker: voss
    once: true
    when: judges caught_lying or judges caught_thieving
    text: I have been lied to about Mr {kael_davan.last}. Try the gate, and bring him back.
  - id: v_order_balanced
    character: smuggler
    speaker: voss
    once: true
    when: judges paid_his_fare or judges vouched
    text: The book balances. Take the evening off.
  - id: v_order_burn
    character: smuggler
    speaker: voss
    once: true
    when: judges got_him_out
    text: The Commission has the crate. Stay here. We have things to burn.
  - id: v_order_him
    character: smuggler
    speaker: voss
    once: true
    when: judges covered
    text: Watch the gate. Anyone may leave who does not work for me.
  - id: v_order_both
    character: smuggler
    speaker: voss
    once: true
    when: judges said_nothing
    text: Watch the gate. Nobody on whom I have a file is to leave.
  - id: v_order_gault
    character: smuggler
    speaker: voss
    once: true
    when: judges framed_gault
    text: Come and be paid off, {gault}. I shall be under the crane.
  - id: v_order_folder
    character: smuggler
    speaker: voss
    once: true
    when: judges no_hold
    text: Never mind the gate. I have nothing to stop them with. Look under things.
  - id: v_order_tipped_off
    character: detective
    speaker: voss
    once: true
    when: judges told_voss
    text: The Commission has been so good as to mention Mr {kael_davan.last}. He is at the gate. Bring him back.
  - id: g_fetch
    speaker: gault
    when: line v_order_fetch or line v_order_liar or line v_order_tipped_off
    text: "{kael_davan.last}. Mr {voss.last} says unpack."
  - id: g_only_her
    character: smuggler
    speaker: gault
    when: line v_order_him
    text: She can go. You're seeing her off.
  - id: g_neither
    character: smuggler
    speaker: gault
    when: line v_order_both
    text: Not today. Either of you.

  # Jun's last word. A line that opens a conversation has no `after`, or she could answer before he had finished.
  - id: k_gate_fetched
    character: smuggler
    speaker: kael_davan
    text: You came. Well, that's that. Somebody's had a word with {voss}. I keep going through who, and stopping.
  - id: k_gate_half
    character: smuggler
    speaker: kael_davan
    text: >-
      You came. {gault} says one of us. She says then neither. Tell her, {smuggler}. She's heard that you're the
      sensible one.
  - id: k_gate_neither
    character: smuggler
    speaker: kael_davan
    text: "{smuggler.last}. {gault} says not today. So we only came to look at it. It's a nice ship, isn't it?"
  - id: k_gate_clear
    character: smuggler
    speaker: kael_davan
    text: You came. I had five each way. No {gault}, either, and you can't miss the hat. What did you tell {voss}?
  - id: k_gate_detained
    character: smuggler
    speaker: kael_davan
    text: It's the Commission, of all people. I'd have given you a hundred to one. Who'd talk to the Commission?
  - id: k_gate_stranded
    character: smuggler
    speaker: kael_davan
    text: Somebody's been in our bag. Three years' planning, and it's a pickpocket. You haven't heard anything?
  - id: gate_no_idea
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_detained or line k_gate_stranded
    ask: I can't think who'd do it.
    text: No. Nor can I. I'm being very careful not to.
    effects: end
  - id: gate_for_your_good
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_detained or line k_gate_stranded
    ask: At least you're still here.
    text: Yes. There's that. You've had that ready, haven't you?
    effects: end
  - id: gate_watched_it_go
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_clear
    ask: Go on. I'll stay till she's out of sight.
    text: She pulls to the left. Look left.
    effects: close
  - id: k_come_on
    speaker: kael_davan
    text: That's us. Go on, you first.
  - id: k_looks_back
    character: smuggler
    speaker: kael_davan
    text: Made the airlock. You owe me five.
  - id: gate_owed
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_clear
    prerequisite: line say_i_lost_it
    ask: That I lost it. You owe me four years.
    text: "{smuggler}. That's not... I'll send it. It may have to be in goats."
    effects: close
  - id: gate_boast
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_clear
    prerequisite: line v_believes or line v_has_it_twice
    ask: That the Commission has his crate. He's burning things.
    text: Oh, that's lovely. Six years, and I thought that I was the liar. Thank you, {smuggler}.
    effects: close
  - id: gate_light
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_clear
    ask: Nothing much. Go on, you're holding up the queue.
    text: Nothing much. Right. You always did lie like a first-week hand.
    effects: close
  - id: gate_write
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_clear
    ask: Write to me. This time, tell me things.
    text: Everything. You'll be sick of it. You'll get what I had for lunch.
    effects: close
  - id: gate_held
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_clear
    ask: (Hold on to him.)
    text: Mind the bag. All right. All right. Evens I get as far as the airlock.
    effects: close
  - id: gate_owned
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_fetched
    prerequisite: line say_leaving or line say_he_took_it or line say_retract
    ask: It was me.
    text: Yes. That's where I kept stopping.
    effects: end
  - id: gate_denied
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_fetched
    prerequisite: line say_leaving or line say_he_took_it or line say_retract
    ask: It must have been the sweeper.
    text: The sweeper. Of course it was. Sorry, {smuggler}. For a moment there, I thought... Sorry.
    effects: end
  - id: gate_tried
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_fetched
    prerequisite: line say_alibi
    unless: line say_leaving or line say_he_took_it or line say_retract
    ask: I lied for you. He knew.
    text: Then he's got you as well. Oh, {smuggler}. That was the one thing I was trying not to do.
    effects: end
  - id: gate_sent_her
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_half
    ask: Get on the ship, {hael.short}. I'll look after him.
    text: There, you see? I'm to be looked after. Go on, love. Go on. Don't turn round.
    effects: end
  - id: gate_next_ship
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_half or line k_gate_neither
    ask: There'll be another ship. There'll be another crate.
    text: Nineteen days. I wouldn't give odds on it. I'd take them, from you.
    effects: end
  - id: gate_monday
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_fetched or line k_gate_neither
    ask: I'll see you on Monday, then.
    text: You will. Anyone who wants me, I'm on the dock until {sailing.spoken}.
    effects: end
  - id: gate_saw_it_go
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_fetched or line k_gate_half or line k_gate_neither or line k_gate_stranded
    ask: Let's at least watch it go.
    text: Might as well. We've paid for the view.
    effects: close
  - id: gate_bag
    character: smuggler
    speaker: kael_davan
    choice: last_word
    when: line k_gate_fetched or line k_gate_half or line k_gate_neither
    ask: (Pick up her bag.)
    text: Thanks. It isn't heavy. That's everything she's got, and it isn't heavy.
    effects: end
  - id: h_gate
    character: smuggler
    speaker: hael
    text: "{smuggler}. He's late. He is never late. Have you seen him?"
  - id: gate_go_alone
    character: smuggler
    speaker: hael
    choice: last_word
    when: line h_gate
    ask: Get on the ship. Don't wait for him.
    text: Why would you say that? {smuggler}. Why would you say that?
    effects: end
  - id: gate_coming
    character: smuggler
    speaker: hael
    choice: last_word
    when: line h_gate
    ask: He'll be along.
    text: Yes. Thank you. He always said that you'd tell me the truth.
    effects: end

  # Torek's circulars
  - id: t_circular_staff
    character: detective
    speaker: torek_lintar
    when: judges caught_covering
    text: >-
      All staff. One: {sera_venn.last} and {detective} are suspended from {sailing.spoken}. Two: there will be no
      collection.
  - id: t_circular_witness
    character: detective
    speaker: torek_lintar
    when: judges turned_kael
    text: All staff. {kael_davan.initial}. {kael_davan.last} is a witness, and is not to board anything.
  - id: t_circular_davan
    speaker: torek_lintar
    when: judges reported_both or judges shielded_sera or judges handed_over
    text: All staff. {dunn} will detain {kael_davan.initial}. {kael_davan.last} at the gate. She may sit down afterwards.
  - id: t_circular_runner
    character: detective
    speaker: torek_lintar
    when: judges wrong_name
    text: All staff. {smuggler.initial}. {smuggler.last}, runner, is to be picked up for crate 31.
  - id: t_circular_venn
    character: detective
    speaker: torek_lintar
    when: [sera_must_go, not judges caught_covering]
    text: >-
      All staff. {sera_venn.initial}. {sera_venn.last} will hand in her tool roll at {sailing.spoken}. Code 4471 is
      withdrawn.
  - id: t_circular_broker
    character: detective
    speaker: torek_lintar
    when: judges took_voss
    text: All staff. {voss.initial}. {voss.last}, broker, is in custody. The post has closed a case!
  - id: t_circular_roake
    character: detective
    speaker: torek_lintar
    when: judges false_report or detective.took_blame
    text: All staff. {detective} will hand in his card at {sailing.spoken}. His heater is available.
  - id: dunn_detains
    speaker: dunn
    text: Mr {kael_davan.last}? I'm to ask you to come with me. Not fast, if it's all the same to you.
  - id: k_detained
    speaker: kael_davan
    after: dunn_detains
    text: Of course. {hael}, take the bag. No, take it. It's got both our socks in.

  # Roake's last word. She says her piece, and only then opens the conversation.
  - id: s_gate
    character: detective
    speaker: sera_venn
    text: There you are. I didn't know if you'd stay for this part.
  - id: s_gate_hurt
    character: detective
    speaker: sera_venn
    text: Oh. It's you. I did get the circular, if that's what you came to see.
  - {id: s_came_to_say, character: detective, speaker: sera_venn, after: s_gate, when: [line h_aboard, before last_word],
     text: "They're aboard, behind some ore. I tried sitting in the lock shop, and I cut the same key four times."}
  - id: s_gate_gone
    character: detective
    speaker: sera_venn
    after: [s_gate, s_gate_hurt]
    when: line h_aboard
    text: They're aboard, behind some ore. I'm only here so that it looks as if there's someone to wave to.
  - id: s_gate_stranded
    character: detective
    speaker: sera_venn
    after: [s_gate, s_gate_hurt]
    when: [line h_no_tickets, not line h_found_them]
    text: Somebody's been in her bag. It was behind my code, {detective.first}. Who else had my code?
  - id: s_gate_hat
    character: detective
    speaker: sera_venn
    after: [s_gate, s_gate_hurt]
    when: sees gault in gate
    text: That's the broker's man. How did the broker know? I only told one person, and he's a policeman.
  - id: s_gate_broker
    character: detective
    speaker: sera_venn
    after: [s_gate, s_gate_hurt]
    when: line t_circular_broker
    text: The broker! {torek_lintar} put an exclamation mark in a circular. And look, nobody's watching the door.
  - id: s_gate_sitting
    character: detective
    speaker: sera_venn
    after: [s_gate, s_gate_hurt]
    when: [line t_circular_davan, sees dunn doing "sitting down"]
    text: The corporal's meant to be stopping him, and she's taken her boots off. Did you do that?
  - id: s_gate_staff
    character: detective
    speaker: sera_venn
    after: s_gate
    when: line t_circular_staff
    text: >-
      Suspended, the pair of us. You lied to {torek_lintar} for me, and you're so bad at it. Look, though. They're
      nearly through.
  - id: s_gate_witness
    character: detective
    speaker: sera_venn
    after: [s_gate, s_gate_hurt]
    when: line t_circular_witness
    text: They're handing the tickets back. She's to have papers, he says. Is she, {detective.first}? For how long?
  - id: s_gate_both
    character: detective
    speaker: sera_venn
    after: [s_gate, s_gate_hurt]
    when: [line t_circular_davan, line t_circular_venn]
    text: Him, and me, and they'll have her by morning. It's all true, of course. I keep trying to find a bit that isn't.
  - id: s_gate_davan
    character: detective
    speaker: sera_venn
    after: s_gate
    when: [line t_circular_davan, not line t_circular_venn, line s_confesses]
    text: You kept me out of it, and gave them him. I'd have had it the other way round. You might have asked.
  - id: s_gate_davan_unasked
    character: detective
    speaker: sera_venn
    after: s_gate
    when: [line t_circular_davan, not line t_circular_venn, not line s_confesses]
    text: That's your report, isn't it, with the corporal. So you know he wasn't on the dock. And you never said.
  - id: s_gate_runner
    character: detective
    speaker: sera_venn
    after: [s_gate, s_gate_hurt]
    when: line t_circular_runner
    text: >-
      They're going to get away. And {smuggler.name}'s going to pay for it, and I'm not going to say a word. Look at
      us.
  - id: s_gate_venn
    character: detective
    speaker: sera_venn
    after: [s_gate, s_gate_hurt]
    when: [line t_circular_venn, not line t_circular_witness, not line t_circular_davan, not line t_circular_runner]
    text: Sacked, then. But they're nearly through. It's not a bad price. I'd have gone higher.
  - id: s_gate_card
    character: detective
    speaker: sera_venn
    after: s_gate
    when: line t_circular_roake
    text: Your card! I saw the circular. Was that for me? Don't say. They're nearly through, look.
  - id: s_gate_clear
    character: detective
    speaker: sera_venn
    after: s_gate
    when:
      - not line t_circular_staff
      - not line t_circular_witness
      - not line t_circular_davan
      - not line t_circular_runner
      - not line t_circular_venn
    text: Nothing from {torek_lintar}. I keep listening for it. They're nearly through, and nobody's coming, are they?
  - id: s_gate_sacked_too
    character: detective
    speaker: sera_venn
    after: [s_gate_witness, s_gate_runner]
    when: [line t_circular_venn, not line s_gate_hurt]
    text: And I'm sacked, did you see? I got a circular to myself.
  - id: s_gate_your_turn
    character: detective
    speaker: sera_venn
    text: Say something, {detective.first}. I've run out.
  - id: s_gate_you_said
    character: detective
    speaker: sera_venn
    text: "\"Your name stays out of it.\" I'm not making a point. I just keep hearing you say it."
  - id: gate_named_her
    character: detective
    speaker: sera_venn
    choice: last_word
    when: line s_gate_hurt
    prerequisite: line ours_sera
    ask: I gave him your name. I had promised, and I gave it.
    text: Yes. I'd been hoping it was {dace}. Well, that's one each. Mine had biscuits in.
    effects: end
  - id: gate_too_slow
    character: detective
    speaker: sera_venn
    choice: last_word
    when: line s_gate_hurt
    unless: line ours_sera
    ask: It didn't come from my report. I ought to have stopped it.
    text: It was my code, when all's said. It was nice, though, being kept out of it. While it lasted.
    effects: end
  - id: gate_tea
    character: detective
    speaker: sera_venn
    choice: last_word
    when: line s_gate or line s_gate_hurt
    ask: Will there be tea tomorrow?
    text: I don't know. Ask me tomorrow. That's not a no, it's just all I've got.
    effects: end
  - id: gate_sorry
    character: detective
    speaker: sera_venn
    choice: last_word
    when: line s_gate or line s_gate_hurt
    ask: I'm sorry, {sera_venn}.
    text: Don't. I had one ready, and now it'll look like copying.
    effects: end
  - id: gate_transfer
    character: detective
    speaker: sera_venn
    choice: last_word
    when: line s_gate or line s_gate_hurt
    ask: I shall be asking for a transfer.
    text: Oh. Yes. Well, wherever it is, don't eat in the cupboard.
    effects: end
  - id: gate_saw_it_out
    character: detective
    speaker: sera_venn
    choice: last_word
    when: [line s_gate or line s_gate_hurt, in gate]
    ask: Let's stay until the ship has gone.
    text: Yes. Let's. It shakes the whole deck, you'll hate it.
    effects: close
  - id: gate_stood
    character: detective
    speaker: sera_venn
    choice: last_word
    when: [line s_gate or line s_gate_hurt, in gate]
    ask: (Stand with her, and watch the door.)
    text: I oiled that, you know. It won't make a sound.
    effects: end

beats:
  - {id: hael_tells_kael_of_the_pump, who: hael, when: hael.freed, do: [message h_tells_kael_of_the_pump to kael_davan]}
  - {id: kael_hears_of_the_pump, who: kael_davan, when: line h_tells_kael_of_the_pump ago 15,
     do: [message k_has_heard_of_the_pump to player]}
  - id: jun_has_answered
    character: smuggler
    who: smuggler
    when:
      - line v_knows_better or line say_informer or line say_leaving or line say_i_lost_it or line v_doubts
        or line v_believes or line say_he_took_it or line say_no_idea or line v_has_his_answers or line v_found_label
    do:
      - learn event.last_answer
  - id: roake_has_reported
    character: detective
    who: detective
    when: line ours_sera or line ours_dace or line t_knows_better or line t_takes_it or line ours_blank or line ours_unknown
    do:
      - learn event.last_answer
  # Someone who never found out has no reason to go to the gate, unless a scheme of hers has set things moving. A late answer leaves no time to.
  - id: jun_goes_home
    character: smuggler
    who: smuggler
    when: [event.last_answer, not line v_is_coming, not line v_found_label, not line v_has_his_answers, not kael_davan.seen_in_b7, not kael_davan.exit_attempt]
    do:
      - end
  - id: roake_goes_home
    character: detective
    who: detective
    when: [event.last_answer, not line v_is_coming, not kael_davan.seen_in_b7, not kael_davan.exit_attempt]
    do:
      - end
  - id: voss_is_kept_waiting
    character: smuggler
    who: voss
    when: [after orders, not event.last_answer]
    do:
      - learn event.overdue
  - id: torek_is_kept_waiting
    character: detective
    who: torek_lintar
    when: [after orders, not event.last_answer]
    do:
      - learn event.overdue
  - id: voss_hears_late
    character: smuggler
    who: voss
    when: [event.overdue, event.last_answer]
    do:
      - decide
      - end
  - id: torek_hears_late
    character: detective
    who: torek_lintar
    when: [event.overdue, event.last_answer, not line w_has_a_lien or line w_has_lifted_it, not voss.exposed or line t_sworn or line t_unsworn]
    do:
      - decide
      - end
  # Orders are not taken back, so that the gate and the ending agree.
  - id: minds_are_made_up
    who: [voss, torek_lintar]
    when: [after orders, not voss.exposed or line t_sworn or line t_unsworn]
    do:
      - decide
  - id: voss_gives_orders
    character: smuggler
    who: voss
    when: [after orders, not line t_stay_put, not line t_holding_gault]
    do:
      - message v_order_gault to gault
      - message v_order_folder to gault
      - message v_order_fetch to gault
      - message v_order_crane to kael_davan
      - message v_order_liar to gault
      - message v_order_balanced to gault
      - message v_order_burn to gault
      - message v_order_him to gault
      - message v_order_both to gault
  - id: voss_acts_on_a_tip
    character: detective
    who: voss
    when: [after orders, judges told_voss, not line t_stay_put, not line t_holding_gault]
    do:
      - message v_order_tipped_off to gault
  - id: gault_goes_to_the_crane
    character: smuggler
    who: gault
    when: line v_order_gault
    priority: 5
    do:
      - go 22,4
      - wait 300 doing "looking for a crate" n
  - id: gault_goes_to_the_gate
    who: gault
    when: line v_order_fetch or line v_order_liar or line v_order_him or line v_order_both or line v_order_tipped_off
    priority: 3
    do:
      - go 80,7 hurry
      - {wait: 200, doing: watching the queue, facing: w, until: [after last_word - 2, sees kael_davan in gate]}
      - say g_fetch to kael_davan
      - say g_only_her to kael_davan
      - say g_neither to kael_davan
      - wait 200 doing "watching the queue" w
  - id: kael_is_called_back
    character: smuggler
    who: kael_davan
    when: line v_order_crane
    until: line dunn_detains
    priority: 7
    do:
      - go 22,4
      - wait 300 doing "looking for a crate" n
  - id: kael_is_fetched
    character: smuggler
    who: kael_davan
    when: [in gate, after last_word, sees smuggler in gate, line g_fetch, not line k_gate_clear]
    priority: 2
    do:
      - converse smuggler with k_gate_fetched
  - id: kael_must_stay
    character: smuggler
    who: kael_davan
    when: [in gate, after last_word, sees smuggler in gate, line g_only_her, not line k_gate_clear]
    priority: 2
    do:
      - converse smuggler with k_gate_half
  - id: kael_is_turned_back
    character: smuggler
    who: kael_davan
    when: [in gate, after last_word, sees smuggler in gate, line g_neither, not line k_gate_clear]
    priority: 2
    do:
      - converse smuggler with k_gate_neither
  - id: kael_says_goodbye
    character: smuggler
    who: kael_davan
    when:
      - in gate
      - after last_word
      - sees smuggler in gate
      - not line v_order_crane
      - not sees gault
      - not knife_is_loose
      - not line h_no_tickets or line h_found_them
    until: line g_fetch or line g_only_her or line g_neither or line dunn_detains
    priority: 2
    do:
      - say k_gate_her_wrists to smuggler
      - converse smuggler with k_gate_clear
  - id: kael_is_detained
    character: smuggler
    who: kael_davan
    when: [after last_word, sees smuggler in gate, line dunn_detains]
    priority: 3
    do:
      - converse smuggler with k_gate_detained
  - id: kael_is_stranded
    character: smuggler
    who: kael_davan
    when: [in gate, after last_word, sees smuggler in gate, line h_no_tickets, not line h_found_them]
    priority: 3
    do:
      - converse smuggler with k_gate_stranded
  # They go through the airlock after the last word, or at the last moment, if nobody has stopped them.
  - id: kael_boards
    who: kael_davan
    when:
      - in gate
      - after sailing - 8 or line gate_owed or line gate_boast or line gate_light or line gate_write or line gate_held
        or line gate_watched_it_go
      - not line h_no_tickets or line h_found_them
    until: line g_fetch or line g_only_her or line g_neither or line dunn_detains or line t_circular_witness
      or line v_order_crane
    priority: 6
    do:
      - message k_come_on to hael
      - go 76,2 hurry
      - wait 4 doing "looking back" s
      - message k_looks_back to smuggler
      - depart
  - id: hael_boards
    who: hael
    when: [in gate, carries tickets, carries papers, line k_come_on]
    priority: 6
    do:
      - go 77,2 hurry
      - depart
  - id: jun_has_seen_them_off
    character: smuggler
    who: smuggler
    when: [line k_looks_back, line gate_owed or line gate_held]
    do:
      - end
  - id: hael_waits
    character: smuggler
    who: hael
    when: [in gate, after last_word, sees smuggler in gate, not line x_kael_queues, not sees kael_davan,
           not line k_come_on]
    priority: 2
    do:
      - converse smuggler with h_gate
  - id: torek_sends_round
    character: detective
    who: torek_lintar
    when: after orders
    do:
      - message t_circular_roake to detective
      - message t_circular_roake to sera_venn
      - message t_circular_staff to detective
      - message t_circular_staff to sera_venn
      - message t_circular_witness to detective
      - message t_circular_witness to sera_venn
      - message t_circular_witness to kael_davan
      - message t_circular_davan to detective
      - message t_circular_davan to sera_venn
      - message t_circular_davan to dunn
      - message t_circular_runner to detective
      - message t_circular_runner to sera_venn
      - message t_circular_venn to detective
      - message t_circular_venn to sera_venn
  - id: torek_acts_on_a_tip
    character: smuggler
    who: torek_lintar
    when: [after orders, judges handed_over]
    do:
      - message t_circular_davan to dunn
  - id: dunn_sits_it_out
    who: dunn
    when: [line t_circular_davan, dunn.squared]
    priority: 1
    do:
      - go 81,6
      - wait 300 doing "sitting down" e
  - id: dunn_does_her_duty
    who: dunn
    when: [line t_circular_davan, after last_word - 3, not dunn.squared]
    do:
      - say dunn_detains to kael_davan
      - wait 200 doing "holding an elbow"
  - id: sera_has_a_last_word
    character: detective
    who: sera_venn
    when: [in gate, after last_word, sees detective in gate, not knife_is_loose, not line s_promise or not line t_circular_venn]
    priority: 3
    do:
      - say s_gate to detective
      - converse detective with s_gate_your_turn
  - id: sera_was_promised
    character: detective
    who: sera_venn
    when: [in gate, after last_word, sees detective in gate, line s_promise, line t_circular_venn]
    priority: 3
    do:
      - say s_gate_hurt to detective
      - converse detective with s_gate_you_said
