/**
 * Japanese. Model-translated: no native speaker has checked it.
 *
 * Pair ペア, family 仲間, knot もつれ, trap ワナ, clean win 自力クリア, help 手助け,
 * comeback 逆転クリア, Add 追加, run 挑戦 (ゲーム when shared), stage ステージ, rating 実力点,
 * rank ランク, life ライフ, miss ミス, challenge 挑戦状, picture 絵. Classic クラシック,
 * Daily デイリー, Daily Lines デイリーライン, Endgames 詰めパズル, Ten テン, Lines ライン,
 * 1 to 19 1から19, Ladder 腕だめし, Survival サバイバル.
 */
import type { Catalogue } from './en.ts';
import { formatDate, formatNumber as n } from '../format.ts';

const couple = (first: number, second: number): string =>
  first === second ? `2つの${first}` : `${first}と${second}`;
const another = (first: string, second: string): string =>
  first === second ? `もう1つの${second}` : second;

export const catalogue: Catalogue = {
  page: {
    title: 'ナンバーマッチ',
    description: 'オフラインでも遊べる、のんびり数字パズル。配られる盤面はすべてクリアできます。',
  },
  title: 'ナンバーマッチ',
  changeMode: 'モードを変更：',
  score: 'スコア',
  moves: '手数',
  best: 'ベスト',
  rating: '実力点',
  lives: 'ライフ',
  solved: '正解数',
  gone: '盤面からなくなった数字：',
  withHelp: '手助けあり',
  left: (count) => `残り${n(count)}個`,
  undo: '戻す',
  restart: '最初から',
  hint: 'ヒント',
  add: '追加',
  addsLeft: (count) => `追加、残り${n(count)}回`,
  addsUnlimited: '無制限',
  share: '共有',
  sound: 'サウンド',
  help: '遊び方',
  play: 'プレイ',
  install: 'インストール',
  titles: {
    learn: 'レッスン',
    review: '振り返り',
    settings: '設定',
    level: 'レベル',
    date: 'カレンダー',
  },
  dailyWaits: '今日のデイリーが待っています',
  streak: (count) => `連続記録${n(count)}`,
  close: '閉じる',
  cancel: 'キャンセル',
  done: '完了',

  welcome: {
    rule: '同じ数字か、足して10になる数字をペアにします。間にほかの数字があると消せません。',
    promise: '配られる盤面はすべてクリアできます。',
    learnTime: '1分でわかる',
    games: { classic: '数字が落ちる', lines: '数字を追加する' },
    playedBefore: '前に遊んだことがある？',
    bringProgress: '進行状況を引き継ぐ：',
  },

  modes: {
    names: {
      classic: 'クラシック',
      daily: 'デイリー',
      'daily-lines': 'デイリーライン',
      ladder: '腕だめし',
      survival: 'サバイバル',
      endgames: '詰めパズル',
      ten: 'テン',
      lines: 'ライン',
      paper: '1から19',
    },
    tips: {
      classic: '同じ数字か、足して10になる2つをペアにします。',
      daily: 'ルールはクラシック。みんなが同じ盤面に挑みます。',
      'daily-lines': 'みんなが同じ盤面に挑みます。残した「追加」は得点になります。',
      ladder: 'ノーミスで全部消しましょう。',
      survival: '全部消しましょう。ミスするとライフが1つ減ります。',
      endgames: '勝てる初手は1つだけ。見つけましょう。',
      ten: '上下左右で隣り合う、合計10の2つをペアにします。',
      lines: '詰まったら「追加」を押しましょう。',
      paper: '斜めはなし。できるだけ少ないペアでクリアしましょう。',
    },
  },

  places: {
    level: (level) => `レベル${level}`,
    board: (number) => `盤面${n(number)}`,
    stage: (number) => `ステージ${n(number)}`,
    worth: (times) => `得点×${n(times)}`,
    puzzle: (number) => `第${n(number)}問`,
    sharedRun: '共有されたゲーム',
    shared: '共有された盤面',
    own: '練習局面',
    within: (mode, puzzle) => `${mode}・${puzzle}`,
  },

  board: {
    name: '盤面',
    cell: (value, row, column) => `${value}、${row}行目、${column}列目`,
    emptyCell: (row, column) => `空き、${row}行目、${column}列目`,
    marks: {
      selected: '選択中',
      reachable: '届く位置',
      hint: 'ヒント',
      played: '選んだ手',
      blocked: 'ふさがれています',
    },
  },

  announce: {
    matched: (first, second) => `${first}と${second}を消しました。`,
    added: (count) => `数字を${n(count)}個追加しました。`,
    selected: (value, row, column) => `${row}行目、${column}列目の${value}を選びました。`,
    points: (points) => `${n(points)}点。`,
    rows: (count) => `${n(count)}行消しました。`,
    gone: (digit) => `${digit}はすべてなくなりました。`,
    deselected: '何も選んでいません。',
    undone: '1手戻しました。',
    opened: (place) => `${place}。`,
    standing: (score, left) => `スコア${n(score)}、残り${n(left)}個。`,
    blocked: (cells) => `ふさがれている数字：${cells}。`,
    pair: (firstCell, secondCell) => `${firstCell}と、${secondCell}。`,
  },

  notices: {
    restarted: '最初からやり直します。',
    displaced: '別のゲームを取ってあります。',
    bringBack: '前のゲームを復元',
    won: 'クリアしました。',
    lost: {
      classic: '手詰まりです。',
      ten: '行き止まりです。',
      lines: '手詰まりです。',
      paper: '手詰まりです。',
    },
    showResult: '結果を見る',
    stuck: 'ペアがありません。数字を追加しましょう。',
    noAddsLeft: 'この盤面ではもう追加できません。',
    pairRemains: 'まだペアがあるので、追加できません。',
    boardFull: (cells) => `盤面が${n(cells)}マスを超えるため、追加できません。`,
    updateReady: '新しいバージョンがあります。',
    update: '更新',
    updateWaits: 'ゲームが保存されしだい、更新が完了します。',
    dealt: '新しいゲームです。',
    mayBeErased: 'インストールしないと、7日間遊ばないうちにSafariが進行状況を消すことがあります。',
    ownHelped: '手助けがあったので、この局面はまた出題されます。',
  },

  ending: {
    won: 'クリア！',
    lost: { classic: '手詰まり', ten: '行き止まり', lines: '手詰まり', paper: '手詰まり' },
    clean: '手助けなしの自力クリアです。',
    assisted: 'この盤面は手助けありでクリアしました。',
    wins: (won) => (won === 1 ? '初クリア' : `クリア${n(won)}回`),
    onTry: (tries) => `${n(tries)}回目でクリア`,
    chapter: (chapter, solved, levels) => `第${chapter}章：${levels}問中${solved}問クリア`,
    chapterDone: (chapter) => `第${chapter}章コンプリート`,
    stuck: (left) => `残り${n(left)}個ですが、消せるペアがありません。`,
    par: (used, par) =>
      `${n(used)}ペア使いました。ゲーム全体の最少記録として知られているのは${par}ペアです。`,
    uncounted: '共有された盤面は記録に入りません。気軽にどうぞ。',
    newGame: '新しいゲーム',
    inMode: (mode) => `${mode}で`,
    findWin: '勝ち筋を探す',
    comeback: '逆転クリア！逃した勝ち筋を見つけました。',
    adds: (used) => `追加した回数：${n(used)}回。`,
    ownSolved: '一発で解けました。',
    ownReturns: 'この局面は、一発で解けるまでまた出題されます。',
    nextPosition: '次の局面',
    nextBoard: '次の盤面',
    next: { level: '次のレベル', date: '今日の盤面' },
    neverWinnable: 'どう消してもクリアできない盤面でした。',
    inARow: (wins) => `${n(wins)}連勝`,
    longestYet: 'これまでで最長の連続記録です。',
    firstClean: '初めての自力クリア',
    escape: '間一髪でした',
    escapeAt: (move, pairs) =>
      `${n(move)}手目は、${n(pairs)}ペアのうち正解が1つだけ。見事に見つけました。`,
    allLevels: '全レベルクリア！',
    lastLevel: 'これが最後のレベルでした。',
    seeWhy: '理由を見る',
    comebackHinted: 'コーチの手助けで逆転クリアしました。',
    forFun: 'この日はクリア済みです。記録は最初の結果のままです。',
    lostAt: (move) => `${n(move)}手目が敗因でした。`,
  },

  runs: {
    over: '挑戦終了',
    newBest: 'ベスト更新！',
    topFive: '自己ベスト5',
    stageCleared: (stage) => `ステージ${n(stage)}クリア`,
    boardBonus: '全消しボーナス',
    addsBonus: (adds) => `残した追加${n(adds)}回`,
    fewerAdds: (adds) => `このステージで追加できるのは${n(adds)}回だけです。`,
    forFun: '前に遊んだ盤面なので、記録は最初の結果のままです。',
    savingPair: (move, first, second) =>
      `${n(move)}手目に${first}と${second}を消していれば、まだクリアできました。`,
    savingAdd: (move) => `${n(move)}手目に「追加」を押していれば、まだクリアできました。`,
    solved: (count) => `${n(count)}問正解`,
    misses: 'ミスを振り返る',
    played: '挑戦回数',
    closed: '終了後に戻ったので、記録は最初の結果のままです。',
  },

  trials: {
    next: '次の問題',
    nextShort: '次へ',
    toResult: '次へ：結果を見る',
    solved: '正解！',
    finished: 'ミスはありましたが、全部消せました。',
    missed: 'この問題はミスになりました。最後まで解いても、次へ進んでもOKです。',
    livesLeft: (lives) => `残りライフは${n(lives)}です。`,
    lastLife: 'ライフがなくなりました。',
  },

  ladder: {
    ranks: ['入門', '見習い', '一人前', '達人', '名人', '大名人'],
    up: (points) => `実力点が${n(points)}上がりました。`,
    down: (points) => `実力点が${n(points)}下がりました。`,
    newRank: (rank) => `「${rank}」にランクアップ！`,
    nextRank: (rank, rating) => `実力点${n(rating)}で、次のランク「${rank}」になります。`,
    highest: '最高',
    curve: '1問ごとの実力点の変化',
    origin:
      '問題を解くと実力点が上がります。基準はコンピューターの成績で、ほかの人との比較ではありません。',
    invitation: 'よく勝てていますね。「腕だめし」では、上達に合わせて問題が難しくなります。',
    tryIt: '腕だめしで遊ぶ',
  },

  challenge: {
    toBeat: '目標',
    you: 'あなた',
    friend: '友だち（自己申告）',
    clearedOnTry: (tries) => `${n(tries)}回目でクリア`,
    outcomes: {
      ahead: 'あなたのリード！',
      level: '引き分けです。',
      behind: '友だちがリードしています。',
    },
    sendBack: '結果を送り返す',
    greeting: '友だちから挑戦状が届きました。',
  },

  sharing: {
    stage: (stage, score) => `ステージ${n(stage)}まで進んで、スコアは${n(score)}でした。`,
    score: (score, adds) => `スコアは${n(score)}、追加は${n(adds)}回でした。`,
    helped: 'ヒントなどの手助けを使いました。',
    dare: 'この記録、超えられますか？',
    dailyWon: (tries) => `${n(tries)}回目で自力クリアしました。`,
    dailyWonWithHelp: (tries) => `${n(tries)}回目に手助けありでクリアしました。`,
    dailyLost: (tries, left) => `${n(tries)}回目は残り${n(left)}個。あなたはクリアできますか？`,
    board: (place) => `ナンバーマッチ：${place}。この盤面、クリアできますか？`,
    won: (place, used) =>
      `ナンバーマッチ：${place}。${n(used)}ペアで自力クリアしました。次はあなたの番です：`,
    wonWithHelp: (place, used) =>
      `ナンバーマッチ：${place}。手助けあり、${n(used)}ペアでクリアしました。次はあなたの番です：`,
    lost: (place, left) =>
      `ナンバーマッチ：${place}。残り${n(left)}個で手詰まりでした。あなたはクリアできますか？`,
    copied: 'リンクをコピーしました。',
    copyByHand: (url) => `このリンクをコピーしてください：${url}`,
  },

  faults: {
    dismiss: '非表示',
    retry: '再試行',
    reload: '再読み込み',
    reloadMayHelp: '再読み込みで直るかもしれません。ゲームはそのまま残ります。',
    linkNotOpened: 'このリンクは開けませんでした。',
    ownGameKept: 'あなたのゲームは残っています。',
    damaged: {
      game: (mode) => `「${mode}」のセーブデータが壊れていました。`,
      settings: '設定の記録が壊れていました。',
      best: 'ベストスコアの記録が壊れていました。',
      last: '中断した場所の記録が壊れていました。',
      puzzles: 'マイ局面の記録が壊れていました。',
      lessons: 'レッスンの記録が壊れていました。',
      results: '統計の一部が壊れていました。',
    },
    setAside: 'そのデータは別に保管しました。ほかはすべて無事です。',
    notSaving:
      'ストレージがいっぱいか応答しないため、進行状況を保存できていません。プレイは続けられます。',
    newerFormat:
      '新しいバージョンのナンバーマッチが保存したデータがあります。そのまま残すため、更新するまで進行状況の一部は保存されません。',
    solverFailed: 'コーチを起動できず、今はヒントと振り返りを使えません。プレイは続けられます。',
    loadFailed: 'ゲームの一部を読み込めませんでした。接続を確認してください。',
    resultDropped: 'リンクの目標記録を読み取れなかったため、記録なしで開きました。',
  },

  home: {
    blurbs: {
      classic: '消して落として、盤面を空に。',
      ladder: '実力に合わせて出題。',
      survival: 'ライフは3つ。どこまで行ける？',
      endgames: '勝てる唯一の手を探しましょう。',
      ten: '隣どうしで10を作ります。',
      lines: '消して、追加して。',
      paper: '紙とペンの元祖ルール。',
    },
    title: 'モード',
    solved: (solved, count) => `${n(count)}問中${n(solved)}問クリア`,
    today: {
      waiting: '今日の盤面が待っています',
      tried: '今日は挑戦済み',
      cleared: '今日はクリア済み',
      yesterday: '昨日の盤面の続きから',
    },
    continue: '続きから',
    underWay: 'プレイ中',
    ownDue: (count) => `マイ局面${n(count)}問`,
    wins: (won, best) => `クリア${n(won)}回 · ベスト${n(best)}`,
    best: (best) => `ベスト${n(best)}`,
    allModes: 'すべてのモード',
    groups: { today: '今日', games: 'ゲーム', puzzles: 'パズル' },
  },

  keys: { arrows: '矢印', move: '移動', space: 'スペース', pick: '選択' },

  rules: {
    equalOrTen: ['同じ数字か、足して10', '当てはまる2つを選ぶと消えます。盤面を空にしましょう。'],
    lines: ['一直線ならOK', '縦・横・斜めに、空きマスを越えて届きます。'],
    wrap: ['端もつながります', '行の最後の数字は、次の行の最初の数字に届きます。'],
    fall: ['数字は下に落ちます', '数字は下の空きマスに落ちるので、消す順番が大切です。'],
    oneWay: ['正解は1つだけ', '消せるペアはいくつかありますが、勝てる初手は1つだけです。'],
    ten: ['足してちょうど10', '当てはまる2つを選ぶと消えます。盤面を空にしましょう。'],
    edges: ['上下左右の隣どうし', '斜めや空きマス越しには消せず、数字も動きません。'],
    strand: [
      'どの数字にも相手を',
      'ほかの数字の唯一の相手を取ってしまうペアもあります。相手が1つだけの数字から始めましょう。',
    ],
    noDiagonals: ['縦か横だけ', '空きマスは越えられますが、斜めには届きません。'],
    addFive: [
      '詰まったら「追加」',
      '残っている数字が、後ろに書き足されます。追加は1盤面に最大5回です。',
    ],
    addStuck: [
      '詰まったら追加',
      '残っている数字が、後ろに書き足されます。できるだけ少ないペアでクリアしましょう。',
    ],
    points: ['得点', 'ペアで1点、空きマス越しなら4点、1行消すと10点、全部消すと150点です。'],
    stages: [
      'ステージ',
      '進むほど難しくなり、得点も増えます。ステージ3なら3倍です。残した「追加」の回数はボーナスになります。',
    ],
    rated: [
      '実力点',
      'ミスもヒントもなしで全部消すと、実力点が上がります。できなければ下がります。',
    ],
    threeLives: [
      'ライフは3つ',
      '問題はどんどん難しくなります。ミスするたびにライフが1つ減ります。',
    ],
  },

  learn: {
    basics: 'ルール',
    habits: '勝つための3つのコツ',
    otherModes: 'ほかのモード',
    step: (step, steps) => `レッスン${step}/${steps}`,
    done: (lesson) => `${lesson}、完了`,
    next: '次のレッスン',
    skip: 'スキップ',
    onward: 'いいですね。残りも消しましょう。',
    tips: {
      side: 'いちばん左のペアを試しましょう。',
      open: '別のペアなら、選択肢がもっと残ります。',
    },
    refused: {
      classic: {
        values: (first, second) =>
          `${first}と${second}は同じ数字ではなく、足しても10になりません。`,
        path: (first, second) => `${first}と${second}は合う数字ですが、お互いに届きません。`,
      },
      ten: {
        values: (first, second) => `${first}と${second}は足しても10になりません。`,
        path: (first, second) =>
          `${first}と${second}は足すと10ですが、上下左右に隣り合っていません。`,
      },
    },
    checking: 'どれどれ…',
  },

  lessons: {
    match: [
      '同じ数字か、足して10',
      '同じ数字か、足して10になる数字を2つ選びましょう。',
      'クリア！盤面が空になれば勝ちです。',
    ],
    reach: [
      '空きマスを越えて',
      'ペアは斜めにも、空きマス越しにも作れます。',
      '間に数字がなければ、どの向きの直線でもOKです。',
    ],
    wrap: [
      '端から次の行へ',
      '行の最後の数字は、次の行の最初の数字に届きます。',
      '見落としやすいペアです。詰まったと思ったら探してみましょう。',
    ],
    fall: [
      '落ちる数字',
      'ペアを消すと上の数字が落ちて、新しいペアが生まれます。',
      'ルールはこれで全部です。消す順番が勝負を決めます。',
    ],
    side: [
      '片側から消す',
      '消せる4ペアのうち、勝てるのは1つだけ。数字がまとまって残るのはどれでしょう？',
      '片側から消していくと、残りの数字がまとまります。',
    ],
    open: [
      'ペアを多く残す',
      '勝てるペアは1つだけ。次に選べるペアがいちばん多く残るのはどれでしょう？',
      '終盤は、消せるペアがいちばん多く残る手を選びましょう。',
    ],
    knots: [
      'もつれを見抜く',
      '1つはワナで、消すと2つのペアがふさぎ合います。安全なペアを選びましょう。',
      'ペアを消す前に、何が落ちて何をふさぐか想像しましょう。',
    ],
    ten: [
      'テン',
      '上下左右で隣り合う、足して10の数字をペアにします。相手のない数字を残さないようにしましょう。',
      '相手が1つしかない数字から始めましょう。',
    ],
    lines: [
      'ライン',
      'ここでは数字は落ちません。ペアがなくなったら「追加」を。残りの数字が書き足されます。',
      '追加の回数には限りがあります。全部消すと次のステージに進みます。',
    ],
    plenty: [
      '次のペアをたっぷり残す',
      'もう追加はできません。次に消せるペアがいちばん多く残るのはどれでしょう？',
      'ラインでは、ペアがいちばん多く残る手を選ぶと、ずっと先まで進めます。',
    ],
    paper: [
      '1から19',
      'ここでは斜めはなし。ペアがなくなったら「追加」を。残りの数字が書き足されます。',
      '追加は何回でもできます。使うペアが少ないほど好成績です。',
    ],
  },

  family: (family) => (family === 5 ? '5の仲間' : `${family}と${10 - family}の仲間`),

  debrief: {
    invitation: '勝ち筋がありました。見つけられますか？',
    traps: (count) => `ワナを${n(count)}回かわしました。`,
  },

  coach: {
    thinking: '考え中…',
    verdicts: {
      winnable: 'この盤面はまだクリアできます。',
      lost: 'この盤面はもうクリアできません。',
      unknown: 'この盤面はコーチにも判断がつきません。',
    },
    leavesFewest: (left, first, second) =>
      `印のついた${couple(first, second)}を消すのが最善で、残り${n(left)}個まで進めます。`,
    goBack: (moves) => `${n(moves)}手前の局面へ`,
    showWhy: '理由を見る',
    backToGame: '自分の盤面へ',
    findOne: (winning, legal) =>
      `この${n(legal)}ペアのうち、勝てるのは${n(winning)}ペアです。${winning === 1 ? '' : 'どれか1つ'}見つけましょう。`,
    findAWay: 'この盤面はまだ勝てます。勝ち方を探しましょう。',
    showMe: '答えを見る',
    found: 'その手なら勝てます。このままクリアしましょう。',
    mistake: 'その手では負けてしまいます。',
    tryAnother: '別のペアを試す',
  },

  reasons: {
    pair: 'このペアを試しましょう。',
    add: '「追加」を押しましょう。',
    merelyLegal: 'このペアは消せますが、最善とは限りません。',
    clears: 'これが最後のペアです。',
    onlyMove: 'これが唯一の手です。',
    onlyWinner: (moves) => `${n(moves)}通りの手のうち、勝てるのはこれだけです。`,
    packed: '左から消すと、数字がまとまったままになります。',
    keepsOpen: (open) => `この手なら、消せるペアが${n(open)}組残ります。`,
    forced: (value, row, column) =>
      `${row}行目、${column}列目の${value}には、相手が1つしか残っていません。`,
    oddFamily: (family) => `「追加」を押しましょう。このままでは${family}が1つ余ります。`,
    noPair: 'ペアがないので、「追加」を押しましょう。',
    closesRow: 'このペアで1行消えます。',
    fewestFound: (left) =>
      `コーチが見つけた最善の進め方はこの手から始まり、残り${n(left)}個で終わります。`,
  },

  losses: {
    names: {
      first: (value) => `赤の${value}`,
      second: (value) => `青の${value}`,
      third: (value) => `紫の${value}`,
      played: (value) => `灰色の${value}`,
      hint: (value) => `黄色の${value}`,
    },
    between: (blocker, first, second) =>
      `${first}と${another(first, second)}の間に${blocker}があります。`,
    leftOver: (name) => `${name}は、ペアになれる数字に届きません。`,
    roundEdge: '行の終わりは次の行の先頭につながります。',
    neitherFirst: 'どちらのペアも先に消せません。',
    twoPairs: 'どう進めても、赤いペアと青いペアがふさぎ合います。',
    cutOff: (value) => `どう進めても、赤い${value}は相手に届きません。`,
    keptApart: (first, second) => `どう進めても、赤い${couple(first, second)}は出会えません。`,
    someStick: 'どう進めても、消せない数字が残ります。色のついた数字に注目しましょう。',
    runsOut: (count) => `今は${n(count)}ペア消せますが、どう進めても途中でペアがなくなります。`,
    deadEnd: '残った数字は、どれも相手に届きません。',
    odd: (family) => `${family}が奇数個なので、必ず1つ余ります。`,
    alone: (value) => `赤い${value}の隣には、もう相手がいません。`,
    tooFew: (numbers, partners) =>
      `この${n(numbers)}個の赤い数字には、相手が合わせて${n(partners)}個しかありません。`,
    exhausted: 'どう進めても、数字が残ります。',
  },

  story: {
    back: '1つ戻る',
    onward: '続ける',
    skip: 'この手順を飛ばす',
    took: (first, second) => `あなたはこの${couple(first, second)}を消しました。`,
    added: 'あなたは「追加」を押しました。',
    seeEffect: 'どうなったか見る',
    usedUp: (own, user) => `この手で${own}を使ってしまいました。${user}の相手にできた数字です。`,
    dropped: (own, user, partner) =>
      `下の${own}を消したので、${user}が落ちました。落ちなければ、${another(user, partner)}とペアにできました。`,
    inTheWay: '×印の数字がじゃまをしています。',
    linesUp: '数字が落ちると、あとで並びます。',
    meetLower: (name) => `${name}が下に落ちると並びます。`,
    tooSoon: 'ただし、今すぐ消すとやはり負けます。',
    endsStuck: (name) => `その結果、${name}が残ってしまいます。`,
    dropsStuck: (name) => `その結果、${name}は落ちて残ってしまいます。`,
    left: 'あなたの手の後は、こうなりました。',
    showMoves: '手順を見る',
    attempts: {
      best: {
        takes: (first, second) => `最善の進め方では、${couple(first, second)}を消します。`,
        end: '最善の進め方でも、こうなります。',
      },
      any: {
        takes: (first, second) => `進め方の一例では、${couple(first, second)}を消します。`,
        end: 'どう進めても行き詰まります。これはその一例です。',
      },
    },
    step: (step, steps) => `（${n(steps)}手中${n(step)}手目）`,
    rewound: 'あなたの手の前に戻ります。',
    pairWins: (first, second) => `この${couple(first, second)}を消せば勝てました。`,
    addWins: '「追加」を押せば勝てました。',
    seeCure: 'なぜよいか見る',
    leadsTo: (name) => `${name}を消すための第一歩です。`,
    clearsWay: (name) => `${name}の通り道を空けていきます。`,
    lowers: (name) => `これで${name}が下に落ちます。`,
    unblocks: (name) => `このペアで、じゃまな${name}が消えます。`,
    later: (moves) => `${n(moves)}手後です。`,
    pairs: (user, own) => `${user}が${own}とペアになります。`,
    heldPairs: (own, user, partner) =>
      `${own}に支えられたままなので、${user}が${another(user, partner)}に届きます。`,
    freePairs: (first, second) => `これで${first}と${another(first, second)}がペアになります。`,
    cured: 'ここからは全部の数字を消せます。',
    winTakes: (first, second) => `勝ち方の一例では、${couple(first, second)}を消します。`,
    winAdds: '勝ち方の一例では、ここで「追加」を使います。',
  },

  review: {
    timeline: 'タイムライン',
    earlier: '前の手',
    later: '次の手',
    tryAgain: 'ここから再挑戦',
    tryAgainFrom: (move) => `${n(move)}手目から再挑戦`,
    replay: '同じ盤面でもう一度',
    verdicts: { winnable: 'クリア可能', lost: 'クリア不可', unknown: '不明' },
    turningPoint: '敗因の一手',
    trap: 'ワナ',
    step: (move, moves, standing) => `全${n(moves)}手の${n(move)}手目：${standing}`,
    after: (move, moves, standing) => `全${n(moves)}手の${n(move)}手目のあと：${standing}`,
    end: (standing) => `最終局面：${standing}`,
    curve: '高いほど勝ちやすい盤面',
    traps: (count) => `ワナ${n(count)}個`,
    standings: {
      winnable: 'ここではまだクリアできます。',
      lost: 'ここではもうクリアできません。',
      unknown: 'この盤面はコーチにも判断がつきません。',
    },
    passed: 'ワナです。半分以上のペアが負けにつながります。',
    lostAt: (move) => `${n(move)}手目が敗因でした。`,
    lastSure: 'この手の結果は、コーチにも判断がつきません。',
    neverWinnable: 'この盤面は最初からクリア不可能でした。',
    playedPair: (first, second) => `あなたが消したのは、灰色の${couple(first, second)}です。`,
    ticksWin: (count) =>
      count === 1
        ? 'チェックのついたペアなら勝てます。'
        : `チェックのついた${n(count)}ペアなら勝てます。`,
    crossesLose: (count) =>
      count === 1 ? '×のついたペアでは負けます。' : `×のついた${n(count)}ペアでは負けます。`,
    tryAny: '好きなペアを選んで試せます。',
    trialWins: 'その手なら勝てます。盤面はまだクリアできます。',
    whatWins: 'どうすれば勝てた？',
    watch: '勝ち筋を見る',
    nextTrap: '次のワナ',
  },

  puzzles: {
    states: {
      clean: (puzzle) => `${puzzle}、自力クリア`,
      won: (puzzle) => `${puzzle}、手助けありでクリア`,
      tried: (puzzle) => `${puzzle}、挑戦済み`,
    },
    chapter: (number) => `第${number}章`,
    week: 'この1週間',
    monthStanding: (cleared, days) => `${days}日中${cleared}日クリア`,
    monthComplete: (month) => `${month}をすべてクリア。完成した絵はあなたのものです。`,
    keepsake: (month) => `${month}の記念品`,
    own: 'マイ局面',
    ownNote: 'あなたが勝ちを逃した局面です。一発で解けるまで、くり返し出題されます。',
    position: (number) => `局面${number}`,
    legend: { clean: '自力', won: '手助けあり', tried: '挑戦済み' },
    earlierMonth: '前の月',
    laterMonth: '次の月',
    uncovers: '1日クリアするごとに、絵が少しずつ現れます。どちらの盤面でもかまいません。',
    picture: (month) => `${month}の絵`,
    allDays: '全部',
    markEarned: (mark) => `${mark}：達成`,
    gallery: '集めた絵',
  },

  statistics: {
    title: '統計',
    mode: 'モード',
    played: 'プレイ数',
    won: 'クリア数',
    clean: '自力クリア',
    comebacks: '逆転クリア',
    recentWins: '最近の自力クリア',
    rates: 'コンピューターの勝率',
    habits: { random: 'でたらめ', side: '片側から', open: '＋ペアを残す', knots: '＋先を読む' },
    formNote: (games) =>
      `最近の成績を${n(games)}ゲームごとに、コツを1つずつ覚えたコンピューターの勝率と比べています。`,
    advice: {
      side: '片側から消してみましょう。最後の数字がまとまって残ります。',
      open: '終盤は、消せるペアがいちばん多く残る手を選んでみましょう。',
      knots: 'ペアを消す前に、何が落ちて何をふさぐか想像してみましょう。',
    },
    learnHabit: 'このコツを学ぶ',
    currentStreak: '現在の連続記録',
    longestStreak: '最長の連続記録',
    chart: '終了時に残った数字の個数',
    left: '残りの個数',
    games: 'ゲーム数',
    none: '終了したゲームはまだありません。',
  },

  settings: {
    names: {
      sound: 'サウンド',
      musicVolume: '音楽',
      effectsVolume: '効果音',
      haptics: '振動',
      theme: 'テーマ',
      language: '言語',
      leftHanded: '左利き用レイアウト',
      pureRandom: '完全ランダム配置',
      relaxed: 'のんびりプレイ',
      shortcuts: '1キーのショートカット',
    },
    groups: { look: '表示', play: 'プレイ', data: '進行状況', advanced: '詳細設定' },
    automatic: '自動',
    themes: { system: 'システム', light: 'ライト', dark: 'ダーク' },
    relaxed: '何手でも戻せます。続けて2手以上戻すと、手助けありになります。',
    pureRandom:
      'クラシックの次の盤面から適用されます。完全ランダムの盤面は、約94%がクリアできません。',
    shortcuts:
      'UかZで「戻す」、Hで「ヒント」、Sで「サウンド」、?で「遊び方」。Ctrl+Zならいつでも戻せます。',
    muted: 'サウンドはオフです。',
    version: (version) => `バージョン ${version}`,
    installByMenu:
      'インストールするには、ブラウザのメニューで「インストール」か「ホーム画面に追加」を探してください。対応していないブラウザもあります。',
  },

  backup: {
    export: 'バックアップを書き出す',
    exported: (file) => `${file}として書き出しました。`,
    exporting: '書き出し中…',
    pressAgain:
      '準備できましたが、ブラウザが受け付けませんでした。もう一度ボタンを押してください。',
    notExported: 'バックアップは作成されませんでした。',
    incomplete: (parts) =>
      `ストレージを読み取れなかったため、このバックアップは不完全です。${parts}が欠けているかもしれません。`,
    parts: {
      games: 'セーブデータ',
      results: '統計',
      best: 'ベストスコア',
      settings: '設定',
      last: '中断した場所',
      puzzles: 'マイ局面',
      lessons: '完了したレッスン',
    },
    import: 'バックアップを取り込む',
    reading: 'ファイルを読み取り中…',
    importing: '取り込み中…',
    refused: 'このバックアップは取り込まれませんでした。',
    nothingNew: 'このバックアップに新しい内容はありません。',
    willChange: '取り込むと変わるもの：',
    settings: (names) => `設定：${names}`,
    bests: (count) => `ベストスコアの更新${n(count)}件`,
    results: (count) => `新しい、またはより良い結果${n(count)}件`,
    game: (place) => `セーブデータ：${place}`,
    ownPuzzles: (count) => `マイ局面${n(count)}問`,
    lessons: (count) => `完了したレッスン${n(count)}件`,
    manyGames: (count) => `セーブデータ${n(count)}件`,
    conflicts:
      'こちらにもプレイ中のゲームがあります。置き換えない限りそのまま残り、置き換えたあとでも復元できます。',
    replace: (place) => `「${place}」を置き換える`,
    mine: (moves, score) => `こちら：${n(moves)}手、スコア${n(score)}。`,
    theirs: (moves, score) => `バックアップ：${n(moves)}手、スコア${n(score)}。`,
    confirm: '取り込む',
    outcomes: {
      imported: 'バックアップを取り込みました。',
      unchanged: '何も変更されていません。',
      notSaved:
        'ストレージがいっぱいか応答しないため、バックアップをすべては保存できませんでした。ファイルを残しておき、あとでもう一度お試しください。',
    },
    last: '中断した場所',
    helped: (count) => `${n(count)}件のゲームが「手助けあり」になります`,
    dropped: (count) => `マイ局面は100問までのため、古い${n(count)}問が削除されます`,
    theirsEnded: 'バックアップでは、このゲームは終了しています。',
  },

  refusals: {
    boardCharacter: (character) =>
      `盤面に使えるのは数字だけですが、「${character}」が含まれています。`,
    boardEmpty: () => '盤面に数字がありません。',
    boardFloating: (row, column) => `盤面の${row}行目、${column}列目の数字が宙に浮いています。`,
    boardRowLength: (row, length, columns) =>
      `盤面の${row}行目が、${columns}マスではなく${n(length)}マスです。`,
    boardTooTall: (rows, limit) => `盤面が${n(rows)}行あります。上限は${n(limit)}行です。`,
    boardTooWide: (columns, limit) => `盤面が${n(columns)}列あります。上限は${limit}列です。`,
    linkTooLong: (limit) => `${n(limit)}文字を超えていて、長すぎます。`,
    linkNoMode: () => 'モードも盤面も指定されていません。',
    linkUnknownMode: (mode) => `「${mode}」というモードはありません。`,
    linkMisplacedOption: (option) =>
      `オプション「${option}」が、モードやほかのオプションと合いません。`,
    linkRepeatedOption: (option) => `「${option}」が違う値で2回指定されています。`,
    linkAdds: (given, limit) =>
      `追加の回数が「${given}」ですが、0から${limit}までにする必要があります。`,
    linkLevel: (level, count) => `レベル「${level}」はありません。あるのは1から${count}までです。`,
    linkSeed: (seed, limit) =>
      `ゲームのコードが「${seed}」ですが、1から${limit}文字の半角英数字にする必要があります。`,
    linkImpossibleDate: (date) => `「${date}」は、年-月-日の形で書かれた実在の日付ではありません。`,
    linkFutureDate: (date) => `${formatDate(date, 'long')}は、まだ先の日付です。`,
    illegalMove: (move) => `${n(move)}手目がルールに合いません。`,
    fileTooLarge: (megabytes) => `${megabytes} MBを超えていて、大きすぎます。`,
    fileEmpty: () => '中身が空です。',
    fileCutOff: () => '途中で切れています。',
    fileNotBackup: () => 'ナンバーマッチのバックアップではありません。',
    fileNewer: () =>
      '新しいバージョンのナンバーマッチで作られたものです。先にこちらを更新してください。',
    fileDamaged: (part) => `次の部分が壊れています：${part}。`,
    fileDamagedGame: (mode) => `ファイル内の「${mode}」のセーブデータが壊れています。`,
    fileUnreadable: () => '端末が読み取りを許可しませんでした。',
    storageUnread: () =>
      'この端末の進行状況を読み取れませんでした。少し待ってから、もう一度お試しください。',
    linkUnreadPart: (part) => `「${part}」の部分を読み取れませんでした。`,
    textDamaged: () =>
      'テキストが途中で切れているか、変更されています。もう一度全体をコピーしてください。',
  },
  loading: '読み込み中…',
  paste: {
    title: '貼り付け',
    prompt: '友だちのリンクやメッセージ、または「設定」でコピーした進行状況を貼り付けてください。',
    open: '開く',
    nothingFound: 'このテキストには、ゲームのリンクも進行状況もありません。',
    forApp: 'ホーム画面に追加済みなら、挑戦状をコピーして「貼り付け」で開けます。',
    copy: 'コピー',
    copied: 'コピーしました。移す先のゲームでホームボタン、「貼り付け」の順に押してください。',
  },
  transfer: {
    copy: '進行状況をコピー',
    send: '進行状況を送る',
    heading:
      'Number Matchの進行状況です。このメッセージ全体をコピーして、ゲームで「貼り付け」を選んでください。',
    tooLarge:
      '進行状況が大きすぎて、コピーや送信ができません。「バックアップを書き出す」を使ってください。',
  },
  installSteps: {
    copy: '引き継ぐために、進行状況をコピーします。',
    share: 'ブラウザの共有メニューを開きます。',
    add: '「ホーム画面に追加」を選びます。',
    paste: 'そこでゲームを開き、「前に遊んだことがある？」から貼り付けます。',
  },
  offline: {
    ready: 'オフラインで遊べるようになりました。',
    downloading: 'オフラインで遊ぶ準備中…',
    unsupported: 'このブラウザまたはこのアドレスでは、オフラインで遊べません。',
    noRoom: '空き容量が足りないため、まだオフラインでは遊べません。',
    wrongFiles: 'サイトから正しいファイルが届かなかったため、まだオフラインでは遊べません。',
    noConnection:
      'ダウンロードが中断したため、まだオフラインでは遊べません。接続すると再開します。',
    title: 'オフライン',
  },
};
