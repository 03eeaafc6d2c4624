### Lessons and puzzles, whose moves are in `lessons.ron`. Each step tells the learner what to do next,
### and the moral is shown at the end. Squares such as g3 stay as they are.

## The Hidden Hand

lesson-cards-hand-title = La Mano Oculta
lesson-cards-hand-step-1 = Solo puede mover una pieza cuya carta tengas. La dama negra apunta a tu rey, así que tapa con el peón de g: <click> ese peón y luego g3.
lesson-cards-hand-step-2 = ¡Las Negras no tenían carta de dama! Tú tampoco tienes otra de ese peón, pero un comodín vale por cualquier pieza. Captura la dama con el peón de g3 y acepta gastarlo.
lesson-cards-hand-moral = No hay jaque: una amenaza vale lo que las cartas que la respaldan. Captura al rey para ganar.

## The Top Card

lesson-cards-draw-title = La Carta de Arriba
lesson-cards-draw-step-1 = Levanta la carta de arriba. Dice qué pieza debe mover.
lesson-cards-draw-step-2 = La torre roja está encerrada, así que pierdes el turno. Cuando jueguen las Negras, levanta otra.
lesson-cards-draw-step-3 = Un comodín vale por cualquier pieza. Lleva la dama a h5, donde apunta al rey.
lesson-cards-draw-step-4 = La carta de las Negras no les ha servido. Levanta la tuya.
lesson-cards-draw-step-5 = ¡La dama! Captura al rey.
lesson-cards-draw-moral = No hay jaque, ni eliges la pieza. Abre líneas pronto, para perder menos turnos.

## Deployment

lesson-cards-deploy-title = Despliegue
lesson-cards-deploy-step-1 = Has visto tus cartas y ahora colocas tu ejército. <Click> tu rey en la caja y luego g1.
lesson-cards-deploy-step-2 = Tienes la carta de la dama, así que ponla donde pueda usarla: en e4.
lesson-cards-deploy-step-3 = Empieza el juego, y la carta de la dama la mueve. Sube a e5.
lesson-cards-deploy-step-4 = Las Negras no tenían carta de rey y han perdido el turno. Has vuelto a robar la dama: captura al rey.
lesson-cards-deploy-moral = Coloca según tu mano: las piezas cuyas cartas tienes van delante.

## Combat by Cards

lesson-cards-combat-title = Combate con Cartas
lesson-cards-combat-step-1 = Una jugada tranquila no necesita carta. Lleva tu caballo a c3.
lesson-cards-combat-step-2 = Capturar cuesta la carta de la pieza que captura, o un comodín. Tienes la del peón dorado: captura en d5.
lesson-cards-combat-moral = Cualquier pieza puede mover, pero solo capturan aquellas cuya carta tienes. El rival no sabe cuáles son.

## Release by Cards

lesson-cards-release-title = Liberación con Cartas
lesson-cards-release-step-1 = Tienes dos cartas del caballo azul, y eso lo libera. Muévelo a c3.
lesson-cards-release-step-2 = Una pieza libre no gasta su carta, sino cualquier otra. Descarta la de la torre roja.
lesson-cards-release-moral = Reúne las cartas de una pieza, y moverá cuando quieras. Solo tú ves la cuenta.

## Plain Cards

lesson-cards-plain-title = Cartas Corrientes
lesson-cards-plain-step-1 = Aquí una carta vale por cualquier pieza de su tipo. Tu única carta de peón es roja, pero moverá el de e2: juégalo a e4.
lesson-cards-plain-step-2 = Una carta de caballo mueve cualquiera de los dos. Lleva el de g1 a f3.
lesson-cards-plain-moral = Los colores no importan, así que se pierden menos turnos. Un comodín sigue moviendo lo que sea.

## Two Dodecahedra

lesson-dice-2d12-title = Dos Dodecaedros
lesson-dice-2d12-step-1 = Tira los dados. Uno indica una pieza de la primera fila, y el otro un peón.
lesson-dice-2d12-step-2 = Puedes mover cualquiera de los dos. La torre roja está encerrada, así que <click> el peón morado y luego d3.
lesson-dice-2d12-step-3 = Las Negras han sacado una torre encerrada y un peón bloqueado, así que han perdido el turno. Tira otra vez.
lesson-dice-2d12-step-4 = Un comodín vale por cualquier pieza. Lleva la dama a h5, donde apunta al rey.
lesson-dice-2d12-step-5 = En este juego un rey no tiene que responder al ataque, y los dados no han ayudado a las Negras. Tira otra vez.
lesson-dice-2d12-step-6 = ¡La dama! Captura al rey.
lesson-dice-2d12-moral = Los dados dicen quién puede mover, un comodín te deja elegir, y gana quien captura al rey.

