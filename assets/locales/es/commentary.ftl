### What the room is told of a game. $player is a name, or else a side such as White.

## Chess: what has happened

commentary-moves = { $player } { AGREE($player, "lleva", "lleva", "llevan") } { AGREE($piece, "el", "la") } { $piece } a { $square }.
commentary-plays = { $player } { AGREE($player, "juega", "juega", "juegan") } { $moves }.
commentary-captures = { $player } { AGREE($player, "captura", "captura", "capturan") } { AGREE($victim, "el", "la") } { $victim } de { $opponent } con { AGREE($piece, "el", "la") } { $piece }.
commentary-loses-turn = { $player } { AGREE($player, "pierde", "pierde", "pierden") } el turno.
commentary-is-ready = { $player } { AGREE($player, "ha", "ha", "han") } terminado.
commentary-round = Las órdenes fueron { $moves }.

## Chess: why it matters

commentary-check = { $player } { AGREE($player, "está", "está", "están") } en jaque.
commentary-king-attacked = { $turns ->
        [one] El rey de { $player } está atacado.
       *[other] El rey de { $player } lleva { $turns } turnos atacado.
    }
commentary-has-card = ¿{ AGREE($attacker, "Tiene", "Tiene", "Tienen") } { $attacker } la carta? Más o menos { $chances } de cada { $out_of } veces.
commentary-will-come-up = ¿Saldrá la pieza de { $attacker }? Más o menos { $chances } de cada { $out_of } veces.
commentary-leads = { $player } { AGREE($player, "lleva", "lleva", "llevan") } { $pawns } peones de ventaja.
commentary-was-bluffing = { $turns ->
        [one] Una vez { $player } { AGREE($player, "atacó", "atacó", "atacaron") } al rey sin capturarlo: un farol.
       *[other] Durante { $turns } turnos { $player } { AGREE($player, "atacó", "atacó", "atacaron") } al rey sin capturarlo: un farol.
    }

## Bridge

commentary-calls = { $player } dice { $call }.
commentary-contract-needs = { $player } necesita { $needed } de las { $left } últimas para cumplir { $contract }.
commentary-contract-made = { $player } ya ha cumplido { $contract }.
commentary-contract-lost = { $player } ya no puede cumplir { $contract }.
