# What is said to the detective, in the order of the shift.
dialogue:
  # Tea, a joke and two good tips
  - id: s_hello
    character: detective
    speaker: sera_venn
    text: There you are. Tea. It's the last of the real stuff, so don't gulp it, and don't tell {torek_lintar}.
  - id: s_heater
    character: detective
    speaker: sera_venn
    after: s_hello
    text: And I fixed your heater. Well, I hit it. But I knew where, and that's the training.
  - id: t_brief
    character: detective
    speaker: torek_lintar
    text: "{detective}. Three points. One: forty crates came in on Tuesday and thirty-nine arrived. Two: find crate 31."
    knowledge_grant: cargo.manifest_gap
  - id: t_name_by_six
    character: detective
    speaker: torek_lintar
    after: t_brief
    text: "Three: I want a name by {sailing.spoken}. Start at the manifest office. That is not a fourth point."
  - id: s_tip_knee
    character: detective
    speaker: sera_venn
    volume: whisper
    discloses: yeva.bad_knee
    when: [line t_name_by_six or after shift + 3, before meeting]
    text: Before you go. The manifest clerk hates the Commission, but ask after her knee and she'd give you a kidney.
  - id: s_tip_daybook
    character: detective
    speaker: sera_venn
    after: s_tip_knee
    discloses: system.knows_manifest_process
    when: [line s_tip_knee, before meeting]
    text: And never mind the terminal, the real record's in pencil. I'm on the dock next. Come and find me after.
  - id: s_heard_asking
    character: detective
    speaker: sera_venn
    greeting: true
    when: [detective.asking_about_kael, after meeting + 10, not line s_not_here, not line s_confesses, not in overlook,
           not line s_the_signature, not line s_on_kael, not line s_told_b7]
    text: >-
      {yeva} says you've been going over {kael_davan}'s signature. You could have asked me. I'd have... well. You
      could have.
  - id: s_greet
    character: detective
    speaker: sera_venn
    greeting: true
    when: [before meeting, not line s_not_here]
    text: Inspector! Hold this. No, the other end. What can I do for you?
  - id: s_greet_later
    character: detective
    speaker: sera_venn
    greeting: true
    when: [after meeting, not line s_heard_asking, not line s_not_here, not line s_confesses, not in overlook]
    text: Oh! You made me jump. I was miles away, and there's only the one mile. Found your crate?
  - id: s_greet_again
    character: detective
    speaker: sera_venn
    greeting: true
    repeat: true
    when: [not line s_heard_asking, not line s_not_here, not line s_confesses, not in overlook]
    text: Go on, I'm listening. I can do both.
  - id: s_ask_kind
    character: detective
    speaker: sera_venn
    once: true
    unless: kael_davan.seen_in_b7
    ask: Why are you so good to me?
    text: You ate lunch in the stationery cupboard for a week. I've seen sadder things, but they were all dogs.
  - id: s_ask_torek
    character: detective
    speaker: sera_venn
    once: true
    unless: kael_davan.seen_in_b7
    ask: Is {torek_lintar} always like that?
    text: He numbered the points at his own wedding. There were five. She left at four.
  - id: y_greet
    character: detective
    speaker: yeva
    greeting: true
    repeat: true
    when: [not trusts detective real or line y_badge, not believes detective took page]
    text: Commission. The terminal's there. It knows nothing, so you'll get on.
  - {id: y_greets_a_thief, character: detective, speaker: yeva, greeting: true, repeat: true, when: [believes detective took page, not line y_has_tuesday, not line y_sees_it_back],
     text: "Come back for Wednesday, have you?"}
  - {id: y_sees_it_back, character: detective, speaker: yeva, effects: trust detective real,
     text: "Tuesday's back where it belongs. Nobody in that coat has ever put a thing back. If anybody asks me, it never left."}
  - id: y_greet_warm
    character: detective
    speaker: yeva
    greeting: true
    repeat: true
    when: [trusts detective real, not line y_badge, not believes detective took page]
    text: It's the nice one. Mind my stick.
  - id: y_knee
    character: detective
    speaker: yeva
    once: true
    prerequisite: yeva.bad_knee
    ask: How is the knee?
    text: Wicked, thank you. Eleven years, and you're the first in that coat to ask. The daybook's on the counter.
    effects: [trust detective real, contentment 20]
  - id: y_carts
    character: detective
    speaker: yeva
    after: y_knee
    text: And I'll go through the cart records for your crate. I'll send word within the hour.
  - id: y_badge
    character: detective
    speaker: yeva
    once: true
    unless: line y_knee
    ask: I can open any book on this station.
    text: Then you won't need me to tell you which. And I can fill in any form on it, starting with nine.
    effects: contentment -20
  - {id: y_complains, character: detective, speaker: yeva, text: "Your new inspector has been waving his card at a lame woman."}
  - {id: t_has_a_complaint, character: detective, speaker: torek_lintar,
     text: "One: the manifest clerk has complained of you, on form nine. Two: it is on your record. Three: expect no favours of her."}
  - {id: s_has_a_complaint, character: detective, speaker: sera_venn,
     text: "You pulled rank on {yeva}? Oh, {detective.first}. I'd told her you were nice. {sera_venn.initial}."}
  - id: y_signature
    character: detective
    speaker: yeva
    once: true
    prerequisite: kael_davan.signed_gap
    ask: Tell me about this {kael_davan.initial}. {kael_davan.last} who signed for it.
    text: Lovely handwriting. Never a blot until Tuesday. You'll not upset {sera_venn} with this? They're thick as paint.
    effects: learn detective.asking_about_kael
  - id: y_cart_sent
    character: detective
    speaker: yeva
    text: >-
      Manifests here. The cart with your crate on it stopped in B-7 on Tuesday. Nothing stops in B-7. Go through
      the bar.
    knowledge_grant: cargo.cart_in_b7 knows_details
  - id: y_tells_sera
    character: detective
    speaker: yeva
    text: Your inspector's been at my daybook, dear. He had his thumb on {kael_davan}'s signature for quite some time.
    knowledge_grant: detective.asking_about_kael
  - id: s_hears_it
    character: detective
    speaker: sera_venn
    after: y_tells_sera
    text: Had he? Well, he's very thorough. Does this drawer always stick?

  # On the dock
  - id: s_introduces
    character: detective
    speaker: sera_venn
    text: >-
      {detective.first}, this is {kael_davan.name}, he runs intake. {kael_davan}, this is my inspector. Be nice, he's
      new.
    knowledge_grant: introduces kael_davan
  - id: s_calls_kael
    character: detective
    speaker: sera_venn
    text: That's him, in the coat. Come and be charming.
  - id: k_meets_roake
    character: detective
    speaker: kael_davan
    text: So you're the one from the cupboard. She's told everyone. Five says you're running the place by spring.
  - id: s_picture
    character: detective
    speaker: sera_venn
    text: You'll want {kael_davan.name}, he runs intake. That's him, in the darts team. The tall one, missing the board.
    knowledge_grant: introduces kael_davan
  - id: s_claim
    character: detective
    speaker: sera_venn
    lie: true
    text: If you need {kael_davan}, he's on the dock until {sailing.spoken}. Take biscuits, he works better.
    knowledge_grant:
      - kael_davan.on_intake
      - &on_the_dock
        entity_ref: kael_davan
        position_claim: dock
        from: shift
        until: sailing
        broken_in: [corridor_b7, gate, bar, clinic, garden, bunkhouse, overlook, brokerage, manifest_office,
                    commission_post, lock_shop, pump_room, lamp_room]
  - id: s_asks_lead
    character: detective
    speaker: sera_venn
    text: So, go on, what have you got? I won't tell. I only talk to doors.
  - id: s_share_lead
    character: detective
    speaker: sera_venn
    choice: the_lead
    prerequisite: cargo.manifest_gap
    when: [line s_claim, before meeting + 25]
    tells: detective.eyes_intake
    ask: Between us, I think the hole is at intake.
    text: At intake. Gosh. Well, you'd know. Have you had any lunch? You haven't, I can tell. Try the noodles.
  - id: s_keep_lead
    character: detective
    speaker: sera_venn
    choice: the_lead
    prerequisite: cargo.manifest_gap
    when: [line s_claim, before meeting + 25]
    ask: Nothing I'd swear to yet.
    text: Very proper. {torek_lintar} would be proud, if he had the attachment. Go and have some noodles.
  - id: s_is_told_nothing
    character: detective
    speaker: sera_venn
    text: Your new inspector's an oyster. I brought tea, and got procedure.
  - id: t_rewards_discretion
    character: detective
    speaker: torek_lintar
    text: >-
      {sera_venn.last} complains that you tell her nothing. Since you can keep a thing, keep this. I think that it is the
      broker, and he leaves his cabinet at {barge.spoken}.
    knowledge_grant: voss.goes_out
  - id: s_invites
    character: detective
    speaker: sera_venn
    after: [s_share_lead, s_keep_lead]
    when: before slip - 3
    text: Or I'll be in the garden, with a sandwich that's too big for me. Anyway.
  - id: s_sandwich
    character: detective
    speaker: sera_venn
    text: You came! Have the half with the corners. It's fish, or it's been near some.
  - id: s_claim_asked
    character: detective
    speaker: sera_venn
    lie: true
    prerequisite: recognises kael_davan
    unless: kael_davan.seen_in_b7
    when: line s_claim
    ask: Where did you say {kael_davan.short} would be?
    text: The dock, until {sailing.spoken}. Honestly, you could hang a coat on him.
    knowledge_grant:
      - kael_davan.on_intake
      - *on_the_dock
  - id: s_claim_sent
    character: detective
    speaker: sera_venn
    lie: true
    when: not line s_claim
    text: >-
      Found the darts photo! {kael_davan}'s the tall one. On the dock till {sailing.spoken} if you want him. Biscuits!
      {sera_venn.initial}.
    knowledge_grant:
      - introduces kael_davan
      - kael_davan.on_intake
      - *on_the_dock
  - id: s_claim_again
    character: detective
    speaker: sera_venn
    when: line s_claim
    text: Did I say eat something? I did say. Eat something! {sera_venn.initial}.
  - id: s_all_clear
    character: detective
    speaker: sera_venn
    text: I've told him you're on the dock. Go now. I hate this.
  - id: s_warns_kael
    character: detective
    speaker: sera_venn
    text: He says "the hole is at intake". His words. Be quick.
    knowledge_grant: detective.eyes_intake
  - id: k_greet_roake
    character: detective
    speaker: kael_davan
    greeting: true
    repeat: true
    when: [not line kd_crate, not in corridor_b7, not in gate, not line k_paged, not kael_davan.found_out]
    text: Inspector. Everything on this dock is what it says it is, give or take.
  - id: kd_greet_wary
    character: detective
    speaker: kael_davan
    greeting: true
    repeat: true
    when: [not line kd_crate, not in corridor_b7, not in gate, line k_paged or kael_davan.found_out]
    text: You've the look of a man with a question. Evens I won't like it.
  - id: k_ask_31
    character: detective
    speaker: kael_davan
    once: true
    prerequisite: kael_davan.signed_gap
    unless: kael_davan.seen_in_b7
    ask: You signed for crate 31.
    text: I sign for two hundred a day. I once signed for a horse. It was a pump, but it said horse.
  - id: k_ask_sera
    character: detective
    speaker: kael_davan
    once: true
    unless: kael_davan.seen_in_b7
    ask: How do you know {sera_venn}?
    text: >-
      Friend of a friend. She's the best person on this station, and it's not close. Don't let her lend you
      things.
  - id: k_caught_roake
    character: detective
    speaker: kael_davan
    text: Inspector. You're a long way from the noodles. She's nothing to do with anything. Ask me on the dock.
  - id: kd_hail_rung
    character: detective
    speaker: kael_davan
    text: Inspector! Was that you ringing? Sorry. It was a very long thing that I was counting.
  - id: kd_hail_caught
    character: detective
    speaker: kael_davan
    text: Inspector. Here I am, on the dock, as advertised. Go on, then.
  - id: kd_hail_late
    character: detective
    speaker: kael_davan
    text: Inspector. Not waiting for me, I hope? I've been in and out of those stacks all day.
  - id: kd_not_here
    character: detective
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7]
    when: in corridor_b7
    ask: This is not the dock, Mr {kael_davan.last}.
    text: No. Let her get back to work, and I'll go and stand on it for you.
  - id: kd_b7
    character: detective
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7, kael_davan.exit_attempt]
    once: true
    when: not in corridor_b7
    prerequisite: kael_davan.seen_in_b7
    ask: You were in corridor B-7 this afternoon.
    text: "{sera_venn} said that you were good. She said it like bad news."
  - id: kd_crate
    character: detective
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7, kael_davan.exit_attempt]
    once: true
    volume: whisper
    prerequisite: [line kd_b7, kael_davan.signed_gap or kael_davan.took_crate or cargo.fare_in_kind]
    ask: Where is crate 31?
    text: On the Marigold. I swapped it for two berths, one way. You can have me for that. Just me.
    knowledge_grant: [kael_davan.took_crate knows_details, kael_davan.exit_attempt knows_details]
  - id: kd_no_proof
    character: detective
    speaker: kael_davan
    once: true
    prerequisite: line kd_b7
    unless: kael_davan.signed_gap or kael_davan.took_crate or cargo.fare_in_kind
    ask: And crate 31?
    text: A corridor's a corridor, Inspector. Find my name next to that crate, and we'll talk. Try something in pencil.
  - id: kd_who_known
    character: detective
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7, kael_davan.exit_attempt]
    once: true
    volume: whisper
    prerequisite: [line kd_crate, line s_one_afternoon]
    unless: line kd_who
    ask: "{sera_venn} has told me about {hael.short}'s papers."
    text: Then you know all of it but the worst. There's a man who sold me them, and he keeps offering to check them.
  - id: kd_who
    character: detective
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7, kael_davan.exit_attempt]
    once: true
    volume: whisper
    prerequisite: line kd_crate
    unless: line s_one_afternoon or line kd_who_known
    ask: Who is the second berth for?
    text: >-
      {hael}. Three years, and yes, it rhymes. Her papers are a dead woman's, and the man who sold them keeps
      reminding me.
    knowledge_grant:
      - introduces hael
      - kael_davan.knows_relationship_to_hael knows_details
      - hael.forged_papers knows_details
  - id: kd_used_her
    character: detective
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7, kael_davan.exit_attempt]
    once: true
    volume: whisper
    prerequisite: [line kd_crate, sera_venn.lent_code]
    ask: You let {sera_venn} risk her post for this.
    text: I did. She offered, and I looked at {hael}, and I let her. Put that one down as well.
  - id: kd_voss
    character: detective
    speaker: kael_davan
    confront: [kael_davan, kael_davan.seen_in_b7, kael_davan.exit_attempt]
    once: true
    volume: whisper
    prerequisite: line kd_who or line kd_who_known
    ask: Which man?
    text: >-
      {voss}, the broker. He runs the smuggling here, out of a filing cabinet. If I stop being useful, he hands her
      in.
    knowledge_grant: [voss.holds_papers knows_details, contraband.ring_member.voss knows_details]
  - id: kd_deal_refused
    character: detective
    speaker: kael_davan
    volume: whisper
    prerequisite: line kd_voss
    when: not trusts detective real
    unless: line kd_let_go or line kd_arrest or event.last_answer
    ask: Give evidence against {voss.short}, and I'll make {hael.short} legal.
    text: On your word? Square it with {sera_venn} first. If she still vouches for you, I'll listen.
  - id: kd_deal
    character: detective
    speaker: kael_davan
    volume: whisper
    choice: his_fate
    prerequisite: line kd_voss
    when: trusts detective real
    unless: event.last_answer
    ask: Give evidence against {voss.short}, and I'll make {hael.short} legal.
    text: "{sera_venn} says you keep promises. All right. Real papers, in her real name. I'd have liked to see the Verge."
  - id: kd_let_go
    character: detective
    speaker: kael_davan
    choice: his_fate
    prerequisite: line kd_voss
    ask: I may be slow with my paperwork tonight.
    text: I'd put money on you, Inspector, if I had any left.
  - id: kd_arrest
    character: detective
    speaker: kael_davan
    choice: his_fate
    prerequisite: line kd_voss
    ask: It goes in my report, Mr {kael_davan.last}.
    text: Spell her name wrong, then. That's all I ask. It isn't hers anyway.
    effects: [mood anxious, contentment -40]
  - id: kd_greet_after
    character: detective
    speaker: kael_davan
    greeting: true
    repeat: true
    when: [line kd_crate, not in gate]
    text: Still on the dock, Inspector. Better late.

  # Having it out with Sera. She will do it only at the overlook.
  - id: s_not_here
    character: detective
    speaker: sera_venn
    confront: [kael_davan, kael_davan.seen_in_b7, sera_venn.lent_code]
    when: [not in overlook, not in gate, not line s_confesses]
    prerequisite: kael_davan.seen_in_b7
    ask: You said the dock. He was in B-7.
    text: Not here. Please. Come up to the overlook and I'll... just not here.
  - id: s_the_signature
    character: detective
    speaker: sera_venn
    confront: [kael_davan.signed_gap]
    once: true
    when: not line s_confesses
    unless: kael_davan.seen_in_b7
    ask: "{kael_davan} signed for crate 31."
    text: He signs for everything, it's all he's for. You won't go bothering him about it? Not this afternoon?
    effects: learn detective.asking_about_kael
  - id: s_greet_caught
    character: detective
    speaker: sera_venn
    greeting: true
    when: [line s_heard_asking or line s_not_here, not line s_confesses, not in overlook]
    text: You've got your work face on. I don't think I've had it pointed at me before.
  - id: s_greet_overlook
    character: detective
    speaker: sera_venn
    greeting: true
    when: [in overlook, not line s_confesses]
    text: I brought two cups. I don't know what I thought this was going to be.
  - id: s_greet_waiting
    character: detective
    speaker: sera_venn
    greeting: true
    repeat: true
    when: [line s_greet_caught or line s_greet_overlook, not line s_confesses]
    text: Yes. I'm still here.
  - id: s_asked_straight
    character: detective
    speaker: sera_venn
    confront: [kael_davan, kael_davan.seen_in_b7, sera_venn.lent_code]
    choice: wrong_or_lying
    when: in overlook or in gate
    prerequisite: kael_davan.seen_in_b7
    ask: Were you wrong about the dock, or lying?
    text: Lying.
    knowledge_grant: sera_venn.covering knows_details
  - id: s_offered_out
    character: detective
    speaker: sera_venn
    confront: [kael_davan, kael_davan.seen_in_b7, sera_venn.lent_code]
    choice: wrong_or_lying
    when: in overlook or in gate
    prerequisite: kael_davan.seen_in_b7
    unless: sera_venn.covering
    ask: Tell me that you were only wrong. I'll believe it.
    text: You would, too. Oh, that's horrible. No. I knew where he'd be.
    knowledge_grant: sera_venn.covering knows_details
  - id: s_shown_code
    character: detective
    speaker: sera_venn
    confront: [kael_davan, kael_davan.seen_in_b7, sera_venn.lent_code]
    choice: wrong_or_lying
    when: in overlook or in gate
    prerequisite: line log_code or line d_found
    ask: Four four seven one.
    text: Ah. You've seen the log. So you know it was a lie, and you still came up all those stairs.
    knowledge_grant: sera_venn.covering knows_details
  - id: s_waited
    character: detective
    speaker: sera_venn
    confront: [kael_davan, kael_davan.seen_in_b7, sera_venn.lent_code]
    choice: wrong_or_lying
    when: in overlook or in gate
    prerequisite: kael_davan.seen_in_b7
    ask: (Stand beside her, and wait.)
    text: Is this how you do it? It's very good. All right. It was a lie, the dock.
    knowledge_grant: sera_venn.covering knows_details
  - id: s_confesses
    character: detective
    speaker: sera_venn
    after: [s_asked_straight, s_offered_out, s_shown_code, s_waited]
    text: I practised it in the mirror. I put in the biscuits so it would sound like me.
  - id: s_why
    character: detective
    speaker: sera_venn
    confront: [kael_davan, kael_davan.seen_in_b7, sera_venn.lent_code]
    choice: what_for
    prerequisite: line s_confesses
    ask: What for?
    text: For my oldest friend. She's an orderly, at the clinic. {hael}.
    knowledge_grant:
      - introduces hael
      - sera_venn.lent_code knows_details
      - kael_davan.knows_relationship_to_hael knows_details
  - id: s_knows_hael
    character: detective
    speaker: sera_venn
    confront: [kael_davan, kael_davan.seen_in_b7, sera_venn.lent_code]
    choice: what_for
    prerequisite: [line s_confesses, recognises hael, kael_davan.observed_meeting_hael]
    ask: It was for {hael.name}. I know that much.
    text: You have been busy. She's my oldest friend. She taught me to whistle.
    knowledge_grant:
      - introduces hael
      - sera_venn.lent_code knows_details
      - kael_davan.knows_relationship_to_hael knows_details
  - id: s_angry
    character: detective
    speaker: sera_venn
    confront: [kael_davan, kael_davan.seen_in_b7, sera_venn.lent_code]
    choice: what_for
    prerequisite: line s_confesses
    ask: I had one friend here, and she made a fool of me.
    text: I know. Shout if you like. It was you or my oldest friend, {hael}, and she had more to lose.
    knowledge_grant:
      - introduces hael
      - sera_venn.lent_code knows_details
      - kael_davan.knows_relationship_to_hael knows_details
    effects: contentment -20
  - id: s_door
    character: detective
    speaker: sera_venn
    after: [s_why, s_knows_hael, s_angry]
    text: >-
      She and {kael_davan} have had three years of corridors. Yes, it rhymes. They needed a quiet one, so I lent my
      code.
  - id: s_leaving
    character: detective
    speaker: sera_venn
    confront: [kael_davan, kael_davan.seen_in_b7, sera_venn.lent_code]
    choice: the_rest
    prerequisite: line s_door
    ask: Why must they hide?
    text: Because she's living on a dead woman's papers, and he's getting her out at {sailing.spoken}. For good.
    knowledge_grant: [hael.forged_papers knows_details, kael_davan.exit_attempt knows_details]
  - id: s_knows_papers
    character: detective
    speaker: sera_venn
    confront: [kael_davan, kael_davan.seen_in_b7, sera_venn.lent_code]
    choice: the_rest
    prerequisite: [line s_door, hael.forged_papers]
    ask: I know about her papers. I have known for a while.
    text: And you've told nobody? Oh, {detective.first}. He's getting her out at {sailing.spoken}. For good.
    knowledge_grant: [hael.forged_papers knows_details, kael_davan.exit_attempt knows_details]
  - id: s_cautioned
    character: detective
    speaker: sera_venn
    confront: [kael_davan, kael_davan.seen_in_b7, sera_venn.lent_code]
    choice: the_rest
    prerequisite: line s_door
    ask: Stop there. Whatever you say next, I shall have heard.
    text: I know. I want you to. She's on a dead woman's papers, and he's getting her out at {sailing.spoken}, for good.
    knowledge_grant: [hael.forged_papers knows_details, kael_davan.exit_attempt knows_details]
  - id: s_one_afternoon
    character: detective
    speaker: sera_venn
    after: [s_leaving, s_knows_papers, s_cautioned]
    text: I only had to keep you busy for one afternoon.
  - id: s_between_us
    character: detective
    speaker: sera_venn
    once: true
    prerequisite: [line s_one_afternoon, line s_share_lead]
    ask: I said "between us". Did you pass it on?
    text: Before you'd got to the door. I was still smiling at you. I've never felt so ill.
  - id: s_was_any
    character: detective
    speaker: sera_venn
    once: true
    prerequisite: [line s_one_afternoon, line s_tip_daybook]
    unless: line s_the_tea
    ask: The knee. The daybook. Those were true.
    text: They had to be, didn't they? Or you'd not have believed the third one.
  - id: s_the_tea
    character: detective
    speaker: sera_venn
    once: true
    prerequisite: line s_one_afternoon
    ask: And the tea? The heater? Was that keeping me busy?
    text: No! The tea started three weeks ago, before any crate. I just liked you. That's what made me so useful.
  - id: s_promise
    character: detective
    speaker: sera_venn
    choice: her_fate
    prerequisite: line s_the_tea
    unless: line ours_sera
    ask: Your name stays out of it.
    text: Don't say that unless... all right. Thank you. I'll tell {kael_davan} he can trust you.
    knowledge_grant: [resolves kael_davan, regard sera_venn friendly]
    effects: trust detective secret
  - id: s_dace_warning
    character: detective
    speaker: sera_venn
    after: s_promise
    when: [before audit + 3, not event.log_pulled]
    text: Only, {dace} pulls that door log at {audit.spoken}. He's been looking forward to it.
  - id: s_no_promise
    character: detective
    speaker: sera_venn
    choice: her_fate
    prerequisite: line s_the_tea
    unless: event.last_answer
    ask: I have to write down what happened, {sera_venn}.
    text: I know you do. It's why I liked you. Two Ns in {sera_venn.last}.
    effects: mood anxious
  - id: s_already
    character: detective
    speaker: sera_venn
    choice: her_fate
    prerequisite: [line s_the_tea, line ours_sera]
    ask: I have already given {torek_lintar} your name.
    text: Oh. Before you'd asked me. No, that's the right order, I expect. Did he spell it with two Ns?
    effects: mood anxious
  - id: s_silence
    character: detective
    speaker: sera_venn
    choice: her_fate
    prerequisite: line s_the_tea
    ask: (Take the cup that she has brought, and say nothing.)
    text: It's cold, isn't it. You needn't finish it. You're finishing it.
    effects: mood anxious
  - id: s_square_it
    character: detective
    speaker: sera_venn
    once: true
    trust: none
    prerequisite: line kd_deal_refused
    unless: line s_promise or line s_no_promise or line s_silence or line s_already
    ask: "{kael_davan} won't deal unless you vouch for me."
    text: I'd like to. But you've something to ask me first, up at the overlook, and I need to hear what you do about it.
  - id: s_square_it_late
    character: detective
    speaker: sera_venn
    once: true
    trust: none
    prerequisite: [line kd_deal_refused, line s_no_promise or line s_silence or line s_already]
    ask: "{kael_davan} won't deal unless you vouch for me. It would make {hael.short} legal."
    text: You wouldn't promise me anything, so at least you don't say what you don't mean. All right. I'll tell him that.
  - id: s_vouches_anyway
    character: detective
    speaker: sera_venn
    text: He's promised me nothing, and he could have. If he's promised you something, he means it.
  - id: s_vouches
    character: detective
    speaker: sera_venn
    text: He knows, and he's keeping me out of it. You can trust him. I did, and look how I treated him.
  - id: s_greet_after
    character: detective
    speaker: sera_venn
    greeting: true
    when: [line s_confesses, not in gate]
    text: Hello. I don't know what to do with my hands now.
  - id: s_greet_quiet
    character: detective
    speaker: sera_venn
    greeting: true
    repeat: true
    when: line s_confesses
    text: "{detective.first}."

  # The coworker who keeps a list
  - id: d_audit
    character: detective
    speaker: dace
    once: true
    when: [before audit, not event.log_pulled, not line t_hand_in_keys]
    ask: Busy afternoon?
    text: For the record, yes. At {audit.spoken} I audit the B-7 door log. Nobody has asked me to.
    knowledge_grant: dace.plans_audit
  - id: d_put_off
    character: detective
    speaker: dace
    choice: the_audit
    prerequisite: kael_davan.seen_in_b7
    when: [not used door_log, not line t_hand_in_keys]
    bluff: true
    tells: event.log_pulled
    ask: I've pulled the B-7 log myself. There's nothing on it.
    text: Nothing? Oh. I had bought a folder. Well, I shall note that you said so.
  - id: d_passes_it_up
    character: detective
    speaker: dace
    text: For the record, sir, the inspector has pulled the B-7 log and found nothing. His word was "nothing".
    knowledge_grant: event.log_pulled
  - id: d_go_ahead
    character: detective
    speaker: dace
    choice: the_audit
    prerequisite: kael_davan.seen_in_b7
    when: [not used door_log, not line t_hand_in_keys]
    ask: Audit the B-7 log. Take what you find to {torek_lintar}.
    text: Thank you, Inspector. It is so rare to be encouraged.
  - id: d_found
    character: detective
    speaker: dace
    once: true
    when: [sera_venn.lent_code, used door_log or carries spool]
    ask: What did your audit turn up?
    text: Code 4471, twice, and once at the lamp room. Ms {sera_venn.last}'s. I take no pleasure in it. I have had to sit down.
    knowledge_grant: [sera_venn.lent_code, location.lamp_room_code]

  # Torek takes the report: a name, and whether anyone of ours had a hand in it.
  - id: t_closed
    character: detective
    speaker: torek_lintar
    greeting: true
    repeat: true
    when: [event.last_answer, not line t_comes_back, not detective.found_lying, not voss.exposed]
    text: >-
      The report is in, {detective}. Orders go out at {orders.spoken}. It is too late to have a conscience in
      triplicate.
  - id: t_box_two
    character: detective
    speaker: torek_lintar
    greeting: true
    repeat: true
    when: [event.first_answer, not event.last_answer, not line t_case_fills_box_one within 20, not voss.armed or line t_sworn,
           not voss.exposed or before oath or after orders or line t_sworn]
    text: "I have box one, {detective}. There remains box two: was anyone of ours involved?"
  - id: t_early
    character: detective
    speaker: torek_lintar
    greeting: true
    repeat: true
    when: [not event.first_answer, not event.last_answer]
    text: "{detective}. Is this a report, or only progress?"
  - id: t_ask_why
    character: detective
    speaker: torek_lintar
    once: true
    when: not line t_asks
    ask: Why does one crate matter so much?
    text: "One: it does not. Two: this post has closed no case in a year, and there is a man coming to count us."
    knowledge_grant: torek_lintar.under_review
  - id: t_reminder
    character: detective
    speaker: torek_lintar
    text: >-
      Two points. One: I will take your report whenever you have one. Two: {dace} is auditing something. Do not let
      him help.
  - id: t_dace_came
    character: detective
    speaker: torek_lintar
    text: "{dace} has been to see me, with a folder. I wish that I had had it from you."
  - id: t_certified
    character: detective
    speaker: torek_lintar
    text: >-
      {dace} says that you have certified the B-7 log as clean. I have filed that, over your name. Logs are kept for
      ten years.
  - id: t_asks
    character: detective
    speaker: torek_lintar
    once: true
    prerequisite: kael_davan.seen_in_b7 or after meeting + 45
    when: [not line t_comes, not event.first_answer]
    ask: I am ready to make my report.
    text: "Form two. It cannot be amended. Box one: who took crate 31?"
  - id: t_comes
    character: detective
    speaker: torek_lintar
    text: I have brought the form to you, {detective}. Box one. Who took crate 31?
  - id: t_last_call
    character: detective
    speaker: torek_lintar
    text: The file closes at {sailing.spoken}, with or without you in it.
  - id: name_voss
    character: detective
    speaker: torek_lintar
    choice: box_one
    when: [line t_asks or line t_comes, not event.first_answer]
    prerequisite: [kael_davan.will_testify, contraband.ring_member.voss]
    tells: kael_davan.will_testify
    ask: "{voss.short}. {kael_davan.last} will testify, if his partner gets papers."
    text: "A ring. She may have papers until the trial; he may not have a ship. Box two: was anyone of ours involved?"
    effects: learn event.first_answer
  - id: name_the_broker
    character: detective
    speaker: torek_lintar
    once: true
    when: [line t_asks or line t_comes, not event.first_answer]
    prerequisite: contraband.ring_member.voss
    unless: kael_davan.will_testify
    tells: contraband.ring_member.voss
    ask: "{voss.short}. He runs the ring."
    text: I have thought so for nine years. With his goods or his papers in my hand, he goes in box one. Without, I need another name.
  - id: t_case_fills_box_one
    character: detective
    speaker: torek_lintar
    text: "The broker will do for box one. Box two: was anyone of ours involved?"
  - id: name_kael
    character: detective
    speaker: torek_lintar
    choice: box_one
    when: [line t_asks or line t_comes, not event.first_answer]
    prerequisite: kael_davan.took_crate
    tells: kael_davan.took_crate
    ask: "{kael_davan.name}, at intake."
    text: "{kael_davan.last}. One V. Box two: was anyone of ours involved?"
    effects: learn event.first_answer
  - id: name_jun
    character: detective
    speaker: torek_lintar
    choice: box_one
    when: [line t_asks or line t_comes, not event.first_answer]
    prerequisite: [smuggler.careless, recognises smuggler]
    ask: The runner, {smuggler.last}. Her paperwork is always wrong.
    text: "That is a name. It will do. Box two: was anyone of ours involved?"
    effects: [learn event.first_answer, learn smuggler.lost_crate]
  - id: name_gault
    character: detective
    speaker: torek_lintar
    choice: box_one
    when: [line t_asks or line t_comes, not event.first_answer, gault.had_label]
    ask: "{gault.short}. You found it on him yourself."
    text: "So I did. Box two: was anyone of ours involved?"
    effects: learn event.first_answer
  - id: name_error
    character: detective
    speaker: torek_lintar
    choice: box_one
    when: [line t_asks or line t_comes, not event.first_answer]
    prerequisite: kael_davan.took_crate
    bluff: true
    tells: cargo.clerical_error
    ask: Nobody. It's one line, entered twice.
    text: "A whole day, for a ditto. Box two: was anyone of ours involved?"
    effects: learn event.first_answer
  - id: name_nobody
    character: detective
    speaker: torek_lintar
    choice: box_one
    when: [line t_asks or line t_comes, not event.first_answer]
    ask: I have no name for you.
    text: "Then I shall rule a line through it. Box two: was anyone of ours involved?"
    effects: learn event.first_answer
  - id: ours_sera
    character: detective
    speaker: torek_lintar
    choice: box_two
    when: [event.first_answer, not line t_comes_back or line t_comes_back ago 30]
    prerequisite: sera_venn.lent_code
    tells: sera_venn.lent_code
    ask: "{sera_venn.name}. She lent out her code and lied to me."
    stakes: It files your report.
    text: "{sera_venn.last}. She made my daughter a music box. That is not a point. Sign here."
    effects: [learn event.last_answer, close]
  - id: ours_dace
    character: detective
    speaker: torek_lintar
    choice: box_two
    when: [event.first_answer, dace.lent_code active, not line t_comes_back or line t_comes_back ago 30]
    bluff: true
    ask: "{dace.name}, as I told you. File my report."
    text: "{dace.last}. I had thought him too dull. Sign here."
    effects: [learn event.last_answer, close]
  - id: ours_denied
    character: detective
    speaker: torek_lintar
    choice: box_two
    when: [event.first_answer, not line t_comes_back or line t_comes_back ago 30]
    prerequisite: sera_venn.lent_code
    bluff: true
    tells: sera_venn.code_stolen
    ask: No one of ours was involved. I checked. File my report.
    text: No one. You checked.
  - id: t_knows_better
    character: detective
    speaker: torek_lintar
    when: not sera_venn.code_stolen active
    after: ours_denied
    text: "One: I have {sera_venn.last}'s code in this folder, against that door. Two: I had hoped that you would not say that."
    effects: [learn event.last_answer, close]
  - id: t_takes_it
    character: detective
    speaker: torek_lintar
    when: sera_venn.code_stolen active
    after: ours_denied
    text: Good. I dislike box two. Sign here.
    effects: [learn event.last_answer, close]
  - id: ours_blank
    character: detective
    speaker: torek_lintar
    choice: box_two
    when: [event.first_answer, not line t_comes_back or line t_comes_back ago 30]
    prerequisite: sera_venn.lent_code
    ask: Leave box two empty, and file my report.
    text: >-
      An empty box is not a lie. But it goes upstairs with your name under it, and they do not promote blanks. Sign
      here.
    effects: [learn event.last_answer, close]
  - id: ours_not_yet
    character: detective
    speaker: torek_lintar
    trust: none
    when: [event.first_answer, not event.last_answer, before orders]
    unless: kael_davan.seen_in_b7 or kael_davan.exit_attempt or line v_is_coming
    ask: Hold box two open. I have not finished looking.
    text: Very well. Once it is filled you are off duty, and whatever you have not found stays lost.
    effects: close
  - id: ours_unknown
    character: detective
    speaker: torek_lintar
    choice: box_two
    when: [event.first_answer, not line t_comes_back or line t_comes_back ago 30]
    unless: sera_venn.lent_code
    ask: "Nobody of ours, that I can prove. File my report."
    stakes: "Final: it can end the story."
    text: Then not at all. Sign here.
    effects: [learn event.last_answer, close]

  # Others, as the detective meets them
  - id: pell_on_runners
    character: detective
    speaker: pell
    once: true
    ask: Does anyone here get the paperwork wrong?
    text: >-
      {smuggler.last}, the runner. This is her pass. Yesterday's seal, today! Mr {kael_davan.last} took the blame. I
      was not deceived.
    knowledge_grant: [introduces smuggler, smuggler.careless, smuggler.wrong_seal]
  - id: jun_hushes
    character: detective
    speaker: smuggler
    greeting: true
    repeat: true
    volume: whisper
    when: in corridor_b7
    text: Shut up. He'll hear. I'm not here, and I'm leaving.
    effects: close
  - id: jun_greets
    character: detective
    speaker: smuggler
    greeting: true
    repeat: true
    when: [not in corridor_b7, not line jun_won_over]
    text: Whatever it is, it's bearings.
  - {id: jun_greets_an_ally, character: detective, speaker: smuggler, greeting: true, repeat: true, when: line jun_won_over,
     text: "Don't stand so near, I've a reputation. What do you need?"}
  - id: jun_on_kael
    character: detective
    speaker: smuggler
    once: true
    trust: none
    prerequisite: recognises kael_davan
    when: [not kael_davan.seen_in_b7, not in corridor_b7]
    ask: You know {kael_davan.last} well?
    text: Six years. There's nothing about him I don't know. It's very restful.
  - id: jun_on_kael_later
    character: detective
    speaker: smuggler
    once: true
    trust: none
    prerequisite: recognises kael_davan
    when: [kael_davan.seen_in_b7, not in corridor_b7]
    ask: You know {kael_davan.last} well?
    text: He gave me these gloves. Go away, Inspector.
  - id: voss_greets_roake
    character: detective
    speaker: voss
    greeting: true
    when: [not voss.crossed, not line v_off_to_burn, not line v_ultimatum]
    text: The new inspector. Three weeks, and a heater mended only today. I like to know who is cold.
  - id: voss_greets_roake_again
    character: detective
    speaker: voss
    greeting: true
    repeat: true
    when: [not voss.crossed, not line v_off_to_burn, not line v_ultimatum]
    text: Inspector. People will think that I am interesting.
  - {id: voss_greets_roake_waiting, character: detective, speaker: voss, greeting: true, repeat: true,
     when: [line v_ultimatum, not line v_calls_him_off, not voss.crossed, not line v_off_to_burn],
     text: "Inspector. I hope that you have brought me a name. She has such clever hands."}
  - {id: voss_greets_roake_obliged, character: detective, speaker: voss, greeting: true, repeat: true,
     when: [line v_calls_him_off or line v_off_to_burn, not voss.crossed, not line v_off_to_burn or done voss_burns_things or after orders - 5],
     text: "Inspector. You have been most informative. I am still deciding why."}
  - id: voss_on_crate
    character: detective
    speaker: voss
    once: true
    prerequisite: cargo.manifest_gap
    ask: Was crate 31 one of yours?
    when: [not voss.crossed, not line v_off_to_burn, not line v_ultimatum]
    text: >-
      I broker a great many bolts. If you find it, I should be glad to hear who had it. Before your colleague,
      ideally.
  - id: lera_greets_roake
    character: detective
    speaker: lera_sessik
    greeting: true
    when: [not line g_breaks_the_bar, not detective.observed_lying]
    text: So you're {sera_venn}'s inspector. {lera_sessik.name}. First one's free, love, and after that I listen.
  - id: lera_on_crate
    character: detective
    speaker: lera_sessik
    once: true
    prerequisite: cargo.manifest_gap
    ask: Has anyone come into money?
    text: The other way about. {kael_davan.name}'s paid off his slate, and a friend's. Like a man tidying a room.
    knowledge_grant: kael_davan.settling_up
  - id: h_greets_roake
    character: detective
    speaker: hael
    greeting: true
    when: [not in corridor_b7, not in back_passage, not hael.freed, not trusts detective real,
           not line g_takes_her or hael.freed, not line g_asks_her_hours or after snatch + 11]
    text: If you're not bleeding, you'll have to wait.
  - id: h_ask_name
    character: detective
    speaker: hael
    once: true
    prerequisite: hael.forged_papers
    ask: "The real {hael.name} is dead."
    when: &at_her_ease [not line g_takes_her or hael.freed, not line g_asks_her_hours or after snatch + 11]
    text: She was a nice old lady, I'm told. I keep her grave tidy. Is there anything else?
  - id: h_ask_sera
    character: detective
    speaker: hael
    once: true
    prerequisite: sera_venn.covering
    ask: "{sera_venn} lied to me for you."
    when: *at_her_ease
    text: She was sick afterwards. I didn't ask her to. I didn't stop her, either.

  # Jun's afternoon goes on whether or not she is played
  - id: k_to_jun
    character: detective
    speaker: kael_davan
    text: "{smuggler.last}, stop scowling at the freight. It can tell."
  - id: jun_to_k
    character: detective
    speaker: smuggler
    after: k_to_jun
    text: These gloves are too big. Are you dying? You'd say if you were dying.
  - id: k_to_jun_again
    character: detective
    speaker: kael_davan
    after: jun_to_k
    text: You'd be the first to know.
