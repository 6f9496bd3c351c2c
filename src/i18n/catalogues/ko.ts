/**
 * Korean. Model-translated: no native speaker has checked it.
 *
 * Pair 짝 (counted in 쌍), number 숫자, move 선택 or 차례 (counted in 번; avoid 수, which also means
 * "number"), family 묶음, knot 매듭, trap 함정, clean win 자력 클리어, comeback 역전승, Add 추가,
 * run 도전, stage 단계, rating 실력 점수, rank 등급, life 하트, miss 실수, challenge 친구 대결,
 * picture 그림. Classic 클래식, Daily 데일리, Daily Lines 데일리 라인, Endgames 묘수풀이, Ten 텐,
 * Lines 라인, 1 to 19 1부터 19, Ladder 승급전, Survival 서바이벌.
 */
import type { Catalogue } from './en.ts';
import { formatDate, formatNumber as n } from '../format.ts';

/** A digit and its particle. 일, 삼, 육, 칠 and 팔 end in a consonant, and take the first form. */
const withParticle = (digit: number, afterConsonant: string, afterVowel: string): string =>
  `${digit}${[1, 3, 6, 7, 8].includes(digit) ? afterConsonant : afterVowel}`;
const subject = (digit: number): string => withParticle(digit, '이', '가');
const topic = (digit: number): string => withParticle(digit, '은', '는');
const object = (digit: number): string => withParticle(digit, '을', '를');
const and = (digit: number): string => withParticle(digit, '과', '와');
/** Two digits, as the object of a verb. */
const couple = (first: number, second: number): string => `${and(first)} ${object(second)}`;
/** A number named by its colour ends in 번, so its particles never vary. */
const another = (first: string, second: string): string =>
  first === second ? `다른 ${second}` : second;

