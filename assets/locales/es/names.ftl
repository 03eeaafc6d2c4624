### These are found by their English, which files and programs know them by.

## banner

the-last-trick = La última baza

## buttons

go-on = Continuar

## seats

time = tiempo

## bindings

put-back = Soltar
hint = Pista
undo = Deshacer
redo = Rehacer
step-back = Paso atrás
step-on = Paso adelante
more = Más
turn-the-table = Girar la mesa
slow-motion = Cámara lenta
paste-a-game = Pegar partida
camera-back = Centrar cámara
full-screen = Pantalla entera
claim-a-seat = Ocupar asiento
flat-view = Vista plana
side-panel = Panel lateral
pause = Pausa
left-stick = Palanca izq.
right-stick = Palanca der.

## rubber

a-second-game = una segunda manga
the-limit-on-hands = el límite de manos

## listing

having-no-move = falta de jugadas

## search

repetition = repetición

## language

dutch = neerlandés
spanish-or-italian = español o italiano
french = francés
german = alemán
english = inglés

## atomic

blowing-up-both-kings = estallar los dos reyes
blowing-up-the-king = hacer estallar al rey
too-few-pieces-win = falta de piezas para ganar

## battle

no-orders = sin órdenes

## cards-or-dice

use-a-card = Usar una carta
use-the-dice = Usar los dados

## checkmate

checkmate = jaque mate
stalemate = rey ahogado

## chesseckers

huff = sopla

## dead-material

too-few-pieces-give = falta de piezas para dar mate

## deploy

sets-out = coloca
setting-out-three-times = colocar tres veces con ambos reyes atacados

## exchange

swaps = cambia

## go

leaving-king-nowhere-stand = dejar al rey sin sitio

## hill

both-kings-reaching-hill = llegar ambos reyes a la colina
reaching-the-hill = llegar a la colina

## horde

destroying-the-horde = destruir la horda

## king-capture

capturing-the-king = capturar al rey
capture-both-kings = la captura de ambos reyes
deadlock-neither-side-move = bloqueo: ningún bando tiene jugada

## move-limit

lack-of-progress = falta de progreso

## orders

order = (orden)

## race

a-dead-heat = llegar a la par
winning-the-race = ganar la carrera

## revolution

spy = espía
putting-down-the-revolution = sofocar la revolución

## suicide

take = (¡come!)
losing-every-piece = perder todas las piezas

## three-check

both-giving-their-last = dar ambos su último jaque
giving-the-last-check = dar el último jaque
three-check-too-few-pieces = falta de piezas para dar jaque

## record

resignation = abandono
agreement = acuerdo
decision = decisión

## contests

winning-both-games = ganar los dos juegos
one-game-each = un juego para cada uno
winning-at-chess = ganar al ajedrez, con tablas en las damas
winning-at-checkers = ganar a las damas, con tablas en el ajedrez
halving-both-games = tablas en los dos juegos

## games

