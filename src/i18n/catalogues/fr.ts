/**
 * French (with vous). Model-translated. See docs/languages.md.
 *
 * Pair: paire. Family: famille. Knot: nœud. Trap: piège. Clean win: victoire sans aide.
 * Comeback: revanche. Keepsake: souvenir. Add: Ajouter (one use of it: ajout).
 * Run: partie. Stage: étape. Puzzle: énigme. Rating: cote. Rank: rang. Life: vie.
 * Miss: erreur. Challenge: duel (défi is only ever the Daily). Picture: image.
 * The modes: Classique, Défi du jour, Finales, Dix, Lignes, Lignes du jour, Ascension, Survie,
 * 1 à 19.
 * The board is a grille, and its numbers are chiffres. Annuler is only ever Undo.
 */
import type { Catalogue } from './en.ts';
import { formatDate, formatNumber as n, plural } from '../format.ts';

/** A count and its noun. Whole millions take "de". */
const counted = (count: number, one: string, other: string): string =>
  plural(count, { one: `# ${one}`, many: `# de ${other}`, other: `# ${other}` });
const numbers = (count: number): string => counted(count, 'chiffre', 'chiffres');
const pairs = (count: number): string => counted(count, 'paire', 'paires');
const onTry = (tries: number): string => `au ${n(tries)}${tries === 1 ? 'er' : 'e'} essai`;

