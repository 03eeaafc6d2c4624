## lesson-cards-hand

lesson-cards-hand = La Mano Oculta
lesson-cards-hand-1 = Solo puede mover una pieza cuya carta tengas. La dama negra apunta a tu rey, así que tapa con el peón de g: <click> ese peón, y luego g3.
lesson-cards-hand-2 = ¡Las Negras no tenían carta de dama! Tú tampoco tienes otra de ese peón, pero un comodín vale por cualquier pieza. Toma la dama con el peón de g3, y acepta gastarlo.
lesson-cards-hand-moral = No hay jaque: una amenaza vale lo que las cartas que la respaldan. Captura al rey para ganar.

## lesson-cards-draw

lesson-cards-draw = La Carta de Arriba
lesson-cards-draw-1 = Levanta la carta de arriba. Dice qué pieza debe mover.
lesson-cards-draw-2 = La torre roja está encerrada, así que pierdes el turno. Cuando jueguen las Negras, levanta otra.
lesson-cards-draw-3 = Un comodín vale por cualquier pieza. Lleva la dama a h5, donde apunta al rey.
lesson-cards-draw-4 = La carta de las Negras no les ha servido. Levanta la tuya.
lesson-cards-draw-5 = ¡La dama! Captura al rey.
lesson-cards-draw-moral = No hay jaque, ni eliges la pieza. Abre líneas pronto, para perder menos turnos.

## lesson-cards-deploy

lesson-cards-deploy = Despliegue
lesson-cards-deploy-1 = Has visto tus cartas, y ahora colocas tu ejército. <Click> tu rey en la caja, y luego g1.
lesson-cards-deploy-2 = Tienes la carta de la dama, así que ponla donde pueda usarla: en e4.
lesson-cards-deploy-3 = Empieza el juego, y la carta de la dama la mueve. Sube a e5.
lesson-cards-deploy-4 = Las Negras no tenían carta de rey, y han perdido el turno. Has vuelto a robar la dama: captúralo.
lesson-cards-deploy-moral = Coloca según tu mano: las piezas cuyas cartas tienes van delante.

## lesson-cards-combat

lesson-cards-combat = Combate con Cartas
lesson-cards-combat-1 = Una jugada tranquila no necesita carta. Lleva tu caballo a c3.
lesson-cards-combat-2 = Capturar cuesta la carta de la pieza que captura, o un comodín. Tienes la del peón dorado: toma en d5.
lesson-cards-combat-moral = Todo puede mover, pero solo tus cartas golpean. El otro bando no sabe cuáles son.

## lesson-cards-release

lesson-cards-release = Liberación con Cartas
lesson-cards-release-1 = Tienes dos cartas del caballo azul, y eso lo libera. Muévelo a c3.
lesson-cards-release-2 = Una pieza libre no gasta su carta, sino cualquier otra. Deja la de la torre roja.
lesson-cards-release-moral = Reúne las cartas de una pieza, y moverá cuando quieras. Solo tú ves la cuenta.

## lesson-cards-plain

lesson-cards-plain = Cartas Corrientes
lesson-cards-plain-1 = Aquí una carta vale por cualquier pieza de su tipo. Tu única carta de peón es roja, pero moverá el de e2: juégalo a e4.
lesson-cards-plain-2 = Una carta de caballo mueve cualquiera de los dos. Lleva el de g1 a f3.
lesson-cards-plain-moral = Los colores no importan, así que se pierden menos turnos. Un comodín sigue moviendo lo que sea.

## lesson-dice-2d12

lesson-dice-2d12 = Dos Dodecaedros
lesson-dice-2d12-1 = Tira los dados. Uno indica una pieza de la primera fila, y el otro un peón.
lesson-dice-2d12-2 = Puedes mover cualquiera de los dos. La torre roja está encerrada, así que <click> el peón morado, y luego d3.
lesson-dice-2d12-3 = Las Negras sacaron una torre encerrada y un peón bloqueado, y han perdido el turno. Tira otra vez.
lesson-dice-2d12-4 = Un comodín vale por cualquier pieza. Lleva la dama a h5, donde apunta al rey.
lesson-dice-2d12-5 = En este juego un rey no tiene que responder al ataque, y los dados no ayudaron a las Negras. Tira otra vez.
lesson-dice-2d12-6 = ¡La dama! Captura al rey.
lesson-dice-2d12-moral = Los dados dicen quién puede mover, un comodín te deja elegir, y gana quien captura al rey.

