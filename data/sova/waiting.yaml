# Between the answers and the gate. The friend writes, from how the two of them left things; then Voss or Torek
# does, from the ending that he would choose.
dialogue:
  - id: k_note_darts
    character: smuggler
    speaker: kael_davan
    when: line k_forgiven
    text: My darts are in your locker. The bent one's lucky. Don't reply, I'll only be funny.
  - id: k_note_stamp
    character: smuggler
    speaker: kael_davan
    when: line k_unforgiven or line k_too_late
    text: Not asking for anything. Only the stamp sticks, and you have to hit it on the left. In case it's ever you.
  - id: k_note_gloves
    character: smuggler
    speaker: kael_davan
    when: line k_gloves_back
    text: Second drawer down. Not a hint. It's just going to be a cold night.
  - id: k_note_broth
    character: smuggler
    speaker: kael_davan
    when: not line k_valve
    text: If I miss you at {sailing.spoken}, you were the good part. Of the day, I mean. Ignore this, it's the broth.

  - id: v_note_sundries
    character: smuggler
    speaker: voss
    when: judges given_up or judges named_informer
    text: I have put two hundred to your account, Ms {smuggler.last}, under Sundries. It is the usual figure.
  - id: v_note_family
    character: smuggler
    speaker: voss
    when: judges caught_lying or judges caught_thieving
    text: A small thing, Ms {smuggler.last}, for my records. Have you any family?
  - id: v_note_boots
    character: smuggler
    speaker: voss
    when: judges paid_his_fare
    text: Your first instalment falls due on Monday. I have taken the liberty of valuing your boots.
  - id: v_note_burn
    character: smuggler
    speaker: voss
    when: judges got_him_out
    text: Kindly burn anything that has my name on it. Then anything that has yours.
  - id: v_note_short
    character: smuggler
    speaker: voss
    when: judges covered or judges said_nothing
    text: I have been through it all again, and I am still a crate short. {gault} will be working late.

  - id: s_note_biscuit
    character: detective
    speaker: sera_venn
    when: line s_promise
    text: There's a biscuit in your top drawer. A real one, it isn't part of anything. {sera_venn.initial}.
  - id: s_note_heater
    character: detective
    speaker: sera_venn
    when: line s_no_promise or line s_already
    text: For when I'm not here, it's the left side of the heater, low down. Use a shoe. {sera_venn.initial}.
  - id: s_note_not_asking
    character: detective
    speaker: sera_venn
    when: line s_silence
    text: You didn't say, and I'm not asking. This is me not asking. {sera_venn.initial}.
  - id: s_note_both_cups
    character: detective
    speaker: sera_venn
    when: [line s_not_here, not line s_confesses]
    text: I did go up to the overlook. I drank both. {sera_venn.initial}.
  - id: s_note_wondering
    character: detective
    speaker: sera_venn
    when: [not line s_not_here, not line s_confesses]
    text: >-
      Quiet afternoon? Mine's been ever so quiet. Did you need {kael_davan}, in the end? Only wondering.
      {sera_venn.initial}.

  - id: t_note_card
    character: detective
    speaker: torek_lintar
    when: judges caught_covering or judges false_report
    text: Your warrant card, {detective}. Is it in good condition? Upstairs will ask.
  - id: t_note_until
    character: detective
    speaker: torek_lintar
    when: judges turned_kael
    text: >-
      I have form forty, papers for the dependant of a witness. I looked for a way to leave the box marked UNTIL
      empty. There is none.
  - id: t_note_run
    character: detective
    speaker: torek_lintar
    when: judges reported_both or judges shielded_sera
    text: >-
      {dunn.last} has two questions. One: will {kael_davan.last} run? Two: will anyone be with him? I have said no to
      both.
  - id: t_note_two_rs
    character: detective
    speaker: torek_lintar
    when: judges wrong_name
    text: "{smuggler.last}. Two Rs? It is only for the warrant."
  - id: t_note_venn
    character: detective
    speaker: torek_lintar
    when: judges sera_alone
    text: Somebody ought to tell {sera_venn.last}. The form does not say who. I suppose that it will be a circular.
  - id: t_note_thursday
    character: detective
    speaker: torek_lintar
    when: judges clerical_error or judges empty_report
    text: I have read your report again. It did not take long. The man who is to count us comes on Thursday.

