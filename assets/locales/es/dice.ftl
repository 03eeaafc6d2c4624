### The dice tray. Words in <angle brackets> are replaced to suit the player's device.

## Prompts

tray-prompt-pour = Pulsa <proceed> para volcarlos.
tray-prompt-stop = Pulsa <cancel> para parar
tray-prompt-cocked-die = Un dado ha quedado montado y se repite.
tray-prompt-all-held = Todos los dados están apartados. <Click> uno para devolverlo.
tray-prompt-throw = Pulsa <proceed> para tirar<drag:, o arrástralos, agítalos y suéltalos>.
tray-prompt-hold = <Click> un dado para apartarlo.
tray-prompt-own-dice = Pulsa <proceed> para tirar tus propios dados.

## Tags on dice

# The die is kept out of the next throw.
held = Apartado
tray-tag-again = Otra vez
tray-tag-explodes = ¡Explota!
tray-natural-twenty = ¡20 natural!
tray-natural-one = 1 natural
tray-highest-total = ¡El total más alto!
# Before a row of dice that show the same face.
tray-row = { $face } × { $count }
tray-film-totals = { $count } totales, y la curva de sus probabilidades

## Buttons

throw = Tirar
tray-button-slow-replay = Cámara lenta
close-up = De cerca
tray-button-keep-throwing = Tirar sin parar
from-a-phone = Con el móvil…
tray-button-reset = Reiniciar
menu = Menú

## Tabs

dice = Dados
odds = Cálculo
throws = Tiradas
# A noun: the appearance of the dice.
look = Estilo

## Choosing a set of dice

tray-notation-hint = Dados, como 4d6kh3+2
tray-saved-sets-title = Tus combinaciones
tray-set-name-hint = Ponle un nombre
tray-set-save = Guardar
tray-set-delete = Olvidar { $name }
# The faces show chess pieces.
heraldic = Heráldicos
numbered = Numerados
tray-heraldic-unavailable = Solo los grupos simples de d6, d8, d12 y d20 pueden llevar las piezas de Solans.

## The odds of a set

# Labels a total that the player chooses.
tray-odds-threshold = Al menos
tray-odds-range = De { $least } a { $greatest }, y { $mean } de media.
tray-odds-chart-hint = Pulsa en el gráfico para consultar otro total.
tray-odds-with-held-dice = Para la próxima tirada, con los dados apartados tal como están.
tray-odds-pending = Calculando las probabilidades…
tray-odds-unavailable = Las piezas no suman. Elige dados numerados para ver sus probabilidades.
# $roll is like "2d6+3".
tray-odds-title = { $roll } saca al menos
tray-odds-mean = { $mean } de media, sin límite de dados.
tray-odds-compare = Comparar con, como d12
tray-odds-rival = { $roll } saca al menos { $total } en el { $chance }, y { $mean } de media. Es la mayor en el { $higher } y la menor en el { $lower }.

## The throws so far, and the chi-squared test of fairness

tray-throws-count = Tiradas de estos dados: { $throws }
tray-recent-throws-title = Las últimas tiradas
totals = Totales
faces = Caras
tray-fairness-passed = Estos dados parecen equilibrados.
tray-fairness-failed = Unos dados equilibrados rara vez se desvían tanto.
tray-fairness-unknown = Faltan tiradas para juzgar los dados.
tray-fairness-explanation = La línea es lo que darían de media unos dados equilibrados. Se desvían de ella tanto o más en el { $percent } % de estas series (χ² = { $chi_squared } con { $degrees_of_freedom } grados de libertad).

## Throwing from a phone

tray-phone-title = Tirar desde un móvil
# "This" is a QR code.
tray-phone-text = Quien lo escanee puede tirar con un gesto, y tener sus propias tiradas y su color.
tray-phone-in-the-tray = En la bandeja: { $set }
tray-type-a-roll = Los dados de la mesa son secretos. Escribe tu propia tirada.
tray-thrower-table = La mesa
tray-thrower-guest = Un invitado
tray-thrown-in-secret = { $name } ha tirado en secreto.
tray-in-secret = En secreto
tray-in-secret-tip = Los móviles solo sabrán que has tirado.
tray-secret-too-large = Una tirada secreta tiene { $most } dados como mucho, y pocas explosiones.

