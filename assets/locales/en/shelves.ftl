## The menu's shelves. Three names share a row, so keep them short. A note stands over the games, and the search finds them by any of the keywords.

shelf-start = Start here
shelf-start-note = Each adds one idea to chess or to bridge.
shelf-start-keywords = start beginner beginners easy simple first
shelf-short = Ten minutes
shelf-short-note = These are soon over.
shelf-short-keywords = short quick fast minutes
shelf-children = With children
shelf-children-note = Short rules. Luck or a handicap evens the sides.
shelf-children-keywords = child children kid kids family young
shelf-crowd = For a crowd
shelf-crowd-note = Good to watch, for teams, or for four and five.
shelf-crowd-keywords = crowd party group team teams friends
shelf-favourites = Favourites
shelf-favourites-note = The star under the table keeps a game or a mix here.
shelf-recent = Recent
shelf-recent-note = What you play comes here, the latest first.
menu-add-favourite = Add to the favourites
menu-remove-favourite = Remove from the favourites
search-handicap-keywords = handicap handicaps odds weaker uneven
search-handicap-note = Any of these takes a handicap. Set it under the clock, on the right.
