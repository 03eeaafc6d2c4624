### What is written on and beside the bridge table.

## Buttons

# What a screen reader calls a button of the bidding box.
bridge-button-call = Cantar { $call }
# The call.
bridge-button-double = Doblo
bridge-button-show-last-trick = Ver la última baza
# Puts the last trick face down again.
bridge-button-hide-last-trick = Recogerla
bridge-button-claim = Reclamar…
bridge-button-next-hand = Otra mano
# Whether to play the pile of cards that one has seen, or the other.
bridge-button-keep-pile = Quedármelo
bridge-button-swap-pile = Cambiar

## Labels on the table

bridge-label-computer = ordenador { $level }
# On tricks that nobody has won yet, because twin cards tied.
bridge-label-tied = Empate
bridge-label-other-pile = El otro mazo
bridge-label-next-hand = La mano siguiente
# On a card that another player has passed to this one.
bridge-label-passed-card = pasada

## A claim

claim-title = Reclamar
# $tricks is like "5 tricks".
claim-question = Con { $tricks } por jugar, tu bando hace:
claim-stepper-label = Bazas
claim-total = En total, { $total }.
claim-confirm = Reclamarlas
claim-note = Enseñas tus cartas. Si el otro bando no acepta, se sigue jugando.
claim-concede = Conceder
claim-concede-note = El otro bando se lleva todas las demás y se anota la mano.

## The side panel

# Four narrow tabs.
bridge-panel-score = Puntos
bridge-panel-auction = Subasta
bridge-panel-hands = Manos
bridge-panel-piles = Mazos
bridge-panel-hand-number = Mano { $number }
bridge-panel-points = Tienes { $points } { $points ->
        [one] punto
       *[other] puntos
    } de honor
bridge-panel-tricks = Bazas: { $won } a favor, { $lost } en contra
bridge-panel-next-pile = Tu mazo para la mano siguiente:
bridge-panel-earlier-cards = Estas salieron en la primera mano, así que no están en esta:
bridge-panel-piles-empty = Cuando elijas, aquí verás tu otro mazo. En la segunda mano, también las cartas de la primera.

## The score sheet, and the result of a hand

score-sheet-we = Nosotros
# In the place of a partner's name, for a player who sits this hand out.
score-sheet-sits-out = descansa
score-sheet-entry = Mano { $hand }: { $reason }.
hand-result-for = Para { $players }
hand-result-below-line = { $reason }, bajo la línea
hand-result-next-partners = Ahora: { $one }, contra { $other }.
hand-result-sits-out = { $player } descansa.

## Going over a hand

postmortem-note = Esto es a cartas vistas. En la mesa nadie ve tanto.
postmortem-too-hard = Este reparto es demasiado difícil para resolverlo en medio minuto.
postmortem-makeable = Las bazas de cada declarante
# The score if both sides bid as if they saw every card. $points is like "420 for North and South".
postmortem-par = El par es { $points } ({ $result }).
# The play of the cards, after the auction.
postmortem-play = El carteo
# $possible is like "9 tricks", and $taken a bare number.
postmortem-best-play = El mejor carteo de { $contract } da { $possible }. { $player } hizo { $taken }.
postmortem-mistake = Baza { $trick }: { $card }, de { $player }, costó { $tricks }; era mejor { $better }.
postmortem-no-mistakes = Ninguna carta costó una baza.
postmortem-to-lead = Baza { $trick }: sale { $player }.
# $cards is like "West ♠4, North ♠2".
postmortem-to-follow = Baza { $trick }: { $cards }, y juega { $player }.
# What that side ends with, after any of these cards.
postmortem-option = { $cards }: { $tricks }
postmortem-computers-result = Cuatro ordenadores: { $result }. El » marca cada salida.
postmortem-button-again = Jugarla otra vez

## The convention card: each call or lead is followed by its meaning. Bare numbers are points.