## lesson-dice-d20

lesson-dice-d20 = El Icosaedro
lesson-dice-d20-1 = Tira el dado. Dieciséis de sus caras indican una pieza cada una, y cuatro son comodines.
lesson-dice-d20-2 = La torre roja está encerrada, así que pierdes el turno. Cuando jueguen las Negras, tira otra vez.
lesson-dice-d20-3 = Un comodín vale por cualquier pieza. Lleva la dama a h5, donde apunta al rey.
lesson-dice-d20-4 = Ahora las Negras han perdido un turno, por un alfil encerrado. Tira otra vez.
lesson-dice-d20-5 = ¡La dama! Captura al rey.
lesson-dice-d20-moral = Con un dado se pierden muchos turnos, así que abre líneas pronto. No hay jaque: captura al rey para ganar.

## lesson-dice-3d6

lesson-dice-3d6 = Tres Cubos
lesson-dice-3d6-1 = Tira los dados. Cada cubo indica una pieza de su parte del tablero.
lesson-dice-3d6-2 = Elige una de las tres. Lleva la dama a h5, donde apunta al rey.
lesson-dice-3d6-3 = Las Negras no la han tapado. Tira otra vez.
lesson-dice-3d6-4 = El cubo central tiene comodines, que valen por cualquier pieza. Captura al rey.
lesson-dice-3d6-moral = Con tres opciones es raro perder el turno. No hay jaque: captura al rey para ganar.

## lesson-dice-combat

lesson-dice-combat = Combate con Dados
lesson-dice-combat-1 = Tira el dado. Aquí solo dice qué pieza puede capturar.
lesson-dice-combat-2 = El alfil verde no tiene nada que tomar, pero cualquier pieza puede mover sin capturar. Lleva el caballo a c3.
lesson-dice-combat-3 = Tira otra vez.
lesson-dice-combat-4 = El peón dorado puede golpear. Toma en d5.
lesson-dice-combat-moral = No se pierden turnos, pero una amenaza solo muerde cuando sale su pieza o un comodín.

## lesson-dice-release

lesson-dice-release = Liberación con Dados
lesson-dice-release-1 = El caballo azul ya ha salido una vez, como indica su etiqueta. Tira los dados.
lesson-dice-release-2 = ¡Dos veces! Eso lo libera para siempre. Muévelo a c3.
lesson-dice-release-3 = Tira otra vez.
lesson-dice-release-4 = El caballo no ha salido, pero a una pieza libre no le hace falta. Muévelo a e4.
lesson-dice-release-moral = La partida empieza como azar y acaba como ajedrez, según más piezas ganan sus alas.

## lesson-dice-plain

lesson-dice-plain = Dados Corrientes
lesson-dice-plain-1 = Tira los dados. Aquí solo cuenta el tipo de pieza, y no su color.
lesson-dice-plain-2 = Un caballo y un peón: puede mover cualquier caballo, o cualquier peón. Lleva el de g1 a f3.
lesson-dice-plain-moral = Rara vez se pierde un turno, pues casi siempre puede mover algún peón.

## lesson-dice-2d8

lesson-dice-2d8 = Dos Octaedros
lesson-dice-2d8-1 = Tira los dados. Uno indica una figura, y el otro un peón.
lesson-dice-2d8-2 = Puedes mover cualquiera de los dos, y si ninguno pudiera perderías el turno. Lleva la dama a h5, donde apunta al rey.
lesson-dice-2d8-3 = Los dados de las Negras no indicaron nada útil. Tira otra vez.
lesson-dice-2d8-4 = ¡Otra vez la dama! Captura al rey.
lesson-dice-2d8-moral = No hay jaque. Los dados dicen quién puede mover, y la partida se gana capturando al rey.

## lesson-mixed-free-rounds

