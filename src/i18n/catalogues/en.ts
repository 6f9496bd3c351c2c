/** All the wording, in English. Every other catalogue has this one's types. See docs/languages.md. */
import type { RefusalWording } from '../../rules/refusal.ts';
import { formatDate, formatNumber as n, plural } from '../format.ts';

const numbersLeft = (left: number): string =>
  plural(left, { one: '# number left', other: '# numbers left' });
const pairs = (count: number): string => plural(count, { one: '# pair', other: '# pairs' });

export const catalogue = {
  page: {
    title: 'Number Match',
    description: 'A calm number puzzle that works offline. Every deal can be won.',
  },
  title: 'Number Match',
  changeMode: 'Change mode:',
  score: 'Score',
  moves: 'Moves',
  best: 'Best',
  rating: 'Rating',
  lives: 'Lives',
  solved: 'Solved',
  /** Before the digits that have left the board altogether. */
  gone: 'Gone from the board:',
  withHelp: 'with help',
  /** How many numbers are on the board. */
  left: (count: number) => `${n(count)} left`,
  undo: 'Undo',
  restart: 'Restart',
  hint: 'Hint',
  add: 'Add',
  /** The whole name of the Add button. */
  addsLeft: (count: number) => `Add, ${count} left`,
  addsUnlimited: 'No limit',
  share: 'Share',
  sound: 'Sound',
  help: 'How to play',
  play: 'Play',
  install: 'Install',
  titles: {
    learn: 'Learn',
    review: 'Review',
    settings: 'Settings',
    level: 'Levels',
    date: 'Calendar',
  },
  dailyWaits: 'Today’s Daily is waiting',
  close: 'Close',
  cancel: 'Cancel',
  done: 'Done',
  back: 'Back',
  loading: 'Loading…',
  /** Makes a sentence of a name or a few words. */
  sentence: (words: string) => `${words}.`,

  welcome: {
    rule: 'Pair numbers that are equal or make 10. A pair needs a clear path, with no number in between.',
    promise: 'Every deal can be won.',
    /** Under the pictures of the two main games. */
    games: { classic: 'Numbers fall', lines: 'Add more numbers' },
    playedBefore: 'Played before?',

    /** Read out before "Played before?", as only one button's name may begin with "Play". */
    bringProgress: 'Bring your progress:',
  },

  modes: {
    names: {
      classic: 'Classic',
      daily: 'Daily',
      'daily-lines': 'Daily Lines',
      ladder: 'Ladder',
      survival: 'Survival',
      endgames: 'Endgames',
      ten: 'Ten',
      lines: 'Lines',
      paper: '1 to 19',
    },
    tips: {
      classic: 'Pair equal numbers, or two that make 10.',
      daily: 'Numbers fall into the gaps. Everyone gets the same board.',
      'daily-lines': 'The same board for everyone. Adds that you do not use earn points.',
      ladder: 'Clear the board without a wrong move.',
      survival: 'Clear the board. A wrong move costs a life.',
      endgames: 'Only one first move wins. Find it.',
      ten: 'Pair neighbours that make exactly 10. No diagonals.',
      lines: 'When you are stuck, press Add for more numbers.',
      paper: 'No diagonals. Clear it in as few pairs as you can.',
    },
  },

  places: {
    level: (level: number) => `Level ${level}`,
    stage: (number: number) => `Stage ${n(number)}`,
    worth: (times: number) => `points ×${n(times)}`,
    puzzle: (number: number) => `Puzzle ${n(number)}`,
    sharedRun: 'Shared run',
    shared: 'Shared board',
    own: 'Practice position',
    within: (mode: string, puzzle: string) => `${mode}, ${puzzle}`,
  },

  board: {
    name: 'Board',
    cell: (value: number, row: number, column: number) => `${value}, row ${row}, column ${column}`,
    emptyCell: (row: number, column: number) => `empty, row ${row}, column ${column}`,
    marks: {
      selected: 'selected',
      reachable: 'reachable',
      hint: 'hint',
      played: 'played',
      blocked: 'blocked',
      followed: 'followed',
    },
  },

  /** For a screen reader. */
  announce: {
    matched: (first: number, second: number) => `Matched ${first} and ${second}.`,
    added: (count: number) => plural(count, { one: 'Added # number.', other: 'Added # numbers.' }),
    selected: (value: number, row: number, column: number) =>
      `Selected ${value}, row ${row}, column ${column}.`,
    points: (points: number) => plural(points, { one: '# point.', other: '# points.' }),
    rows: (count: number) => plural(count, { one: 'Row cleared.', other: '# rows cleared.' }),
    /** A digit has left the board altogether. */
    gone: (digit: number) => `No ${digit}s are left.`,
    deselected: 'Nothing selected.',
    undone: 'Undone.',
    standing: (score: number, left: number) => `Score ${n(score)}, ${numbersLeft(left)}.`,
    pair: (firstCell: string, secondCell: string) => `${firstCell} and ${secondCell}.`,
  },

  notices: {
    restarted: 'Board restarted.',
    displaced: 'Your last game is put aside.',
    bringBack: 'Bring back last game',
    won: 'Board cleared.',
    lost: {
      classic: 'Out of moves.',
      ten: 'Deadlock.',
      lines: 'Out of moves.',
      paper: 'Out of moves.',
    },
    showResult: 'Show result',
    stuck: 'No pairs left. Add more numbers.',
    noAddsLeft: 'No Adds left on this board.',
    pairRemains: 'There is still a pair to find before you can add.',
    boardFull: (cells: number) =>
      `There is no room to add: the board would pass ${n(cells)} cells.`,
    updateReady: 'A new version is ready.',
    update: 'Update',
    updateWaits: 'The update will finish as soon as your game is saved.',
    dealt: 'This is a new game.',
    mayBeErased:
      'Safari may erase your progress after seven days away, unless you install the game.',
    ownHelped: 'You had help here, so this position will come back.',
  },

  ending: {
    won: 'Board cleared',
    lost: {
      classic: 'Out of moves',
      ten: 'Deadlock',
      lines: 'Out of moves',
      paper: 'Out of moves',
    },
    clean: 'A clean win, with no help.',
    assisted: 'An assisted win: you had help on this board.',
    wins: (won: number) => plural(won, { one: 'First win', other: '# wins' }),
    onTry: (tries: number) => `Cleared on try ${n(tries)}`,
    chapter: (chapter: number, solved: number, levels: number) =>
      `${solved} of ${levels} solved in chapter ${chapter}`,
    chapterDone: (chapter: number) => `Chapter ${chapter} complete`,
    stuck: (left: number) => `${numbersLeft(left)}, but no pair that you can take.`,
    par: (used: number, par: number) =>
      `${pairs(used)} used. The fewest known for the full game is ${par}.`,
    uncounted: 'Just for fun: a shared board leaves your records as they are.',
    newGame: 'New Game',
    inMode: (mode: string) => `in ${mode}`,
    findWin: 'Find the win',
    comeback: 'A comeback! You found the win that got away.',
    ownSolved: 'This time you solved it, with no help.',
    ownReturns: 'This position will come back, until you solve it at the first try.',
    nextPosition: 'Next position',
    nextBoard: 'Next board',
    next: { level: 'Next level', date: 'Today’s board' },
    neverWinnable: 'This board could not be won, whatever you played.',
    inARow: (wins: number) => plural(wins, { one: '# win in a row', other: '# wins in a row' }),
    firstClean: 'Your first win without help',
    escapeAt: (move: number, pairs: number) =>
      `At move ${n(move)}, only one pair out of ${n(pairs)} would do, and you found it.`,
    allLevels: 'Every level is solved!',
    lastLevel: 'That was the last level',
    comebackHinted: 'A comeback, with the coach’s help.',
    forFun: 'You had already cleared this day. Your first result stands.',
    lostAt: (move: number) => `Move ${n(move)} lost the game.`,
    addLostAt: (move: number) => `The Add after move ${n(move)} lost the game.`,
    traps: (count: number) =>
      plural(count, { one: 'You got past # trap.', other: 'You got past # traps.' }),
    try: (tries: number) => `Try ${n(tries)}`,
  },

  /** A run is a series of boards with one score, in Lines or Survival. */
  runs: {
    over: 'Run over',
    newBest: 'New best!',
    topFive: 'Your top five',
    boardBonus: 'Clearing the board',
    addsBonus: (adds: number) => plural(adds, { one: '# unused Add', other: '# unused Adds' }),
    fewerAdds: (adds: number) =>
      plural(adds, { one: 'This stage has only # Add.', other: 'This stage has only # Adds.' }),
    solved: (count: number) => plural(count, { one: '# puzzle solved', other: '# puzzles solved' }),
    misses: 'Go over your misses',
    played: 'Runs',
    knownBoards: 'You have played these boards before, so this run counts as one with help.',
    goesOn: 'The run goes on, with help. Your earlier result is kept too.',
  },

  ladder: {
    /** From the lowest. */
    ranks: ['Beginner', 'Learner', 'Solver', 'Expert', 'Master', 'Grandmaster'],
    up: (points: number) => `Your rating goes up by ${n(points)}.`,
    down: (points: number) => `Your rating goes down by ${n(points)}.`,
    newRank: (rank: string) => `New rank: ${rank}!`,
    nextRank: (rank: string, rating: number) => `Next rank: ${rank}, at ${n(rating)}.`,
    highest: 'Highest',
    curve: 'Your rating, puzzle by puzzle',
    invitation:
      'You are winning most of your games. Ladder has puzzles that get harder as you improve.',
    tryIt: 'Try Ladder',
    repeat: 'This puzzle has been rated already, so playing it again changes nothing.',
    placing: 'Your rating is finding its level.',

    /** In small print on the Hint button. */
    hintMisses: 'counts as a miss',
    source: 'Ratings come from computer programs, not from other people.',
  },

  /** A result that came in a friend's link. It is only their word. */
  challenge: {
    toBeat: 'To beat',
    you: 'You',
    bestTry: 'Your best try',
    friend: 'Your friend says',
    clearedOnTry: (tries: number) => `cleared on try ${n(tries)}`,
    outcomes: { ahead: 'You are ahead!', level: 'It is a tie.', behind: 'Your friend is ahead.' },
    sendBack: 'send your result back',
    greeting: 'A friend has sent you a challenge.',
    named: {
      greeting: (name: string) => `${name} has sent you a challenge.`,
      behind: (name: string) => `${name} is ahead.`,
      won: (name: string) => `${name} won this one.`,
    },
    youWon: 'You won this one!',
    friendWon: 'Your friend won this one.',

    /** The challenges that the player has won, and then those that a friend has. */
    tally: (mine: number, theirs: number) => `${n(mine)} to ${n(theirs)}`,
    against: (name: string, tally: string) => `You and ${name}: ${tally}`,
    rematch: 'Rematch',
    newBoards: 'on new boards',
    cleared: 'cleared',
    waiting: 'A challenge is waiting',
    unsent: 'Send your result',
    friends: 'Friends',
    forget: 'Forget',
    reallyForget: 'Yes, forget',
    namePrompt: 'Your name, for sharing (optional)',
    playFirst: 'Play, and then send your friend your result.',
  },

  sharing: {
    stage: (stage: number, score: number) =>
      `I reached stage ${n(stage)}, with a score of ${n(score)}.`,
    score: (score: number, adds: number) => `Score: ${n(score)}. Adds used: ${n(adds)}.`,
    helped: 'I used hints or other help.',
    dare: 'Can you beat that?',
    dailyWon: (tries: number) => `Cleared on try ${n(tries)}, without help.`,
    dailyWonWithHelp: (tries: number) => `Cleared on try ${n(tries)}, with help.`,
    dailyLost: (tries: number, left: number) =>
      `Try ${n(tries)}: ${numbersLeft(left)}. Can you clear it?`,
    board: (place: string) => `Number Match: ${place}. Can you clear this board?`,
    won: (place: string, used: number) =>
      `Number Match: ${place}. Cleared in ${pairs(used)}, without help. Your turn:`,
    wonWithHelp: (place: string, used: number) =>
      `Number Match: ${place}. Cleared in ${pairs(used)}, with help. Your turn:`,
    lost: (place: string, left: number) =>
      `Number Match: ${place}. I got stuck with ${numbersLeft(left)}. Can you clear it?`,
    copied: 'Link copied to the clipboard.',
    copyByHand: (url: string) => `Copy this link: ${url}`,
    reply: (mine: string, theirs: string) => `Me: ${mine}. You: ${theirs}.`,
  },

  /** Each names the cause, and says what is safe. */
  faults: {
    dismiss: 'Dismiss',
    retry: 'Try again',
    reload: 'Reload',
    reloadMayHelp: 'A reload may help, and will keep your game.',
    linkNotOpened: 'That link was not opened.',
    ownGameKept: 'Your own game is still here.',
    damaged: {
      game: (mode: string) => `A saved ${mode} game was damaged.`,
      part: (part: string) => `This part of your progress was damaged: ${part}.`,
    },
    setAside: 'It has been set aside, and everything else is safe.',
    notSaving: 'Progress is not being saved: storage is full or not answering. You can play on.',
    newerFormat:
      'A newer version of Number Match saved data here. It is left untouched, so some progress is not being saved until you update.',
    solverFailed:
      'The coach could not run, so there is no hint or review just now. You can play on.',
    loadFailed: 'Part of the game could not be loaded. Check the connection.',
    resultDropped:
      'The result to beat in that link could not be read, so the game opened without it.',
  },

  home: {
    blurbs: {
      classic: 'Clear a full board as it falls.',
      ladder: 'Puzzles that keep pace with you.',
      survival: 'Three lives. How far can you go?',
      endgames: 'Find the one move that wins.',
      ten: 'Neighbours make 10.',
      lines: 'Match, then add more.',
      paper: 'The pen-and-paper original.',
    },
    title: 'Modes',
    solved: (solved: number, count: number) => `${solved} of ${count} solved`,
    today: {
      waiting: 'Not played yet',
      tried: 'Tried today',
      cleared: 'Cleared today',
      yesterday: 'Finish yesterday’s board',
    },
    underWay: 'Game in progress',
    best: (best: number) => `Best ${n(best)}`,
    allModes: 'All modes',
    doors: {
      today: 'Today',
      puzzles: 'Puzzles',
    },
    puzzlesBlurb: 'Small boards, few moves.',
    more: 'More',
    furthest: (stage: number) => `Furthest: stage ${n(stage)}`,
    streak: (days: number) => plural(days, { one: '# day in a row', other: '# days in a row' }),
  },

  keys: { arrows: 'Arrows', move: 'Move', space: 'Space', pick: 'Pick' },

  rules: {
    equalOrTen: [
      'Equal, or making 10',
      'Pick two such numbers to clear them. The aim is an empty board.',
    ],
    lines: ['In any straight line', 'Row, column or diagonal, across empty cells.'],
    wrap: ['Round the edge, too', 'The last number of a row reaches the first of the next.'],
    fall: [
      'Numbers fall',
      'Numbers drop into the gaps below them, so the order you play in matters.',
    ],
    oneWay: ['Only one right start', 'You can take several pairs, but only one first move wins.'],
    ten: ['Making exactly 10', 'Pick two such numbers to clear them. The aim is an empty board.'],
    edges: ['Sharing an edge', 'Side by side, or one above the other, with no gap. Nothing moves.'],
    strand: [
      'Leave no number alone',
      'Some pairs take another number’s only partner. Start with a number that has just one.',
    ],
    noDiagonals: ['Row or column', 'Across empty cells, but never diagonally.'],
    addFive: [
      'Stuck? Press Add',
      'The numbers still on the board are written again at the end. You have up to five Adds a board.',
    ],
    addStuck: [
      'Add, when stuck',
      'The numbers still on the board are written again at the end. Use as few pairs as you can.',
    ],
    points: [
      'Points',
      '1 for a pair, or 4 if it crosses empty cells. 10 for clearing a row, and 150 for the board.',
    ],
    stages: [
      'Stages',
      'Each board is harder than the last, and worth more: stage 3 pays triple. Every unused Add earns a bonus.',
    ],
    rated: [
      'Your rating',
      'Clear the board with no losing move and no hint, and your rating rises. Otherwise it falls.',
    ],
    threeLives: ['Three lives', 'The puzzles keep getting harder. Each losing move costs a life.'],
    chains: ['Chains', 'Take a pair that your last move made possible, and your chain grows.'],
  } satisfies Record<string, [title: string, detail: string]>,

  learn: {
    basics: 'The rules',
    habits: 'Three habits that win',
    otherModes: 'Other modes',
    step: (step: number, steps: number) => `Lesson ${step} of ${steps}`,
    done: (lesson: string) => `${lesson}, done`,
    next: 'Next lesson',
    skip: 'Skip lesson',
    onward: 'Good. Now clear the rest.',
    /** After a losing move. */
    tips: { side: 'Try the pair furthest left.', open: 'Another pair leaves you more choices.' },
    refused: {
      classic: {
        values: (first: number, second: number) =>
          `${first} and ${second} are not equal, and do not make 10.`,
        path: (first: number, second: number) =>
          `${first} and ${second} match, but they cannot reach each other.`,
      },
      ten: {
        values: (first: number, second: number) => `${first} and ${second} do not make 10.`,
        path: (first: number, second: number) =>
          `${first} and ${second} make 10, but are not side by side or one above the other.`,
      },
    },
    checking: 'Let’s see…',
    ideas: 'Two ways to lose',
  },

  lessons: {
    match: [
      'Equal or ten',
      'Pick two numbers that are equal, or two that make 10.',
      'Cleared! An empty board is a win.',
    ],
    reach: [
      'Across gaps',
      'A pair can reach along a diagonal, and across empty cells.',
      'Any straight line works, as long as no number is in the way.',
    ],
    wrap: [
      'Round the edge',
      'The last number of a row reaches the first number of the next row.',
      'These pairs are easy to miss. Look for one when you seem stuck.',
    ],
    fall: [
      'Falling',
      'Take a pair, and the numbers above it fall. New pairs appear.',
      'Those are all the rules. The order that you play in decides the game.',
    ],
    side: [
      'Clear from one side',
      'You can take four pairs, and only one wins. Which keeps the numbers together?',
      'Clear from one side, and the numbers that are left stay close together.',
    ],
    open: [
      'Keep pairs open',
      'Only one pair wins. Which leaves you the most pairs to choose from?',
      'Near the end, take the pair that leaves you the most pairs to choose from.',
    ],
    knots: [
      'Look for knots',
      'One pair is a trap: it leaves two pairs blocking each other. Take a safe one.',
      'Before you take a pair, picture what falls, and what it will block.',
    ],
    ten: [
      'Ten',
      'Pair neighbours that make 10, with no diagonals. Leave none without a partner.',
      'Start with a number that has only one partner.',
    ],
    lines: [
      'Lines',
      'Nothing falls here. With no pair left, press Add: the numbers are written again.',
      'You have only a few Adds. Clear the board, and the next stage begins.',
    ],
    plenty: [
      'Leave plenty of pairs',
      'No Adds are left. Which pair leaves you the most pairs to take next?',
      'In Lines, take the pair that leaves the most pairs, and your runs will last much longer.',
    ],
    paper: [
      '1 to 19',
      'No diagonals here. With no pair left, press Add: the numbers are written again.',
      'Add as often as you need. The fewer pairs you use, the better.',
    ],
    wrongPartner: [
      'Wrong partner',
      'One number can pair in two ways. Which leaves no other number stuck?',
      'Before you take a number, ask whether another one needs it more.',
    ],
    mindTheFall: [
      'Mind the fall',
      'One pair drops a number away from its partner. Take the other first.',
      'Take a high pair before you take away what holds it up.',
    ],
  } satisfies Record<string, [title: string, task: string, moral: string]>,

  /** The digits that match each other, named by the lowest. */
  family: (family: number) => (family === 5 ? '5s' : `${family}s and ${10 - family}s`),

  coach: {
    thinking: 'Thinking…',
    verdicts: {
      winnable: 'This board can still be cleared.',
      lost: 'This board can no longer be cleared.',
      unknown: 'The coach is not sure about this board.',
    },
    goBack: (moves: number) => plural(moves, { one: 'Go back # move', other: 'Go back # moves' }),
    showWhy: 'Show why',
    findOne: (winning: number, legal: number) =>
      plural(winning, {
        one: `# of these ${n(legal)} pairs wins. Find it.`,
        other: `# of these ${n(legal)} pairs win. Find one.`,
      }),
    findAWay: 'This board can still be won. Find a way.',
    found: 'That one wins. Now clear the board.',
  },

  /** Why a hint marks the move that it does. */
  reasons: {
    pair: 'Try this pair.',
    add: 'Press Add.',
    merelyLegal: 'You can take this pair, but it may not be the best.',
    clears: 'This is the last pair.',
    onlyMove: 'This is the only move.',
    onlyWinner: (moves: number) => `There are ${n(moves)} choices, and only this one wins.`,
    packed: 'Clearing from the left keeps the numbers close together.',
    keepsOpen: (open: number) =>
      plural(open, {
        one: 'This leaves you a pair to take next.',
        other: 'This leaves you # pairs to choose from.',
      }),
    forced: (value: number, row: number, column: number) =>
      `The ${value} in row ${row}, column ${column} has only one partner left.`,
    oddFamily: (family: string) =>
      `Press Add: one of the ${family} would be left without a partner.`,
    noPair: 'No pair is left, so press Add.',
    closesRow: 'This pair clears a row.',
    fewestFound: (left: number) =>
      `The coach’s best try starts this way, and ends with ${numbersLeft(left)}.`,
  },

  review: {
    timeline: 'Timeline',
    earlier: 'Previous move',
    later: 'Next move',
    replay: 'Replay this deal',
    verdicts: { winnable: 'can be won', lost: 'cannot be won', unknown: 'not sure' },
    turningPoint: 'the losing move',
    trap: 'a trap',
    step: (move: number, moves: number, standing: string) =>
      `Move ${n(move)} of ${n(moves)}: ${standing}`,
    after: (move: number, moves: number, standing: string) =>
      `After move ${n(move)} of ${n(moves)}: ${standing}`,
    end: (standing: string) => `The end: ${standing}`,
    standings: {
      winnable: 'The board can still be cleared here.',
      lost: 'The board can no longer be cleared here.',
      unknown: 'The coach is not sure about this board.',
    },
    lastSure: 'The coach is not sure what this move leads to.',
    pairsWin: (count: number) => `Pairs that win here, marked with dashes: ${n(count)}.`,
    pairsLose: (count: number) => `Pairs that lose here, marked with a double edge: ${n(count)}.`,
  },

  puzzles: {
    states: {
      clean: (puzzle: string) => `${puzzle}, cleared without help`,
      won: (puzzle: string) => `${puzzle}, cleared with help`,
      tried: (puzzle: string) => `${puzzle}, tried`,
    },
    chapter: (number: number) => `Chapter ${number}`,
    monthStanding: (cleared: number, days: number) => `${cleared} of ${days} days cleared`,
    monthComplete: (month: string) => `${month} is complete. Its picture is yours to keep.`,
    keepsake: (month: string) => `Keepsake for ${month}`,
    own: 'Your own',
    ownNote:
      'Moments from games that you could have won. Each comes back until you solve it at the first try.',
    position: (number: number) => `Position ${number}`,
    legend: { clean: 'No help', won: 'With help', tried: 'Tried' },
    earlierMonth: 'Previous month',
    laterMonth: 'Next month',
    uncovers: 'Each day that you clear uncovers a piece of the picture. Either board counts.',
    picture: (month: string) => `Picture for ${month}`,
    allDays: 'All',
    markEarned: (mark: string) => `${mark}: reached`,
    gallery: 'Your pictures',
    mode: 'Mode',
  },

  statistics: {
    title: 'Statistics',
    played: 'Played',
    won: 'Won',
    clean: 'Clean wins',
    comebacks: 'Comebacks',
    recentWins: 'Recent wins without help',
    advice: {
      side: 'Try clearing from one side. The last numbers then stay close together.',
      open: 'Near the end, try taking the pair that leaves you the most pairs.',
      knots: 'Before you take a pair, try picturing what will fall, and what it will block.',
    },
    learnHabit: 'Learn this habit',
    currentStreak: 'Current streak',
    longestStreak: 'Longest streak',
    chart: 'Numbers left at the end',
    left: 'Numbers left',
    games: 'Games',
    none: 'No finished games yet.',
    cleared: 'Boards cleared',

    /** Of days on which a Daily was cleared. */
    dayStreak: 'Days in a row',
  },

  settings: {
    names: {
      sound: 'Sound',
      musicVolume: 'Music',
      effectsVolume: 'Effects',
      haptics: 'Vibration',
      theme: 'Theme',
      language: 'Language',
      leftHanded: 'Left-handed layout',
      pureRandom: 'Pure random deals',
      relaxed: 'Relaxed play',
      shortcuts: 'Single-key shortcuts',
      plainBoard: 'Plain board',
      name: 'Your name',
    },
    groups: { look: 'Look', play: 'Playing', data: 'Your progress' },
    automatic: 'Automatic',
    themes: { system: 'System', light: 'Light', dark: 'Dark' },
    relaxed: 'Undo as many moves as you like. More than one in a row counts as help.',
    pureRandom: 'For Classic, from the next deal. About 94% of such boards cannot be cleared.',
    shortcuts:
      'U or Z for Undo, H for Hint, S for Sound, and ? for How to play. Ctrl+Z always undoes.',
    version: (version: string) => `Version ${version}`,
    installByMenu:
      'To install, look for Install or Add to Home Screen in the browser’s menu. Not every browser has it.',
    plainBoard: 'No picture behind the numbers.',
    name: 'It goes only into the challenges that you send.',
  },

  backup: {
    export: 'Export backup',
    exported: (file: string) => `Exported as ${file}.`,
    exporting: 'Exporting…',
    pressAgain: 'It is ready, but the browser has not taken it. Press the button again.',
    notExported: 'No backup was made.',
    incomplete: (parts: string) =>
      `This backup is incomplete, as storage could not be read. It may lack: ${parts}.`,
    parts: {
      games: 'saved games',
      results: 'statistics',
      best: 'best scores',
      settings: 'settings',
      last: 'where you left off',
      puzzles: 'your own positions',
      lessons: 'lessons done',
      friends: 'friends’ results',
    },
    import: 'Import backup',
    reading: 'Reading the file…',
    importing: 'Importing…',
    refused: 'That backup was not imported.',
    nothingNew: 'There is nothing new in this backup.',
    willChange: 'Importing will change:',
    settings: (names: string) => `Settings: ${names}`,
    bests: (count: number) =>
      plural(count, { one: '# improved best score', other: '# improved best scores' }),
    results: (count: number) =>
      plural(count, { one: '# new or better result', other: '# new or better results' }),
    game: (place: string) => `Saved game: ${place}`,
    ownPuzzles: (count: number) =>
      plural(count, { one: '# position of your own', other: '# positions of your own' }),
    lessons: (count: number) => plural(count, { one: '# lesson done', other: '# lessons done' }),
    manyGames: (count: number) => plural(count, { one: '# saved game', other: '# saved games' }),
    conflicts:
      'You have a game in progress here too. It is kept unless you replace it, and then you can still bring it back.',
    replace: (place: string) => `Replace ${place}`,
    mine: (moves: number, score: number) => `Here: moves ${n(moves)}, score ${n(score)}.`,
    theirs: (moves: number, score: number) =>
      `In the backup: moves ${n(moves)}, score ${n(score)}.`,
    confirm: 'Import',
    outcomes: {
      imported: 'The backup has been imported.',
      unchanged: 'Nothing has changed.',
      notSaved:
        'Not all of the backup could be saved: storage is full or not answering. Keep the file, and try again later.',
    },
    last: 'Where you left off',
    helped: (count: number) =>
      plural(count, {
        one: '# game will be marked as played with help',
        other: '# games will be marked as played with help',
      }),
    dropped: (count: number) => `Older entries that make way for these: ${n(count)}`,
    theirsEnded: 'There, the game has ended.',
    friends: (count: number) =>
      plural(count, { one: '# result against a friend', other: '# results against friends' }),
  },

  refusals: {
    boardCharacter: (character) =>
      `Its board has the character “${character}”, where only digits belong.`,
    boardEmpty: () => 'Its board has no numbers.',
    boardFloating: (row, column) =>
      `Its board has a floating number, with a gap below it, in row ${row}, column ${column}.`,
    boardRowLength: (row, length, columns) =>
      `Row ${row} of its board has ${plural(length, { one: '# cell', other: '# cells' })}, not ${columns}.`,
    boardTooTall: (rows, limit) => `Its board has ${n(rows)} rows, and the limit is ${n(limit)}.`,
    boardTooWide: (columns, limit) =>
      `Its board has ${n(columns)} columns, and the limit is ${limit}.`,
    linkTooLong: (limit) => `It is too long, at over ${n(limit)} characters.`,
    linkNoMode: () => 'It names no mode or board.',
    linkUnknownMode: (mode) => `There is no mode “${mode}”.`,
    linkMisplacedOption: (option) =>
      `The option “${option}” does not go with its mode or its other options.`,
    linkRepeatedOption: (option) => `It gives “${option}” twice, differently.`,
    linkAdds: (given, limit) => `Its count of Adds is “${given}”, and must be from 0 to ${limit}.`,
    linkLevel: (level, count) => `There is no level “${level}”, only 1 to ${count}.`,
    linkSeed: (seed, limit) =>
      `Its code for the run, “${seed}”, must be 1 to ${limit} letters and digits.`,
    linkImpossibleDate: (date) => `“${date}” is not a real date, written as year-month-day.`,
    linkFutureDate: (date) => `Its date, ${formatDate(date, 'long')}, is still in the future.`,
    illegalMove: (move) => `Move ${n(move)} breaks the rules.`,
    fileTooLarge: (megabytes) => `It is too large, at over ${megabytes} MB.`,
    fileEmpty: () => 'It is empty.',
    fileCutOff: () => 'It is cut off before its end.',
    fileNotBackup: () => 'It is not a Number Match backup.',
    fileNewer: () => 'It comes from a newer version of Number Match, so update this one first.',
    fileDamaged: (part) => `This part of it is damaged: ${part}.`,
    fileDamagedGame: (mode) => `A saved ${mode} game in it is damaged.`,
    fileUnreadable: () => 'The device would not let it be read.',
    storageUnread: () =>
      'Your progress on this device could not be read just now. Try again in a moment.',
    linkUnreadPart: (part) => `The part “${part}” could not be read.`,
    textDamaged: () => 'Its text is cut off or changed. Copy the whole of it again.',
  } satisfies RefusalWording,
  paste: {
    title: 'Paste',
    link: 'Paste a link',
    prompt: 'Paste a friend’s link or message, or the progress that you copied in Settings.',
    open: 'Open',
    nothingFound: 'There is no link to a game in that text, and no progress.',
    forApp: 'Is the game on your Home Screen? Copy this challenge, and choose Paste there.',
    copy: 'Copy',
    copied: 'Copied. In the other copy of the game, tap the home button, then Paste.',
  },
  transfer: {
    copy: 'Copy progress',
    send: 'Send progress',

    /** The first line of the text that is copied or sent. */
    heading: 'My Number Match progress. Copy this whole message, and choose Paste in the game.',
    tooLarge: 'Your progress is too large to copy or send. Use Export backup instead.',
  },
  installSteps: {
    copy: 'Copy your progress, to take it along.',
    share: 'Open the browser’s Share menu.',
    add: 'Choose Add to Home Screen.',
    paste: 'Open the game there, tap “Played before?”, and paste.',
  },
  offline: {
    ready: 'Ready to play offline.',
    downloading: 'Getting ready to play offline…',
    unsupported: 'Offline play is not possible in this browser, or at this address.',
    noRoom: 'Not ready to play offline: this device has too little free space.',
    wrongFiles: 'Not ready to play offline: the website did not send the game’s files correctly.',
    noConnection:
      'Not ready to play offline: the download broke off. It goes on when you are online.',
    title: 'Offline',
  },
  puzzleOutcome: {
    next: 'Next puzzle',
    /** Under the icon of a small button. */
    nextShort: 'Next',
    toResult: 'Next: your result',
    solved: 'Solved!',
    finished: 'Cleared, after a miss.',
    missed: 'This one is a miss. Finish it, or go on.',
    livesLeft: (lives: number) =>
      plural(lives, { one: 'You have # life left.', other: 'You have # lives left.' }),
    lastLife: 'That was your last life.',
  },
  futures: {
    tryAgain: 'Try again',
    odd: (family: string) => `There is an odd number of ${family}, so one is always left over.`,

    /** The two views of a loss. A star marks the number that they follow. */
    yours: 'Your move',
    better: 'Better move',
    watch: 'Watch',
    pause: 'Pause',
    again: 'See again',
    step: 'Step',
    roundEdge: 'round the edge',
    linkWraps: (own: number, partner: number) => `★${own} to ${partner}, round the edge`,
    starred: (cell: string) => `The star is on ${cell}.`,
    took: (own: number, partner: number) =>
      `Your pair takes the ${partner} that the ★${own} could have had.`,
    fell: (own: number, partner: number) =>
      `Your pair drops the ★${own}, so it misses its ${partner}.`,
    partnerFell: (own: number, partner: number) =>
      `Your pair drops the ${partner}, so the ★${own} misses it.`,
    pairLoses: 'After this pair, the board cannot be cleared.',
    addLoses: 'After your Add here, the board cannot be cleared.',
    playedOn: 'You play on.',
    tried: 'Play could go on like this.',
    left: (own: number) => `No pair is left, and the ★${own} is stuck.`,
    willBeLeft: (own: number) => `One try leaves the ★${own}.`,
    crossed: 'The last two pairs block each other.',
    deadEnd: 'No pair is left, and these numbers are stuck.',
    pairs: (own: number, partner: number) => `Pair the ★${own} with this ${partner}.`,
    then: 'Then this pair.',
    pairSaves: 'This pair would have saved the board.',
    addSaves: 'An Add here would have saved the board.',
    saved: 'From here, the board can be cleared.',
    youTook: (first: number, second: number) => `you took ${first} and ${second}`,
    clearsWay: (own: number, partner: number) =>
      `First this pair, to clear the way from the ★${own} to the ${partner}.`,
    linesUp: (own: number, partner: number) =>
      `Start with this pair, and the ★${own} and the ${partner} will line up.`,
    tooSoon: (fallen: string, other: string) =>
      `Your pair drops the ${fallen} too soon, before it can meet the ${other}.`,
    settles: (own: number) => `The ★${own} is used up in this pair.`,
    cutOff: (own: number, partner: number) =>
      `In the end, the ★${own} cannot reach the ${partner}.`,
  },
  ideas: {
    names: {
      wrongPartner: 'Wrong partner',
      mindTheFall: 'Mind the fall',
    },
    more: 'Three more like this',
    costsMore: (idea: string, count: number, all: number) =>
      `“${idea}” costs you more: ${n(count)} of your last ${n(all)} losses.`,
    costAlike: (first: string, second: string) =>
      `“${first}” and “${second}” cost you equally often.`,
  },
  chain: {
    longest: 'Longest chain',
    of: (links: number) => `Chain of ${n(links)}`,
    best: 'Your longest chain yet!',
    chart: 'Longest chain, win by win',
  },
};

export type Catalogue = typeof catalogue;
