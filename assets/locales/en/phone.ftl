### What the host sends to a phone. The page's own words are in page.ftl.

## Joining

# Describes a network address.
phone-address-local = this computer only
phone-cannot-listen = cannot listen for phones on { $address }: { $cause }
phone-browser-too-old = This browser is too old for the game. Update it, or open the link in another.
phone-wrong-code = There is no seat here. Scan the code on the big screen, or type all of its address.
phone-too-many-codes = Too many wrong codes have been tried. Wait a minute, or scan the code.

## Any game

phone-between-games = Between games
phone-keep-page-open = Keep this page open. It comes to life when the next game begins.
phone-confirm-next-game = Begin the next game for everybody?
phone-confirm-replay = Begin a new game with these cards? The game that you leave is kept.
phone-confirm-resign = Give up, and lose the game?
phone-ask-to-undo = Ask to take my move back
phone-claim-draw = Claim a draw by { $reason }
phone-game-not-saved = The table cannot save the game just now. It keeps trying.

## Why a phone's command is refused

phone-bad-command = That is no command. Write it like {"{"}"seq": 7, "act": "e2e4"{"}"}.
phone-stale-command = The game has moved on since then.
phone-no-seat = You have no seat in this game.
phone-game-not-over = The game is not over yet.

## What a screen reader says of a square, in a list with commas

square-piece = { $side } { $piece }
square-promoted = promoted
# A captured piece that stays as an obstacle.
square-stone = stone
square-hidden = behind the screen
square-goal = goal
square-in-danger = in danger
square-in-check = in check
square-may-move = may move
square-picked-up = picked up
square-move-here = move here
square-capture-here = capture here
square-hop-here = hop here
square-support-here = support here

## Beside the chess board

phone-rack-of-side = { $side }'s rack
phone-half-used-card = { $card }, half used

## Bridge

phone-hand-of-player = { $player }'s cards
phone-dummy-hand = Dummy: { $player }'s cards
phone-call-by-player = { $player }: { $call }
phone-call-means-nothing = This call has no agreed meaning.
phone-player-played-card = { $player } played the { $card }
phone-claim = Claim { $share }
phone-concede = Concede the rest

## The host of an evening

cli-host-one-game = name one game, or add --evening to play several
cli-evening-resumed = the evening goes on where it stood; --afresh begins a new one
