# Two people swear that they were together. Neither was there, and only one of them is a thief.
roles:
  culprit: {sits: alone, squares: friend}
  friend: {sits: culprit, goes_to: company, squares: culprit}
turns_on: friend
briefing:
  - "{$owner} turned away from $scene_name for a quarter of an hour, and $thing went. Everybody has a friend to vouch for them."
  - "Nobody saw $thing leave $scene_name, says {$owner}, and everybody was with somebody. They would be."
  - "{$owner} wants $thing back in $scene_name by tonight. People are being very nice about each other."
truth: >-
  It was {$culprit}, who first left it in $hiding_place. {$friend} had slipped out as well, for reasons of their own, and
  the two agreed that they had never left. Only one of them was seen.
