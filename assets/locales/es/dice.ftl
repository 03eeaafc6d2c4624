## banner

press-to-stop = Pulsa <cancel> para parar
banner-press-pour-them = Pulsa <proceed> para volcarlos.
banner-die-landed-askew = Un dado ha quedado torcido, y se tira otra vez.
banner-every-die-held = Todos los dados están apartados. <Click> uno para devolverlo.
banner-press-throw-die = Pulsa <proceed> para tirar<drag:, o arrástralos, agítalos y suelta>. <Click> un dado para apartarlo.
throw = Tirar
held = Apartado
banner-kind-dropped = { $kind }, no cuenta

## chart

chart-fair-dice-seldom = Unos dados justos rara vez se desvían tanto.
chart-these-dice-look-fair = Estos dados parecen justos.
chart-line-what-fair = La línea es lo que darían de media unos dados justos. Se apartan de ella al menos esto en el { $percent } % de estas series (χ² = { $value } con { $degrees_of_freedom } grados de libertad).
chart-too-few-throws = Pocas tiradas para juzgar los dados.

## opening

opening-there-no-dice = en `{ $value }` no hay dados que tirar; escribe alguno, como d20+{ $value }

## phones

phones-throw-from-a-phone = Tirar desde un móvil
phones-whoever-scans-can = Quien escanee esto puede tirar con un gesto.

## set-editor

dice-like-d6kh3 = Dados, como 4d6kh3+2
your-sets = Tus combinaciones
set-editor-forget-name = Olvidar { $name }
set-editor-name-set = Ponle un nombre
set-editor-keep = Guardar
heraldic = Heráldicos
numbered = Numerados
set-editor-only-plain-handfuls = Solo los puñados simples de d6, d8, d12 y d20 pueden llevar las piezas de Solans.

## side-panel

dice = Dados
odds = Cálculo
throws = Tiradas
look = Estilo
side-panel-pieces-make-no = Las piezas no suman. Elige dados numerados para ver sus probabilidades.
side-panel-working-out-the-odds = Calculando las probabilidades…
slow-replay = Cámara lenta
close-up = De cerca
keep-throwing = Tirar sin parar
from-a-phone = Con el móvil…
start-afresh = Reiniciar
menu = Menú
side-panel-how-likely-least = Probabilidad de al menos
odds-with-held-dice = Para la próxima tirada, con los dados apartados tal como están.
at-least = Al menos
side-panel-average = De { $least } a { $greatest }, y { $mean } de media.
side-panel-press-chart-ask = Pulsa en el gráfico para consultar otro total.
side-panel-throws-of-this-set = Tiradas de estos dados: { $throws }
totals = Totales
faces = Caras
the-last-throws = Las últimas tiradas

## notation

notation-character-place-text = en el carácter { $place } de `{ $text }`: { $fault }
notation-dice-number-must = aquí van dados o un número, como d20, 3d6 o 5
notation-only-can-follow = aquí solo puede seguir + o -, o tras unos dados kh, kl, dh o dl
dice-several-rolls = aquí empieza otra tirada, y solo se puede hacer una cada vez; une los dados con + para sumarlos
notation-there-no-d = no hay d{ $value }; los dados son d4, d6, d8, d10, d12, d20, d% y dF
notation-throws-no-dice = eso no tira ningún dado; el mínimo es 1
notation-dice-must-left = de { $value } dados, deben quedar entre 1 y { $value } para contar
notation-tray-holds-dice = en la bandeja caben { $most } dados como mucho
notation-number-most = un número puede ser { $greatest_number } como mucho
alone = {" "}a secas