lesson-mixed-free-rounds = Rondas Libres
lesson-mixed-free-rounds-1 = Esta es la cuarta ronda regida, así que necesitas carta. Tienes la del caballo azul: llévalo a c3.
lesson-mixed-free-rounds-2 = La quinta ronda es libre: puede mover cualquier pieza, sin carta. Enroca: <click> el rey, y luego g1.
lesson-mixed-free-rounds-moral = Las Negras también eran libres. Antes de una ronda libre, cuida de no dejar nada colgado.

## lesson-mixed-ruled-rounds

lesson-mixed-ruled-rounds = Rondas Regidas
lesson-mixed-ruled-rounds-1 = Esta es la última de cuatro rondas libres. Mueve como en el ajedrez: manda el caballo a g5.
lesson-mixed-ruled-rounds-2 = Una de cada cinco rondas la rigen los dados. Tíralos.
lesson-mixed-ruled-rounds-3 = La torre roja está encerrada, así que ha de ser el peón dorado. Toma en d5.
lesson-mixed-ruled-rounds-moral = Golpea cuando el otro bando vaya a estar regido: puede que no le salga la respuesta.

## lesson-mixed-chance

lesson-mixed-chance = Regido por el Azar
lesson-mixed-chance-1 = Tira el dado común. Dice si este turno es libre, o lo rigen tus cartas.
lesson-mixed-chance-2 = Un número alto: eres libre. Mueve cualquier pieza, como el peón de c2 a c4.
lesson-mixed-chance-3 = Las Negras sacaron poco, y necesitaron carta. Tira otra vez.
lesson-mixed-chance-4 = Ahora tu turno está regido. Tienes la carta del caballo azul: llévalo a c3.
lesson-mixed-chance-moral = La mitad de tus turnos son ajedrez, y la mitad cartas. Un turno regido sin carta que jugar se pierde.

## lesson-mixed-orders

lesson-mixed-orders = Órdenes
lesson-mixed-orders-1 = Mueves libremente, y tienes unas pocas órdenes. Pulsa arriba el botón de la orden, y lleva luego la dama a h5.
lesson-mixed-orders-2 = Tu orden hizo tirar a las Negras, y no salió nada que pudiera taparla. Captura al rey.
lesson-mixed-orders-moral = Una orden rige el próximo turno del otro bando. Guarda las tuyas para una amenaza con pocas respuestas.

## lesson-mixed-cards-and-dice

lesson-mixed-cards-and-dice = Cartas y Dados
lesson-mixed-cards-and-dice-1 = En cada turno eliges. Tienes la carta de la dama, así que pulsa el botón de la carta.
lesson-mixed-cards-and-dice-2 = Lleva la dama a h5, donde apunta al rey.
lesson-mixed-cards-and-dice-3 = No tienes otra carta para ella. Pulsa el botón de los dados.
lesson-mixed-cards-and-dice-4 = Tíralos.
lesson-mixed-cards-and-dice-5 = ¡La dama! Captura al rey.
lesson-mixed-cards-and-dice-moral = Las cartas son seguras, y los dados una segunda oportunidad. Debes elegir antes de tirar.

## lesson-chess

lesson-chess = Ajedrez
lesson-chess-1 = <Click> una pieza para ver adónde puede ir, y luego <click> una casilla. Lleva la dama a h5.
lesson-chess-2 = La dama y el alfil apuntan a f7. Toma ese peón con la dama, y el rey no tendrá salida.
lesson-chess-moral = Jaque mate. Los demás juegos de tablero son este con un giro.

## lesson-chess960

lesson-chess960 = Ajedrez 960
lesson-chess960-1 = La primera fila se ha sorteado. Para enrocar, pon el rey sobre una torre: <click> el rey, y luego la torre de g1.
lesson-chess960-2 = Acaban donde lo harían en el ajedrez. Ahora saca el caballo de su rincón, a g3.
lesson-chess960-moral = Cada partida empieza en otra de las 960 posiciones, así que mira antes de jugar por costumbre.

## lesson-atomic

lesson-atomic = Atómico
lesson-atomic-1 = Una captura hace estallar a quien captura, a su víctima y a todo lo de alrededor salvo los peones. Lleva el caballo a g5.
lesson-atomic-2 = Toma el peón de f7. El rey negro está a su lado.
lesson-atomic-moral = No necesitas mate: gana una explosión junto al rey. Evita que capturen lo que hay junto al tuyo.

