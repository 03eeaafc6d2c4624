### What the commands say. A line that follows "diversions:" has no capital and no full stop.

cli-position-unplayable = la posición no se puede jugar: { $cause }
cli-output-unwritable = no se puede escribir la salida: { $cause }
cli-games-unreadable = algunas partidas no se pueden leer
cli-learn-only-chess = el ordenador solo puede practicar juegos de ajedrez
cli-learn-no-home = no hay carpeta personal donde guardar lo que aprenda
cli-learn-no-gain = No es una mejora clara, así que jugará como antes.
cli-learn-kept = Lo que ha aprendido se guarda en { $path }.
cli-host-no-screen = aquí no hay pantalla: escribe `phone` en lugar de `human`
cli-host-resumed = la partida sigue donde se quedó; --afresh empezaría de nuevo desde el archivo
cli-host-no-home = la partida no se puede guardar, porque no hay carpeta personal
cli-host-saved = la partida se guarda como { $path }
cli-host-unsaved = la partida no se puede guardar: { $cause }. Se seguirá intentando
cli-scan-or-type = { $seat }: escanea esto, o escribe { $address }
cli-simulate-no-human = una partida simulada no tiene asiento para una persona
cli-wrong-player-count = este juego tiene { $seats } asientos, pero --players nombra { $named }
cli-no-such-game = { $path } no tiene la partida { $number }
cli-would-lose-games = { $path } se deja como está, porque perdería algunas de sus partidas; escribe en otro archivo
cli-would-lose-text = { $path } se deja como está, porque perdería parte de su texto; escribe en otro archivo
cli-kept-for-faulty-games = { $path } se deja como está, porque algunas partidas no se pueden leer; escribe en un archivo nuevo
cli-kept-for-failed-trace = { $path } se deja como está, porque la traza falló
cli-kept-for-empty-trace = { $path } se deja como está, porque no se jugó nada
cli-text-left-out = se omite el texto que ninguna partida conserva, como un título o una etiqueta repetida
cli-experience-unreadable = el ordenador juega sin lo que ha practicado: { $cause }
cli-input-unreadable = no se pueden leer las acciones: { $cause }
cli-no-window = esta versión no tiene ventana; --help muestra sus órdenes
cli-sound = { $id } es correcto
cli-sound-and-replaces = { $id } es correcto, y sustituye al juego con ese id

## The progress bar. $count is like "3/10".

cli-progress = { $count } { $unit }, quedan { $time }
cli-unit-games = partidas
cli-unit-throws = tiradas
cli-unit-percent = por ciento

## The table of `simulate`

cli-simulate-heading = { $games } { $games ->
        [one] partida
       *[other] partidas
    } con la semilla { $seed }, de { $actions } acciones de media
cli-simulate-wins = { AGREE($seat, "gana", "gana", "ganan") } { $seat }
cli-simulate-drawn = tablas
cli-simulate-unfinished = sin terminar
cli-simulate-ended-by = fin por { $reason }
cli-simulate-confidence = con un 95 % de confianza: { $intervals }
# $unit is "rounds" or "hands".
cli-simulate-length = { $length } { $unit } de media
# $paces lists each seat's time, like "White 1.5 ms", joined by the next message.
cli-simulate-paces = tiempo por decisión: { $paces }
cli-simulate-and = { $others }; { $last }

## The report of `throw`. $test is like "p = 0.5000", or is the next message.

cli-throw-too-few = faltan tiradas para la prueba
cli-throw-heading = { $throws } { $throws ->
        [one] tirada
       *[other] tiradas
    } con la semilla { $seed }
cli-throw-independence = independencia, peor pareja: { $test }
cli-throw-cocked = montados: { $cocked } (inclinación máxima de { $lean }°), fuera de la bandeja: { $escaped }
cli-throw-rethrown = tiradas con algún dado repetido: { $rethrown } ({ $share })
cli-throw-at-rest = en reposo tras { $mean } s de media, y { $longest } s como mucho
cli-throw-simulated = la simulación tarda { $time } ms de media
cli-throw-totals = totales frente a sus probabilidades: { $test }

## The table of `odds`. Its headings have room for 8, 10 and 10 letters.

cli-odds-total = total
cli-odds-exactly = exacto
cli-odds-at-least = al menos
cli-odds-mean = media { $mean }

## The page that `book` prints, in Markdown

cli-book-title = El reglamento
cli-book-preface =
    Este es el texto que muestra el juego, impreso por `diversions book`. Donde un inventor dejó un punto
    abierto, lo resuelve *nuestro criterio*. En los diagramas, las piezas blancas van en mayúsculas.
cli-book-as-in = Como en { $game }: { $passages }.
cli-book-ruling = *Nuestro criterio:* { $ruling }
