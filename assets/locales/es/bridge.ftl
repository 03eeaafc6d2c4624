## auction

doubled = {" "}doblado
redoubled = {" "}redoblado
auction-bid-must-higher = Cada voz debe superar la anterior.
auction-only-opponents-bid = Solo se puede doblar la voz de un rival, y solo una vez.
auction-only-own-sides = Solo se puede redoblar una voz doblada de tu propio bando.

## basics

from-dummy = {" "}del muerto
basics-bid-pass-call = Canta o pasa. <Point at> una voz para ver qué significa.
basics-lead-any-card-hand = Sal con cualquier carta{ $hand }.
basics-no-left-play = No quedan { $suit }: juega cualquier carta{ $hand }.
basics-follow-suit-play = Asiste al palo: juega una carta de { $suit }{ $hand }.
the-auction = La subasta
basics-partners-sit-opposite = Los compañeros se sientan frente a frente, y cada uno recibe trece cartas. Empezando por el dador, cada cual pasa o canta. Una voz como 2♥ promete ganar seis bazas y tantas más, con ese palo como triunfo, o sin triunfo (ST). Debe superar la anterior: en número, o si no en el orden ♣ ♦ ♥ ♠ ST. La voz de un rival se puede doblar, y un doblo redoblar, para subir la apuesta. Tras tres pases, la última voz es el contrato. Si pasan los cuatro de entrada, la mano termina.
basics-side-contract-whoever = En el bando del contrato, quien nombró primero su palo es el declarante. Sale el jugador de su izquierda. El compañero del declarante es el muerto: sus cartas se tienden entonces boca arriba, y las juega también el declarante. Hay que asistir al palo si se puede. Gana la baza el triunfo más alto, o si no la carta más alta del palo de salida, y quien gana sale en la siguiente. Tras cada mano da el jugador siguiente.
basics-once-outcome-plain = Cuando el resultado está claro, un jugador puede enseñar sus cartas y reclamar algunas de las bazas que quedan, o todas. Si los rivales aceptan, la mano se anota en el acto. Si no, se sigue jugando.

## call

call-no-trump = sin triunfo
call-nt = ST
pass = Paso
redouble = Redoblo

## card

clubs = tréboles
diamonds = diamantes
hearts = corazones
spades = picas
card-two = dos
card-three = tres
card-four = cuatro
card-five = cinco
six = seis
seven = siete
eight = ocho
nine = nueve
ten = diez
jack = jota
    .gender = feminine
queen = dama
    .gender = feminine
king = rey
ace = as
card-rank-of-suit = { $rank } de { $suit }

## direction

north = Norte
east = Este
south = Sur
west = Oeste

## outline

outline-file-gives-only = Desde aquí, el archivo solo da el contrato.
the-piles = Los montones
cards-passed = Cartas pasadas
all-four-passed = Pasaron los cuatro
claimed = , reclamadas
outline-contract-declarer-tricks = { $contract } de { $declarer }: { $tricks }{ $how }

## refusal

refusal-the-rubber-is-over = El rubber ha terminado.
refusal-not-pack = { AGREE($card, "El", "La") } { $card } no está en la baraja.
refusal-must-follow-suit = { $name } debe asistir, y aún tiene { $suit }.
refusal-does-not-hold-the = { $name } no tiene { AGREE($card, "el", "la") } { $card }.
refusal-declarer-can-only = El declarante solo puede acabar con entre { $least } y { $most } bazas.
refusal-cards-still-being = Aún se están repartiendo las cartas.
refusal-must-first-keep = { $name } debe antes quedarse este montón o cambiarlo.
refusal-auction-comes-first = Primero va la subasta, y habla { $name }.
refusal-must-first-pass = { $name } debe antes pasar una carta.
refusal-auction-over-card = La subasta ha terminado, y ahora va una carta de { $name }.

## rule

amber = Ámbar
jade = Jade
ruby = Rubí
slate = Pizarra
violet = Violeta

## scoring

vulnerable = vulnerable
not-vulnerable = no vulnerable
scoring-label-defeated-tricks = { $label } cae por { $tricks }, { $risk }
scoring-label-bid-and-made = { $label } declarado y cumplido
scoring-tricks-at-each = { $tricks } a { $each }
scoring-grand-slam-risk = Gran slam, { $risk }
scoring-small-slam-risk = Pequeño slam, { $risk }
scoring-making-spite-double = Cumplirlo a pesar del doblo
all-four-aces = los cuatro ases
scoring-four-five-top = cuatro de las cinco cartas más altas de { $suit }
scoring-all-five-top-suit = las cinco cartas más altas de { $suit }
scoring-honours-in-one-hand = Honores: { $what } en una mano

## wording

call = hablar
pass-a-card = pasar una carta
lead = salir
wording-the-last-trick = la última baza
wording-all-the-last-tricks = las { $more } últimas bazas
wording-more-last-tricks = { $more } de { $tricks } por jugar
wording-it-is-s-turn = Le toca a { $name }.
wording-next-card-comes-dummy = La próxima carta es del muerto.
wording-next-card-comes = La próxima carta es de la mano de { $name }.
declarer = declarante
dummy = muerto
dealer = dador
wording-contract-player-tricks = { $contract } de { $player }: { $tricks }{ $remark }; necesita { $other_tricks }
wording-claimed = {" "}por reclamación
