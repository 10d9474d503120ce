## The player’s own page

player-page = { $name }: tus dispositivos y preferencias
player-signed-out = La sesión está cerrada en este dispositivo. Para volver a entrar, elige «Usar un código» en la página de inicio.
player-data = Tus datos
player-data-help = Este servidor guarda tu nombre y tus preferencias, dispositivos, mesas, tripulaciones, clubes, resultados, problemas y mensajes de chat. Nada más.
player-delete = Borrar mi perfil
player-delete-title = ¿Borrar tu perfil?
player-delete-help = Se cerrará la sesión en tus dispositivos y se borrarán tus mensajes de chat y las mesas donde no haya otra persona. En las demás abandonarás y se quitará tu nombre, igual que en los resultados de tus clubes. Esto no se puede deshacer.
player-deleted = Perfil borrado.

## Their devices

device-title = Tus dispositivos
device-label = { $browser } en { $system }
device-program = Un programa
device-current = Este dispositivo
device-seen = Usado { $when }
device-added = añadido { $when }
device-notified = recibe notificaciones
device-sign-out = Quitar
device-question-title = ¿Quitar «{ $device }»?
device-question-last = Es tu único dispositivo y no tienes enlace de rescate. Solo quien administra el servidor podría dejarte entrar de nuevo.
device-question-help = Perderá al instante el acceso a tus partidas. Seguirán siendo tuyas, y podrás añadirlo de nuevo.
device-question-confirm = Quitar

## Adding a device

pairing-add = Añadir dispositivo
pairing-help = Escanea esto con el otro dispositivo, o abre en él { $address } y escribe:
pairing-code = Código de acceso
pairing-link = Enlace de acceso
pairing-limit =
    { $minutes ->
        [one] Sirve una sola vez y dura { $minutes } minuto. Quien lo use podrá jugar en tu nombre, así que no lo compartas.
       *[other] Sirve una sola vez y dura { $minutes } minutos. Quien lo use podrá jugar en tu nombre, así que no lo compartas.
    }
pairing-expired = Ese código ha caducado.
pairing-another = Pedir otro código
pairing-added = Dispositivo añadido.
pairing-enter = Usar un código
pairing-title = Juega también aquí
pairing-enter-help = En un dispositivo que tenga tus partidas, elige tu nombre en la página de inicio y luego «Añadir dispositivo». Escribe aquí su código o pega tu enlace de rescate.
pairing-locked-out = Si no tienes ni uno ni otro, el anfitrión de una mesa puede liberarte el asiento, y quien administra el servidor puede enviarte un enlace nuevo.
pairing-next = Seguir
pairing-confirm-title = ¿Jugar aquí como { $name }?
pairing-confirm-help = Este dispositivo recibirá las partidas, tripulaciones y preferencias de { $name }. Sigue solo si el código lo generaste tú.
pairing-confirm = Soy { $name }
pairing-has-games = { $name } tiene partidas, tripulaciones o clubes en este dispositivo.
pairing-previous-merge = Llevármelo todo
pairing-previous-sign_out = Dejarlo todo
pairing-previous-help-merge = El traslado es definitivo. Los demás dispositivos y el enlace de rescate de ese perfil dejarán de funcionar.
pairing-previous-help-sign_out = Se cerrará esa sesión en este dispositivo. Sin otro dispositivo ni un enlace de rescate, perderás el acceso.
pairing-done = Juegas como { $name }.

## The recovery link

recovery-title = Enlace de rescate
recovery-offer = Si se borran los datos de este navegador, un enlace de rescate te devuelve tus partidas.
recovery-none = Si pierdes todos tus dispositivos o borras los datos de este navegador, un enlace de rescate te devuelve tus partidas.
recovery-made = Tu enlace se creó { $when }. El servidor no guarda copia, así que no puede volver a mostrarlo.
recovery-make = Crear enlace de rescate
recovery-replace = Cambiar enlace
recovery-question-title = ¿Cambiar tu enlace de rescate?
recovery-question-help = El que tienes dejará de funcionar.
recovery-question-confirm = Cambiar
recovery-sharing-title = Guarda este enlace
recovery-sharing-help = Guárdalo fuera de este navegador: en un gestor de contraseñas o en una nota personal. Quien lo tenga podrá jugar en tu nombre.
recovery-sharing-link = Enlace de rescate

## Preferences

preferences-title = Preferencias
preferences-effects = Sonidos y consejos hablados
preferences-sound = Campanilla en mi turno
preferences-notify = Notificarme mi turno
preferences-notify-help = En este dispositivo, incluso con Wayfare cerrado.
preferences-tab-only = No se puede usar el servicio push de este navegador, así que las notificaciones solo llegan con una pestaña abierta.
preferences-needs-https = Las notificaciones necesitan una dirección https. La campanilla y el título de la pestaña sí funcionan.
preferences-needs-installing = En un iPhone o iPad, añade Wayfare a la pantalla de inicio y ábrelo desde allí.
preferences-blocked = Este navegador bloquea las notificaciones. Permítelas en sus ajustes para este sitio.
preferences-pace = Ritmo de juego
preferences-slow = Lento
preferences-normal = Normal
preferences-quick = Rápido
