/** The rule of help and tries in docs/rules.md, against a model that shares no code with it. */
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { dayOf } from '../../src/app/modes/sequences/days.ts';
import { ownPlace } from '../../src/app/routing/place.ts';
import { logOf } from '../../src/game/game.ts';
import { classic } from '../../src/rules/classic.ts';
import { parseBoard } from '../../src/rules/notation.ts';
import { adviser } from '../memory-world.ts';
import { backupFrom, importInto, POSITION, settle, World } from './world.ts';
import './helpers.ts';

// A full deal takes a second to study, and the rule does not depend on its size.
vi.mock('../../src/deals/daily.ts', async (original) => ({
  ...(await original()),
  dailyBoard: () => parseBoard(classic, POSITION),
}));

class Model {
  isHelped = false;
  hasJustUndone = false;
  /** The numbers that each earlier try left. */
  tries = [];
  firstClear;
  hasMovedInTry = false;

  /** `before` is all that a player could see of the board. */
  follow(action, before, { backup, isReplaced }) {
    const { outcome, left, moveCount } = before;
    const endsTry = {
      undo: outcome !== 'playing',
      comeback: true,
      restart: moveCount > 0,
      replay: moveCount > 0,
    };
    const isHelp = {
      hint: true,
      comeback: true,
      review: outcome === 'lost',
      undo: this.hasJustUndone,
      hintOnOwn: outcome !== 'won',
      importOld: backup?.isHelped && (isReplaced || outcome !== 'won'),
    };
    const startsOver = ['restart', 'replay'].includes(action) || isReplaced;
    if (endsTry[action] && this.hasMovedInTry) this.tries = [...this.tries, left];
    if (endsTry[action]) this.hasMovedInTry = false;
    if (['step', 'win', 'lose'].includes(action)) this.hasMovedInTry = true;
    if (isReplaced) this.hasMovedInTry = backup.hasMovedInTry;
    if (startsOver && outcome === 'won') this.isHelped = false;
    if (isHelp[action]) this.isHelped = true;
    if (['undo', 'step', 'win', 'lose'].includes(action)) this.hasJustUndone = action === 'undo';
    if (isReplaced) this.hasJustUndone = backup.hasJustUndone;
  }
}

const seen = ({ outcome, moves, position }) => ({
  outcome,
  moveCount: moves.length,
  left: position.board.cells.filter(Boolean).length,
});

const best = (game) => adviser.hint(logOf(game)).move;
const worst = (game) => adviser.choices(logOf(game)).losing[0] ?? best(game);

function playOut({ play }, choose) {
  while (play.game.outcome === 'playing') play.move(choose(play.game));
}

const isPlaying = ({ app }) => app.play.game.outcome === 'playing';
const always = () => true;

/** For each action: when the player is offered it, and what it does. */
const ACTIONS = {
  step: [isPlaying, ({ app: { play } }) => play.move(best(play.game))],
  win: [isPlaying, ({ app }) => playOut(app, best)],
  lose: [isPlaying, ({ app }) => playOut(app, worst)],
  hint: [isPlaying, ({ app }) => app.play.coach.askHint()],
  review: [(run) => !isPlaying(run), ({ app }) => app.play.debrief.review(() => {})],
  undo: [({ app }) => app.play.canUndo, ({ app }) => app.play.undo()],
  restart: [always, ({ app }) => app.play.restart()],
  replay: [(run) => !isPlaying(run), ({ app }) => app.play.replay()],
  comeback: [
    ({ app }) => app.play.game.outcome === 'lost',
    ({ app }) => app.play.beginComeback(app.play.debrief.findings.judgement.lastWinnable),
  ],
  hintOnOwn: [
    ({ app }) => app.records.puzzles.held.length > 0,
    async ({ app }) => {
      const { place } = app.play;
      await app.goToAfresh(ownPlace(app.records.puzzles.held[0].board));
      await app.play.coach.askHint();
      await settle();
      await app.goTo(place);
    },
  ],
  reload: [always, async (run) => (run.app = await run.world.reload(run.app))],
  export: [
    ({ app }) => app.play.game.outcome !== 'won',
    async (run) => (run.backup = { ...run.model, file: await backupFrom(run.app) }),
  ],
  importOld: [({ backup }) => backup, ({ app, backup }) => importInto(app, backup.file)],
  changeDevice: [
    always,
    async (run) => {
      const file = await backupFrom(run.app);
      run.world = Object.assign(new World(), { time: run.world.time });
      run.app = await run.world.tab(run.hash);
      await importInto(run.app, file);
    },
  ],
};

async function holdsOver(hash, actions) {
  const [world, model] = [new World(), new Model()];
  const run = { hash, world, model, app: await world.tab(hash) };
  run.app.profile.change({ relaxed: true });
  for (const action of actions) {
    const [isOffered, act] = ACTIONS[action];
    if (!isOffered(run)) continue;
    const before = run.app.play.game;
    run.world.time++;
    await act(run);
    await settle();

    const { play } = run.app;
    const isReplaced = action === 'importOld' && play.game.position !== before.position;
    model.follow(action, seen(before), { backup: run.backup, isReplaced });
    // Help after a loss leaves that try as it was.
    const { assisted, isHelpDue = false, outcome } = play.game;
    expect(assisted || (outcome === 'lost' && isHelpDue)).toBe(model.isHelped);
    if (play.place.kind !== 'date') continue;
    const day = { tries: model.tries, assisted, left: seen(play.game).left };
    if (play.game.outcome === 'won') model.firstClear ??= day;
    expect(dayOf(play.game, play.context)).toMatchObject(model.firstClear ?? day);
  }
}

/** Help hides every later fault, so the actions that bring none come more often. */
const action = fc.constantFrom(
  ...Object.keys(ACTIONS),
  ...['step', 'step', 'lose', 'undo', 'restart', 'export', 'importOld'],
);

test.each([
  ['#mode=daily', 120],
  ['#mode=ten', 60],
])('at %s the rule holds over any order of play', async (hash, numRuns) => {
  const actions = fc.array(action, { minLength: 4, maxLength: 16, size: 'max' });
  await fc.assert(
    fc.asyncProperty(actions, (each) => holdsOver(hash, each)),
    { numRuns },
  );
});

test.each([
  ['an older backup', 'step export restart lose undo importOld win'],
  ['a backup with no move standing', 'lose restart step undo changeDevice win'],
])('importing %s takes no try away', (_, actions) => holdsOver('#mode=daily', actions.split(' ')));
