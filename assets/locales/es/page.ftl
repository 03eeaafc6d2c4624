### What the phone's page says by itself.

## page

page-your-cards = Tus cartas
page-auction = Subasta
page-bidding-box = Caja de subasta
page-last-trick = Última baza
page-board = Tablero
page-flick-to-throw = Desliza hacia arriba para tirar
page-link-down = No se llega a la mesa. Reintentando…
page-seat-freed = Este asiento se ha liberado. Escanea otro código para volver a jugar.
page-yes = Sí
page-no = No
page-your-name = Tu nombre
page-sit-down = Sentarme
page-ask-name = ¿Cómo te llamamos?
page-not-now = Ahora no
page-read-rules = Leer las reglas
page-claim = Reclamar o conceder
page-change-name = Cambiar mi nombre
page-score-sheet = La hoja de puntos
page-moves = Las jugadas
page-close = Cerrar
page-play-on = Seguir jugando
page-rules = Las reglas
page-rules-unreachable = No se llega a la mesa.
page-how-to-win = Cómo se gana
page-level = Nivel
page-your-turn = Tu turno
page-players = Jugadores
page-more = Reglas, jugadas y más
page-finding-table = Buscando la mesa…
page-you = tú
page-your-emblem = Tu emblema
page-join = Unirme
page-evening = La velada
page-vote = Vota el próximo juego
page-standings = Clasificación
page-host-settings = Para el anfitrión
page-your-guess = Tu apuesta
page-chances = Opciones de ganar
page-removed = Ya no estás en esta velada. Escanea el código para volver a unirte.
page-come-back = Seguir como
