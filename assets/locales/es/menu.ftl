## choice

choice-clashes-what-chosen = Choca con lo que has elegido: ambos deciden { $question }.
choice-no-contest-wins = Aquí no hay partida: { $winner } { AGREE($winner, "gana", "gana", "ganan") } por fuerza en los primeros turnos.

## facts

facts-players-players = { $players } jugadores
facts-players-minutes-min = { $players } · { $minutes } min

## findings

findings-played-of-games-games = { $played } de { $games } partidas
results-between-equals = Resultados entre iguales
findings-level-level = Nivel { $level }
findings-results-range-true = Resultados, y el margen en que debe de estar la proporción real
findings-length-mean-rounds = Duración media: { $mean_rounds } { $unit }
findings-seat-wins = { AGREE($seat, "Gana", "Gana", "Ganan") } { $seat }
drawn = Tablas
findings-list-of-games-games = { $list } % de { $games } partidas

## laboratory

cancel = Cancelar
run = Empezar
laboratory-game-fair-how =
    ¿Es justo el juego, y cuánto dura?
    Deja que el ordenador lo juegue muchas veces, y lo verás.
laboratory-game-favour-one =
    Un juego puede favorecer a un bando entre novatos, y al otro entre
    buenos jugadores. Que cada nivel, del 1 al 4, juegue contra sí mismo.
laboratory-computer-can-get =
    El ordenador puede mejorar en una mezcla, o en un juego tuyo.
    Solo conserva lo aprendido si después vence a su versión anterior.
test = Probar
by-level = Por nivel
practise = Entrenar
minutes = Minutos
laboratory-label-player = Jugador de { $label }
games = Partidas
laboratory-games-at-each-level = Partidas en cada nivel
earlier-runs = Pruebas anteriores

## practice

practice-no-clear-gain = No es una mejora clara, así que juega como antes.
practice-become-stronger-but = Ahora es más fuerte, pero solo hasta que salgas: { $cause }.
practice-overtaken = entretanto se ha guardado otra práctica de este juego, así que esta no se guarda; practica de nuevo para partir de aquella
practice-become-stronger-keeps = Ahora es más fuerte, y conserva lo que ha aprendido.
done = Hecho
practising = Entrenando
practice-playing-its-old-self = Juega contra su versión anterior
the-match = El encuentro
new-self = Versión nueva
won = Ganadas
lost = Perdidas
practice-close-laboratory-now = Si cierras ahora el laboratorio, no se guarda nada.

## verdicts

verdicts-only-players-one = Solo pueden decirlo jugadores del mismo nivel.
verdicts-no-wins-games = No: { $ahead } { AGREE($ahead, "gana", "gana", "ganan") } el { $most } % de las partidas, y { $behind } el { $least } %.
verdicts-far-seems-no = De momento, eso parece: ningún bando va claramente delante.
levels = los niveles
level = el nivel
verdicts-side-at-noun-list = a { $side } en { $noun } { $list }
neither-side = ningún bando
verdicts-too-early-say = Es pronto para saberlo.
verdicts-far-seems-every = De momento, eso parece, en todos los niveles.
verdicts-no-it-favours-only = No: favorece { $only }.
verdicts-changes-level-favours = Depende del nivel. Favorece { $list }.
verdicts-is-the-game-fair = ¿Es justo el juego? { $answer }

## lessons

lessons-each-takes-minute = Cada una dura un minuto: una posición preparada, en la que haces la jugada propia de ese juego.
wrights-puzzles = Los problemas de Wright

## list

your-own-games = Tus propios juegos
list-no-game-those = Ningún juego tiene esas palabras.

## options

mix-with = Mezclar con:{" "}
options-this-cannot-be-played = Así no se puede jugar: { $reason }.
options = Opciones
options-game-none-own = Este juego no tiene opciones propias.
options-back-to-the-usual = Volver a lo habitual

## panels

lessons = Lecciones
past-games = Partidas
workshop = Taller
surprise-us = Al azar
dice-tray = Dados
laboratory = Laboratorio
settings = Ajustes
quit = Salir
find-a-game = Buscar un juego
panels-continue-title = Continuar: { $title }
options-and-mixes = Opciones y mezclas
panels-clocks-secrets-and-undo = Relojes, secretos y deshacer
panels-learn-minute = Apréndelo en un minuto
read-the-rules = Leer las reglas
panels-play = Jugar

## rule-names

