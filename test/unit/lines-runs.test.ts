import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rivalryOf } from '../../src/app/play/rivalry.ts';
import { modePlace } from '../../src/app/routing/place.ts';
import { dealStage } from '../../src/deals/stages.ts';
import { formatDate, formatNumber } from '../../src/i18n/format.ts';
import { makeNotation } from '../../src/rules/notation.ts';
import { topFive } from '../../src/ui/screens/statistics/top-five.ts';
import { clearStage, lineTo, loseStage, playRun } from '../runs.ts';
import { captionIn, insightIn, noticeOf, sharedFrom, statsOf, wordsIn } from './words.ts';
import { backupFrom, importInto, playAll, playAny, settle, World } from './world.ts';

const OTTER = '#mode=lines&seed=otter7';

const scoreIn = ({ play }) => play.game.position.score;

async function recordsOf({ progress }) {
  await progress.load();
  return { best: progress.bestAt(modePlace('lines')), runs: progress.runsIn('lines') };
}

/** Clears the board in play, and the same from a link. Gives the points that each earned. */
async function clearBesideLink(world, app) {
  const { game } = app.play;
  const link = `#mode=lines&board=${makeNotation(game.rules, game.start)}&adds=${game.spentAdds ?? 0}`;
  const linked = await world.tab(link);
  for (const each of [app, linked]) playAll(each, ...lineTo('won', game));
  return { earned: scoreIn(app) - game.carried.score, plain: scoreIn(linked) };
}

