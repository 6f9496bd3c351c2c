/**
 * Portuguese (Brazilian, readable in Portugal, with você). Model-translated. See docs/languages.md.
 *
 * Pair: par. Family: família. Knot: nó. Trap: armadilha. Clean win: vitória sem ajuda.
 * Comeback: reviravolta. Keepsake: lembrança. Limpo only ever means cleared.
 * Add: Adicionar (one use of it: uso de Adicionar, never adição, which reads as a sum).
 * Run: partida. Stage: fase. Puzzle: enigma. Rating: habilidade. Rank: título. Life: vida.
 * Miss: erro. Challenge: duelo (desafio is only ever the Daily). Picture: imagem.
 * The modes: Clássico, Desafio do dia, Finais, Dez, Linhas, Linhas do dia, Escalada,
 * Sobreviva, 1 a 19.
 */
import type { Catalogue } from './en.ts';
import { formatDate, formatNumber as n, plural } from '../format.ts';

/** A count and its noun. Zero takes the plural, as it does in speech, and whole millions "de". */
const counted = (count: number, one: string, other: string): string =>
  plural(count, { one: `# ${count ? one : other}`, many: `# de ${other}`, other: `# ${other}` });
const numbers = (count: number): string => counted(count, 'número', 'números');
const pairs = (count: number): string => counted(count, 'par', 'pares');
const remain = (count: number): string => (count === 1 ? 'Resta' : 'Restam');

