### What a game tells its players, in the window and on the phones.

## Headlines: whose turn it is, or what is happening. They have no full stop.

headline-your-turn = { $task ->
       *[play] Te toca jugar
        [answer] Te toca responder
        [choose] Te toca elegir
        [call] Te toca hablar
        [pass] Te toca pasar una carta
        [lead] Te toca salir
    }
headline-player-in-turn = { $task ->
       *[play] { $player } { AGREE($player, "debe", "debe", "deben") } jugar
        [answer] { $player } { AGREE($player, "debe", "debe", "deben") } responder
        [choose] { $player } { AGREE($player, "debe", "debe", "deben") } elegir
        [call] { $player } { AGREE($player, "debe", "debe", "deben") } hablar
        [pass] { $player } { AGREE($player, "debe", "debe", "deben") } pasar una carta
        [lead] { $player } { AGREE($player, "debe", "debe", "deben") } salir
    }
headline-dummy-in-turn = { $task ->
       *[play] { $player }, el muerto, debe jugar
        [lead] { $player }, el muerto, debe salir
    }
headline-draw-offered = { $player } { AGREE($player, "ofrece", "ofrece", "ofrecen") } tablas
headline-undo-asked = { $player } { AGREE($player, "pide", "pide", "piden") } deshacer una jugada
headline-claim = { $player } reclama { $tricks }
headline-all-at-once = Todos a la vez, en secreto
headline-last-trick = La última baza
headline-pool = El pozo
headline-cards-passed = Las cartas cambian de mano
headline-hand-over = La mano ha terminado
headline-other-table = Juega la otra mesa
player-deals = Da { $player }
player-takes-trick = { $player } gana la baza
twins-tie = Las gemelas empatan

## Prompts: what to do now.

prompt-paused = La partida te espera.
prompt-ended-by = Por { $reason }.
prompt-secrets-to-be-hidden = Tus secretos van a ocultarse.
prompt-shuffling = Se están barajando las cartas.
prompt-dealing = Se están repartiendo las cartas.
prompt-curtain-to-fall = El telón va a caer.
prompt-table-turns = La mesa gira.
prompt-raise-curtain = Que solo { AGREE($player, "mire", "mire", "miren") } { $player } la pantalla, y luego sube el telón.
prompt-computer-thinking = El ordenador está pensando…
prompt-watching = Estás mirando.
prompt-waiting-for = Esperando a { $players }.
prompt-over-to-phones = { $count ->
        [one] Turno de { $players }, en su móvil.
       *[other] Turno de { $players }, en sus móviles.
    }
prompt-do-you-agree = ¿Aceptas?
prompt-does-player-agree = { $player }, ¿de acuerdo?
prompt-pool-dealt-back = Las cartas pasadas se barajan y se reparten de nuevo.
prompt-take-up-passed = Cada cual recoge lo que le han pasado.
prompt-score-sheet = <Point at> cualquier cifra de la hoja para ver a qué se debe.
prompt-only-card = Solo se puede jugar una carta.
prompt-play-for-partner = Juegas por tu compañero, el declarante.

## Facts: how the game stands. Most are a label, which a value follows.

fact-pocket = Reserva de las { $side }
fact-pocket-empty = vacía
fact-vulnerable = Vulnerables
fact-nobody = nadie
fact-everybody = todos
fact-your-partner = Tu pareja
fact-partners = Parejas
fact-sits-out = Descansa
fact-next-pile = Tu montón para la mano siguiente
fact-first-hand = Salieron en la primera mano, y no están en esta
fact-score = { $games ->
        [0] { $total } en total, { $part_score } bajo la línea
        [one] { $total } en total, { $part_score } bajo la línea, una manga ganada
       *[other] { $total } en total, { $part_score } bajo la línea, { $games } mangas ganadas
    }
contract-by-declarer = { $contract } de { $declarer }
fact-tricks-to-make = { $won ->
        [one] { $side }: { $won } baza, de { $needed } para cumplirlo.
       *[other] { $side }: { $won } bazas, de { $needed } para cumplirlo.
    }
fact-tricks-to-beat = { $won ->
        [one] { $side }: { $won } baza, de { $needed } para derribarlo.
       *[other] { $side }: { $won } bazas, de { $needed } para derribarlo.
    }
