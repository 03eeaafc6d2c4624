## hosting

hosting-bid-bid = canta { $bid }
hosting-pass-the-card = pasa { AGREE($card, "el", "la") } { $card }
hosting-play-the-card = juega { AGREE($card, "el", "la") } { $card }
hosting-swap-pile-other = cambia este montón por el otro
keep-this-pile = quédate con este montón

## auction

auction-call-call = Cantar { $call }

## banner

turn-it-down = Recogerla
next-hand = Otra mano
keep = Quedármelo
swap = Cambiar
banner-show-the-last-trick = Ver la última baza
claim = Reclamar…
the-pool = El pozo
banner-player-deals = Da { $player }
banner-the-cards-change-hands = Las cartas cambian de mano
banner-the-hand-is-over = La mano ha terminado
banner-player-claims-share = { $player } reclama { $share }
banner-player-verb-dummy = { $player }, el muerto, debe { $verb }
banner-player-to-verb = { $player } debe { $verb }
banner-passed-cards-shuffled = Las cartas pasadas se barajan y se reparten de nuevo.
banner-everyone-takes-up = Cada cual recoge lo que le han pasado.
banner-any-figure-score = <Point at> cualquier cifra de la hoja para ver a qué se debe.
banner-there-only-one = Solo se puede jugar una carta.
banner-play-partner-declarer = Juegas por tu compañero, el declarante. { $ruled }
banner-player-takes-the-trick = { $player } gana la baza
the-twins-tie = Las gemelas empatan
banner-contract-by-player-progress = { $contract } de { $player }. { $progress }.

## claim

claim-claim = Reclamar
claim-last-side-takes = Con { $tricks } por jugar, tu bando hace:
tricks = Bazas
concede = Conceder
claim-other-side-gets = El otro bando se lleva todas las demás, y se anota la mano.
claim-them = Reclamarlas
claim-cards-shown-other = Enseñas tus cartas. Si el otro bando no acepta, se sigue jugando.
claim-that-makes-in-all = En total, { $more }. { $terms }
play-on = Seguir jugando

## conventions

openings = Aperturas
points-five-cards = 12–21 puntos, cinco cartas
points-three-cards = 12–21 puntos, tres cartas
conventions-balanced = 15–17, equilibrada
conventions-nt = 2ST
balanced = 20–21, equilibrada
conventions-more-answer = 22 o más; se responde 2♦
weak-six-cards = débil: 8–11, seis cartas
of-a-suit = 3 a palo
seven-cards = 7–11, siete cartas
over-the-opponents = Sobre los rivales
a-suit = Un palo
conventions-five-cards-jump = cinco cartas y 8–17; el salto es débil
nt = 1ST
conventions-with-their-suit-stopped = 15–18, con parada en su palo
double = Doblo
conventions-takeout-negative-after = informativo, o negativo si abrimos
their-suit = Su palo
conventions-good-raise-partners = buen apoyo al mayor del compañero
answers = Respuestas
a-raise = Apoyo
or-for-game = 6–10, 11–12, o 13–17 para manga
a-new-suit = Palo nuevo
conventions-forcing-two-level = forzante: 6, u 11 a nivel de dos
no-trump = Sin triunfo
conventions-or = 6–10, 11–12 o 13–17
stayman = Stayman
conventions-lowest-clubs-over = el trébol más bajo sobre sin triunfo
transfers = Transfers
for-and-for = ♦ por ♥, y ♥ por ♠
slams = Slams
conventions-cue-bids-aces = controles de as; 4ST es Blackwood
leads-and-signals = Salidas y señales
honours = Honores
conventions-top-those-touch = el mayor de la secuencia
spot-cards = Cartas bajas
conventions-fourth-best-top = la cuarta; sin honor, la mayor
our-lead = Salimos
conventions-a-high-card-encourages = una carta alta anima
their-lead = Salen ellos
conventions-high-then-low = alta y luego baja es número par
discards = Descartes
conventions-high-card-asks = una carta alta pide ese palo
conventions-takes-calls-mean = Entiende igual tus voces. El as vale 4 puntos, el rey 3, la dama 2 y la jota 1.
close = Cerrar
the-computers-conventions = Convenciones del ordenador

## plates

tied = Empate
the-other-pile = El otro montón
the-next-hand = La mano siguiente
passed = pasada

## postmortem

postmortem-what-could-be-made = Lo que se podía cumplir
the-play = El carteo
postmortem-all-cards-open = Esto es a cartas vistas. En la mesa nadie ve tanto.
postmortem-going-over-the-hand = Repaso de la mano
working-it-out = Calculando…
postmortem-deal-too-hard = Esta mano es demasiado difícil para resolverla en medio minuto.
postmortem-side-contract-by-player = { $side }: { $contract } de { $player }
postmortem-side-nothing = { $side }: nada
postmortem-best-play-gives = El mejor carteo de { $contract } da { $possible }. { $player } hizo { $taken }.
postmortem-trick-cost-was = Baza { $trick }: { $card }, de { $player }, costó { $tricks }; era mejor { $better }.
postmortem-no-card-cost = Ninguna carta costó una baza.
postmortem-and-cards-more = Y { $cards } más.

## result

result-for-names = Para { $names }
below-the-line = , bajo la línea
result-player-sits-out = {" "}{ $player } descansa.
result-next-one-against = Ahora: { $one }, contra { $other }.{ $rest }

## sheet

out = descansa
sheet-hand-hand-reason = Mano { $hand }: { $reason }.

## side-panel

side-panel-go-over-the-hand = Repasar la mano
score = Puntos
auction = Subasta
hands = Manos
piles = Mazos
side-panel-tricks-ours-won = Bazas: { $ours } a favor, { $theirs } en contra
side-panel-contract-by-player = { $contract } de { $player }
side-panel-hold-points-high = Tienes { $points } { $points ->
        [one] punto
       *[other] puntos
    } de honor
side-panel-hand-number = Mano { $number }
side-panel-pile-next-hand = Tu montón para la mano siguiente:
side-panel-these-were-first = Estas salieron en la primera mano, así que no están en esta:
side-panel-once-chosen-other = Cuando elijas, aquí verás tu otro montón. En la segunda mano, también las cartas de la primera.

## table

we = Nosotros
make = cumplirlo
beat = derribarlo
table-need = { $side }: { $tricks }, de { $needed } para { $aim }