game-chess = Ajedrez
game-chess-summary = El juego que todos conocen.
game-chess960 = Ajedrez 960
game-chess960-summary = La primera fila se sortea, así que no hay aperturas que aprender.
game-atomic = Atómico
game-atomic-summary = Cada captura hace estallar las piezas de alrededor.
game-hill = Rey de la Colina
game-hill-summary = Lleva tu rey al centro, y ganas.
game-three-check = Tres Jaques
game-three-check-summary = El tercer jaque gana.
game-racing-kings = Carrera de Reyes
game-racing-kings-summary = Corre con tu rey a la última fila. Nadie puede dar jaque.
game-horde = Horda
game-horde-summary = Treinta y seis peones contra un ejército.
game-crazyhouse = Casa de Locos
game-crazyhouse-summary = Lo que capturas, puedes soltarlo como tuyo.
game-marseillais = Marsellés
game-marseillais-summary = Dos jugadas por turno, salvo que la primera dé jaque.
game-nightriders = Jinetes Nocturnos
game-nightriders-summary = El salto del caballo puede repetirse en línea.
game-heraldic = Ajedrez heráldico
game-heraldic-summary = Lo que comparten los juegos de cartas y dados: no hay jaque, y el rey se captura.
game-dice-d20 = El Icosaedro
game-dice-d20-summary = Un dado de veinte caras dice qué mueve.
game-dice-2d8 = Dos Octaedros
game-dice-2d8-summary = Tira una figura y un peón. Mueve uno de ellos.
game-dice-2d12 = Dos Dodecaedros
game-dice-2d12-summary = Una figura o un peón, con muchos comodines.
game-dice-3d6 = Tres Cubos
game-dice-3d6-summary = Salen tres piezas. Elige una.
game-dice-2d8-both = Octaedros Marselleses
game-dice-2d8-both-summary = Mueven la figura y el peón, en el orden que quieras.
game-dice-2d12-both = Dodecaedros Marselleses
game-dice-2d12-both-summary = Dos jugadas por turno, y un comodín mueve cualquier pieza.
game-dice-3d6-all = Cubos Marselleses
game-dice-3d6-all-summary = Mueven las tres piezas que salen, en el orden que quieras.
game-dice-3d6-two = Dos de Tres Cubos
game-dice-3d6-two-summary = Mueven dos de las tres piezas que salen.
game-any-dice = Dados heráldicos
game-any-dice-summary = Lo que comparten los juegos que admiten cualquier juego de dados.
game-dice-combat = Combate con Dados
game-dice-combat-summary = Mueve libremente. Solo captura lo que ha salido.
game-dice-release = Liberación con Dados
game-dice-release-summary = La pieza que sale dos veces queda libre para siempre.
game-dice-plain = Dados Corrientes
game-dice-plain-summary = Una cara vale por cualquier pieza de su tipo.
game-cards-draw = La Carta de Arriba
game-cards-draw-summary = Levanta una carta, y mueve su pieza.
game-cards-hand = La Mano Oculta
game-cards-hand-summary = Juega una carta para mover su pieza, y ve de farol.
game-cards-twice = Cartas Dobles
game-cards-twice-summary = Cada carta vale para dos jugadas.
game-cards-run-out = Hasta Agotar
game-cards-run-out-summary = No robes hasta haber usado todas las cartas.
game-cards-twice-run-out = Dobles y Hasta Agotar
game-cards-twice-run-out-summary = Usa cada carta dos veces antes de robar otra mano.
game-cards-exchange = Cambio
game-cards-exchange-summary = Se pueden cambiar varias cartas a la vez.
game-cards-deploy = Despliegue
game-cards-deploy-summary = Mira tus cartas, y coloca luego tu ejército.
game-cards-deploy-secret = Despliegue Secreto
game-cards-deploy-secret-summary = Mira tus cartas, y coloca luego tras un biombo.
game-cards-combat = Combate con Cartas
game-cards-combat-summary = Mueve libremente, pero capturar pide carta.
game-cards-release = Liberación con Cartas
game-cards-release-summary = Dos cartas suyas liberan una pieza para siempre.
game-cards-plain = Cartas Corrientes
game-cards-plain-summary = Una carta vale por cualquier pieza de su tipo.
game-mixed-free-rounds = Rondas Libres
game-mixed-free-rounds-summary = Tras cuatro rondas regidas viene una libre.
game-mixed-ruled-rounds = Rondas Regidas
game-mixed-ruled-rounds-summary = Juego libre, y de vez en cuando una ronda regida.
game-mixed-chance = Regido por el Azar
game-mixed-chance-summary = Un dado común dice si tu turno está regido.
game-mixed-orders = Órdenes
game-mixed-orders-summary = Gasta una orden, y el turno del otro queda regido.
game-mixed-cards-and-dice = Cartas y Dados
game-mixed-cards-and-dice-summary = En cada turno, fíate de tu mano o de una tirada.
game-third-rank = Tercera Fila
game-third-rank-summary = Los peones empiezan una fila más arriba.
game-free-setup = Colocación Libre
game-free-setup-summary = Los jugadores colocan sus propias piezas.
game-battler = Batallador
game-battler-summary = El rey mueve como una dama.
game-manoeuvring-bishops = Alfiles de Maniobra
game-manoeuvring-bishops-summary = El alfil puede también dar un paso por fila o columna.
game-manoeuvring-rooks = Torres de Maniobra
game-manoeuvring-rooks-summary = La torre puede también dar un paso en diagonal.
game-diagonal-pawns = Peones Diagonales
game-diagonal-pawns-summary = El peón puede también avanzar en diagonal.
game-roaming-pawns = Peones Errantes
game-roaming-pawns-summary = El peón da un paso en cualquier dirección.
game-light-cavalry = Caballería Ligera
game-light-cavalry-summary = El caballo puede también deslizarse como una dama.
game-cannibal = Caníbal
game-cannibal-summary = Cada pieza se convierte en lo que captura.
game-monster = Monstruo
game-monster-summary = Un rey y cuatro peones mueven dos veces por turno.
game-monster-white = Monstruo Blanco
game-monster-white-summary = Se invierten los colores, así que sale el Monstruo.
game-monster-three = Monstruo de Tres Peones
game-monster-three-summary = Con un peón menos, se puede vencer al Monstruo.
game-kamikaze = Kamikaze
game-kamikaze-summary = La pieza que captura se va con su víctima.
game-kamikaze-reprieve = Kamikaze con Indulto
game-kamikaze-reprieve-summary = Una vez por partida, puede sobrevivir una pieza que captura.
game-revolution = Revolución
game-revolution-summary = Dieciséis peones y un espía contra los nobles.
game-revolution-short-step = Pasos Cortos
game-revolution-short-step-summary = Un peón avanza dos casillas como mucho, y solo una vez.
game-revolution-pawn-spy = Peón Espía
game-revolution-pawn-spy-summary = El espía resulta ser un simple peón.
game-revolution-no-spy = Sin Espía
game-revolution-no-spy-summary = Los peones deben apañarse solos.
game-rabid = Rabia
game-rabid-summary = La pieza capturada enferma, y sigue jugando.
game-obstacle = Obstáculo
game-obstacle-summary = Las piezas capturadas se quedan, hechas piedra.
game-blitz = Blitz
game-blitz-summary = Órdenes secretas, que se cumplen a la vez.
game-all-knight = Todo Caballos
game-all-knight-summary = Cada peón salta además como un caballo.
game-revelation = Revelación
game-revelation-summary = Coloca tu ejército tras un biombo.
game-go = Go
game-go-summary = Pon tus piezas donde quieras, una a una.
game-go-moving = Go con Jugadas
game-go-moving-summary = Una vez puesto tu rey, mueve o coloca.
game-corner = Esquina
game-corner-summary = Los ejércitos se enfrentan por la diagonal.
game-suicide = Suicidio
game-suicide-summary = Pierde todas tus piezas, y ganas.
game-giveaway = Ganapierde
game-giveaway-summary = Pierde todas tus piezas, y ganas. Otros programas lo juegan con enroque.
game-suicide-pointed = Suicidio Señalado
game-suicide-pointed-summary = Capturar solo es obligado cuando te lo señalan.
game-chesseckers = Ajedamas
game-chesseckers-summary = Ajedrez y damas a la vez, a un punto cada uno.
game-chesseckers-called = Ajedamas a Petición
game-chesseckers-called-summary = Tu rival dice el juego de cada jugada.
game-chesseckers-full-board = Ajedamas a Todo Tablero
game-chesseckers-full-board-summary = Cuando acaba el ajedrez, siguen todas las piezas.
game-bridge = Bridge
game-bridge-summary = El bridge de rubber tal como se juega hoy.
game-double-decker = Dos Barajas
game-double-decker-summary = Dos barajas, dos manos cada uno, y gemelas que empatan.
game-kwai = Bridge sobre el Río Kwai
game-kwai-summary = Otro compañero en cada mano, y tus propios puntos.
game-kwai-five = Kwai para cinco
game-kwai-five-summary = Cinco jugadores, y uno descansa en cada mano.
game-suspension = Suspensión
game-suspension-summary = Tras la subasta, todos pasan una carta a la derecha.
game-suspension-two = Suspensión de Dos Cartas
game-suspension-two-summary = Tras la subasta, todos pasan dos cartas.
game-suspension-both-ways = Suspensión a Dos Lados
game-suspension-both-ways-summary = Tras la subasta, todos pasan a la derecha y a la izquierda.
game-suspension-rotating = Suspensión Giratoria
game-suspension-rotating-summary = Se pasa a la derecha, luego a la izquierda, luego al compañero.
game-suspension-partner = Suspensión al Compañero
game-suspension-partner-summary = Tras la subasta, todos pasan a su compañero.
game-suspension-pool = Suspensión al Pozo
game-suspension-pool-summary = Las cartas pasadas se barajan juntas y se reparten de nuevo.

