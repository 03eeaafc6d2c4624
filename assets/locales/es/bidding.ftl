### What the computer's calls and cards mean, in its natural bidding system.

## The explanation of a call. $meaning is one of the bid-… messages, which have no full stop.

call-explanation = { $meaning }.
# $shown is a list of the shows-… messages.
call-explanation-with-hand = { $meaning }: { $shown }.
# Two explanations, each a whole sentence.
call-explanation-or = { $one } O bien: { $other }
call-forces = Forzante.
call-forces-to-game = Forzante a manga.
bid-outside-system = Voz fuera del sistema, que se toma como natural

## What a call shows. These are items of a list, and $suit is plural, as in "spades".

shows-points-at-most = como mucho { $most } puntos
shows-points-at-least = { $least } o más puntos
shows-points-range = { $least }–{ $most } puntos
shows-points-exactly = { $least } puntos
# $points is one of the four above.
shows-points-with-shape = { $points } con distribución
shows-length-exactly = { $least } { $suit }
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
bid-feature-ask = Pregunta por un as o un rey fuera del palo largo
bid-feature = Buena mano, con el as o el rey de este palo
bid-no-feature = Buena mano, sin as ni rey laterales

## Responses

bid-simple-raise = Apoyo simple
bid-limit-raise = Apoyo que invita a manga
bid-game-raise = Apoyo a manga
bid-preemptive-raise = Apoyo débil con muchos triunfos, para estorbar a los rivales
bid-jacoby = 2ST Jacoby, un apoyo fuerte que pregunta por un palo corto
bid-splinter = Splinter: apoyo fuerte, con semifallo o fallo en este palo
bid-jordan = 2ST Jordan, un buen apoyo sobre el doblo rival
bid-redouble = La mano es nuestra
bid-new-suit = Palo nuevo
bid-jump-shift = Salto fuerte a palo nuevo
bid-one-no-trump-response = Mano modesta, sin voz mejor
bid-pass-no-response = Demasiado débil para responder
## Rebids

bid-minimum = Mano mínima
bid-extra-values = Más que el mínimo, sin palo corto
bid-maximum = Mano muy buena, sin palo corto
bid-shortness = Semifallo o fallo en este palo
bid-reverse = Inversa: mano fuerte, con el primer palo más largo
bid-fourth-suit = El cuarto palo, que pide más información y no dice nada de este

## Stayman and transfers

bid-stayman = Stayman, que pregunta por cuatro corazones o picas
bid-stayman-major = Respuesta al Stayman
bid-stayman-denial = Niega los mayores y no dice nada de los diamantes
bid-transfer = Transfer, que pide al compañero el palo siguiente
bid-transfer-completed = Completa el transfer, como pidió el compañero
bid-texas = Transfer Texas, que pide la manga en el palo siguiente
bid-super-accept = Completa el transfer con salto, con la mejor mano posible
bid-minor-relay = Pide 3♣, para parar en un menor largo
bid-relay-completed = Como pidió el compañero, que pasará o dirá 3♦
bid-no-trump-invitation = Menor largo, que invita a 3ST
bid-slam-interest = Palo largo, con aspiraciones de slam

## After the strong 2♣ opening

bid-waiting = Voz de espera, que no dice nada de los diamantes
bid-positive = Buen palo y algo de fuerza
bid-strong-rebid-suit = Su verdadero palo
bid-strong-rebid-no-trump = Sin palo largo que mostrar

## Competitive bidding. "They" are the opponents.

bid-overcall = Intervención
bid-no-trump-overcall = Mano equilibrada con parada en el palo rival
bid-weak-jump-overcall = Salto débil con palo largo, para estorbar a los rivales
bid-balancing = Reapertura, para no dejarles jugar tan bajo
bid-pass-no-overcall = Nada que decir sobre la voz rival
bid-michaels = Michaels: cinco cartas en cada mayor, o en el otro mayor y en un menor
bid-unusual-no-trump = Sin triunfo inusual, por los dos palos más bajos no nombrados
bid-minor-ask = Pregunta por el menor del compañero
bid-competes = Compite por el contrato
bid-cue = Cue bid, que muestra fuerza y no dice nada de este palo
bid-sacrifice = Sacrificio, que debería costar menos que la manga rival
bid-cue-raise = Cue bid, que muestra buen apoyo al compañero y no dice nada de este palo
bid-penalty-double = Doblo de castigo
bid-negative-double = Doblo negativo, por los palos no nombrados
bid-strong-double = Cualquier mano demasiado fuerte para intervenir
bid-takeout-double = Doblo informativo, que pide el mejor palo del compañero

## Answers to a takeout double

bid-takeout-jump = Salto que invita a manga
bid-takeout-best-suit = El mejor palo, como pedía el doblo
bid-takeout-no-trump = Sin palo que ofrecer, pero con parada en el del rival
bid-penalty-pass = Convierte el doblo en castigo

## Part scores

bid-support = Apoyo al palo del compañero
bid-second-suit = Otro palo
bid-long-suit = Palo largo
bid-preference = Prefiere el palo más largo del compañero
bid-no-fit = Sin fit ni nada más que mostrar
bid-to-play = Para jugar
bid-nothing-better = A falta de una voz mejor
bid-pass-content = Conforme con este contrato
bid-pass-after-sign-off = El compañero ha dicho la última palabra
bid-pass-nothing-more = Nada más que decir

## Games

bid-game-invitation = Invita a manga
bid-game-try = Invita a manga y pide ayuda en este palo
bid-game = Manga
bid-choice-of-games = Fuerza de manga, en busca de la mejor
bid-pass-game-reached = Ya se ha llegado a manga

## Slams

bid-control = Control, que muestra este as e invita a slam
bid-slam-declined = Sin fuerza para el slam
bid-small-slam = Pequeño slam
bid-grand-slam = Gran slam
bid-blackwood = Blackwood, que pregunta por los ases
bid-gerber = Gerber, que pregunta por los ases
bid-aces-zero-or-four = Ningún as, o los cuatro
bid-aces-one = Un as
bid-aces-two = Dos ases
bid-aces-three = Tres ases
bid-key-card-ask = Blackwood de cartas clave, que pregunta por los ases y el rey de triunfo
bid-key-cards-zero-or-three = Ninguna carta clave, o tres
bid-key-cards-one-or-four = Una carta clave, o cuatro
bid-key-cards-two = Dos cartas clave o cinco, sin la dama de triunfo
bid-key-cards-two-with-queen = Dos cartas clave o cinco, con la dama de triunfo
bid-king-ask = Pregunta por los reyes, pues no falta ningún as
bid-kings-zero-or-four = Ningún rey, o los cuatro
bid-kings-one = Un rey
bid-kings-two = Dos reyes
bid-kings-three = Tres reyes
bid-blackwood-small-slam = Pequeño slam, pues falta como mucho una de esas cartas
bid-blackwood-sign-off = Faltan demasiadas de esas cartas
bid-quantitative = Invita a 6ST, sin preguntar por los ases
bid-grand-slam-force = Pide siete con dos de los tres triunfos más altos
bid-top-trumps = Dos de los tres triunfos más altos
bid-no-top-trumps = Como mucho uno de los tres triunfos más altos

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
