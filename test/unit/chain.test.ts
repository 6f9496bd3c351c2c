import { expect, test } from 'vitest';
import { connectFeedback } from '../../src/app/play/feedback.ts';
import { occasionOf } from '../../src/app/play/occasions.ts';
import { notesOf } from '../../src/audio/effects.ts';
import { pentatonic } from '../../src/audio/notes.ts';
import { winnableDeal } from '../../src/deals/classic.ts';
import { byId } from '../../src/game/by-id.ts';
import { chainsOf, longestChain } from '../../src/game/chain.ts';
import { replay, startGame } from '../../src/game/game.ts';
import { classic } from '../../src/rules/classic.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { applyMove, startingPosition } from '../../src/rules/moves.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { describeEvent } from '../../src/ui/game/describe.ts';
import { winDeal } from '../runs.ts';
import '../english.ts';
import { settle, World } from './world.ts';

/** Gives each number a name, and notes which pairs of names could be taken before each move. */
function chainsByNames(start, moves) {
  let [position, names] = [startingPosition(start), [...start.cells.keys()]];
  const [offered, chains] = [[], []];
  for (const move of moves) {
    const nameOf = (pair) => String(pair.map((cell) => names[cell]).sort());
    chains.push((offered.at(-1)?.includes(nameOf(move)) ?? true) ? 1 : chains.at(-1) + 1);
    offered.push(legalPairs(classic, position.board).map(nameOf));
    const step = applyMove(classic, position, move);
    names = names.map(
      (name, cell, all) => all[step.shifts.find(({ to }) => to === cell)?.from] ?? name,
    );
    position = step.position;
  }
  return chains;
}

test('a chain grows with each pair that could not have been taken one move earlier', () => {
  const random = seededRandom('chains');
  const longest = Array.from({ length: 40 }, () => {
    const { board, line: moves } = winnableDeal(random);
    const game = replay(classic, { ...startGame(classic, 'test', board), moves });
    expect(chainsOf(game)).toEqual(chainsByNames(board, moves));
    return longestChain(game);
  });
  expect(new Set(longest).size).toBeGreaterThan(2);
});

test.each(['#mode=lines', '#mode=ten', '#mode=endgames', '#board=0700830-0246640'])(
  '%s has no chains',
  async (link) => {
    expect(longestChain((await new World().tab(link)).play.game)).toBeUndefined();
  },
);

test('a link is announced and sounded from the second, and Undo takes it back', async () => {
  const app = await new World().tab();
  app.worker.hold();
  const [said, sounds] = [[], []];
  app.events.listen((event) => event.type === 'move' && said.push(describeEvent(event, app.play)));
  connectFeedback(
    app,
    app.progress,
    app.profile,
    { set() {}, play: (...sound) => sounds.push(sound) },
    { vibrate() {} },
  );
  winDeal(app);
  const chains = chainsOf(app.play.game);
  expect(said.map((words) => Number(/Chain of (\d+)/.exec(words)?.[1] ?? 1))).toEqual(chains);
  const notes = sounds
    .filter(([effect]) => effect === 'chain')
    .map((sound) => notesOf(...sound)[0].degree);
  expect(notes).toEqual(
    chains.slice(0, -1).flatMap((chain) => (chain > 1 ? pentatonic(chain + 1) : [])),
  );
  app.play.undo();
  expect(chainsOf(app.play.game)).toEqual(chains.slice(0, -1));
});

test.each([
  [[], undefined],
  [[1], 'best'],
  [[1, 42], undefined],
])('after wins with chains of %j, a win is the occasion %s', async (earlier, occasion) => {
  const app = await new World().tab();
  app.worker.hold();
  // One from before there were chains.
  [undefined, ...earlier].forEach((chain, at) =>
    app.records.results.add(
      byId({ id: `${at}`, mode: 'classic', at, left: 0, assisted: false, chain }),
    ),
  );
  winDeal(app);
  await settle();
  expect(occasionOf(app.play, app.progress)).toBe(occasion);
  expect(app.progress.results.chained.map(({ chain }) => chain)).toEqual([
    ...earlier,
    longestChain(app.play.game),
  ]);
});
