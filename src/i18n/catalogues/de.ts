/**
 * German, addressing the player as "du". Model-translated. See docs/languages.md.
 *
 * Glossary: pair Paar; family Familie; knot Knoten; trap Falle; clean win Sieg ohne Hilfe;
 * comeback Comeback; keepsake Andenken; Add Nachlegen; board Brett; cell Feld; to clear abräumen;
 * habit Kniff; an open pair möglich or zur Wahl; losing move Fehlzug; miss Fehler; puzzle Rätsel;
 * run Runde; stage Stufe; rating Wertung; rank Rang; life Leben; challenge Duell;
 * friend Gegenüber; picture Bild.
 * Modes: Klassisch, Täglich, Endspiele, Zehn, Zeilen, Zeilen täglich, Aufstieg (Ladder),
 * Überleben (Survival), 1 bis 19.
 */
import { formatDate, formatNumber as n, plural } from '../format.ts';
import type { Catalogue } from './en.ts';

const numbersLeft = (left: number): string =>
  plural(left, { one: '# Zahl übrig', other: '# Zahlen übrig' });
const pairs = (count: number): string => plural(count, { one: '# Paar', other: '# Paare' });
const withPairs = (count: number): string =>
  plural(count, { one: 'mit # Paar', other: 'mit # Paaren' });
const several = (digit: number): string =>
  ['Einsen', 'Zweien', 'Dreien', 'Vieren', 'Fünfen', 'Sechsen', 'Siebenen', 'Achten', 'Neunen'][
    digit - 1
  ];