## The Icosahedron

lesson-dice-d20-title = El Icosaedro
lesson-dice-d20-step-1 = Tira el dado. Dieciséis de sus caras indican una pieza cada una, y cuatro son comodines.
lesson-dice-d20-step-2 = La torre roja está encerrada, así que pierdes el turno. Cuando jueguen las Negras, tira otra vez.
lesson-dice-d20-step-3 = Un comodín vale por cualquier pieza. Lleva la dama a h5, donde apunta al rey.
lesson-dice-d20-step-4 = Ahora las Negras han perdido un turno, por un alfil encerrado. Tira otra vez.
lesson-dice-d20-step-5 = ¡La dama! Captura al rey.
lesson-dice-d20-moral = Con un dado se pierden muchos turnos, así que abre líneas pronto. No hay jaque: captura al rey para ganar.

## Three Cubes

lesson-dice-3d6-title = Tres Cubos
lesson-dice-3d6-step-1 = Tira los dados. Cada cubo indica una pieza de su parte del tablero.
lesson-dice-3d6-step-2 = Elige una de las tres. Lleva la dama a h5, donde apunta al rey.
lesson-dice-3d6-step-3 = Las Negras no han tapado el ataque. Tira otra vez.
lesson-dice-3d6-step-4 = El cubo central tiene comodines, que valen por cualquier pieza. Captura al rey.
lesson-dice-3d6-moral = Con tres opciones es raro perder el turno. No hay jaque: captura al rey para ganar.

## Combat by Dice

lesson-dice-combat-title = Combate con Dados
lesson-dice-combat-step-1 = Tira el dado. Aquí solo dice qué pieza puede capturar.
lesson-dice-combat-step-2 = El alfil verde no tiene nada que capturar, pero cualquier pieza puede mover sin capturar. Lleva el caballo a c3.
lesson-dice-combat-step-3 = Tira otra vez.
lesson-dice-combat-step-4 = El peón dorado puede capturar. Captura en d5.
lesson-dice-combat-moral = No se pierden turnos, pero una amenaza solo se cumple cuando sale su pieza o un comodín.

## Release by Dice

lesson-dice-release-title = Liberación con Dados
lesson-dice-release-step-1 = El caballo azul ya ha salido una vez, como indica su etiqueta. Tira los dados.
lesson-dice-release-step-2 = ¡Dos veces! Eso lo libera para siempre. Muévelo a c3.
lesson-dice-release-step-3 = Tira otra vez.
lesson-dice-release-step-4 = El caballo no ha salido, pero a una pieza libre no le hace falta. Muévelo a e4.
lesson-dice-release-moral = La partida empieza como azar y acaba como ajedrez, a medida que las piezas se ganan las alas.

## Plain Dice

lesson-dice-plain-title = Dados Corrientes
lesson-dice-plain-step-1 = Tira los dados. Aquí solo cuenta el tipo de pieza y no su color.
lesson-dice-plain-step-2 = Un caballo y un peón: puede mover cualquier caballo, o cualquier peón. Lleva el caballo de g1 a f3.
lesson-dice-plain-moral = Rara vez se pierde un turno, pues casi siempre puede mover algún peón.

## Two Octahedra

lesson-dice-2d8-title = Dos Octaedros
lesson-dice-2d8-step-1 = Tira los dados. Uno indica una figura, y el otro un peón.
lesson-dice-2d8-step-2 = Puedes mover cualquiera de los dos, y si ninguno pudiera perderías el turno. Lleva la dama a h5, donde apunta al rey.
lesson-dice-2d8-step-3 = Los dados de las Negras no han indicado nada útil. Tira otra vez.
lesson-dice-2d8-step-4 = ¡Otra vez la dama! Captura al rey.
lesson-dice-2d8-moral = No hay jaque. Los dados dicen quién puede mover, y la partida se gana capturando al rey.

## Free Rounds

