# What is said to the smuggler, in the order of the shift.
dialogue:
  # Two favours and a joke
  - id: k_hello
    character: smuggler
    speaker: kael_davan
    text: "{smuggler.last}. On time and upright. I owe {bram} five."
  - id: k_gloves
    character: smuggler
    speaker: kael_davan
    after: k_hello
    text: Here, have my gloves. The good ones. They've started to pinch.
    effects: hand gloves to smuggler
  - id: k_crate
    character: smuggler
    speaker: kael_davan
    after: k_gloves
    text: Your bearings are on the floor there. Put a seal on them and try to look bored.
  - id: k_greet_early
    character: smuggler
    speaker: kael_davan
    greeting: true
    repeat: true
    when: [before slip - 1, not smuggler.asked_about_kael_davan or line k_heard_you_asking]
    text: Intake. We take things in. What can I lose for you?
  - id: k_ask_gloves
    character: smuggler
    speaker: kael_davan
    once: true
    prerequisite: line k_gloves
    unless: kael_davan.seen_in_b7
    ask: You love these gloves.
    text: I've loved a lot of things. Wear them, you've got hands like a burglar.
  - id: k_ask_darts
    character: smuggler
    speaker: kael_davan
    once: true
    unless: kael_davan.seen_in_b7
    ask: Darts on Thursday?
    text: Thursday. Tell you what, find a partner who can count, just in case.
  - id: k_ask_all_right
    character: smuggler
    speaker: kael_davan
    once: true
    prerequisite: kael_davan.behavior_change
    unless: kael_davan.seen_in_b7
    ask: You all right? You look like a bad docket.
    text: It's {oba.short}'s broth. Two to one I live.
  - id: pell_seal
    character: smuggler
    speaker: pell
    volume: shout
    text: "{smuggler.last}! I do not see today's seal on that crate. Stand away from it."
    knowledge_grant: smuggler.careless
  - id: pell_opens
    character: smuggler
    speaker: pell
    after: pell_seal
    text: Regulation twelve. I shall have to have the lid off.
  - id: k_covers
    character: smuggler
    speaker: kael_davan
    text: My fault, Inspector. I gave her the wrong roll. Put it on my record, it's lonely.
  - id: pell_relents
    character: smuggler
    speaker: pell
    after: k_covers
    text: Six years without a mark, Mr {kael_davan.last}. Very well. Cleared. I am surprised at you.
  - id: k_lesson
    character: smuggler
    speaker: kael_davan
    volume: whisper
    text: She only sees what she's facing. Next time wait until she turns round to her kettle.
    knowledge_grant: pell.watches_clock
  - id: k_claim
    character: smuggler
    speaker: kael_davan
    lie: true
    text: If you want me, I'm on intake until {sailing.spoken}. Chained to it. Won't leave the dock.
    knowledge_grant:
      - kael_davan.on_intake
      - &on_the_dock
        entity_ref: kael_davan
        position_claim: dock
        from: shift
        until: sailing
        broken_in: [corridor_b7, gate, bar, clinic, garden, bunkhouse, overlook, brokerage, manifest_office,
                    commission_post, lock_shop, pump_room, lamp_room]
  - id: k_sends_to_bar
    character: smuggler
    speaker: kael_davan
    after: k_claim
    text: Go and see {lera_sessik}. She's got a message for you, and I'm told she also sells drink.
  - id: k_claim_asked
    character: smuggler
    speaker: kael_davan
    lie: true
    when: before slip - 1
    ask: Where will you be this afternoon?
    text: Here on the dock, until {sailing.spoken}. Where have I ever been?
    knowledge_grant:
      - kael_davan.on_intake
      - *on_the_dock
  - id: k_bucket
    character: smuggler
    speaker: kael_davan
    greeting: true
    when: [in service_passage, before meeting + 15, not kael_davan.found_out]
    text: "{smuggler.last}! I'm fetching a bucket. For the dock, where I am. Haven't you somewhere to be?"
  - id: pell_notes_it
    character: smuggler
    speaker: pell
    volume: shout
    when: line pell_relents or after shift + 20
    text: That crate has been cleared, {smuggler.last}. I am writing down the time.
  - id: pell_notes_it_early
    character: smuggler
    speaker: pell
    volume: shout
    when: not line pell_notes_it
    text: Nothing comes out of a crate before inspection, {smuggler.last}. I am writing down the time.
  - id: k_cleared_sent
    character: smuggler
    speaker: kael_davan
    text: >-
      Your crate hadn't got today's seal on. Told the inspector it was me. It's cleared. Don't thank me, it's
      undignified.
  - id: k_claim_sent
    character: smuggler
    speaker: kael_davan
    lie: true
    text: Still on the dock. Here till {sailing.spoken}. Don't come by, it's contagious.
    knowledge_grant:
      - kael_davan.on_intake
      - *on_the_dock

  # The bar. Whatever Lera is told, Gault hears over his milk.
  - id: l_slate
    character: smuggler
    speaker: lera_sessik
    text: Put your money away, love. {kael_davan} was in this morning and paid your slate. All eleven months.
    knowledge_grant: kael_davan.settling_up
  - id: l_message
    character: smuggler
    speaker: lera_sessik
    text: And Mr {voss.last} would like you at {errand.spoken}. Now, you've a face on. What's happened?
  - id: l_tell_seal
    character: smuggler
    speaker: lera_sessik
    choice: the_seal
    prerequisite: smuggler.wrong_seal
    when: [line l_message, before meeting + 10]
    tells: smuggler.wrong_seal
    ask: I botched a seal like a first-week hand. {kael_davan} lied for me.
    text: Oh, that's lovely. That's friendship, that is. It'll go no further than this bar.
  - id: l_gault_due
    character: smuggler
    speaker: lera_sessik
    after: l_tell_seal
    when: before shift + 21
    text: Mind, I'll want that stool. {gault}'s in at {shift.spoken + 20}, and he does love a story.
  - id: l_keep_seal
    character: smuggler
    speaker: lera_sessik
    choice: the_seal
    prerequisite: smuggler.wrong_seal
    when: [line l_message, before meeting + 10]
    ask: Nothing. It's just my face.
    text: Well, it's your face, love. You're entitled.
  - id: l_passes_seal
    character: smuggler
    speaker: lera_sessik
    text: >-
      Here's one for you. {smuggler} botched a seal. "Like a first-week hand," she says. And {kael_davan} lied for
      her.
    knowledge_grant: smuggler.wrong_seal
  - id: g_hears_seal
    character: smuggler
    speaker: gault
    after: l_passes_seal
    text: Huh.
  - id: l_why_slate
    character: smuggler
    speaker: lera_sessik
    once: true
    prerequisite: kael_davan.settling_up
    ask: Did {kael_davan} say why he paid it?
    text: Said he didn't like to leave things lying about. Paid his own too. People only do that for a reason.
  - id: l_you_told
    character: smuggler
    speaker: lera_sessik
    once: true
    prerequisite: line v_quotes
    ask: You told {voss} what I said.
    text: I never. I told {gault}. What {gault} does with it is between him and his hat.
  - id: l_informer
    character: smuggler
    speaker: lera_sessik
    tier: real
    trust: surface
    requires: cargo.ring_short
    once: true
    ask: Is anyone talking to the Commission?
    text: Informers drink more, love, and they stop paying. I've nobody like that. I've the opposite.
  - id: g_sent_away
    character: smuggler
    speaker: gault
    once: true
    bluff: true
    prerequisite: line l_tell_seal
    when: before slip - 1
    tells: event.gate_wants_watching
    ask: "{voss} wants the gate watched. Now, he said."
    text: Now? It's my milk. Right.
  - id: g_ask_looking
    character: smuggler
    speaker: gault
    once: true
    when: [line v_sends_gault, before parting]
    ask: Looking for someone?
    text: "{kael_davan.last}. Just to look at. For now."
  - id: v_sends_gault
    character: smuggler
    speaker: voss
    text: Intake does not answer. Find Mr {kael_davan.last}, please. Do not touch him.

  # Voss gives the errand, and later asks his two questions.
  - id: v_early
    character: smuggler
    speaker: voss
    greeting: true
    when: [before errand, not voss.crossed]
    text: I said {errand.spoken}, Ms {smuggler.last}. Early is only another kind of wrong.
  - {id: v_still_early, character: smuggler, speaker: voss, greeting: true, repeat: true,
     when: [line v_early, not line v_errand, not line v_errand_sent, not voss.crossed], text: "When I have finished this column."}
  - id: v_late
    character: smuggler
    speaker: voss
    when: after errand + 6
    text: "{errand.Spoken} has been and gone, Ms {smuggler.last}. I have made a note of it."
  - id: v_errand
    character: smuggler
    speaker: voss
    text: >-
      I am one crate short, Ms {smuggler.last}, and the Commission is asking about the same crate. Somebody is
      talking.
    knowledge_grant: cargo.ring_short
  - id: k_drops_a_slip
    character: smuggler
    speaker: kael_davan
    text: >-
      You're very good company, and I've looked at that clock eleven times. Don't pick that up, it's only a bit of paper.
      "B-7" is a horse. So's the number.
  - id: v_before_the_clerk
    character: smuggler
    speaker: voss
    text: >-
      And you have brought Mr {kael_davan.last} to hear it. So that is three of us who know, and if the panel is found, I
      shall have only two to choose from.
  - id: k_heard_the_drop
    character: smuggler
    speaker: kael_davan
    text: B-7. Of all the corridors. Thanks for bringing me, I mean that. I've just remembered something that wants moving.
  - id: v_new_drop
    character: smuggler
    speaker: voss
    after: v_errand
    text: So I have moved the drop. A loose panel, just inside corridor B-7. You know it and I know it. Nobody else.
    knowledge_grant: location.knows_dead_drop
  - id: v_packet
    character: smuggler
    speaker: voss
    after: v_new_drop
    text: There is a packet in your bearings. Take it there now, and then come back to me.
  - id: v_errand_sent
    character: smuggler
    speaker: voss
    text: >-
      I am a crate short and somebody is talking. Take the packet from your crate to the loose panel in B-7. Then
      see me.
    knowledge_grant: [cargo.ring_short, location.knows_dead_drop]
  - id: v_ask_who
    character: smuggler
    speaker: voss
    once: true
    prerequisite: cargo.ring_short
    when: [not line v_asks, not voss.crossed]
    ask: Who do you think is talking?
    text: I do not think. I add up. It takes longer, but I only have to do it once.
  - id: v_ask_files
    character: smuggler
    speaker: voss
    once: true
    prerequisite: cargo.ring_short
    when: [not line v_asks, not voss.crossed]
    ask: What's in the cabinet?
    text: Everybody. It is a comfort to me, and it need never trouble you.
  - id: v_summons
    character: smuggler
    speaker: voss
    text: I expected you back by now, Ms {smuggler.last}. I have put the kettle on twice.
  - id: v_question
    character: smuggler
    speaker: voss
    text: >-
      The packet can wait. I rang intake twice. It is a small desk. One would think that he could reach the
      telephone.
    knowledge_grant: voss.wants_answer
  - id: v_deadline
    character: smuggler
    speaker: voss
    after: v_question
    text: Come back when you can tell me where Mr {kael_davan.last} has been, and where my crate is. You are his friend.
  - id: v_question_sent
    character: smuggler
    speaker: voss
    text: >-
      Intake does not answer. Come and tell me where Mr {kael_davan.last} has been, and where
      my crate is.
    knowledge_grant: voss.wants_answer
  - id: v_quotes
    character: smuggler
    speaker: voss
    after: v_deadline
    once: true
    text: >-
      "Like a first-week hand." Your phrase, I think. So he lies for you. I shall bear in mind that you owe him
      one.
    knowledge_grant: smuggler.wrong_seal
  - id: v_needs_no_answers
    character: smuggler
    speaker: voss
    greeting: true
    repeat: true
    when: [event.last_answer, not judges caught_lying, not line v_asks, not line v_comes, not voss.crossed]
    text: I had two questions for you, Ms {smuggler.last}. Your afternoon has answered them for you.
  - id: v_closed
    character: smuggler
    speaker: voss
    greeting: true
    repeat: true
    when: [event.last_answer, not judges caught_lying, line v_asks or line v_comes, not voss.crossed]
    text: I have your answers, Ms {smuggler.last}. You will see what I make of them at {sailing.spoken}.
  - id: v_ready
    character: smuggler
    speaker: voss
    greeting: true
    repeat: true
    when: [line v_errand or line v_errand_sent, not event.last_answer, not voss.crossed]
    text: Ms {smuggler.last}. Have you brought me something, or only yourself?
  - id: v_asks
    character: smuggler
    speaker: voss
    once: true
    prerequisite: voss.wants_answer
    when: [not line v_comes, not event.first_answer, not event.last_answer, not voss.armed]
    ask: I'm ready to answer your two questions.
    text: I write in ink, so be sure. Where was Mr {kael_davan.last} this afternoon?
  - id: v_comes
    character: smuggler
    speaker: voss
    text: You have made me leave my office, Ms {smuggler.last}. Where was Mr {kael_davan.last} this afternoon?
  - id: v_last_call
    character: smuggler
    speaker: voss
    text: I close my books at {sailing.spoken}. If you have nothing to tell me, I shall use what I have.
  - id: say_vouch
    character: smuggler
    speaker: voss
    choice: where_was_he
    when: [line v_asks or line v_comes, not event.last_answer]
    unless: kael_davan.seen_in_b7
    ask: On intake. He told me so. I'd stake my share on it.
    text: Your whole share. I shall write that down. And my crate?
    effects: [learn event.first_answer, learn smuggler.vouched]
  - id: say_alibi
    character: smuggler
    speaker: voss
    choice: where_was_he
    when: [line v_asks or line v_comes, not event.last_answer]
    prerequisite: kael_davan.seen_in_b7
    bluff: true
    tells: kael_davan.alibi
    ask: On the dock, all afternoon. I saw him there.
    text: On the dock. You saw him.
    effects: learn event.first_answer
  - id: v_knows_better
    character: smuggler
    speaker: voss
    when: not kael_davan.alibi active
    after: say_alibi
    text: >-
      How odd. I have already paid somebody to tell me otherwise. Thank you, Ms {smuggler.last}. That is both my
      answers.
    effects: [learn event.last_answer, close]
  - id: v_takes_alibi
    character: smuggler
    speaker: voss
    when: kael_davan.alibi active
    after: say_alibi
    text: Then the telephone is at fault. And my crate?
  - id: say_woman
    character: smuggler
    speaker: voss
    choice: where_was_he
    when: [line v_asks or line v_comes, not event.last_answer]
    prerequisite: kael_davan.observed_meeting_hael or kael_davan.knows_relationship_to_hael
    bluff: true
    tells: kael_davan.only_courting
    ask: Seeing a woman. There's no more to it than that.
    text: Ah. The orderly. I had been letting her slip my mind, and now I shall not.
    effects: learn event.first_answer
  - id: v_my_corridor
    character: smuggler
    speaker: voss
    after: say_woman
    when: kael_davan.seen_in_b7
    text: And in my B-7, I am told. I shall move the drop again, at your expense. And my crate?
  - id: v_an_hour
    character: smuggler
    speaker: voss
    after: say_woman
    when: not kael_davan.seen_in_b7
    text: Still, it would account for an hour. And my crate?
  - id: say_informer
    character: smuggler
    speaker: voss
    choice: where_was_he
    when: [line v_asks or line v_comes, not event.last_answer]
    prerequisite: kael_davan.informer
    unless: kael_davan.exit_attempt knows_details
    tells: kael_davan.informer
    ask: In B-7. I think he's talking to the Commission.
    text: That cannot have been easy. Keep away from the dock this evening, Ms {smuggler.last}. Especially the crane.
    effects: [learn event.last_answer, close]
  - id: say_leaving
    character: smuggler
    speaker: voss
    choice: where_was_he
    when: [line v_asks or line v_comes, not event.last_answer]
    prerequisite: kael_davan.exit_attempt
    tells: kael_davan.exit_attempt
    ask: Getting ready to run. He's on the {sailing.oclock} ship.
    text: Is he. No, I do not think that he is. Thank you. Do go and see him off.
    effects: [learn event.last_answer, close]
  - id: say_dont_know
    character: smuggler
    speaker: voss
    choice: where_was_he
    when: [line v_asks or line v_comes, not event.last_answer]
    ask: I don't know. I'm not his keeper.
    text: No. I am. And my crate?
    effects: learn event.first_answer
  - id: say_i_lost_it
    character: smuggler
    speaker: voss
    choice: where_is_it
    when: [event.first_answer, not event.last_answer]
    prerequisite: kael_davan.took_crate
    bluff: true
    tells: smuggler.lost_crate
    ask: I lost it. Wrong label. I was afraid to say.
    text: >-
      You have never lost so much as a pencil. But it is four years of your share, and you are offering to sign. So
      the book balances.
    effects: [learn event.last_answer, close]
  - id: say_seized
    character: smuggler
    speaker: voss
    choice: where_is_it
    when: [event.first_answer, not event.last_answer]
    prerequisite: [kael_davan.took_crate, cargo.manifest_gap]
    bluff: true
    tells: cargo.crate_seized
    ask: The Commission has it. The query's just for show.
    text: The Commission. Who are asking for it so loudly.
  - id: v_doubts
    character: smuggler
    speaker: voss
    when: smuggler.wrong_seal or not cargo.crate_seized active
    after: say_seized
    text: It is neat. I might believe it, from somebody who did not owe him a lie.
    effects: [learn event.last_answer, close]
  - id: v_believes
    character: smuggler
    speaker: voss
    when: [not smuggler.wrong_seal, cargo.crate_seized active]
    after: say_seized
    text: Yes. It is what I should do. Then it is nobody's fault, which I dislike.
    effects: [learn event.last_answer, close]
  - id: say_he_took_it
    character: smuggler
    speaker: voss
    choice: where_is_it
    when: [event.first_answer, not event.last_answer]
    prerequisite: kael_davan.took_crate
    tells: kael_davan.took_crate
    ask: "{kael_davan} took it."
    text: Yes. I only wanted to know whether you would say so.
    effects: [learn event.last_answer, close]
  - id: say_no_idea
    character: smuggler
    speaker: voss
    choice: where_is_it
    when: [event.first_answer, not event.last_answer]
    ask: "I've no idea where your crate is."
    stakes: "Final: it can end the story."
    text: Then I am still a crate short, and somebody is still going to be sorry. Good evening.
    effects: [learn event.last_answer, close]
  - id: say_retract
    character: smuggler
    speaker: voss
    once: true
    prerequisite: [line say_informer, kael_davan.exit_attempt]
    when: before orders
    tells: kael_davan.exit_attempt
    ask: I was wrong. He isn't informing. He's running, at {sailing.spoken}.
    text: So he is merely a thief. That is a great saving. I shall cancel the crane.
    effects: close
  - id: v_heard_since
    character: smuggler
    speaker: voss
    text: I have just paid somebody to contradict you, Ms {smuggler.last}. It was not expensive.

  # The witness
  - id: nim_price
    character: smuggler
    speaker: nim
    once: true
    prerequisite: kael_davan.seen_in_b7
    when: [kael_davan.seen_in_b7, not done nim_sells, not nim.paid, not line witness_bought or not trusts smuggler real]
    ask: What will you do with what you've seen of {kael_davan}?
    text: That one keeps till {nim_reports.spoken}. Then it goes up to Mr {voss.last}. He gives ten.
  - id: nim_price_of_both
    character: smuggler
    speaker: nim
    after: nim_price
    when: line nim_saw_that within 100
    text: What I saw of you won't keep, mind. That goes when I said. One price does for the pair.
  - id: nim_pay
    character: smuggler
    speaker: nim
    choice: the_sweeper
    prerequisite: line nim_price
    when: [not done nim_sells, not nim.paid, not line witness_bought or not trusts smuggler real]
    ask: Here's thirty. You were looking at the floor.
    text: I was. It's a lovely floor. I couldn't take my eyes off it.
    effects: learn nim.paid
  - id: nim_threaten
    character: smuggler
    speaker: nim
    choice: the_sweeper
    prerequisite: line nim_price
    when: [not done nim_sells, not nim.paid, not line witness_bought or not trusts smuggler real]
    ask: Keep your mouth shut, or else.
    text: Or else! I'm seventy-four. That's put it up to twelve.
    effects: [trust smuggler none, mood angry for 300, close]
  - id: nim_takes_it
    character: smuggler
    speaker: nim
    text: That'll do nicely. For that, I've been looking at the floor all day.
  - id: nim_tells_voss
    character: smuggler
    speaker: nim
    text: Your tall one, off intake. In B-7, best part of an hour, and not alone. You know my rates.
    knowledge_grant: kael_davan.seen_in_b7
  - id: v_pays_nim
    character: smuggler
    speaker: voss
    after: nim_tells_voss
    text: It is worth double. Here is half.

  # Having it out with Kael
  - id: k_caught_jun
    character: smuggler
    speaker: kael_davan
    text: "{smuggler}. Ah. This isn't... No. Not now. Ask me later, on the dock, and I'll be ashamed properly."
  - id: k_not_here
    character: smuggler
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7]
    when: in corridor_b7
    ask: What are you doing here?
    text: Not in front of her. The dock. Please.
  - id: k_valve
    character: smuggler
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7]
    once: true
    volume: whisper
    when: not in corridor_b7
    prerequisite: kael_davan.seen_in_b7
    ask: Intake until {sailing.spoken}, you said. You were in B-7.
    text: >-
      There was a valve. I was asked to look at a... No. You deserve a better one than that, and I haven't got
      one.
  - id: k_her_name
    character: smuggler
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7]
    volume: whisper
    choice: who_is_she
    prerequisite: line k_valve
    ask: Try the true one.
    text: The true one's called {hael}. You never met her, because I saw to it.
    knowledge_grant: [introduces hael, kael_davan.knows_relationship_to_hael knows_details]
  - id: k_named_her
    character: smuggler
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7]
    volume: whisper
    choice: who_is_she
    prerequisite: [line k_valve, recognises hael, kael_davan.observed_meeting_hael]
    ask: Her name's {hael.short}. I had to find that out for myself.
    text: I had a speech ready, for introducing you. I've had it so long that the jokes have dated.
    knowledge_grant: [introduces hael, kael_davan.knows_relationship_to_hael knows_details]
  - id: k_accused
    character: smuggler
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7]
    volume: whisper
    choice: who_is_she
    prerequisite: [line k_valve, kael_davan.informer]
    ask: How much is the Commission paying you?
    text: Six years, and that's what you came up with. It's a woman, {smuggler}. Her name's {hael}.
    knowledge_grant: [introduces hael, kael_davan.knows_relationship_to_hael knows_details]
    effects: contentment -15
  - id: k_waited
    character: smuggler
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7]
    volume: whisper
    choice: who_is_she
    prerequisite: line k_valve
    ask: (Say nothing. He has never been able to stand it.)
    text: Don't do the face. You know I can't... {hael}. Her name's {hael}.
    knowledge_grant: [introduces hael, kael_davan.knows_relationship_to_hael knows_details]
  - id: k_march
    character: smuggler
    speaker: kael_davan
    volume: whisper
    after: [k_her_name, k_named_her, k_accused, k_waited]
    text: Yes, it rhymes, we've heard. Three years in March.
  - id: k_papers
    character: smuggler
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7]
    volume: whisper
    choice: why_hide_her
    prerequisite: line k_march
    ask: Why hide her?
    text: Because her papers are a dead woman's, and {voss} sold me them.
    knowledge_grant: [hael.forged_papers knows_details, voss.holds_papers knows_details]
  - id: k_pitied
    character: smuggler
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7]
    volume: whisper
    choice: why_hide_her
    prerequisite: line k_march
    ask: Three years I felt sorry for you, going home alone.
    text: I know. I let you. Her papers are a dead woman's, {smuggler}, and {voss} sold me them.
    knowledge_grant: [hael.forged_papers knows_details, voss.holds_papers knows_details]
  - id: k_glad
    character: smuggler
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7]
    volume: whisper
    choice: why_hide_her
    prerequisite: line k_march
    ask: Good. I'm glad there's someone.
    text: Don't be nice, I haven't got to the bad part. Her papers are a dead woman's. {voss} sold me them.
    knowledge_grant: [hael.forged_papers knows_details, voss.holds_papers knows_details]
  - id: k_health
    character: smuggler
    speaker: kael_davan
    volume: whisper
    after: [k_papers, k_pitied, k_glad]
    text: Every time I mention quitting, he asks after her health.
  - id: k_leaving
    character: smuggler
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7]
    volume: whisper
    choice: what_now
    prerequisite: line k_health
    ask: What have you done, {kael_davan}?
    text: Swapped his crate for two berths on the Marigold.
    knowledge_grant: [kael_davan.took_crate knows_details, kael_davan.exit_attempt knows_details]
  - id: k_knew
    character: smuggler
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7]
    volume: whisper
    choice: what_now
    prerequisite: [line k_health, kael_davan.two_berths]
    ask: Two berths, one way. I know, {kael_davan}.
    text: You knew, and you let me do the valve? They cost me his crate.
    knowledge_grant: [kael_davan.took_crate knows_details, kael_davan.exit_attempt knows_details]
  - id: k_shouted
    character: smuggler
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7]
    volume: whisper
    choice: what_now
    prerequisite: [line k_health, kael_davan.took_crate]
    ask: You took his crate, and left me standing next to the hole!
    text: I did. It bought two berths on the Marigold. Shout quieter, there's an inspector.
    knowledge_grant: [kael_davan.took_crate knows_details, kael_davan.exit_attempt knows_details]
  - id: k_fix_it
    character: smuggler
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7]
    volume: whisper
    choice: what_now
    prerequisite: line k_health
    ask: We'll fix it. You and me, like always.
    text: It's fixed. That's what I'm telling you. I swapped his crate for two berths on the Marigold.
    knowledge_grant: [kael_davan.took_crate knows_details, kael_davan.exit_attempt knows_details]
  - id: k_not_back
    character: smuggler
    speaker: kael_davan
    volume: whisper
    after: [k_leaving, k_knew, k_shouted, k_fix_it]
    text: "{sailing.Oclock}. I'm getting her out, {smuggler}. I'm not coming back."
  - id: k_goodbye
    character: smuggler
    speaker: kael_davan
    volume: whisper
    once: true
    prerequisite: line k_not_back
    ask: Were you going to tell me?
    text: I gave you the gloves.
  - id: k_why_not
    character: smuggler
    speaker: kael_davan
    volume: whisper
    after: k_goodbye
    text: If you didn't know, he couldn't get it out of you. That's the good reason. Also I couldn't face it.
  - id: k_forgiven
    character: smuggler
    speaker: kael_davan
    volume: whisper
    choice: the_verdict
    prerequisite: line k_goodbye
    unless: event.last_answer
    ask: Get on the ship. I'll deal with {voss}.
    text: >-
      He'll watch the gate as long as he's a crate short. The Commission's after it too, if that's any use.
      {smuggler}, I...
    knowledge_grant: [resolves kael_davan, regard kael_davan friendly, cargo.manifest_gap]
    effects: trust smuggler secret
  - id: k_lost_bet
    character: smuggler
    speaker: kael_davan
    after: k_forgiven
    volume: whisper
    text: I had ten on you hitting me. Never been so glad to be out of pocket.
  - id: k_unforgiven
    character: smuggler
    speaker: kael_davan
    volume: whisper
    choice: the_verdict
    prerequisite: line k_goodbye
    unless: event.last_answer
    ask: You left me holding this. I'm promising nothing.
    text: No. That's fair. Keep the gloves either way.
    effects: [mood anxious, contentment -40]
  - id: k_gloves_back
    character: smuggler
    speaker: kael_davan
    volume: whisper
    choice: the_verdict
    prerequisite: [line k_goodbye, carries gloves]
    ask: (Take off the gloves, and give them back.)
    text: Right. Yes. I'll just put them in the drawer, in case anyone's cold.
    effects: [mood anxious, contentment -40]
  - id: k_too_late
    character: smuggler
    speaker: kael_davan
    volume: whisper
    choice: the_verdict
    prerequisite: [line k_goodbye, event.last_answer]
    ask: I've already been to {voss}.
    text: Have you. No, don't tell me. I'll find out at the gate, like a raffle.
    effects: [mood anxious, contentment -40]
  - id: k_hail_rung
    character: smuggler
    speaker: kael_davan
    text: "{smuggler.last}! Was that you, leaning on my bell? I lost count and had to start again."
  - id: k_hail_caught
    character: smuggler
    speaker: kael_davan
    text: "{smuggler}. You came. I've been working on an explanation. It's got a valve in it."
  - id: k_hail_late
    character: smuggler
    speaker: kael_davan
    text: "{smuggler.last}. Long afternoon. Did I miss anything?"
  - id: k_greet_after
    character: smuggler
    speaker: kael_davan
    greeting: true
    repeat: true
    when: [line k_valve, in dock]
    text: Still here. Look at me, logging things.
  - id: k_greet_back
    character: smuggler
    speaker: kael_davan
    greeting: true
    repeat: true
    when: [after slip - 1, not in corridor_b7, not in gate, not line k_valve, not kael_davan.found_out]
    text: "{smuggler.last}. You keep looking at me. Is it the hair?"
  - id: k_greet_caught
    character: smuggler
    speaker: kael_davan
    greeting: true
    repeat: true
    when: [kael_davan.found_out, not in corridor_b7, not in gate, not line k_valve]
    text: Go on, then. Ask.
  - id: k_been_here
    character: smuggler
    speaker: kael_davan
    lie: true
    once: true
    when: [in dock, line k_hail_rung or line k_hail_late, not kael_davan.found_out]
    unless: line k_valve
    ask: Been here all afternoon?
    text: Haven't stirred. Ask the mug.
  - id: h_knows_jun
    character: smuggler
    speaker: hael
    greeting: true
    when: [not in corridor_b7, not in back_passage, not hael.freed, not trusts smuggler real,
           not line g_takes_her or hael.freed, not line g_asks_her_hours or after snatch + 11]
    text: You're {smuggler}. He worried that you'd argue about the gloves.
  - id: h_ask_me
    character: smuggler
    speaker: hael
    once: true
    prerequisite: kael_davan.knows_relationship_to_hael
    ask: He never told me about you.
    when: &at_her_ease [not line g_takes_her or hael.freed, not line g_asks_her_hours or after snatch + 11]
    text: He told me about you every night. I know how you take your tea. I'm sorry. It wasn't a fair way round.
  - id: h_ask_worth
    character: smuggler
    speaker: hael
    prerequisite: kael_davan.exit_attempt knows_details
    choice: word_to_hael
    ask: Look after him.
    when: *at_her_ease
    text: I do. He thinks that it's the other way about.
  - id: h_blamed
    character: smuggler
    speaker: hael
    choice: word_to_hael
    prerequisite: kael_davan.exit_attempt knows_details
    ask: You've cost me the only friend I've got.
    when: *at_her_ease
    text: Yes. I have. I would again, and I'd still be sorry.
  - id: h_real_name
    character: smuggler
    speaker: hael
    volume: whisper
    choice: word_to_hael
    prerequisite: [kael_davan.exit_attempt knows_details, hael.forged_papers]
    ask: What's your real name?
    when: *at_her_ease
    text: Nobody has asked in years. Ilse. Don't tell him that I told you, he's so fond of the rhyme.

  # The other player character, and the Commission, as the smuggler meets them
  - id: roake_hushes
    character: smuggler
    speaker: detective
    greeting: true
    repeat: true
    volume: whisper
    when: in corridor_b7
    text: Not a word, please. He'll hear. I was just going, and you never saw me.
    effects: close
  - id: roake_greets
    character: smuggler
    speaker: detective
    greeting: true
    when: not in corridor_b7
    text: "{detective}, Commission. Don't be alarmed. I'm only lost."
  - id: roake_greets_again
    character: smuggler
    speaker: detective
    greeting: true
    repeat: true
    when: not in corridor_b7
    text: Still lost, I'm afraid.
  - id: roake_asked
    character: smuggler
    speaker: detective
    once: true
    when: not in corridor_b7
    ask: Looking for anything in particular?
    text: A crate. I'm told that they all look alike, so I'm starting with the people.
  - id: sera_greets_jun
    character: smuggler
    speaker: sera_venn
    greeting: true
    text: You're {kael_davan}'s {smuggler.short}! He does your voice. Not unkindly. Anyway, mind the oil.
  - id: sera_greets_jun_again
    character: smuggler
    speaker: sera_venn
    greeting: true
    repeat: true
    text: Hello again. That's the oil you're standing in.
  - id: torek_greets_jun
    character: smuggler
    speaker: torek_lintar
    greeting: true
    repeat: true
    when:
      not: [voss.exposed, smuggler.observed_lying, smuggler.caught_with_goods, blames smuggler for spool, blames smuggler for page]
    text: If it is a complaint, form nine. If it is a confession, form two.
