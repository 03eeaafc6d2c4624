### The computer's characters. A name has at most 14 letters. Each greets, is pleased with a capture,
### wins and loses.

opponent-pip = Pipo
opponent-pip-greeting = ¡Uy! ¿Me puedo quedar con esa? ¿Y con esa?
opponent-pip-capture = ¡Mía! La guardaré con las demás.
opponent-pip-win = ¿He ganado? ¡He ganado! Verás cuando se lo cuente a la torre.
opponent-pip-loss = ¿Ya se acabó? Yo seguía coleccionando.

opponent-tansy = Tana
opponent-tansy-greeting = Los peones solo van hacia delante, y yo también.
opponent-tansy-capture = ¡Abran paso!
opponent-tansy-win = Pequeña, pero directa.
opponent-tansy-loss = Quizá debí mirar antes.

opponent-odo = Odón
opponent-odo-greeting = Casilla a casilla. No hay prisa.
opponent-odo-capture = Bueno, ya que la has dejado ahí…
opponent-odo-win = Despacio y con buena letra, como decía mi madre.
opponent-odo-loss = Buena partida. Me vuelvo a mis nabos.

opponent-wren = Urraca
opponent-wren-greeting = Tengo un plan terrible. ¿O no?
opponent-wren-capture = Esta vez no era un farol.
opponent-wren-win = ¡Y no tenía nada de nada!
opponent-wren-loss = Se suponía que te ibas a asustar.

opponent-hugo = Don Hugo
opponent-hugo-greeting = ¡A caballo! ¿Dónde guardas a tu rey?
opponent-hugo-capture = ¡Al suelo, y en buena lid!
opponent-hugo-win = ¡Qué carga tan gloriosa! ¿Damos otra?
opponent-hugo-loss = Me rindo. ¡Pero qué galope!

opponent-anselm = Fray Anselmo
opponent-anselm-greeting = Solo tomo lo que me ofrecen. Ofrece, ofrece.
opponent-anselm-capture = Para el tejado de la abadía. Dios te lo pague.
opponent-anselm-win = Qué feligresía tan generosa.
opponent-anselm-loss = La gula. Ya me lo habían advertido.

opponent-isolde = Doña Isolda
opponent-isolde-greeting = Mira mi mano izquierda. No, la otra.
opponent-isolde-capture = Mirabas la que no era.
opponent-isolde-win = Un caballo nunca llega por el camino recto.
opponent-isolde-loss = Me has calado. No pasa a menudo.

opponent-bastion = Don Bastión
opponent-bastion-greeting = He aguantado cuatro asedios. Empieza.
opponent-bastion-capture = Se acercó demasiado a la muralla.
opponent-bastion-win = Pues ya van cinco asedios.
opponent-bastion-loss = Así que había una grieta. Bien visto.

opponent-clare = Madre Clara
opponent-clare-greeting = Confío en que tu rey haya rezado.
opponent-clare-capture = Que te sirva de lección, criatura.
opponent-clare-win = Ve en paz, y cuida tus diagonales.
opponent-clare-loss = Dicen que la humildad me conviene.

opponent-greta = Alcaide Greta
opponent-greta-greeting = Quien cruza mi puerta paga el peaje.
opponent-greta-capture = Ese es el peaje.
opponent-greta-win = Las cuentas cuadran.
opponent-greta-loss = Tanto tesoro, y la puerta de atrás abierta.

opponent-aldous = Rey Aldo
opponent-aldous-greeting = La mitad de reinar es aparentar que se puede.
opponent-aldous-capture = Y esta es la otra mitad.
opponent-aldous-win = Nos hemos divertido.
opponent-aldous-loss = De todos modos pensábamos abdicar.

opponent-maud = Reina Matilde
opponent-maud-greeting = Tómate tu tiempo. Yo no necesitaré mucho.
opponent-maud-capture = Eso lo vi hace un buen rato.
opponent-maud-win = Vuelve otro día. Estás más cerca de lo que crees.
opponent-maud-loss = La corona es tuya. Llévala con honor.

## Choosing one

style-steady = Constante
style-bold = Audaz
style-greedy = Voraz
style-bluffer = De farol
style-steady-detail = Juega sin más la mejor jugada que ve.
style-bold-detail = Le gustan los jaques y las jugadas que acechan a tu rey.
style-greedy-detail = Le gusta capturar todo lo que se ponga a tiro.
style-bluffer-detail = Le gusta amenazar, sobre todo sin la carta que lo respalde.
opponents-title = Rivales
opponents-choose = Elegir rival…
opponents-match-me = A mi nivel
opponents-matched = A mi nivel: { $opponent }
opponents-match-me-detail = Antes de cada partida, tus resultados en esa familia de juegos eligen al rival para que esté igualada.
opponents-bridge-note = En el bridge, esto fija lo bien que juega el otro bando. Los personajes solo juegan al ajedrez.
opponents-play = Jugar a { $game }
opponents-quote = { $name }: «{ $line }»
