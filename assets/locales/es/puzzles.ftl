### Puzzles that the computer finds.

## What a puzzle was about, said once it is solved

idea-mate = El rey no tiene adónde ir: es un mate forzado.
idea-mating-sacrifice = Un sacrificio abre el camino al mate.
idea-win-at-once = Gana en el acto. Es lo primero que hay que buscar.
idea-forced-win = Haga lo que haga el rival, ya no puede evitar la derrota.
idea-loose-piece = Había una pieza sin defensa, lista para capturarla.
idea-defence = Tu rey estaba en peligro, y solo esta respuesta mantiene tus opciones.
idea-sacrifice = Un sacrificio: entregas algo ahora y recibes más a cambio.
idea-fork = Un ataque doble: una pieza ataca a dos, y solo una puede salvarse.
idea-discovery = Un ataque a la descubierta: una pieza se aparta y otra apunta al rey.
idea-promotion = Todo gira en torno a un peón, que se convierte en una pieza mayor.
idea-king-hunt = Apunta al rey, y el rival necesitará suerte para salvarlo.
idea-check = Hay que responder al jaque, y eso te da el tiempo que necesitas.
idea-capture = Esta captura sale a tu favor.
idea-threat = Aún no captura nada, pero crea una amenaza que no se puede parar.
idea-quiet = Ni captura ni jaque: simplemente, ese es el sitio de la pieza.
idea-giveaway = Capturar es obligatorio, así que tú eliges lo que el rival debe comer.
idea-ambush = Al conocer sus órdenes, sabes dónde estará cada pieza.
idea-ruff = Un fallo: sin cartas del palo, un triunfo se lleva la baza.
idea-discard = El descarte correcto conserva las cartas que vas a necesitar.
idea-finesse = Juega solo lo bastante alto y guarda la carta mayor para después.
idea-duck = Juega bajo y guarda tu carta alta para un momento mejor.
idea-rise = Juega alto ahora: esta baza no puede esperar.
idea-keep = Esta baza no la puedes ganar, así que guarda la carta que puede ganar otra.
idea-trump-lead = Sal de triunfo mientras tienes la mano.
idea-lead = Decide el orden de los palos, y este va primero.

## The command

cli-unit-puzzles = problemas
cli-puzzles-exhausted = parece que este juego no tiene más problemas; encontrados: { $found }