## The look of the tray

tray-thrown-from = Se tiran con
tray-from-hand = Mano
tray-from-cup = Cubilete
tray-from-tower = Torre
tray-dye = Color
tray-felt = Fieltro
felt-wine = Vino
felt-moss = Musgo
felt-midnight = Medianoche
felt-charcoal = Carbón
felt-sand = Arena

## The colours of dice. Each has the labels that call for it, as in 8d6[fire], with spaces between.

dye-by-shape = Un color para cada forma
dye-red = Rojo
dye-red-labels = fuego sangre roja
dye-blue = Azul
dye-blue-labels = frío hielo agua
dye-green = Verde
dye-green-labels = veneno ácido curación
dye-amber = Ámbar
dye-amber-labels = radiante sagrado amarillo naranja oro
dye-violet = Violeta
dye-violet-labels = psíquico arcano morado
dye-teal = Turquesa
dye-teal-labels = rayo relámpago trueno
dye-rose = Rosa
dye-rose-labels = fuerza
dye-slate = Pizarra
dye-slate-labels = necrótico sombra negro gris

## Errors in dice notation. They have no capital and no full stop.

dice-error-only-a-number = en `{ $number }` no hay dados que tirar; escribe alguno, como d20+{ $number }
# $fault is one of the messages below.
dice-error-at = en el carácter { $column } de `{ $text }`: { $fault }
dice-error-expected-term = aquí van dados o un número, como d20, 3d6 o 5
dice-error-zero-dice = eso no tira ningún dado; el mínimo es 1
dice-error-too-many-dice = en la bandeja caben { $most } dados como mucho
dice-error-number-too-large = un número no puede pasar de { $most }
dice-error-expected-sign = esto no puede ir aquí; une dados y números con +, -, * o /
dice-error-expected-number = aquí debe ir un número, como en 10d10>=8
dice-error-unclosed = aquí falta { $bracket }
dice-error-twice = los dados solo pueden explotar, repetirse, elegirse y compararse de una manera cada vez
dice-error-unknown-die = no existe el d{ $sides }; los dados son d2, d3, d4, d6, d8, d10, d12, d20, d66, d% y dF
dice-error-missing-sides = la d no va sola; los dados son d2, d3, d4, d6, d8, d10, d12, d20, d66, d% y dF
dice-error-none-kept = de { $count }, deben quedar entre 1 y { $count } para contar
dice-error-several-rolls = esto hace varias tiradas, y aquí solo vale un total; une los dados con + para sumarlos
dice-error-number-of-rolls = se pueden hacer entre 1 y { $most } tiradas a la vez
dice-error-label-length = una etiqueta tiene entre 1 y { $most } caracteres
dice-error-remark-length = un comentario puede tener { $most } caracteres como mucho
dice-error-endless = esta tirada no acabaría nunca, porque todas las caras piden otra tirada
dice-error-nearly-endless = esta tirada duraría demasiado; un dado puede repetirse como mucho 19 de cada 20 veces
dice-error-division-by-zero = esto podría dividir entre cero
dice-error-too-deep = los paréntesis pueden anidarse { $most } veces como mucho
dice-error-too-many-explosions = con sus explosiones, esto podría necesitar más de { $most } dados
dice-error-too-many-ranked-dice = solo se puede elegir entre dados que explotan si no pueden llegar a ser más de { $most }
dice-error-total-too-large = un total puede ser de un billón como mucho
dice-error-too-many-totals = esto podría tener más de { $most } totales distintos
dice-error-too-many-pairs = esto multiplica o divide más de { $most } pares de totales
dice-error-too-many-ranked-totals = este grupo elige entre más de { $most } totales distintos
dice-error-too-many-members = un grupo que conserva varios totales puede tener { $most } como mucho
dice-error-too-many-for-thrower = en un cubilete o una torre caben { $most } dados como mucho