lesson-mixed-free-rounds-title = Rondas Libres
lesson-mixed-free-rounds-step-1 = Esta es la cuarta ronda regida, así que necesitas carta. Tienes la del caballo azul: llévalo a c3.
lesson-mixed-free-rounds-step-2 = La quinta ronda es libre: puede mover cualquier pieza, sin carta. Enroca: <click> el rey y luego g1.
lesson-mixed-free-rounds-moral = Las Negras también han movido libremente. Antes de una ronda libre, cuida de no dejar nada colgado.

## Ruled Rounds

lesson-mixed-ruled-rounds-title = Rondas Regidas
lesson-mixed-ruled-rounds-step-1 = Esta es la última de cuatro rondas libres. Mueve como en el ajedrez: manda el caballo a g5.
lesson-mixed-ruled-rounds-step-2 = Una de cada cinco rondas la rigen los dados. Tíralos.
lesson-mixed-ruled-rounds-step-3 = La torre roja está encerrada, así que ha de ser el peón dorado. Captura en d5.
lesson-mixed-ruled-rounds-moral = Ataca cuando al rival le toque un turno regido: puede que no le salga la respuesta.

## Ruled by Chance

lesson-mixed-chance-title = Regido por el Azar
lesson-mixed-chance-step-1 = Tira el dado común. Dice si este turno es libre, o lo rigen tus cartas.
lesson-mixed-chance-step-2 = Un número alto: el turno es libre. Mueve cualquier pieza, como el peón de c2 a c4.
lesson-mixed-chance-step-3 = Las Negras han sacado un número bajo y han necesitado carta. Tira otra vez.
lesson-mixed-chance-step-4 = Ahora tu turno está regido. Tienes la carta del caballo azul: llévalo a c3.
lesson-mixed-chance-moral = La mitad de tus turnos son ajedrez, y la mitad cartas. Un turno regido sin carta que jugar se pierde.

## Orders

lesson-mixed-orders-title = Órdenes
lesson-mixed-orders-step-1 = Mueves libremente y tienes unas pocas órdenes. Pulsa arriba el botón de la orden y lleva luego la dama a h5.
lesson-mixed-orders-step-2 = Tu orden ha hecho tirar a las Negras, y no ha salido nada que tape el ataque. Captura al rey.
lesson-mixed-orders-moral = Una orden rige el próximo turno del otro bando. Guarda las tuyas para una amenaza con pocas respuestas.

## Cards and Dice

lesson-mixed-cards-and-dice-title = Cartas y Dados
lesson-mixed-cards-and-dice-step-1 = En cada turno eliges. Tienes la carta de la dama, así que pulsa el botón de la carta.
lesson-mixed-cards-and-dice-step-2 = Lleva la dama a h5, donde apunta al rey.
lesson-mixed-cards-and-dice-step-3 = No tienes otra carta para ella. Pulsa el botón de los dados.
lesson-mixed-cards-and-dice-step-4 = Tíralos.
lesson-mixed-cards-and-dice-step-5 = ¡La dama! Captura al rey.
lesson-mixed-cards-and-dice-moral = Las cartas son seguras, y los dados una segunda oportunidad. Debes elegir antes de tirar.

## Chess

lesson-chess-title = Ajedrez
lesson-chess-step-1 = <Click> una pieza para ver adónde puede ir y luego <click> una casilla. Lleva la dama a h5.
lesson-chess-step-2 = La dama y el alfil apuntan a f7. Captura ese peón con la dama, y el rey no tendrá salida.
lesson-chess-moral = Jaque mate. Los demás juegos de este tablero son variaciones del ajedrez.

## Chess960

lesson-chess960-title = Ajedrez 960
lesson-chess960-step-1 = La primera fila se ha sorteado. Para enrocar, pon el rey sobre una torre: <click> el rey y luego la torre de g1.
lesson-chess960-step-2 = Acaban donde lo harían en el ajedrez. Ahora saca el caballo de su rincón, a g3.
lesson-chess960-moral = Cada partida empieza en una de las 960 posiciones, así que mira antes de jugar por costumbre.

## Atomic

lesson-atomic-title = Atómico
lesson-atomic-step-1 = Una captura hace estallar a quien captura, a su víctima y a todo lo de alrededor salvo los peones. Lleva el caballo a g5.
lesson-atomic-step-2 = Captura el peón de f7. El rey negro está a su lado.
lesson-atomic-moral = No necesitas dar mate: basta una explosión junto al rey. Evita que capturen lo que hay junto al tuyo.

