# The only witness is new aboard, and two people fit what they saw. One of the two can prove that they were elsewhere.
roles:
  culprit: {sits: watched, goes_to: nook}
  double: {sits: watched, goes_to: company, looks_like: culprit}
  witness: {sits: watched, goes_to: door, lurks: true, stranger_to: [culprit, double]}
turns_on: witness
briefing:
  - "{$owner} has lost $thing from $scene_name, on the one day of the month when half the faces aboard are new."
  - "Somebody walked out of $scene_name with $thing. {$owner} says to notice what people are wearing, as nobody else does."
  - "The door of $scene_name is on a busy corridor, and $thing has gone through it. Someone must have seen a coat, at least."
truth: >-
  It was {$culprit}, who left it in $hiding_place and went on to keep a real secret somewhere else. {$witness} saw
  only the clothes, and {$double} wears the same.