## lesson-hill

lesson-hill = Rey de la Colina
lesson-hill-1 = Tienes una torre de menos, pero un rey gana en las cuatro casillas marcadas. Sube a d3.
lesson-hill-2 = Jaque, pero la torre solo vigila media colina. Trepa a e4.
lesson-hill-moral = Según se vacía el tablero, cada rey es un corredor. Vigila las cuatro casillas.

## lesson-three-check

lesson-three-check = Tres Jaques
lesson-three-check-1 = Cada jaque cuenta, cueste lo que cueste. Toma el peón de f7 con el alfil.
lesson-three-check-2 = Uno. Ahora entrega también el caballo: toma en e5.
lesson-three-check-3 = Dos. La dama da el tercero, desde h5.
lesson-three-check-moral = Tres jaques ganan, así que un rey expuesto es peor que una pieza perdida.

## lesson-racing-kings

lesson-racing-kings = Carrera de Reyes
lesson-racing-kings-1 = Gana el primer rey en la fila marcada, pero las Negras empatan si llegan justo después. Un rey no cruza la línea de una torre: pon la tuya en a8.
lesson-racing-kings-2 = Ahora la meta está cerrada a las Negras. Corre, a g7.
lesson-racing-kings-3 = Y a la meta: a g8.
lesson-racing-kings-moral = Nadie puede dar jaque, así que las piezas son vallas. Encierra al otro rey antes de correr.

## lesson-horde

lesson-horde = Horda
lesson-horde-1 = Solo tienes peones, y no hay rey. Hasta los de la primera fila pueden avanzar dos casillas: juega de d1 a d3.
lesson-horde-2 = Los peones que se defienden son un muro. Empuja el de f6.
lesson-horde-3 = Corona una dama.
lesson-horde-moral = La horda gana con mate, y las Negras tomando todos los peones. Mantenlos juntos, y que las torres no se pongan detrás.

## lesson-crazyhouse

lesson-crazyhouse = Casa de Locos
lesson-crazyhouse-1 = Toma el caballo con tu peón. Cambia de bando, y va a tu reserva.
lesson-crazyhouse-2 = En vez de mover, puedes soltarlo en cualquier casilla vacía. <Click> el caballo, delante del tablero, y luego f7.
lesson-crazyhouse-moral = Nada sale del juego, así que cada cambio arma al otro bando. No dejes huecos junto a tu rey.

## lesson-marseillais

lesson-marseillais = Marsellés
lesson-marseillais-1 = Un turno son dos jugadas, así que una defensa no protege. Toma el caballo.
lesson-marseillais-2 = Ahora escapa con la segunda, a b5.
lesson-marseillais-3 = Un jaque termina el turno, y hay que responderlo con una sola jugada. Juega la torre a b8.
lesson-marseillais-moral = Todo lo que se alcance en dos jugadas está en peligro. Solo un jaque frena al otro bando.

## lesson-monster

lesson-monster = Monstruo
lesson-monster-1 = Eres el Monstruo, y mueves dos veces en cada turno. Primero toma la torre con tu peón.
lesson-monster-2 = Ahora tu segunda jugada: lleva el rey a f6. A dos pasos del otro rey, él mismo da jaque.
lesson-monster-moral = Con dos jugadas por turno, un rey y unos peones valen lo que un ejército.

## lesson-cannibal

lesson-cannibal = Caníbal
lesson-cannibal-1 = La pieza que captura se convierte en lo que capturó. Toma la dama con tu peón.
lesson-cannibal-2 = Tu peón es ahora una dama. Llévala a d8, y mate.
lesson-cannibal-moral = Eres lo que comes, así que una dama que toma un peón se vuelve peón.

## lesson-kamikaze

lesson-kamikaze = Kamikaze
lesson-kamikaze-1 = La pieza que captura deja el tablero con su víctima. Da tu peón por la dama.
lesson-kamikaze-2 = Se han ido los dos. Ahora cambia torres: toma la de d8.
lesson-kamikaze-moral = Toda captura es un cambio, así que golpea con tu pieza más barata. Solo un rey captura y vive.

## lesson-revolution

