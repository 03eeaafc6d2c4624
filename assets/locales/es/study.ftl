### The dialog for one who plays alone.

study-title = Aprender y practicar
study-done = hecho
lessons-basics = Si nunca has jugado
welcome-path = Empezar de cero
welcome-path-detail = Cómo se mueve cada pieza, y luego un camino por los dos libros.

## The path

path-title = El camino
path-introduction = Cada etapa es una lección, unos problemas y una partida que ganar. Hazlas en el orden que quieras. Hechas: { $done } de { $stages }.
path-part-chess = El ajedrez de siempre
path-part-solans = El ajedrez heráldico de Solans
path-pieces = Cómo se mueven las piezas
path-pieces-summary = Para quien nunca ha jugado. Al final, todo tu ejército se enfrenta a un rey y sus peones.
path-tricks = Ganar bazas
path-tricks-summary = Para quien nunca ha jugado a las cartas. Al final, la subasta ya está hecha: gana nueve bazas.
path-stage = Etapa { $number }
path-stage-title = Etapa { $number }: { $title }
path-lesson = Lección: { $title }
path-puzzles = Problemas: { $done } de { $count }
path-win = Gana al ordenador
path-win-against = Gana una partida a { $opponent }
path-begin = Empezar
path-continue = Seguir
path-to-puzzles = A los problemas
path-to-game = A la partida
path-try-again = Probar otra vez
path-stage-done = ¡Etapa superada!

## The players

players-tab = Juega: { $player }
players-introduction = Se recuerda a quien juega con nombre, también en una velada. Todo se queda en este ordenador.
players-who = ¿Quién juega?
players-add = Añadir a alguien…
players-add-hint = Nombre de quien se añade
players-rename = Cambiar el nombre
players-rename-hint = Nuevo nombre
players-keep-name = Guardar este nombre
players-name-missing = Escribe un nombre.
players-name-taken = Ya hay alguien con ese nombre.
players-delete = Borrar
players-delete-warning = Se perderán sus niveles y su progreso. Sus partidas guardadas se conservan.
players-delete-for-good = Borrar para siempre
players-cancel = Cancelar
players-progress = Etapas del camino: { $done } de { $stages }. Lecciones: { $lessons }.
players-no-record = Los niveles aparecen aquí tras una partida o un problema.
players-rating = Nivel
players-won = Victorias
players-drawn = Tablas
players-lost = Derrotas
players-provisional = Un nivel con ? aún es provisional y cambia deprisa.
players-unreadable = No se guardará el progreso de nadie hasta que se arregle esto: { $cause }
players-not-saved = no se puede guardar el progreso de los jugadores: { $cause }
