# Searching on a tip
search.will: I am going to search {place}, now. Come and watch, if you are so sure.
search.heard: "{other} has brought me your tip. I am on my way to search {place}."
search.found: I have searched {place}, and found {item}. I am holding {other} to account for it.
search.taken: I have searched {place}, and found {item}, as you said.
search.have_it: I was to search {place}, but {item} has been handed to me meanwhile. So there was something in your tip.
search.nothing: I have searched {place} on your word, and there is no sign of {item}. That counts against you.
search.no_way: I went after {item}, and never got near {place}. I haven't forgotten your tip.
menu.tell_about: Say where a thing is, or who has it
wake.found: On your tip, {other} made a search and found {item}. It was {subject} who answered for it.
wake.cleared: On your tip, {other} searched for {item} in vain. That cleared {subject}, and not you.
search.tied_up: I have your tip about {place}, and I'm in no position to go and look.
summons.held: "{other} has me waiting {place} for a quarter of an hour, until it is cleared up. My own business can go hang."
summons.waiting: waiting to be cleared
search.found_already: "I have {item} here already, and have drawn my conclusions from where it was."