convention-title = Convenciones del ordenador
convention-note = Da a tus voces el mismo significado. Cámbialas en el menú, en Opciones y mezclas.
convention-system = El ordenador subasta con el sistema Standard American Yellow Card: mayores quintos, 2♣ fuerte y 1ST de { $least }–{ $most } puntos. Da a tus voces el mismo significado. El as vale 4 puntos, el rey 3, la dama 2 y la jota 1. Juega estas convenciones.
convention-openings = Aperturas
convention-one-major-meaning = 12–21 puntos, cinco cartas
convention-one-minor-meaning = 12–21 puntos, tres cartas
convention-one-no-trump = 1ST
convention-one-no-trump-meaning = { $least }–{ $most }, equilibrada
convention-two-no-trump = 2ST
convention-two-no-trump-meaning = 20–21, equilibrada
convention-two-clubs-meaning = 22 o más; se responde 2♦
convention-preempt = 3 a palo
convention-preempt-meaning = 5–11, siete cartas
convention-overcalls = Sobre los rivales
convention-suit-overcall = Un palo
convention-suit-overcall-meaning = cinco cartas y 8–17; el salto es débil
convention-no-trump-overcall-meaning = 15–18, con parada en su palo
convention-double-meaning = informativo, hasta 4♦
convention-cue-bid = Su palo
convention-cue-bid-meaning = buen apoyo al compañero
convention-responses = Respuestas
convention-raise = Apoyo
convention-raise-meaning = 6–10 u 11–12; débil a manga
convention-new-suit = Palo nuevo
convention-new-suit-meaning = forzante: 6, u 11 a nivel de dos
convention-no-trump = Sin triunfo
convention-no-trump-meaning = 6–10; 2ST sobre un menor es 13–15
convention-leads-and-signals = Salidas y señales
convention-honours = Honores
convention-honours-meaning = el mayor de la secuencia
convention-spot-cards = Cartas bajas
convention-spot-cards-meaning = la cuarta; sin honor, la mayor
convention-our-lead = Salimos
convention-our-lead-meaning = una carta alta anima
convention-their-lead = Salen ellos
convention-their-lead-meaning = alta y luego baja indica número par
convention-discards = Descartes
convention-discards-meaning = una carta alta pide ese palo
## The conventions that can be switched off, each with its meaning

convention-list = Convenciones
convention-option-no-trump = Mínimo de puntos para 1ST
convention-stayman = Stayman
convention-stayman-meaning = 2♣ sobre 1ST pregunta por un mayor
convention-transfers = Transfers
convention-transfers-meaning = 2♦ por ♥, 2♥ por ♠, 2♠ por un menor
convention-texas = Texas
convention-texas-meaning = 4♦ por 4♥, y 4♥ por 4♠
convention-weak-twos = Dos débil
convention-weak-twos-meaning = 5–11, seis cartas; 2ST pregunta
convention-jacoby = 2ST Jacoby
convention-jacoby-meaning = apoyo fuerte a un mayor
convention-splinters = Splinters
convention-splinters-meaning = el doble salto es corto, con apoyo
convention-fourth-suit = Cuarto palo
convention-fourth-suit-meaning = artificial, y forzante a manga
convention-negative-doubles = Doblo negativo
convention-negative-doubles-meaning = sobre intervenciones, hasta 2♠
convention-jordan = 2ST Jordan
convention-jordan-meaning = buen apoyo sobre un doblo
convention-michaels = Michaels
convention-michaels-meaning = su palo muestra dos nuestros
convention-unusual-no-trump = 2ST inusual
convention-unusual-no-trump-meaning = los dos palos libres más bajos
convention-gerber = Gerber
convention-gerber-meaning = 4♣ sobre sin triunfo pide ases
convention-blackwood = Blackwood
convention-blackwood-meaning = 4ST pide ases, y 5ST, reyes
convention-key-cards = Cartas clave
convention-key-cards-meaning = el rey de triunfo es otro as; 3014