## King of the Hill

lesson-hill-title = Rey de la Colina
lesson-hill-step-1 = Tienes una torre de menos, pero un rey gana en las cuatro casillas marcadas. Sube a d3.
lesson-hill-step-2 = Jaque, pero la torre solo vigila media colina. Sube a e4.
lesson-hill-moral = Según se vacía el tablero, cada rey es un corredor. Vigila las cuatro casillas.

## Three-check

lesson-three-check-title = Tres Jaques
lesson-three-check-step-1 = Cada jaque cuenta, cueste lo que cueste. Captura el peón de f7 con el alfil.
lesson-three-check-step-2 = Uno. Ahora entrega también el caballo: captura en e5.
lesson-three-check-step-3 = Dos. La dama da el tercero, desde h5.
lesson-three-check-moral = Tres jaques ganan, así que un rey expuesto es peor que una pieza perdida.

## Racing Kings

lesson-racing-kings-title = Carrera de Reyes
lesson-racing-kings-step-1 = Gana el primer rey en la fila marcada, pero las Negras empatan si llegan justo después. Un rey no cruza la línea de una torre: pon la tuya en a8.
lesson-racing-kings-step-2 = Ahora la meta está cerrada a las Negras. Corre, a g7.
lesson-racing-kings-step-3 = Y a la meta: a g8.
lesson-racing-kings-moral = Nadie puede dar jaque, así que las piezas son vallas. Encierra al otro rey antes de correr.

## Horde

lesson-horde-title = Horda
lesson-horde-step-1 = Solo tienes peones: no tienes rey. Hasta los de la primera fila pueden avanzar dos casillas: juega de d1 a d3.
lesson-horde-step-2 = Los peones que se defienden entre sí son un muro. Avanza el de f6.
lesson-horde-step-3 = Corona una dama.
lesson-horde-moral = La horda gana con mate, y las Negras capturando todos los peones. Mantenlos juntos, y que las torres no se pongan detrás.

## Crazyhouse

lesson-crazyhouse-title = Casa de Locos
lesson-crazyhouse-step-1 = Captura el caballo con tu peón. Cambia de bando y va a tu reserva.
lesson-crazyhouse-step-2 = En vez de mover, puedes soltarlo en cualquier casilla vacía. <Click> el caballo, delante del tablero, y luego f7.
lesson-crazyhouse-moral = Nada sale del juego, así que cada cambio arma al otro bando. No dejes huecos junto a tu rey.

## Marseillais

lesson-marseillais-title = Marsellés
lesson-marseillais-step-1 = Cada turno tiene dos jugadas, así que una pieza defendida no está a salvo. Captura el caballo.
lesson-marseillais-step-2 = Ahora escapa con la segunda, a b5.
lesson-marseillais-step-3 = Un jaque termina el turno, y hay que responder a él con una sola jugada. Juega la torre a b8.
lesson-marseillais-moral = Todo lo que se alcance en dos jugadas está en peligro. Solo un jaque frena al otro bando.

## Monster

lesson-monster-title = Monstruo
lesson-monster-step-1 = Eres el Monstruo y mueves dos veces en cada turno. Primero captura la torre con tu peón.
lesson-monster-step-2 = Ahora tu segunda jugada: lleva el rey a f6. A dos pasos del otro rey, él mismo da jaque.
lesson-monster-moral = Con dos jugadas por turno, un rey y unos peones valen lo que un ejército.

## Cannibal

lesson-cannibal-title = Caníbal
lesson-cannibal-step-1 = La pieza que captura se convierte en lo que capturó. Captura la dama con tu peón.
lesson-cannibal-step-2 = Tu peón es ahora una dama. Llévala a d8 y da mate.
lesson-cannibal-moral = Eres lo que comes, así que una dama que captura un peón se vuelve peón.

## Kamikaze

lesson-kamikaze-title = Kamikaze
lesson-kamikaze-step-1 = La pieza que captura deja el tablero con su víctima. Entrega tu peón por la dama.
lesson-kamikaze-step-2 = Las dos piezas han desaparecido. Ahora cambia torres: captura la de d8.
lesson-kamikaze-moral = Toda captura es un cambio, así que captura con tu pieza de menos valor. Solo un rey captura y vive.

## Revolution

