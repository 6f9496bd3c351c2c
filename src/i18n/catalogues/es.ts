/**
 * Spanish (neutral, with tú). Model-translated. See docs/languages.md.
 *
 * Pair: pareja. Family: familia. Knot: nudo. Trap: trampa. Clean win: victoria sin ayuda.
 * Comeback: remontada. Keepsake: recuerdo. Add: Añadir (one use of it: uso de Añadir).
 * Run: partida. Stage: etapa. Puzzle: acertijo. Rating: destreza. Rank: rango. Life: vida.
 * Miss: error. Challenge: desafío (reto is only ever the Daily). Picture: imagen.
 * The modes: Clásico, Reto diario, Finales, Diez, Líneas, Líneas del día, Escalera,
 * Sobrevive, 1 al 19.
 */
import type { Catalogue } from './en.ts';
import { formatDate, formatNumber as n, plural } from '../format.ts';

/** A count and its noun. Whole millions take "de". */
const counted = (count: number, one: string, other: string): string =>
  plural(count, { one: `# ${one}`, many: `# de ${other}`, other: `# ${other}` });
const numbers = (count: number): string => counted(count, 'número', 'números');
const pairs = (count: number): string => counted(count, 'pareja', 'parejas');
const remain = (count: number): string => (count === 1 ? 'Queda' : 'Quedan');