lesson-revolution = Revolución
lesson-revolution-1 = Mandas a los peones. Desde la fila del fondo pueden correr tres casillas: mueve el de b8 a b5.
lesson-revolution-2 = Una vez por partida puedes descubrir a un espía. Pulsa arriba su botón, mueve el peón de c8 a c5, y la dama cambiará de bando.
lesson-revolution-moral = Los peones ganan con mate. Los nobles deben capturarlos a todos.

## lesson-rabid

lesson-rabid = Rabia
lesson-rabid-1 = Una captura es solo un mordisco. Muerde a la torre con tu peón.
lesson-rabid-2 = La torre está enferma, pero aún podría jugar dos turnos. Un segundo mordisco la mata en el acto: lleva tu torre a d5.
lesson-rabid-moral = Una pieza enferma tiene tres turnos para vengarse, salvo que una amiga acuda enseguida a curarla.

## lesson-obstacle

lesson-obstacle = Obstáculo
lesson-obstacle-1 = La pieza capturada se vuelve piedra donde estaba. Toma el alfil con tu caballo.
lesson-obstacle-2 = Ahora lleva el caballo a f4. La torre te comería la dama, de no ser por la piedra.
lesson-obstacle-moral = Una pieza puede parar sobre una piedra, pero ninguna línea la atraviesa. El bosque crece con cada captura.

## lesson-blitz

lesson-blitz = Blitz
lesson-blitz-1 = Ambos bandos dan sus órdenes en secreto, cuantas quieran. Ordena a tu peón ir a e4.
lesson-blitz-2 = Puede que el caballo negro también quiera esa casilla. Apoya al peón: <click> el alfil, y luego e4.
lesson-blitz-3 = Ahora envía tus órdenes, con el botón dorado.
lesson-blitz-moral = Peón y alfil sumaron 4 contra los 3 del caballo, así que la casilla es tuya.

## lesson-all-knight

lesson-all-knight = Todo Caballos
lesson-all-knight-1 = Cada peón puede saltar además como un caballo. Salta a c7, para atacar al rey y a la torre.
lesson-all-knight-2 = Ahora salta sobre la torre, y elige una dama.
lesson-all-knight-moral = Un peón es también un caballo, y corona llegue como llegue a la última fila.

## lesson-revelation

lesson-revelation = Revelación
lesson-revelation-1 = Tras el biombo colocas tu ejército en tus cuatro filas. <Click> tu rey en la caja, y luego g1.
lesson-revelation-2 = Pon la torre en e4. ¿Quién sabe qué hay en esa columna?
lesson-revelation-3 = Di que has terminado, con el botón dorado.
lesson-revelation-moral = Se levanta el biombo, y empieza el ajedrez. Un rey que esté atacado mueve primero.

## lesson-go

lesson-go = Go
lesson-go-1 = El tablero empieza vacío, y os turnáis para poner una pieza. <Click> tu rey en la caja, y luego f7.
lesson-go-2 = El rey negro está en la esquina. Pon tu dama en h5.
lesson-go-moral = Una pieza puede ir a cualquier casilla vacía, así que guarda tu rey hasta que tenga escolta.

## lesson-corner

lesson-corner = Esquina
lesson-corner-1 = Los ejércitos empiezan en esquinas opuestas, así que el peón anda en diagonal, hacia a8. El caballo le estorba. Lleva tu rey a g2.
lesson-corner-2 = El camino está libre. Avanza a b5.
lesson-corner-3 = Se corona en las casillas marcadas de los bordes lejanos. Avanza a a6, y elige una dama.
lesson-corner-moral = Los peones mueven en diagonal y capturan de frente: ajedrez, girado media esquina.

## lesson-suicide

lesson-suicide = Suicidio
lesson-suicide-1 = Gana quien pierde todas sus piezas, y quien puede capturar debe hacerlo. Lleva tu rey a la columna de la torre, a a2.
lesson-suicide-moral = No te queda nada, así que has ganado. El rey es una pieza como las demás.

## lesson-chesseckers

lesson-chesseckers = Ajedamas
lesson-chesseckers-1 = Toda pieza en casilla oscura es también una ficha de damas. Salta el peón y el caballo: <click> tu torre, luego e5, luego g7.
lesson-chesseckers-moral = Cada turno es una jugada de ajedrez o de damas, y cada juego vale un punto.