lesson-revolution-title = Revolución
lesson-revolution-step-1 = Mandas a los peones. Desde la fila del fondo pueden correr tres casillas: mueve el de b8 a b5.
lesson-revolution-step-2 = Una vez por partida puedes desenmascarar a un espía. Pulsa arriba su botón, mueve el peón de c8 a c5, y la dama cambiará de bando.
lesson-revolution-moral = Los peones ganan con mate. Los nobles deben capturarlos a todos.

## Rabid

lesson-rabid-title = Rabia
lesson-rabid-step-1 = Una captura es solo un mordisco. Muerde a la torre con tu peón.
lesson-rabid-step-2 = La torre está enferma, pero aún podría jugar dos turnos. Un segundo mordisco la mata en el acto: lleva tu torre a d5.
lesson-rabid-moral = Una pieza enferma tiene tres turnos para vengarse, salvo que una amiga acuda enseguida a curarla.

## Obstacle

lesson-obstacle-title = Obstáculo
lesson-obstacle-step-1 = La pieza capturada se vuelve piedra donde estaba. Captura el alfil con tu caballo.
lesson-obstacle-step-2 = Ahora lleva el caballo a f4. La torre te comería la dama, de no ser por la piedra.
lesson-obstacle-moral = Una pieza puede parar sobre una piedra, pero ninguna línea la atraviesa. El bosque crece con cada captura.

## Blitz

lesson-blitz-title = Blitz
lesson-blitz-step-1 = Ambos bandos dan sus órdenes en secreto, cuantas quieran. Ordena a tu peón ir a e4.
lesson-blitz-step-2 = Puede que el caballo negro también quiera esa casilla. Apoya al peón: <click> el alfil y luego e4.
lesson-blitz-step-3 = Ahora envía tus órdenes, con el botón dorado.
lesson-blitz-moral = Peón y alfil sumaron 4 contra los 3 del caballo, así que la casilla es tuya.

## All-knight

lesson-all-knight-title = Todo Caballos
lesson-all-knight-step-1 = Cada peón puede saltar además como un caballo. Salta a c7, para atacar al rey y a la torre.
lesson-all-knight-step-2 = Ahora salta sobre la torre y elige una dama.
lesson-all-knight-moral = Un peón es también un caballo y corona, llegue como llegue a la última fila.

## Revelation

lesson-revelation-title = Revelación
lesson-revelation-step-1 = Tras el biombo colocas tu ejército en tus cuatro filas. <Click> tu rey en la caja y luego g1.
lesson-revelation-step-2 = Pon la torre en e4. ¿Quién sabe qué hay en esa columna?
lesson-revelation-step-3 = Di que has terminado, con el botón dorado.
lesson-revelation-moral = Se levanta el biombo, y empieza el ajedrez. Si un rey está atacado, su bando mueve primero.

## Go

lesson-go-title = Go
lesson-go-step-1 = El tablero empieza vacío, y los jugadores ponen una pieza por turno. <Click> tu rey en la caja y luego f7.
lesson-go-step-2 = El rey negro está en la esquina. Pon tu dama en h5.
lesson-go-moral = Una pieza puede ir a cualquier casilla vacía, así que guarda tu rey hasta que tenga escolta.

## Corner

lesson-corner-title = Esquina
lesson-corner-step-1 = Los ejércitos empiezan en esquinas opuestas, así que el peón avanza en diagonal, hacia a8. El caballo le estorba. Lleva tu rey a g2.
lesson-corner-step-2 = El camino está libre. Avanza a b5.
lesson-corner-step-3 = Se corona en las casillas marcadas de los bordes opuestos. Avanza a a6 y elige una dama.
lesson-corner-moral = Los peones mueven en diagonal y capturan de frente: es el ajedrez, girado 45 grados.

## Suicide

lesson-suicide-title = Suicidio
lesson-suicide-step-1 = Gana quien pierde todas sus piezas, y quien puede capturar debe hacerlo. Lleva tu rey a la columna de la torre, a a2.
lesson-suicide-moral = No te queda nada, así que has ganado. El rey es una pieza como las demás.

## Chesseckers

lesson-chesseckers-title = Ajedamas
lesson-chesseckers-step-1 = Toda pieza en casilla oscura es también una ficha de damas. Salta el peón y el caballo: <click> tu torre, luego e5, luego g7.
lesson-chesseckers-moral = Cada turno es una jugada de ajedrez o de damas, y cada juego vale un punto.

