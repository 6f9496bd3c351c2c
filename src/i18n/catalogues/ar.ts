/**
 * Modern Standard Arabic, with digits 0 to 9. Model-translated. See docs/languages.md.
 * The board is not mirrored, so its sides are named as left and right, never as first and last,
 * and a column's number says that it counts from the left.
 *
 * Glossary:
 * - pair: زوج
 * - move: حركة
 * - diagonal: خط مائل
 * - family: عائلة
 * - knot: عقدة
 * - trap: فخ
 * - habit: حيلة
 * - clean win: فوز دون مساعدة
 * - lost, of a board: الفوز غير ممكن
 * - comeback: قلب النتيجة
 * - keepsake: تذكار
 * - picture: صورة
 * - puzzle: لغز
 * - run: جولة
 * - stage: مرحلة
 * - rating: تصنيف
 * - rank: رتبة
 * - life: فرصة
 * - miss: خطأ
 * - challenge: التحدي
 * - Add: إضافة
 * - Classic: كلاسيكي
 * - Daily: يومي
 * - Endgames: النهايات
 * - Ten: عشرة
 * - Lines: السطور
 * - Daily Lines: سطور اليوم
 * - Ladder: السُّلَّم
 * - Survival: الصمود
 * - 1 to 19: من 1 إلى 19
 */
import { formatDate, formatNumber as n, plural } from '../format.ts';
import type { Catalogue } from './en.ts';

/** Zero takes the bare singular, as the hundreds do. */
const counted = (
  count: number,
  one: string,
  two: string,
  few: string,
  many: string,
  other: string,
): string => plural(count, { zero: other, one, two, few, many, other });
/** In the nominative. */
const numbers = (count: number): string =>
  counted(count, 'رقم واحد', 'رقمان', '# أرقام', '# رقمًا', '# رقم');
/** In the genitive. */
const ofPairs = (count: number): string =>
  counted(count, 'زوج واحد', 'زوجين', '# أزواج', '# زوجًا', '# زوج');
/** Keeps text that may read from the left, such as a file's name, in its own order. */
const quoted = (text: string): string => `«\u2068${text}\u2069»`;