## lesson-bridge

lesson-bridge = Bridge
lesson-bridge-1 = Los cuatro juegan una carta, y la mejor gana la baza. Antes subastas cuántas de las 13 ganaréis Norte y tú: seis más de las que digas. Tienes buenas cartas, así que canta 1ST, siete bazas sin triunfo.
lesson-bridge-2 = Cantar un palo lo haría triunfo, que gana a los demás. Tu compañero ha subido a 3ST, nueve bazas, y con eso basta. Pasa.
lesson-bridge-3 = Cantaste primero, así que eres el declarante, y juegas también la mano abierta de tu compañero: el muerto. Hay que asistir al palo de salida de Oeste. Juega el ♥3 del muerto.
lesson-bridge-4 = Ahora de tu propia mano. El corazón más alto gana la baza: juega tu as.
lesson-bridge-moral = Una baza de tus nueve. Cumplir 3ST da 100 puntos, que es una manga, y dos mangas ganan el encuentro: el rubber.

## lesson-double-decker

lesson-double-decker = Dos Barajas
lesson-double-decker-1 = Hay dos barajas, así que cada carta tiene su gemela. Este ha jugado un as de picas. Juega el tuyo.
lesson-double-decker-2 = Las gemelas empatan, la baza queda en la mesa, y Oeste ha vuelto a salir. Gana esta con tu as, y llévate las dos.
lesson-double-decker-moral = Las gemelas dejan una baza para quien gane la siguiente. En una partida entera eliges además cuál de dos montones jugar primero.

## lesson-kwai

lesson-kwai = Bridge sobre el Río Kwai
lesson-kwai-1 = Cada cual tiene sus propios puntos. Con tus cartas 4♠ sería fácil, pero sería la segunda manga de tu compañera Ámbar, y le daría el rubber. Déjala plantada: pasa.
lesson-kwai-moral = Las parejas cambian tras cada mano, y solo cuenta tu propio total. La hoja de puntos dice cuándo queréis cosas distintas.

## lesson-suspension

lesson-suspension = Suspensión
lesson-suspension-1 = Has cantado las trece bazas, y tienes una perdedora segura. Pero antes todos pasan una carta a la derecha. Deshazte del ♦5.
lesson-suspension-moral = Tu perdedora se ha ido, pero Oeste te ha pasado otra. Subasta pensando en el pase.

## puzzle-exchange

puzzle-exchange = El cambio
puzzle-exchange-1 = En el Caníbal, el alfil negro se ha comido tu dama, y ahora es dama él. Busca la mejor forma de recuperar la tuya.
puzzle-exchange-moral = Lo que toma una dama se vuelve dama, así que toma con lo más barato. Solo has perdido un peón, y las Negras un alfil.

## puzzle-cure

puzzle-cure = La cura
puzzle-cure-1 = En la Rabia, el caballo negro acaba de morder a tu torre. Una jugada salva la torre y castiga al caballo.
puzzle-cure-moral = Quien captura en segundo lugar cura a su pieza, así que es el primero quien pierde una.

## puzzle-spy-check

puzzle-spy-check = El espía y el jaque
puzzle-spy-check-1 = Mandas a los peones en la Revolución. Si la dama resulta espía, la torre la toma sin más. Activa el espía, y busca una jugada que no dé tiempo a las Blancas.
puzzle-spy-check-2 = Las Blancas han tenido que responder al jaque. Ahora usa tu dama.
puzzle-spy-check-moral = Da jaque y nombra al espía en un solo turno: las Blancas no pueden atender a ambos.

## puzzle-spy-bait

puzzle-spy-bait = El espía y el cebo
puzzle-spy-bait-1 = Mandas a los peones en la Revolución. El caballo tomaría a la dama si resultara espía, así que déjalo para luego, y aléjala antes con un cebo.
puzzle-spy-bait-2 = Ha picado, y ya nada la vigila. Hazla tuya.
puzzle-spy-bait-moral = Un peón es poco precio por alejar a la dama de su escolta. Los nobles deben tenerla vigilada.
