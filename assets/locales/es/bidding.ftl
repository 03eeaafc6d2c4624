### What the computer's calls and cards mean, in its natural bidding system.

## The explanation of a call. $meaning is one of the bid-… messages, which have no full stop.

call-explanation = { $meaning }.
# $shown is a list of the shows-… messages.
call-explanation-with-hand = { $meaning }: { $shown }.
bid-outside-system = Voz fuera del sistema, que se toma como natural

## What a call shows. These are items of a list, and $suit is plural, as in "spades".

shows-points-at-most = como mucho { $most } puntos
shows-points-at-least = { $least } o más puntos
shows-points-range = { $least }–{ $most } puntos
shows-length-at-least = { $least } o más { $suit }
shows-length-at-most = como mucho { $most } { $most ->
        [one] carta
       *[other] cartas
    } de { $suit }

## Openings

bid-opening = Apertura
bid-balanced = Mano equilibrada
bid-strong-balanced = Mano equilibrada muy fuerte
bid-strong-two-clubs = La apertura más fuerte, que no dice nada de los tréboles
bid-preempt = Mano débil con palo largo, para estorbar a los rivales
bid-pass-no-opening = Demasiado débil para abrir

## Responses

bid-simple-raise = Apoyo simple
bid-limit-raise = Apoyo que invita a manga
bid-game-raise = Apoyo a manga
bid-preemptive-raise = Apoyo débil a manga, con muchos triunfos
bid-new-suit-forcing = Palo nuevo, al que el compañero debe responder
bid-one-no-trump-response = Mano modesta, sin voz mejor
bid-three-no-trump-response = Fuerza de manga, sin palo que mostrar
bid-pass-no-response = Demasiado débil para responder

## Stayman and transfers

bid-stayman = Stayman, que pregunta por cuatro corazones o picas
bid-stayman-major = Respuesta al Stayman
bid-stayman-denial = Niega los mayores y no dice nada de los diamantes
bid-transfer = Transfer, que pide al compañero el palo siguiente
bid-transfer-completed = Completa el transfer, como pidió el compañero

## After the strong 2♣ opening

bid-waiting = Voz de espera, que no dice nada de los diamantes
bid-strong-rebid-suit = Su verdadero palo, al que el compañero debe responder
bid-strong-rebid-no-trump = Sin palo largo que mostrar

## Competitive bidding. "They" are the opponents.

bid-overcall = Intervención
bid-no-trump-overcall = Mano equilibrada con parada en el palo rival
bid-weak-jump-overcall = Salto débil con palo largo, para estorbar a los rivales
bid-balancing = Reapertura, para no dejarles jugar tan bajo
bid-pass-no-overcall = Nada que decir sobre la voz rival
bid-competitive-raise = Compite, porque hay triunfos suficientes
bid-sacrifice = Sacrificio, que debería costar menos que la manga rival
bid-cue-raise = Cue bid, que muestra buen apoyo al compañero y no dice nada de este palo
bid-cue-raise-accepted = Fuerza de manga frente al cue bid
# The hand is a minimum for what it has shown.
bid-cue-raise-declined = Mano mínima
bid-penalty-double = Doblo de castigo
bid-negative-double = Doblo negativo, que muestra los mayores no nombrados
bid-takeout-double = Doblo informativo, que pide el mejor palo del compañero

## Answers to a takeout double

bid-takeout-game = Fuerza de manga frente al doblo
bid-takeout-no-trump-game = Fuerza de manga, con parada en el palo rival
bid-takeout-jump = Salto que invita a manga
bid-takeout-best-suit = El mejor palo, como pedía el doblo
bid-takeout-no-trump = Sin palo que ofrecer, pero con parada en el del rival
bid-takeout-short-suit = A falta de algo mejor
bid-penalty-pass = Convierte el doblo en castigo

## Part scores

bid-support = Apoyo al palo del compañero
bid-second-suit = Otro palo
bid-second-suit-minimum = Segundo palo, sin fuerza de sobra
bid-long-suit = Palo largo
bid-preference = Prefiere el palo más largo del compañero
bid-no-fit = Sin fit ni nada más que mostrar
bid-forced-no-trump = Nada más que mostrar
bid-pass-content = Conforme con este contrato
bid-pass-after-sign-off = El compañero ha dicho la última palabra
bid-pass-nothing-more = Nada más que decir

## Games

bid-game-invitation = Invita a manga
bid-game = Fuerza de manga
bid-choice-of-games = Fuerza de manga, en busca de la mejor
bid-game-last-resort = Esta manga, a falta de otra mejor
bid-safer-game = Manga más segura
bid-pass-game-reached = Ya se ha llegado a manga

## Slams

bid-control = Control, que muestra este as e invita a slam
bid-slam-declined = Sin fuerza para el slam
bid-small-slam = Pequeño slam
bid-grand-slam = Gran slam
bid-blackwood = Blackwood, que pregunta por los ases
bid-blackwood-zero-or-four = Ningún as, o los cuatro
bid-blackwood-one = Un as
bid-blackwood-two = Dos ases
bid-blackwood-three = Tres ases
bid-blackwood-grand-slam = Gran slam, con todos los ases
bid-blackwood-small-slam = Pequeño slam, pues falta un as como mucho
bid-blackwood-sign-off = Faltan dos ases

## A defender's leads

lead-ace = Se sale de as con as y rey y, en un contrato a palo, siempre que se tenga.
lead-honour = El mayor de dos honores seguidos, o la mayor de un doubleton.
lead-high-spot-card = Una carta blanca alta: la mayor de un palo corto sin honores, o la cuarta de uno fuerte.
lead-low-card = Una salida baja: la cuarta de un palo largo, o la menor de tres con honor.

## A defender's signals

signal-discard-high = Un descarte alto pide este palo, si se podía jugar uno más bajo.
signal-discard-low = Un descarte bajo niega interés por este palo.
signal-attitude-high = A la salida del compañero, una carta alta anima, si se podía jugar una más baja.
signal-attitude-low = A la salida del compañero, una carta baja desanima.
signal-count-even = Cuando sale el rival, una carta alta y luego otra más baja indican número par.
signal-count-odd = Cuando sale el rival, la carta más baja indica número impar.
