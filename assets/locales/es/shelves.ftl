## The menu's shelves. Three names share a row, so keep them short. A note stands over the games, and the search finds them by any of the keywords.

shelf-start = Para empezar
shelf-start-note = Cada uno añade una idea al ajedrez o al bridge.
shelf-start-keywords = empezar principiante principiantes fácil sencillo
shelf-short = Diez minutos
shelf-short-note = Estos se acaban pronto.
shelf-short-keywords = corto cortos rápido rápidos minutos
shelf-children = Con niños
shelf-children-note = Reglas cortas. La suerte o una ventaja igualan los bandos.
shelf-children-keywords = niño niña niños niñas hijo hija hijos familia infantil
shelf-crowd = Para muchos
shelf-crowd-note = Para mirar, por equipos, o entre cuatro o cinco.
shelf-crowd-keywords = muchos fiesta grupo equipo equipos amigos
shelf-favourites = Favoritos
shelf-favourites-note = La estrella bajo la mesa guarda aquí un juego o una mezcla.
shelf-recent = Recientes
shelf-recent-note = Aquí queda lo que juegas, empezando por lo último.
menu-add-favourite = Añadir a los favoritos
menu-remove-favourite = Quitar de los favoritos
search-handicap-keywords = ventaja ventajas hándicap desigual
search-handicap-note = Todos estos admiten ventaja. Ajústala bajo el reloj, a la derecha.