monologue:
  - id: j_darts_after
    character: smuggler
    trigger: time
    at: parting - 10
    prerequisite: [line k_note_darts, line say_leaving or line say_he_took_it]
    text: He'll want those back.
  - id: j_good_part
    character: smuggler
    trigger: time
    at: parting - 10
    prerequisite: [line k_note_broth, line say_informer]
    text: That isn't how an informer writes. I don't know how an informer writes.
  - id: j_usual_figure
    character: smuggler
    trigger: time
    at: parting - 10
    prerequisite: line v_note_sundries
    text: So there's a usual figure.
  - id: j_family
    character: smuggler
    trigger: time
    at: parting - 10
    prerequisite: line v_note_family
    text: One. He's on intake.
  - id: j_boots
    character: smuggler
    trigger: time
    at: parting - 10
    prerequisite: line v_note_boots
    text: Four years. I keep waiting to mind.
  - id: j_burn
    character: smuggler
    trigger: time
    at: parting - 10
    prerequisite: line v_note_burn
    text: He's frightened, and I did that. It only has to last until {sailing.spoken}.
  - id: j_working_late
    character: smuggler
    trigger: time
    at: parting - 10
    prerequisite: line v_note_short
    text: "{gault}, working late. There's only one door worth leaning on at {sailing.spoken}."
  - id: r_biscuit
    character: detective
    trigger: time
    at: parting - 10
    prerequisite: [line s_note_biscuit, line ours_sera]
    text: A biscuit. She will have {torek_lintar}'s circular at {orders.spoken}.
  - id: r_until
    character: detective
    trigger: time
    at: parting - 10
    prerequisite: line t_note_until
    text: I did not say "until" to {kael_davan.last}.
  - id: r_with_him
    character: detective
    trigger: time
    at: parting - 10
    prerequisite: [line t_note_run, kael_davan.exit_attempt]
    text: He is right about the running.
  - id: r_two_rs
    character: detective
    trigger: time
    at: parting - 10
    prerequisite: line t_note_two_rs
    text: Two Rs. It is the only thing about her that I have checked.

beats:
  - id: kael_writes
    character: smuggler
    who: kael_davan
    when:
      - after orders - 60
      - before orders - 10
      - not sees smuggler
      - line k_goodbye ago 250 or not line k_valve
      - not line k_hail_late or line k_hail_late ago 200
    do:
      - message k_note_darts to smuggler
      - message k_note_stamp to smuggler
      - message k_note_gloves to smuggler
      - message k_note_broth to smuggler
  - id: voss_writes
    character: smuggler
    who: voss
    when:
      - after orders - 30
      - before orders - 5
      - event.last_answer
      - not voss.has_a_thread
      - line v_asks ago 150 or line v_has_his_answers ago 150
      - not sees smuggler
    do:
      - message v_note_sundries to smuggler
      - message v_note_family to smuggler
      - message v_note_boots to smuggler
      - message v_note_burn to smuggler
      - message v_note_short to smuggler
  - id: sera_writes
    character: detective
    who: sera_venn
    when:
      - after orders - 60
      - before orders - 5
      - not sees detective
      - line s_the_tea ago 250 or not line s_confesses
      - not line s_not_here or line s_not_here ago 400
    do:
      - message s_note_biscuit to detective
      - message s_note_heater to detective
      - message s_note_not_asking to detective
      - message s_note_both_cups to detective
      - message s_note_wondering to detective
  - id: torek_writes
    character: detective
    who: torek_lintar
    when:
      - after orders - 30
      - before orders - 5
      - line ours_sera ago 150 or line ours_denied ago 150 or line ours_blank ago 150 or line ours_unknown ago 150
      - not sees detective
    do:
      - message t_note_card to detective
      - message t_note_until to detective
      - message t_note_run to detective
      - message t_note_two_rs to detective
      - message t_note_venn to detective
      - message t_note_thursday to detective
