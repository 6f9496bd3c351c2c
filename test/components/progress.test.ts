/** The screens that show figures. Today is 25 December 2026. */
import { expect } from 'chai';
import { dayPlace, levelPlace, ownPlace } from '../../src/app/routing/place.ts';
import {
  loseGame,
  LOSING,
  playAll,
  playAny,
  POSITION,
  settle,
  show,
  SOME_RESULTS,
  winGame,
  World,
} from './screen.ts';

const cleared = (month, first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => [
    `daily/2026-${month}-${String(first + index).padStart(2, '0')}`,
    0,
  ]);

/** Forty days in a row, up to today, and three levels of Ten. */
const veteran = () =>
  new World().withResults(
    ...cleared(11, 16, 30),
    ...cleared(12, 1, 25),
    ['ten/1', 0, true],
    ['ten/2', 0],
    ['ten/3', 6],
  );

describe('with some of the results yet to be read', () => {
  for (const [screen, figure, whole] of [
    [{ name: 'home' }, /\d+ days in a row|Not played|Cleared today/, '40 days in a row'],
    [{ name: 'statistics' }, /Boards cleared \d+/, 'Boards cleared 42'],
    [{ name: 'modeStatistics', mode: 'daily' }, /Played \d+/, 'Played 40'],
    [{ name: 'puzzles', mode: 'daily' }, /streak \d+/, 'streak 40'],
    [{ name: 'puzzles', mode: 'ten' }, /\d+ of 10/, '2 of 10'],
  ]) {
    it(`${Object.values(screen).join(' of ')} says that it is loading, and never a part of the figures`, async () => {
      const world = await veteran();
      const app = await world.tab('#mode=daily&date=2026-10-01');
      world.database.slow = SOME_RESULTS;
      const shown = await show(app, screen);
      expect(shown.text).to.contain('Loading…').and.not.match(figure);
      expect(`${shown.text} ${shown.names}`).not.to.match(/cleared with/);
      world.database.release();
      await settle();
      expect(shown.text.match(figure)[0]).to.equal(whole);
      expect(shown.text).not.to.contain('Loading…');
    });
  }
});

describe('home', () => {
  it('tells how each mode stands, and opens one', async () => {
    const app = await (await veteran()).tab();
    const home = await show(app, { name: 'home' });
    expect(home.names).to.include.members([
      'Classic Clear a full board as it falls.',
      'Daily Cleared today',
      'Ten 2 of 60 solved',
    ]);
    await home.press('More: Lines');
    await (await show(app)).press(/^1 to 19/);
    expect([app.play.place.mode, app.navigation.screen]).to.eql(['paper', undefined]);
  });

  it('agrees with the calendar that a Daily has been begun', async () => {
    const app = await new World().tab('#mode=daily');
    expect((await show(app, { name: 'home' })).names).to.include('Daily Not played yet');
    playAny(app);
    const home = await show(app);
    expect(home.names).to.include('Daily Tried today');
    await home.press('Calendar: Daily');
    expect((await show(app)).names).to.include('25 December 2026, tried');
  });

  it('says in the small hours that Daily is still yesterday’s board', async () => {
    const world = new World();
    playAny(await world.tab('#mode=daily'));
    world.time = new Date('2026-12-26T02:00').getTime();
    const app = await world.tab('#mode=paper');
    await (await show(app, { name: 'home' })).press('Daily Finish yesterday’s board');
    expect(app.play.place.puzzle).to.equal('2026-12-25');
  });
});

describe('statistics', () => {
  it('name the commoner cause of losses, once there are three', async () => {
    const app = await new World().tab();
    const lose = async (board, idea) => {
      app.records.puzzles.add([{ board, idea, lostAt: 1, playedAt: 1, solved: false }]);
      return (await show(app, { name: 'statistics' })).text;
    };
    await lose(POSITION, 'wrongPartner');
    expect(await lose('0032100-0126430', 'wrongPartner')).not.to.contain('losses');
    expect(await lose('0300000-3700000-8570502', 'mindTheFall')).to.contain(
      '“Wrong partner” costs you more: 2 of your last 3 losses.',
    );
  });
  it('count Survival’s puzzles among the boards cleared', async () => {
    const app = await new World().tab('#mode=survival');
    for (let solved = 0; solved < 2; solved++) {
      winGame(app);
      await settle();
      app.play.playOn();
    }
    expect((await show(app, { name: 'statistics' })).text).to.contain('Boards cleared 2');
  });

  it('give the best score of Daily Lines', async () => {
    const app = await new World().tab('#mode=daily-lines');
    playAny(app);
    const { text } = await show(app, { name: 'modeStatistics', mode: 'daily-lines' });
    expect(text).to.contain(`Best ${app.play.score}`);
  });

  it('chart the numbers left in the mode chosen, and close', async () => {
    const app = await (await veteran()).tab();
    await (await show(app, { name: 'statistics' })).press('Classic');
    const classic = await show(app);
    expect(classic.text).to.contain('No finished games yet.');
    await classic.press('Back');
    await (await show(app)).press('Ten 2 of 60 solved');
    const screen = await show(app);
    expect(screen.texts('.figures div').slice(0, 3)).to.eql(['Played 3', 'Won 2', 'Clean wins 1']);
    expect(screen.texts('.chart tbody td')).to.eql(['2', '0', '1', '0', '0', '0']);
    await screen.press('Close');
    expect(app.navigation.screen).to.equal(undefined);
  });
});

describe('the calendar', () => {
  const CALENDAR = { name: 'puzzles', mode: 'daily' };

  it('shows how each day went, and locks those to come', async () => {
    const screen = await show(await (await veteran()).tab(), CALENDAR);
    expect(screen.control('25 December 2026, cleared without help').ariaCurrent).to.equal('true');
    expect(screen.control('26 December 2026').disabled).to.equal(true);
    await screen.press('Previous month');
    expect(screen.text).to.contain('15 of 30 days cleared');
  });

  it('opens at the month in play, and says when that is complete', async () => {
    const world = await new World().withResults(...cleared('01', 1, 31));
    const screen = await show(await world.tab('#mode=daily&date=2026-01-05'), CALENDAR);
    expect(screen.texts('.month-standing p')[0]).to.match(/^January 2026 is complete/);
  });

  it('opens a lost day as it was left', async () => {
    const app = await new World().tab('#mode=daily');
    app.worker.hold();
    loseGame(app);
    await app.goTo(dayPlace('daily', '2026-12-01'));
    await (await show(app, CALENDAR)).press('25 December 2026, tried');
    expect([app.play.place.puzzle, app.play.game.outcome]).to.eql(['2026-12-25', 'lost']);
  });
});

describe('the levels', () => {
  it('show how each went, and open one', async () => {
    const app = await (await veteran()).tab('#mode=ten');
    const screen = await show(app, { name: 'puzzles', mode: 'ten' });
    expect(screen.names.filter((name) => /^Level \d\b/.test(name)).slice(0, 4)).to.eql([
      'Level 1, cleared with help',
      'Level 2, cleared without help',
      'Level 3, tried',
      'Level 4',
    ]);
    await screen.press('Level 4');
    expect(app.play.place).to.eql(levelPlace('ten', 4));
  });

  it('of Endgames begin with the player’s own positions', async () => {
    const app = await new World().tab(`#board=${POSITION}`);
    playAll(app, LOSING);
    loseGame(app);
    await (await show(app, { name: 'puzzles', mode: 'endgames' })).press('Position 1');
    expect(app.play.place).to.eql(ownPlace(POSITION));
  });
});
