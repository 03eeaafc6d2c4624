### An evening of several games, in the window and on the phones.

## Joining

evening-title = Una velada de juegos
evening-nobody-yet = Aún no ha llegado nadie. Escanea el código para unirte.
evening-say-who-you-are = Di quién eres y elige tu emblema.
evening-door-is-closed = La puerta está cerrada. Pide al anfitrión que la abra.
evening-is-full = La velada está completa. Caben { $most } invitados.
evening-name-needed = Escribe un nombre, para que los demás te reconozcan.
evening-remove = Quitar de la velada
evening-confirm-remove = ¿Quitar a { $player }? Su enlace dejará de funcionar y perderá sus puntos.
evening-not-yours-to-say = Eso lo decide el anfitrión.

## The next game

evening-now = Ahora: { $game }
evening-next = A continuación: { $game }
evening-pairing = { $first } contra { $second }
evening-the-computer = el ordenador
evening-handicap = { $steps ->
        [one] Un grado de ventaja para { $players }.
       *[other] { $steps } grados de ventaja para { $players }.
    }
evening-minutes-left = { $minutes ->
        [one] Queda un minuto.
       *[other] Quedan { $minutes } minutos.
    }
evening-time-is-up = Se acabó el tiempo.
evening-all-played = Ya se han jugado todas las partidas
evening-nobody-to-play = No queda nadie por jugar.
evening-proposal-note = { $votes ->
        [0] { $minutes } min
        [one] { $minutes } min · 1 voto
       *[other] { $minutes } min · { $votes } votos
    }
evening-begin = Empezar
evening-begin-next = Siguiente partida
evening-abandon = Dejar esta partida
evening-confirm-abandon = ¿Dejar esta partida? No contará.
evening-end = Terminar la velada
evening-confirm-end = ¿Terminar ya la velada y nombrar a quien gana?
evening-ask-to-play = Pedir turno

## The host's settings, and those of each guest

setting-no = No
setting-yes = Sí
setting-next-game = Próximo juego
setting-most-votes = El más votado
setting-format = Quién juega
format-winner-stays = Quien gana sigue
format-round-robin = Todos contra todos
format-knockout = Eliminatoria
format-teams = Dos equipos
format-against-computer = Todos contra el ordenador
setting-sharing = El equipo mueve
sharing-in-turn = Por turnos
sharing-by-vote = Por votación
sharing-by-colours = Por colores
setting-length = Duración
setting-computer = En los sitios libres
setting-help = Pistas y deshacer
help-nobody = Para nadie
help-weaker = Para el más débil
help-everybody = Para todos
setting-moves-handicaps = Cada victoria mueve la ventaja
setting-door = La puerta está abierta
setting-plays-next = Pide turno
setting-chances = Acepta mostrar las opciones
setting-team = Equipo, desde la próxima
team-lions = Leones
team-eagles = Águilas
pace-throws-dice = Los dados se tiran solos
pace-plays-forced-moves = Las jugadas forzadas van solas

## The standings. These go under a guest's name.

standing-won = ganó { $won } de { $played }
standing-guessed = { $points } por aciertos
standing-helped = ventaja { $steps }
standing-out = fuera del torneo
standing-wants-to-play = pide turno
standing-at-screen = en la pantalla
standing-away = móvil desconectado

## The end of the evening. $count is the number of $players.

evening-is-over = La velada ha terminado
evening-winners = { $count ->
        [one] { $players } gana la velada
       *[other] { $players } ganan la velada
    }
evening-games-played = { $count ->
        [one] Tras una partida.
       *[other] Tras { $count } partidas.
    }
moment-nerve = { $turns ->
        [one] En { $game }, el rey de { $players } quedó atacado y sobrevivió.
       *[other] En { $game }, el rey de { $players } pasó { $turns } turnos atacado y sobrevivió.
    }
moment-comeback = { $count ->
        [one] En { $game }, { $players } remontó { $pawns } peones de desventaja.
       *[other] En { $game }, { $players } remontaron { $pawns } peones de desventaja.
    }
moment-quick-win = La victoria más rápida fue de { $players }, en la jugada { $rounds } de { $game }.
moment-big-hand = { $count ->
        [one] En { $game }, { $players } anotó { $points } en una sola mano.
       *[other] En { $game }, { $players } anotaron { $points } en una sola mano.
    }
moment-loudest = { $cheers ->
        [one] La sala se animó más con { $game }: una reacción.
       *[other] La sala se animó más con { $game }: { $cheers } reacciones.
    }
moment-best-guesser = { $count ->
        [one] Nadie acertó más que { $players }.
       *[other] Nadie acertó más que { $players }.
    }

## Teams

team-whose-move = Le toca a { $players }.
team-is-voting = El equipo está votando.
team-votes-at-screen = { $player } vota aquí, haciendo una jugada.
team-cast-your-vote = Tu jugada es tu voto.
team-you-have-voted = Ya has votado, y puedes cambiar tu voto.
team-votes = Han votado { $voted } de { $members }: { $tally }.
team-your-colours = Tus colores: { $colours }.
refusal-team-mates-move = Esta jugada le toca a otra persona de tu equipo.
refusal-team-mates-colour = Ese color lo juega otra persona de tu equipo.

## The audience

poll-who-wins = ¿Quién ganará?
poll-which-move = ¿Qué { AGREE($player, "jugará", "jugará", "jugarán") } { $player }? <Click> una pieza y luego su casilla.
poll-which-colour = ¿Qué color le saldrá a { $player }?
poll-bluff-or-not = { $player } { AGREE($player, "ataca", "ataca", "atacan") } al rey. ¿Farol o no?
poll-bluff = Es un farol
poll-has-card = Tiene la carta
poll-will-make = ¿Cumplirá { $player } { $contract }?
poll-made = Cumple
poll-down = No cumple
poll-which-suit = ¿De qué palo será la próxima salida?
guess-verdict = { $points ->
        [0] Esta vez no. Tus aciertos suman { $total }.
       *[other] ¡Acertaste y sumas { $points }! Ya llevas { $total }.
    }
guess-total = { $total ->
        [0] Los aciertos dan puntos en la clasificación.
       *[other] Tus aciertos suman { $total }.
    }
evening-only-audience = Eso es para quienes no están jugando.
evening-too-late-to-guess = Ya es tarde para adivinar eso.
evening-nothing-to-guess = Ahora no hay ninguna jugada que adivinar.
evening-guess-piece-first = Empieza por una pieza del bando al que le toca.
evening-too-many-reactions = Una reacción cada dos segundos.
reaction-bravo = Bravo
reaction-laugh = Risa
reaction-gasp = Asombro
reaction-love = Me encanta

## In the window

menu-evening = Una velada con amigos…
evening-standings = Clasificación
evening-guests-and-standings = Invitados y clasificación
evening-proposals = Vota en tu móvil, o elige aquí
evening-closed = La puerta está cerrada.
evening-no-phone = Alguien sin móvil
evening-guest-name = Su nombre
evening-add = Añadir
evening-return = Volver al juego
evening-another = Otra velada
evening-leave = Salir por ahora
evening-network-help = ¿No conecta?
evening-not-saved = No se puede guardar la velada: { $cause }
handicap-helps = { $steps ->
        [one] { $side }, un grado
       *[other] { $side }, { $steps } grados
    }
help-one-side = Solo para { $side }
pace-heading = Ritmo
settings-commentary = Comentarios sobre la mesa
ending-turning-point = El momento decisivo
ending-skip = Pulsa cualquier cosa para saltarlo.