export const catalogue: Catalogue = {
  page: {
    title: 'Number Match: juego de números',
    description:
      'Un juego de números tranquilo que funciona sin conexión. Todas las partidas se pueden ganar.',
  },
  title: 'Number Match',
  changeMode: 'Cambiar de modo:',
  score: 'Puntos',
  moves: 'Jugadas',
  best: 'Récord',
  rating: 'Destreza',
  lives: 'Vidas',
  solved: 'Resueltos',
  gone: 'Ya no están en el tablero:',
  withHelp: 'con ayuda',
  left: (count) => `${count === 1 ? 'queda' : 'quedan'} ${n(count)}`,
  undo: 'Deshacer',
  restart: 'Reiniciar',
  hint: 'Pista',
  add: 'Añadir',
  addsLeft: (count) => `Añadir, ${count === 1 ? 'queda' : 'quedan'} ${count}`,
  addsUnlimited: 'Sin límite',
  share: 'Compartir',
  sound: 'Sonido',
  help: 'Cómo jugar',
  play: 'Jugar',
  install: 'Instalar',
  titles: {
    learn: 'Aprender',
    review: 'Análisis',
    settings: 'Ajustes',
    level: 'Niveles',
    date: 'Calendario',
  },
  dailyWaits: 'El reto de hoy te espera',
  close: 'Cerrar',
  cancel: 'Cancelar',
  done: 'Listo',
  back: 'Atrás',
  loading: 'Cargando…',
  sentence: (words) => `${words}.`,

  welcome: {
    rule: 'Empareja números iguales o que sumen 10. El camino entre los dos debe estar libre, sin ningún número en medio.',
    promise: 'Todas las partidas se pueden ganar.',
    games: { classic: 'Los números caen', lines: 'Se añaden números' },
    playedBefore: '¿Ya has jugado?',
    bringProgress: 'Trae tu progreso:',
  },

  modes: {
    names: {
      classic: 'Clásico',
      daily: 'Reto diario',
      'daily-lines': 'Líneas del día',
      ladder: 'Escalera',
      survival: 'Sobrevive',
      endgames: 'Finales',
      ten: 'Diez',
      lines: 'Líneas',
      paper: '1 al 19',
    },
    tips: {
      classic: 'Empareja números iguales o que sumen 10.',
      daily: 'Los números caen en los huecos. El tablero es el mismo para todos.',
      'daily-lines': 'El mismo tablero para todos. Cuanto menos añadas, más puntos ganas.',
      ladder: 'Despeja el tablero sin cometer ningún error.',
      survival: 'Despeja el tablero. Cada error cuesta una vida.',
      endgames: 'Solo una primera jugada gana. Encuéntrala.',
      ten: 'Empareja números vecinos que sumen justo 10, sin diagonales.',
      lines: 'Si te atascas, pulsa Añadir y tendrás más números.',
      paper: 'Sin diagonales. Despéjalo con el mínimo posible de parejas.',
    },
  },

  places: {
    level: (level) => `Nivel ${level}`,
    stage: (number) => `Etapa ${n(number)}`,
    worth: (times) => `puntos ×${n(times)}`,
    puzzle: (number) => `Acertijo ${n(number)}`,
    sharedRun: 'Partida compartida',
    shared: 'Tablero compartido',
    own: 'Posición de práctica',
    within: (mode, puzzle) => `${mode}, ${puzzle}`,
  },

  board: {
    name: 'Tablero',
    cell: (value, row, column) => `${value}, fila ${row}, columna ${column}`,
    emptyCell: (row, column) => `vacía, fila ${row}, columna ${column}`,
    marks: {
      selected: 'seleccionado',
      reachable: 'al alcance',
      hint: 'pista',
      played: 'jugado',
      blocked: 'bloqueado',
      followed: 'seguido',
    },
  },

  announce: {
    matched: (first, second) => `Emparejaste ${first} y ${second}.`,
    added: (count) => `Añadiste ${numbers(count)}.`,
    selected: (value, row, column) => `Seleccionaste el ${value}, fila ${row}, columna ${column}.`,
    points: (points) => `${counted(points, 'punto', 'puntos')}.`,
    rows: (count) =>
      count === 1 ? 'Fila despejada.' : `${counted(count, 'fila despejada', 'filas despejadas')}.`,
    gone: (digit) => `Ya no queda ningún ${digit}.`,
    deselected: 'Nada seleccionado.',
    undone: 'Jugada deshecha.',
    standing: (score, left) => `Puntos: ${n(score)}. ${remain(left)} ${numbers(left)}.`,
    pair: (firstCell, secondCell) => `${firstCell} y ${secondCell}.`,
  },

  notices: {
    restarted: 'Tablero reiniciado.',
    displaced: 'Tu última partida quedó guardada.',
    bringBack: 'Recuperar partida',
    won: 'Tablero despejado.',
    lost: {
      classic: 'Sin jugadas.',
      ten: 'Sin salida.',
      lines: 'Sin jugadas.',
      paper: 'Sin jugadas.',
    },
    showResult: 'Ver resultado',
    stuck: 'No quedan parejas. Añade más números.',
    noAddsLeft: 'Ya no puedes añadir en este tablero.',
    pairRemains: 'Aún hay una pareja por encontrar antes de poder añadir.',
    boardFull: (cells) => `No caben más números: el tablero pasaría de ${n(cells)} casillas.`,
    updateReady: 'Hay una nueva versión lista.',
    update: 'Actualizar',
    updateWaits: 'La actualización terminará en cuanto se guarde tu partida.',
    dealt: 'Esta es una partida nueva.',
    mayBeErased:
      'Safari puede borrar tu progreso tras siete días sin entrar, salvo que instales el juego.',
    ownHelped: 'Tuviste ayuda, así que esta posición volverá a salir.',
  },

  ending: {
    won: 'Tablero despejado',
    lost: {
      classic: 'Sin jugadas',
      ten: 'Sin salida',
      lines: 'Sin jugadas',
      paper: 'Sin jugadas',
    },
    clean: 'Ganaste sin ayuda.',
    assisted: 'Ganaste con ayuda.',
    wins: (won) => (won === 1 ? 'Primera victoria' : counted(won, 'victoria', 'victorias')),
    onTry: (tries) => `Despejado en el intento ${n(tries)}`,
    chapter: (chapter, solved, levels) => `Capítulo ${chapter}: llevas ${solved} de ${levels}`,
    chapterDone: (chapter) => `Capítulo ${chapter} completado`,
    stuck: (left) => `${remain(left)} ${numbers(left)}, pero no puedes quitar ninguna pareja.`,
    par: (used, par) =>
      `Usaste ${pairs(used)}. El mínimo conocido para el juego completo es ${par}.`,
    uncounted: 'Solo por diversión: un tablero compartido no cambia tus récords.',
    newGame: 'Nueva partida',
    inMode: (mode) => `en modo ${mode}`,
    findWin: 'Buscar la solución',
    comeback: '¡Qué remontada! Encontraste la victoria que se te escapó.',
    ownSolved: 'Esta vez la resolviste sin ayuda.',
    ownReturns: 'Esta posición volverá hasta que la resuelvas al primer intento.',
    nextPosition: 'Siguiente posición',
    nextBoard: 'Siguiente tablero',
    next: { level: 'Siguiente nivel', date: 'Tablero de hoy' },
    neverWinnable: 'Este tablero no tenía solución, jugaras como jugaras.',
    inARow: (wins) => counted(wins, 'victoria seguida', 'victorias seguidas'),
    firstClean: 'Tu primera victoria sin ayuda',
    escapeAt: (move, choices) =>
      `En la jugada ${n(move)} solo servía una pareja de ${n(choices)}, y la encontraste.`,
    allLevels: '¡Resolviste todos los niveles!',
    lastLevel: 'Ese era el último nivel',
    comebackHinted: 'Una remontada, con ayuda del entrenador.',
    forFun: 'Ya habías completado este día. Vale tu primer resultado.',
    lostAt: (move) => `La jugada ${n(move)} costó la partida.`,
    addLostAt: (move) => `Añadir tras la jugada ${n(move)} perdió la partida.`,
    traps: (count) => `Esquivaste ${counted(count, 'trampa', 'trampas')}.`,
    try: (tries) => `Intento ${n(tries)}`,
  },

  runs: {
    over: 'Fin de la partida',
    newBest: '¡Nuevo récord!',
    topFive: 'Tus cinco mejores',
    boardBonus: 'Tablero despejado',
    addsBonus: (adds) => counted(adds, 'uso de Añadir ahorrado', 'usos de Añadir ahorrados'),
    fewerAdds: (adds) => `En esta etapa solo puedes añadir ${counted(adds, 'vez', 'veces')}.`,
    solved: (count) => counted(count, 'acertijo resuelto', 'acertijos resueltos'),
    misses: 'Repasar tus errores',
    played: 'Partidas',
    knownBoards: 'Ya has jugado estos tableros, así que esta partida cuenta como con ayuda.',
    goesOn: 'La partida sigue, con ayuda. Tu resultado anterior también se guarda.',
  },

  ladder: {
    ranks: ['Principiante', 'Aprendiz', 'Hábil', 'Experto', 'Maestro', 'Gran maestro'],
    up: (points) => `Tu destreza sube ${counted(points, 'punto', 'puntos')}.`,
    down: (points) => `Tu destreza baja ${counted(points, 'punto', 'puntos')}.`,
    newRank: (rank) => `¡Nuevo rango: ${rank}!`,
    nextRank: (rank, rating) => `Siguiente rango: ${rank}, al llegar a ${n(rating)}.`,
    highest: 'Máxima',
    curve: 'Tu destreza, acertijo a acertijo',
    invitation:
      'Ganas la mayoría de tus partidas. En Escalera, los acertijos se complican a medida que mejoras.',
    tryIt: 'Probar Escalera',
    repeat: 'Este acertijo ya contó para tu destreza, así que repetirlo no cambia nada.',
    placing: 'Tu destreza está buscando su nivel.',
    hintMisses: 'cuenta como error',
    source: 'La destreza se mide con programas, no con otras personas.',
  },

  challenge: {
    toBeat: 'A superar',
    you: 'Tú',
    bestTry: 'Tu mejor intento',
    friend: 'Según tu rival',
    clearedOnTry: (tries) => `despejado en el intento ${n(tries)}`,
    outcomes: { ahead: '¡Vas ganando!', level: 'Hay empate.', behind: 'Va ganando tu rival.' },
    sendBack: 'responde con tu resultado',
    greeting: 'Alguien te ha enviado un reto.',
    named: {
      greeting: (name) => `${name} te ha enviado un desafío.`,
      behind: (name) => `${name} va por delante.`,
      won: (name) => `Esta la ganó ${name}.`,
    },
    youWon: '¡Esta la ganaste tú!',
    friendWon: 'Esta la ganó tu amigo.',
    tally: (mine, theirs) => `${n(mine)} a ${n(theirs)}`,
    against: (name, tally) => `Tú y ${name}: ${tally}`,
    rematch: 'Revancha',
    newBoards: 'con tableros nuevos',
    cleared: 'despejado',
    waiting: 'Te espera un desafío',
    unsent: 'Envía tu resultado',
    friends: 'Amigos',
    forget: 'Olvidar',
    reallyForget: 'Sí, olvidar',
    namePrompt: 'Nombre al compartir (opcional)',
    playFirst: 'Juega y luego envía tu resultado a tu rival.',
  },

  sharing: {
    stage: (stage, score) =>
      `Llegué a la etapa ${n(stage)} con ${counted(score, 'punto', 'puntos')}.`,
    score: (score, adds) => `Puntos: ${n(score)}. Usos de Añadir: ${n(adds)}.`,
    helped: 'Usé pistas u otra ayuda.',
    dare: '¿Puedes superarlo?',
    dailyWon: (tries) => `Despejado en el intento ${n(tries)}, sin ayuda.`,
    dailyWonWithHelp: (tries) => `Despejado en el intento ${n(tries)}, con ayuda.`,
    dailyLost: (tries, left) =>
      `Intento ${n(tries)}: me quedé con ${numbers(left)}. ¿Puedes despejarlo?`,
    board: (place) => `Number Match: ${place}. ¿Puedes despejar este tablero?`,
    won: (place, used) =>
      `Number Match: ${place}. Despejado con ${pairs(used)}, sin ayuda. Te toca:`,
    wonWithHelp: (place, used) =>
      `Number Match: ${place}. Despejado con ${pairs(used)}, con ayuda. Te toca:`,
    lost: (place, left) =>
      `Number Match: ${place}. Me atasqué con ${numbers(left)} por quitar. ¿Puedes despejarlo?`,
    copied: 'Enlace copiado al portapapeles.',
    copyByHand: (url) => `Copia este enlace: ${url}`,
    reply: (mine, theirs) => `Yo: ${mine}. Tú: ${theirs}.`,
  },

  faults: {
    dismiss: 'Ocultar',
    retry: 'Reintentar',
    reload: 'Recargar',
    reloadMayHelp: 'Recargar puede ayudar, y conservarás tu partida.',
    linkNotOpened: 'No se abrió ese enlace.',
    ownGameKept: 'Tu partida sigue aquí.',
    damaged: {
      game: (mode) => `Se dañó una partida guardada del modo ${mode}.`,
      part: (part) => `Esta parte de tu progreso estaba dañada: ${part}.`,
    },
    setAside: 'Lo dañado se apartó y todo lo demás está a salvo.',
    notSaving:
      'El progreso no se está guardando: el almacenamiento está lleno o no responde. Puedes seguir jugando.',
    newerFormat:
      'Una versión más nueva de Number Match guardó datos aquí. Se dejan intactos, así que parte del progreso no se guarda hasta que actualices.',
    solverFailed:
      'El entrenador no pudo iniciarse, así que por ahora no hay pistas ni análisis. Puedes seguir jugando.',
    loadFailed: 'No se pudo cargar una parte del juego. Revisa la conexión.',
    resultDropped:
      'No se pudo leer el resultado a superar de ese enlace, así que el juego se abrió sin él.',
  },

  home: {
    blurbs: {
      classic: 'Despeja un tablero donde todo cae.',
      ladder: 'Acertijos a tu medida.',
      survival: 'Tres vidas. ¿Hasta dónde llegas?',
      endgames: 'Encuentra la única jugada ganadora.',
      ten: 'Vecinos que suman 10.',
      lines: 'Empareja y añade más.',
      paper: 'El original de lápiz y papel.',
    },
    title: 'Modos',
    solved: (solved, count) => `Resueltos: ${solved} de ${count}`,
    today: {
      waiting: 'Aún sin jugar',
      tried: 'Hoy ya lo intentaste',
      cleared: 'Despejado hoy',
      yesterday: 'Termina el tablero de ayer',
    },
    underWay: 'Partida en curso',
    best: (best) => `Récord ${n(best)}`,
    allModes: 'Todos los modos',
    doors: {
      today: 'Hoy',
      puzzles: 'Acertijos',
    },
    puzzlesBlurb: 'Tableros pequeños, pocas jugadas.',
    more: 'Más',
    furthest: (stage) => `Más lejos: etapa ${n(stage)}`,
    streak: (days) =>
      plural(days, { one: '# día seguido', many: '# de días seguidos', other: '# días seguidos' }),
  },

  keys: { arrows: 'Flechas', move: 'Mover', space: 'Espacio', pick: 'Elegir' },

  rules: {
    equalOrTen: [
      'Iguales o que sumen 10',
      'Elige dos números así para quitarlos. La meta es vaciar el tablero.',
    ],
    lines: ['En cualquier línea recta', 'Fila, columna o diagonal, a través de casillas vacías.'],
    wrap: [
      'También de fila en fila',
      'El último número de una fila alcanza al primero de la siguiente.',
    ],
    fall: [
      'Los números caen',
      'Los números bajan a los huecos que tienen debajo, así que el orden importa.',
    ],
    oneWay: [
      'Un solo buen comienzo',
      'Hay varias parejas válidas, pero solo una primera jugada gana.',
    ],
    ten: [
      'Que sumen justo 10',
      'Elige dos números así para quitarlos. La meta es vaciar el tablero.',
    ],
    edges: [
      'Solo vecinos',
      'Uno al lado del otro o uno encima del otro, sin huecos. Nada se mueve.',
    ],
    strand: [
      'No dejes ninguno solo',
      'Algunas parejas le quitan a otro número su único compañero. Empieza por un número que solo tenga uno.',
    ],
    noDiagonals: ['Fila o columna', 'A través de casillas vacías, pero nunca en diagonal.'],
    addFive: [
      '¿Sin parejas? Pulsa Añadir',
      'Los números que quedan se repiten al final. Puedes añadir hasta cinco veces por tablero.',
    ],
    addStuck: [
      'Si te atascas, pulsa Añadir',
      'Los números que quedan se repiten al final. Usa el mínimo posible de parejas.',
    ],
    points: [
      'Puntos',
      '1 por pareja, o 4 si cruza casillas vacías. 10 por despejar una fila y 150 por el tablero.',
    ],
    stages: [
      'Etapas',
      'Cada tablero es más difícil que el anterior y vale más: la etapa 3 da el triple. Cada uso de Añadir que ahorres da puntos extra.',
    ],
    rated: [
      'Tu destreza',
      'Si despejas el tablero sin errores ni pistas, tu destreza sube. Si no, baja.',
    ],
    threeLives: [
      'Tres vidas',
      'Los acertijos son cada vez más difíciles. Cada error cuesta una vida.',
    ],
    chains: ['Cadenas', 'Toma una pareja que tu última jugada hizo posible, y tu cadena crece.'],
  },

  learn: {
    basics: 'Las reglas',
    habits: 'Tres hábitos para ganar',
    otherModes: 'Otros modos',
    step: (step, steps) => `Lección ${step} de ${steps}`,
    done: (lesson) => `${lesson}, lección completada`,
    next: 'Siguiente lección',
    skip: 'Saltar lección',
    onward: 'Bien. Ahora despeja el resto.',
    tips: {
      side: 'Prueba la pareja que está más a la izquierda.',
      open: 'Otra pareja te deja más opciones.',
    },
    refused: {
      classic: {
        values: (first, second) => `${first} y ${second} no son iguales ni suman 10.`,
        path: (first, second) => `${first} y ${second} combinan, pero no se alcanzan.`,
      },
      ten: {
        values: (first, second) => `${first} y ${second} no suman 10.`,
        path: (first, second) =>
          `${first} y ${second} suman 10, pero no son vecinos de fila ni de columna.`,
      },
    },
    checking: 'A ver…',
    ideas: 'Dos formas de perder',
  },

  lessons: {
    match: [
      'Iguales o diez',
      'Elige dos números iguales o dos que sumen 10.',
      '¡Despejado! Un tablero vacío es una victoria.',
    ],
    reach: [
      'Cruzar huecos',
      'Una pareja puede unirse en diagonal y a través de casillas vacías.',
      'Vale cualquier línea recta, si no hay ningún número en medio.',
    ],
    wrap: [
      'De fila en fila',
      'El último número de una fila alcanza al primero de la siguiente.',
      'Es fácil pasar por alto estas parejas. Búscalas cuando no veas salida.',
    ],
    fall: [
      'La caída',
      'Quita una pareja y los números de encima caen. Aparecen parejas nuevas.',
      'Esas son todas las reglas. El orden en que juegas decide la partida.',
    ],
    side: [
      'Despeja desde un lado',
      'Hay cuatro parejas disponibles y solo una gana. ¿Cuál mantiene juntos los números?',
      'Despeja desde un lado y los números que queden seguirán juntos.',
    ],
    open: [
      'Deja parejas disponibles',
      'Solo una pareja gana. ¿Cuál te deja más parejas para elegir?',
      'Cerca del final, quita la pareja que deje más parejas disponibles.',
    ],
    knots: [
      'Busca los nudos',
      'Una de las parejas es una trampa: deja otras dos que se bloquean entre sí. Elige una segura.',
      'Antes de quitar una pareja, imagina qué caerá y qué va a bloquear.',
    ],
    ten: [
      'Diez',
      'Empareja vecinos que sumen 10, sin diagonales. No dejes ninguno sin compañero.',
      'Empieza por un número que tenga un solo compañero.',
    ],
    lines: [
      'Líneas',
      'Aquí nada cae. Si no quedan parejas, pulsa Añadir: los números se repiten.',
      'Solo puedes añadir unas pocas veces. Despeja el tablero y pasarás a la siguiente etapa.',
    ],
    plenty: [
      'Deja muchas parejas',
      'Ya no puedes añadir. ¿Qué pareja te deja más parejas para después?',
      'En Líneas, quita la pareja que deje más parejas y tus partidas durarán mucho más.',
    ],
    paper: [
      '1 al 19',
      'Aquí no hay diagonales. Si no quedan parejas, pulsa Añadir: los números se repiten.',
      'Añade cuantas veces necesites. Cuantas menos parejas uses, mejor.',
    ],
    wrongPartner: [
      'Pareja equivocada',
      'Un número tiene dos parejas posibles. ¿Cuál no deja a otro atascado?',
      'Antes de tomar un número, mira si otro lo necesita más.',
    ],
    mindTheFall: [
      'Ojo con la caída',
      'Una pareja hace caer un número lejos de la suya. Toma antes la otra.',
      'Toma una pareja alta antes de quitar lo que la sostiene.',
    ],
  },

  /** It carries its own "de", which keeps the families of a list apart. */
  family: (family) =>
    `de ${['unos y nueves', 'doses y ochos', 'treses y sietes', 'cuatros y seises', 'cincos'][family - 1]}`,

  coach: {
    thinking: 'Pensando…',
    verdicts: {
      winnable: 'Este tablero aún se puede despejar.',
      lost: 'Este tablero ya no se puede despejar.',
      unknown: 'El entrenador tiene dudas sobre este tablero.',
    },
    goBack: (moves) => `Retroceder ${counted(moves, 'jugada', 'jugadas')}`,
    showWhy: 'Ver por qué',
    findOne: (winning, legal) =>
      plural(winning, {
        one: `# de estas ${n(legal)} parejas gana. Encuéntrala.`,
        many: `# de estas ${n(legal)} parejas ganan. Encuentra una.`,
        other: `# de estas ${n(legal)} parejas ganan. Encuentra una.`,
      }),
    findAWay: 'Este tablero aún se puede ganar. Descubre cómo.',
    found: 'Esa gana. Ahora despeja el tablero.',
  },

  reasons: {
    pair: 'Prueba esta pareja.',
    add: 'Pulsa Añadir.',
    merelyLegal: 'Puedes quitar esta pareja, pero quizá no sea la mejor.',
    clears: 'Esta es la última pareja.',
    onlyMove: 'Esta es la única jugada.',
    onlyWinner: (moves) => `De ${counted(moves, 'jugada', 'jugadas')}, esta es la única que gana.`,
    packed: 'Despejar desde la izquierda mantiene juntos los números.',
    keepsOpen: (open) => `Esto deja ${counted(open, 'pareja disponible', 'parejas disponibles')}.`,
    forced: (value, row, column) =>
      `Al ${value} de la fila ${row}, columna ${column}, solo le queda un compañero.`,
    oddFamily: (family) =>
      `Pulsa Añadir: hay una cantidad impar ${family}, y uno se quedaría sin compañero.`,
    noPair: 'No quedan parejas, así que pulsa Añadir.',
    closesRow: 'Esta pareja despeja una fila.',
    fewestFound: (left) =>
      `El mejor intento del entrenador empieza así, y al final deja ${numbers(left)}.`,
  },

  review: {
    timeline: 'Línea de tiempo',
    earlier: 'Jugada anterior',
    later: 'Jugada siguiente',
    replay: 'Repetir este tablero',
    verdicts: { winnable: 'se puede ganar', lost: 'no se puede ganar', unknown: 'en duda' },
    turningPoint: 'la jugada perdedora',
    trap: 'una trampa',
    step: (move, moves, standing) => `Jugada ${n(move)} de ${n(moves)}: ${standing}`,
    after: (move, moves, standing) => `Tras la jugada ${n(move)} de ${n(moves)}: ${standing}`,
    end: (standing) => `Al final: ${standing}`,
    standings: {
      winnable: 'Aquí el tablero aún se puede despejar.',
      lost: 'Aquí el tablero ya no se puede despejar.',
      unknown: 'El entrenador tiene dudas sobre este tablero.',
    },
    lastSure: 'El entrenador tiene dudas sobre adónde lleva esta jugada.',
    pairsWin: (count) => `Parejas que ganan aquí, con borde discontinuo: ${n(count)}.`,
    pairsLose: (count) => `Parejas que pierden aquí, con borde doble: ${n(count)}.`,
  },

  puzzles: {
    states: {
      clean: (puzzle) => `${puzzle}, victoria sin ayuda`,
      won: (puzzle) => `${puzzle}, victoria con ayuda`,
      tried: (puzzle) => `${puzzle}, ya lo intentaste`,
    },
    chapter: (number) => `Capítulo ${number}`,
    monthStanding: (cleared, days) => `Días completados: ${cleared} de ${days}`,
    monthComplete: (month) => `Completaste ${month}. Su imagen ya es tuya.`,
    keepsake: (month) => `Recuerdo de ${month}`,
    own: 'Tus posiciones',
    ownNote:
      'Momentos de partidas que podías haber ganado. Cada uno vuelve hasta que lo resuelvas al primer intento.',
    position: (number) => `Posición ${number}`,
    legend: { clean: 'Sin ayuda', won: 'Con ayuda', tried: 'Sin resolver' },
    earlierMonth: 'Mes anterior',
    laterMonth: 'Mes siguiente',
    uncovers:
      'Cada día que completas destapa una pieza de la imagen. Vale cualquiera de los dos tableros.',
    picture: (month) => `Imagen de ${month}`,
    allDays: 'Todos',
    markEarned: (mark) => `${mark}: meta alcanzada`,
    gallery: 'Tus imágenes',
    mode: 'Modo',
  },

  statistics: {
    title: 'Estadísticas',
    played: 'Partidas',
    won: 'Victorias',
    clean: 'Victorias sin ayuda',
    comebacks: 'Remontadas',
    recentWins: 'Victorias recientes sin ayuda',
    advice: {
      side: 'Prueba a despejar desde un lado. Así los últimos números quedan juntos.',
      open: 'Cerca del final, prueba a quitar la pareja que te deje más parejas.',
      knots: 'Antes de quitar una pareja, imagina qué caerá y qué va a bloquear.',
    },
    learnHabit: 'Aprender este hábito',
    currentStreak: 'Racha actual',
    longestStreak: 'Mejor racha',
    chart: 'Números restantes al final',
    left: 'Números restantes',
    games: 'Partidas',
    none: 'Aún no hay partidas terminadas.',
    cleared: 'Tableros despejados',
    dayStreak: 'Días seguidos',
  },

  settings: {
    names: {
      sound: 'Sonido',
      musicVolume: 'Música',
      effectsVolume: 'Efectos',
      haptics: 'Vibración',
      theme: 'Tema',
      language: 'Idioma',
      leftHanded: 'Diseño para zurdos',
      pureRandom: 'Tableros totalmente al azar',
      relaxed: 'Juego relajado',
      shortcuts: 'Atajos de una tecla',
      plainBoard: 'Tablero liso',
      name: 'Tu nombre',
    },
    groups: { look: 'Aspecto', play: 'Juego', data: 'Tu progreso' },
    automatic: 'Automático',
    themes: { system: 'Sistema', light: 'Claro', dark: 'Oscuro' },
    relaxed: 'Deshaz todas las jugadas que quieras. Más de una seguida cuenta como ayuda.',
    pureRandom:
      'Para el Clásico, desde la próxima partida. Cerca del 94% de esos tableros no tiene solución.',
    shortcuts:
      'U o Z para Deshacer, H para Pista, S para Sonido y ? para Cómo jugar. Ctrl+Z siempre deshace.',
    version: (version) => `Versión ${version}`,
    installByMenu:
      'Para instalar, busca Instalar o Agregar a la pantalla de inicio en el menú del navegador. No todos lo ofrecen.',
    plainBoard: 'Sin imagen detrás de los números.',
    name: 'Solo va en los desafíos que envías.',
  },

  backup: {
    export: 'Exportar copia',
    exported: (file) => `Se exportó como ${file}.`,
    exporting: 'Exportando…',
    pressAgain: 'Está listo, pero el navegador no lo ha aceptado. Pulsa el botón otra vez.',
    notExported: 'No se creó ninguna copia.',
    incomplete: (parts) =>
      `Esta copia está incompleta porque no se pudo leer el almacenamiento. Puede faltar lo siguiente: ${parts}.`,
    parts: {
      games: 'partidas guardadas',
      results: 'estadísticas',
      best: 'récords',
      settings: 'ajustes',
      last: 'dónde lo dejaste',
      puzzles: 'tus posiciones',
      lessons: 'lecciones completadas',
      friends: 'resultados de amigos',
    },
    import: 'Importar copia',
    reading: 'Leyendo el archivo…',
    importing: 'Importando…',
    refused: 'Esa copia no se importó.',
    nothingNew: 'No hay nada nuevo en esta copia.',
    willChange: 'Al importar cambiará lo siguiente:',
    settings: (names) => `Ajustes: ${names}`,
    bests: (count) => counted(count, 'récord mejorado', 'récords mejorados'),
    results: (count) => counted(count, 'resultado nuevo o mejor', 'resultados nuevos o mejores'),
    game: (place) => `Partida guardada: ${place}`,
    ownPuzzles: (count) => counted(count, 'posición tuya', 'posiciones tuyas'),
    lessons: (count) => counted(count, 'lección completada', 'lecciones completadas'),
    manyGames: (count) => counted(count, 'partida guardada', 'partidas guardadas'),
    conflicts:
      'Aquí también tienes una partida en curso. Se conserva a menos que la reemplaces, y aun así podrás recuperarla.',
    replace: (place) => `Reemplazar ${place}`,
    mine: (moves, score) =>
      `Aquí: ${counted(moves, 'jugada', 'jugadas')}, ${counted(score, 'punto', 'puntos')}.`,
    theirs: (moves, score) =>
      `En la copia: ${counted(moves, 'jugada', 'jugadas')}, ${counted(score, 'punto', 'puntos')}.`,
    confirm: 'Importar',
    outcomes: {
      imported: 'Se importó la copia.',
      unchanged: 'No cambió nada.',
      notSaved:
        'No se pudo guardar toda la copia: el almacenamiento está lleno o no responde. Conserva el archivo e inténtalo más tarde.',
    },
    last: 'Dónde lo dejaste',
    helped: (count) =>
      counted(
        count,
        'partida se marcará como jugada con ayuda',
        'partidas se marcarán como jugadas con ayuda',
      ),
    dropped: (count) => `Entradas antiguas que dejan sitio a estas: ${n(count)}`,
    theirsEnded: 'En la copia, la partida ya terminó.',
    friends: (count) => counted(count, 'resultado contra amigos', 'resultados contra amigos'),
  },

  refusals: {
    boardCharacter: (character) =>
      `Su tablero tiene el carácter “${character}” donde solo van dígitos.`,
    boardEmpty: () => 'Su tablero no tiene números.',
    boardFloating: (row, column) =>
      `Su tablero tiene un número flotando en la fila ${row}, columna ${column}.`,
    boardRowLength: (row, length, columns) =>
      `La fila ${row} de su tablero tiene ${counted(length, 'casilla', 'casillas')}, no ${columns}.`,
    boardTooTall: (rows, limit) => `Su tablero tiene ${n(rows)} filas y el límite es ${n(limit)}.`,
    boardTooWide: (columns, limit) =>
      `Su tablero tiene ${n(columns)} columnas y el límite es ${limit}.`,
    linkTooLong: (limit) => `Es demasiado largo: tiene más de ${n(limit)} caracteres.`,
    linkNoMode: () => 'No indica ningún modo ni tablero.',
    linkUnknownMode: (mode) => `No existe el modo “${mode}”.`,
    linkMisplacedOption: (option) =>
      `La opción “${option}” no es compatible con su modo o con sus otras opciones.`,
    linkRepeatedOption: (option) => `Indica “${option}” dos veces, con valores distintos.`,
    linkAdds: (given, limit) =>
      `Su cantidad de usos de Añadir es “${given}” y debe estar entre 0 y ${limit}.`,
    linkLevel: (level, count) => `No existe el nivel “${level}”, solo del 1 al ${count}.`,
    linkSeed: (seed, limit) =>
      `Su código de partida, “${seed}”, debe tener de 1 a ${limit} letras o dígitos.`,
    linkImpossibleDate: (date) => `“${date}” no es una fecha real con el formato año-mes-día.`,
    linkFutureDate: (date) => `Su fecha, el ${formatDate(date, 'long')}, aún no ha llegado.`,
    illegalMove: (move) => `La jugada ${n(move)} va contra las reglas.`,
    fileTooLarge: (megabytes) => `Es demasiado grande: ocupa más de ${megabytes} MB.`,
    fileEmpty: () => 'Está vacío.',
    fileCutOff: () => 'Se corta antes del final.',
    fileNotBackup: () => 'No es una copia de seguridad de Number Match.',
    fileNewer: () =>
      'Viene de una versión más nueva de Number Match, así que actualiza esta primero.',
    fileDamaged: (part) => `Tiene dañada esta parte: ${part}.`,
    fileDamagedGame: (mode) => `Contiene una partida dañada del modo ${mode}.`,
    fileUnreadable: () => 'El dispositivo no permitió leerlo.',
    storageUnread: () =>
      'No se pudo leer tu progreso en este dispositivo. Inténtalo de nuevo en un momento.',
    linkUnreadPart: (part) => `No se pudo leer la parte «${part}».`,
    textDamaged: () => 'Su texto está cortado o cambiado. Vuelve a copiarlo entero.',
  },
  paste: {
    title: 'Pegar',
    link: 'Pegar enlace',
    prompt: 'Pega el enlace o el mensaje de un amigo, o el progreso que copiaste en Ajustes.',
    open: 'Abrir',
    nothingFound: 'En ese texto no hay ningún enlace a una partida ni ningún progreso.',
    forApp: '¿Tienes el juego en la pantalla de inicio? Copia este desafío y elige Pegar allí.',
    copy: 'Copiar',
    copied: 'Copiado. En la otra copia del juego, toca el botón de inicio y luego Pegar.',
  },
  transfer: {
    copy: 'Copiar progreso',
    send: 'Enviar progreso',
    heading: 'Mi progreso en Number Match. Copia todo este mensaje y elige Pegar en el juego.',
    tooLarge: 'Tu progreso es demasiado grande para copiarlo o enviarlo. Usa Exportar copia.',
  },
  installSteps: {
    copy: 'Copia tu progreso para llevártelo.',
    share: 'Abre el menú Compartir del navegador.',
    add: 'Elige Añadir a pantalla de inicio.',
    paste: 'Abre el juego allí, toca «¿Ya has jugado?» y pega.',
  },
  offline: {
    ready: 'Ya puedes jugar sin conexión.',
    downloading: 'Preparando el juego sin conexión…',
    unsupported: 'No se puede jugar sin conexión en este navegador o en esta dirección.',
    noRoom: 'Aún no puedes jugar sin conexión: falta espacio en este dispositivo.',
    wrongFiles: 'Aún no puedes jugar sin conexión: el sitio no envió bien los archivos del juego.',
    noConnection:
      'Aún no puedes jugar sin conexión: la descarga se cortó. Seguirá cuando haya conexión.',
    title: 'Sin conexión',
  },
  puzzleOutcome: {
    next: 'Siguiente acertijo',
    nextShort: 'Siguiente',
    toResult: 'Siguiente: tu resultado',
    solved: '¡Resuelto!',
    finished: 'Despejado, aunque con un error.',
    missed: 'Este cuenta como error. Termínalo o pasa al siguiente.',
    livesLeft: (lives) =>
      `Te ${lives === 1 ? 'queda' : 'quedan'} ${counted(lives, 'vida', 'vidas')}.`,
    lastLife: 'Era tu última vida.',
  },
  futures: {
    tryAgain: 'Reintentar',
    odd: (family) => `Hay una cantidad impar ${family}, así que siempre sobra uno.`,
    yours: 'Tu jugada',
    better: 'Mejor jugada',
    watch: 'Ver',
    pause: 'Pausa',
    again: 'Repetir',
    step: 'Paso',
    roundEdge: 'por el borde',
    linkWraps: (own, partner) => `de ★${own} a ${partner}, por el borde`,
    starred: (cell) => `La estrella está en ${cell}.`,
    took: (own, partner) => `Tu pareja se lleva el ${partner} que podía ser para el ★${own}.`,
    fell: (own, partner) => `Tu pareja hace caer el ★${own}, que ya no llega a su ${partner}.`,
    partnerFell: (own, partner) =>
      `Tu pareja hace caer el ${partner}, y el ★${own} ya no lo alcanza.`,
    pairLoses: 'Tras esta pareja, el tablero no se puede despejar.',
    addLoses: 'Tras Añadir aquí, el tablero no se puede despejar.',
    playedOn: 'Sigues jugando.',
    tried: 'Se podría seguir así.',
    left: (own) => `No quedan parejas, y el ★${own} se queda atascado.`,
    willBeLeft: (own) => `Un intento deja el ★${own}.`,
    crossed: 'Las dos últimas parejas se bloquean entre sí.',
    deadEnd: 'No quedan parejas, y estos números se quedan atascados.',
    pairs: (own, partner) => `Junta el ★${own} con este ${partner}.`,
    then: 'Luego esta pareja.',
    pairSaves: 'Esta pareja habría salvado el tablero.',
    addSaves: 'Añadir aquí habría salvado el tablero.',
    saved: 'Desde aquí se puede despejar el tablero.',
    youTook: (first, second) => `tomaste ${first} y ${second}`,
    clearsWay: (own, partner) => `Antes esta pareja, para abrir paso del ★${own} al ${partner}.`,
    linesUp: (own, partner) =>
      `Empieza con esta pareja, y el ★${own} y el ${partner} se alinearán.`,
    tooSoon: (fallen, other) =>
      `Tu pareja hace caer el ${fallen} antes de que pueda llegar al ${other}.`,
    settles: (own) => `El ★${own} se gasta en esta pareja.`,
    cutOff: (own, partner) => `Al final, el ★${own} no puede llegar al ${partner}.`,
  },
  ideas: {
    names: {
      wrongPartner: 'Pareja equivocada',
      mindTheFall: 'Ojo con la caída',
    },
    more: 'Tres más como este',
    costsMore: (idea, count, all) =>
      `«${idea}» te cuesta más: ${n(count)} de tus últimas ${n(all)} derrotas.`,
    costAlike: (first, second) => `«${first}» y «${second}» te cuestan por igual.`,
  },
  chain: {
    longest: 'Cadena más larga',
    of: (links) => `Cadena de ${n(links)}`,
    best: '¡Tu cadena más larga!',
    chart: 'Cadena más larga, victoria a victoria',
  },
};