## Bridge

lesson-bridge-title = Bridge
lesson-bridge-step-1 = Los cuatro juegan una carta, y la mejor gana la baza. Antes subastas cuántas de las 13 ganarás con Norte: seis más de las que digas. Tienes buenas cartas, así que canta 1ST, siete bazas sin triunfo.
lesson-bridge-step-2 = Cantar un palo lo haría triunfo, que gana a los demás. Tu compañero ha subido a 3ST, nueve bazas, y con eso basta. Pasa.
lesson-bridge-step-3 = Cantaste primero, así que eres el declarante y juegas también la mano descubierta de tu compañero: el muerto. Hay que asistir al palo de salida de Oeste. Juega el ♥3 del muerto.
lesson-bridge-step-4 = Ahora de tu propia mano. El corazón más alto gana la baza: juega tu as.
lesson-bridge-moral = Una baza de tus nueve. Cumplir 3ST da 100 puntos, que son una manga, y dos mangas ganan el encuentro: el rubber.
## Chicago

lesson-chicago-title = Chicago
lesson-chicago-step-1 = Solo hay cuatro manos, así que aprovecha. Tu compañero tiene picas largas con el as, y tú, el resto. Canta 7♠.
lesson-chicago-moral = La manga da 300 al momento, o 500 si eres vulnerable. Cada mano dice quién es vulnerable, y gana quien sume más tras la cuarta.

## IMP match

lesson-imp-match-title = Encuentro a IMP
lesson-imp-match-step-1 = Tu compañero invita a manga, y cuatro ordenadores llevarán estas cartas en otra mesa. Perderte una manga vulnerable que ellos cumplan cuesta 10 IMP, y caerte en ella, solo 6. Canta 4♠.
lesson-imp-match-moral = Solo cuenta la diferencia entre las dos mesas, así que con malas cartas se puede ganar igual que con buenas.

## Double Decker

lesson-double-decker-title = Dos Barajas
lesson-double-decker-step-1 = Hay dos barajas, así que cada carta tiene su gemela. Este ha jugado un as de picas. Juega el tuyo.
lesson-double-decker-step-2 = Las gemelas empatan, la baza queda en la mesa, y Oeste ha vuelto a salir. Gana esta con tu as y llévate las dos.
lesson-double-decker-moral = Las gemelas dejan una baza para quien gane la siguiente. En una partida entera eliges además cuál de dos montones jugar primero.

## Bridge on the River Kwai

lesson-kwai-title = Bridge sobre el Río Kwai
lesson-kwai-step-1 = Cada cual tiene sus propios puntos. Con tus cartas 4♠ sería fácil, pero sería la segunda manga de tu compañera Ámbar, y le daría el rubber. Llévale la contraria: pasa.
lesson-kwai-moral = Las parejas cambian tras cada mano, y solo cuenta tu propio total. La hoja de puntos avisa cuando los intereses de la pareja no coinciden.

## Suspension

lesson-suspension-title = Suspensión
lesson-suspension-step-1 = Has cantado las trece bazas y tienes una perdedora segura. Pero antes todos pasan una carta a la derecha. Deshazte del ♦5.
lesson-suspension-moral = Te has librado de tu perdedora, pero Oeste te ha pasado otra. Subasta pensando en el pase.

## Puzzle: The exchange

puzzle-exchange-title = El cambio
puzzle-exchange-step-1 = En el Caníbal, el alfil negro se ha comido tu dama, y ahora es dama él. Busca la mejor forma de recuperar la tuya.
puzzle-exchange-moral = La pieza que captura una dama se vuelve dama, así que captura con la pieza de menos valor. Solo has perdido un peón, y las Negras un alfil.

## Puzzle: The cure

puzzle-cure-title = La cura
puzzle-cure-step-1 = En la Rabia, el caballo negro acaba de morder a tu torre. Una jugada salva la torre y castiga al caballo.
puzzle-cure-moral = Quien captura en segundo lugar cura a su pieza, así que es el primero quien pierde una.

## Puzzle: The spy and the check

puzzle-spy-check-title = El espía y el jaque
puzzle-spy-check-step-1 = Mandas a los peones en la Revolución. Si la dama resulta espía, la torre la captura sin más. Activa el espía y busca una jugada que no dé tiempo a las Blancas.
puzzle-spy-check-step-2 = Las Blancas han tenido que responder al jaque. Ahora usa tu dama.
puzzle-spy-check-moral = Da jaque y nombra al espía en un solo turno: las Blancas no pueden atender a las dos cosas.