export const catalogue: Catalogue = {
  page: {
    title: 'Number Match\u00a0: jeu de chiffres',
    description:
      'Un jeu de chiffres paisible qui fonctionne hors ligne. Chaque grille a une solution.',
  },
  title: 'Number Match',
  changeMode: 'Changer de mode\u00a0:',
  score: 'Score',
  moves: 'Coups',
  best: 'Record',
  rating: 'Cote',
  lives: 'Vies',
  solved: 'Résolues',
  gone: 'Chiffres disparus de la grille\u00a0:',
  withHelp: 'avec aide',
  left: (count) => `reste ${n(count)}`,
  undo: 'Annuler',
  restart: 'Relancer',
  hint: 'Indice',
  add: 'Ajouter',
  addsLeft: (count) => `Ajouter, il en reste ${count}`,
  addsUnlimited: 'Sans limite',
  share: 'Partager',
  sound: 'Son',
  help: 'Comment jouer',
  play: 'Jouer',
  install: 'Installer',
  titles: {
    learn: 'Apprendre',
    review: 'Analyse',
    settings: 'Réglages',
    level: 'Niveaux',
    date: 'Calendrier',
  },
  dailyWaits: 'Le défi du jour vous attend',
  close: 'Fermer',
  cancel: 'Retour',
  done: 'Terminé',
  back: 'Retour',
  loading: 'Chargement…',
  sentence: (words) => `${words}.`,

  welcome: {
    rule: 'Associez les chiffres égaux ou qui font 10. La voie doit être libre, sans aucun chiffre entre les deux.',
    promise: 'Chaque grille a une solution.',
    games: { classic: 'Les chiffres tombent', lines: 'Les chiffres s’ajoutent' },
    playedBefore: 'Déjà joué\u00a0?',
    bringProgress: 'Retrouvez votre progression\u00a0:',
  },

  modes: {
    names: {
      classic: 'Classique',
      daily: 'Défi du jour',
      'daily-lines': 'Lignes du jour',
      ladder: 'Ascension',
      survival: 'Survie',
      endgames: 'Finales',
      ten: 'Dix',
      lines: 'Lignes',
      paper: '1 à 19',
    },
    tips: {
      classic: 'Associez deux chiffres égaux ou qui font 10.',
      daily: 'Les chiffres tombent dans les vides. La grille est la même pour tous.',
      'daily-lines': 'La même grille pour tous. Les ajouts non utilisés rapportent des points.',
      ladder: 'Videz la grille sans faire d’erreur.',
      survival: 'Videz la grille. Chaque erreur coûte une vie.',
      endgames: 'Un seul premier coup gagne. Trouvez-le.',
      ten: 'Associez les chiffres voisins qui font pile 10, sans diagonales.',
      lines: 'Plus de paire\u00a0? Appuyez sur Ajouter pour avoir d’autres chiffres.',
      paper: 'Pas de diagonales. Videz tout avec le moins de paires possible.',
    },
  },

  places: {
    level: (level) => `Niveau ${level}`,
    stage: (number) => `Étape ${n(number)}`,
    worth: (times) => `points ×${n(times)}`,
    puzzle: (number) => `Énigme ${n(number)}`,
    sharedRun: 'Partie partagée',
    shared: 'Grille partagée',
    own: 'Position d’entraînement',
    within: (mode, puzzle) => `${mode}, ${puzzle}`,
  },

  board: {
    name: 'Grille',
    cell: (value, row, column) => `${value}, ligne ${row}, colonne ${column}`,
    emptyCell: (row, column) => `vide, ligne ${row}, colonne ${column}`,
    marks: {
      selected: 'sélectionné',
      reachable: 'à portée',
      hint: 'indice',
      played: 'joué',
      blocked: 'bloqué',
      followed: 'suivi',
    },
  },

  announce: {
    matched: (first, second) => `${first} et ${second} associés.`,
    added: (count) => `Ajout de ${numbers(count)}.`,
    selected: (value, row, column) => `${value} sélectionné, ligne ${row}, colonne ${column}.`,
    points: (points) => `${counted(points, 'point', 'points')}.`,
    rows: (count) =>
      count === 1 ? 'Ligne vidée.' : `${counted(count, 'ligne vidée', 'lignes vidées')}.`,
    gone: (digit) => `Il ne reste aucun ${digit}.`,
    deselected: 'Aucune sélection.',
    undone: 'Coup annulé.',
    standing: (score, left) => `Score ${n(score)}, il reste ${numbers(left)}.`,
    pair: (firstCell, secondCell) => `${firstCell} et ${secondCell}.`,
  },

  notices: {
    restarted: 'Grille relancée.',
    displaced: 'Votre dernière partie est mise de côté.',
    bringBack: 'Récupérer la partie',
    won: 'Grille vidée.',
    lost: {
      classic: 'Plus aucun coup.',
      ten: 'Impasse.',
      lines: 'Plus aucun coup.',
      paper: 'Plus aucun coup.',
    },
    showResult: 'Voir le résultat',
    stuck: 'Plus aucune paire. Ajoutez des chiffres.',
    noAddsLeft: 'Plus aucun ajout pour cette grille.',
    pairRemains: 'Il reste une paire à trouver avant de pouvoir ajouter.',
    boardFull: (cells) =>
      `Plus de place pour un ajout\u00a0: la grille dépasserait ${n(cells)} cases.`,
    updateReady: 'Une nouvelle version est prête.',
    update: 'Mettre à jour',
    updateWaits: 'La mise à jour se terminera dès que votre partie sera enregistrée.',
    dealt: 'Voici une nouvelle partie.',
    mayBeErased:
      'Safari peut effacer votre progression après sept jours d’absence, sauf si vous installez le jeu.',
    ownHelped: 'Vous avez eu de l’aide\u00a0: cette position reviendra.',
  },

  ending: {
    won: 'Grille vidée',
    lost: {
      classic: 'Plus aucun coup',
      ten: 'Impasse',
      lines: 'Plus aucun coup',
      paper: 'Plus aucun coup',
    },
    clean: 'Vous avez gagné sans aide.',
    assisted: 'Vous avez gagné avec de l’aide.',
    wins: (won) => (won === 1 ? 'Première victoire' : counted(won, 'victoire', 'victoires')),
    onTry: (tries) => `Réussie ${onTry(tries)}`,
    chapter: (chapter, solved, levels) =>
      `${counted(solved, 'niveau résolu', 'niveaux résolus')} sur ${levels} au chapitre ${chapter}`,
    chapterDone: (chapter) => `Chapitre ${chapter} terminé`,
    stuck: (left) => `Il reste ${numbers(left)}, mais aucune paire jouable.`,
    par: (used, par) =>
      `Vous avez utilisé ${pairs(used)}. Le minimum connu pour le jeu complet est de ${par}.`,
    uncounted: 'Juste pour le plaisir\u00a0: une grille partagée ne change rien à vos records.',
    newGame: 'Nouvelle partie',
    inMode: (mode) => `en mode ${mode}`,
    findWin: 'Trouver la solution',
    comeback: 'Belle revanche\u00a0! Vous avez trouvé la victoire qui vous avait échappé.',
    ownSolved: 'Cette fois, vous l’avez résolue sans aide.',
    ownReturns: 'Cette position reviendra jusqu’à ce que vous la résolviez au premier essai.',
    nextPosition: 'Position suivante',
    nextBoard: 'Grille suivante',
    next: { level: 'Niveau suivant', date: 'Grille du jour' },
    neverWinnable: 'Cette grille était sans solution, quels que soient vos coups.',
    inARow: (wins) => `${counted(wins, 'victoire', 'victoires')} d’affilée`,
    firstClean: 'Votre première victoire sans aide',
    escapeAt: (move, choices) =>
      `Au coup ${n(move)}, une seule paire sur ${n(choices)} convenait, et vous l’avez trouvée.`,
    allLevels: 'Tous les niveaux sont résolus\u00a0!',
    lastLevel: 'C’était le dernier niveau',
    comebackHinted: 'Une revanche, avec l’aide du coach.',
    forFun: 'Vous aviez déjà réussi cette grille. C’est votre premier résultat qui compte.',
    lostAt: (move) => `Le coup ${n(move)} a coûté la partie.`,
    addLostAt: (move) => `L’ajout après le coup ${n(move)} a perdu la partie.`,
    traps: (count) => `Vous avez déjoué ${counted(count, 'piège', 'pièges')}.`,
    try: (tries) => `Essai ${n(tries)}`,
  },

  runs: {
    over: 'Partie terminée',
    newBest: 'Nouveau record\u00a0!',
    topFive: 'Vos cinq meilleurs scores',
    boardBonus: 'Grille vidée',
    addsBonus: (adds) => counted(adds, 'ajout non utilisé', 'ajouts non utilisés'),
    fewerAdds: (adds) =>
      `À cette étape, vous n’avez droit qu’à ${counted(adds, 'ajout', 'ajouts')}.`,
    solved: (count) => counted(count, 'énigme résolue', 'énigmes résolues'),
    misses: 'Revoir vos erreurs',
    played: 'Parties',
    knownBoards:
      'Vous avez déjà joué ces grilles\u00a0: cette partie compte comme jouée avec aide.',
    goesOn: 'La partie continue, avec aide. Votre résultat précédent est conservé.',
  },

  ladder: {
    ranks: ['Novice', 'Élève', 'Stratège', 'Expert', 'Maître', 'Grand maître'],
    up: (points) => `Votre cote monte de ${counted(points, 'point', 'points')}.`,
    down: (points) => `Votre cote baisse de ${counted(points, 'point', 'points')}.`,
    newRank: (rank) => `Nouveau rang\u00a0: ${rank}\u00a0!`,
    nextRank: (rank, rating) => `Prochain rang\u00a0: ${rank}, à partir de ${n(rating)}.`,
    highest: 'Meilleure cote',
    curve: 'Votre cote, énigme après énigme',
    invitation:
      'Vous gagnez la plupart de vos parties. En mode Ascension, les énigmes se corsent à mesure que vous progressez.',
    tryIt: 'Essayer Ascension',
    repeat: 'Cette énigme a déjà compté pour votre cote\u00a0: la rejouer ne change rien.',
    placing: 'Votre cote cherche son niveau.',
    hintMisses: 'compte comme erreur',
    source: 'Les cotes viennent de programmes, pas d’autres personnes.',
  },

  challenge: {
    toBeat: 'À battre',
    you: 'Vous',
    bestTry: 'Votre meilleur essai',
    friend: 'Selon votre adversaire',
    clearedOnTry: (tries) => `réussie ${onTry(tries)}`,
    outcomes: {
      ahead: 'Vous êtes en tête\u00a0!',
      level: 'Vous êtes à égalité.',
      behind: 'Votre adversaire est en tête.',
    },
    sendBack: 'répondre avec votre résultat',
    greeting: 'On vous a lancé un défi.',
    named: {
      greeting: (name) => `${name} vous lance un duel.`,
      behind: (name) => `${name} est en tête.`,
      won: (name) => `${name} remporte ce duel.`,
    },
    youWon: 'Vous remportez ce duel\u00a0!',
    friendWon: 'Votre ami remporte ce duel.',
    tally: (mine, theirs) => `${n(mine)} à ${n(theirs)}`,
    against: (name, tally) => `Vous et ${name}\u00a0: ${tally}`,
    rematch: 'Rejouer un duel',
    newBoards: 'sur de nouvelles grilles',
    cleared: 'vidée',
    waiting: 'Un duel vous attend',
    unsent: 'Envoyez votre résultat',
    friends: 'Amis',
    forget: 'Oublier',
    reallyForget: 'Oui, oublier',
    namePrompt: 'Nom à partager (facultatif)',
    playFirst: 'Jouez, puis envoyez votre résultat à votre adversaire.',
  },

  sharing: {
    stage: (stage, score) =>
      `J’ai atteint l’étape ${n(stage)}, avec ${counted(score, 'point', 'points')}.`,
    score: (score, adds) => `Score\u00a0: ${n(score)}. Ajouts utilisés\u00a0: ${n(adds)}.`,
    helped: 'J’ai utilisé des indices ou une autre aide.',
    dare: 'Qui dit mieux\u00a0?',
    dailyWon: (tries) => `Grille vidée ${onTry(tries)}, sans aide.`,
    dailyWonWithHelp: (tries) => `Grille vidée ${onTry(tries)}, avec de l’aide.`,
    dailyLost: (tries, left) =>
      `Essai ${n(tries)}\u00a0: il reste ${numbers(left)}. Saurez-vous vider la grille\u00a0?`,
    board: (place) => `Number Match\u00a0: ${place}. Saurez-vous vider cette grille\u00a0?`,
    won: (place, used) =>
      `Number Match\u00a0: ${place}. Grille vidée en ${pairs(used)}, sans aide. À vous\u00a0:`,
    wonWithHelp: (place, used) =>
      `Number Match\u00a0: ${place}. Grille vidée en ${pairs(used)}, avec de l’aide. À vous\u00a0:`,
    lost: (place, left) =>
      `Number Match\u00a0: ${place}. J’ai calé à ${numbers(left)} de la fin. Saurez-vous vider la grille\u00a0?`,
    copied: 'Lien copié dans le presse-papiers.',
    copyByHand: (url) => `Copiez ce lien\u00a0: ${url}`,
    reply: (mine, theirs) => `Moi\u00a0: ${mine}. Vous\u00a0: ${theirs}.`,
  },

  faults: {
    dismiss: 'Masquer',
    retry: 'Réessayer',
    reload: 'Recharger',
    reloadMayHelp: 'Recharger peut aider, et votre partie sera conservée.',
    linkNotOpened: 'Ce lien n’a pas été ouvert.',
    ownGameKept: 'Votre partie est toujours là.',
    damaged: {
      game: (mode) => `L’enregistrement d’une partie en mode ${mode} était endommagé.`,
      part: (part) => `Cette partie de votre progression était endommagée\u00a0: ${part}.`,
    },
    setAside: 'Il a été mis à l’écart, et tout le reste est intact.',
    notSaving:
      'La progression n’est pas enregistrée\u00a0: le stockage est plein ou ne répond pas. Vous pouvez continuer à jouer.',
    newerFormat:
      'Une version plus récente de Number Match a enregistré des données ici. Elles restent intactes\u00a0: d’ici votre mise à jour, la progression n’est donc pas entièrement enregistrée.',
    solverFailed:
      'Le coach n’a pas pu fonctionner\u00a0: ni indice ni analyse pour le moment. Vous pouvez continuer à jouer.',
    loadFailed: 'Un élément du jeu n’a pas pu être chargé. Vérifiez la connexion.',
    resultDropped:
      'Le résultat à battre de ce lien est illisible\u00a0: le jeu s’est ouvert sans lui.',
  },

  home: {
    blurbs: {
      classic: 'Videz une grille pleine où tout tombe.',
      ladder: 'Des énigmes à votre mesure.',
      survival: 'Trois vies. Jusqu’où irez-vous\u00a0?',
      endgames: 'Trouvez le seul coup gagnant.',
      ten: 'Des voisins qui font 10.',
      lines: 'Associez, puis ajoutez.',
      paper: 'L’original sur papier.',
    },
    title: 'Modes',
    solved: (solved, count) => `${counted(solved, 'résolu', 'résolus')} sur ${count}`,
    today: {
      waiting: 'Pas encore joué',
      tried: 'Tentée aujourd’hui',
      cleared: 'Réussie aujourd’hui',
      yesterday: 'Finir la grille d’hier',
    },
    underWay: 'Partie en cours',
    best: (best) => `Record ${n(best)}`,
    allModes: 'Tous les modes',
    doors: {
      today: 'Aujourd’hui',
      puzzles: 'Énigmes',
    },
    puzzlesBlurb: 'Petites grilles, peu de coups.',
    more: 'Plus',
    furthest: (stage) => `Au plus loin\u00a0: étape ${n(stage)}`,
    streak: (days) =>
      plural(days, {
        one: '# jour de suite',
        many: '# de jours de suite',
        other: '# jours de suite',
      }),
  },

  keys: { arrows: 'Flèches', move: 'Se déplacer', space: 'Espace', pick: 'Choisir' },

  rules: {
    equalOrTen: [
      'Égaux, ou qui font 10',
      'Choisissez deux de ces chiffres pour les retirer. Le but\u00a0: vider la grille.',
    ],
    lines: ['En ligne droite', 'Ligne, colonne ou diagonale, à travers les cases vides.'],
    wrap: [
      'D’une ligne à l’autre, aussi',
      'Le dernier chiffre d’une ligne rejoint le premier de la suivante.',
    ],
    fall: [
      'Les chiffres tombent',
      'Les chiffres descendent dans les cases vides\u00a0: l’ordre des coups compte.',
    ],
    oneWay: [
      'Un seul bon début',
      'Plusieurs paires sont permises, mais un seul premier coup gagne.',
    ],
    ten: [
      'Faire pile 10',
      'Choisissez deux chiffres qui font 10 pour les retirer. Le but\u00a0: vider la grille.',
    ],
    edges: [
      'Entre voisins',
      'Côte à côte ou l’un au-dessus de l’autre, sans case vide. Rien ne bouge.',
    ],
    strand: [
      'N’isolez aucun chiffre',
      'Certaines paires privent un chiffre de son seul partenaire. Commencez par un chiffre qui n’en a qu’un.',
    ],
    noDiagonals: ['Ligne ou colonne', 'À travers les cases vides, mais jamais en diagonale.'],
    addFive: [
      'Plus de paire\u00a0? Ajoutez',
      'Les chiffres restants sont recopiés à la suite. Vous avez jusqu’à cinq ajouts par grille.',
    ],
    addStuck: [
      'Plus de paire\u00a0? Ajoutez',
      'Les chiffres restants sont recopiés à la suite. Utilisez le moins de paires possible.',
    ],
    points: [
      'Points',
      '1 par paire, ou 4 si elle franchit des cases vides. 10 par ligne vidée et 150 pour la grille.',
    ],
    stages: [
      'Étapes',
      'Chaque grille est plus dure que la précédente et rapporte plus\u00a0: l’étape 3 compte triple. Chaque ajout non utilisé donne un bonus.',
    ],
    rated: [
      'Votre cote',
      'Videz la grille sans erreur ni indice, et votre cote monte. Sinon, elle baisse.',
    ],
    threeLives: [
      'Trois vies',
      'Les énigmes sont de plus en plus dures. Chaque erreur coûte une vie.',
    ],
    chains: [
      'Chaînes',
      'Prenez une paire rendue possible par votre dernier coup, et la chaîne s’allonge.',
    ],
  },

  learn: {
    basics: 'Les règles',
    habits: 'Trois réflexes gagnants',
    otherModes: 'Autres modes',
    step: (step, steps) => `Leçon ${step} sur ${steps}`,
    done: (lesson) => `${lesson}, leçon terminée`,
    next: 'Leçon suivante',
    skip: 'Passer la leçon',
    onward: 'Bien. À présent, retirez le reste.',
    tips: {
      side: 'Essayez la paire la plus à gauche.',
      open: 'Une autre paire vous laisse davantage de choix.',
    },
    refused: {
      classic: {
        values: (first, second) => `${first} et ${second} ne sont pas égaux et ne font pas 10.`,
        path: (first, second) =>
          `${first} et ${second} vont ensemble, mais ne peuvent pas se rejoindre.`,
      },
      ten: {
        values: (first, second) => `${first} et ${second} ne font pas 10.`,
        path: (first, second) =>
          `${first} et ${second} font 10, mais ne sont voisins ni en ligne ni en colonne.`,
      },
    },
    checking: 'Voyons…',
    ideas: 'Deux façons de perdre',
  },

  lessons: {
    match: [
      'Égaux ou dix',
      'Choisissez deux chiffres égaux, ou deux qui font 10.',
      'Bravo\u00a0! Une grille vide, c’est gagné.',
    ],
    reach: [
      'À travers les vides',
      'Une paire peut se former en diagonale et à travers les cases vides.',
      'Toute ligne droite convient, tant qu’aucun chiffre ne barre la route.',
    ],
    wrap: [
      'D’une ligne à l’autre',
      'Le dernier chiffre d’une ligne rejoint le premier de la ligne suivante.',
      'Ces paires passent vite inaperçues. Cherchez-en une quand tout semble bloqué.',
    ],
    fall: [
      'La chute',
      'Retirez une paire\u00a0: les chiffres au-dessus tombent. De nouvelles paires apparaissent.',
      'Voilà toutes les règles. L’ordre de vos coups décide de la partie.',
    ],
    side: [
      'Videz par un côté',
      'Quatre paires sont jouables, une seule gagne. Laquelle garde les chiffres groupés\u00a0?',
      'Videz par un côté, et les chiffres qui restent demeurent groupés.',
    ],
    open: [
      'Gardez des paires jouables',
      'Une seule paire gagne. Laquelle vous laisse le plus de paires au choix\u00a0?',
      'Vers la fin, retirez la paire qui laisse le plus de paires jouables.',
    ],
    knots: [
      'Repérez les nœuds',
      'L’une des paires est un piège\u00a0: elle en laisse deux qui se bloquent. Jouez une paire sûre.',
      'Avant de retirer une paire, imaginez ce qui va tomber et ce que cela bloquera.',
    ],
    ten: [
      'Dix',
      'Associez les voisins qui font 10, sans diagonales. N’en laissez aucun sans partenaire.',
      'Commencez par un chiffre qui n’a qu’un partenaire.',
    ],
    lines: [
      'Lignes',
      'Ici, rien ne tombe. Plus aucune paire\u00a0? Appuyez sur Ajouter\u00a0: les chiffres sont recopiés.',
      'Vous n’avez que quelques ajouts. Videz la grille pour passer à l’étape suivante.',
    ],
    plenty: [
      'Laissez beaucoup de paires',
      'Vous n’avez plus d’ajout. Quelle paire vous en laisse le plus à jouer ensuite\u00a0?',
      'En mode Lignes, retirez la paire qui en laisse le plus\u00a0: vos parties dureront bien plus longtemps.',
    ],
    paper: [
      '1 à 19',
      'Ici, pas de diagonales. Plus aucune paire\u00a0? Appuyez sur Ajouter\u00a0: les chiffres sont recopiés.',
      'Faites autant d’ajouts qu’il le faut. Moins vous utilisez de paires, mieux c’est.',
    ],
    wrongPartner: [
      'Mauvais partenaire',
      'Un chiffre a deux partenaires possibles. Lequel ne coince personne\u00a0?',
      'Avant de prendre un chiffre, voyez si un autre en a plus besoin.',
    ],
    mindTheFall: [
      'Gare à la chute',
      'Une paire fait tomber un chiffre loin de son partenaire. Prenez l’autre d’abord.',
      'Prenez une paire haute avant de retirer ce qui la soutient.',
    ],
  },

  /** It carries its own "de", which keeps the families of a list apart. */
  family: (family) => (family === 5 ? 'de 5' : `de ${family} et ${10 - family}`),

  coach: {
    thinking: 'Réflexion…',
    verdicts: {
      winnable: 'Cette grille peut encore être vidée.',
      lost: 'Cette grille ne peut plus être vidée.',
      unknown: 'Le coach a un doute sur cette grille.',
    },
    goBack: (moves) => `Reculer de ${counted(moves, 'coup', 'coups')}`,
    showWhy: 'Voir pourquoi',
    findOne: (winning, legal) =>
      plural(winning, {
        one: `# de ces ${n(legal)} paires gagne. Trouvez-la.`,
        many: `# de ces ${n(legal)} paires gagnent. Trouvez-en une.`,
        other: `# de ces ${n(legal)} paires gagnent. Trouvez-en une.`,
      }),
    findAWay: 'Cette grille peut encore être gagnée. Trouvez comment.',
    found: 'Celle-ci gagne. À présent, videz la grille.',
  },

  reasons: {
    pair: 'Essayez cette paire.',
    add: 'Appuyez sur Ajouter.',
    merelyLegal: 'Vous pouvez retirer cette paire, mais ce n’est peut-être pas la meilleure.',
    clears: 'C’est la dernière paire.',
    onlyMove: 'C’est le seul coup possible.',
    onlyWinner: (moves) => `C’est le seul coup gagnant sur ${n(moves)}.`,
    packed: 'Vider par la gauche garde les chiffres groupés.',
    keepsOpen: (open) => `Ce coup laisse ${counted(open, 'paire jouable', 'paires jouables')}.`,
    forced: (value, row, column) =>
      `Le ${value} en ligne ${row}, colonne ${column}, n’a plus qu’un partenaire.`,
    oddFamily: (family) =>
      `Appuyez sur Ajouter\u00a0: il y a un nombre impair ${family}, et l’un resterait seul.`,
    noPair: 'Il ne reste aucune paire\u00a0: appuyez sur Ajouter.',
    closesRow: 'Cette paire vide une ligne.',
    fewestFound: (left) =>
      `Le meilleur essai du coach commence ainsi, et laisse ${numbers(left)} à la fin.`,
  },

  review: {
    timeline: 'Chronologie',
    earlier: 'Coup précédent',
    later: 'Coup suivant',
    replay: 'Rejouer cette donne',
    verdicts: { winnable: 'on peut gagner', lost: 'on ne peut plus gagner', unknown: 'incertain' },
    turningPoint: 'le coup perdant',
    trap: 'un piège',
    step: (move, moves, standing) => `Coup ${n(move)} sur ${n(moves)}\u00a0: ${standing}`,
    after: (move, moves, standing) => `Après le coup ${n(move)} sur ${n(moves)}\u00a0: ${standing}`,
    end: (standing) => `Fin\u00a0: ${standing}`,
    standings: {
      winnable: 'Ici, la grille peut encore être vidée.',
      lost: 'Ici, la grille ne peut plus être vidée.',
      unknown: 'Le coach a un doute sur cette grille.',
    },
    lastSure: 'Le coach a un doute sur les suites de ce coup.',
    pairsWin: (count) => `Paires gagnantes ici, en pointillés\u00a0: ${n(count)}.`,
    pairsLose: (count) => `Paires perdantes ici, à double bord\u00a0: ${n(count)}.`,
  },

  puzzles: {
    states: {
      clean: (puzzle) => `${puzzle}, grille vidée sans aide`,
      won: (puzzle) => `${puzzle}, grille vidée avec de l’aide`,
      tried: (puzzle) => `${puzzle}, grille tentée`,
    },
    chapter: (number) => `Chapitre ${number}`,
    monthStanding: (cleared, days) =>
      `${counted(cleared, 'jour réussi', 'jours réussis')} sur ${days}`,
    monthComplete: (month) => `Vous avez terminé ${month}. Son image est à vous.`,
    keepsake: (month) => `Souvenir\u00a0: ${month}`,
    own: 'Vos positions',
    ownNote:
      'Des moments de parties que vous pouviez gagner. Chacun revient jusqu’à ce que vous trouviez la solution au premier essai.',
    position: (number) => `Position ${number}`,
    legend: { clean: 'Sans aide', won: 'Avec aide', tried: 'Tentée' },
    earlierMonth: 'Mois précédent',
    laterMonth: 'Mois suivant',
    uncovers: 'Chaque jour réussi dévoile un morceau de l’image. Une des deux grilles suffit.',
    picture: (month) => `Image ${/^[aeiou]/i.test(month) ? 'd’' : 'de '}${month}`,
    allDays: 'Tous',
    markEarned: (mark) => `${mark}\u00a0: objectif atteint`,
    gallery: 'Vos images',
    mode: 'Mode',
  },

  statistics: {
    title: 'Statistiques',
    played: 'Parties',
    won: 'Victoires',
    clean: 'Victoires sans aide',
    comebacks: 'Revanches',
    recentWins: 'Victoires récentes sans aide',
    advice: {
      side: 'Essayez de vider la grille par un côté. Les derniers chiffres resteront groupés.',
      open: 'Vers la fin, essayez de retirer la paire qui vous en laisse le plus.',
      knots: 'Avant de retirer une paire, imaginez ce qui va tomber et ce que cela bloquera.',
    },
    learnHabit: 'Apprendre ce réflexe',
    currentStreak: 'Série en cours',
    longestStreak: 'Meilleure série',
    chart: 'Chiffres restants à la fin',
    left: 'Chiffres restants',
    games: 'Parties',
    none: 'Aucune partie terminée pour l’instant.',
    cleared: 'Grilles vidées',
    dayStreak: 'Jours d’affilée',
  },

  settings: {
    names: {
      sound: 'Son',
      musicVolume: 'Musique',
      effectsVolume: 'Effets',
      haptics: 'Vibrations',
      theme: 'Thème',
      language: 'Langue',
      leftHanded: 'Disposition pour gauchers',
      pureRandom: 'Grilles tirées au hasard',
      relaxed: 'Jeu détendu',
      shortcuts: 'Raccourcis à une touche',
      plainBoard: 'Grille unie',
      name: 'Votre nom',
    },
    groups: { look: 'Apparence', play: 'Jeu', data: 'Votre progression' },
    automatic: 'Automatique',
    themes: { system: 'Système', light: 'Clair', dark: 'Sombre' },
    relaxed: 'Annulez autant de coups que vous voulez. Plus d’un à la suite compte comme une aide.',
    pureRandom:
      'En Classique, dès la prochaine partie. Environ 94\u00a0% de ces grilles sont sans solution.',
    shortcuts:
      'U ou Z pour Annuler, H pour Indice, S pour Son et\u00a0? pour Comment jouer. Ctrl+Z annule toujours.',
    version: (version) => `Version ${version}`,
    installByMenu:
      'Pour installer le jeu, cherchez «\u00a0Installer\u00a0» ou «\u00a0Ajouter à l’écran d’accueil\u00a0» dans le menu du navigateur. Tous ne le proposent pas.',
    plainBoard: 'Pas d’image derrière les chiffres.',
    name: 'Il ne figure que dans les duels que vous envoyez.',
  },

  backup: {
    export: 'Exporter une sauvegarde',
    exported: (file) => `Exportée sous le nom ${file}.`,
    exporting: 'Exportation…',
    pressAgain:
      'C’est prêt, mais le navigateur ne l’a pas accepté. Appuyez de nouveau sur le bouton.',
    notExported: 'Aucune sauvegarde n’a été créée.',
    incomplete: (parts) =>
      `Cette sauvegarde est incomplète, car le stockage n’a pas pu être lu. Il peut y manquer\u00a0: ${parts}.`,
    parts: {
      games: 'les parties enregistrées',
      results: 'les statistiques',
      best: 'les records',
      settings: 'les réglages',
      last: 'votre point de reprise',
      puzzles: 'vos positions',
      lessons: 'les leçons terminées',
      friends: 'résultats des amis',
    },
    import: 'Importer une sauvegarde',
    reading: 'Lecture du fichier…',
    importing: 'Importation…',
    refused: 'Cette sauvegarde n’a pas été importée.',
    nothingNew: 'Il n’y a rien de nouveau dans cette sauvegarde.',
    willChange: 'L’importation va modifier\u00a0:',
    settings: (names) => `Réglages\u00a0: ${names}`,
    bests: (count) => counted(count, 'record amélioré', 'records améliorés'),
    results: (count) =>
      counted(count, 'résultat nouveau ou meilleur', 'résultats nouveaux ou meilleurs'),
    game: (place) => `Partie enregistrée\u00a0: ${place}`,
    ownPuzzles: (count) => counted(count, 'position à rejouer', 'positions à rejouer'),
    lessons: (count) => counted(count, 'leçon terminée', 'leçons terminées'),
    manyGames: (count) => counted(count, 'partie enregistrée', 'parties enregistrées'),
    conflicts:
      'Vous avez aussi une partie en cours ici. Elle est conservée, sauf si vous la remplacez, et même alors vous pourrez la récupérer.',
    replace: (place) => `Remplacer ${place}`,
    mine: (moves, score) => `Ici\u00a0: ${counted(moves, 'coup', 'coups')}, score ${n(score)}.`,
    theirs: (moves, score) =>
      `Dans la sauvegarde\u00a0: ${counted(moves, 'coup', 'coups')}, score ${n(score)}.`,
    confirm: 'Importer',
    outcomes: {
      imported: 'La sauvegarde a été importée.',
      unchanged: 'Rien n’a changé.',
      notSaved:
        'La sauvegarde n’a pas pu être enregistrée en entier\u00a0: le stockage est plein ou ne répond pas. Gardez le fichier et réessayez plus tard.',
    },
    last: 'Là où vous en étiez',
    helped: (count) =>
      counted(
        count,
        'partie sera notée comme jouée avec aide',
        'parties seront notées comme jouées avec aide',
      ),
    dropped: (count) => `Entrées anciennes qui leur laissent la place\u00a0: ${n(count)}`,
    theirsEnded: 'Dans la sauvegarde, la partie est terminée.',
    friends: (count) => counted(count, 'résultat contre des amis', 'résultats contre des amis'),
  },

  refusals: {
    boardCharacter: (character) =>
      `Sa grille contient le caractère «\u00a0${character}\u00a0», là où seuls des chiffres sont admis.`,
    boardEmpty: () => 'Sa grille ne contient aucun chiffre.',
    boardFloating: (row, column) =>
      `Sa grille contient un chiffre flottant en ligne ${row}, colonne ${column}.`,
    boardRowLength: (row, length, columns) =>
      `La ligne ${row} de sa grille compte ${counted(length, 'case', 'cases')} au lieu de ${columns}.`,
    boardTooTall: (rows, limit) =>
      `Sa grille compte ${n(rows)} lignes, et la limite est de ${n(limit)}.`,
    boardTooWide: (columns, limit) =>
      `Sa grille compte ${n(columns)} colonnes, et la limite est de ${limit}.`,
    linkTooLong: (limit) => `Il est trop long\u00a0: plus de ${n(limit)} caractères.`,
    linkNoMode: () => 'Il n’indique ni mode ni grille.',
    linkUnknownMode: (mode) => `Le mode «\u00a0${mode}\u00a0» n’existe pas.`,
    linkMisplacedOption: (option) =>
      `L’option «\u00a0${option}\u00a0» ne va pas avec son mode ou ses autres options.`,
    linkRepeatedOption: (option) =>
      `Il indique «\u00a0${option}\u00a0» deux fois, avec des valeurs différentes.`,
    linkAdds: (given, limit) =>
      `Son nombre d’ajouts est «\u00a0${given}\u00a0», mais doit être compris entre 0 et ${limit}.`,
    linkLevel: (level, count) =>
      `Le niveau «\u00a0${level}\u00a0» n’existe pas\u00a0: les niveaux vont de 1 à ${count}.`,
    linkSeed: (seed, limit) =>
      `Son code de partie, «\u00a0${seed}\u00a0», doit compter de 1 à ${limit} lettres ou chiffres.`,
    linkImpossibleDate: (date) =>
      `«\u00a0${date}\u00a0» n’est pas une date réelle au format année-mois-jour.`,
    linkFutureDate: (date) => `Sa date, le ${formatDate(date, 'long')}, est encore à venir.`,
    illegalMove: (move) => `Le coup ${n(move)} n’est pas permis.`,
    fileTooLarge: (megabytes) => `Il est trop volumineux\u00a0: plus de ${megabytes}\u00a0Mo.`,
    fileEmpty: () => 'Il est vide.',
    fileCutOff: () => 'Il est tronqué avant la fin.',
    fileNotBackup: () => 'Ce n’est pas une sauvegarde de Number Match.',
    fileNewer: () =>
      'Il vient d’une version plus récente de Number Match\u00a0: mettez d’abord le jeu à jour.',
    fileDamaged: (part) => `Cette section est endommagée\u00a0: ${part}.`,
    fileDamagedGame: (mode) => `Il contient une partie du mode ${mode} qui est endommagée.`,
    fileUnreadable: () => 'L’appareil n’a pas permis de le lire.',
    storageUnread: () =>
      'Votre progression n’a pas pu être lue sur cet appareil. Réessayez dans un instant.',
    linkUnreadPart: (part) => `La partie «\u00a0${part}\u00a0» est illisible.`,
    textDamaged: () => 'Son texte est coupé ou modifié. Copiez-le de nouveau en entier.',
  },
  paste: {
    title: 'Coller',
    link: 'Coller un lien',
    prompt: 'Collez le lien ou le message d’un ami, ou la progression copiée dans les Réglages.',
    open: 'Ouvrir',
    nothingFound: 'Ce texte ne contient ni lien vers une partie ni progression.',
    forApp: 'Le jeu est sur votre écran d’accueil\u00a0? Copiez ce duel, puis choisissez-y Coller.',
    copy: 'Copier',
    copied: 'Copié. Dans l’autre exemplaire du jeu, touchez le bouton d’accueil, puis Coller.',
  },
  transfer: {
    copy: 'Copier la progression',
    send: 'Envoyer la progression',
    heading:
      'Ma progression dans Number Match. Copiez tout ce message, puis choisissez Coller dans le jeu.',
    tooLarge:
      'Votre progression est trop volumineuse pour être copiée ou envoyée. Exportez plutôt une sauvegarde.',
  },
  installSteps: {
    copy: 'Copiez votre progression pour l’emporter.',
    share: 'Ouvrez le menu Partager du navigateur.',
    add: 'Choisissez Sur l’écran d’accueil.',
    paste: 'Ouvrez-y le jeu, touchez «\u00a0Déjà joué\u00a0?\u00a0» et collez.',
  },
  offline: {
    ready: 'Vous pouvez jouer hors ligne.',
    downloading: 'Préparation du jeu hors ligne…',
    unsupported: 'Le jeu hors ligne est impossible dans ce navigateur ou à cette adresse.',
    noRoom: 'Pas de jeu hors ligne\u00a0: cet appareil manque d’espace.',
    wrongFiles: 'Pas de jeu hors ligne\u00a0: le site n’a pas bien envoyé les fichiers du jeu.',
    noConnection:
      'Pas de jeu hors ligne\u00a0: le téléchargement s’est interrompu. Il reprendra avec la connexion.',
    title: 'Hors ligne',
  },
  puzzleOutcome: {
    next: 'Énigme suivante',
    nextShort: 'Suivante',
    toResult: 'Suite\u00a0: votre résultat',
    solved: 'Résolue\u00a0!',
    finished: 'Grille vidée, après une erreur.',
    missed: 'Celle-ci compte comme une erreur. Terminez-la, ou passez à la suite.',
    livesLeft: (lives) => `Il vous reste ${counted(lives, 'vie', 'vies')}.`,
    lastLife: 'C’était votre dernière vie.',
  },
  futures: {
    tryAgain: 'Réessayer',
    odd: (family) => `Il y a un nombre impair ${family}\u00a0: il en restera toujours un.`,
    yours: 'Votre coup',
    better: 'Meilleur coup',
    watch: 'Voir',
    pause: 'Pause',
    again: 'Revoir',
    step: 'Avancer',
    roundEdge: 'par le bord',
    linkWraps: (own, partner) => `de ★${own} à ${partner}, par le bord`,
    starred: (cell) => `L’étoile est sur ${cell}.`,
    took: (own, partner) => `Votre paire prend le ${partner} qui pouvait aller au ★${own}.`,
    fell: (own, partner) => `Votre paire fait tomber le ★${own}, qui manque son ${partner}.`,
    partnerFell: (own, partner) =>
      `Votre paire fait tomber le ${partner}, et le ★${own} le manque.`,
    pairLoses: 'Après cette paire, la grille ne peut plus être vidée.',
    addLoses: 'Après votre ajout ici, la grille ne peut plus être vidée.',
    playedOn: 'Vous continuez.',
    tried: 'La partie pourrait continuer ainsi.',
    left: (own) => `Plus aucune paire, et le ★${own} reste coincé.`,
    willBeLeft: (own) => `Un essai laisse le ★${own}.`,
    crossed: 'Les deux dernières paires se bloquent.',
    deadEnd: 'Plus aucune paire, et ces chiffres restent coincés.',
    pairs: (own, partner) => `Associez le ★${own} à ce ${partner}.`,
    then: 'Puis cette paire.',
    pairSaves: 'Cette paire aurait sauvé la grille.',
    addSaves: 'Un ajout ici aurait sauvé la grille.',
    saved: 'D’ici, la grille peut être vidée.',
    youTook: (first, second) => `vous avez pris ${first} et ${second}`,
    clearsWay: (own, partner) =>
      `D’abord cette paire, pour dégager la voie du ★${own} au ${partner}.`,
    linesUp: (own, partner) =>
      `Commencez par cette paire\u00a0: le ★${own} et le ${partner} s’aligneront.`,
    tooSoon: (fallen, other) =>
      `Votre paire fait tomber le ${fallen} trop tôt, avant qu’il rejoigne le ${other}.`,
    settles: (own) => `Le ★${own} est pris dans cette paire.`,
    cutOff: (own, partner) => `À la fin, le ★${own} ne peut pas atteindre le ${partner}.`,
  },
  ideas: {
    names: {
      wrongPartner: 'Mauvais partenaire',
      mindTheFall: 'Gare à la chute',
    },
    more: 'Trois autres du genre',
    costsMore: (idea, count, all) =>
      `«\u00a0${idea}\u00a0» vous coûte le plus\u00a0: ${n(count)} de vos ${n(all)} dernières défaites.`,
    costAlike: (first, second) =>
      `«\u00a0${first}\u00a0» et «\u00a0${second}\u00a0» vous coûtent autant.`,
  },
  chain: {
    longest: 'Plus longue chaîne',
    of: (links) => `Chaîne de ${n(links)}`,
    best: 'Votre plus longue chaîne\u00a0!',
    chart: 'Plus longue chaîne, victoire par victoire',
  },
};
