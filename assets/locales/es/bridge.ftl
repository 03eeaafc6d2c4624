### Bridge: its cards, calls and seats, and what every variant says in play.

## Suits. They are used inside sentences.

suit-clubs = tréboles
suit-diamonds = diamantes
suit-hearts = corazones
suit-spades = picas

## Cards. A rank may have a .gender, for AGREE.

card-rank-two = dos
card-rank-three = tres
card-rank-four = cuatro
card-rank-five = cinco
card-rank-six = seis
card-rank-seven = siete
card-rank-eight = ocho
card-rank-nine = nueve
card-rank-ten = diez
card-rank-jack = jota
    .gender = feminine
card-rank-queen = dama
    .gender = feminine
card-rank-king = rey
card-rank-ace = as
card-full-name = { $rank } de { $suit }

## The chess pieces of the same names

queen = dama
    .gender = feminine
king = rey

## Calls and contracts

call-pass = Paso
call-redouble = Redoblo
strain-no-trump = sin triunfo
# Follows the level, as in "3NT".
strain-no-trump-short = ST
# $bid is like "4♠".
contract-doubled = { $bid } doblado
contract-redoubled = { $bid } redoblado

## Seats

seat-north = Norte
seat-east = Este
seat-south = Sur
seat-west = Oeste

## The names of players who change seats. Each is a colour.

bridge-player-amber = Ámbar
bridge-player-jade = Jade
bridge-player-ruby = Rubí
bridge-player-slate = Pizarra
bridge-player-violet = Violeta

## What a player is in this hand. These are items of a list, as in "South, declarer, vulnerable".

bridge-role-declarer = declarante
bridge-role-dummy = muerto
bridge-role-dealer = dador
bridge-vulnerable = vulnerable
bridge-not-vulnerable = no vulnerable

## Prompts. $source says whose cards are to be played.

bridge-prompt-call = Canta o pasa. <Point at> una voz para ver qué significa.
bridge-prompt-lead = { $source ->
       *[hand] Sal con cualquier carta.
        [dummy] Sal con cualquier carta del muerto.
    }
bridge-prompt-void = { $source ->
       *[hand] No quedan { $suit }: juega cualquier carta.
        [dummy] No quedan { $suit }: juega cualquier carta del muerto.
    }
bridge-prompt-follow-suit = { $source ->
       *[hand] Asiste al palo: juega una carta de { $suit }.
        [dummy] Asiste al palo: juega una carta de { $suit } del muerto.
    }

## Why a call or a card is refused. $card is like "ace of spades".

bridge-refusal-insufficient-bid = Cada voz debe superar la anterior.
bridge-refusal-double = Solo se puede doblar la voz de un rival, y solo una vez.
bridge-refusal-redouble = Solo se puede redoblar una voz doblada de tu propio bando.
bridge-refusal-rubber-over = El rubber ha terminado.
bridge-refusal-card-not-in-pack = { AGREE($card, "El", "La") } { $card } no está en la baraja.
bridge-refusal-revoke = { $player } debe asistir al palo, pues aún tiene { $suit }.
bridge-refusal-card-not-held = { $player } no tiene { AGREE($card, "el", "la") } { $card }.
bridge-refusal-impossible-claim = El declarante solo puede hacer entre { $least } y { $most } bazas.
bridge-refusal-during-deal = Aún se están repartiendo las cartas.
bridge-refusal-other-table = La otra mesa aún está jugando esta mano.
bridge-refusal-during-pile-choice = Antes, { $player } debe quedarse con este montón o cambiarlo.
bridge-refusal-during-auction = Primero va la subasta, y habla { $player }.
bridge-refusal-during-pass = Antes, { $player } debe pasar una carta.
bridge-refusal-during-play = La subasta ha terminado y le toca jugar a { $player }.

## What is claimed, as in "South claims the last trick"

claimed-last-trick = la última baza
claimed-all-tricks = las { $count } últimas bazas
# $remaining is like "5 tricks".
claimed-some-tricks = { $count } de { $remaining } por jugar

## The state or result of a hand. $tricks is like "9 tricks".

hand-passed-out = Pasaron los cuatro
hand-tally = { $ending ->
       *[played] { $contract } de { $declarer }: { $tricks }; necesita { $needed }
        [claimed] { $contract } de { $declarer }: { $tricks } por reclamación; necesita { $needed }
    }
hand-result = { $ending ->
       *[played] { $contract } de { $declarer }: { $tricks }
        [claimed] { $contract } de { $declarer }: { $tricks }, por reclamación
    }

## The record of a hand

bridge-heading-piles = Los montones
bridge-heading-auction = La subasta
bridge-heading-cards-passed = Cartas pasadas
bridge-record-auction-missing = Desde aquí, el archivo solo da el contrato.

## What a figure on the score sheet is for. $vulnerability is "vulnerable" or "not vulnerable".

score-contract-made = { $contract } declarado y cumplido
# $tricks is like "2 tricks".
score-undertricks = { $contract } cae por { $tricks }, { $vulnerability }
# Like "2 overtricks at 30".
score-overtricks = { $overtricks } a { $points_each }
score-small-slam = Pequeño slam, { $vulnerability }
score-grand-slam = Gran slam, { $vulnerability }
score-doubled-bonus = Por cumplir el contrato doblado
score-game = Manga, { $vulnerability }
score-part-score = Contrato parcial
score-last-part-score = Contrato parcial en la última mano
# Both scores are of the side that gets the IMPs. $result is like "4♠ by North: 9 tricks".
score-swing = { $here } aquí, frente a { $there } en la otra mesa ({ $result })
imps-counted = { $count } IMP
score-honours-aces = Honores: los cuatro ases en una mano
score-honours-four = Honores: cuatro de los cinco de { $suit } en una mano
score-honours-five = Honores: los cinco de { $suit } en una mano

## The rule book

bridge-rules-auction = Los compañeros se sientan frente a frente, y cada uno recibe trece cartas. Empezando por el dador, cada cual pasa o canta. Una voz como 2♥ promete ganar seis bazas más el número cantado, con ese palo como triunfo o sin triunfo (ST). Debe superar la anterior: en número o, a igual número, en el orden ♣ ♦ ♥ ♠ ST. La voz de un rival se puede doblar, y un doblo redoblar, para subir la apuesta. Tras tres pases, la última voz es el contrato. Si pasan los cuatro de entrada, la mano termina.
bridge-rules-play = En el bando del contrato, quien nombró primero su palo es el declarante. Sale el jugador de su izquierda. El compañero del declarante es el muerto: sus cartas se tienden entonces boca arriba, y las juega también el declarante. Hay que asistir al palo si se puede. Gana la baza el triunfo más alto o, si no lo hay, la carta más alta del palo de salida, y quien gana sale en la siguiente. Tras cada mano da el jugador siguiente.
bridge-rules-claims = Cuando el resultado está claro, un jugador puede enseñar sus cartas y reclamar algunas de las bazas que quedan, o todas. Si los rivales aceptan, la mano se anota en el acto. Si no, se sigue jugando.
