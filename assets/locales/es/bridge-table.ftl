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
bridge-button-postmortem = Repasar la mano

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

postmortem-title = Repaso de la mano
postmortem-note = Esto es a cartas vistas. En la mesa nadie ve tanto.
postmortem-solving = Calculando…
postmortem-too-hard = Este reparto es demasiado difícil para resolverlo en medio minuto.
postmortem-makeable = Lo que se podía cumplir
postmortem-side-makes = { $side }: { $contract } de { $player }
postmortem-side-makes-nothing = { $side }: nada
# The play of the cards, after the auction.
postmortem-play = El carteo
# $possible is like "9 tricks", and $taken a bare number.
postmortem-best-play = El mejor carteo de { $contract } da { $possible }. { $player } hizo { $taken }.
postmortem-mistake = Baza { $trick }: { $card }, de { $player }, costó { $tricks }; era mejor { $better }.
postmortem-no-mistakes = Ninguna carta costó una baza.
postmortem-more-mistakes = Y { $cards } más.

## The convention card: each call or lead is followed by its meaning. Bare numbers are points.

convention-title = Convenciones del ordenador
convention-note = Da a tus voces el mismo significado. El as vale 4 puntos, el rey 3, la dama 2 y la jota 1.
convention-openings = Aperturas
convention-one-major-meaning = 12–21 puntos, cinco cartas
convention-one-minor-meaning = 12–21 puntos, tres cartas
convention-one-no-trump = 1ST
convention-one-no-trump-meaning = 15–17, equilibrada
convention-two-no-trump = 2ST
convention-two-no-trump-meaning = 20–21, equilibrada
convention-two-clubs-meaning = 22 o más; se responde 2♦
convention-weak-two-meaning = débil: 8–11, seis cartas
convention-preempt = 3 a palo
convention-preempt-meaning = 7–11, siete cartas
convention-overcalls = Sobre los rivales
convention-suit-overcall = Un palo
convention-suit-overcall-meaning = cinco cartas y 8–17; el salto es débil
convention-no-trump-overcall-meaning = 15–18, con parada en su palo
convention-double-meaning = informativo, o negativo si abrimos
convention-cue-bid = Su palo
convention-cue-bid-meaning = buen apoyo al mayor del compañero
convention-responses = Respuestas
convention-raise = Apoyo
convention-raise-meaning = 6–10, 11–12, o 13–17 para manga
convention-new-suit = Palo nuevo
convention-new-suit-meaning = forzante: 6, u 11 a nivel de dos
convention-no-trump = Sin triunfo
convention-no-trump-meaning = 6–10, 11–12 o 13–17
convention-stayman = Stayman
convention-stayman-meaning = tréboles al mínimo nivel sobre sin triunfo
convention-transfers = Transfers
convention-transfers-meaning = ♦ por ♥, y ♥ por ♠
convention-slams = Slams
convention-slams-meaning = controles de as; 4ST es Blackwood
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