export const catalogue: Catalogue = {
  page: {
    title: 'Number Match – لغز الأرقام',
    description: 'لغز أرقام هادئ يعمل دون إنترنت. كل لوحة يمكن الفوز بها.',
  },
  title: 'Number Match',
  changeMode: 'تغيير النمط:',
  score: 'النقاط',
  moves: 'الحركات',
  best: 'الأفضل',
  rating: 'التصنيف',
  lives: 'الفرص',
  solved: 'المحلولة',
  gone: 'أرقام لم تعد على اللوحة:',
  withHelp: 'بمساعدة',
  left: (count) => `بقي ${n(count)}`,
  undo: 'تراجع',
  restart: 'من جديد',
  hint: 'تلميح',
  add: 'إضافة',
  addsLeft: (count) => `إضافة، المتبقي: ${count}`,
  addsUnlimited: 'بلا حد',
  share: 'مشاركة',
  sound: 'الصوت',
  help: 'طريقة اللعب',
  play: 'العب',
  install: 'تثبيت',
  titles: {
    learn: 'تعلّم',
    review: 'تحليل',
    settings: 'الإعدادات',
    level: 'المستويات',
    date: 'التقويم',
  },
  dailyWaits: 'اللغز اليومي بانتظارك',
  close: 'إغلاق',
  cancel: 'إلغاء',
  done: 'تم',
  back: 'رجوع',
  loading: 'جارٍ التحميل…',
  sentence: (words) => `${words}.`,

  welcome: {
    rule: 'طابق رقمين متساويين أو مجموعهما 10، بشرط ألا يفصل بينهما رقم آخر.',
    promise: 'كل لوحة يمكن الفوز بها.',
    games: { classic: 'أرقام تسقط', lines: 'أرقام تُضاف' },
    playedBefore: 'هل لعبت من قبل؟',
    bringProgress: 'انقل تقدمك:',
  },

  modes: {
    names: {
      classic: 'كلاسيكي',
      daily: 'يومي',
      'daily-lines': 'سطور اليوم',
      ladder: 'السُّلَّم',
      survival: 'الصمود',
      endgames: 'النهايات',
      ten: 'عشرة',
      lines: 'السطور',
      paper: 'من 1 إلى 19',
    },
    tips: {
      classic: 'طابق رقمين متساويين أو مجموعهما 10.',
      daily: 'تسقط الأرقام في الفراغات. اللوحة واحدة للجميع.',
      'daily-lines': 'لوحة واحدة للجميع. كل إضافة توفّرها تكسبك نقاطًا.',
      ladder: 'أفرغ اللوحة دون أي حركة خاطئة.',
      survival: 'أفرغ اللوحة. الحركة الخاطئة تكلّفك فرصة.',
      endgames: 'حركة أولى واحدة فقط تقود إلى الفوز. اعثر عليها.',
      ten: 'طابق رقمين متجاورين أفقيًا أو عموديًا مجموعهما 10 بالضبط.',
      lines: 'إذا لم تجد زوجًا، فاضغط «إضافة» لمزيد من الأرقام.',
      paper: 'أفقيًا أو عموديًا فقط. أفرغ اللوحة بأقل عدد ممكن من الأزواج.',
    },
  },

  places: {
    level: (level) => `المستوى ${level}`,
    stage: (number) => `المرحلة ${n(number)}`,
    worth: (times) => `النقاط ×${n(times)}`,
    puzzle: (number) => `اللغز ${n(number)}`,
    sharedRun: 'جولة مشارَكة',
    shared: 'لوحة مشارَكة',
    own: 'وضعية تدريب',
    within: (mode, puzzle) => `${mode}، ${puzzle}`,
  },

  board: {
    name: 'اللوحة',
    cell: (value, row, column) => `${value}، الصف ${row}، العمود ${column} من اليسار`,
    emptyCell: (row, column) => `فارغة، الصف ${row}، العمود ${column} من اليسار`,
    marks: {
      selected: 'محدد',
      reachable: 'في المتناول',
      hint: 'تلميح',
      played: 'لُعب',
      blocked: 'محجوب',
      followed: 'متابَع',
    },
  },

  announce: {
    matched: (first, second) => `تمت مطابقة ${first} و${second}.`,
    added: (count) => `أُضيف ${numbers(count)}.`,
    selected: (value, row, column) => `تم تحديد ${value}، الصف ${row}، العمود ${column} من اليسار.`,
    points: (points) => `${counted(points, 'نقطة واحدة', 'نقطتان', '# نقاط', '# نقطة', '# نقطة')}.`,
    rows: (count) => `أُزيل ${counted(count, 'صف واحد', 'صفان', '# صفوف', '# صفًا', '# صف')}.`,
    gone: (digit) => `لم يعد الرقم ${digit} على اللوحة.`,
    deselected: 'لا شيء محدد.',
    undone: 'تم التراجع.',
    standing: (score, left) => `النقاط ${n(score)}، وبقي ${numbers(left)}.`,
    pair: (firstCell, secondCell) => `${firstCell} مع ${secondCell}.`,
  },

  notices: {
    restarted: 'بدأت اللوحة من جديد.',
    displaced: 'وُضعت لعبتك السابقة جانبًا.',
    bringBack: 'استعادة آخر لعبة',
    won: 'أُفرغت اللوحة.',
    lost: {
      classic: 'لا حركات متاحة.',
      ten: 'طريق مسدود.',
      lines: 'لا حركات متاحة.',
      paper: 'لا حركات متاحة.',
    },
    showResult: 'عرض النتيجة',
    stuck: 'لم تبقَ أزواج. أضف أرقامًا.',
    noAddsLeft: 'لم تبقَ إضافات لهذه اللوحة.',
    pairRemains: 'ما زال هناك زوج عليك إيجاده قبل الإضافة.',
    boardFull: (cells) => `لا مكان للإضافة: سيتجاوز عدد خانات اللوحة ${n(cells)}.`,
    updateReady: 'إصدار جديد جاهز.',
    update: 'تحديث',
    updateWaits: 'سيكتمل التحديث فور حفظ لعبتك.',
    dealt: 'هذه لعبة جديدة.',
    mayBeErased: 'قد يمحو Safari تقدمك إذا غبت سبعة أيام، ما لم تثبّت اللعبة.',
    ownHelped: 'حصلت على مساعدة هنا، لذا ستعود هذه الوضعية.',
  },

  ending: {
    won: 'أُفرغت اللوحة',
    lost: {
      classic: 'لا حركات متاحة',
      ten: 'طريق مسدود',
      lines: 'لا حركات متاحة',
      paper: 'لا حركات متاحة',
    },
    clean: 'فزت دون أي مساعدة.',
    assisted: 'فزت ببعض المساعدة.',
    wins: (won) => counted(won, 'أول فوز', 'فوزان', '# انتصارات', '# فوزًا', '# فوز'),
    onTry: (tries) => `أُفرغت في المحاولة ${n(tries)}`,
    chapter: (chapter, solved, levels) => `تم حل ${solved} من ${levels} في الفصل ${chapter}`,
    chapterDone: (chapter) => `اكتمل الفصل ${chapter}`,
    stuck: (left) => `بقي ${numbers(left)}، ولا يوجد زوج يمكن إزالته.`,
    par: (used, par) => `الأزواج المستخدمة: ${n(used)}. أقل عدد معروف للعبة الكاملة هو ${par}.`,
    uncounted: 'للمتعة فقط: اللوحة المشارَكة لا تغيّر أرقامك القياسية.',
    newGame: 'لعبة جديدة',
    inMode: (mode) => `في نمط «${mode}»`,
    findWin: 'ابحث عن الحل',
    comeback: 'قلبت النتيجة! هذه المرة الفوز لك.',
    ownSolved: 'حللتها هذه المرة دون مساعدة.',
    ownReturns: 'ستعود هذه الوضعية إلى أن تحلّها من المحاولة الأولى.',
    nextPosition: 'الوضعية التالية',
    nextBoard: 'اللوحة التالية',
    next: { level: 'المستوى التالي', date: 'لوحة اليوم' },
    neverWinnable: 'لم يكن الفوز بهذه اللوحة ممكنًا مهما لعبت.',
    inARow: (wins) =>
      `${counted(wins, 'فوز واحد', 'فوزان', '# انتصارات', '# فوزًا', '# فوز')} على التوالي`,
    firstClean: 'أول فوز لك دون مساعدة',
    escapeAt: (move, pairs) =>
      `في الحركة ${n(move)} لم يكن يصلح إلا زوج واحد من أصل ${n(pairs)}، وقد وجدته.`,
    allLevels: 'حللت كل المستويات!',
    lastLevel: 'كان هذا المستوى الأخير',
    comebackHinted: 'قلبت النتيجة بمساعدة المدرب.',
    forFun: 'سبق أن أكملت هذا اليوم، وتبقى نتيجتك الأولى هي المعتمدة.',
    lostAt: (move) => `الحركة ${n(move)} سبّبت الخسارة.`,
    addLostAt: (move) => `الإضافة بعد الحركة ${n(move)} سببت الخسارة.`,
    traps: (count) => `تجاوزت ${counted(count, 'فخًا واحدًا', 'فخين', '# فخاخ', '# فخًا', '# فخ')}.`,
    try: (tries) => `المحاولة ${n(tries)}`,
  },

  runs: {
    over: 'انتهت الجولة',
    newBest: 'رقم قياسي جديد!',
    topFive: 'أفضل خمس نتائج لك',
    boardBonus: 'إفراغ اللوحة',
    addsBonus: (adds) =>
      `توفير ${counted(adds, 'إضافة واحدة', 'إضافتين', '# إضافات', '# إضافة', '# إضافة')}`,
    fewerAdds: (adds) =>
      `لك في هذه المرحلة ${counted(adds, 'إضافة واحدة', 'إضافتان', '# إضافات', '# إضافة', '# إضافة')} فقط.`,
    solved: (count) => `تم حل ${counted(count, 'لغز واحد', 'لغزين', '# ألغاز', '# لغزًا', '# لغز')}`,
    misses: 'راجع أخطاءك',
    played: 'الجولات',
    knownBoards: 'سبق أن لعبت هذه اللوحات، لذا تُحتسب هذه الجولة بمساعدة.',
    goesOn: 'تستمر الجولة بمساعدة، وتبقى نتيجتك السابقة محفوظة.',
  },

  ladder: {
    ranks: ['مبتدئ', 'متدرّب', 'ماهر', 'خبير', 'أستاذ', 'أستاذ كبير'],
    up: (points) => `ارتفع تصنيفك بمقدار ${n(points)}.`,
    down: (points) => `انخفض تصنيفك بمقدار ${n(points)}.`,
    newRank: (rank) => `رتبة جديدة: ${rank}!`,
    nextRank: (rank, rating) => `الرتبة التالية: ${rank}، عند ${n(rating)}.`,
    highest: 'الأعلى',
    curve: 'تصنيفك لغزًا بعد لغز',
    invitation: 'أنت تفوز في معظم ألعابك. في «السُّلَّم» تزداد الألغاز صعوبة كلما تحسّن مستواك.',
    tryIt: 'جرّب «السُّلَّم»',
    repeat: 'سبق احتساب هذا اللغز في تصنيفك، فلن تغيّر إعادته شيئًا.',
    placing: 'ما زال تصنيفك يبحث عن مستواه.',
    hintMisses: 'يُحتسب خطأ',
    source: 'التصنيف مبني على برامج حاسوب، لا على أشخاص آخرين.',
  },

  challenge: {
    toBeat: 'الهدف',
    you: 'أنت',
    bestTry: 'أفضل محاولاتك',
    friend: 'حسب قول صديقك',
    clearedOnTry: (tries) => `أُفرغت في المحاولة ${n(tries)}`,
    outcomes: { ahead: 'أنت في الصدارة!', level: 'تعادلتما.', behind: 'صديقك في الصدارة.' },
    sendBack: 'أرسل نتيجتك إلى صديقك',
    greeting: 'أرسل إليك صديق تحدّيًا.',
    named: {
      greeting: (name) => `وصلك تحدٍّ من ${name}.`,
      behind: (name) => `التقدم لصالح ${name}.`,
      won: (name) => `الفوز هذه المرة لصالح ${name}.`,
    },
    youWon: 'فزت هذه المرة!',
    friendWon: 'فاز صديقك هذه المرة.',
    tally: (mine, theirs) => `${n(mine)} مقابل ${n(theirs)}`,
    against: (name, tally) => `أنت و${name}: ${tally}`,
    rematch: 'تحدٍّ جديد',
    newBoards: 'على لوحات جديدة',
    cleared: 'ممسوحة',
    waiting: 'هناك تحدٍّ بانتظارك',
    unsent: 'أرسل نتيجتك',
    friends: 'الأصدقاء',
    forget: 'انسَ',
    reallyForget: 'نعم، انسَ',
    namePrompt: 'اسمك عند المشاركة (اختياري)',
    playFirst: 'العب ثم أرسل نتيجتك إلى صديقك.',
  },

  // Each begins in Arabic, as a messenger takes its direction from the first letter.
  sharing: {
    stage: (stage, score) => `وصلتُ إلى المرحلة ${n(stage)}، ومجموع نقاطي ${n(score)}.`,
    score: (score, adds) => `النقاط: ${n(score)}. الإضافات المستخدمة: ${n(adds)}.`,
    helped: 'استعنتُ بتلميحات أو بمساعدة أخرى.',
    dare: 'هل يمكنك التفوق عليّ؟',
    dailyWon: (tries) => `أفرغتُها في المحاولة ${n(tries)}، دون مساعدة.`,
    dailyWonWithHelp: (tries) => `أفرغتُها في المحاولة ${n(tries)}، بمساعدة.`,
    dailyLost: (tries, left) => `المحاولة ${n(tries)}: بقي ${numbers(left)}. هل يمكنك إفراغها؟`,
    board: (place) => `لعبة Number Match: ${place}. هل يمكنك إفراغ هذه اللوحة؟`,
    won: (place, used) =>
      `لعبة Number Match: ${place}. أفرغتُها بمطابقة ${ofPairs(used)}، دون مساعدة. دورك:`,
    wonWithHelp: (place, used) =>
      `لعبة Number Match: ${place}. أفرغتُها بمطابقة ${ofPairs(used)}، بمساعدة. دورك:`,
    lost: (place, left) =>
      `لعبة Number Match: ${place}. علقتُ وقد بقي ${numbers(left)}. هل يمكنك إفراغها؟`,
    copied: 'نُسخ الرابط إلى الحافظة.',
    copyByHand: (url) => `انسخ هذا الرابط: ${url}`,
    reply: (mine, theirs) => `أنا: ${mine}. أنت: ${theirs}.`,
  },

  faults: {
    dismiss: 'إخفاء',
    retry: 'إعادة المحاولة',
    reload: 'إعادة التحميل',
    reloadMayHelp: 'قد تفيد إعادة التحميل، ولن تفقد لعبتك.',
    linkNotOpened: 'لم يُفتح الرابط.',
    ownGameKept: 'لعبتك ما زالت هنا.',
    damaged: {
      game: (mode) => `تلف سجل لعبة محفوظة في نمط «${mode}».`,
      part: (part) => `تضرر هذا الجزء من تقدمك: ${part}.`,
    },
    setAside: 'تم عزله، وكل ما سواه سليم.',
    notSaving: 'لا يُحفظ تقدمك: مساحة التخزين ممتلئة أو لا تستجيب. يمكنك مواصلة اللعب.',
    newerFormat:
      'حفظ إصدار أحدث من Number Match بيانات هنا. ستبقى كما هي، لذا لن يُحفظ بعض تقدمك حتى تحدّث اللعبة.',
    solverFailed: 'تعذّر تشغيل المدرب، فلا تلميح ولا تحليل الآن. يمكنك مواصلة اللعب.',
    loadFailed: 'تعذّر تحميل جزء من اللعبة. تحقق من الاتصال.',
    resultDropped: 'تعذّرت قراءة النتيجة في هذا الرابط، ففُتحت اللعبة من دونها.',
  },

  home: {
    blurbs: {
      classic: 'أفرغ لوحة كاملة تتساقط أرقامها.',
      ladder: 'ألغاز تواكب مستواك.',
      survival: 'ثلاث فرص. إلى أين ستصل؟',
      endgames: 'اعثر على الحركة الفائزة الوحيدة.',
      ten: 'جاران مجموعهما 10.',
      lines: 'طابق، ثم أضف المزيد.',
      paper: 'لعبة الورقة والقلم الأصلية.',
    },
    title: 'الأنماط',
    solved: (solved, count) => `تم حل ${solved} من ${count}`,
    today: {
      waiting: 'لم تُلعب بعد',
      tried: 'جُرّبت اليوم',
      cleared: 'أُفرغت اليوم',
      yesterday: 'أكمل لوحة الأمس',
    },
    underWay: 'لعبة جارية',
    best: (best) => `الأفضل: ${n(best)}`,
    allModes: 'كل الأنماط',
    doors: {
      today: 'اليوم',
      puzzles: 'ألغاز',
    },
    puzzlesBlurb: 'لوحات صغيرة وحركات قليلة.',
    more: 'المزيد',
    furthest: (stage) => `الأبعد: المرحلة ${n(stage)}`,
    streak: (days) => `أيام متتالية: ${n(days)}`,
  },

  keys: { arrows: 'الأسهم', move: 'تنقّل', space: 'المسافة', pick: 'اختيار' },

  rules: {
    equalOrTen: ['متساويان أو مجموعهما 10', 'اختر رقمين كهذين لإزالتهما. الهدف لوحة فارغة.'],
    lines: ['على أي خط مستقيم', 'في صف أو عمود أو خط مائل، عبر الخانات الفارغة.'],
    wrap: [
      'وحول الحافة أيضًا',
      'الرقم في أقصى يمين الصف يصل إلى الرقم في أقصى يسار الصف الذي تحته.',
    ],
    fall: ['الأرقام تسقط', 'تنزل الأرقام إلى الفراغات التي تحتها، لذا فترتيب حركاتك مهم.'],
    oneWay: ['طريق واحد فقط', 'هناك عدة أزواج متاحة، لكن حركة أولى واحدة فقط تفوز.'],
    ten: ['مجموعهما 10 بالضبط', 'اختر رقمين كهذين لإزالتهما. الهدف لوحة فارغة.'],
    edges: ['جنبًا إلى جنب', 'أفقيًا أو عموديًا فقط، دون فراغ بينهما. لا شيء يتحرك.'],
    strand: [
      'لا تترك رقمًا وحيدًا',
      'بعض الأزواج تحرم رقمًا آخر من شريكه الوحيد. ابدأ برقم ليس له إلا شريك واحد.',
    ],
    noDiagonals: ['صف أو عمود', 'عبر الخانات الفارغة، لكن ليس بخط مائل.'],
    addFive: [
      'لا أزواج؟ اضغط «إضافة»',
      'تُكتب الأرقام المتبقية مرة أخرى في آخر اللوحة. لك خمس إضافات على الأكثر في كل لوحة.',
    ],
    addStuck: [
      'أضف حين تنفد الأزواج',
      'تُكتب الأرقام المتبقية مرة أخرى في آخر اللوحة. استخدم أقل عدد ممكن من الأزواج.',
    ],
    points: ['النقاط', 'نقطة للزوج، و4 إن كان بين رقميه فراغ، و10 للصف، و150 للوحة كلها.'],
    stages: [
      'المراحل',
      'كل لوحة أصعب من سابقتها ونقاطها أكثر: المرحلة 3 تمنحك ثلاثة أضعاف. ولك مكافأة عن كل إضافة توفّرها.',
    ],
    rated: ['تصنيفك', 'أفرغ اللوحة دون خطأ ولا تلميح ليرتفع تصنيفك، وإلا انخفض.'],
    threeLives: ['ثلاث فرص', 'تزداد الألغاز صعوبة باستمرار. كل حركة خاطئة تكلّفك فرصة.'],
    chains: ['السلاسل', 'خذ زوجًا أتاحته حركتك الأخيرة فتطول سلسلتك.'],
  },

  learn: {
    basics: 'القواعد',
    habits: 'ثلاث حيل للفوز',
    otherModes: 'أنماط أخرى',
    step: (step, steps) => `الدرس ${step} من ${steps}`,
    done: (lesson) => `${lesson}، مكتمل`,
    next: 'الدرس التالي',
    skip: 'تخطي الدرس',
    onward: 'أحسنت. والآن أزل الباقي.',
    tips: { side: 'جرّب الزوج الأقرب إلى اليسار.', open: 'هناك زوج آخر يترك لك خيارات أكثر.' },
    refused: {
      classic: {
        values: (first, second) => `الرقمان ${first} و${second} غير متساويين، وليس مجموعهما 10.`,
        path: (first, second) =>
          `الرقمان ${first} و${second} متوافقان، لكن لا يصل أحدهما إلى الآخر.`,
      },
      ten: {
        values: (first, second) => `مجموع ${first} و${second} ليس 10.`,
        path: (first, second) =>
          `مجموع ${first} و${second} هو 10، لكنهما غير متجاورين أفقيًا أو عموديًا.`,
      },
    },
    checking: 'لنرَ…',
    ideas: 'طريقتان للخسارة',
  },

  lessons: {
    match: [
      'التساوي أو العشرة',
      'اختر رقمين متساويين أو مجموعهما 10.',
      'أفرغتها! اللوحة الفارغة تعني الفوز.',
    ],
    reach: [
      'عبر الفراغات',
      'يمكن أن يتصل الرقمان بخط مائل، وعبر الخانات الفارغة.',
      'أي خط مستقيم يصلح، ما دام لا يعترضه رقم.',
    ],
    wrap: [
      'حول الحافة',
      'الرقم في أقصى يمين الصف يصل إلى الرقم في أقصى يسار الصف الذي تحته.',
      'يسهل أن تفوتك هذه الأزواج. ابحث عنها حين يبدو أنك علقت.',
    ],
    fall: [
      'السقوط',
      'أزل زوجًا فتسقط الأرقام التي فوقه، وتظهر أزواج جديدة.',
      'هذه كل القواعد. ترتيب حركاتك هو ما يحسم اللعبة.',
    ],
    side: [
      'أفرغ من جهة واحدة',
      'أربعة أزواج متاحة، وواحد فقط يفوز. أيها يُبقي الأرقام متجاورة؟',
      'أفرغ من جهة واحدة، فتظل الأرقام الباقية متقاربة.',
    ],
    open: [
      'أبقِ الأزواج متاحة',
      'زوج واحد فقط يفوز. أي زوج يترك لك أكبر عدد من الأزواج لتختار منها؟',
      'قرب النهاية، اختر الزوج الذي يترك أكبر عدد من الأزواج المتاحة.',
    ],
    knots: [
      'انتبه للعُقد',
      'أحد الأزواج فخ: يترك زوجين يحجب كل منهما الآخر. اختر زوجًا آمنًا.',
      'قبل إزالة أي زوج، تخيّل ما سيسقط وما سيحجبه.',
    ],
    ten: [
      'عشرة',
      'طابق كل رقمين متجاورين أفقيًا أو عموديًا مجموعهما 10. لا تترك رقمًا بلا شريك.',
      'ابدأ برقم ليس له إلا شريك واحد.',
    ],
    lines: [
      'السطور',
      'لا شيء يسقط هنا. إذا نفدت الأزواج، فاضغط «إضافة» لتُكتب الأرقام مرة أخرى.',
      'لديك إضافات قليلة فقط. أفرغ اللوحة لتبدأ المرحلة التالية.',
    ],
    plenty: [
      'اترك أزواجًا كثيرة',
      'لم تبقَ إضافات. أي زوج يترك لك أكبر عدد من الأزواج بعده؟',
      'في «السطور»، اختر الزوج الذي يترك أكبر عدد من الأزواج، وستطول جولاتك كثيرًا.',
    ],
    paper: [
      'من 1 إلى 19',
      'لا مطابقة بخط مائل هنا. إذا نفدت الأزواج، فاضغط «إضافة» لتُكتب الأرقام مرة أخرى.',
      'أضف قدر ما تحتاج. كلما استخدمت أزواجًا أقل كان ذلك أفضل.',
    ],
    wrongPartner: [
      'شريك خاطئ',
      'لأحد الأرقام شريكان ممكنان. أيهما لا يترك رقمًا آخر عالقًا؟',
      'قبل أن تأخذ رقمًا، اسأل هل يحتاج إليه رقم آخر أكثر.',
    ],
    mindTheFall: [
      'انتبه للسقوط',
      'أحد الزوجين يُسقط رقمًا بعيدًا عن شريكه. خذ الآخر أولًا.',
      'خذ الزوج العالي قبل أن تزيل ما يحمله.',
    ],
  },

  family: (family) => (family === 5 ? 'عائلة 5' : `عائلة ${family} و${10 - family}`),

  coach: {
    thinking: 'جارٍ التفكير…',
    verdicts: {
      winnable: 'ما زال إفراغ هذه اللوحة ممكنًا.',
      lost: 'لم يعد إفراغ هذه اللوحة ممكنًا.',
      unknown: 'المدرب غير متأكد بشأن هذه اللوحة.',
    },
    goBack: (moves) =>
      `عُد ${counted(moves, 'حركة واحدة', 'حركتين', '# حركات', '# حركة', '# حركة')}`,
    showWhy: 'أرني السبب',
    findOne: (winning, legal) =>
      winning === 1
        ? `يفوز هنا زوج واحد من أصل ${n(legal)}. اعثر عليه.`
        : `الأزواج الفائزة هنا: ${n(winning)} من ${n(legal)}. اعثر على ${winning === 2 ? 'أحدهما' : 'أحدها'}.`,
    findAWay: 'ما زال الفوز بهذه اللوحة ممكنًا. اعثر على طريق.',
    found: 'هذه حركة فائزة. والآن أفرغ اللوحة.',
  },

  reasons: {
    pair: 'جرّب هذا الزوج.',
    add: 'اضغط «إضافة».',
    merelyLegal: 'يمكنك إزالة هذا الزوج، لكنه قد لا يكون الأفضل.',
    clears: 'هذا هو الزوج الأخير.',
    onlyMove: 'هذه هي الحركة الوحيدة.',
    onlyWinner: (moves) => `هذه هي الحركة الفائزة الوحيدة من أصل ${n(moves)}.`,
    packed: 'الإفراغ من اليسار يُبقي الأرقام متقاربة.',
    keepsOpen: (open) =>
      `هذه الحركة تترك ${counted(open, 'زوجًا واحدًا متاحًا', 'زوجين متاحين', '# أزواج متاحة', '# زوجًا متاحًا', '# زوج متاح')}.`,
    forced: (value, row, column) =>
      `لم يبقَ للرقم ${value} في الصف ${row}، العمود ${column} من اليسار، إلا شريك واحد.`,
    oddFamily: (family) => `اضغط «إضافة»، وإلا بقي رقم من ${family} بلا شريك.`,
    noPair: 'لم يبقَ أي زوج، فاضغط «إضافة».',
    closesRow: 'هذا الزوج يُفرغ صفًا.',
    fewestFound: (left) => `هكذا تبدأ أفضل محاولة للمدرب، ويبقى في نهايتها ${numbers(left)}.`,
  },

  review: {
    timeline: 'الخط الزمني',
    earlier: 'الحركة السابقة',
    later: 'الحركة التالية',
    replay: 'أعد لعب التوزيعة',
    verdicts: { winnable: 'الفوز ممكن', lost: 'الفوز غير ممكن', unknown: 'غير مؤكد' },
    turningPoint: 'الحركة الخاسرة',
    trap: 'فخ',
    step: (move, moves, standing) => `الحركة ${n(move)} من ${n(moves)}: ${standing}`,
    after: (move, moves, standing) => `بعد الحركة ${n(move)} من ${n(moves)}: ${standing}`,
    end: (standing) => `النهاية: ${standing}`,
    standings: {
      winnable: 'ما زال إفراغ اللوحة ممكنًا هنا.',
      lost: 'لم يعد إفراغ اللوحة ممكنًا هنا.',
      unknown: 'المدرب غير متأكد بشأن هذه اللوحة.',
    },
    lastSure: 'المدرب غير متأكد مما تؤدي إليه هذه الحركة.',
    pairsWin: (count) => `الأزواج الرابحة هنا، بإطار متقطع: ${n(count)}.`,
    pairsLose: (count) => `الأزواج الخاسرة هنا، بإطار مزدوج: ${n(count)}.`,
  },

  puzzles: {
    states: {
      clean: (puzzle) => `${puzzle}، تم الحل دون مساعدة`,
      won: (puzzle) => `${puzzle}، تم الحل بمساعدة`,
      tried: (puzzle) => `${puzzle}، جرت محاولة`,
    },
    chapter: (number) => `الفصل ${number}`,
    monthStanding: (cleared, days) => `الأيام المكتملة: ${cleared} من ${days}`,
    monthComplete: (month) => `اكتمل شهر ${month}، وأصبحت صورته لك.`,
    keepsake: (month) => `تذكار ${month}`,
    own: 'وضعياتك',
    ownNote: 'هنا أفلت منك الفوز. تعود كل وضعية إلى أن تحلّها من المحاولة الأولى.',
    position: (number) => `الوضعية ${number}`,
    legend: { clean: 'دون مساعدة', won: 'بمساعدة', tried: 'محاولة' },
    earlierMonth: 'الشهر السابق',
    laterMonth: 'الشهر التالي',
    uncovers: 'كل يوم تكمله يكشف جزءًا من الصورة. تكفي إحدى اللوحتين.',
    picture: (month) => `صورة شهر ${month}`,
    allDays: 'الكل',
    markEarned: (mark) => `${mark}: تم الإنجاز`,
    gallery: 'صورك',
    mode: 'النمط',
  },

  statistics: {
    title: 'الإحصاءات',
    played: 'مرات اللعب',
    won: 'مرات الفوز',
    clean: 'فوز دون مساعدة',
    comebacks: 'قلب النتيجة',
    recentWins: 'الفوز دون مساعدة مؤخرًا',
    advice: {
      side: 'جرّب إفراغ اللوحة من جهة واحدة، لتبقى الأرقام الأخيرة متقاربة.',
      open: 'قرب النهاية، جرّب اختيار الزوج الذي يترك لك أكبر عدد من الأزواج.',
      knots: 'قبل إزالة أي زوج، حاول أن تتخيّل ما سيسقط وما سيحجبه.',
    },
    learnHabit: 'تعلّم هذه الحيلة',
    currentStreak: 'السلسلة الحالية',
    longestStreak: 'أطول سلسلة',
    chart: 'الأرقام المتبقية في النهاية',
    left: 'الأرقام المتبقية',
    games: 'الألعاب',
    none: 'لا ألعاب منتهية بعد.',
    cleared: 'لوحات ممسوحة',
    dayStreak: 'أيام متتالية',
  },

  settings: {
    names: {
      sound: 'الصوت',
      musicVolume: 'الموسيقى',
      effectsVolume: 'المؤثرات',
      haptics: 'الاهتزاز',
      theme: 'السمة',
      language: 'اللغة',
      leftHanded: 'تبديل جهة الأزرار',
      pureRandom: 'لوحات عشوائية تمامًا',
      relaxed: 'لعب مريح',
      shortcuts: 'اختصارات بمفتاح واحد',
      plainBoard: 'لوحة سادة',
      name: 'اسمك',
    },
    groups: { look: 'المظهر', play: 'اللعب', data: 'تقدمك' },
    automatic: 'تلقائي',
    themes: { system: 'النظام', light: 'فاتحة', dark: 'داكنة' },
    relaxed: 'تراجع عن أي عدد من الحركات. أكثر من تراجع واحد على التوالي يُعدّ مساعدة.',
    pureRandom: 'للنمط الكلاسيكي، بدءًا من اللوحة التالية. نحو 94% من هذه اللوحات لا يمكن إفراغها.',
    shortcuts:
      'المفتاح U أو Z للتراجع، وH للتلميح، وS للصوت، وعلامة الاستفهام لطريقة اللعب. يعمل Ctrl+Z للتراجع دائمًا.',
    version: (version) => `الإصدار \u2068${version}\u2069`,
    installByMenu:
      'للتثبيت، ابحث في قائمة المتصفح عن «تثبيت» أو «إضافة إلى الشاشة الرئيسية». لا يتوفر ذلك في كل المتصفحات.',
    plainBoard: 'بلا صورة خلف الأرقام.',
    name: 'يظهر فقط في التحديات التي ترسلها.',
  },

  backup: {
    export: 'تصدير نسخة احتياطية',
    exported: (file) => `تم التصدير باسم ${quoted(file)}.`,
    exporting: 'جارٍ التصدير…',
    pressAgain: 'أصبح جاهزًا، لكن المتصفح لم يقبله. اضغط الزر مرة أخرى.',
    notExported: 'لم تُنشأ نسخة احتياطية.',
    incomplete: (parts) => `هذه النسخة غير كاملة لتعذّر قراءة مساحة التخزين. قد ينقصها: ${parts}.`,
    parts: {
      games: 'الألعاب المحفوظة',
      results: 'الإحصاءات',
      best: 'أفضل النتائج',
      settings: 'الإعدادات',
      last: 'موضع توقفك',
      puzzles: 'وضعياتك',
      lessons: 'الدروس المكتملة',
      friends: 'نتائج الأصدقاء',
    },
    import: 'استيراد نسخة احتياطية',
    reading: 'جارٍ قراءة الملف…',
    importing: 'جارٍ الاستيراد…',
    refused: 'لم تُستورد هذه النسخة الاحتياطية.',
    nothingNew: 'لا جديد في هذه النسخة.',
    willChange: 'سيغيّر الاستيراد ما يلي:',
    settings: (names) => `الإعدادات: ${names}`,
    bests: (count) => `تحسينات لأفضل النتائج: ${n(count)}`,
    results: (count) => `نتائج جديدة أو أفضل: ${n(count)}`,
    game: (place) => `لعبة محفوظة: ${place}`,
    ownPuzzles: (count) => `وضعياتك: ${n(count)}`,
    lessons: (count) => `الدروس المكتملة: ${n(count)}`,
    manyGames: (count) => `الألعاب المحفوظة: ${n(count)}`,
    conflicts: 'لديك لعبة جارية هنا أيضًا. ستبقى ما لم تستبدلها، وحتى عندئذٍ يمكنك استعادتها.',
    replace: (place) => `استبدال: ${place}`,
    mine: (moves, score) => `هنا: الحركات ${n(moves)}، النقاط ${n(score)}.`,
    theirs: (moves, score) => `في النسخة: الحركات ${n(moves)}، النقاط ${n(score)}.`,
    confirm: 'استيراد',
    outcomes: {
      imported: 'تم استيراد النسخة الاحتياطية.',
      unchanged: 'لم يتغير شيء.',
      notSaved:
        'تعذّر حفظ النسخة كاملة: مساحة التخزين ممتلئة أو لا تستجيب. احتفظ بالملف وحاول لاحقًا.',
    },
    last: 'موضع توقفك',
    helped: (count) =>
      `ستوضع علامة «بمساعدة» على ${counted(count, 'لعبة واحدة', 'لعبتين', '# ألعاب', '# لعبة', '# لعبة')}`,
    dropped: (count) => `عناصر أقدم ستُزال لإفساح المجال: ${n(count)}`,
    theirsEnded: 'اللعبة هناك منتهية.',
    friends: (count) => `النتائج ضد الأصدقاء: ${n(count)}`,
  },

  refusals: {
    boardCharacter: (character) =>
      `في لوحته الرمز ${quoted(character)}، ولا يُقبل فيها إلا الأرقام.`,
    boardEmpty: () => 'ليس في لوحته أرقام.',
    boardFloating: (row, column) => `في لوحته رقم معلّق في الصف ${row}، العمود ${column} من اليسار.`,
    boardRowLength: (row, length, columns) =>
      `عدد الخانات في الصف ${row} من لوحته ${n(length)}، وليس ${columns}.`,
    boardTooTall: (rows, limit) => `عدد صفوف لوحته ${n(rows)}، والحد الأقصى ${n(limit)}.`,
    boardTooWide: (columns, limit) => `عدد أعمدة لوحته ${n(columns)}، والحد الأقصى ${limit}.`,
    linkTooLong: (limit) => `الرابط طويل جدًا، فعدد حروفه يتجاوز ${n(limit)}.`,
    linkNoMode: () => 'لا يحدد نمطًا ولا لوحة.',
    linkUnknownMode: (mode) => `لا يوجد نمط باسم ${quoted(mode)}.`,
    linkMisplacedOption: (option) =>
      `الخيار ${quoted(option)} لا يتوافق مع نمطه أو خياراته الأخرى.`,
    linkRepeatedOption: (option) => `يرد فيه ${quoted(option)} مرتين بقيمتين مختلفتين.`,
    linkAdds: (given, limit) =>
      `عدد الإضافات فيه ${quoted(given)}، ويجب أن يكون من 0 إلى ${limit}.`,
    linkLevel: (level, count) =>
      `لا يوجد مستوى ${quoted(level)}، فالمستويات من 1 إلى ${count} فقط.`,
    linkSeed: (seed, limit) =>
      `رمز الجولة فيه ${quoted(seed)}، ويجب أن يتكون من حروف لاتينية أو أرقام، عددها من 1 إلى ${limit}.`,
    linkImpossibleDate: (date) => `النص ${quoted(date)} ليس تاريخًا صحيحًا بصيغة سنة-شهر-يوم.`,
    linkFutureDate: (date) => `تاريخه، ${formatDate(date, 'long')}، لم يحن بعد.`,
    illegalMove: (move) => `الحركة ${n(move)} تخالف القواعد.`,
    fileTooLarge: (megabytes) => `الملف كبير جدًا، فحجمه يتجاوز ${megabytes} ميغابايت.`,
    fileEmpty: () => 'الملف فارغ.',
    fileCutOff: () => 'الملف مقطوع قبل نهايته.',
    fileNotBackup: () => 'الملف ليس نسخة احتياطية من Number Match.',
    fileNewer: () => 'الملف من إصدار أحدث من Number Match، فحدّث اللعبة أولًا.',
    fileDamaged: (part) => `هذا الجزء منه تالف: ${part}.`,
    fileDamagedGame: (mode) => `فيه لعبة محفوظة تالفة في نمط «${mode}».`,
    fileUnreadable: () => 'لم يسمح الجهاز بقراءته.',
    storageUnread: () => 'تعذّرت الآن قراءة تقدمك على هذا الجهاز. حاول مجددًا بعد قليل.',
    linkUnreadPart: (part) => `تعذّرت قراءة الجزء «${part}».`,
    textDamaged: () => 'نصها مبتور أو معدَّل. انسخه كاملًا مرة أخرى.',
  },
  paste: {
    title: 'لصق',
    link: 'لصق رابط',
    prompt: 'الصق رابطًا أو رسالة من صديق، أو التقدم الذي نسخته من الإعدادات.',
    open: 'فتح',
    nothingFound: 'لا يحتوي هذا النص على رابط لعبة ولا على تقدم.',
    forApp: 'هل اللعبة على شاشتك الرئيسية؟ انسخ هذا التحدي واختر «لصق» هناك.',
    copy: 'نسخ',
    copied: 'تم النسخ. في النسخة الأخرى من اللعبة اضغط زر الرئيسية ثم «لصق».',
  },
  transfer: {
    copy: 'نسخ التقدم',
    send: 'إرسال التقدم',
    heading: 'تقدمي في Number Match. انسخ هذه الرسالة كاملة واختر «لصق» في اللعبة.',
    tooLarge: 'تقدمك أكبر من أن يُنسخ أو يُرسل. استخدم تصدير نسخة احتياطية.',
  },
  installSteps: {
    copy: 'انسخ تقدمك لتأخذه معك.',
    share: 'افتح قائمة المشاركة في المتصفح.',
    add: 'اختر «إضافة إلى الشاشة الرئيسية».',
    paste: 'افتح اللعبة هناك، واضغط «هل لعبت من قبل؟» ثم الصق.',
  },
  offline: {
    ready: 'يمكنك الآن اللعب دون إنترنت.',
    downloading: 'جارٍ التجهيز للعب دون اتصال…',
    unsupported: 'لا يمكن اللعب دون اتصال في هذا المتصفح أو على هذا العنوان.',
    noRoom: 'اللعب دون اتصال غير جاهز: المساحة على الجهاز غير كافية.',
    wrongFiles: 'اللعب دون اتصال غير جاهز: لم يرسل الموقع ملفات اللعبة بشكل صحيح.',
    noConnection: 'اللعب دون اتصال غير جاهز: انقطع التنزيل، وسيُستأنف عند الاتصال.',
    title: 'دون اتصال',
  },
  puzzleOutcome: {
    next: 'اللغز التالي',
    nextShort: 'التالي',
    toResult: 'التالي: نتيجتك',
    solved: 'تم الحل!',
    finished: 'أفرغتها، لكن بعد خطأ.',
    missed: 'يُحسب هذا اللغز خطأً. أكمله أو انتقل إلى التالي.',
    livesLeft: (lives) =>
      `بقيت لك ${counted(lives, 'فرصة واحدة', 'فرصتان', '# فرص', '# فرصة', '# فرصة')}.`,
    lastLife: 'كانت هذه فرصتك الأخيرة.',
  },
  futures: {
    tryAgain: 'حاول مجددًا',
    odd: (family) => `عدد الأرقام في ${family} فردي، لذا يبقى أحدها دائمًا.`,
    yours: 'حركتك',
    better: 'حركة أفضل',
    watch: 'شاهد',
    pause: 'إيقاف',
    again: 'أعد',
    step: 'خطوة',
    roundEdge: 'حول الحافة',
    linkWraps: (own, partner) => `من ★${own} إلى ${partner} حول الحافة`,
    starred: (cell) => `النجمة على ${cell}.`,
    took: (own, partner) => `زوجك يأخذ ${partner} الذي كان يمكن أن يكون لـ★${own}.`,
    fell: (own, partner) => `زوجك يُسقط ★${own} فيفوته شريكه ${partner}.`,
    partnerFell: (own, partner) => `زوجك يُسقط ${partner} فيفوت على ★${own}.`,
    pairLoses: 'بعد هذا الزوج لا يمكن مسح اللوحة.',
    addLoses: 'بعد الإضافة هنا لا يمكن مسح اللوحة.',
    playedOn: 'تواصل اللعب.',
    tried: 'يمكن أن يستمر اللعب هكذا.',
    left: (own) => `لم يبق أي زوج، و★${own} عالق.`,
    willBeLeft: (own) => `إحدى المحاولات تترك ★${own}.`,
    crossed: 'الزوجان الأخيران يسدّ كل منهما الآخر.',
    deadEnd: 'لم يبق أي زوج، وهذه الأرقام عالقة.',
    pairs: (own, partner) => `اجمع ★${own} مع هذا الرقم ${partner}.`,
    then: 'ثم هذا الزوج.',
    pairSaves: 'كان هذا الزوج سينقذ اللوحة.',
    addSaves: 'كانت الإضافة هنا ستنقذ اللوحة.',
    saved: 'من هنا يمكن مسح اللوحة.',
    youTook: (first, second) => `أخذت ${first} و${second}`,
    clearsWay: (own, partner) => `هذا الزوج أولًا، ليفتح الطريق من ★${own} إلى ${partner}.`,
    linesUp: (own, partner) => `ابدأ بهذا الزوج وسيصطف ★${own} مع ${partner}.`,
    tooSoon: (fallen, other) => `زوجك يُسقط ${fallen} مبكرًا قبل أن يلتقي ${other}.`,
    settles: (own) => `يُستهلك ★${own} في هذا الزوج.`,
    cutOff: (own, partner) => `في النهاية لا يصل ★${own} إلى ${partner}.`,
  },
  ideas: {
    names: {
      wrongPartner: 'شريك خاطئ',
      mindTheFall: 'انتبه للسقوط',
    },
    more: 'ثلاثة مثلها',
    costsMore: (idea, count, all) => `«${idea}» يكلفك أكثر: ${n(count)} من آخر ${n(all)} خسائر.`,
    costAlike: (first, second) => `«${first}» و«${second}» يكلفانك بالقدر نفسه.`,
  },
  chain: {
    longest: 'أطول سلسلة',
    of: (links) => `سلسلة من ${n(links)}`,
    best: 'أطول سلسلة لك حتى الآن!',
    chart: 'أطول سلسلة في كل فوز',
  },
};
