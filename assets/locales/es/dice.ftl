### The dice tray. Words in <angle brackets> are replaced to suit the player's device.

## Prompts

tray-prompt-throw = Pulsa <proceed> para tirar<drag:, o arrástralos, agítalos y suéltalos>. <Click> un dado para apartarlo.
tray-prompt-pour = Pulsa <proceed> para volcarlos.
tray-prompt-stop = Pulsa <cancel> para parar
tray-prompt-cocked-die = Un dado ha quedado montado y se repite.
tray-prompt-all-held = Todos los dados están apartados. <Click> uno para devolverlo.

## Tags on dice

# The die is kept out of the next throw.
held = Apartado
# The die does not count toward the total. $kind is like "d6".
tray-tag-dropped = { $kind }, no cuenta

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

tray-odds-title = Probabilidad de al menos
# Labels a total that the player chooses.
tray-odds-threshold = Al menos
tray-odds-range = De { $least } a { $greatest }, y { $mean } de media.
tray-odds-chart-hint = Pulsa en el gráfico para consultar otro total.
tray-odds-with-held-dice = Para la próxima tirada, con los dados apartados tal como están.
tray-odds-pending = Calculando las probabilidades…
tray-odds-unavailable = Las piezas no suman. Elige dados numerados para ver sus probabilidades.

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
tray-phone-text = Quien escanee esto puede tirar con un gesto.

## Errors in dice notation. They have no capital and no full stop.

dice-error-only-a-number = en `{ $number }` no hay dados que tirar; escribe alguno, como d20+{ $number }
# $fault is one of the messages below.
dice-error-at = en el carácter { $column } de `{ $text }`: { $fault }
dice-error-expected-term = aquí van dados o un número, como d20, 3d6 o 5
dice-error-expected-sign = aquí solo puede seguir + o -, o bien, tras unos dados, kh, kl, dh o dl
dice-error-several-rolls = aquí empieza otra tirada, y solo se puede hacer una cada vez; une los dados con + para sumarlos
dice-error-unknown-die = no hay d{ $sides }; los dados son d4, d6, d8, d10, d12, d20, d% y dF
dice-error-missing-sides = falta el número de caras tras la d; los dados son d4, d6, d8, d10, d12, d20, d% y dF
dice-error-zero-dice = eso no tira ningún dado; el mínimo es 1
dice-error-none-kept = de { $count } dados, deben quedar entre 1 y { $count } para contar
dice-error-too-many-dice = en la bandeja caben { $most } dados como mucho
dice-error-number-too-large = un número no puede pasar de { $most }
