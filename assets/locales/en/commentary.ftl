### What the room is told of a game. $player is a name, or else a side such as White.

## Chess: what has happened

commentary-moves = { $player } moves the { $piece } to { $square }.
commentary-plays = { $player } plays { $moves }.
commentary-captures = { $player } takes { $opponent }'s { $victim } with the { $piece }.
commentary-loses-turn = { $player } loses the turn.
commentary-is-ready = { $player } is ready.
commentary-round = The orders were { $moves }.

## Chess: why it matters

commentary-check = { $player } is in check.
commentary-king-attacked = { $turns ->
        [one] { $player }'s king stands attacked.
       *[other] { $player }'s king stands attacked, for { $turns } turns now.
    }
commentary-has-card = { $chances ->
        [one] Has { $attacker } the card? About 1 chance in { $out_of }.
       *[other] Has { $attacker } the card? About { $chances } chances in { $out_of }.
    }
commentary-will-come-up = { $chances ->
        [one] Will { $attacker }'s piece come up? About 1 chance in { $out_of }.
       *[other] Will { $attacker }'s piece come up? About { $chances } chances in { $out_of }.
    }
commentary-leads = { $player } is { $pawns } pawns ahead.
commentary-was-bluffing = { $turns ->
        [one] Once { $player } attacked the king, and did not take it: a bluff.
       *[other] For { $turns } turns { $player } attacked the king, and did not take it: a bluff.
    }

## Bridge

commentary-calls = { $player } calls { $call }.
commentary-contract-needs = { $player } needs { $needed } of the last { $left } for { $contract }.
commentary-contract-made = { $player } has made { $contract }.
commentary-contract-lost = { $player } can no longer make { $contract }.
