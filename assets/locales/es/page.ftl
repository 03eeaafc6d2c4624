### What the phone's page says by itself.

## page

page-your-cards = Tus cartas
page-auction = Subasta
page-bidding-box = Caja de subasta
page-last-trick = Última baza
page-board = Tablero
page-rack = Caja
page-flick-up-to-throw = Desliza hacia arriba para tirar
page-the-table-cannot-be-retry = No se llega a la mesa. Reintentando…
page-this-seat-has-been = Este asiento se ha liberado. Escanea otro código para volver a jugar.
page-yes = Sí
page-no = No
page-your-name = Tu nombre
page-sit-down = Sentarme
page-what-shall-we-call = ¿Cómo te llamamos?
page-not-now = Ahora no
page-read-the-rules = Leer las reglas
page-claim-or-concede = Reclamar o conceder
page-change-my-name = Cambiar mi nombre
page-the-score-sheet = La hoja de puntos
page-the-moves = Las jugadas
page-the-auction = La subasta
page-close = Cerrar
page-play-on = Seguir jugando
page-the-rules = Las reglas
page-the-table-cannot-be = No se llega a la mesa.
page-how-to-win = Cómo se gana
page-level = Nivel
page-our-ruling = Nuestro criterio
page-your-turn = Tu turno
page-players = Jugadores
page-rules-moves-and-more = Reglas, jugadas y más
page-finding-the-table = Buscando la mesa…
page-you = tú
