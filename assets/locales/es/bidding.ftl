## competing

competing-cue-bid-good = Cue bid: buen apoyo al palo del compañero; no dice nada de este
competing-negative-double-which = Doblo negativo, que muestra los mayores no nombrados
a-simple-raise = Apoyo simple
competing-sacrifice-which-should = Un sacrificio, que debería costar menos que su manga
competing-competes-since-there = Compite, porque hay triunfos suficientes

## conventions

conventions-the-answer-to-stayman = Respuesta al Stayman
conventions-denies-major-says = Niega los mayores, y no dice nada de los diamantes
conventions-completes-transfer-partner = Completa el transfer, como pidió el compañero
conventions-enough-game-opposite-cue = Basta para manga frente al cue bid
nothing-to-spare = No sobra nada
conventions-blackwood-which-asks = Blackwood, que pregunta por los ases
conventions-not-enough-slam = No basta para slam
conventions-waits-hear-more = Espera a oír más, y no dice nada de los diamantes
a-balanced-hand = Mano equilibrada
conventions-real-suit-which = El palo de verdad, al que el compañero debe responder
conventions-no-long-suit = Sin palo largo que mostrar
conventions-enough-game-opposite = Basta para manga frente al doblo
conventions-enough-game-their = Basta para manga, con parada en su palo
conventions-jump-invites-game = Un salto que invita a manga
conventions-best-suit-double = El mejor palo, como pedía el doblo
conventions-no-suit-offer = Sin palo que ofrecer, pero con parada en el suyo
nothing-better = No hay nada mejor
conventions-leaves-double-penalties = Deja el doblo, para castigar
conventions-no-ace-all = Ningún as, o los cuatro
one-ace = Un as
two-aces = Dos ases
three-aces = Tres ases
conventions-grand-slam-all = Gran slam, con todos los ases
conventions-small-slam-most = Pequeño slam; falta un as como mucho
conventions-two-aces-are-missing = Faltan dos ases

## entering

entering-strongest-opening-which = La apertura más fuerte; no dice nada de los tréboles
entering-very-strong-balanced = Mano equilibrada muy fuerte
an-opening-bid = Una apertura
entering-weak-hand-long = Mano débil con palo largo, para estorbar a los rivales
entering-too-weak-to-open = Demasiado débil para abrir
for-penalties = De castigo
entering-balanced-hand-can = Mano equilibrada con parada en su palo
entering-balances-rather-than = Reabre, para no dejarles jugar tan bajo
an-overcall = Una intervención
entering-weak-jump-long = Salto débil con palo largo, para estorbar a los rivales
entering-takeout-double-which = Doblo informativo, que pide el mejor palo del compañero
entering-nothing-say-over = Nada que decir sobre su voz

## judgement

judgement-partner-had-last = El compañero ha dicho la última palabra
judgement-game-has-been-reached = Ya se ha llegado a manga
judgement-cue-bid-which = Un control, que muestra este as e invita a slam
a-grand-slam = Gran slam
a-small-slam = Pequeño slam
a-safer-game = Una manga más segura
judgement-enough-game-looks = Basta para manga, y busca la mejor
enough-for-game = Basta para manga
judgement-enough-game-want = Basta para manga, a falta de otra mejor
invites-game = Invita a manga
judgement-content-to-play-here = Conforme con jugar aquí
judgement-support-for-partners-suit = Apoyo al palo del compañero
another-suit = Otro palo
a-long-suit = Un palo largo
judgement-no-fit-no = Sin fit, y sin más que mostrar
judgement-second-suit-no = Un segundo palo, sin fuerza de sobra
judgement-nothing-else-to-show = Nada más que mostrar
judgement-prefers-partners-longer-suit = Prefiere el palo más largo del compañero
judgement-nothing-more-to-say = Nada más que decir

## promise

promise-at-most-most-points = hasta { $most } puntos
promise-least-or-more-points = { $least } puntos o más
promise-least-most-points = { $least }–{ $most } puntos
promise-least-or-more-suit = { $least } { $suit } o más
promise-at-most-most-suit = hasta { $most } de { $suit }

## responses

responses-raise-invites-game = Un apoyo que invita a manga
responses-a-raise-to-game = Apoyo a manga
responses-weak-raise-game = Apoyo débil a manga, con muchos triunfos
responses-new-suit-which = Palo nuevo, al que el compañero debe responder
responses-modest-hand-no = Mano modesta, sin voz mejor
responses-enough-game-no = Basta para manga, sin palo que mostrar
responses-too-weak-to-answer = Demasiado débil para responder
responses-transfer-which-asks = Transfer, que pide al compañero el palo siguiente
responses-stayman-which-asks = Stayman, que pregunta por cuatro corazones o picas

## situation

situation-outside-system-taken = Fuera del sistema; se toma como natural

## carding

carding-ace-led-ace = Se sale de as con as y rey, y contra un palo con cualquier cosa.
carding-top-touching-honours = El mayor de honores seguidos, o de dos cartas.
carding-high-spot-card = Una intermedia alta: la mayor de un palo corto sin honor, o la cuarta de uno fuerte.
carding-low-lead-fourth = Una salida baja: la cuarta de un palo largo, o la menor de tres con honor.
carding-high-discard-asks = Un descarte alto pide este palo, si se podía haber dado uno más bajo.
carding-low-discard-shows = Un descarte bajo no muestra interés por este palo.
carding-partners-lead-high = A la salida del compañero, una carta alta anima, si se podía haber dado una más baja.
carding-partners-lead-low = A la salida del compañero, una carta baja desanima.
carding-their-lead-high = Cuando salen ellos, una alta y luego otra más baja indican número par.
carding-their-lead-lowest = Cuando salen ellos, la más baja indica número impar.