points-for-players = { $points } para { $players }

## Events: what has just happened.

event-side-played = { $side }: { $moves }.
event-piece-captured = Cae { AGREE($piece, "el", "la") } { $piece } de las { $side } en { $square }.
event-contest = Choque en { $square }: las Blancas suman { $white }, y las Negras { $black }.
event-could-not-move = Las { $side } no pudieron mover, y perdieron el turno.
event-had-no-card = Las { $side } no tenían carta que jugar, y perdieron el turno.
event-lost-turn-because = { $side }: { $reason }
event-draw-declined = { $player } no { AGREE($player, "acepta", "acepta", "aceptan") } las tablas.
event-claim-declined = { $player } no acepta la reclamación.
event-undo-declined = { $player } no { AGREE($player, "acepta", "acepta", "aceptan") } deshacer la jugada.
event-no-score = Nadie anota.

## Buttons, and the questions that come before a move.

button-turn-up-card = Levantar una carta
button-take-move-back = Retirar la jugada
button-swap-card = Cambiarla
button-discard-card = Descartarla
button-bid = Cantar { $bid }
button-call = Decir «{ $call }»
button-pass-card = Pasar { AGREE($card, "el", "la") } { $card }
button-play-card = Jugar { AGREE($card, "el", "la") } { $card }
question-king-in-danger = Tu rey está en peligro
question-spend-joker = ¿Gastar un comodín?
question-promotion = Corona el peón
question-which-way = ¿De qué manera?
question-how-it-goes = Di cómo va a { $square }.
question-swap-card = ¿Cambiar la carta que muestra { $piece }?
question-discard-card = ¿Descartar la carta que muestra { $piece }?

## Why a touch or a click does nothing.

refusal-not-your-turn = No es tu turno.
refusal-game-stands-still = La partida está detenida. Pulsa el botón dorado para seguir.
refusal-throw-first = Tira primero: los dados dicen qué pieza puede mover.
refusal-turn-up-first = Levanta primero una carta: dice qué pieza puede mover.
refusal-raise-curtain-first = Sube primero el telón, cuando solo miren las { $side }.
refusal-round-under-review = Así fue la ronda. Pulsa Otra ronda para seguir.
refusal-answer-first = Responde antes a la oferta.
refusal-played-from-phone = Las { $side } juegan desde un móvil.
refusal-played-by-computer = El ordenador juega con las { $side }.
refusal-turn-of-player = Le toca a { $player }.
refusal-card-from-dummy = La próxima carta es del muerto.
refusal-card-from-player = La próxima carta es de la mano de { $player }.

## Hints.

hint-decline = Pista: deja pasar la ocasión.
hint-suggested-layout = Pista: acepta la colocación sugerida.
hint-orders = Pista: da las órdenes que indican las flechas violetas.
hint-discard = Pista: descarta la carta que muestra { $piece }.
hint-swap-card = Pista: cambia la carta que muestra { $piece }.
hint-place = Pista: pon { AGREE($piece, "un", "una") } { $piece } en { $to }.
hint-move = Pista: mueve { AGREE($piece, "el", "la") } { $piece } de { $from } a { $to }.
hint-move-as-checker = Pista: mueve { AGREE($piece, "el", "la") } { $piece } de { $from } a { $to } como ficha de damas.
hint-move-with-token = Pista: mueve { AGREE($piece, "el", "la") } { $piece } de { $from } a { $to }, y gasta una ficha.
hint-choose = Pista: elige «{ $button }».
hint-choose-on-square = Pista: elige «{ $button }» en { $square }.
hint-bid = Pista: canta { $bid }.
hint-call = Pista: di «{ $call }».
hint-pass-card = Pista: pasa { AGREE($card, "el", "la") } { $card }.
hint-play-card = Pista: juega { AGREE($card, "el", "la") } { $card }.
hint-swap-pile = Pista: cambia este montón por el otro.
hint-keep-pile = Pista: quédate con este montón.

## The pace, and the end of a game

prompt-only-move = Solo hay una jugada, y se juega sola.
fact-last-hand = Última mano de las { $side }
headline-last-move = La última jugada