## families

family-the-classics = Los clásicos
family-invented-pieces = Piezas inventadas
family-heraldic-cards = Cartas heráldicas
family-mixed-forms = Formas mixtas
family-quick-starts = Comienzos rápidos
family-stronger-pieces = Piezas más fuertes
family-wrights-chess = Ajedrez de Wright
family-wrights-bridge = Bridge de Wright

## rules

rule-castling = Enroque
rule-en-passant = Captura al paso
rule-repetition = Repetición
rule-move-limit = Límite de jugadas
rule-dead-material = Material insuficiente
rule-checkmate = Jaque mate
rule-king-capture = Captura del rey
rule-moves = Movimientos
rule-all-knight = Todo caballos
rule-diagonal-pawns = Peones diagonales
rule-roaming-pawns = Peones errantes
rule-manoeuvring-bishops = Alfiles de maniobra
rule-manoeuvring-rooks = Torres de maniobra
rule-light-cavalry = Caballería ligera
rule-deploy = Despliegue
rule-third-rank = Tercera fila
rule-shuffle = Sorteo
rule-called = A petición
rule-pack = Baraja
rule-turn-up = Carta levantada
rule-hand = Mano
rule-dice = Dados
rule-plain = Piezas corrientes
rule-rounds = Rondas
rule-plain-die = Dado común
rule-combat = Combate
rule-release = Liberación
rule-cards-or-dice = Cartas o dados
rule-three-check = Tres jaques
rule-hill = Colina
rule-race = Carrera
rule-rubber = Rubber
rule-double-decker = Dos barajas
rule-kwai = Kwai