## Puzzle: The spy and the bait

puzzle-spy-bait-title = El espía y el cebo
puzzle-spy-bait-step-1 = Mandas a los peones en la Revolución. El caballo capturaría a la dama si resultara espía, así que déjalo para luego y aléjala antes con un cebo.
puzzle-spy-bait-step-2 = Ha picado, y ya nada la vigila. Hazla tuya.
puzzle-spy-bait-moral = Un peón es un precio bajo por alejar a la dama de su escolta. Los nobles deben tenerla vigilada.

## For those who have never played

lesson-lines-title = Torre, alfil y dama
lesson-lines-step-1 = Llevas las blancas. La torre va en línea recta, hasta donde esté libre el camino. <Click> la torre de la esquina y luego la casilla a la que apunta la flecha.
lesson-lines-step-2 = Para capturar una pieza, ocupa su casilla. Captura el peón negro con tu torre.
lesson-lines-step-3 = El alfil va en diagonal, por casillas de un solo color. Captura con él el caballo negro.
lesson-lines-step-4 = La dama es la pieza más fuerte. Va recta, como una torre: captura el peón.
lesson-lines-step-5 = También va en diagonal, como un alfil. Llévala justo delante del rey negro.
lesson-lines-moral = El rey está atacado y no tiene adónde ir, así que has ganado. Ninguna de estas tres piezas puede saltar sobre otra.

lesson-steps-title = Caballo, peón y rey
lesson-steps-step-1 = El caballo salta en L: dos casillas en una dirección y una hacia un lado. Es el único que salta sobre otras piezas. Salta sobre tus peones.
lesson-steps-step-2 = Con otra L capturas el peón negro.
lesson-steps-step-3 = El peón avanza una casilla y nunca retrocede. En su primera jugada puede avanzar dos: hazlo ahora.
lesson-steps-step-4 = El peón captura de otra forma: una casilla hacia delante en diagonal. Captura el peón negro.
lesson-steps-step-5 = El rey va una casilla en cualquier dirección. Sal de la esquina.
lesson-steps-step-6 = El peón que llega al otro lado se convierte en cualquier pieza menos en rey. Avanza este y elige una dama.
lesson-steps-moral = Esas son las seis piezas. En cualquier partida, toma una pieza y el tablero te muestra adónde puede ir.

lesson-check-title = Jaque y mate
lesson-check-step-1 = El alfil ataca a tu rey: eso es un jaque. Debes capturar al atacante, tapar el jaque o apartarte. Apártate.
lesson-check-step-2 = El rey negro está encerrado por sus propios peones. Da jaque con tu torre, en la fila del fondo.
lesson-check-moral = Un jaque sin salida es jaque mate, y gana. Si un jugador no puede mover y no está en jaque, son tablas.

lesson-castling-title = Dos jugadas especiales
lesson-castling-step-1 = Si ninguno se ha movido, el rey y la torre pueden enrocar. Mueve el rey dos casillas hacia la torre, que salta sobre él.
lesson-castling-step-2 = El peón negro ha avanzado dos casillas, pasando junto al tuyo. Solo en este turno puedes capturarlo como si hubiera avanzado una.
lesson-castling-moral = Esa captura se llama «al paso». Enroca pronto para proteger a tu rey, pero nunca estando en jaque ni pasando por él.

lesson-tricks-title = Qué es una baza
lesson-tricks-step-1 = Una baza es una carta de cada jugador, y todos deben servir el palo de la primera. Tú juegas también las cartas descubiertas de tu compañero: juega el 3 de corazones.
lesson-tricks-step-2 = La carta más alta de ese palo gana la baza, y el as es la más alta. Gana a la dama con tu as.
lesson-tricks-step-3 = Quien gana una baza empieza la siguiente con cualquier carta. Sal con tu 2 de picas.
lesson-tricks-step-4 = Las bazas de tu compañero cuentan como tuyas. Gana esta con el rey de picas.
lesson-tricks-moral = Una mano tiene 13 bazas, y el contrato dice cuántas necesitas. Si no tienes del palo, juega otra carta: entonces solo un triunfo puede ganar.