export const catalogue: Catalogue = {
  page: {
    title: 'Number Match: jogo de números',
    description:
      'Um jogo de números tranquilo que funciona offline. Toda partida pode ser vencida.',
  },
  title: 'Number Match',
  changeMode: 'Mudar de modo:',
  score: 'Pontos',
  moves: 'Jogadas',
  best: 'Recorde',
  rating: 'Habilidade',
  lives: 'Vidas',
  solved: 'Resolvidos',
  gone: 'Já saíram do tabuleiro:',
  withHelp: 'com ajuda',
  left: (count) => `${count === 1 ? 'resta' : 'restam'} ${n(count)}`,
  undo: 'Desfazer',
  restart: 'Reiniciar',
  hint: 'Dica',
  add: 'Adicionar',
  addsLeft: (count) => `Adicionar, ${count === 1 ? 'resta' : 'restam'} ${count}`,
  addsUnlimited: 'Sem limite',
  share: 'Enviar',
  sound: 'Som',
  help: 'Como jogar',
  play: 'Jogar',
  install: 'Instalar',
  titles: {
    learn: 'Aprender',
    review: 'Análise',
    settings: 'Ajustes',
    level: 'Níveis',
    date: 'Calendário',
  },
  dailyWaits: 'O desafio de hoje espera por você',
  close: 'Fechar',
  cancel: 'Cancelar',
  done: 'Pronto',
  back: 'Voltar',
  loading: 'Carregando…',
  sentence: (words) => `${words}.`,

  welcome: {
    rule: 'Junte números iguais ou que somem 10. O caminho entre os dois deve estar livre, sem nenhum número no meio.',
    promise: 'Toda partida pode ser vencida.',
    games: { classic: 'Os números caem', lines: 'Entram mais números' },
    playedBefore: 'Já jogou antes?',
    bringProgress: 'Traga seu progresso:',
  },

  modes: {
    names: {
      classic: 'Clássico',
      daily: 'Desafio do dia',
      'daily-lines': 'Linhas do dia',
      ladder: 'Escalada',
      survival: 'Sobreviva',
      endgames: 'Finais',
      ten: 'Dez',
      lines: 'Linhas',
      paper: '1 a 19',
    },
    tips: {
      classic: 'Junte dois números iguais ou que somem 10.',
      daily: 'Os números caem nos espaços vazios. O tabuleiro é o mesmo para todos.',
      'daily-lines': 'O mesmo tabuleiro para todos. Economizar o Adicionar rende pontos.',
      ladder: 'Limpe o tabuleiro sem errar nenhuma jogada.',
      survival: 'Limpe o tabuleiro. Cada erro custa uma vida.',
      endgames: 'Só uma primeira jogada vence. Descubra qual.',
      ten: 'Junte números vizinhos que somem exatamente 10, sem diagonais.',
      lines: 'Sem saída? Aperte Adicionar para ter mais números.',
      paper: 'Sem diagonais. Limpe tudo com o mínimo de pares que puder.',
    },
  },

  places: {
    level: (level) => `Nível ${level}`,
    stage: (number) => `Fase ${n(number)}`,
    worth: (times) => `pontos ×${n(times)}`,
    puzzle: (number) => `Enigma ${n(number)}`,
    sharedRun: 'Partida compartilhada',
    shared: 'Tabuleiro compartilhado',
    own: 'Posição de treino',
    within: (mode, puzzle) => `${mode}, ${puzzle}`,
  },

  board: {
    name: 'Tabuleiro',
    cell: (value, row, column) => `${value}, linha ${row}, coluna ${column}`,
    emptyCell: (row, column) => `vazia, linha ${row}, coluna ${column}`,
    marks: {
      selected: 'selecionado',
      reachable: 'ao alcance',
      hint: 'dica',
      played: 'jogado',
      blocked: 'bloqueado',
      followed: 'acompanhado',
    },
  },

  announce: {
    matched: (first, second) => `Você juntou ${first} e ${second}.`,
    added: (count) => `Você adicionou ${numbers(count)}.`,
    selected: (value, row, column) => `Selecionado: ${value}, linha ${row}, coluna ${column}.`,
    points: (points) => `${counted(points, 'ponto', 'pontos')}.`,
    rows: (count) =>
      count === 1 ? 'Linha limpa.' : `${counted(count, 'linha limpa', 'linhas limpas')}.`,
    gone: (digit) => `Não resta nenhum ${digit}.`,
    deselected: 'Nada selecionado.',
    undone: 'Jogada desfeita.',
    standing: (score, left) => `Pontos: ${n(score)}. ${remain(left)} ${numbers(left)}.`,
    pair: (firstCell, secondCell) => `${firstCell} e ${secondCell}.`,
  },

  notices: {
    restarted: 'Tabuleiro reiniciado.',
    displaced: 'Sua última partida ficou guardada.',
    bringBack: 'Recuperar partida',
    won: 'Tabuleiro limpo.',
    lost: {
      classic: 'Sem jogadas.',
      ten: 'Sem saída.',
      lines: 'Sem jogadas.',
      paper: 'Sem jogadas.',
    },
    showResult: 'Ver resultado',
    stuck: 'Não há mais pares. Adicione números.',
    noAddsLeft: 'Não dá mais para usar Adicionar neste tabuleiro.',
    pairRemains: 'Ainda há um par para encontrar antes de usar Adicionar.',
    boardFull: (cells) => `Não cabem mais números: o tabuleiro passaria de ${n(cells)} casas.`,
    updateReady: 'Uma nova versão está pronta.',
    update: 'Atualizar',
    updateWaits: 'A atualização termina assim que sua partida for salva.',
    dealt: 'Esta é uma nova partida.',
    mayBeErased:
      'O Safari pode apagar seu progresso após sete dias sem entrar, a menos que você instale o jogo.',
    ownHelped: 'Você teve ajuda, por isso esta posição vai voltar.',
  },

  ending: {
    won: 'Tabuleiro limpo',
    lost: {
      classic: 'Sem jogadas',
      ten: 'Sem saída',
      lines: 'Sem jogadas',
      paper: 'Sem jogadas',
    },
    clean: 'Você venceu sem ajuda.',
    assisted: 'Você venceu com ajuda.',
    wins: (won) => (won === 1 ? 'Primeira vitória' : counted(won, 'vitória', 'vitórias')),
    onTry: (tries) => `Vitória na ${n(tries)}ª tentativa`,
    chapter: (chapter, solved, levels) =>
      `Você resolveu ${solved} de ${levels} no capítulo ${chapter}`,
    chapterDone: (chapter) => `Capítulo ${chapter} concluído`,
    stuck: (left) => `${remain(left)} ${numbers(left)}, mas não dá para tirar nenhum par.`,
    par: (used, par) =>
      `Você usou ${pairs(used)}. O mínimo conhecido para o jogo completo é ${par}.`,
    uncounted: 'Só por diversão: um tabuleiro compartilhado não muda seus recordes.',
    newGame: 'Nova partida',
    inMode: (mode) => `no modo ${mode}`,
    findWin: 'Buscar a solução',
    comeback: 'Que reviravolta! Você achou a vitória que tinha escapado.',
    ownSolved: 'Desta vez você resolveu sem ajuda.',
    ownReturns: 'Esta posição vai voltar até você resolvê-la na primeira tentativa.',
    nextPosition: 'Próxima posição',
    nextBoard: 'Próximo tabuleiro',
    next: { level: 'Próximo nível', date: 'Tabuleiro de hoje' },
    neverWinnable: 'Este tabuleiro não tinha solução, não importa como você jogasse.',
    inARow: (wins) => counted(wins, 'vitória seguida', 'vitórias seguidas'),
    firstClean: 'Sua primeira vitória sem ajuda',
    escapeAt: (move, choices) =>
      `Na jogada ${n(move)}, só um par entre ${n(choices)} servia, e você o encontrou.`,
    allLevels: 'Você resolveu todos os níveis!',
    lastLevel: 'Esse foi o último nível',
    comebackHinted: 'Uma reviravolta, com a ajuda do treinador.',
    forFun: 'Você já tinha concluído este dia. Vale o primeiro resultado.',
    lostAt: (move) => `A jogada ${n(move)} custou a partida.`,
    addLostAt: (move) => `Adicionar depois da jogada ${n(move)} perdeu o jogo.`,
    traps: (count) => `Você escapou de ${counted(count, 'armadilha', 'armadilhas')}.`,
    try: (tries) => `${n(tries)}ª tentativa`,
  },

  runs: {
    over: 'Fim da partida',
    newBest: 'Novo recorde!',
    topFive: 'Suas cinco melhores',
    boardBonus: 'Tabuleiro limpo',
    addsBonus: (adds) => counted(adds, 'uso de Adicionar poupado', 'usos de Adicionar poupados'),
    fewerAdds: (adds) =>
      `Nesta fase, você só pode usar Adicionar ${counted(adds, 'vez', 'vezes')}.`,
    solved: (count) => counted(count, 'enigma resolvido', 'enigmas resolvidos'),
    misses: 'Rever seus erros',
    played: 'Partidas',
    knownBoards: 'Você já jogou estes tabuleiros, por isso esta partida conta como com ajuda.',
    goesOn: 'A partida continua, com ajuda. Seu resultado anterior também fica guardado.',
  },

  ladder: {
    ranks: ['Iniciante', 'Aprendiz', 'Craque', 'Especialista', 'Mestre', 'Grande mestre'],
    up: (points) => `Sua habilidade sobe ${counted(points, 'ponto', 'pontos')}.`,
    down: (points) => `Sua habilidade cai ${counted(points, 'ponto', 'pontos')}.`,
    newRank: (rank) => `Novo título: ${rank}!`,
    nextRank: (rank, rating) => `Próximo título: ${rank}, ao chegar a ${n(rating)}.`,
    highest: 'Máxima',
    curve: 'Sua habilidade, enigma a enigma',
    invitation:
      'Você está vencendo a maioria das partidas. Na Escalada, os enigmas ficam mais difíceis conforme você melhora.',
    tryIt: 'Jogar Escalada',
    repeat: 'Este enigma já contou para sua habilidade, por isso repeti-lo não muda nada.',
    placing: 'Sua habilidade está encontrando o nível.',
    hintMisses: 'conta como erro',
    source: 'A habilidade é medida por programas, não por outras pessoas.',
  },

  challenge: {
    toBeat: 'A superar',
    you: 'Você',
    bestTry: 'Sua melhor tentativa',
    friend: 'Segundo seu rival',
    clearedOnTry: (tries) => `vitória na ${n(tries)}ª tentativa`,
    outcomes: {
      ahead: 'Você está na frente!',
      level: 'Deu empate.',
      behind: 'Seu rival está na frente.',
    },
    sendBack: 'responda com seu resultado',
    greeting: 'Alguém enviou um desafio para você.',
    named: {
      greeting: (name) => `${name} desafiou você para um duelo.`,
      behind: (name) => `${name} está na frente.`,
      won: (name) => `${name} venceu esta.`,
    },
    youWon: 'Você venceu esta!',
    friendWon: 'Seu amigo venceu esta.',
    tally: (mine, theirs) => `${n(mine)} a ${n(theirs)}`,
    against: (name, tally) => `Você e ${name}: ${tally}`,
    rematch: 'Revanche',
    newBoards: 'em novos tabuleiros',
    cleared: 'limpo',
    waiting: 'Há um duelo à sua espera',
    unsent: 'Envie seu resultado',
    friends: 'Amigos',
    forget: 'Esquecer',
    reallyForget: 'Sim, esquecer',
    namePrompt: 'Nome ao compartilhar (opcional)',
    playFirst: 'Jogue e depois envie o resultado ao seu rival.',
  },

  sharing: {
    stage: (stage, score) => `Cheguei à fase ${n(stage)} com ${counted(score, 'ponto', 'pontos')}.`,
    score: (score, adds) => `Pontos: ${n(score)}. Usos de Adicionar: ${n(adds)}.`,
    helped: 'Usei dicas ou outra ajuda.',
    dare: 'Consegue fazer melhor?',
    dailyWon: (tries) => `Venci na ${n(tries)}ª tentativa, sem ajuda.`,
    dailyWonWithHelp: (tries) => `Venci na ${n(tries)}ª tentativa, com ajuda.`,
    dailyLost: (tries, left) =>
      `${n(tries)}ª tentativa: fiquei com ${numbers(left)}. Você consegue limpar tudo?`,
    board: (place) => `Number Match: ${place}. Você consegue limpar este tabuleiro?`,
    won: (place, used) =>
      `Number Match: ${place}. Limpei tudo em ${pairs(used)}, sem ajuda. Sua vez:`,
    wonWithHelp: (place, used) =>
      `Number Match: ${place}. Limpei tudo em ${pairs(used)}, com ajuda. Sua vez:`,
    lost: (place, left) =>
      `Number Match: ${place}. Fiquei sem saída com ${numbers(left)}. Você consegue limpar tudo?`,
    copied: 'Link copiado para a área de transferência.',
    copyByHand: (url) => `Copie este link: ${url}`,
    reply: (mine, theirs) => `Eu: ${mine}. Você: ${theirs}.`,
  },

  faults: {
    dismiss: 'Ocultar',
    retry: 'Tentar de novo',
    reload: 'Recarregar',
    reloadMayHelp: 'Recarregar pode ajudar, e sua partida será mantida.',
    linkNotOpened: 'Esse link não foi aberto.',
    ownGameKept: 'Sua partida continua aqui.',
    damaged: {
      game: (mode) => `Uma partida salva do modo ${mode} estava danificada.`,
      part: (part) => `Esta parte do seu progresso estava danificada: ${part}.`,
    },
    setAside: 'Esses dados foram isolados, e todo o resto está seguro.',
    notSaving:
      'O progresso não está sendo salvo: o armazenamento está cheio ou não responde. Você pode continuar jogando.',
    newerFormat:
      'Uma versão mais nova do Number Match salvou dados aqui. Eles ficam intactos, por isso parte do progresso não é salva até você atualizar.',
    solverFailed:
      'Não foi possível iniciar o treinador, por isso não há dica nem análise no momento. Você pode continuar jogando.',
    loadFailed: 'Não foi possível carregar parte do jogo. Verifique a conexão.',
    resultDropped:
      'Não foi possível ler o resultado a superar nesse link, por isso o jogo abriu sem ele.',
  },

  home: {
    blurbs: {
      classic: 'Limpe um tabuleiro cheio onde tudo cai.',
      ladder: 'Enigmas na sua medida.',
      survival: 'Três vidas. Até onde você vai?',
      endgames: 'Ache a única jogada que vence.',
      ten: 'Vizinhos que somam 10.',
      lines: 'Junte pares e peça mais.',
      paper: 'O original de papel e caneta.',
    },
    title: 'Modos',
    solved: (solved, count) => `Resolvidos: ${solved} de ${count}`,
    today: {
      waiting: 'Ainda não jogado',
      tried: 'Você já tentou hoje',
      cleared: 'Concluído hoje',
      yesterday: 'Termine o tabuleiro de ontem',
    },
    underWay: 'Partida em andamento',
    best: (best) => `Recorde ${n(best)}`,
    allModes: 'Todos os modos',
    doors: {
      today: 'Hoje',
      puzzles: 'Enigmas',
    },
    puzzlesBlurb: 'Tabuleiros pequenos, poucas jogadas.',
    more: 'Mais',
    furthest: (stage) => `Mais longe: fase ${n(stage)}`,
    streak: (days) =>
      plural(days, { one: '# dia seguido', many: '# de dias seguidos', other: '# dias seguidos' }),
  },

  keys: { arrows: 'Setas', move: 'Mover', space: 'Espaço', pick: 'Escolher' },

  rules: {
    equalOrTen: [
      'Iguais ou que somem 10',
      'Escolha dois números assim para tirá-los. O objetivo é esvaziar o tabuleiro.',
    ],
    lines: ['Em qualquer direção', 'Em linha, coluna ou diagonal, passando por casas vazias.'],
    wrap: [
      'De uma linha à outra, também',
      'O último número de uma linha alcança o primeiro da seguinte.',
    ],
    fall: [
      'Os números caem',
      'Os números descem para os espaços abaixo deles, por isso a ordem importa.',
    ],
    oneWay: ['Um só começo certo', 'Há vários pares válidos, mas só uma primeira jogada vence.'],
    ten: [
      'Somar exatamente 10',
      'Escolha dois números assim para tirá-los. O objetivo é esvaziar o tabuleiro.',
    ],
    edges: [
      'Só vizinhos',
      'Lado a lado ou um acima do outro, sem espaço entre eles. Nada se move.',
    ],
    strand: [
      'Não deixe nenhum sozinho',
      'Alguns pares levam o único parceiro de outro número. Comece por um número que só tenha um.',
    ],
    noDiagonals: ['Linha ou coluna', 'Passando por casas vazias, mas nunca na diagonal.'],
    addFive: [
      'Sem saída? Aperte Adicionar',
      'Os números que restam se repetem no fim. Dá para fazer isso até cinco vezes por tabuleiro.',
    ],
    addStuck: [
      'Sem saída? Aperte Adicionar',
      'Os números que restam se repetem no fim. Use o mínimo de pares que puder.',
    ],
    points: [
      'Pontos',
      '1 por par, ou 4 se ele cruzar casas vazias. 10 por limpar uma linha e 150 pelo tabuleiro.',
    ],
    stages: [
      'Fases',
      'Cada tabuleiro é mais difícil que o anterior e vale mais: a fase 3 dá o triplo. Cada uso de Adicionar poupado rende um bônus.',
    ],
    rated: [
      'Sua habilidade',
      'Se você limpar o tabuleiro sem erros nem dicas, sua habilidade sobe. Se não, ela cai.',
    ],
    threeLives: [
      'Três vidas',
      'Os enigmas ficam cada vez mais difíceis. Cada erro custa uma vida.',
    ],
    chains: [
      'Correntes',
      'Pegue um par que sua última jogada tornou possível, e a corrente cresce.',
    ],
  },

  learn: {
    basics: 'As regras',
    habits: 'Três hábitos para vencer',
    otherModes: 'Outros modos',
    step: (step, steps) => `Lição ${step} de ${steps}`,
    done: (lesson) => `${lesson}, lição concluída`,
    next: 'Próxima lição',
    skip: 'Pular lição',
    onward: 'Boa! Agora limpe o resto.',
    tips: { side: 'Tente o par mais à esquerda.', open: 'Outro par deixa mais opções.' },
    refused: {
      classic: {
        values: (first, second) => `${first} e ${second} não são iguais nem somam 10.`,
        path: (first, second) => `${first} e ${second} combinam, mas não se alcançam.`,
      },
      ten: {
        values: (first, second) => `${first} e ${second} não somam 10.`,
        path: (first, second) =>
          `${first} e ${second} somam 10, mas não são vizinhos de linha nem de coluna.`,
      },
    },
    checking: 'Vamos ver…',
    ideas: 'Duas formas de perder',
  },

  lessons: {
    match: [
      'Iguais ou dez',
      'Escolha dois números iguais ou dois que somem 10.',
      'Tudo limpo! Tabuleiro vazio é vitória.',
    ],
    reach: [
      'Cruzar espaços',
      'Um par pode se ligar na diagonal e através de casas vazias.',
      'Vale qualquer reta, desde que não haja um número no caminho.',
    ],
    wrap: [
      'De uma linha à outra',
      'O último número de uma linha alcança o primeiro da linha seguinte.',
      'É fácil não ver esses pares. Procure um quando parecer não haver saída.',
    ],
    fall: [
      'A queda',
      'Tire um par e os números acima dele caem. Surgem novos pares.',
      'Essas são todas as regras. A ordem das suas jogadas decide a partida.',
    ],
    side: [
      'Limpe a partir de um lado',
      'Há quatro pares disponíveis e só um vence. Qual mantém os números juntos?',
      'Limpe a partir de um lado, e os números que sobram ficam juntos.',
    ],
    open: [
      'Deixe pares disponíveis',
      'Só um par vence. Qual deixa mais pares para você escolher?',
      'Perto do fim, tire o par que deixa mais pares disponíveis.',
    ],
    knots: [
      'Procure os nós',
      'Um dos pares é uma armadilha: deixa outros dois que se bloqueiam. Escolha um par seguro.',
      'Antes de tirar um par, imagine o que vai cair e o que isso vai bloquear.',
    ],
    ten: [
      'Dez',
      'Junte vizinhos que somem 10, sem diagonais. Não deixe nenhum sem parceiro.',
      'Comece por um número que tenha só um parceiro.',
    ],
    lines: [
      'Linhas',
      'Aqui nada cai. Quando os pares acabarem, aperte Adicionar: os números se repetem.',
      'Você só pode usar Adicionar algumas vezes. Limpe o tabuleiro para passar de fase.',
    ],
    plenty: [
      'Deixe muitos pares',
      'Não dá mais para usar Adicionar. Qual par deixa mais pares para depois?',
      'Em Linhas, tire o par que deixa mais pares, e suas partidas vão durar bem mais.',
    ],
    paper: [
      '1 a 19',
      'Aqui não há diagonais. Quando os pares acabarem, aperte Adicionar: os números se repetem.',
      'Use Adicionar sempre que precisar. Quanto menos pares você usar, melhor.',
    ],
    wrongPartner: [
      'Par errado',
      'Um número tem dois pares possíveis. Qual não deixa outro preso?',
      'Antes de pegar um número, veja se outro precisa mais dele.',
    ],
    mindTheFall: [
      'Cuidado com a queda',
      'Um par derruba um número para longe do par dele. Pegue o outro antes.',
      'Pegue um par alto antes de tirar o que o sustenta.',
    ],
  },

  /** It carries its own "de", which keeps the families of a list apart. */
  family: (family) => (family === 5 ? 'de números 5' : `de números ${family} e ${10 - family}`),

  coach: {
    thinking: 'Pensando…',
    verdicts: {
      winnable: 'Ainda é possível limpar este tabuleiro.',
      lost: 'Já não é possível limpar este tabuleiro.',
      unknown: 'O treinador não tem certeza sobre este tabuleiro.',
    },
    goBack: (moves) => `Voltar ${counted(moves, 'jogada', 'jogadas')}`,
    showWhy: 'Ver por quê',
    findOne: (winning, legal) =>
      plural(winning, {
        one: `# destes ${n(legal)} pares vence. Descubra qual.`,
        many: `# destes ${n(legal)} pares vencem. Encontre um.`,
        other: `# destes ${n(legal)} pares vencem. Encontre um.`,
      }),
    findAWay: 'Ainda é possível vencer neste tabuleiro. Descubra como.',
    found: 'Esse vence. Agora limpe o tabuleiro.',
  },

  reasons: {
    pair: 'Tente este par.',
    add: 'Use Adicionar.',
    merelyLegal: 'Você pode tirar este par, mas talvez não seja o melhor.',
    clears: 'Este é o último par.',
    onlyMove: 'Esta é a única jogada.',
    onlyWinner: (moves) => `De ${counted(moves, 'jogada', 'jogadas')}, esta é a única que vence.`,
    packed: 'Limpar a partir da esquerda mantém os números juntos.',
    keepsOpen: (open) => `Isto deixa ${counted(open, 'par disponível', 'pares disponíveis')}.`,
    forced: (value, row, column) =>
      `Só resta um parceiro para o ${value} da linha ${row}, coluna ${column}.`,
    oddFamily: (family) =>
      `Use Adicionar: há uma quantidade ímpar ${family}, e um ficaria sem parceiro.`,
    noPair: 'Não há mais pares, então use Adicionar.',
    closesRow: 'Este par limpa uma linha.',
    fewestFound: (left) =>
      `A melhor tentativa do treinador começa assim e, no fim, deixa ${numbers(left)}.`,
  },

  review: {
    timeline: 'Linha do tempo',
    earlier: 'Jogada anterior',
    later: 'Próxima jogada',
    replay: 'Repetir este tabuleiro',
    verdicts: { winnable: 'dá para vencer', lost: 'não dá para vencer', unknown: 'em dúvida' },
    turningPoint: 'a jogada da derrota',
    trap: 'uma armadilha',
    step: (move, moves, standing) => `Jogada ${n(move)} de ${n(moves)}: ${standing}`,
    after: (move, moves, standing) => `Após a jogada ${n(move)} de ${n(moves)}: ${standing}`,
    end: (standing) => `Fim: ${standing}`,
    standings: {
      winnable: 'Aqui ainda é possível limpar o tabuleiro.',
      lost: 'Aqui já não é possível limpar o tabuleiro.',
      unknown: 'O treinador não tem certeza sobre este tabuleiro.',
    },
    lastSure: 'O treinador não tem certeza do efeito desta jogada.',
    pairsWin: (count) => `Pares que vencem aqui, com borda tracejada: ${n(count)}.`,
    pairsLose: (count) => `Pares que perdem aqui, com borda dupla: ${n(count)}.`,
  },

  puzzles: {
    states: {
      clean: (puzzle) => `${puzzle}, vitória sem ajuda`,
      won: (puzzle) => `${puzzle}, vitória com ajuda`,
      tried: (puzzle) => `${puzzle}, você já tentou`,
    },
    chapter: (number) => `Capítulo ${number}`,
    monthStanding: (cleared, days) => `Dias concluídos: ${cleared} de ${days}`,
    monthComplete: (month) => `Você completou ${month}. A imagem agora é sua.`,
    keepsake: (month) => `Lembrança de ${month}`,
    own: 'Suas posições',
    ownNote:
      'Momentos de partidas que você podia ter vencido. Cada um volta até você resolvê-lo na primeira tentativa.',
    position: (number) => `Posição ${number}`,
    legend: { clean: 'Sem ajuda', won: 'Com ajuda', tried: 'Não resolvido' },
    earlierMonth: 'Mês anterior',
    laterMonth: 'Próximo mês',
    uncovers:
      'Cada dia concluído revela uma parte da imagem. Vale qualquer um dos dois tabuleiros.',
    picture: (month) => `Imagem de ${month}`,
    allDays: 'Todos',
    markEarned: (mark) => `${mark}: meta alcançada`,
    gallery: 'Suas imagens',
    mode: 'Modo',
  },

  statistics: {
    title: 'Estatísticas',
    played: 'Partidas',
    won: 'Vitórias',
    clean: 'Vitórias sem ajuda',
    comebacks: 'Reviravoltas',
    recentWins: 'Vitórias recentes sem ajuda',
    advice: {
      side: 'Tente limpar a partir de um lado. Assim, os últimos números ficam juntos.',
      open: 'Perto do fim, tente tirar o par que deixa mais pares.',
      knots: 'Antes de tirar um par, imagine o que vai cair e o que isso vai bloquear.',
    },
    learnHabit: 'Aprender este hábito',
    currentStreak: 'Sequência atual',
    longestStreak: 'Maior sequência',
    chart: 'Números restantes no fim',
    left: 'Números restantes',
    games: 'Partidas',
    none: 'Ainda não há partidas terminadas.',
    cleared: 'Tabuleiros limpos',
    dayStreak: 'Dias seguidos',
  },

  settings: {
    names: {
      sound: 'Som',
      musicVolume: 'Música',
      effectsVolume: 'Efeitos',
      haptics: 'Vibração',
      theme: 'Tema',
      language: 'Idioma',
      leftHanded: 'Layout para canhotos',
      pureRandom: 'Tabuleiros totalmente aleatórios',
      relaxed: 'Jogo tranquilo',
      shortcuts: 'Atalhos de uma tecla',
      plainBoard: 'Tabuleiro liso',
      name: 'Seu nome',
    },
    groups: { look: 'Aparência', play: 'Jogo', data: 'Seu progresso' },
    automatic: 'Automático',
    themes: { system: 'Sistema', light: 'Claro', dark: 'Escuro' },
    relaxed: 'Desfaça quantas jogadas quiser. Mais de uma seguida conta como ajuda.',
    pureRandom:
      'Para o Clássico, a partir da próxima partida. Cerca de 94% desses tabuleiros não têm solução.',
    shortcuts:
      'U ou Z para Desfazer, H para Dica, S para Som e ? para Como jogar. Ctrl+Z sempre desfaz.',
    version: (version) => `Versão ${version}`,
    installByMenu:
      'Para instalar, procure Instalar ou Adicionar à tela inicial no menu do navegador. Nem todos têm essa opção.',
    plainBoard: 'Sem imagem atrás dos números.',
    name: 'Só aparece nos duelos que você envia.',
  },

  backup: {
    export: 'Exportar backup',
    exported: (file) => `Exportado como ${file}.`,
    exporting: 'Exportando…',
    pressAgain: 'Está pronto, mas o navegador não o aceitou. Toque no botão de novo.',
    notExported: 'Nenhum backup foi feito.',
    incomplete: (parts) =>
      `Este backup está incompleto, pois não foi possível ler o armazenamento. Pode faltar o seguinte: ${parts}.`,
    parts: {
      games: 'partidas salvas',
      results: 'estatísticas',
      best: 'recordes',
      settings: 'ajustes',
      last: 'onde você parou',
      puzzles: 'suas posições',
      lessons: 'lições concluídas',
      friends: 'resultados de amigos',
    },
    import: 'Importar backup',
    reading: 'Lendo o arquivo…',
    importing: 'Importando…',
    refused: 'Esse backup não foi importado.',
    nothingNew: 'Não há nada de novo neste backup.',
    willChange: 'A importação vai alterar:',
    settings: (names) => `Ajustes: ${names}`,
    bests: (count) => counted(count, 'recorde batido', 'recordes batidos'),
    results: (count) => counted(count, 'resultado novo ou melhor', 'resultados novos ou melhores'),
    game: (place) => `Partida salva: ${place}`,
    ownPuzzles: (count) => counted(count, 'posição sua', 'posições suas'),
    lessons: (count) => counted(count, 'lição concluída', 'lições concluídas'),
    manyGames: (count) => counted(count, 'partida salva', 'partidas salvas'),
    conflicts:
      'Você também tem uma partida em andamento aqui. Ela é mantida, a menos que você a substitua, e mesmo assim será possível recuperá-la.',
    replace: (place) => `Substituir ${place}`,
    mine: (moves, score) =>
      `Aqui: ${counted(moves, 'jogada', 'jogadas')}, ${counted(score, 'ponto', 'pontos')}.`,
    theirs: (moves, score) =>
      `No backup: ${counted(moves, 'jogada', 'jogadas')}, ${counted(score, 'ponto', 'pontos')}.`,
    confirm: 'Importar',
    outcomes: {
      imported: 'O backup foi importado.',
      unchanged: 'Nada mudou.',
      notSaved:
        'Não foi possível salvar todo o backup: o armazenamento está cheio ou não responde. Guarde o arquivo e tente de novo mais tarde.',
    },
    last: 'Onde você parou',
    helped: (count) =>
      counted(
        count,
        'partida será marcada como jogada com ajuda',
        'partidas serão marcadas como jogadas com ajuda',
      ),
    dropped: (count) => `Itens antigos que dão lugar a estes: ${n(count)}`,
    theirsEnded: 'No backup, a partida já terminou.',
    friends: (count) => counted(count, 'resultado contra amigos', 'resultados contra amigos'),
  },

  refusals: {
    boardCharacter: (character) =>
      `O tabuleiro tem o caractere “${character}” onde só pode haver dígitos.`,
    boardEmpty: () => 'O tabuleiro não tem números.',
    boardFloating: (row, column) =>
      `O tabuleiro tem um número flutuando na linha ${row}, coluna ${column}.`,
    boardRowLength: (row, length, columns) =>
      `A linha ${row} do tabuleiro tem ${counted(length, 'casa', 'casas')}, e não ${columns}.`,
    boardTooTall: (rows, limit) => `O tabuleiro tem ${n(rows)} linhas, e o limite é ${n(limit)}.`,
    boardTooWide: (columns, limit) =>
      `O tabuleiro tem ${n(columns)} colunas, e o limite é ${limit}.`,
    linkTooLong: (limit) => `Ele é longo demais: tem mais de ${n(limit)} caracteres.`,
    linkNoMode: () => 'Ele não indica modo nem tabuleiro.',
    linkUnknownMode: (mode) => `Não existe o modo “${mode}”.`,
    linkMisplacedOption: (option) =>
      `A opção “${option}” não combina com o modo ou com as outras opções dele.`,
    linkRepeatedOption: (option) => `Ele indica “${option}” duas vezes, com valores diferentes.`,
    linkAdds: (given, limit) =>
      `A quantidade de usos de Adicionar é “${given}”, mas deve ser de 0 a ${limit}.`,
    linkLevel: (level, count) => `Não existe o nível “${level}”, só de 1 a ${count}.`,
    linkSeed: (seed, limit) =>
      `O código da partida, “${seed}”, deve ter de 1 a ${limit} letras ou dígitos.`,
    linkImpossibleDate: (date) => `“${date}” não é uma data real no formato ano-mês-dia.`,
    linkFutureDate: (date) => `A data, ${formatDate(date, 'long')}, ainda não chegou.`,
    illegalMove: (move) => `A jogada ${n(move)} vai contra as regras.`,
    fileTooLarge: (megabytes) => `Ele é grande demais: tem mais de ${megabytes} MB.`,
    fileEmpty: () => 'Ele está vazio.',
    fileCutOff: () => 'Ele está cortado antes do fim.',
    fileNotBackup: () => 'Ele não é um backup do Number Match.',
    fileNewer: () =>
      'Ele vem de uma versão mais nova do Number Match, então atualize esta primeiro.',
    fileDamaged: (part) => `Esta parte dele está danificada: ${part}.`,
    fileDamagedGame: (mode) => `Ele contém uma partida danificada do modo ${mode}.`,
    fileUnreadable: () => 'O dispositivo não permitiu a leitura.',
    storageUnread: () =>
      'Não foi possível ler seu progresso neste dispositivo. Tente de novo daqui a pouco.',
    linkUnreadPart: (part) => `Não foi possível ler a parte “${part}”.`,
    textDamaged: () => 'O texto está cortado ou alterado. Copie-o inteiro de novo.',
  },
  paste: {
    title: 'Colar',
    link: 'Colar link',
    prompt: 'Cole o link ou a mensagem de um amigo, ou o progresso que você copiou em Ajustes.',
    open: 'Abrir',
    nothingFound: 'Esse texto não tem link para um jogo nem progresso.',
    forApp: 'O jogo está na sua Tela de Início? Copie este duelo e escolha Colar lá.',
    copy: 'Copiar',
    copied: 'Copiado. Na outra cópia do jogo, toque no botão de início e depois em Colar.',
  },
  transfer: {
    copy: 'Copiar progresso',
    send: 'Enviar progresso',
    heading: 'Meu progresso no Number Match. Copie esta mensagem inteira e escolha Colar no jogo.',
    tooLarge: 'Seu progresso é grande demais para copiar ou enviar. Use Exportar backup.',
  },
  installSteps: {
    copy: 'Copie seu progresso para levá-lo junto.',
    share: 'Abra o menu Compartilhar do navegador.',
    add: 'Escolha Adicionar à Tela de Início.',
    paste: 'Abra o jogo lá, toque em “Já jogou antes?” e cole.',
  },
  offline: {
    ready: 'Pronto para jogar offline.',
    downloading: 'Preparando para jogar offline…',
    unsupported: 'Não é possível jogar offline neste navegador ou neste endereço.',
    noRoom: 'Ainda não dá para jogar offline: falta espaço neste aparelho.',
    wrongFiles:
      'Ainda não dá para jogar offline: o site não enviou corretamente os arquivos do jogo.',
    noConnection:
      'Ainda não dá para jogar offline: o download parou. Ele continua quando houver conexão.',
    title: 'Offline',
  },
  puzzleOutcome: {
    next: 'Próximo enigma',
    nextShort: 'Próximo',
    toResult: 'Próximo: seu resultado',
    solved: 'Resolvido!',
    finished: 'Tudo limpo, mas com um erro.',
    missed: 'Este conta como erro. Termine-o ou siga em frente.',
    livesLeft: (lives) => `Você ainda tem ${counted(lives, 'vida', 'vidas')}.`,
    lastLife: 'Essa era sua última vida.',
  },
  futures: {
    tryAgain: 'Tentar de novo',
    odd: (family) => `Há uma quantidade ímpar ${family}, por isso sempre sobra um.`,
    yours: 'Sua jogada',
    better: 'Melhor jogada',
    watch: 'Ver',
    pause: 'Pausar',
    again: 'Rever',
    step: 'Passo',
    roundEdge: 'pela borda',
    linkWraps: (own, partner) => `de ★${own} a ${partner}, pela borda`,
    starred: (cell) => `A estrela está em ${cell}.`,
    took: (own, partner) => `Seu par leva o ${partner} que podia ficar com o ★${own}.`,
    fell: (own, partner) => `Seu par derruba o ★${own}, que perde o seu ${partner}.`,
    partnerFell: (own, partner) => `Seu par derruba o ${partner}, e o ★${own} o perde.`,
    pairLoses: 'Depois deste par, não dá para limpar o tabuleiro.',
    addLoses: 'Depois de Adicionar aqui, não dá para limpar o tabuleiro.',
    playedOn: 'Você continua.',
    tried: 'O jogo poderia seguir assim.',
    left: (own) => `Não há mais pares, e o ★${own} fica preso.`,
    willBeLeft: (own) => `Uma tentativa deixa o ★${own}.`,
    crossed: 'Os dois últimos pares se bloqueiam.',
    deadEnd: 'Não há mais pares, e estes números ficam presos.',
    pairs: (own, partner) => `Junte o ★${own} com este ${partner}.`,
    then: 'Depois este par.',
    pairSaves: 'Este par teria salvado o tabuleiro.',
    addSaves: 'Adicionar aqui teria salvado o tabuleiro.',
    saved: 'Daqui dá para limpar o tabuleiro.',
    youTook: (first, second) => `você pegou ${first} e ${second}`,
    clearsWay: (own, partner) => `Antes este par, para abrir caminho do ★${own} até o ${partner}.`,
    linesUp: (own, partner) => `Comece por este par, e o ★${own} e o ${partner} vão se alinhar.`,
    tooSoon: (fallen, other) =>
      `Seu par derruba o ${fallen} antes que ele possa chegar ao ${other}.`,
    settles: (own) => `O ★${own} é gasto neste par.`,
    cutOff: (own, partner) => `No fim, o ★${own} não alcança o ${partner}.`,
  },
  ideas: {
    names: {
      wrongPartner: 'Par errado',
      mindTheFall: 'Cuidado com a queda',
    },
    more: 'Mais três como este',
    costsMore: (idea, count, all) =>
      `“${idea}” custa mais a você: ${n(count)} das suas últimas ${n(all)} derrotas.`,
    costAlike: (first, second) => `“${first}” e “${second}” custam o mesmo a você.`,
  },
  chain: {
    longest: 'Maior corrente',
    of: (links) => `Corrente de ${n(links)}`,
    best: 'Sua maior corrente até agora!',
    chart: 'Maior corrente, vitória a vitória',
  },
};