in-this-game = en este juego,{" "}
how-it-ends = Cómo termina
captures = Capturas
how-pieces-move = Cómo mueven las piezas
the-start = El comienzo
cards-and-dice = Cartas y dados
rule-names-when-cards-dice = Cuándo rigen cartas o dados
rule-names-games-of-their-own = Juegos aparte

## seats

none = Sin
menu-min = 5 min
seats-min = 10 min
min = 30 min
who-plays = Quién juega
seats-label-seat = Asiento de { $label }
seats-label-name = Nombre de { $label }
clock = Reloj
seats-players-unequal-times = Los jugadores tienen tiempos distintos.
seats-take-all-time = Tómate el tiempo que quieras.
seats-minutes-each-game = { $allowance } { $allowance ->
        [one] minuto
       *[other] minutos
    } cada uno para toda la partida.
seats-minutes-each-turn = { $allowance } { $allowance ->
        [one] minuto
       *[other] minutos
    } cada uno, y { $increment } s más por turno.
clocks = Relojes
secrets = Secretos
seats-a-curtain-hides-them = Los tapa un telón
open-hands = A cartas vistas
seats-i-play-every-side = Juego por todos
seats-moves-may-be-undone = Se pueden deshacer jugadas
seats-table-each-gamepad = En la mesa, cada mando puede ocupar un asiento.
each = Cada uno
unequal-times = Tiempos distintos
no-clock = Sin reloj
seats-minutes-min = { $minutes } min
increment = incremento
seats-a-turn-adds-s = { $increment } s más por turno

## sheets

welcome-to-diversions = Te damos la bienvenida a Diversions
the-laboratory = El laboratorio
watch-a-game = Ver una partida
the-workshop = El taller
sheets-it-was-not-saved = No se ha guardado: { $reason }.

## shelf

shelf-game-cannot-opened = Una partida que no se puede abrir
shelf-drawn = tablas
shelf-list-won = victoria de { $list }
against = {" "}contra{" "}
just-now = ahora mismo
shelf-minutes-minutes-ago = hace { $minutes } minutos
shelf-minutes-hours-ago = hace { $minutes } horas
shelf-minutes-days-ago = hace { $minutes } días
shelf-delete-title = Borrar { $title }
delete-for-good = Borrar para siempre
keep-it = Conservar
shelf-path-cannot-deleted = No se puede borrar { $path }: { $error }.
shelf-every-game-play = Aquí se guardan todas las partidas que juegas.
shelf-saved-game-pgn = También puedes soltar en la ventana una partida guardada, o un archivo PGN, PBN o LIN.
open-a-file = Abrir un archivo…
shelf-paste-game-fen = Pegar una partida o un FEN

## welcome

learn-a-game = Aprender un juego
welcome-one-minute-step = Un minuto, paso a paso: un ajedrez en el que los dados dicen quién mueve.
play-the-computer = Contra el ordenador
welcome-know-chess-here = Si sabes ajedrez: aquí cada pieza se convierte en lo que captura.
roll-some-dice = Tirar unos dados
welcome-tray-them-throw = Una bandeja llena, para tirarlos y verlos rodar.
welcome-chess-bridge-erik = El ajedrez y el bridge como los imaginaron Erik Olin Wright y Modest Solans. La mesa sabe las reglas, así que tú no las necesitas.
welcome-see-all-the-games = Ver todos los juegos

## board

white-begins = Salen Blancas
black-begins = Salen Negras

## draft

draft-my-trim-start-matches = { $trim_start_matches } a mi manera
draft-made-workshop = Hecho en el taller, a partir de { $origin }.

## workshop

rules = Reglas
the-moves = Los movimientos
workshop-rule-book-will = Como lo dirá el reglamento
workshop-game-name-replace = Ya tienes un juego con este nombre. Sustitúyelo, o ponle otro nombre a este.
workshop-these-rules-fit-together = Estas reglas encajan.
its-name = Su nombre
replace = Sustituir
save = Guardar
copy-fen = Copiar FEN
paste-fen = Pegar FEN
workshop-pick-piece-click = Elige una pieza y haz clic en una casilla. Otro clic la vacía.
play-it = Jugarlo
import = Importar…
export = Exportar…

## painter

painter-the-other = { AGREE($other, "El", "La") } { $other }
leap = Salto
slide = Línea
move = Mueve
capture = Captura
both = Ambas
painter-its-move-like-qn = Su movimiento, como QN
painter-nearest-square-line = La casilla más cercana de una línea la hace ilimitada; una más lejana, hasta ahí.
painter-click-adds-leap = Un clic añade un salto, y otro lo quita.
painter-files-across-ranks-up = { $files } a un lado, { $ranks } arriba