export const catalogue: Catalogue = {
  page: {
    title: '넘버 매치',
    description: '오프라인에서도 즐기는 차분한 숫자 퍼즐. 모든 판을 클리어할 수 있어요.',
  },
  title: '넘버 매치',
  changeMode: '모드 변경:',
  score: '점수',
  moves: '횟수',
  best: '최고',
  rating: '실력 점수',
  lives: '하트',
  solved: '푼 문제',
  gone: '판에서 사라진 숫자:',
  withHelp: '도움받음',
  left: (count) => `${n(count)}개 남음`,
  undo: '되돌리기',
  restart: '재시작',
  hint: '힌트',
  add: '추가',
  addsLeft: (count) => `추가, ${n(count)}번 남음`,
  addsUnlimited: '무제한',
  share: '공유',
  sound: '소리',
  help: '게임 방법',
  play: '플레이',
  install: '설치',
  titles: { learn: '배우기', review: '복기', settings: '설정', level: '레벨', date: '달력' },
  dailyWaits: '오늘의 데일리가 기다려요',
  streak: (count) => `연속 기록 ${n(count)}`,
  close: '닫기',
  cancel: '취소',
  done: '완료',

  welcome: {
    rule: '같은 숫자나 합이 10인 숫자를 짝지어 보세요. 둘 사이에 다른 숫자가 없어야 해요.',
    promise: '모든 판을 클리어할 수 있어요.',
    learnTime: '1분이면 충분해요',
    games: { classic: '숫자가 떨어져요', lines: '숫자를 추가해요' },
    playedBefore: '해 본 적 있나요?',
    bringProgress: '진행 상황 가져오기:',
  },

  modes: {
    names: {
      classic: '클래식',
      daily: '데일리',
      'daily-lines': '데일리 라인',
      ladder: '승급전',
      survival: '서바이벌',
      endgames: '묘수풀이',
      ten: '텐',
      lines: '라인',
      paper: '1부터 19',
    },
    tips: {
      classic: '같은 숫자나 합이 10인 두 숫자를 짝지어요.',
      daily: '클래식 규칙으로 모두가 같은 판을 풀어요.',
      'daily-lines': '모두가 같은 판을 풀어요. ‘추가’를 아끼면 점수를 받아요.',
      ladder: '실수 없이 판을 비우세요.',
      survival: '판을 비우세요. 실수하면 하트가 하나 줄어요.',
      endgames: '처음에 고를 정답은 한 쌍뿐이에요. 찾아보세요.',
      ten: '상하좌우로 붙은, 합이 10인 숫자를 짝지어요.',
      lines: '막히면 ‘추가’를 누르세요.',
      paper: '대각선은 안 돼요. 최대한 적은 짝으로 클리어하세요.',
    },
  },

  places: {
    level: (level) => `레벨 ${level}`,
    board: (number) => `${n(number)}번째 판`,
    stage: (number) => `${n(number)}단계`,
    worth: (times) => `점수 ×${n(times)}`,
    puzzle: (number) => `${n(number)}번 문제`,
    sharedRun: '공유받은 도전',
    shared: '공유받은 판',
    own: '연습 문제',
    within: (mode, puzzle) => `${mode}, ${puzzle}`,
  },

  board: {
    name: '게임판',
    cell: (value, row, column) => `${value}, ${row}행 ${column}열`,
    emptyCell: (row, column) => `빈칸, ${row}행 ${column}열`,
    marks: {
      selected: '선택됨',
      reachable: '닿을 수 있음',
      hint: '힌트',
      played: '고른 짝',
      blocked: '막힘',
    },
  },

  announce: {
    matched: (first, second) => `${and(first)} ${object(second)} 지웠어요.`,
    added: (count) => `숫자 ${n(count)}개를 추가했어요.`,
    selected: (value, row, column) => `${row}행 ${column}열의 ${object(value)} 선택했어요.`,
    points: (points) => `${n(points)}점.`,
    rows: (count) => `${n(count)}줄을 지웠어요.`,
    gone: (digit) => `${subject(digit)} 모두 사라졌어요.`,
    deselected: '선택한 숫자가 없어요.',
    undone: '되돌렸어요.',
    opened: (place) => `${place}.`,
    standing: (score, left) => `${n(score)}점, 숫자 ${n(left)}개 남음.`,
    blocked: (cells) => `막힌 숫자: ${cells}.`,
    pair: (firstCell, secondCell) => `${firstCell} 그리고 ${secondCell}.`,
  },

  notices: {
    restarted: '판을 재시작했어요.',
    displaced: '다른 게임을 보관해 뒀어요.',
    bringBack: '이전 게임 복원',
    won: '판을 클리어했어요.',
    lost: {
      classic: '지울 짝이 없어요.',
      ten: '길이 막혔어요.',
      lines: '지울 짝이 없어요.',
      paper: '지울 짝이 없어요.',
    },
    showResult: '결과 보기',
    stuck: '남은 짝이 없어요. 숫자를 추가하세요.',
    noAddsLeft: '이 판에서는 추가를 모두 썼어요.',
    pairRemains: '아직 짝이 남아 있어서 추가할 수 없어요.',
    boardFull: (cells) => `판이 ${n(cells)}칸을 넘게 되어 추가할 자리가 없어요.`,
    updateReady: '새 버전이 준비됐어요.',
    update: '업데이트',
    updateWaits: '게임이 저장되는 대로 업데이트를 마칠게요.',
    dealt: '새 게임이에요.',
    mayBeErased: '게임을 설치하지 않으면 7일 뒤 Safari가 진행 상황을 지울 수 있어요.',
    ownHelped: '도움을 받았으니 이 문제는 다시 나와요.',
  },

  ending: {
    won: '클리어!',
    lost: {
      classic: '지울 짝이 없어요',
      ten: '길이 막혔어요',
      lines: '지울 짝이 없어요',
      paper: '지울 짝이 없어요',
    },
    clean: '도움 없이 해낸 자력 클리어예요.',
    assisted: '이 판은 도움을 받아 클리어했어요.',
    wins: (won) => (won === 1 ? '첫 승리' : `${n(won)}승`),
    onTry: (tries) => `${n(tries)}번 만에 클리어`,
    chapter: (chapter, solved, levels) => `${chapter}장 ${levels}문제 중 ${solved}문제 해결`,
    chapterDone: (chapter) => `${chapter}장 완료`,
    stuck: (left) => `숫자가 ${n(left)}개 남았지만 지울 수 있는 짝이 없어요.`,
    par: (used, par) => `${n(used)}쌍을 썼어요. 전체 게임의 알려진 최소 기록은 ${par}쌍이에요.`,
    uncounted: '공유받은 판은 기록에 남지 않아요. 편하게 즐기세요.',
    newGame: '새 게임',
    inMode: (mode) => `${mode} 모드`,
    findWin: '이기는 길 찾기',
    comeback: '역전승! 놓쳤던 승리를 찾았어요.',
    adds: (used) => `추가 사용: ${n(used)}번.`,
    ownSolved: '한 번에 풀었어요.',
    ownReturns: '이 문제는 한 번에 풀 때까지 다시 나와요.',
    nextPosition: '다음 문제',
    nextBoard: '다음 판',
    next: { level: '다음 레벨', date: '오늘의 판' },
    neverWinnable: '어떻게 해도 클리어할 수 없는 판이었어요.',
    inARow: (wins) => `${n(wins)}연승`,
    longestYet: '지금까지 가장 긴 연속 기록이에요.',
    firstClean: '첫 자력 클리어',
    escape: '아슬아슬했어요',
    escapeAt: (move, pairs) =>
      `${n(move)}번째 차례에는 ${n(pairs)}쌍 중 정답이 하나뿐이었는데, 그걸 찾아냈어요.`,
    allLevels: '모든 레벨을 풀었어요!',
    lastLevel: '마지막 레벨이었어요.',
    seeWhy: '이유 보기',
    comebackHinted: '코치의 도움으로 역전승했어요.',
    forFun: '이미 클리어한 날이에요. 첫 기록이 그대로 남아요.',
    lostAt: (move) => `${n(move)}번째 선택 때문에 졌어요.`,
  },

  runs: {
    over: '도전 종료',
    newBest: '신기록!',
    topFive: '내 기록 베스트 5',
    stageCleared: (stage) => `${n(stage)}단계 클리어`,
    boardBonus: '판 비우기',
    addsBonus: (adds) => `아낀 추가 ${n(adds)}번`,
    fewerAdds: (adds) => `이번 단계에서는 ${n(adds)}번만 추가할 수 있어요.`,
    forFun: '전에 해 본 판이라 첫 기록이 그대로 남아요.',
    savingPair: (move, first, second) =>
      `${n(move)}번째 차례에 ${and(first)} ${object(second)} 지웠다면 클리어할 길이 있었어요.`,
    savingAdd: (move) => `${n(move)}번째 차례에 ‘추가’를 눌렀다면 클리어할 길이 있었어요.`,
    solved: (count) => `${n(count)}문제 해결`,
    misses: '실수 돌아보기',
    played: '도전 횟수',
    closed: '끝난 뒤에 되돌렸기 때문에 첫 기록이 그대로 남아요.',
  },

  trials: {
    next: '다음 문제',
    nextShort: '다음',
    toResult: '다음: 결과 보기',
    solved: '풀었어요!',
    finished: '실수는 있었지만 클리어했어요.',
    missed: '이번 문제는 실수로 기록돼요. 마저 풀거나 다음으로 넘어가세요.',
    livesLeft: (lives) => `하트가 ${n(lives)}개 남았어요.`,
    lastLife: '마지막 하트였어요.',
  },

  ladder: {
    ranks: ['입문', '초보', '중수', '고수', '달인', '명인'],
    up: (points) => `실력 점수가 ${n(points)}점 올랐어요.`,
    down: (points) => `실력 점수가 ${n(points)}점 내려갔어요.`,
    newRank: (rank) => `${rank} 등급 달성!`,
    nextRank: (rank, rating) => `${n(rating)}점이 되면 ${rank} 등급이에요.`,
    highest: '최고',
    curve: '문제별 실력 점수 변화',
    origin:
      '문제를 풀면 실력 점수가 올라요. 기준은 다른 사람이 아니라 컴퓨터 프로그램의 성적이에요.',
    invitation: '대부분 이기고 있네요. 승급전에서는 실력이 늘수록 문제도 어려워져요.',
    tryIt: '승급전 해 보기',
  },

  challenge: {
    toBeat: '목표',
    you: '나',
    friend: '친구가 보낸 기록',
    clearedOnTry: (tries) => `${n(tries)}번 만에 클리어`,
    outcomes: { ahead: '친구를 앞섰어요!', level: '비겼어요.', behind: '친구가 앞서고 있어요.' },
    sendBack: '내 결과로 답장하기',
    greeting: '친구가 도전장을 보냈어요.',
  },

  sharing: {
    stage: (stage, score) => `${n(stage)}단계까지 가서 ${n(score)}점을 받았어요.`,
    score: (score, adds) => `점수: ${n(score)}점. 추가 사용: ${n(adds)}번.`,
    helped: '힌트 등의 도움을 받았어요.',
    dare: '이 기록, 깰 수 있나요?',
    dailyWon: (tries) => `도움 없이 ${n(tries)}번 만에 클리어했어요.`,
    dailyWonWithHelp: (tries) => `도움을 받아 ${n(tries)}번 만에 클리어했어요.`,
    dailyLost: (tries, left) =>
      `${n(tries)}차 도전: 숫자 ${n(left)}개가 남았어요. 클리어할 수 있나요?`,
    board: (place) => `넘버 매치: ${place}. 이 판을 클리어할 수 있나요?`,
    won: (place, used) =>
      `넘버 매치: ${place}. 도움 없이 ${n(used)}쌍으로 클리어했어요. 도전해 보세요:`,
    wonWithHelp: (place, used) =>
      `넘버 매치: ${place}. 도움을 받아 ${n(used)}쌍으로 클리어했어요. 도전해 보세요:`,
    lost: (place, left) =>
      `넘버 매치: ${place}. 숫자 ${n(left)}개를 남기고 막혔어요. 클리어할 수 있나요?`,
    copied: '링크를 복사했어요.',
    copyByHand: (url) => `이 링크를 복사하세요: ${url}`,
  },

  faults: {
    dismiss: '숨기기',
    retry: '다시 시도',
    reload: '새로고침',
    reloadMayHelp: '새로고침하면 해결될 수도 있어요. 게임은 그대로 남아요.',
    linkNotOpened: '링크를 열지 못했어요.',
    ownGameKept: '하던 게임은 그대로 있어요.',
    damaged: {
      game: (mode) => `저장된 ${mode} 게임이 손상됐어요.`,
      settings: '설정 기록이 손상됐어요.',
      best: '최고 기록이 손상됐어요.',
      last: '이어 할 위치의 기록이 손상됐어요.',
      puzzles: '내 문제 기록이 손상됐어요.',
      lessons: '레슨 기록이 손상됐어요.',
      results: '통계 일부가 손상됐어요.',
    },
    setAside: '그 데이터는 따로 보관했고, 나머지는 모두 안전해요.',
    notSaving:
      '저장 공간이 가득 찼거나 응답하지 않아 진행 상황이 저장되지 않고 있어요. 게임은 계속할 수 있어요.',
    newerFormat:
      '더 새로운 버전의 넘버 매치가 저장한 데이터가 있어요. 그대로 두기 때문에, 업데이트 전까지 진행 상황 일부가 저장되지 않아요.',
    solverFailed:
      '코치를 실행하지 못해 지금은 힌트와 복기를 쓸 수 없어요. 게임은 계속할 수 있어요.',
    loadFailed: '게임 일부를 불러오지 못했어요. 연결을 확인해 주세요.',
    resultDropped: '링크의 목표 기록을 읽을 수 없어 기록 없이 열었어요.',
  },

  home: {
    blurbs: {
      classic: '떨어지는 숫자를 모두 지워요.',
      ladder: '내 실력에 맞춰 나오는 문제.',
      survival: '하트 셋으로 어디까지 갈까요?',
      endgames: '이기는 단 한 쌍을 찾아요.',
      ten: '이웃끼리 10을 만들어요.',
      lines: '짝을 짓고, 숫자를 추가해요.',
      paper: '종이에서 하던 원조 게임.',
    },
    title: '모드',
    solved: (solved, count) => `${n(count)}문제 중 ${n(solved)}문제 해결`,
    today: {
      waiting: '오늘의 판이 기다려요',
      tried: '오늘 도전함',
      cleared: '오늘 클리어',
      yesterday: '어제 판 이어 하기',
    },
    continue: '이어 하기',
    underWay: '진행 중',
    ownDue: (count) => `내 문제 ${n(count)}개`,
    wins: (won, best) => `${n(won)}승 · 최고 ${n(best)}`,
    best: (best) => `최고 ${n(best)}`,
    allModes: '모든 모드',
    groups: { today: '오늘', games: '게임', puzzles: '퍼즐' },
  },

  keys: { arrows: '방향키', move: '이동', space: '스페이스', pick: '선택' },

  rules: {
    equalOrTen: ['같거나 합이 10', '그런 두 숫자를 고르면 지워져요. 판을 비우는 게 목표예요.'],
    lines: ['직선이면 어디든', '가로, 세로, 대각선으로 빈칸을 건너 닿아요.'],
    wrap: ['줄 끝도 이어져요', '한 줄의 마지막 숫자는 다음 줄의 첫 숫자에 닿아요.'],
    fall: ['숫자가 내려와요', '숫자가 아래 빈칸으로 떨어지니 지우는 순서가 중요해요.'],
    oneWay: ['길은 하나뿐', '지울 짝은 여럿이지만, 이기려면 처음에 고를 짝은 딱 하나예요.'],
    ten: ['합이 딱 10', '그런 두 숫자를 고르면 지워져요. 판을 비우는 게 목표예요.'],
    edges: ['상하좌우 이웃끼리', '대각선이나 빈칸 너머는 안 되고, 숫자도 움직이지 않아요.'],
    strand: [
      '혼자 남는 숫자가 없게',
      '어떤 짝은 다른 숫자의 하나뿐인 짝꿍을 빼앗아요. 짝꿍이 하나뿐인 숫자부터 시작하세요.',
    ],
    noDiagonals: ['가로 또는 세로', '빈칸은 건널 수 있지만 대각선은 안 돼요.'],
    addFive: [
      '막히면 ‘추가’',
      '남은 숫자가 맨 뒤에 한 번 더 붙어요. 한 판에 최대 5번 쓸 수 있어요.',
    ],
    addStuck: [
      '막히면 추가',
      '남은 숫자가 맨 뒤에 한 번 더 붙어요. 최대한 적은 짝으로 끝내 보세요.',
    ],
    points: [
      '점수',
      '한 쌍에 1점, 빈칸을 건너면 4점, 한 줄을 지우면 10점, 판을 비우면 150점이에요.',
    ],
    stages: [
      '단계',
      '갈수록 판이 어려워지고 점수도 커져요. 3단계는 3배예요. ‘추가’를 아낀 만큼 보너스도 받아요.',
    ],
    rated: [
      '실력 점수',
      '실수도 힌트도 없이 판을 비우면 실력 점수가 올라요. 그러지 못하면 내려가요.',
    ],
    threeLives: ['하트 세 개', '문제가 점점 어려워져요. 실수할 때마다 하트가 하나씩 줄어요.'],
  },

  learn: {
    basics: '규칙',
    habits: '이기는 습관 세 가지',
    otherModes: '다른 모드',
    step: (step, steps) => `레슨 ${step}/${steps}`,
    done: (lesson) => `${lesson}, 완료`,
    next: '다음 레슨',
    skip: '건너뛰기',
    onward: '좋아요. 이제 나머지도 지워 보세요.',
    tips: {
      side: '가장 왼쪽 짝을 골라 보세요.',
      open: '다른 짝을 고르면 선택지가 더 많이 남아요.',
    },
    refused: {
      classic: {
        values: (first, second) =>
          `${and(first)} ${topic(second)} 같지도 않고, 합이 10도 아니에요.`,
        path: (first, second) => `${and(first)} ${topic(second)} 맞는 숫자지만 서로 닿지 않아요.`,
      },
      ten: {
        values: (first, second) => `${and(first)} ${topic(second)} 합이 10이 아니에요.`,
        path: (first, second) =>
          `${and(first)} ${topic(second)} 합이 10이지만 상하좌우로 붙어 있지 않아요.`,
      },
    },
    checking: '어디 볼까요…',
  },

  lessons: {
    match: [
      '같거나 합이 10',
      '같은 숫자 둘이나 합이 10인 숫자 둘을 고르세요.',
      '클리어! 판을 비우면 이겨요.',
    ],
    reach: [
      '빈칸 건너기',
      '대각선으로도, 빈칸을 건너서도 짝을 지을 수 있어요.',
      '사이에 숫자만 없으면 어떤 직선이든 괜찮아요.',
    ],
    wrap: [
      '줄 끝 잇기',
      '한 줄의 마지막 숫자는 다음 줄의 첫 숫자에 닿아요.',
      '놓치기 쉬운 짝이에요. 막힌 것 같을 때 찾아보세요.',
    ],
    fall: [
      '떨어지는 숫자',
      '짝을 지우면 위의 숫자가 떨어지고 새 짝이 생겨요.',
      '규칙은 이게 전부예요. 지우는 순서가 승부를 갈라요.',
    ],
    side: [
      '한쪽부터 지우기',
      '지울 수 있는 네 쌍 중 하나만 이겨요. 어느 짝을 지워야 숫자가 모여 있을까요?',
      '한쪽부터 지우면 남은 숫자가 가까이 모여 있어요.',
    ],
    open: [
      '짝 많이 남기기',
      '이기는 짝은 하나뿐이에요. 어느 짝을 지워야 고를 짝이 가장 많이 남을까요?',
      '막판에는 지울 수 있는 짝이 가장 많이 남도록 고르세요.',
    ],
    knots: [
      '매듭 살피기',
      '한 쌍은 함정이라, 지우면 두 쌍이 서로를 막아요. 안전한 짝을 고르세요.',
      '짝을 지우기 전에 무엇이 떨어져 무엇을 막을지 그려 보세요.',
    ],
    ten: [
      '텐',
      '상하좌우로 붙어 있고 합이 10인 숫자를 짝지으세요. 짝꿍 없는 숫자를 남기면 안 돼요.',
      '짝꿍이 하나뿐인 숫자부터 시작하세요.',
    ],
    lines: [
      '라인',
      '여기서는 숫자가 안 내려와요. 짝이 없으면 ‘추가’를 누르세요. 남은 숫자가 뒤에 붙어요.',
      '추가는 몇 번밖에 못 써요. 판을 비우면 다음 단계로 넘어가요.',
    ],
    plenty: [
      '짝을 넉넉히 남기기',
      '추가를 모두 썼어요. 어느 짝을 지워야 다음에 지울 짝이 가장 많이 남을까요?',
      '라인에서는 짝이 가장 많이 남도록 고르면 훨씬 멀리 갈 수 있어요.',
    ],
    paper: [
      '1부터 19',
      '여기서는 대각선이 안 돼요. 짝이 없으면 ‘추가’를 누르세요. 남은 숫자가 뒤에 붙어요.',
      '추가는 얼마든지 써도 돼요. 적은 짝으로 끝낼수록 좋아요.',
    ],
  },

  family: (family) => (family === 5 ? '5 묶음' : `${and(family)} ${10 - family} 묶음`),

  debrief: {
    invitation: '이기는 길이 있었어요. 찾아볼까요?',
    traps: (count) => `함정 ${n(count)}개를 피했어요.`,
  },

  coach: {
    thinking: '생각 중…',
    verdicts: {
      winnable: '이 판은 아직 클리어할 수 있어요.',
      lost: '이 판은 이제 클리어할 수 없어요.',
      unknown: '이 판은 코치도 확신하지 못해요.',
    },
    leavesFewest: (left, first, second) =>
      `표시된 ${couple(first, second)} 지우는 게 가장 나아요. 마지막에 숫자가 ${n(left)}개 남아요.`,
    goBack: (moves) => `${n(moves)}번 되돌리기`,
    showWhy: '이유 보기',
    backToGame: '내 판으로',
    findOne: (winning, legal) =>
      `이 ${n(legal)}쌍 중 이기는 짝은 ${n(winning)}쌍이에요. ${winning === 1 ? '' : '하나를 '}찾아보세요.`,
    findAWay: '여기서는 아직 이길 수 있어요. 길을 찾아보세요.',
    showMe: '정답 보기',
    found: '이기는 선택이에요. 이제 판을 클리어하세요.',
    mistake: '그렇게 하면 져요.',
    tryAnother: '다른 짝 고르기',
  },

  reasons: {
    pair: '이 짝을 지워 보세요.',
    add: '추가를 누르세요.',
    merelyLegal: '지울 수 있는 짝이지만 최선은 아닐 수도 있어요.',
    clears: '마지막 짝이에요.',
    onlyMove: '가능한 선택은 이것뿐이에요.',
    onlyWinner: (moves) => `${n(moves)}가지 선택 중 이것만 이겨요.`,
    packed: '왼쪽부터 지우면 숫자가 흩어지지 않아요.',
    keepsOpen: (open) => `이렇게 하면 지울 수 있는 짝이 ${n(open)}쌍 남아요.`,
    forced: (value, row, column) =>
      `${row}행 ${column}열의 ${topic(value)} 남은 짝꿍이 하나뿐이에요.`,
    oddFamily: (family) => `추가를 누르세요. 이대로는 ${family}에서 하나가 짝꿍 없이 남아요.`,
    noPair: '남은 짝이 없으니 추가를 누르세요.',
    closesRow: '이 짝을 지우면 한 줄이 사라져요.',
    fewestFound: (left) =>
      `코치가 찾은 가장 좋은 길은 이렇게 시작하고, 마지막에 숫자가 ${n(left)}개 남아요.`,
  },

  losses: {
    names: {
      first: (value) => `빨간\u00a0${value}번`,
      second: (value) => `파란\u00a0${value}번`,
      third: (value) => `보라색\u00a0${value}번`,
      played: (value) => `회색\u00a0${value}번`,
      hint: (value) => `노란\u00a0${value}번`,
    },
    between: (blocker, first, second) =>
      `${first}과 ${another(first, second)} 사이를 ${blocker}이 막고 있어요.`,
    leftOver: (name) => `${name}은 짝이 되는 숫자에 닿지 못해요.`,
    roundEdge: '줄의 끝은 다음 줄의 처음과 이어져요.',
    neitherFirst: '어느 짝도 먼저 지울 수 없어요.',
    twoPairs: '어떻게 해도 빨간 짝과 파란 짝이 서로를 막게 돼요.',
    cutOff: (value) => `빨간 ${topic(value)} 어떻게 해도 짝꿍에게 닿지 못해요.`,
    keptApart: (first, second) => `빨간 ${and(first)} ${topic(second)} 어떻게 해도 만나지 못해요.`,
    someStick: '어떻게 해도 몇몇 숫자가 막혀요. 색칠된 숫자를 지켜보세요.',
    runsOut: (count) => `지금은 지울 짝이 ${n(count)}쌍 있지만, 어떻게 해도 도중에 짝이 떨어져요.`,
    deadEnd: '남은 숫자는 모두 짝꿍에게 닿지 못해요.',
    odd: (family) => `${family}의 숫자가 홀수 개라서 하나는 꼭 남아요.`,
    alone: (value) => `빨간 ${value} 옆에는 남은 짝꿍이 없어요.`,
    tooFew: (numbers, partners) =>
      `이 빨간 숫자 ${n(numbers)}개의 짝꿍은 모두 합쳐 ${n(partners)}개뿐이에요.`,
    exhausted: '어떻게 해도 숫자가 남아요.',
  },

  story: {
    back: '앞 장면',
    onward: '계속',
    skip: '이 과정 건너뛰기',
    took: (first, second) => `여기 ${couple(first, second)} 지웠어요.`,
    added: '추가를 눌렀어요.',
    seeEffect: '어떻게 됐는지 보기',
    usedUp: (own, user) => `${user}의 짝꿍이 될 수 있었던 ${own}을 써 버렸어요.`,
    dropped: (own, user, partner) =>
      `아래의 ${own}을 지워서 ${user}이 내려왔어요. 위에 있었다면 ${another(user, partner)}과 짝이 될 수 있었어요.`,
    inTheWay: '× 표시된 숫자가 길을 막고 있어요.',
    linesUp: '숫자가 떨어지면 나중에 이어져요.',
    meetLower: (name) => `${name}이 내려오면 이어져요.`,
    tooSoon: '다만 지금 바로 지우면 역시 져요.',
    endsStuck: (name) => `그 대신 ${name}이 갇히고 말아요.`,
    dropsStuck: (name) => `그 대신 ${name}이 떨어져서 갇히고 말아요.`,
    left: '그 선택 뒤에 이렇게 남았어요.',
    showMoves: '과정 보기',
    attempts: {
      best: {
        takes: (first, second) => `가장 좋은 길에서는 ${couple(first, second)} 지워요.`,
        end: '가장 좋은 길로 가도 이렇게 돼요.',
      },
      any: {
        takes: (first, second) => `한 가지 길에서는 ${couple(first, second)} 지워요.`,
        end: '어떻게 해도 막혀요. 예를 들면 이렇게요.',
      },
    },
    step: (step, steps) => `(${n(steps)}번\u00a0중\u00a0${n(step)}번째)`,
    rewound: '고르기 전으로 돌아가 볼게요.',
    pairWins: (first, second) => `여기 ${couple(first, second)} 지웠다면 이겼어요.`,
    addWins: '추가를 눌렀다면 이겼어요.',
    seeCure: '왜 좋은지 보기',
    leadsTo: (name) => `${name}을 풀어 주는 첫걸음이에요.`,
    clearsWay: (name) => `${name}의 길을 여는 데 도움이 돼요.`,
    lowers: (name) => `이렇게 하면 ${name}이 내려와요.`,
    unblocks: (name) => `이 짝으로 길을 막던 ${name}이 사라져요.`,
    later: (moves) => `${n(moves)}차례 뒤예요.`,
    pairs: (user, own) => `${user}이 ${own}과 짝이 돼요.`,
    heldPairs: (own, user, partner) =>
      `${own}이 아직 받치고 있어서 ${user}이 ${another(user, partner)}에 닿아요.`,
    freePairs: (first, second) => `이제 ${first}과 ${another(first, second)}이 짝이 돼요.`,
    cured: '여기서부터 모든 숫자를 지울 수 있어요.',
    winTakes: (first, second) => `이기는 길 하나는 ${couple(first, second)} 지워요.`,
    winAdds: '이기는 길 하나는 여기서 추가를 써요.',
  },

  review: {
    timeline: '타임라인',
    earlier: '이전 차례',
    later: '다음 차례',
    tryAgain: '여기서 재도전',
    tryAgainFrom: (move) => `${n(move)}번째부터 재도전`,
    replay: '같은 판 한 번 더',
    verdicts: { winnable: '클리어 가능', lost: '클리어 불가', unknown: '불확실' },
    turningPoint: '패배를 부른 선택',
    trap: '함정',
    step: (move, moves, standing) => `${n(moves)}번 중 ${n(move)}번째: ${standing}`,
    after: (move, moves, standing) => `${n(moves)}번 중 ${n(move)}번째 이후: ${standing}`,
    end: (standing) => `마지막: ${standing}`,
    curve: '높을수록 이기기 쉬워요',
    traps: (count) => `함정 ${n(count)}개`,
    standings: {
      winnable: '여기서는 아직 클리어할 수 있어요.',
      lost: '여기서는 이미 클리어할 수 없어요.',
      unknown: '이 판은 코치도 확신하지 못해요.',
    },
    passed: '함정이에요. 짝의 절반 이상이 지는 선택이에요.',
    lostAt: (move) => `${n(move)}번째 선택 때문에 졌어요.`,
    lastSure: '이 선택의 결과는 코치도 확신하지 못해요.',
    neverWinnable: '처음부터 클리어할 수 없는 판이었어요.',
    playedPair: (first, second) => `회색 ${couple(first, second)} 지웠어요.`,
    ticksWin: (count) =>
      count === 1
        ? '체크 표시된 짝을 지우면 이겨요.'
        : `체크 표시된 ${n(count)}쌍은 이기는 짝이에요.`,
    crossesLose: (count) =>
      count === 1 ? 'X 표시된 짝을 지우면 져요.' : `X 표시된 ${n(count)}쌍은 지는 짝이에요.`,
    tryAny: '아무 짝이나 골라 시험해 보세요.',
    trialWins: '이기는 선택이에요. 판을 아직 클리어할 수 있어요.',
    whatWins: '어떻게 하면 이겼을까요?',
    watch: '이기는 길 보기',
    nextTrap: '다음 함정',
  },

  puzzles: {
    states: {
      clean: (puzzle) => `${puzzle}, 자력 클리어`,
      won: (puzzle) => `${puzzle}, 도움을 받아 클리어`,
      tried: (puzzle) => `${puzzle}, 도전함`,
    },
    chapter: (number) => `${number}장`,
    week: '한 주',
    monthStanding: (cleared, days) => `${days}일 중 ${cleared}일 클리어`,
    monthComplete: (month) => `${month}의 판을 모두 클리어했어요. 완성된 그림을 선물로 드려요.`,
    keepsake: (month) => `${month} 기념품`,
    own: '내 문제',
    ownNote: '승리를 놓친 순간들이에요. 한 번에 풀 때까지 다시 나와요.',
    position: (number) => `문제 ${number}`,
    legend: { clean: '도움 없이', won: '도움받음', tried: '도전함' },
    earlierMonth: '이전 달',
    laterMonth: '다음 달',
    uncovers: '하루를 클리어할 때마다 그림이 한 조각씩 열려요. 두 판 중 어느 쪽이든 괜찮아요.',
    picture: (month) => `${month}의 그림`,
    allDays: '전부',
    markEarned: (mark) => `${mark}: 달성`,
    gallery: '내 그림',
  },

  statistics: {
    title: '통계',
    mode: '모드',
    played: '플레이',
    won: '승리',
    clean: '자력 클리어',
    comebacks: '역전승',
    recentWins: '최근 자력 클리어',
    rates: '컴퓨터의 승률',
    habits: { random: '아무 짝이나', side: '한쪽부터', open: '+ 짝 남기기', knots: '+ 내다보기' },
    formNote: (games) =>
      `최근 성적을 ${n(games)}게임씩 묶어, 습관을 하나씩 익힌 컴퓨터의 승률과 비교해요.`,
    advice: {
      side: '한쪽부터 지워 보세요. 마지막 숫자들이 가까이 모여요.',
      open: '막판에는 지울 수 있는 짝이 가장 많이 남도록 골라 보세요.',
      knots: '짝을 지우기 전에 무엇이 떨어져 무엇을 막을지 그려 보세요.',
    },
    learnHabit: '이 습관 배우기',
    currentStreak: '현재 연속 기록',
    longestStreak: '최장 연속 기록',
    chart: '끝났을 때 남은 숫자',
    left: '남은 숫자',
    games: '게임 횟수',
    none: '아직 끝낸 게임이 없어요.',
  },

  settings: {
    names: {
      sound: '소리',
      musicVolume: '음악',
      effectsVolume: '효과음',
      haptics: '진동',
      theme: '테마',
      language: '언어',
      leftHanded: '왼손잡이용 배치',
      pureRandom: '완전 무작위 판',
      relaxed: '느긋한 플레이',
      shortcuts: '단일 키 단축키',
    },
    groups: { look: '화면', play: '플레이', data: '진행 상황', advanced: '고급' },
    automatic: '자동',
    themes: { system: '시스템', light: '라이트', dark: '다크' },
    relaxed: '몇 번이든 되돌릴 수 있어요. 연달아 두 번 이상 되돌리면 도움을 받은 것으로 쳐요.',
    pureRandom: '클래식의 다음 판부터 적용돼요. 이런 판의 약 94%는 클리어할 수 없어요.',
    shortcuts:
      'U나 Z는 되돌리기, H는 힌트, S는 소리, ?는 게임 방법이에요. Ctrl+Z로는 언제나 되돌릴 수 있어요.',
    muted: '소리가 꺼져 있어요.',
    version: (version) => `버전 ${version}`,
    installByMenu:
      '설치하려면 브라우저 메뉴에서 ‘설치’나 ‘홈 화면에 추가’를 찾아보세요. 지원하지 않는 브라우저도 있어요.',
  },

  backup: {
    export: '백업 내보내기',
    exported: (file) => `${file} 파일로 내보냈어요.`,
    exporting: '내보내는 중…',
    pressAgain: '준비됐지만 브라우저가 받지 않았어요. 버튼을 한 번 더 누르세요.',
    notExported: '백업이 만들어지지 않았어요.',
    incomplete: (parts) =>
      `저장 공간을 읽지 못해 백업이 완전하지 않아요. 빠졌을 수 있는 항목: ${parts}.`,
    parts: {
      games: '저장된 게임',
      results: '통계',
      best: '최고 기록',
      settings: '설정',
      last: '이어 할 위치',
      puzzles: '내 문제',
      lessons: '완료한 레슨',
    },
    import: '백업 가져오기',
    reading: '파일을 읽는 중…',
    importing: '가져오는 중…',
    refused: '이 백업은 가져오지 못했어요.',
    nothingNew: '이 백업에는 새로운 내용이 없어요.',
    willChange: '가져오면 바뀌는 항목:',
    settings: (names) => `설정: ${names}`,
    bests: (count) => `더 좋은 최고 기록 ${n(count)}개`,
    results: (count) => `새롭거나 더 좋은 결과 ${n(count)}개`,
    game: (place) => `저장된 게임: ${place}`,
    ownPuzzles: (count) => `내 문제 ${n(count)}개`,
    lessons: (count) => `완료한 레슨 ${n(count)}개`,
    manyGames: (count) => `저장된 게임 ${n(count)}개`,
    conflicts:
      '여기에도 진행 중인 게임이 있어요. 교체하지 않으면 그대로 남고, 교체한 뒤에도 복원할 수 있어요.',
    replace: (place) => `${place} 교체`,
    mine: (moves, score) => `여기: ${n(moves)}번 진행, ${n(score)}점.`,
    theirs: (moves, score) => `백업: ${n(moves)}번 진행, ${n(score)}점.`,
    confirm: '가져오기',
    outcomes: {
      imported: '백업을 가져왔어요.',
      unchanged: '바뀐 것이 없어요.',
      notSaved:
        '저장 공간이 가득 찼거나 응답하지 않아 백업을 전부 저장하지는 못했어요. 파일을 보관해 두고 나중에 다시 시도해 주세요.',
    },
    last: '이어 할 위치',
    helped: (count) => `게임 ${n(count)}개가 ‘도움받음’으로 표시돼요`,
    dropped: (count) => `내 문제는 100개까지만 보관해서 오래된 ${n(count)}개가 삭제돼요`,
    theirsEnded: '백업에서는 이미 끝난 게임이에요.',
  },

  refusals: {
    boardCharacter: (character) => `판에는 숫자만 쓸 수 있는데 ‘${character}’ 문자가 들어 있어요.`,
    boardEmpty: () => '판에 숫자가 없어요.',
    boardFloating: (row, column) => `판의 ${row}행 ${column}열 숫자가 공중에 떠 있어요.`,
    boardRowLength: (row, length, columns) =>
      `판의 ${row}행이 ${columns}칸이 아니라 ${n(length)}칸이에요.`,
    boardTooTall: (rows, limit) => `판이 ${n(rows)}행인데, 최대 ${n(limit)}행까지만 돼요.`,
    boardTooWide: (columns, limit) => `판이 ${n(columns)}열인데, 최대 ${limit}열까지만 돼요.`,
    linkTooLong: (limit) => `${n(limit)}자를 넘어서 너무 길어요.`,
    linkNoMode: () => '모드나 판이 지정되어 있지 않아요.',
    linkUnknownMode: (mode) => `‘${mode}’ 모드는 없어요.`,
    linkMisplacedOption: (option) => `‘${option}’ 옵션이 모드나 다른 옵션과 맞지 않아요.`,
    linkRepeatedOption: (option) => `‘${option}’ 옵션이 서로 다른 값으로 두 번 들어 있어요.`,
    linkAdds: (given, limit) => `추가 횟수가 ‘${given}’인데, 0부터 ${limit}까지여야 해요.`,
    linkLevel: (level, count) => `‘${level}’ 레벨은 없어요. 1부터 ${count}까지만 있어요.`,
    linkSeed: (seed, limit) => `도전 코드가 ‘${seed}’인데, 영문자나 숫자 1~${limit}자여야 해요.`,
    linkImpossibleDate: (date) => `‘${date}’ 값은 연-월-일 형식의 실제 날짜가 아니에요.`,
    linkFutureDate: (date) => `아직 오지 않은 날짜예요: ${formatDate(date, 'long')}.`,
    illegalMove: (move) => `${n(move)}번째 선택이 규칙에 맞지 않아요.`,
    fileTooLarge: (megabytes) => `${megabytes}MB를 넘어서 너무 커요.`,
    fileEmpty: () => '파일이 비어 있어요.',
    fileCutOff: () => '파일이 중간에 끊겨 있어요.',
    fileNotBackup: () => '넘버 매치 백업이 아니에요.',
    fileNewer: () => '더 새로운 버전의 넘버 매치에서 만든 파일이에요. 먼저 업데이트해 주세요.',
    fileDamaged: (part) => `다음 부분이 손상됐어요: ${part}.`,
    fileDamagedGame: (mode) => `파일에 저장된 ${mode} 게임이 손상됐어요.`,
    fileUnreadable: () => '기기에서 파일 읽기를 허용하지 않았어요.',
    storageUnread: () => '지금은 이 기기의 진행 상황을 읽지 못했어요. 잠시 후 다시 시도해 주세요.',
    linkUnreadPart: (part) => `“${part}” 부분을 읽을 수 없어요.`,
    textDamaged: () => '글이 잘렸거나 바뀌었어요. 전체를 다시 복사하세요.',
  },
  loading: '불러오는 중…',
  paste: {
    title: '붙여넣기',
    prompt: '친구의 링크나 메시지, 또는 설정에서 복사한 진행 상황을 붙여 넣으세요.',
    open: '열기',
    nothingFound: '이 글에는 게임 링크도 진행 상황도 없어요.',
    forApp: '홈 화면에 게임이 있나요? 이 대결을 복사한 뒤 거기서 붙여넣기를 누르세요.',
    copy: '복사',
    copied: '복사했어요. 옮길 게임에서 홈 버튼을 누른 뒤 붙여넣기를 누르세요.',
  },
  transfer: {
    copy: '진행 상황 복사',
    send: '진행 상황 보내기',
    heading:
      '내 Number Match 진행 상황이에요. 이 메시지 전체를 복사해 게임에서 붙여넣기를 누르세요.',
    tooLarge: '진행 상황이 너무 커서 복사하거나 보낼 수 없어요. 백업 내보내기를 이용하세요.',
  },
  installSteps: {
    copy: '가져갈 진행 상황을 복사하세요.',
    share: '브라우저의 공유 메뉴를 여세요.',
    add: '홈 화면에 추가를 고르세요.',
    paste: '거기서 게임을 열고 “해 본 적 있나요?”를 눌러 붙여 넣으세요.',
  },
  offline: {
    ready: '이제 오프라인에서도 할 수 있어요.',
    downloading: '오프라인 플레이 준비 중…',
    unsupported: '이 브라우저나 이 주소에서는 오프라인 플레이를 할 수 없어요.',
    noRoom: '기기 공간이 부족해 아직 오프라인으로 할 수 없어요.',
    wrongFiles: '사이트가 게임 파일을 제대로 보내지 않아 아직 오프라인으로 할 수 없어요.',
    noConnection: '다운로드가 끊겨 아직 오프라인으로 할 수 없어요. 연결되면 이어져요.',
    title: '오프라인',
  },
};