describe('stages', () => {
  test('stage N pays N times a plain board, and N times 500 for each Add that was left', async () => {
    const world = new World();
    const app = await world.tab(OTTER);
    const unusedAdds = [];
    for (let stage = 1; stage <= 6; stage++) {
      expect(app.play.game.start).toEqual(dealStage('otter7', stage).board);
      if (stage === 6) expect(noticeOf(app).text).toBe('This stage has only 4 Adds.');
      const { earned, plain } = await clearBesideLink(world, app);
      unusedAdds.push(5 - app.play.game.position.adds);
      expect(earned).toBe(stage * (plain + 500 * unusedAdds.at(-1)));
      app.play.playOn();
    }
    expect(new Set(unusedAdds).size).toBeGreaterThan(1);
  });

  test('a linked board has no Add bonus, no next stage and no record', async () => {
    const app = await new World().tab('#mode=lines&board=19');
    playAll(app, [0, 1]);
    expect([scoreIn(app), app.play.hasNextBoard]).toEqual([1 + 150, false]);
    expect(await recordsOf(app)).toEqual({ best: 0, runs: [] });
  });

  test('a board from before there were stages is finished, and its score goes on into them', async () => {
    const world = new World(JSON.parse(readFileSync('test/fixtures/database-v5.json', 'utf8')));
    const app = await world.tab('#mode=lines');
    expect(statsOf(app)).toMatchObject({ Score: 212, Best: 212 });
    clearStage(app);
    const score = scoreIn(app);
    app.play.playOn();
    expect([app.play.game.stage, scoreIn(app)]).toEqual([2, score]);
    loseStage(app);
    // Its seed does not give the boards that it began with.
    expect((await sharedFrom(app)).url).toMatch(/^#mode=lines&board=/);
    expect((await recordsOf(app)).runs).toMatchObject([{ score: scoreIn(app), reached: 2 }]);
  });

  test('a seeded run has a save of its own, which its link resumes in either case', async () => {
    const world = new World();
    const own = await world.tab('#mode=lines');
    playAny(own);
    const seeded = await world.tab(OTTER);
    clearStage(seeded);
    seeded.play.playOn();
    await settle();
    expect((await world.tab('#mode=lines&seed=OTTER7')).play.game).toEqual(seeded.play.game);
    expect((await world.tab()).play.game).toEqual(own.play.game);
  });

  test('a run comes whole through an export and an import', async () => {
    const app = await new World().tab('#mode=lines');
    clearStage(app);
    app.play.playOn();
    playAny(app);
    const other = await new World().tab('#mode=lines');
    await importInto(other, await backupFrom(app));
    expect(other.play.game).toEqual(app.play.game);
    expect(await recordsOf(other)).toEqual(await recordsOf(app));
  });
});

describe('the end of a run', () => {
  test('a hint on any stage marks the run, where it ends and where it is shared', async () => {
    const app = await new World().tab(OTTER);
    await app.play.coach.askHint();
    playRun(app, 1);
    expect(captionIn(app)).toBe('Stage 2 · with help · New best!');
    expect((await recordsOf(app)).runs).toMatchObject([{ reached: 2, helped: true }]);
    const { text, url } = await sharedFrom(app);
    expect(text).toContain('I used hints');
    expect(url).toBe(`${OTTER}&beat=${scoreIn(app)}h`);
  });

  test('a review after the loss does not mark it', async () => {
    const app = await new World().tab(OTTER);
    playRun(app, 1);
    await settle();
    const said = async () => [captionIn(app), await sharedFrom(app), await recordsOf(app)];
    const before = await said();
    app.play.debrief.review(() => {});
    await settle();
    expect(app.play.game.isHelpDue).toBe(true);
    expect(await said()).toEqual(before);
  });

  test('the losing move is numbered as Moves counts', async () => {
    const app = await new World().tab(OTTER);
    playRun(app, 1);
    await settle();
    const [move] = insightIn(app).match(/(?<=ove )\d+/);
    app.play.rewind(app.play.debrief.findings.judgement.lastWinnable);
    expect(+move).toBe(statsOf(app).Moves + 1);
  });

  test('Restart after one pair of a challenge, and the score that follows is the one sent back', async () => {
    const app = await new World().tab(`${OTTER}&beat=5`);
    playAny(app);
    app.play.restart();
    expect(noticeOf(app).text).toContain('counts as one with help');
    playRun(app, 1);
    expect(rivalryOf(app.play).mine).toEqual({ value: scoreIn(app), helped: true });
    expect((await sharedFrom(app)).url).toBe(`${OTTER}&beat=${scoreIn(app)}h&re=5`);
  });

  test('a reply in mid-run is judged on the score so far', async () => {
    const app = await new World().tab('#mode=lines');
    clearStage(app);
    app.play.playOn();
    playAll(app, ...lineTo('won', app.play.game).slice(0, 8));
    const [score, { seed }] = [scoreIn(app), app.play.game.run];
    await app.openLink(`#mode=lines&seed=${seed}&beat=5`);
    expect(rivalryOf(app.play).mine.value).toBe(score);
  });

  test('a loss on another device takes nothing from the run that went on', async () => {
    const [home, away] = [
      await new World().tab('#mode=lines'),
      await new World().tab('#mode=lines'),
    ];
    playAny(home);
    await importInto(away, await backupFrom(home));
    loseStage(away);
    clearStage(home);
    home.play.playOn();
    playAny(home);
    await home.backups.apply(await home.backups.plan(await backupFrom(away)), []);
    loseStage(home);
    const results = [home, away].map((app) => ({ score: scoreIn(app), helped: false }));
    expect((await recordsOf(home)).runs).toMatchObject(results);
  });

  test.each([
    ['Undo', ({ play }) => (play.undo(), play.rewind(0))],
    ['Find the win', ({ play }) => play.beginComeback(0)],
    ['a replay of the stage', ({ play }) => play.replay()],
    ['an import of an earlier backup', (app, file) => importInto(app, file)],
  ])('after %s the run goes on with help, beside its result at the loss', async (_, rescue) => {
    const world = new World();
    let app = await world.tab('#mode=lines');
    clearStage(app);
    app.play.playOn();
    // Or the import would find nothing new in it.
    playAll(app, 'add');
    const file = await backupFrom(app);
    app.play.undo();
    loseStage(app);
    const [atLoss] = (await recordsOf(app)).runs;
    world.time++;
    await rescue(app, file);
    await settle();
    app = await world.reload(app);
    expect(noticeOf(app).text).toContain('goes on, with help');
    playRun(app, 1);
    const score = scoreIn(app);
    expect(await recordsOf(app)).toMatchObject({
      best: score,
      runs: [{ score, helped: true }, atLoss],
    });
    expect((await sharedFrom(app)).url).toMatch(`beat=${score}h`);
  });

  test('only a run that beats all before it is a new best, and the top five are in order', async () => {
    const world = new World();
    const app = await world.tab('#mode=lines');
    const runs = [];
    app.worker.hold();
    for (const stages of [1, 0, 2, 0, 1, 0]) {
      playRun(app, stages);
      const score = scoreIn(app);
      expect(captionIn(app).includes('New best!')).toBe(runs.every((run) => run.score < score));
      runs.push({ score, stage: stages + 1, day: 25 + runs.length });
      world.time += 86_400_000;
      app.play.playOn();
    }
    await app.progress.load();
    const rows = runs
      .toSorted((a, b) => b.score - a.score)
      .slice(0, 5)
      .map(
        ({ score, stage, day }) =>
          `${formatNumber(score)} Stage ${stage} ${formatDate(`2026-12-${day}`, 'short')}`,
      );
    expect(wordsIn(topFive(app.progress.runsIn('lines')))).toBe(`Your top five ${rows.join(' ')}`);
  });

  test('a run that is given up stands with all that it had scored, and can be brought back', async () => {
    const app = await new World().tab('#mode=lines');
    clearStage(app);
    app.play.playOn();
    playAll(app, ...lineTo('won', app.play.game).slice(0, 8));
    const score = scoreIn(app);
    app.play.restart();
    expect(await recordsOf(app)).toMatchObject({ best: score, runs: [{ score }] });
    app.play.bringBack();
    clearStage(app);
    expect((await recordsOf(app)).runs).toMatchObject([{ score: scoreIn(app) }]);
  });
});