export const catalogue: Catalogue = {
  page: {
    title: 'Number Match – entspanntes Zahlenrätsel',
    description: 'Ein ruhiges Zahlenrätsel, das auch offline läuft. Jedes Spiel ist lösbar.',
  },
  title: 'Number Match',
  changeMode: 'Modus wechseln:',
  score: 'Punkte',
  moves: 'Züge',
  best: 'Rekord',
  rating: 'Wertung',
  lives: 'Leben',
  solved: 'Gelöst',
  gone: 'Nicht mehr auf dem Brett:',
  withHelp: 'mit Hilfe',
  left: (count) => `noch ${n(count)}`,
  undo: 'Rückgängig',
  restart: 'Neustart',
  hint: 'Tipp',
  add: 'Nachlegen',
  addsLeft: (count) => `Nachlegen, noch ${count}-mal`,
  addsUnlimited: 'Unbegrenzt',
  share: 'Teilen',
  sound: 'Ton',
  help: 'Anleitung',
  play: 'Spielen',
  install: 'Installieren',
  titles: {
    learn: 'Lernen',
    review: 'Analyse',
    settings: 'Einstellungen',
    level: 'Level',
    date: 'Kalender',
  },
  dailyWaits: 'Das tägliche Brett wartet',
  close: 'Schließen',
  cancel: 'Abbrechen',
  done: 'Fertig',
  back: 'Zurück',
  loading: 'Wird geladen …',
  sentence: (words) => `${words}.`,

  welcome: {
    rule: 'Finde zwei Zahlen, die gleich sind oder zusammen 10 ergeben. Zwischen ihnen darf keine andere Zahl stehen.',
    promise: 'Jedes Spiel ist lösbar.',
    games: { classic: 'Zahlen fallen', lines: 'Zahlen kommen dazu' },
    playedBefore: 'Schon gespielt?',
    bringProgress: 'Fortschritt mitbringen:',
  },

  modes: {
    names: {
      classic: 'Klassisch',
      daily: 'Täglich',
      'daily-lines': 'Zeilen täglich',
      ladder: 'Aufstieg',
      survival: 'Überleben',
      endgames: 'Endspiele',
      ten: 'Zehn',
      lines: 'Zeilen',
      paper: '1 bis 19',
    },
    tips: {
      classic: 'Finde zwei Zahlen, die gleich sind oder 10 ergeben.',
      daily: 'Zahlen fallen in die Lücken. Alle spielen dasselbe Brett.',
      'daily-lines': 'Dasselbe Brett für alle. Je seltener du nachlegst, desto größer der Bonus.',
      ladder: 'Räum das Brett ohne Fehlzug ab.',
      survival: 'Räum das Brett ab. Ein Fehlzug kostet ein Leben.',
      endgames: 'Nur ein erster Zug gewinnt. Finde ihn.',
      ten: 'Finde Nachbarn, die zusammen genau 10 ergeben. Diagonal zählt nicht.',
      lines: 'Kommst du nicht weiter, bringt „Nachlegen“ neue Zahlen.',
      paper: 'Keine Diagonalen. Räum mit möglichst wenigen Paaren ab.',
    },
  },

  places: {
    level: (level) => `Level ${level}`,
    stage: (number) => `Stufe ${n(number)}`,
    worth: (times) => `Punkte ×${n(times)}`,
    puzzle: (number) => `Rätsel ${n(number)}`,
    sharedRun: 'Geteilte Runde',
    shared: 'Geteiltes Brett',
    own: 'Übungsstellung',
    within: (mode, puzzle) => `${mode}, ${puzzle}`,
  },

  board: {
    name: 'Brett',
    cell: (value, row, column) => `${value}, Zeile ${row}, Spalte ${column}`,
    emptyCell: (row, column) => `leer, Zeile ${row}, Spalte ${column}`,
    marks: {
      selected: 'ausgewählt',
      reachable: 'erreichbar',
      hint: 'Tipp',
      played: 'gespielt',
      blocked: 'blockiert',
      followed: 'verfolgt',
    },
  },

  announce: {
    matched: (first, second) => `${first} und ${second} abgeräumt.`,
    added: (count) => plural(count, { one: '# Zahl nachgelegt.', other: '# Zahlen nachgelegt.' }),
    selected: (value, row, column) => `${value} ausgewählt, Zeile ${row}, Spalte ${column}.`,
    points: (points) => plural(points, { one: '# Punkt.', other: '# Punkte.' }),
    rows: (count) => plural(count, { one: 'Zeile abgeräumt.', other: '# Zeilen abgeräumt.' }),
    gone: (digit) => `Keine ${digit} mehr übrig.`,
    deselected: 'Nichts ausgewählt.',
    undone: 'Rückgängig gemacht.',
    standing: (score, left) => `Punkte: ${n(score)}, ${numbersLeft(left)}.`,
    pair: (firstCell, secondCell) => `${firstCell} und ${secondCell}.`,
  },

  notices: {
    restarted: 'Brett neu gestartet.',
    displaced: 'Dein letztes Spiel ist beiseitegelegt.',
    bringBack: 'Spiel zurückholen',
    won: 'Brett abgeräumt.',
    lost: {
      classic: 'Keine Züge mehr.',
      ten: 'Sackgasse.',
      lines: 'Keine Züge mehr.',
      paper: 'Keine Züge mehr.',
    },
    showResult: 'Zum Ergebnis',
    stuck: 'Keine Paare mehr. Leg Zahlen nach.',
    noAddsLeft: 'Auf diesem Brett kannst du nicht mehr nachlegen.',
    pairRemains: 'Es gibt noch ein Paar zu finden, bevor du nachlegen kannst.',
    boardFull: (cells) => `Kein Platz zum Nachlegen: Das Brett hätte über ${n(cells)} Felder.`,
    updateReady: 'Eine neue Version ist bereit.',
    update: 'Aktualisieren',
    updateWaits: 'Die Aktualisierung wird abgeschlossen, sobald dein Spiel gespeichert ist.',
    dealt: 'Das ist ein neues Spiel.',
    mayBeErased:
      'Safari kann deinen Fortschritt nach sieben Tagen Pause löschen, außer du installierst das Spiel.',
    ownHelped: 'Du hattest Hilfe, deshalb kommt diese Stellung wieder.',
  },

  ending: {
    won: 'Brett abgeräumt',
    lost: {
      classic: 'Keine Züge mehr',
      ten: 'Sackgasse',
      lines: 'Keine Züge mehr',
      paper: 'Keine Züge mehr',
    },
    clean: 'Gewonnen, ganz ohne Hilfe.',
    assisted: 'Gewonnen, mit etwas Hilfe.',
    wins: (won) => plural(won, { one: 'Erster Sieg', other: '# Siege' }),
    onTry: (tries) => `Im ${n(tries)}. Versuch abgeräumt`,
    chapter: (chapter, solved, levels) => `${solved} von ${levels} in Kapitel ${chapter} gelöst`,
    chapterDone: (chapter) => `Kapitel ${chapter} geschafft`,
    stuck: (left) => `${numbersLeft(left)}, aber kein Paar ist mehr möglich.`,
    par: (used, par) =>
      `${pairs(used)} gebraucht. Das bekannte Minimum für das ganze Spiel ist ${par}.`,
    uncounted: 'Nur zum Spaß: Ein geteiltes Brett ändert nichts an deinen Rekorden.',
    newGame: 'Neues Spiel',
    inMode: (mode) => `Modus: ${mode}`,
    findWin: 'Lösung suchen',
    comeback: 'Ein Comeback! Jetzt hast du es doch noch geschafft.',
    ownSolved: 'Diesmal hast du sie ohne Hilfe gelöst.',
    ownReturns: 'Diese Stellung kommt wieder, bis du sie im ersten Versuch löst.',
    nextPosition: 'Nächste Stellung',
    nextBoard: 'Nächstes Brett',
    next: { level: 'Nächstes Level', date: 'Heutiges Brett' },
    neverWinnable: 'Dieses Brett war nicht lösbar, egal mit welchen Zügen.',
    inARow: (wins) => plural(wins, { one: '# Sieg in Folge', other: '# Siege in Folge' }),
    firstClean: 'Dein erster Sieg ohne Hilfe',
    escapeAt: (move, choices) =>
      `Bei Zug ${n(move)} war nur eines von ${n(choices)} Paaren richtig, und du hast es gefunden.`,
    allLevels: 'Alle Level sind gelöst!',
    lastLevel: 'Das war das letzte Level',
    comebackHinted: 'Ein Comeback, mit Hilfe vom Coach.',
    forFun: 'Diesen Tag hattest du schon geschafft. Dein erstes Ergebnis gilt weiter.',
    lostAt: (move) => `Zug ${n(move)} hat den Sieg gekostet.`,
    addLostAt: (move) => `Das Nachlegen nach Zug ${n(move)} war der Fehlzug.`,
    traps: (count) =>
      plural(count, { one: 'Du hast # Falle umgangen.', other: 'Du hast # Fallen umgangen.' }),
    try: (tries) => `${n(tries)}. Versuch`,
  },

  runs: {
    over: 'Runde vorbei',
    newBest: 'Neuer Rekord!',
    topFive: 'Deine besten fünf',
    boardBonus: 'Brett abgeräumt',
    addsBonus: (adds) => `${n(adds)}-mal Nachlegen gespart`,
    fewerAdds: (adds) => `Auf dieser Stufe darfst du nur ${n(adds)}-mal nachlegen.`,
    solved: (count) => `${n(count)} Rätsel gelöst`,
    misses: 'Fehler ansehen',
    played: 'Runden',
    knownBoards: 'Du kennst diese Bretter schon. Diese Runde zählt als Runde mit Hilfe.',
    goesOn: 'Die Runde geht mit Hilfe weiter. Dein früheres Ergebnis bleibt erhalten.',
  },

  ladder: {
    ranks: ['Neuling', 'Lehrling', 'Tüftler', 'Profi', 'Meister', 'Großmeister'],
    up: (points) => `Deine Wertung steigt um ${n(points)}.`,
    down: (points) => `Deine Wertung sinkt um ${n(points)}.`,
    newRank: (rank) => `Neuer Rang: ${rank}!`,
    nextRank: (rank, rating) => `Nächster Rang: ${rank}, ab ${n(rating)}.`,
    highest: 'Höchststand',
    curve: 'Deine Wertung, Rätsel für Rätsel',
    invitation:
      'Du gewinnst die meisten deiner Spiele. Bei „Aufstieg“ werden die Rätsel schwerer, je besser du wirst.',
    tryIt: '„Aufstieg“ spielen',
    repeat: 'Dieses Rätsel wurde schon gewertet. Es noch einmal zu spielen ändert nichts.',
    placing: 'Deine Wertung pendelt sich noch ein.',
    hintMisses: 'zählt als Fehler',
    source: 'Die Wertung stammt von Programmen, nicht von anderen Menschen.',
  },

  challenge: {
    toBeat: 'Zu schlagen',
    you: 'Du',
    bestTry: 'Dein bester Versuch',
    friend: 'Dein Gegenüber meldet',
    clearedOnTry: (tries) => `im ${n(tries)}. Versuch abgeräumt`,
    outcomes: {
      ahead: 'Du liegst vorn!',
      level: 'Unentschieden.',
      behind: 'Dein Gegenüber liegt vorn.',
    },
    sendBack: 'dein Ergebnis zurückschicken',
    greeting: 'Jemand fordert dich heraus.',
    named: {
      greeting: (name) => `${name} fordert dich zum Duell.`,
      behind: (name) => `${name} liegt vorn.`,
      won: (name) => `Dieses Duell geht an ${name}.`,
    },
    youWon: 'Dieses Duell geht an dich!',
    friendWon: 'Dieses Duell geht an dein Gegenüber.',
    tally: (mine, theirs) => `${n(mine)} zu ${n(theirs)}`,
    against: (name, tally) => `Du und ${name}: ${tally}`,
    rematch: 'Revanche',
    newBoards: 'auf neuen Brettern',
    cleared: 'abgeräumt',
    waiting: 'Ein Duell wartet',
    unsent: 'Schick dein Ergebnis',
    friends: 'Freunde',
    forget: 'Vergessen',
    reallyForget: 'Ja, vergessen',
    namePrompt: 'Name zum Teilen (freiwillig)',
    playFirst: 'Spiel zuerst, und schick dann dein Ergebnis.',
  },

  sharing: {
    stage: (stage, score) =>
      `Ich bin bis Stufe ${n(stage)} gekommen, mit ${plural(score, { one: '# Punkt', other: '# Punkten' })}.`,
    score: (score, adds) => `Punkte: ${n(score)}. ${n(adds)}-mal nachgelegt.`,
    helped: 'Ich habe Tipps oder andere Hilfe genutzt.',
    dare: 'Schaffst du mehr?',
    dailyWon: (tries) => `Im ${n(tries)}. Versuch abgeräumt, ohne Hilfe.`,
    dailyWonWithHelp: (tries) => `Im ${n(tries)}. Versuch abgeräumt, mit Hilfe.`,
    dailyLost: (tries, left) => `${n(tries)}. Versuch: ${numbersLeft(left)}. Schaffst du es?`,
    board: (place) => `Number Match: ${place}. Kannst du dieses Brett abräumen?`,
    won: (place, used) =>
      `Number Match: ${place}. Abgeräumt ${withPairs(used)}, ohne Hilfe. Du bist dran:`,
    wonWithHelp: (place, used) =>
      `Number Match: ${place}. Abgeräumt ${withPairs(used)}, mit Hilfe. Du bist dran:`,
    lost: (place, left) =>
      `Number Match: ${place}. Ich kam nicht weiter: ${numbersLeft(left)}. Schaffst du es?`,
    copied: 'Link in die Zwischenablage kopiert.',
    copyByHand: (url) => `Kopiere diesen Link: ${url}`,
    reply: (mine, theirs) => `Ich: ${mine}. Du: ${theirs}.`,
  },

  faults: {
    dismiss: 'Ausblenden',
    retry: 'Erneut versuchen',
    reload: 'Neu laden',
    reloadMayHelp: 'Neu laden kann helfen, und dein Spiel bleibt erhalten.',
    linkNotOpened: 'Der Link wurde nicht geöffnet.',
    ownGameKept: 'Dein eigenes Spiel ist noch da.',
    damaged: {
      game: (mode) => `Ein Spielstand im Modus „${mode}“ war beschädigt.`,
      part: (part) => `Dieser Teil deines Fortschritts war beschädigt: ${part}.`,
    },
    setAside: 'Er wurde beiseitegelegt, alles andere ist sicher.',
    notSaving:
      'Dein Fortschritt wird nicht gespeichert: Der Speicher ist voll oder antwortet nicht. Du kannst weiterspielen.',
    newerFormat:
      'Eine neuere Version von Number Match hat hier Daten gespeichert. Sie bleiben unberührt, daher wird ein Teil des Fortschritts nicht gespeichert, bis du aktualisierst.',
    solverFailed:
      'Der Coach konnte nicht starten, daher gibt es gerade weder Tipp noch Analyse. Du kannst weiterspielen.',
    loadFailed: 'Ein Teil des Spiels konnte nicht geladen werden. Prüfe die Verbindung.',
    resultDropped:
      'Das Ergebnis in diesem Link war nicht lesbar. Das Spiel wurde ohne es geöffnet.',
  },

  home: {
    blurbs: {
      classic: 'Volles Brett, fallende Zahlen.',
      ladder: 'Rätsel, die mit dir wachsen.',
      survival: 'Drei Leben. Wie weit kommst du?',
      endgames: 'Finde den einen Gewinnzug.',
      ten: 'Nachbarn ergeben 10.',
      lines: 'Abräumen, dann nachlegen.',
      paper: 'Das Original mit Stift und Papier.',
    },
    title: 'Modi',
    solved: (solved, count) => `${solved} von ${count} gelöst`,
    today: {
      waiting: 'Noch nicht gespielt',
      tried: 'Heute versucht',
      cleared: 'Heute abgeräumt',
      yesterday: 'Brett von gestern beenden',
    },
    underWay: 'Spiel läuft',
    best: (best) => `Rekord ${n(best)}`,
    allModes: 'Alle Modi',
    doors: {
      today: 'Heute',
      puzzles: 'Rätsel',
    },
    puzzlesBlurb: 'Kleine Bretter, wenige Züge.',
    more: 'Mehr',
    furthest: (stage) => `Am weitesten: Stufe ${n(stage)}`,
    streak: (days) => plural(days, { one: '# Tag in Folge', other: '# Tage in Folge' }),
  },

  keys: { arrows: 'Pfeiltasten', move: 'Bewegen', space: 'Leertaste', pick: 'Auswählen' },

  rules: {
    equalOrTen: [
      'Gleich oder zusammen 10',
      'Wähle zwei solche Zahlen, um sie abzuräumen. Ziel ist ein leeres Brett.',
    ],
    lines: ['In jeder geraden Linie', 'Zeile, Spalte oder Diagonale, über leere Felder hinweg.'],
    wrap: ['Auch über den Rand', 'Die letzte Zahl einer Zeile erreicht die erste der nächsten.'],
    fall: [
      'Zahlen fallen',
      'Die Zahlen rutschen in die Lücken darunter, also zählt die Reihenfolge deiner Züge.',
    ],
    oneWay: [
      'Nur ein Anfang stimmt',
      'Mehrere Paare sind möglich, aber genau ein erster Zug gewinnt.',
    ],
    ten: [
      'Zusammen genau 10',
      'Wähle zwei solche Zahlen, um sie abzuräumen. Ziel ist ein leeres Brett.',
    ],
    edges: ['Nur Nachbarn', 'Direkt neben- oder übereinander, ohne Lücke. Nichts bewegt sich.'],
    strand: [
      'Lass keine Zahl allein',
      'Manche Paare nehmen einer anderen Zahl den einzigen Partner. Beginne mit einer Zahl, die nur einen hat.',
    ],
    noDiagonals: ['Zeile oder Spalte', 'Über leere Felder hinweg, aber nie diagonal.'],
    addFive: [
      'Kein Paar? Leg nach',
      'Die übrigen Zahlen werden hinten noch einmal angehängt. Das geht bis zu fünfmal pro Brett.',
    ],
    addStuck: [
      'Nachlegen, wenn nichts geht',
      'Die übrigen Zahlen werden hinten noch einmal angehängt. Komm mit möglichst wenigen Paaren aus.',
    ],
    points: [
      'Punkte',
      '1 pro Paar, über leere Felder hinweg 4. Eine abgeräumte Zeile bringt 10, das ganze Brett 150.',
    ],
    stages: [
      'Stufen',
      'Jedes Brett ist schwerer als das vorige und bringt mehr: Stufe 3 zählt dreifach. Für jedes gesparte Nachlegen gibt es einen Bonus.',
    ],
    rated: [
      'Deine Wertung',
      'Räumst du das Brett ohne Fehlzug und ohne Tipp ab, steigt deine Wertung. Sonst sinkt sie.',
    ],
    threeLives: ['Drei Leben', 'Die Rätsel werden immer schwerer. Jeder Fehlzug kostet ein Leben.'],
    chains: [
      'Ketten',
      'Nimm ein Paar, das dein letzter Zug möglich gemacht hat, und die Kette wächst.',
    ],
  },

  learn: {
    basics: 'Die Regeln',
    habits: 'Drei Kniffe zum Gewinnen',
    otherModes: 'Andere Modi',
    step: (step, steps) => `Lektion ${step} von ${steps}`,
    done: (lesson) => `${lesson}, abgeschlossen`,
    next: 'Nächste Lektion',
    skip: 'Überspringen',
    onward: 'Gut. Jetzt räum den Rest ab.',
    tips: {
      side: 'Versuch das Paar ganz links.',
      open: 'Ein anderes Paar lässt dir mehr Auswahl.',
    },
    refused: {
      classic: {
        values: (first, second) => `${first} und ${second} sind nicht gleich und ergeben nicht 10.`,
        path: (first, second) =>
          `${first} und ${second} passen zusammen, erreichen sich aber nicht.`,
      },
      ten: {
        values: (first, second) => `${first} und ${second} ergeben nicht 10.`,
        path: (first, second) =>
          `${first} und ${second} ergeben 10, liegen aber nicht direkt neben- oder übereinander.`,
      },
    },
    checking: 'Mal sehen …',
    ideas: 'Zwei Arten zu verlieren',
  },

  lessons: {
    match: [
      'Gleich oder zehn',
      'Wähle zwei Zahlen, die gleich sind oder 10 ergeben.',
      'Abgeräumt! Ein leeres Brett ist ein Sieg.',
    ],
    reach: [
      'Über Lücken',
      'Paare gehen auch diagonal und über leere Felder hinweg.',
      'Jede gerade Linie zählt, solange keine Zahl im Weg ist.',
    ],
    wrap: [
      'Über den Rand',
      'Die letzte Zahl einer Zeile erreicht die erste Zahl der nächsten Zeile.',
      'Diese Paare übersieht man leicht. Such danach, wenn scheinbar nichts mehr geht.',
    ],
    fall: [
      'Zahlen fallen',
      'Nimm ein Paar, und die Zahlen darüber fallen. Neue Paare entstehen.',
      'Das sind alle Regeln. Die Reihenfolge deiner Züge entscheidet das Spiel.',
    ],
    side: [
      'Von einer Seite abräumen',
      'Vier Paare sind möglich, nur eins gewinnt. Welches hält die Zahlen zusammen?',
      'Räum von einer Seite ab, dann bleibt der Rest dicht beisammen.',
    ],
    open: [
      'Auswahl behalten',
      'Nur ein Paar gewinnt. Welches lässt dir die meisten Paare zur Wahl?',
      'Nimm gegen Ende das Paar, nach dem dir die meisten Paare bleiben.',
    ],
    knots: [
      'Auf Knoten achten',
      'Eines der Paare ist eine Falle: Danach blockieren sich zwei Paare. Nimm ein sicheres.',
      'Überleg vor jedem Zug, was fällt und was dadurch blockiert wird.',
    ],
    ten: [
      'Zehn',
      'Finde Nachbarn, die 10 ergeben, aber nicht diagonal. Lass keine Zahl ohne Partner.',
      'Beginne mit einer Zahl, die nur einen Partner hat.',
    ],
    lines: [
      'Zeilen',
      'Hier fällt nichts. Gibt es kein Paar mehr, drück „Nachlegen“: Die Zahlen werden noch einmal angehängt.',
      'Du darfst nur ein paarmal nachlegen. Ist das Brett leer, beginnt die nächste Stufe.',
    ],
    plenty: [
      'Viele Paare übrig lassen',
      'Nachlegen geht nicht mehr. Nach welchem Paar hast du die meisten Paare zur Wahl?',
      'Nimm bei „Zeilen“ das Paar, nach dem die meisten Paare bleiben. So kommst du viel weiter.',
    ],
    paper: [
      '1 bis 19',
      'Diagonal geht hier nicht. Gibt es kein Paar mehr, drück „Nachlegen“: Die Zahlen werden noch einmal angehängt.',
      'Leg so oft nach wie nötig. Je weniger Paare du brauchst, desto besser.',
    ],
    wrongPartner: [
      'Falscher Partner',
      'Eine Zahl hat zwei mögliche Partner. Bei welchem bleibt keine andere übrig?',
      'Bevor du eine Zahl nimmst, frag dich, ob eine andere sie dringender braucht.',
    ],
    mindTheFall: [
      'Vorsicht, Fall',
      'Ein Paar lässt eine Zahl von ihrem Partner wegfallen. Nimm erst das andere.',
      'Nimm ein hohes Paar, bevor du wegnimmst, was es trägt.',
    ],
  },

  /** It carries its own "bei den", which keeps the families of a list apart. */
  family: (family) =>
    `bei den ${family === 5 ? several(5) : `${several(family)} und ${several(10 - family)}`}`,

  coach: {
    thinking: 'Der Coach überlegt\u00a0…',
    verdicts: {
      winnable: 'Dieses Brett lässt sich noch abräumen.',
      lost: 'Dieses Brett lässt sich nicht mehr abräumen.',
      unknown: 'Bei diesem Brett ist der Coach nicht sicher.',
    },
    goBack: (moves) => plural(moves, { one: '# Zug zurück', other: '# Züge zurück' }),
    showWhy: 'Zeig, warum',
    findOne: (winning, legal) =>
      plural(winning, {
        one: `# dieser ${n(legal)} Paare gewinnt. Finde es.`,
        other: `# dieser ${n(legal)} Paare gewinnen. Finde eins.`,
      }),
    findAWay: 'Dieses Brett ist noch zu gewinnen. Finde einen Weg.',
    found: 'Das gewinnt. Jetzt räum das Brett ab.',
  },

  reasons: {
    pair: 'Versuch dieses Paar.',
    add: 'Drück auf Nachlegen.',
    merelyLegal: 'Du kannst dieses Paar nehmen, aber es ist vielleicht nicht das beste.',
    clears: 'Das ist das letzte Paar.',
    onlyMove: 'Das ist der einzige Zug.',
    onlyWinner: (moves) =>
      `Von ${plural(moves, { one: '# Zug', other: '# Zügen' })} gewinnt nur dieser.`,
    packed: 'Wer von links abräumt, hält die Zahlen beisammen.',
    keepsOpen: (open) => `Danach hast du ${pairs(open)} zur Wahl.`,
    forced: (value, row, column) =>
      `Die ${value} in Zeile ${row}, Spalte ${column} hat nur noch einen Partner.`,
    oddFamily: (family) => `Drück auf Nachlegen: Sonst bleibt ${family} eine ohne Partner.`,
    noPair: 'Es gibt kein Paar mehr, also drück auf Nachlegen.',
    closesRow: 'Dieses Paar räumt eine Zeile ab.',
    fewestFound: (left) =>
      `So beginnt der beste Versuch des Coachs. Er lässt ${numbersLeft(left)}.`,
  },

  review: {
    timeline: 'Spielverlauf',
    earlier: 'Voriger Zug',
    later: 'Nächster Zug',
    replay: 'Brett wiederholen',
    verdicts: { winnable: 'lösbar', lost: 'nicht mehr lösbar', unknown: 'unklar' },
    turningPoint: 'der Fehlzug',
    trap: 'eine Falle',
    step: (move, moves, standing) => `Zug ${n(move)} von ${n(moves)}: ${standing}`,
    after: (move, moves, standing) => `Nach Zug ${n(move)} von ${n(moves)}: ${standing}`,
    end: (standing) => `Ende: ${standing}`,
    standings: {
      winnable: 'Hier lässt sich das Brett noch abräumen.',
      lost: 'Hier lässt sich das Brett nicht mehr abräumen.',
      unknown: 'Bei diesem Brett ist der Coach nicht sicher.',
    },
    lastSure: 'Der Coach ist nicht sicher, wozu dieser Zug führt.',
    pairsWin: (count) => `Paare, die hier gewinnen, gestrichelt markiert: ${n(count)}.`,
    pairsLose: (count) => `Paare, die hier verlieren, doppelt umrandet: ${n(count)}.`,
  },

  puzzles: {
    states: {
      clean: (puzzle) => `${puzzle}, ohne Hilfe abgeräumt`,
      won: (puzzle) => `${puzzle}, mit Hilfe abgeräumt`,
      tried: (puzzle) => `${puzzle}, versucht`,
    },
    chapter: (number) => `Kapitel ${number}`,
    monthStanding: (cleared, days) => `${cleared} von ${days} Tagen geschafft`,
    monthComplete: (month) => `${month} ist geschafft. Das Bild gehört jetzt dir.`,
    keepsake: (month) => `Andenken für ${month}`,
    own: 'Deine Stellungen',
    ownNote:
      'Hier hättest du noch gewinnen können. Jede Stellung kommt wieder, bis du sie im ersten Versuch löst.',
    position: (number) => `Stellung ${number}`,
    legend: { clean: 'Ohne Hilfe', won: 'Mit Hilfe', tried: 'Versucht' },
    earlierMonth: 'Voriger Monat',
    laterMonth: 'Nächster Monat',
    uncovers:
      'Jeder geschaffte Tag deckt ein Stück des Bildes auf. Eines der beiden Bretter genügt.',
    picture: (month) => `Bild für ${month}`,
    allDays: 'Alle',
    markEarned: (mark) => `${mark}: erreicht`,
    gallery: 'Deine Bilder',
    mode: 'Modus',
  },

  statistics: {
    title: 'Statistik',
    played: 'Gespielt',
    won: 'Gewonnen',
    clean: 'Siege ohne Hilfe',
    comebacks: 'Comebacks',
    recentWins: 'Letzte Siege ohne Hilfe',
    advice: {
      side: 'Räum einmal von einer Seite her ab. So bleiben die letzten Zahlen dicht beisammen.',
      open: 'Nimm gegen Ende das Paar, nach dem dir die meisten Paare bleiben.',
      knots: 'Stell dir vor jedem Zug vor, was fällt und was dadurch blockiert wird.',
    },
    learnHabit: 'Kniff lernen',
    currentStreak: 'Aktuelle Serie',
    longestStreak: 'Längste Serie',
    chart: 'Am Ende übrige Zahlen',
    left: 'Übrige Zahlen',
    games: 'Spiele',
    none: 'Noch keine beendeten Spiele.',
    cleared: 'Bretter abgeräumt',
    dayStreak: 'Tage in Folge',
  },

  settings: {
    names: {
      sound: 'Ton',
      musicVolume: 'Musik',
      effectsVolume: 'Effekte',
      haptics: 'Vibration',
      theme: 'Design',
      language: 'Sprache',
      leftHanded: 'Linkshänder-Layout',
      pureRandom: 'Rein zufällige Bretter',
      relaxed: 'Entspannt spielen',
      shortcuts: 'Einzeltasten-Kürzel',
      plainBoard: 'Schlichtes Brett',
      name: 'Dein Name',
    },
    groups: { look: 'Aussehen', play: 'Spiel', data: 'Dein Fortschritt' },
    automatic: 'Automatisch',
    themes: { system: 'System', light: 'Hell', dark: 'Dunkel' },
    relaxed: 'Mach beliebig viele Züge rückgängig. Mehr als einer in Folge zählt als Hilfe.',
    pureRandom:
      'Für „Klassisch“, ab dem nächsten Brett. Etwa 94 % solcher Bretter sind nicht lösbar.',
    shortcuts:
      'U oder Z für „Rückgängig“, H für „Tipp“, S für „Ton“ und ? für „Anleitung“. Strg+Z macht immer rückgängig.',
    version: (version) => `Version ${version}`,
    installByMenu:
      'Such zum Installieren im Browsermenü nach „Installieren“ oder „Zum Startbildschirm hinzufügen“. Nicht jeder Browser bietet das an.',
    plainBoard: 'Kein Bild hinter den Zahlen.',
    name: 'Er steht nur in Duellen, die du verschickst.',
  },

  backup: {
    export: 'Backup exportieren',
    exported: (file) => `Als ${file} exportiert.`,
    exporting: 'Wird exportiert …',
    pressAgain:
      'Alles ist bereit, aber der Browser hat es nicht angenommen. Drücke die Taste noch einmal.',
    notExported: 'Es wurde kein Backup erstellt.',
    incomplete: (parts) =>
      `Dieses Backup ist unvollständig, da der Speicher nicht lesbar war. Was fehlen kann: ${parts}.`,
    parts: {
      games: 'Spielstände',
      results: 'Statistik',
      best: 'Rekorde',
      settings: 'Einstellungen',
      last: 'wo du aufgehört hast',
      puzzles: 'deine eigenen Stellungen',
      lessons: 'abgeschlossene Lektionen',
      friends: 'Ergebnisse von Freunden',
    },
    import: 'Backup importieren',
    reading: 'Datei wird gelesen …',
    importing: 'Wird importiert …',
    refused: 'Dieses Backup wurde nicht importiert.',
    nothingNew: 'Dieses Backup enthält nichts Neues.',
    willChange: 'Der Import ändert Folgendes:',
    settings: (names) => `Einstellungen: ${names}`,
    bests: (count) =>
      plural(count, { one: '# verbesserter Rekord', other: '# verbesserte Rekorde' }),
    results: (count) =>
      plural(count, {
        one: '# neues oder besseres Ergebnis',
        other: '# neue oder bessere Ergebnisse',
      }),
    game: (place) => `Spielstand: ${place}`,
    ownPuzzles: (count) =>
      plural(count, { one: '# eigene Stellung', other: '# eigene Stellungen' }),
    lessons: (count) =>
      plural(count, { one: '# abgeschlossene Lektion', other: '# abgeschlossene Lektionen' }),
    manyGames: (count) => plural(count, { one: '# Spielstand', other: '# Spielstände' }),
    conflicts:
      'Du hast auch hier ein laufendes Spiel. Es bleibt erhalten, außer du ersetzt es, und selbst dann kannst du es zurückholen.',
    replace: (place) => `Ersetzen: ${place}`,
    mine: (moves, score) => `Hier: Züge ${n(moves)}, Punkte ${n(score)}.`,
    theirs: (moves, score) => `Im Backup: Züge ${n(moves)}, Punkte ${n(score)}.`,
    confirm: 'Importieren',
    outcomes: {
      imported: 'Das Backup wurde importiert.',
      unchanged: 'Es hat sich nichts geändert.',
      notSaved:
        'Das Backup konnte nicht ganz gespeichert werden: Der Speicher ist voll oder antwortet nicht. Behalte die Datei und versuch es später erneut.',
    },
    last: 'Wo du aufgehört hast',
    helped: (count) =>
      plural(count, {
        one: '# Spiel erhält den Vermerk „mit Hilfe“',
        other: '# Spiele erhalten den Vermerk „mit Hilfe“',
      }),
    dropped: (count) => `Ältere Einträge, die dafür Platz machen: ${n(count)}`,
    theirsEnded: 'Dort ist das Spiel schon beendet.',
    friends: (count) =>
      plural(count, { one: '# Ergebnis gegen Freunde', other: '# Ergebnisse gegen Freunde' }),
  },

  refusals: {
    boardCharacter: (character) =>
      `Das Brett enthält das Zeichen „${character}“, wo nur Ziffern hingehören.`,
    boardEmpty: () => 'Das Brett enthält keine Zahlen.',
    boardFloating: (row, column) =>
      `Auf dem Brett schwebt eine Zahl in Zeile ${row}, Spalte ${column}.`,
    boardRowLength: (row, length, columns) =>
      `Zeile ${row} des Bretts hat ${plural(length, { one: '# Feld', other: '# Felder' })} statt ${columns}.`,
    boardTooTall: (rows, limit) =>
      `Das Brett hat ${n(rows)} Zeilen, die Grenze liegt bei ${n(limit)}.`,
    boardTooWide: (columns, limit) =>
      `Das Brett hat ${n(columns)} Spalten, die Grenze liegt bei ${limit}.`,
    linkTooLong: (limit) => `Er ist mit über ${n(limit)} Zeichen zu lang.`,
    linkNoMode: () => 'Er nennt weder Modus noch Brett.',
    linkUnknownMode: (mode) => `Es gibt keinen Modus „${mode}“.`,
    linkMisplacedOption: (option) =>
      `Die Option „${option}“ passt nicht zu seinem Modus oder seinen anderen Optionen.`,
    linkRepeatedOption: (option) => `Er nennt „${option}“ zweimal, mit verschiedenen Werten.`,
    linkAdds: (given, limit) =>
      `Als Anzahl fürs Nachlegen nennt er „${given}“, erlaubt sind 0 bis ${limit}.`,
    linkLevel: (level, count) => `Es gibt kein Level „${level}“, nur 1 bis ${count}.`,
    linkSeed: (seed, limit) =>
      `Sein Code für die Runde, „${seed}“, muss aus 1 bis ${limit} Buchstaben oder Ziffern bestehen.`,
    linkImpossibleDate: (date) => `„${date}“ ist kein gültiges Datum der Form Jahr-Monat-Tag.`,
    linkFutureDate: (date) =>
      `Sein Datum, der ${formatDate(date, 'long')}, liegt noch in der Zukunft.`,
    illegalMove: (move) => `Zug ${n(move)} ist nicht erlaubt.`,
    fileTooLarge: (megabytes) => `Sie ist mit über ${megabytes} MB zu groß.`,
    fileEmpty: () => 'Sie ist leer.',
    fileCutOff: () => 'Sie bricht vor dem Ende ab.',
    fileNotBackup: () => 'Sie ist kein Backup von Number Match.',
    fileNewer: () =>
      'Sie stammt aus einer neueren Version von Number Match. Aktualisiere zuerst das Spiel.',
    fileDamaged: (part) => `Dieser Teil ist beschädigt: ${part}.`,
    fileDamagedGame: (mode) => `Sie enthält einen beschädigten Spielstand im Modus „${mode}“.`,
    fileUnreadable: () => 'Das Gerät hat das Lesen nicht zugelassen.',
    storageUnread: () =>
      'Dein Fortschritt auf diesem Gerät ließ sich gerade nicht lesen. Versuch es gleich noch einmal.',
    linkUnreadPart: (part) => `Der Teil „${part}“ war nicht lesbar.`,
    textDamaged: () => 'Der Text ist abgeschnitten oder verändert. Kopiere ihn noch einmal ganz.',
  },
  paste: {
    title: 'Einfügen',
    link: 'Link einfügen',
    prompt:
      'Füge einen Link oder eine Nachricht ein, oder den Fortschritt, den du in den Einstellungen kopiert hast.',
    open: 'Öffnen',
    nothingFound: 'Dieser Text enthält weder einen Link zu einem Spiel noch Fortschritt.',
    forApp: 'Spiel schon auf dem Home-Bildschirm? Kopiere das Duell und wähle dort Einfügen.',
    copy: 'Kopieren',
    copied: 'Kopiert. Tippe im anderen Spiel auf das Haus und dann auf Einfügen.',
  },
  transfer: {
    copy: 'Fortschritt kopieren',
    send: 'Fortschritt senden',
    heading:
      'Mein Fortschritt in Number Match. Kopiere die ganze Nachricht und wähle im Spiel Einfügen.',
    tooLarge: 'Dein Fortschritt ist zu groß zum Kopieren oder Senden. Nutze Backup exportieren.',
  },
  installSteps: {
    copy: 'Kopiere deinen Fortschritt, um ihn mitzunehmen.',
    share: 'Öffne das Teilen-Menü des Browsers.',
    add: 'Wähle Zum Home-Bildschirm.',
    paste: 'Öffne das Spiel dort, tippe auf „Schon gespielt?“ und füge ein.',
  },
  offline: {
    ready: 'Jetzt auch offline spielbar.',
    downloading: 'Offline-Spiel wird vorbereitet…',
    unsupported: 'In diesem Browser oder unter dieser Adresse geht es nicht offline.',
    noRoom: 'Noch nicht offline spielbar: Auf dem Gerät ist zu wenig Platz.',
    wrongFiles: 'Noch nicht offline spielbar: Die Website hat die Dateien nicht richtig geliefert.',
    noConnection:
      'Noch nicht offline spielbar: Der Download brach ab. Er geht weiter, sobald du online bist.',
    title: 'Offline',
  },
  puzzleOutcome: {
    next: 'Nächstes Rätsel',
    nextShort: 'Weiter',
    toResult: 'Weiter zum Ergebnis',
    solved: 'Gelöst!',
    finished: 'Abgeräumt, aber mit Fehler.',
    missed: 'Das zählt als Fehler. Spiel zu Ende oder geh zum nächsten Rätsel.',
    livesLeft: (lives) => `Du hast noch ${n(lives)} Leben.`,
    lastLife: 'Das war dein letztes Leben.',
  },
  futures: {
    tryAgain: 'Noch mal',
    odd: (family) => `Die Anzahl ist ${family} ungerade, also bleibt immer eine Zahl übrig.`,
    yours: 'Dein Zug',
    better: 'Besserer Zug',
    watch: 'Ansehen',
    pause: 'Pause',
    again: 'Erneut',
    step: 'Schritt',
    roundEdge: 'um den Rand',
    linkWraps: (own, partner) => `★${own} zur ${partner}, um den Rand`,
    starred: (cell) => `Der Stern steht auf ${cell}.`,
    took: (own, partner) => `Dein Paar nimmt die ${partner}, die die ★${own} hätte haben können.`,
    fell: (own, partner) => `Dein Paar lässt die ★${own} fallen, und sie verfehlt ihre ${partner}.`,
    partnerFell: (own, partner) =>
      `Dein Paar lässt die ${partner} fallen, und die ★${own} verfehlt sie.`,
    pairLoses: 'Nach diesem Paar lässt sich das Brett nicht abräumen.',
    addLoses: 'Nach deinem Nachlegen hier lässt sich das Brett nicht abräumen.',
    playedOn: 'Du spielst weiter.',
    tried: 'So könnte es weitergehen.',
    left: (own) => `Kein Paar geht mehr, und die ★${own} sitzt fest.`,
    willBeLeft: (own) => `Ein Versuch lässt die ★${own} übrig.`,
    crossed: 'Die letzten zwei Paare blockieren sich.',
    deadEnd: 'Kein Paar geht mehr, und diese Zahlen sitzen fest.',
    pairs: (own, partner) => `Nimm die ★${own} mit dieser ${partner}.`,
    then: 'Dann dieses Paar.',
    pairSaves: 'Dieses Paar hätte das Brett gerettet.',
    addSaves: 'Nachlegen hätte hier das Brett gerettet.',
    saved: 'Von hier lässt sich das Brett abräumen.',
    youTook: (first, second) => `du nahmst ${first} und ${second}`,
    clearsWay: (own, partner) =>
      `Erst dieses Paar, damit der Weg von der ★${own} zur ${partner} frei wird.`,
    linesUp: (own, partner) =>
      `Beginne mit diesem Paar, dann kommen ★${own} und ${partner} in eine Linie.`,
    tooSoon: (fallen, other) =>
      `Dein Paar lässt die ${fallen} fallen, bevor sie die ${other} treffen kann.`,
    settles: (own) => `Die ★${own} wird in diesem Paar verbraucht.`,
    cutOff: (own, partner) => `Am Ende kommt die ★${own} nicht an die ${partner} heran.`,
  },
  ideas: {
    names: {
      wrongPartner: 'Falscher Partner',
      mindTheFall: 'Vorsicht, Fall',
    },
    more: 'Drei weitere dazu',
    costsMore: (idea, count, all) =>
      `„${idea}“ kostet dich mehr: ${n(count)} deiner letzten ${n(all)} Niederlagen.`,
    costAlike: (first, second) => `„${first}“ und „${second}“ kosten dich gleich oft.`,
  },
  chain: {
    longest: 'Längste Kette',
    of: (links) => `Kette aus ${n(links)}`,
    best: 'Deine bisher längste Kette!',
    chart: 'Längste Kette, Sieg für Sieg',
  },
};
